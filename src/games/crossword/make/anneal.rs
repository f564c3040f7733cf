//! Lays out one family of answers, by ruin and recreate.
//!
//! Each move lifts a few neighbouring answers, with whatever they alone held on, and puts them back
//! where they cross the most. A worse layout is sometimes kept, less often as the steps run out.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::canvas::{ACROSS, Canvas, LAST_LINE, SIDE, Slot, slots_by_word};
use super::ruin;
use super::word_set::WordSet;
use crate::base::{CrosswordRules, Halt};
use crate::search::{Meter, Rearrangement, Rng, Surface};

const CROSSING: i64 = 100;

/// What one search may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub rules: &'static CrosswordRules,
    /// The most rows and the most columns.
    pub most_lines: [usize; 2],
    pub steps: u64,
    /// The share of the steps, in percent, that a search gets once it has placed every word.
    pub complete_share: u64,
    pub stops_when_complete: bool,
}

/// The members of `family` that found a slot. None of the others has a legal crossing.
pub fn lay_out(
    words: &[Vec<usize>],
    family: &[usize],
    allowance: Allowance,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<(usize, Slot)>, Halt> {
    let members = renumbered(words, family);
    let rules = allowance.rules;
    let mut canvas = Canvas::new(&members, allowance.most_lines);
    let mut search = Search::new(&mut canvas, rules, rng);
    let began = meter.spent();
    search.build();
    let (mut best, mut best_slots) = (search.merit(), search.state.surface.slots.clone());
    let answers_cubed = (members.len() as u64).pow(3);
    let mut last_gain = 0;
    loop {
        meter.spend(std::mem::take(&mut search.state.steps))?;
        let spent = meter.spent() - began;
        let is_complete = best.missing == Reverse(0);
        let steps = if is_complete {
            allowance.steps * allowance.complete_share / 100
        } else {
            allowance.steps
        };
        let patience = steps * answers_cubed / rules.patience;
        if spent >= steps
            || spent - last_gain > patience
            || is_complete && allowance.stops_when_complete
        {
            return Ok(with_slots(family.iter().copied(), search.top_up(best_slots)));
        }
        let [first, last] = if is_complete { rules.temperature } else { rules.crowded_temperature };
        let temperature = first + (last - first) * spent as i64 / steps as i64;
        if search.try_move(temperature) && search.merit() > best {
            (best, last_gain) = (search.merit(), spent);
            best_slots.clone_from(&search.state.surface.slots);
        }
    }
}

/// Gives the words of `placed`, and every other word that can be made to cross them.
pub fn top_up(
    words: &[Vec<usize>],
    placed: &[(usize, Slot)],
    allowance: Allowance,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<(usize, Slot)>, Halt> {
    let mut canvas = Canvas::new(words, allowance.most_lines);
    let mut search = Search::new(&mut canvas, allowance.rules, rng);
    let slots = search.top_up(slots_by_word(placed, words.len()));
    meter.spend(search.state.steps + 8 * search.letters)?;
    Ok(with_slots(0..words.len(), slots))
}

fn with_slots(words: impl Iterator<Item = usize>, slots: Vec<Option<Slot>>) -> Vec<(usize, Slot)> {
    words.zip(slots).filter_map(|(word, slot)| Some((word, slot?))).collect()
}

/// The words of `family` in an alphabet of their own, since the canvas keeps masks for each letter.
fn renumbered(words: &[Vec<usize>], family: &[usize]) -> Vec<Vec<usize>> {
    let mut numbers = FxHashMap::default();
    let mut number = |&letter: &usize| {
        let next = numbers.len();
        *numbers.entry(letter).or_insert(next)
    };
    family.iter().map(|&word| words[word].iter().map(&mut number).collect()).collect()
}

/// What makes one finished layout better than another, with the most important field first.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    missing: Reverse<usize>,
    lucky_score: i64,
    crossings: usize,
    area: Reverse<usize>,
    stretch: Reverse<usize>,
}

struct Search<'s, 'a> {
    state: Rearrangement<'s, Canvas<'a>>,
    rules: &'static CrosswordRules,
    /// How many letters the words have together, whether they are placed or not.
    letters: usize,
    /// The weight of a square of the bounding box, in 65,536ths. A line of the box is longer in a
    /// larger puzzle, so squares weigh less there.
    area_weight: i64,
    /// The seed of [`Self::shape_bias`] and [`Self::lucky_score`].
    bias_seed: u32,
    rng: &'s mut Rng,
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(canvas: &'s mut Canvas<'a>, rules: &'static CrosswordRules, rng: &'s mut Rng) -> Self {
        let words = canvas.slots.len();
        let state = Rearrangement::new(canvas, (0..words).collect());
        let letters = state.waiting_letters;
        let area_weight = (1 << 16) / (words as i64 + 10);
        Self { state, rules, letters, area_weight, bias_seed: rng.clone().next(), rng }
    }

    fn merit(&self) -> Merit {
        let canvas = &*self.state.surface;
        Merit {
            missing: Reverse(self.state.waiting.len()),
            lucky_score: self.lucky_score(),
            crossings: canvas.crossings,
            area: Reverse(canvas.area() * (100 + self.shape_bias())),
            stretch: Reverse(canvas.stretch()),
        }
    }

    /// How many answers the list has fewer than `short_list`. Longer lists vary from seed to seed
    /// without any help.
    fn shortness(&self) -> usize {
        self.rules.short_list.saturating_sub(self.state.surface.slots.len())
    }

    /// This seed's slight dislike, in percent, for the shape of the bounding box.
    fn shape_bias(&self) -> usize {
        let canvas = &*self.state.surface;
        if self.shortness() == 0 {
            return 0;
        }
        let shape = canvas.extent(ACROSS).1 * SIDE + canvas.extent(1 - ACROSS).1;
        Rng::stream(self.bias_seed, shape as u32).below(self.rules.most_shape_bias)
    }

    /// The score plus a random bonus that depends on the seed and on which answers cross, or 0
    /// where the rules give no bonus. Taking the highest draws a layout at random, with far better
    /// odds for a better one.
    fn lucky_score(&self) -> i64 {
        let half_life = self.rules.luck * self.shortness().min(self.rules.short_list / 2) as i64;
        if half_life == 0 {
            return 0;
        }
        let links = self.state.surface.links.iter().map(|links| links.lowest_bits());
        let seed = links.fold(self.bias_seed, |seed, links| Rng::new(seed ^ links).next());
        self.score() + Rng::new(seed).tolerance(half_life)
    }

    /// How many squares the bounding box has beyond the density that is aimed for.
    fn sparseness(&self) -> i64 {
        let canvas = &*self.state.surface;
        canvas.area() as i64
            - ((self.letters - canvas.crossings) * 100 / self.rules.density_aim) as i64
    }

    fn scaled(&self, area_cost: i64) -> i64 {
        (area_cost * self.area_weight) >> 16
    }

    /// The number that annealing tries to raise. Unlike [`Merit`], it can trade one quality for
    /// another.
    fn score(&self) -> i64 {
        let canvas = &*self.state.surface;
        let area = canvas.area() + canvas.stretch().pow(2) / 4;
        CROSSING * canvas.crossings as i64
            - self.rules.missing_answer * self.state.waiting.len() as i64
            - self.scaled(
                self.rules.area * area as i64 + self.rules.sparse_area * self.sparseness().max(0),
            )
    }

    /// Adds the waiting word with the best place, again and again.
    fn build(&mut self) {
        loop {
            let offers = (0..self.state.waiting.len()).filter_map(|index| {
                let word = self.state.waiting[index];
                let (worth, slot) = self.best_slot(word, None)?;
                Some((
                    worth + self.rules.early_letter * self.state.surface.length(word) as i64,
                    word,
                    slot,
                ))
            });
            let Some((_, word, slot)) = offers.max_by_key(|&(worth, ..)| worth) else { return };
            self.state.put(word, slot);
        }
    }

    /// Makes one move, and says whether it was kept.
    fn try_move(&mut self, temperature: i64) -> bool {
        self.state.steps += 6 + self.state.surface.slots.len() / 8;
        let Some(doomed) = ruin::choose(self.state.surface, self.rules, self.rng) else {
            return false;
        };
        let lowest_score = self.score() - self.rng.tolerance(temperature);
        self.state.begin(self.rules.most_retried, self.rng);
        for word in doomed.iter() {
            self.state.take(word);
        }
        self.state.order_queue(self.rules.order_noise, self.rng);
        let mut may_try_again = if self.rules.tries_twice { doomed } else { WordSet::default() };
        while self.may_reach(lowest_score)
            && let Some(word) = self.state.next_in_queue()
        {
            if let Some((_, slot)) = self.best_slot(word, self.state.place_to_shun(word)) {
                self.state.put(word, slot);
            } else if may_try_again.contains(word) {
                may_try_again.flip(word);
                self.state.queue_last(word);
            }
        }
        let is_kept = self.score() >= lowest_score;
        if !is_kept {
            self.state.undo();
        }
        is_kept
    }

    fn may_reach(&self, score: i64) -> bool {
        let hope = self.state.hoped_for() as i64
            * (self.rules.missing_answer + self.rules.hoped_crossings)
            + CROSSING;
        self.score() + hope >= score
    }

    fn best_slot(&mut self, word: usize, shunned: Option<Slot>) -> Option<(i64, Slot)> {
        let canvas = &*self.state.surface;
        if canvas.placed.is_empty() {
            let start = (SIDE - canvas.length(word)) / 2;
            let way = self.rng.below(2);
            let way = if canvas.has_room(word, way) { way } else { 1 - way };
            let slot = Slot { way, line: SIDE / 2, start };
            return Some((self.rng.below(self.rules.place_noise) as i64, slot));
        }
        // One more line would add about twenty squares, so a grid that near the limit counts as
        // sparse.
        let is_sparse = self.sparseness() > -20;
        let per_256_squares =
            self.scaled(256 * (self.rules.area + self.rules.sparse_area * i64::from(is_sparse)));
        let mut best = None;
        let steps = canvas.each_opening(word, |opening| {
            let worth = CROSSING * opening.crossings as i64
                - per_256_squares * opening.growth as i64 / 256
                - self.rules.return_cost * i64::from(shunned == Some(opening.slot))
                + self.rng.below(self.rules.place_noise) as i64;
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, opening.slot));
            }
        });
        self.state.steps += steps;
        best
    }

    /// Adds any waiting word that has a legal crossing in `slots`. The canvas's edge could hide
    /// one, so the layout is tried in the middle and in two opposite corners.
    fn top_up(&mut self, mut slots: Vec<Option<Slot>>) -> Vec<Option<Slot>> {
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
