//! Lays out one family of answers, by ruin and recreate.
//!
//! Each move lifts a few neighbouring answers, with whatever they alone held on, and puts them back
//! where they cross the most. A worse layout is sometimes kept, less often as the steps run out.

use std::cmp::Reverse;

use super::canvas::{ACROSS, Canvas, LAST_LINE, SIDE, Slot};
use crate::generate::rng::Rng;
use crate::generate::tune;
use crate::generate::{Halt, Meter};

/// A slot or none for each word. No word left out has a legal crossing.
pub fn lay_out(
    words: &[Vec<usize>],
    largest_side: usize,
    steps: u64,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Option<Slot>>, Halt> {
    let mut search = Search::new(words, largest_side, rng);
    search.build();
    let mut best = (search.merit(), search.canvas.slots.clone());
    let (began, mut last_gain) = (meter.spent(), 0);
    let patience = steps / 8000 * (words.len() as u64).pow(3);
    loop {
        meter.spend(std::mem::take(&mut search.steps))?;
        let spent = meter.spent() - began;
        // The best never loses an answer, so a trial already knows that it is complete.
        let is_settled = meter.is_trial() && best.0.0 == words.len();
        if spent >= steps || spent - last_gain > patience || is_settled {
            break;
        }
        let left = (1024 * (steps - spent) / steps) as i64;
        if search.try_move(tune(10, 8) + (tune(11, 24) - tune(10, 8)) * left / 1024)
            && search.merit() > best.0
        {
            best.0 = search.merit();
            best.1.clone_from(&search.canvas.slots);
            last_gain = spent;
        }
    }
    Ok(search.top_up(best.1))
}

struct Search<'a> {
    words: &'a [Vec<usize>],
    canvas: Canvas<'a>,
    rng: &'a mut Rng,
    waiting: Vec<usize>,
    /// This move's changes, to undo it by.
    lifted: Vec<(usize, Slot)>,
    placed: Vec<usize>,
    /// This move's words to place, with the rank that orders them.
    queue: Vec<(usize, usize)>,
    /// The words that this move lifts, and for each word whether it is among them.
    doomed: Vec<usize>,
    marks: Vec<u8>,
    stack: Vec<usize>,
    steps: usize,
}

const DOOMED: u8 = u8::MAX;

impl<'a> Search<'a> {
    fn new(words: &'a [Vec<usize>], largest_side: usize, rng: &'a mut Rng) -> Self {
        Self {
            words,
            canvas: Canvas::new(words, largest_side),
            rng,
            waiting: (0..words.len()).collect(),
            lifted: Vec::new(),
            placed: Vec::new(),
            queue: Vec::new(),
            doomed: Vec::new(),
            marks: vec![0; words.len()],
            stack: Vec::new(),
            steps: 0,
        }
    }

    /// Most answers placed, then most crossings, best filled, closest to square.
    fn merit(&self) -> (usize, usize, Reverse<usize>, Reverse<usize>) {
        let stretch = self.canvas.extent(0).1.abs_diff(self.canvas.extent(1).1);
        let placed = self.words.len() - self.waiting.len();
        (placed, self.canvas.crossings, Reverse(self.canvas.area()), Reverse(stretch))
    }

    fn area_cost(&self, squares: usize) -> i64 {
        tune(12, 40) * squares as i64 / (self.words.len() as i64 + tune(13, 10))
    }

    fn score(&self) -> i64 {
        let stretch = self.canvas.extent(0).1.abs_diff(self.canvas.extent(1).1);
        100 * self.canvas.crossings as i64
            - tune(14, 100) * self.waiting.len() as i64
            - self.area_cost(self.canvas.area() + stretch * stretch / 4)
            - tune(24, 0)
                * self.waiting.iter().map(|&word| self.words[word].len() as i64).sum::<i64>()
    }

    fn build(&mut self) {
        loop {
            let mut best = None;
            for index in 0..self.waiting.len() {
                let word = self.waiting[index];
                if let Some((merit, slot)) = self.best_slot(word) {
                    let merit = merit + tune(15, 10) * self.words[word].len() as i64;
                    if best.is_none_or(|(most, _, _)| merit > most) {
                        best = Some((merit, word, slot));
                    }
                }
            }
            let Some((_, word, slot)) = best else { return };
            self.place(word, slot);
        }
    }

    fn try_move(&mut self, temperature: i64) -> bool {
        if !self.choose_ruin() {
            return false;
        }
        let lowest_score = self.score() - self.rng.tolerance(temperature);
        self.queue.clear();
        for index in 0..self.waiting.len().min(tune(16, 4) as usize) {
            let other = index + self.rng.below(self.waiting.len() - index);
            self.waiting.swap(index, other);
            self.queue.push((0, self.waiting[index]));
        }
        self.lifted.clear();
        for index in 0..self.doomed.len() {
            let word = self.doomed[index];
            if let Some(slot) = self.lift(word) {
                self.lifted.push((word, slot));
                self.queue.push((0, word));
            }
        }
        self.recreate();
        let is_kept = self.score() >= lowest_score;
        if !is_kept {
            while let Some(word) = self.placed.pop() {
                self.lift(word);
            }
            while let Some((word, slot)) = self.lifted.pop() {
                self.place(word, slot);
            }
        }
        is_kept
    }

    fn doom(&mut self, word: usize) {
        if self.marks[word] != DOOMED {
            self.marks[word] = DOOMED;
            self.doomed.push(word);
        }
    }

    fn choose_ruin(&mut self) -> bool {
        self.doomed.clear();
        self.marks.fill(0);
        self.steps += 4;
        let mut centre = self.rng.below(self.words.len());
        while self.canvas.slots[centre].is_none() {
            centre = self.rng.below(self.words.len());
        }
        self.doom(centre);
        let wanted = tune(17, 1) as usize + self.rng.below(tune(18, 4) as usize);
        let reach = tune(19, 3) as usize;
        for _ in 0..6 * wanted {
            if self.doomed.len() >= wanted {
                break;
            }
            if self.rng.below(16) < tune(23, 0) as usize {
                let other = self.rng.below(self.words.len());
                if self.canvas.slots[other].is_some() && self.canvas.crossers(other).count() == 1 {
                    self.doom(other);
                }
                continue;
            }
            let Some(Slot { way, line, start }) = self.canvas.slots[centre] else { break };
            let line = (line + self.rng.below(2 * reach + 1)).wrapping_sub(reach);
            let position =
                (start + self.rng.below(self.words[centre].len() + 2 * reach)).wrapping_sub(reach);
            let near = self.canvas.word_at(way, line, position);
            if let Some(word) = near.or_else(|| self.canvas.word_at(1 - way, position, line)) {
                self.doom(word);
            }
        }
        // Two answers that cross a lifted one side by side would be left as a stray run.
        let mut index = 0;
        while let Some(&word) = self.doomed.get(index) {
            let mut before = None;
            let mut strays = [0; 16];
            let mut count = 0;
            for (at, other) in
                self.canvas.crossers(word).filter(|&(_, other)| self.marks[other] != DOOMED)
            {
                if before == Some(at.wrapping_sub(1)) {
                    strays[count] = other;
                    count += 1;
                } else {
                    before = Some(at);
                }
            }
            for &other in &strays[..count] {
                self.doom(other);
            }
            index += 1;
        }
        // Pieces
        let placed = self.words.len() - self.waiting.len() - self.doomed.len();
        let (mut piece, mut largest) = (0u8, (0, 0));
        let mut seen = 0;
        for word in 0..self.words.len() {
            if seen == placed {
                break;
            }
            if self.marks[word] != 0 || self.canvas.slots[word].is_none() {
                continue;
            }
            piece += 1;
            let mut size = 0;
            self.marks[word] = piece;
            self.stack.push(word);
            while let Some(word) = self.stack.pop() {
                size += 1;
                for (_, other) in self.canvas.crossers(word) {
                    if self.marks[other] == 0 {
                        self.marks[other] = piece;
                        self.stack.push(other);
                    }
                }
            }
            seen += size;
            largest = largest.max((size, piece));
        }
        self.steps += placed / 4;
        if placed - largest.0 > tune(20, 5) as usize {
            return false;
        }
        for word in 0..self.words.len() {
            if self.marks[word] != 0 && self.marks[word] != largest.1 {
                self.doom(word);
            }
        }
        true
    }

    fn recreate(&mut self) {
        self.placed.clear();
        for (rank, word) in &mut self.queue {
            *rank = 16 * self.words[*word].len() + self.rng.below(tune(21, 96) as usize);
        }
        self.queue.sort_by_key(|&(rank, _)| Reverse(rank));
        for index in 0..self.queue.len() {
            let word = self.queue[index].1;
            if let Some((_, slot)) = self.best_slot(word) {
                self.place(word, slot);
                self.placed.push(word);
            }
        }
    }

    fn best_slot(&mut self, word: usize) -> Option<(i64, Slot)> {
        if self.canvas.is_empty() {
            let start = (SIDE - self.words[word].len()) / 2;
            return Some((
                self.rng.below(40) as i64,
                Slot { way: self.rng.below(2), line: SIDE / 2, start },
            ));
        }
        let mut best = None;
        let per_square = self.area_cost(256);
        let rng = &mut *self.rng;
        self.steps += self.canvas.each_opening(word, |opening| {
            let merit = 100 * opening.crossings as i64 - per_square * opening.growth as i64 / 256
                + tune(25, 0) * opening.contact as i64
                + rng.below(tune(22, 40) as usize) as i64;
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, opening.slot));
            }
        });
        best
    }

    /// Adds any waiting word that has a legal crossing in `slots`. The canvas's edge could hide
    /// one, so the layout is tried in the middle and in two opposite corners.
    fn top_up(mut self, mut slots: Vec<Option<Slot>>) -> Vec<Option<Slot>> {
        let mut idle_anchors = 0;
        for anchor in [1, 0, 2].into_iter().cycle() {
            if idle_anchors == 3 || slots.iter().all(Option::is_some) {
                break;
            }
            self.show(&slots);
            let extents = [self.canvas.extent(ACROSS), self.canvas.extent(1 - ACROSS)];
            let moved = |at: usize, (first, span): (usize, usize)| {
                at - first + 1 + (LAST_LINE - span) * anchor / 2
            };
            for Slot { way, line, start } in slots.iter_mut().flatten() {
                (*line, *start) = (moved(*line, extents[*way]), moved(*start, extents[1 - *way]));
            }
            self.show(&slots);
            let waiting = self.waiting.len();
            self.build();
            idle_anchors = if self.waiting.len() == waiting { idle_anchors + 1 } else { 0 };
            slots.clone_from(&self.canvas.slots);
        }
        slots
    }

    fn show(&mut self, slots: &[Option<Slot>]) {
        for word in 0..slots.len() {
            self.lift(word);
        }
        for (word, slot) in slots.iter().enumerate() {
            if let Some(slot) = *slot {
                self.place(word, slot);
            }
        }
    }

    fn place(&mut self, word: usize, slot: Slot) {
        self.canvas.place(word, slot);
        if let Some(index) = self.waiting.iter().rposition(|&waiting| waiting == word) {
            self.waiting.swap_remove(index);
        }
        self.steps += 1 + self.words[word].len() / 2;
    }

    fn lift(&mut self, word: usize) -> Option<Slot> {
        let slot = self.canvas.lift(word)?;
        self.waiting.push(word);
        self.steps += 1 + self.words[word].len() / 2;
        Some(slot)
    }
}
