//! Recounts a bingo set.

mod play;

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Content, FAIR_SPREAD, Puzzle, Settings, Solution, Variant};
use crate::base::limits::BINGO_ITEMS;
use crate::base::{Card, Cell, Check, Concern, Entry, LetterSettings, Reason};
use crate::recount::{Reader, count, entries, spelling};

pub const MEANINGS: &[(&str, &str)] = &[
    ("cards", "The cards that were asked for"),
    ("cards-numbered", "Cards that are numbered in turn"),
    ("cards-with-every-square", "Cards of the right size, with every square filled"),
    ("free-square", "The free square is what the request asks for"),
    ("header", "The labels of the columns are what the request asks for"),
    ("items", "The items are the list's distinct entries, or the variant's numbers"),
    ("foreign-items", "Squares with no such item"),
    ("repeated-items", "Squares with an item that their card already has"),
    ("repeated-sets", "Cards with an earlier card's items, against the fewest there can be"),
    ("repeated-layouts", "Cards that are the same as an earlier one, square by square"),
    ("use-spread", "A figure: the most uses of an item less the fewest, without `everyCard`"),
    ("items-on-no-card", "A figure: items that were never dealt"),
    ("items-on-every-card", "Items marked `everyCard` that really are on every card"),
    ("numbers-outside-their-column", "Numbers in another column than their own"),
    ("malformed-tickets", "90-ball tickets that break the rules for rows and columns"),
    ("malformed-strips", "Strips of six tickets that repeat a number"),
    ("items-called-once", "Items that are called exactly once, with their own clues"),
    ("winning-sets", "The sets that win are those of the pattern"),
    ("winning-calls", "Cards that win on the call that the solution gives"),
    ("first-win", "The first call that wins, and its cards, are right"),
    ("first-winners", "A figure: cards that win on the first winning call"),
    ("rounds", "The rounds after the first"),
    ("faulty-rounds", "Later rounds that fail a check on calls or winners"),
    ("tied-rounds", "A figure: later rounds in which several cards win first"),
    ("wrong-names", "Cards whose name is not the one asked for"),
];

pub fn checks(Content { request, puzzle, solution }: Content) -> Vec<Check> {
    let (list, settings) = (&request.list[..], &request.settings);
    let mut first_with = FxHashMap::with_capacity_and_hasher(list.len(), Default::default());
    let letters = LetterSettings { common: settings.common.clone(), ..Default::default() };
    let reader = Reader::new(list, &letters);
    let clues: Vec<_> = list.iter().map(|entry| reader.clue(entry)).collect();
    let mut other_clues = OtherClues::default();
    let mut for_every_card = FxHashSet::default();
    let distinct: Vec<_> = list
        .iter()
        .enumerate()
        .map(|(index, entry)| {
            let sameness = match settings.match_case {
                Some(true) => spelling::with_one_apostrophe(entry.text.clone()),
                _ => spelling::sameness(&entry.text, settings.common.language_code()),
            };
            let first = *first_with.entry(sameness).or_insert(index);
            for_every_card.extend(entry.every_card.then_some(first));
            if let Some(clue) = clues[index].as_deref().filter(|_| entry.clue != list[first].clue) {
                let others = other_clues.entry(first).or_default();
                others.extend((!others.contains(&clue)).then_some(clue));
            }
            (first == index).then_some(()).ok_or(Reason::Duplicate)
        })
        .collect();
    let mut calls = solution.plays().flat_map(|(calls, _)| calls);
    if request.version().has_sparse_documents && calls.all(|call| call.other_clues.is_empty()) {
        other_clues.clear();
    }
    let is_fixed =
        |entry: Option<usize>| entry.is_some_and(|index| for_every_card.contains(&index));
    let is_on_every_card = puzzle.items.iter().map(|item| is_fixed(item.entry)).collect();
    let (width, height) = settings.sides();
    let is_full_size = |card: &&Card| {
        card.cells.len() == height && card.cells.iter().all(|row| row.len() == width)
    };
    let cards: Vec<_> = puzzle.cards.iter().filter(is_full_size).collect();
    let recount = Recount {
        list,
        settings,
        puzzle,
        solution,
        cards,
        clues: &clues,
        other_clues,
        is_on_every_card,
    };

    let mut checks = Vec::with_capacity(24);
    checks.extend(recount.form(&distinct));
    checks.extend(recount.dealing());
    checks.extend(recount.numbers());
    checks.extend(recount.first_round());
    checks.extend(recount.later_rounds());
    checks.extend(recount.names());
    checks.extend([
        entries::title(request, puzzle.title.as_deref()),
        entries::reading_direction(list, puzzle.rtl),
        entries::accounted_for(
            list,
            puzzle.items.iter().filter_map(|item| item.entry),
            &solution.left_out,
        ),
        entries::false_reasons(&distinct, &solution.left_out, |_, (), _| false),
    ]);
    checks
}

/// Maps the first of several entries with one text to the other clues that the rest have.
type OtherClues<'a> = FxHashMap<usize, Vec<&'a str>>;

struct Recount<'a> {
    list: &'a [Entry],
    settings: &'a Settings,
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    /// The cards that have the right rows and columns.
    cards: Vec<&'a Card>,
    /// What is called for each entry.
    clues: &'a [Option<String>],
    other_clues: OtherClues<'a>,
    /// For each item, whether the list asks for it to be on every card.
    is_on_every_card: Vec<bool>,
}

fn items_on(card: &Card) -> impl Iterator<Item = usize> {
    card.cells.iter().flatten().filter_map(|cell| cell.map(|item| item as usize))
}

fn column_of(card: &Card, column: usize) -> impl Iterator<Item = usize> + Clone {
    card.cells.iter().filter_map(move |row| row[column]).map(|item| item as usize)
}

/// C(n, k), or `u64::MAX` where it is larger.
fn choose(n: usize, k: usize) -> u64 {
    let Some(others) = n.checked_sub(k) else { return 0 };
    let (few, many) = (k.min(others) as u128, k.max(others) as u128);
    let step = |ways: u64, i| u64::try_from(u128::from(ways) * (many + i) / i).ok();
    (1..=few).try_fold(1, step).unwrap_or(u64::MAX)
}

impl Recount<'_> {
    fn is_ticket(&self) -> bool {
        self.settings.variant() == Variant::Ball90
    }

    fn form(&self, distinct: &[Result<(), Reason>]) -> [Check; 6] {
        let Self { list, settings, puzzle, .. } = self;
        let (sides, free) = (settings.sides(), settings.free_square());
        let is_filled = |card: &&&Card| {
            (puzzle.width, puzzle.height) == sides
                && items_on(card).count() == settings.items_per_card()
        };
        let free_text = spelling::tidy(&settings.free_text());
        let shown_free = puzzle
            .free_space
            .as_ref()
            .map(|square| (Cell { row: square.row, column: square.column }, &square.text));
        let is_free_right = shown_free == free.map(|cell| (cell, &free_text))
            && free.is_none_or(|cell| self.cards.iter().all(|card| cell.of(&card.cells).is_none()));

        let header: Vec<String> = match &settings.header {
            Some(labels) => labels.iter().map(|label| spelling::tidy(label)).collect(),
            None if sides.0 == 5 => "BINGO".chars().map(String::from).collect(),
            None => {
                let doubles = ('A'..='Z').map(|letter| format!("A{letter}"));
                ('A'..='Z').map(String::from).chain(doubles).take(sides.0).collect()
            }
        };
        let items = puzzle.items.iter().map(|item| (item.entry, item.text.as_str()));
        let are_items_right = if settings.variant() == Variant::Words {
            let firsts = (0..list.len()).filter(|&entry| distinct[entry].is_ok());
            items.eq(firsts.map(|entry| (Some(entry), list[entry].text.as_str())))
        } else {
            puzzle.items.len() == settings.column_range().map_or(90, |range| range * sides.0)
                && items.zip(1..).all(|(item, number)| item == (None, &*number.to_string()))
        };
        let numbered = count(puzzle.cards.iter().zip(1..), |(card, number)| card.number == *number);
        [
            Check::equal("cards", settings.card_count(), puzzle.cards.len()),
            Check::equal("cards-numbered", puzzle.cards.len(), numbered),
            Check::equal(
                "cards-with-every-square",
                puzzle.cards.len(),
                count(&self.cards, is_filled),
            ),
            Check::holds("free-square", is_free_right),
            Check::holds("header", puzzle.header == header),
            Check::holds("items", are_items_right),
        ]
    }

    fn names(&self) -> Option<Check> {
        let (names, cards) = (self.settings.names(), &self.puzzle.cards);
        let wrong = count(cards.iter().enumerate(), |(index, card)| {
            let due = names.get(*index).map(|name| spelling::tidy(name));
            card.name != due.filter(|name| !name.is_empty())
        });
        (wrong > 0 || !names.is_empty()).then(|| Check::none("wrong-names", wrong))
    }

    fn distinct_sets(&self) -> u64 {
        let fixed = count(&self.is_on_every_card, |&&is_fixed| is_fixed);
        let (width, height) = self.settings.sides();
        let free_column = self.settings.free_square().map(|cell| cell.column);
        match self.settings.column_range() {
            // Tickets have far more sets than there can be cards.
            None if self.is_ticket() => u64::MAX,
            None => choose(
                self.puzzle.items.len() - fixed,
                self.settings.items_per_card().saturating_sub(fixed),
            ),
            Some(range) => (0..width)
                .map(|column| choose(range, height - usize::from(free_column == Some(column))))
                .fold(1, u64::saturating_mul),
        }
    }

    fn dealing(&self) -> impl Iterator<Item = Check> + use<> {
        let mut uses = vec![0usize; self.puzzle.items.len()];
        let (mut foreign, mut repeated) = (0, 0);
        // Each card's set is a bit for each item, and the sets are stored one after another.
        let set_length = uses.len().min(BINGO_ITEMS) / 64 + 1;
        let mut bits = vec![0u64; set_length * self.cards.len()];
        for (card, set) in self.cards.iter().zip(bits.chunks_mut(set_length)) {
            items_on(card).for_each(|item| match (uses.get_mut(item), set.get_mut(item / 64)) {
                (Some(times), Some(part)) => {
                    *times += 1;
                    repeated += usize::from(*part >> (item % 64) & 1 == 1);
                    *part |= 1 << (item % 64);
                }
                _ => foreign += 1,
            });
        }
        let sets: FxHashSet<_> = bits.chunks(set_length).collect();
        // Cards with different sets cannot have the same layout.
        let layouts = match sets.len() == self.cards.len() {
            true => sets.len(),
            false => self.cards.iter().map(|card| &card.cells).collect::<FxHashSet<_>>().len(),
        };
        let unavoidable = (self.cards.len() as u64).saturating_sub(self.distinct_sets()) as usize;
        let uses_of = |are_fixed: bool| {
            let items = uses.iter().zip(&self.is_on_every_card);
            items
                .filter(|(_, is_fixed)| **is_fixed == are_fixed)
                .map(|(&times, _)| times)
                .collect::<Vec<_>>()
        };
        let (fixed, dealt) = (uses_of(true), uses_of(false));
        let on_every_card = count(&fixed, |&&times| times == self.puzzle.cards.len());
        let on_every_card = Check::equal("items-on-every-card", fixed.len(), on_every_card);
        let piles = dealt.chunks(self.settings.column_range().unwrap_or(usize::MAX));
        let spreads = piles.filter_map(|pile| Some(pile.iter().max()? - pile.iter().min()?));
        [
            Check::none("foreign-items", foreign),
            Check::none("repeated-items", repeated),
            Check::equal("repeated-sets", unavoidable, self.cards.len() - sets.len()),
            Check::none("repeated-layouts", self.cards.len() - layouts),
            Check::figure("use-spread", spreads.max().unwrap_or(0)),
            Check::figure("items-on-no-card", count(&uses, |&&times| times == 0)),
        ]
        .into_iter()
        .chain((!fixed.is_empty()).then_some(on_every_card))
    }

    fn numbers(&self) -> [Check; 3] {
        let width = self.settings.sides().0;
        let own_column = |item: usize| match self.settings.column_range() {
            Some(range) => item / range,
            None => (item.saturating_add(1) / 10).min(8),
        };
        let strays = |card: &&Card| -> usize {
            (0..width)
                .map(|column| count(column_of(card, column), |&item| own_column(item) != column))
                .sum()
        };
        let numbered =
            if self.settings.variant() == Variant::Words { &[] } else { &self.cards[..] };

        let tickets = if self.is_ticket() { &self.cards[..] } else { &[] };
        let is_ticket = |card: &Card| {
            let is_column = |column| {
                column_of(card, column).next().is_some() && column_of(card, column).is_sorted()
            };
            card.cells.iter().all(|row| row.iter().flatten().count() == 5)
                && (0..width).all(is_column)
        };
        // Each ticket has 15 valid numbers, so a whole strip without a repeat has each number once.
        let repeats_a_number = |strip: &&[&Card]| {
            let mut seen = [false; 90];
            let mut items = strip.iter().flat_map(|card| items_on(card));
            items.any(|item| seen.get_mut(item).is_none_or(|seen| std::mem::replace(seen, true)))
        };
        [
            Check::none("numbers-outside-their-column", numbered.iter().map(strays).sum()),
            Check::none("malformed-tickets", count(tickets, |card| !is_ticket(card))),
            Check::none("malformed-strips", count(tickets.chunks(6), repeats_a_number)),
        ]
    }
}

/// The warnings that these counts call for.
pub fn concerns(content: Content, checks: &[Check]) -> Vec<Concern> {
    let exceeds = |name, most| checks.iter().any(|check| check.name == name && check.actual > most);
    let is_tied = content.request.settings.wants_single_winner()
        && (exceeds("first-winners", 1) || exceeds("tied-rounds", 0));
    let concerns = [
        exceeds("repeated-sets", 0).then_some(Concern::RepeatedSets),
        is_tied.then_some(Concern::NoSingleWinner),
        exceeds("use-spread", FAIR_SPREAD).then_some(Concern::UnevenUse),
    ];
    concerns.into_iter().flatten().collect()
}
