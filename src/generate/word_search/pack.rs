//! Tight packing, by ruin and recreate.
//!
//! Each move lifts a few neighbouring words, then puts them and the unplaced ones back, each where
//! it shares the most squares. A worse result is sometimes kept, as in annealing, so that the
//! search does not stick. A move that spells something forbidden is never kept.

use super::board::{Board, Slot, squares_of};
use crate::generate::rng::Rng;
use crate::generate::tune;
use crate::generate::{Halt, Meter};

/// How many squares the words must leave for the message.
#[derive(Clone, Copy)]
pub enum Leftover {
    AtLeast(usize),
    Exactly(usize),
}

/// Searches for up to `steps`, and offers each board that meets the goal to `finish` until it takes
/// one. Failing that, it leaves on `board` the most words that it ever placed.
pub fn pack<T>(
    board: &mut Board,
    leftover: Leftover,
    steps: u64,
    rng: &mut Rng,
    meter: &mut Meter,
    mut finish: impl FnMut(&Board, &mut Rng, &mut Meter) -> Result<Option<T>, Halt>,
) -> Result<Option<T>, Halt> {
    meter.begin_search()?;
    let deadline = meter.spent() + steps;
    let mut best = (board.unplaced().count(), board.slots.clone());
    let mut packer = Packer::new(board, leftover);
    while meter.spent() < deadline {
        let has_changed = packer.try_move(rng);
        meter.spend(std::mem::take(&mut packer.steps))?;
        if !has_changed {
            continue;
        }
        if packer.meets_goal()
            && let Some(finished) = finish(packer.board, rng, meter)?
        {
            return Ok(Some(finished));
        }
        if packer.waiting.len() < best.0 {
            best.0 = packer.waiting.len();
            best.1.clone_from(&packer.board.slots);
        }
    }
    *board = Board::new(board.job, board.frame);
    for (word, slot) in best.1.into_iter().enumerate() {
        if let Some(slot) = slot {
            board.place(word, slot);
        }
    }
    Ok(None)
}

struct Packer<'b, 'a> {
    board: &'b mut Board<'a>,
    leftover: Leftover,
    /// The unplaced words, and how many letters they have.
    waiting: Vec<usize>,
    waiting_letters: usize,
    /// This move's changes, to undo it by.
    lifted: Vec<(usize, Slot)>,
    placed: Vec<usize>,
    /// This move's words to place, with the rank that orders them.
    queue: Vec<(usize, usize)>,
    ends: Vec<u64>,
    steps: usize,
}

impl<'b, 'a> Packer<'b, 'a> {
    fn new(board: &'b mut Board<'a>, leftover: Leftover) -> Self {
        let waiting = Vec::from_iter(board.unplaced());
        Self {
            leftover,
            waiting_letters: waiting.iter().map(|&word| board.job.length(word)).sum(),
            waiting,
            lifted: Vec::new(),
            placed: Vec::new(),
            queue: Vec::new(),
            ends: vec![0; board.free().len()],
            steps: 0,
            board,
        }
    }

    fn meets_goal(&self) -> bool {
        self.waiting.is_empty()
            && match self.leftover {
                Leftover::AtLeast(squares) => self.board.free_count >= squares,
                Leftover::Exactly(squares) => self.board.free_count == squares,
            }
    }

    /// The squares that would be left if no waiting word shared any.
    fn slack(&self) -> i64 {
        self.board.free_count as i64 - self.waiting_letters as i64
    }

    fn cost(&self) -> i64 {
        let misfit = match self.leftover {
            Leftover::AtLeast(_) => -self.slack(),
            Leftover::Exactly(squares) => (self.slack() - squares as i64).abs(),
        };
        tune(0, 16) * misfit
            + tune(1, 16) * self.waiting_letters as i64
            + tune(2, 0) * self.waiting.len() as i64
    }

    /// Whether the board changed.
    fn try_move(&mut self, rng: &mut Rng) -> bool {
        let highest_cost = self.cost() + rng.tolerance(tune(3, 12));
        self.ruin(rng);
        self.recreate(rng);
        let board = &*self.board;
        let has_moved = |word: &&usize| {
            !self
                .lifted
                .iter()
                .any(|&(lifted, slot)| lifted == **word && board.slots[lifted] == Some(slot))
        };
        if self.placed.len() == self.lifted.len()
            && !self.placed.iter().any(|word| has_moved(&word))
        {
            return false;
        }
        let mut steps = 0;
        let is_kept = self.cost() <= highest_cost
            && self.placed.iter().filter(has_moved).all(|&word| {
                steps += 20 * board.job.length(word);
                board.is_fair_around(word)
            });
        self.steps += steps;
        if !is_kept {
            self.undo();
        }
        is_kept
    }

    fn ruin(&mut self, rng: &mut Rng) {
        self.lifted.clear();
        self.queue.clear();
        let job = self.board.job;
        for _ in 0..self.waiting.len().min(tune(4, 6) as usize) {
            let index = self.queue.len();
            let other = index + rng.below(self.waiting.len() - index);
            self.waiting.swap(index, other);
            self.queue.push((0, self.waiting[index]));
        }
        let wanted = tune(5, 2) as usize + rng.below(tune(6, 3) as usize);
        let frame = self.board.frame;
        let mut square = rng.pick(&frame.squares);
        let is_local = rng.below(16) < tune(7, 8) as usize;
        for _ in 0..8 * wanted {
            let word = match is_local {
                true => self.board.words_through(square).next(),
                false => Some(rng.pick(&job.outermost)),
            };
            if let Some(word) = word
                && let Some(slot) = self.lift(word)
            {
                self.lifted.push((word, slot));
                self.queue.push((0, word));
                if self.lifted.len() == wanted {
                    break;
                }
            }
            let step = frame.step(rng.below(4));
            let next = if rng.below(2) == 0 { square + step } else { square.wrapping_sub(step) };
            if next < frame.span() {
                square = next;
            }
        }
        self.steps += 20;
    }

    fn recreate(&mut self, rng: &mut Rng) {
        self.placed.clear();
        for (rank, word) in &mut self.queue {
            *rank = 16 * self.board.job.length(*word) + rng.below(tune(8, 48) as usize);
        }
        self.queue.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        for index in 0..self.queue.len() {
            let word = self.queue[index].1;
            if let Some(slot) = self.best_slot(word, rng) {
                self.place(word, slot);
                self.placed.push(word);
            }
        }
    }

    fn best_slot(&mut self, word: usize, rng: &mut Rng) -> Option<Slot> {
        let board = &*self.board;
        let length = board.job.length(word);
        let most_wanted = match self.leftover {
            Leftover::AtLeast(_) => length as i64,
            Leftover::Exactly(squares) => squares as i64 - self.slack(),
        };
        let mut best = (i64::MIN, None);
        for &direction in &board.job.words[word].directions {
            self.steps += board.find_slots(word, direction, true, &mut self.ends);
            for last in squares_of(&self.ends) {
                let slot = Slot { last, direction };
                let shared = board.path(word, slot).filter(|&at| board.is_filled(at)).count();
                let merit = -64 * (most_wanted - shared as i64).abs()
                    + rng.below(tune(9, 64) as usize) as i64;
                if merit > best.0 {
                    best = (merit, Some(slot));
                }
                self.steps += 1 + length / 8;
            }
        }
        best.1
    }

    fn undo(&mut self) {
        while let Some(word) = self.placed.pop() {
            self.lift(word);
        }
        while let Some((word, slot)) = self.lifted.pop() {
            self.place(word, slot);
        }
    }

    fn place(&mut self, word: usize, slot: Slot) {
        self.board.place(word, slot);
        if let Some(index) = self.waiting.iter().rposition(|&waiting| waiting == word) {
            self.waiting.swap_remove(index);
        }
        self.waiting_letters -= self.board.job.length(word);
        self.steps += self.board.job.length(word);
    }

    fn lift(&mut self, word: usize) -> Option<Slot> {
        let slot = self.board.lift(word)?;
        self.waiting.push(word);
        self.waiting_letters += self.board.job.length(word);
        self.steps += self.board.job.length(word);
        Some(slot)
    }
}
