//! Lays out one family of answers, by ruin and recreate.
//!
//! Each move lifts a few neighbouring answers, with whatever they alone held on, and puts them back
//! where they cross the most. A worse layout is sometimes kept, less often as the steps run out.

use std::cmp::Reverse;

use super::canvas::{ACROSS, Canvas, LAST_LINE, SIDE, Slot};
use super::{V1, ruin};
use crate::generate::rearrangement::{Rearrangement, Surface};
use crate::generate::rng::Rng;
use crate::generate::{Halt, Meter};

const CROSSING: i64 = 100;
/// The crossings that a word is hoped to bring, when deciding whether a move can still pay.
const HOPED_CROSSINGS: i64 = 120;

/// A slot or none for each word. No word left out has a legal crossing.
pub fn lay_out(
    words: &[Vec<usize>],
    largest_side: usize,
    steps: u64,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Option<Slot>>, Halt> {
    let mut canvas = Canvas::new(words, largest_side);
    let state = Rearrangement::new(&mut canvas, (0..words.len()).collect());
    let mut search = Search {
        letters: state.waiting_letters,
        area_weight: (1 << 16) / (words.len() as i64 + 10),
        taste: rng.clone().next(),
        state,
        rng,
    };
    let began = meter.spent();
    search.build();
    let (mut best, mut best_slots) = (search.merit(), search.state.surface.slots.clone());
    let (patience, mut last_gain) = (steps * (words.len() as u64).pow(3) / V1.patience, 0);
    loop {
        meter.spend(std::mem::take(&mut search.state.steps))?;
        let spent = meter.spent() - began;
        let is_complete = best.missing == Reverse(0);
        // The best never loses an answer, so a trial need not wait for the polishing.
        if spent >= steps || spent - last_gain > patience || is_complete && meter.is_trial() {
            return Ok(search.top_up(best_slots));
        }
        let [first, last] = if is_complete { V1.temperature } else { V1.crowded_temperature };
        let temperature = first + (last - first) * spent as i64 / steps as i64;
        if search.try_move(temperature) && search.merit() > best {
            (best, last_gain) = (search.merit(), spent);
            best_slots.clone_from(&search.state.surface.slots);
        }
    }
}

/// What makes one finished layout better than another, in order.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    missing: Reverse<usize>,
    crossings: usize,
    area: Reverse<usize>,
    stretch: Reverse<usize>,
}

struct Search<'s, 'a> {
    state: Rearrangement<'s, Canvas<'a>>,
    /// Of all the words, placed or not.
    letters: usize,
    /// In 65,536ths. A line of the bounding box is longer in a larger puzzle, so squares weigh less.
    area_weight: i64,
    /// The seed of [`Self::whim`].
    taste: u32,
    rng: &'s mut Rng,
}

impl Search<'_, '_> {
    fn merit(&self) -> Merit {
        let canvas = &*self.state.surface;
        Merit {
            missing: Reverse(self.state.waiting.len()),
            crossings: canvas.crossings,
            area: Reverse(canvas.area() * (100 + self.whim())),
            stretch: Reverse(canvas.stretch()),
        }
    }

    /// A short list has few best layouts, which every seed would find. So each seed has a slight
    /// dislike of its own, in percent, for each shape of bounding box.
    fn whim(&self) -> usize {
        let canvas = &*self.state.surface;
        if canvas.slots.len() >= V1.short_list {
            return 0;
        }
        let shape = canvas.extent(ACROSS).1 * SIDE + canvas.extent(1 - ACROSS).1;
        Rng::stream(self.taste, shape as u32).below(V1.most_whim)
    }

    /// How many squares the bounding box has beyond the density that is aimed for.
    fn sparseness(&self) -> i64 {
        let canvas = &*self.state.surface;
        canvas.area() as i64 - ((self.letters - canvas.crossings) * 100 / V1.density_aim) as i64
    }

    fn scaled(&self, area_cost: i64) -> i64 {
        (area_cost * self.area_weight) >> 16
    }

    /// What the annealing climbs: smoother than [`Merit`], so that it can trade one for another.
    fn score(&self) -> i64 {
        let canvas = &*self.state.surface;
        let area = canvas.area() + canvas.stretch().pow(2) / 4;
        CROSSING * canvas.crossings as i64
            - V1.missing_answer * self.state.waiting.len() as i64
            - self.scaled(V1.area * area as i64 + V1.sparse_area * self.sparseness().max(0))
    }

    /// Adds the waiting word with the best place, again and again.
    fn build(&mut self) {
        loop {
            let offers = (0..self.state.waiting.len()).filter_map(|index| {
                let word = self.state.waiting[index];
                let (worth, slot) = self.best_slot(word)?;
                Some((worth + V1.early_letter * self.state.surface.length(word) as i64, word, slot))
            });
            let Some((_, word, slot)) = offers.max_by_key(|&(worth, ..)| worth) else { return };
            self.state.put(word, slot);
        }
    }

    /// Whether the move was kept.
    fn try_move(&mut self, temperature: i64) -> bool {
        self.state.steps += 6 + self.state.surface.slots.len() / 8;
        let Some(doomed) = ruin::choose(self.state.surface, self.rng) else { return false };
        let lowest_score = self.score() - self.rng.tolerance(temperature);
        self.state.begin(V1.most_retried, self.rng);
        doomed.iter().for_each(|word| self.state.take(word));
        self.state.order_queue(V1.order_noise, self.rng);
        while self.may_reach(lowest_score)
            && let Some(word) = self.state.next_in_queue()
        {
            if let Some((_, slot)) = self.best_slot(word) {
                self.state.put(word, slot);
            }
        }
        let is_kept = self.score() >= lowest_score;
        if !is_kept {
            self.state.undo();
        }
        is_kept
    }

    fn may_reach(&self, score: i64) -> bool {
        let hope = self.state.hoped_for() as i64 * (V1.missing_answer + HOPED_CROSSINGS) + CROSSING;
        self.score() + hope >= score
    }

    fn best_slot(&mut self, word: usize) -> Option<(i64, Slot)> {
        let canvas = &*self.state.surface;
        if canvas.placed.is_empty() {
            let start = (SIDE - canvas.length(word)) / 2;
            let slot = Slot { way: self.rng.below(2), line: SIDE / 2, start };
            return Some((self.rng.below(V1.place_noise) as i64, slot));
        }
        // One more line would be about twenty squares.
        let is_sparse = self.sparseness() > -20;
        let per_256_squares = self.scaled(256 * (V1.area + V1.sparse_area * i64::from(is_sparse)));
        let mut best = None;
        let steps = canvas.each_opening(word, |opening| {
            let worth = CROSSING * opening.crossings as i64
                - per_256_squares * opening.growth as i64 / 256
                + self.rng.below(V1.place_noise) as i64;
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, opening.slot));
            }
        });
        self.state.steps += steps;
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
            self.state.show(&slots);
            let extents = [ACROSS, 1 - ACROSS].map(|way| self.state.surface.extent(way));
            let moved = |at: usize, (first, span): (usize, usize)| {
                at - first + 1 + (LAST_LINE - span) * anchor / 2
            };
            for Slot { way, line, start } in slots.iter_mut().flatten() {
                (*line, *start) = (moved(*line, extents[*way]), moved(*start, extents[1 - *way]));
            }
            self.state.show(&slots);
            let waiting = self.state.waiting.len();
            self.build();
            idle_anchors = if self.state.waiting.len() == waiting { idle_anchors + 1 } else { 0 };
            slots.clone_from(&self.state.surface.slots);
        }
        slots
    }
}
