//! Recounts a word scramble.
//!
//! That no better order exists is shown by counting, not by the generator's search: the orders
//! with fewer letters in place must be no more than the entries that rule them out.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocked::Screen;
use super::count;
use super::entries::{self, letters_of};
use super::spelling::{self, is_gap};
use crate::model::game::Content;
use crate::model::grid::Letter;
use crate::model::report::{Check, Reason};
use crate::model::scramble::{Hint, Scramble, ScrambledItem, SolvedItem};

/// An answer and its puzzle, whose tiles are known to be the answer's, word by word.
struct Pair<'a> {
    shown: &'a ScrambledItem,
    solved: &'a SolvedItem,
    answer: &'a [Letter],
    /// How many letters the puzzle leaves in their own place.
    in_place: usize,
}

pub fn checks(Content { request, puzzle, solution }: Content<Scramble>) -> Vec<Check> {
    let (list, settings) = (&request.list, &request.settings);
    let spelled = entries::spell_all(list, |text| spelling::tiles(text, &settings.letters));
    let screen = Screen::new(&settings.letters, settings.avoid.as_ref());
    let keys =
        Vec::from_iter(spelled.iter().map(|tiles| sorted(tiles.as_deref().unwrap_or_default())));
    let mut by_letters: FxHashMap<&[&Letter], Vec<usize>> =
        FxHashMap::with_capacity_and_hasher(keys.len(), Default::default());
    for (entry, key) in keys.iter().enumerate() {
        by_letters.entry(key).or_default().push(entry);
    }
    let groups = Vec::from_iter(keys.iter().map(|key| &by_letters[&key[..]]));
    let anagrams = |entry: usize| groups[entry].iter().copied();
    let rivals = |entry| anagrams(entry).filter_map(|other| letters_of(&spelled, other));

    let items = Vec::from_iter(puzzle.items.iter().zip(&solution.items));
    let pair = |&(shown, solved): &(_, _)| {
        let pair = Pair::new(shown, solved, letters_of(&spelled, solved.entry)?);
        (pair.is_mixed_fairly() && solved.text == list[solved.entry].text).then_some(pair)
    };
    let once = entries::once_each(&items, list.len(), |(_, solved)| solved.entry);
    let pairs = Vec::from_iter(once.into_iter().filter_map(pair));

    let spells_an_entry = |pair: &&Pair| {
        rivals(pair.solved.entry).any(|rival| letters(rival).eq(letters(&pair.shown.tiles)))
    };
    let is_rude =
        |pair: &&Pair| pair.shown.tiles.split(is_gap).any(|word| screen.forbids(word.iter()));
    let could_be_better = |pair: &&Pair| {
        has_order_under(pair.in_place, pair.answer, rivals(pair.solved.entry), &screen)
    };
    let has_wrong_hint = |pair: &&Pair| {
        pair.shown.hint.as_deref()
            != match settings.hint {
                Some(Hint::FirstLetter) => Some(&*pair.answer[0]),
                Some(Hint::Clue) => list[pair.solved.entry].clue.as_deref(),
                Some(Hint::None) | None => None,
            }
    };
    let has_wrong_others = |Pair { solved, .. }: &&Pair| {
        !anagrams(solved.entry)
            .filter(|&other| other != solved.entry)
            .eq(solved.other_answers.iter().copied())
    };
    let is_numbered = |((shown, solved), number): &(&(&ScrambledItem, &SolvedItem), usize)| {
        shown.number == *number && solved.number == *number
    };
    let total = puzzle.items.len().max(solution.items.len());
    let texts = solution.items.iter().map(|item| item.text.as_str());
    vec![
        Check::equal("items-numbered", total, count(items.iter().zip(1..), is_numbered)),
        Check::holds("item-order", is_in_order(&solution.items, settings.is_shuffled())),
        Check::equal("same-letters", total, pairs.len()),
        Check::none("puzzles-that-spell-an-entry", count(&pairs, spells_an_entry)),
        Check::none("blocked-words", count(&pairs, is_rude)),
        Check::figure("letters-in-place", pairs.iter().map(|pair| pair.in_place).sum()),
        Check::none("puzzles-that-could-be-better-mixed", count(&pairs, could_be_better)),
        Check::none("wrong-hints", count(&pairs, has_wrong_hint)),
        Check::none("wrong-other-answers", count(&pairs, has_wrong_others)),
        entries::word_bank(settings.word_bank, puzzle.words.as_deref(), texts),
        entries::reading_direction(list, puzzle.rtl),
        entries::accounted_for(
            list,
            solution.items.iter().map(|item| item.entry),
            &solution.left_out,
        ),
        entries::false_reasons(&spelled, &solution.left_out, |entry, answer, reason| {
            reason == Reason::CannotScramble
                && !has_order_under(answer.len() + 1, answer, rivals(entry), &screen)
        }),
    ]
}

/// In list order; or, shuffled, with no item where that would put it.
fn is_in_order(items: &[SolvedItem], is_shuffled: bool) -> bool {
    let mut entries = Vec::from_iter(items.iter().map(|item| item.entry));
    entries.sort_unstable();
    let unmoved = count(items.iter().zip(entries), |(item, entry)| item.entry == *entry);
    unmoved == if is_shuffled && items.len() > 1 { 0 } else { items.len() }
}

fn letters(tiles: &[Letter]) -> impl Iterator<Item = &Letter> + Clone {
    tiles.iter().filter(|tile| !is_gap(tile))
}

fn sorted(tiles: &[Letter]) -> Vec<&Letter> {
    let mut sorted = Vec::with_capacity(tiles.len());
    sorted.extend(letters(tiles));
    sorted.sort_unstable();
    sorted
}

fn spells(tiles: &[Letter], text: &str) -> bool {
    let rest = tiles.iter().try_fold(text.as_bytes(), |rest, tile| match tile.as_ascii() {
        Some(byte) => rest.strip_prefix(&[byte]),
        None => rest.strip_prefix(tile.as_bytes()),
    });
    rest.is_some_and(<[u8]>::is_empty)
}

fn in_place(order: &[Letter], answer: &[Letter]) -> usize {
    count(letters(order).zip(letters(answer)), |(a, b)| a == b)
}

/// For words of one length. Pairing them off is quicker than sorting at the lengths that words have.
fn have_same_letters(a: &[Letter], b: &[Letter]) -> bool {
    let mut unpaired = Vec::from_iter(b);
    a.iter().all(|letter| {
        unpaired
            .iter()
            .position(|other| *other == letter)
            .map(|at| unpaired.swap_remove(at))
            .is_some()
    })
}

/// Whether each word of `order` has the letters of that word of `answer`, and the gaps agree.
fn is_order_of(order: &[Letter], answer: &[Letter]) -> bool {
    order.len() == answer.len()
        && order.iter().zip(answer).all(|(a, b)| a == b || !is_gap(a) && !is_gap(b))
        && order.split(is_gap).zip(answer.split(is_gap)).all(|(a, b)| have_same_letters(a, b))
}

impl<'a> Pair<'a> {
    fn new(shown: &'a ScrambledItem, solved: &'a SolvedItem, answer: &'a [Letter]) -> Self {
        Self { shown, solved, answer, in_place: in_place(&shown.tiles, answer) }
    }

    fn is_mixed_fairly(&self) -> bool {
        is_order_of(&self.shown.tiles, self.answer)
            && spells(&self.shown.tiles, &self.shown.scrambled)
            && spells(self.answer, &self.solved.answer)
    }
}

/// Whether `answer` has an allowed order with fewer than `bound` letters in place. `rivals` are the
/// entries with the same letters, itself included.
fn has_order_under<'a>(
    bound: usize,
    answer: &[Letter],
    rivals: impl Iterator<Item = &'a [Letter]> + Clone,
    screen: &Screen,
) -> bool {
    if bound == 0 || count_orders(bound, answer, 1, screen) == 0 {
        return false;
    }
    let too_many_to_rule_out = rivals.clone().count() + 1;
    let orders = count_orders(bound, answer, too_many_to_rule_out, screen);
    if orders == too_many_to_rule_out {
        return true;
    }
    let in_answers_shape = |rival: &[Letter]| -> Vec<Letter> {
        let mut next = letters(rival);
        answer
            .iter()
            .filter_map(|tile| if is_gap(tile) { Some(tile) } else { next.next() })
            .cloned()
            .collect()
    };
    let is_counted = |order: &Vec<Letter>| {
        is_order_of(order, answer) && !order.split(is_gap).any(|word| screen.forbids(word.iter()))
    };
    let close_rivals = rivals.filter(|rival| in_place(rival, answer) < bound);
    orders > FxHashSet::from_iter(close_rivals.map(in_answers_shape).filter(is_counted)).len()
}

/// How many unblocked orders of `answer` have fewer than `bound` letters in place, up to `enough`.
fn count_orders(bound: usize, answer: &[Letter], enough: usize, screen: &Screen) -> usize {
    // How many orders of the words so far have each number of letters in place.
    let mut orders = BTreeMap::from([(0, 1)]);
    for word in answer.split(is_gap) {
        let mut longer = BTreeMap::new();
        for (fixed, ways) in best_orders(word, enough, bound, screen) {
            for (before, ways_before) in orders.range(..bound - fixed) {
                let sum = longer.entry(before + fixed).or_insert(0);
                *sum = enough.min(*sum + ways * ways_before);
            }
        }
        orders = longer;
    }
    enough.min(orders.values().sum())
}

/// How many unblocked orders of `word` have each number of letters in place below `bound`, from
/// the fewest up, until `enough` are counted.
fn best_orders(
    word: &[Letter],
    enough: usize,
    bound: usize,
    screen: &Screen,
) -> Vec<(usize, usize)> {
    let mut kinds: Vec<Kind> = Vec::new();
    for letter in word {
        match kinds.iter_mut().find(|kind| kind.letter == letter) {
            Some(kind) => (kind.tiles, kind.places) = (kind.tiles + 1, kind.places + 1),
            None => kinds.push(Kind { letter, tiles: 1, places: 1 }),
        }
    }
    let mut tally = Tally { word, screen, kinds, order: Vec::new(), wanted: enough };
    let (mut counts, mut counted) = (Vec::new(), 0);
    for most_fixed in 0..bound.min(word.len() + 1) {
        tally.wanted = enough;
        tally.count(most_fixed);
        let at_most = enough - tally.wanted;
        if at_most > counted {
            counts.push((most_fixed, at_most - counted));
            counted = at_most;
        }
        if counted == enough {
            break;
        }
    }
    counts
}

struct Kind<'a> {
    letter: &'a Letter,
    /// Still to be laid, and still to be covered.
    tiles: usize,
    places: usize,
}

struct Tally<'a> {
    word: &'a [Letter],
    screen: &'a Screen<'a>,
    kinds: Vec<Kind<'a>>,
    order: Vec<&'a Letter>,
    wanted: usize,
}

impl Tally<'_> {
    /// Takes one from `wanted` for each way to finish `order` with at most `fixed` more in place.
    fn count(&mut self, fixed: usize) {
        let left = self.word.len() - self.order.len();
        // A letter's tiles can dodge its own places only as far as other places are left.
        if self.wanted == 0 || self.kinds.iter().any(|kind| kind.tiles > left - kind.places + fixed)
        {
            return;
        }
        let Some(own) =
            self.kinds.iter().position(|kind| self.word.get(self.order.len()) == Some(kind.letter))
        else {
            self.wanted -= usize::from(!self.screen.forbids(self.order.iter().copied()));
            return;
        };
        self.kinds[own].places -= 1;
        for kind in 0..self.kinds.len() {
            if self.wanted > 0 && self.kinds[kind].tiles > 0 && (kind != own || fixed > 0) {
                self.kinds[kind].tiles -= 1;
                self.order.push(self.kinds[kind].letter);
                self.count(fixed - usize::from(kind == own));
                self.order.pop();
                self.kinds[kind].tiles += 1;
            }
        }
        self.kinds[own].places += 1;
    }
}
