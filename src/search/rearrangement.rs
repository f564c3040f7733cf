//! The bookkeeping of a ruin-and-recreate search: lift some words, put them back, or undo it all.

use std::cmp::Reverse;

use super::rng::Rng;

/// A grid that words are put on and taken off.
pub trait Surface {
    type Slot: Copy + PartialEq;

    fn length(&self, word: usize) -> usize;

    fn place(&mut self, word: usize, slot: Self::Slot);

    fn lift(&mut self, word: usize) -> Option<Self::Slot>;
}

pub struct Rearrangement<'a, S: Surface> {
    pub surface: &'a mut S,
    /// The unplaced words, and how many letters they have.
    pub waiting: Vec<usize>,
    pub waiting_letters: usize,
    /// Work that the meter has not been told of yet.
    pub steps: usize,
    /// The words that this move lifted, each with its old slot, so that the move can be undone.
    taken: Vec<(usize, S::Slot)>,
    put: Vec<(usize, S::Slot)>,
    /// This move's words still to be tried, the next one last, each with the rank that orders them.
    queue: Vec<(usize, usize)>,
}

impl<'a, S: Surface> Rearrangement<'a, S> {
    pub fn new(surface: &'a mut S, waiting: Vec<usize>) -> Self {
        let waiting_letters = waiting.iter().map(|&word| surface.length(word)).sum();
        let (taken, put, queue) = (Vec::new(), Vec::new(), Vec::new());
        Self { surface, waiting, waiting_letters, steps: 0, taken, put, queue }
    }

    /// Starts a move, and queues up to `most_retried` of the waiting words for it.
    pub fn begin(&mut self, most_retried: usize, rng: &mut Rng) {
        self.taken.clear();
        self.put.clear();
        self.queue.clear();
        for index in 0..self.waiting.len().min(most_retried) {
            let other = index + rng.below(self.waiting.len() - index);
            self.waiting.swap(index, other);
            self.queue.push((0, self.waiting[index]));
        }
    }

    /// Lifts `word`, and queues it to be put back.
    pub fn take(&mut self, word: usize) {
        if let Some(slot) = self.lift(word) {
            self.taken.push((word, slot));
            self.queue.push((0, word));
        }
    }

    /// Orders the queue longest first, give or take `noise` sixteenths of a letter.
    pub fn order_queue(&mut self, noise: usize, rng: &mut Rng) {
        for (rank, word) in &mut self.queue {
            *rank = 16 * self.surface.length(*word) + rng.below(noise);
        }
        self.queue.sort_by_key(|&(rank, word)| (rank, Reverse(word)));
    }

    pub fn next_in_queue(&mut self) -> Option<usize> {
        self.queue.pop().map(|(_, word)| word)
    }

    /// The old place of `word`, if nothing has been put back yet. A move that starts by putting a
    /// word back where it was mostly ends where it began.
    pub fn place_to_shun(&self, word: usize) -> Option<S::Slot> {
        let taken = self.taken.iter().find(|taken| self.put.is_empty() && taken.0 == word);
        taken.map(|&(_, slot)| slot)
    }

    pub fn queue_last(&mut self, word: usize) {
        self.queue.insert(0, (0, word));
    }

    /// How many more words this move can be expected to place: those it lifted, and one more.
    pub fn hoped_for(&self) -> usize {
        self.queue.len().min(1 + self.taken.len().saturating_sub(self.put.len()))
    }

    pub fn put(&mut self, word: usize, slot: S::Slot) {
        self.place(word, slot);
        self.put.push((word, slot));
    }

    /// The words that this move put where they were not before.
    pub fn moved(&self) -> impl Iterator<Item = usize> {
        self.put.iter().filter(|put| !self.taken.contains(put)).map(|&(word, _)| word)
    }

    pub fn is_unchanged(&self) -> bool {
        self.put.len() == self.taken.len() && self.moved().next().is_none()
    }

    pub fn undo(&mut self) {
        while let Some((word, _)) = self.put.pop() {
            self.lift(word);
        }
        while let Some((word, slot)) = self.taken.pop() {
            self.place(word, slot);
        }
    }

    /// Replaces the whole layout.
    pub fn show(&mut self, slots: &[Option<S::Slot>]) {
        for word in 0..slots.len() {
            self.lift(word);
        }
        for (word, slot) in slots.iter().enumerate() {
            if let Some(slot) = *slot {
                self.place(word, slot);
            }
        }
    }

    fn place(&mut self, word: usize, slot: S::Slot) {
        self.surface.place(word, slot);
        if let Some(index) = self.waiting.iter().rposition(|&waiting| waiting == word) {
            self.waiting.swap_remove(index);
        }
        self.waiting_letters -= self.surface.length(word);
        self.steps += 1 + self.surface.length(word) / 2;
    }

    fn lift(&mut self, word: usize) -> Option<S::Slot> {
        let slot = self.surface.lift(word)?;
        self.waiting.push(word);
        self.waiting_letters += self.surface.length(word);
        self.steps += 1 + self.surface.length(word) / 2;
        Some(slot)
    }
}
