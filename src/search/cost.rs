//! What a game may cost, judged from its request alone, so that it is scheduled, or its book
//! refused, before any work. A step is ten to twenty nanoseconds.

use crate::base::Entry;

/// A game repeats its list several times over, so this bounds a book's memory as well as its time.
const STEPS_PER_LIST_BYTE: u64 = 400;
/// Each entry, or number to call, is a row on the sheets.
const STEPS_PER_ITEM: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct Cost {
    /// The squares of its grids or cards.
    pub squares: usize,
    pub items: usize,
    pub list_bytes: usize,
    /// How many times it is played, each with a solution of its own.
    pub plays: u64,
    /// The steps that its search may take.
    pub search_steps: u64,
    /// Whether every game takes a search, and not only those where plain placing fails.
    pub always_searches: bool,
}

impl Cost {
    /// For a game that has a square for each character of its list, and no `effort` setting.
    pub fn of_list(list: &[Entry]) -> Self {
        Self {
            squares: list.iter().map(|entry| entry.answer().chars().count()).sum(),
            items: list.len(),
            list_bytes: list.iter().map(entry_bytes).sum(),
            plays: 1,
            search_steps: 3_000_000,
            always_searches: false,
        }
    }

    /// What the generator does not count: verifying the game, its token and its JSON.
    pub fn steps_around_search(self) -> u64 {
        (2000 + 5 * self.squares + 10 * self.list_bytes + 100 * self.items) as u64 * self.plays
    }

    /// The steps that it takes if the first attempt succeeds.
    pub fn usual_steps(self) -> u64 {
        self.steps_around_search() + if self.always_searches { self.search_steps } else { 0 }
    }

    /// Trying fixes may take as much again as the search.
    pub fn most_steps(self) -> u64 {
        let for_list = STEPS_PER_LIST_BYTE * self.list_bytes as u64;
        (2 * self.search_steps + for_list + STEPS_PER_ITEM * self.items as u64) * self.plays
    }
}

pub fn entry_bytes(Entry { text, answer, clue, id, .. }: &Entry) -> usize {
    text.len() + [answer, clue, id].into_iter().flatten().map(String::len).sum::<usize>()
}

/// How many characters the longest answer has.
pub fn longest_answer(list: &[Entry]) -> usize {
    list.iter().map(|entry| entry.answer().chars().count()).max().unwrap_or(0)
}
