//! Lays out answers that cannot all connect, as few separate pieces in one grid.

use std::cmp::Reverse;

use super::anneal::{self, Allowance};
use super::canvas::{Slot, slots_by_word};
use super::families;
use super::island::Island;
use crate::base::Halt;
use crate::search::{Meter, Rng};

/// Only the first piece of the first try gets all the steps. The others get this fraction of them.
const LESSER_SHARE: u64 = 8;

/// The pieces that have been set side by side so far.
#[derive(Default)]
struct Pieces {
    grid: Island,
    count: usize,
}

/// Gives each word its slot, or `None` if it is left out. No word left out has a legal crossing.
pub fn lay_out(
    words: &[Vec<usize>],
    allowance: Allowance,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Option<Slot>>, Halt> {
    let lesser = Allowance {
        steps: allowance.steps / LESSER_SHARE,
        stops_when_complete: false,
        ..allowance
    };
    let merit = |pieces: &Pieces| (pieces.grid.placed.len(), Reverse(pieces.count));
    let ideal = (words.len(), Reverse(families::of(words).len()));
    let mut best = divide(words, allowance, lesser, rng, meter)?;
    for _ in 0..allowance.rules.splitting_tries {
        if merit(&best) >= ideal {
            break;
        }
        let other = divide(words, lesser, lesser, rng, meter)?;
        if merit(&other) > merit(&best) {
            best = other;
        }
    }
    Ok(slots_by_word(&best.grid.placed, words.len()))
}

/// Makes a piece of the largest family of the words that are left, for as long as the pieces fit.
fn divide(
    words: &[Vec<usize>],
    first: Allowance,
    later: Allowance,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Pieces, Halt> {
    let mut pieces = Pieces::default();
    while let Some(family) = families::among(words, pieces.waiting(words).into_iter()).first() {
        meter.spend(words.iter().map(Vec::len).sum())?;
        let share =
            Allowance { steps: later.steps * family.len() as u64 / words.len() as u64, ..later };
        let allowance = if pieces.count == 0 { first } else { share };
        let piece = Island::new(words, anneal::lay_out(words, family, allowance, rng, meter)?);
        if !pieces.add(&piece, words, allowance, meter)? {
            pieces.fill_gaps(words, later, rng, meter)?;
            break;
        }
    }
    Ok(pieces)
}

impl Pieces {
    fn waiting(&self, words: &[Vec<usize>]) -> Vec<usize> {
        let slots = slots_by_word(&self.grid.placed, words.len());
        (0..words.len()).filter(|&word| slots[word].is_none()).collect()
    }

    /// Adds `piece` to the grid, and says whether there was room for it.
    fn add(
        &mut self,
        piece: &Island,
        words: &[Vec<usize>],
        allowance: Allowance,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let joined = match self.count {
            0 => Some(piece.clone()),
            _ => self.grid.joined_with(piece, words, allowance.most_lines, meter)?,
        };
        let Some(grid) = joined else { return Ok(false) };
        *self = Self { grid, count: self.count + 1 };
        Ok(true)
    }

    /// Adds the words that can cross the grid. Then it starts a piece with the longest word that has
    /// room on its own, and so on until none has.
    fn fill_gaps(
        &mut self,
        words: &[Vec<usize>],
        allowance: Allowance,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        // Where one word has no room, no word of that length or longer has any.
        let mut too_long = usize::MAX;
        loop {
            // Row and column 0 of a canvas stay empty.
            let placed: Vec<_> = self.grid.moved(1, 1).collect();
            self.grid = Island::new(words, anneal::top_up(words, &placed, allowance, rng, meter)?);
            let waiting = self.waiting(words);
            loop {
                let fitting = waiting.iter().filter(|&&word| words[word].len() < too_long);
                let Some(&word) = fitting.max_by_key(|&&word| words[word].len()) else {
                    return Ok(());
                };
                if self.add(&Island::of_one(words, word), words, allowance, meter)? {
                    break;
                }
                too_long = words[word].len();
            }
        }
    }
}
