//! Finds the order of an entry's letters that leaves the fewest in their own place.
//!
//! The search is exhaustive, so that "no order is allowed" is a proof. It is cheap all the same,
//! because the fewest letters that must stay in place is known exactly at every step: a letter with
//! `t` tiles left and `p` of the `n` places left must stay in `t + p - n` of them. The search never
//! enters a branch without an order good enough, so it only ever backs out of forbidden ones, and
//! those are few.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::generate::forbidden::Forbidden;
use crate::generate::rng::Rng;
use crate::generate::{Halt, Meter};

/// How many allowed orders are looked at for one without a blemish.
const CLEAN_TRIES: usize = 12;

pub struct Mixer<'a> {
    forbidden: &'a Forbidden<'a>,
    likenesses: &'a [u32],
    /// The letters of every entry.
    answers: &'a FxHashSet<&'a [usize]>,
    /// The puzzles so far of entries that have the same letters as another.
    shown: FxHashSet<Vec<usize>>,
    rng: Rng,
    /// By letter, for the word in hand: its tiles left, and those plus its places left.
    tiles: Vec<usize>,
    demand: Vec<usize>,
    /// The distinct letters of each word in hand, those with tiles left first.
    kinds: Vec<usize>,
    scratch: Vec<u32>,
    steps: usize,
}

/// One word of a phrase.
#[derive(Clone, Copy)]
struct Part {
    start: usize,
    end: usize,
    /// The fewest letters that stay in place in this word's allowed orders.
    fewest_fixed: usize,
}

/// How far the search has come.
struct Position {
    part: usize,
    /// The letters that will stay in place in the words after this one.
    later: usize,
    place: usize,
    /// The stretch of `kinds` that has tiles left.
    live: Range<usize>,
}

/// One run of the search.
struct Goal<'a> {
    answer: &'a [usize],
    parts: &'a [Part],
    /// Whether the orders that spell an entry are ruled out.
    is_whole_phrase: bool,
    /// Whether a branch was dropped for fixing too many letters.
    was_pruned: bool,
}

impl<'a> Mixer<'a> {
    pub fn new(
        forbidden: &'a Forbidden,
        likenesses: &'a [u32],
        answers: &'a FxHashSet<&'a [usize]>,
        rng: Rng,
    ) -> Self {
        Self {
            forbidden,
            likenesses,
            answers,
            shown: FxHashSet::default(),
            rng,
            tiles: vec![0; likenesses.len()],
            demand: vec![0; likenesses.len()],
            kinds: Vec::with_capacity(32),
            scratch: Vec::with_capacity(32),
            steps: 0,
        }
    }

    /// The best allowed order of `answer`, whose words have `lengths`, if it has one.
    pub fn mix(
        &mut self,
        answer: &[usize],
        lengths: &[usize],
        has_anagrams: bool,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let mut order = answer.to_vec();
        let mut parts: Vec<Part> = Vec::with_capacity(lengths.len());
        for length in lengths {
            let start = parts.last().map_or(0, |part| part.end);
            let mut part = Part { start, end: start + length, fewest_fixed: 0 };
            if lengths.len() > 1 {
                let mut alone =
                    Goal { answer, parts: &[part], is_whole_phrase: false, was_pruned: false };
                let Some(fixed) = self.deepen(&mut alone, &mut order) else { return Ok(None) };
                part.fewest_fixed = fixed;
            }
            parts.push(part);
        }
        let mut goal = Goal { answer, parts: &parts, is_whole_phrase: true, was_pruned: false };
        let fixed = self.deepen(&mut goal, &mut order);
        meter.spend(std::mem::take(&mut self.steps) + self.forbidden.take_steps())?;
        let Some(fixed) = fixed else { return Ok(None) };

        let mut best = (self.blemish(&order), order);
        for _ in 0..CLEAN_TRIES {
            if best.0 == 0 {
                break;
            }
            let mut order = best.1.clone();
            if !self.arrange_from(&mut goal, 0, fixed, &mut order) {
                break;
            }
            let blemish = self.blemish(&order);
            if blemish < best.0 {
                best = (blemish, order);
            }
            meter.spend(std::mem::take(&mut self.steps))?;
        }
        if has_anagrams {
            self.shown.insert(best.1.clone());
        }
        Ok(Some(best.1))
    }

    /// 0 for a clean order; more if it repeats another puzzle, or has a forbidden word as a part.
    fn blemish(&mut self, order: &[usize]) -> u8 {
        self.load(order);
        let is_rude = |start| self.forbidden.find(&self.scratch, start, 1, |_, _| true).is_some();
        2 * u8::from((0..order.len()).any(is_rude)) + u8::from(self.shown.contains(order))
    }

    fn is_forbidden(&mut self, word: &[usize]) -> bool {
        self.load(word);
        self.forbidden.find(&self.scratch, 0, 1, |length, _| length == word.len()).is_some()
    }

    fn load(&mut self, letters: &[usize]) {
        self.scratch.clear();
        self.scratch.extend(letters.iter().map(|&letter| self.likenesses[letter]));
    }

    /// Allows more and more letters to stay in place, until there is an order or none was held back.
    fn deepen(&mut self, goal: &mut Goal, order: &mut [usize]) -> Option<usize> {
        let mut fixed = goal.parts.iter().map(|part| part.fewest_fixed).sum();
        loop {
            goal.was_pruned = false;
            if self.arrange_from(goal, 0, fixed, order) {
                return Some(fixed);
            }
            if !goal.was_pruned {
                return None;
            }
            fixed += 1;
        }
    }

    /// Arranges the words from `part` on, with at most `fixed` of their letters in place.
    fn arrange_from(
        &mut self,
        goal: &mut Goal,
        part: usize,
        fixed: usize,
        order: &mut [usize],
    ) -> bool {
        let Some(&Part { start, end, .. }) = goal.parts.get(part) else {
            return !(goal.is_whole_phrase && self.answers.contains(&*order));
        };
        let (word, first_kind) = (&goal.answer[start..end], self.kinds.len());
        for &letter in word {
            if self.tiles[letter] == 0 {
                self.kinds.push(letter);
            }
            self.tiles[letter] += 1;
            self.demand[letter] += 2;
        }
        let later = goal.parts[part + 1..].iter().map(|part| part.fewest_fixed).sum();
        let at = Position { part, later, place: start, live: first_kind..self.kinds.len() };
        let is_found = self.arrange(goal, at, fixed, order);
        for letter in self.kinds.drain(first_kind..) {
            (self.tiles[letter], self.demand[letter]) = (0, 0);
        }
        is_found
    }

    /// Chooses the letter at `place`, trying each that has a tile left, from a random one on.
    fn arrange(
        &mut self,
        goal: &mut Goal,
        at: Position,
        fixed: usize,
        order: &mut [usize],
    ) -> bool {
        let Position { part, later, place, live } = at;
        let Part { start, end, .. } = goal.parts[part];
        self.steps += 2 + live.len() / 8;
        let most_wanted = self.kinds[live.clone()].iter().map(|&letter| self.demand[letter]).max();
        if most_wanted.unwrap_or(0).saturating_sub(end - place) + later > fixed {
            goal.was_pruned = true;
            return false;
        }
        if place == end {
            return !self.is_forbidden(&order[start..end])
                && self.arrange_from(goal, part + 1, fixed, order);
        }
        let (own, first) = (goal.answer[place], live.start + self.rng.below(live.len()));
        for kind in (first..live.end).chain(live.start..first) {
            let letter = self.kinds[kind];
            let Some(fixed) = fixed.checked_sub(usize::from(letter == own)) else {
                goal.was_pruned = true;
                continue;
            };
            order[place] = letter;
            self.kinds.swap(kind, live.end - 1);
            self.tiles[letter] -= 1;
            self.demand[letter] -= 1;
            self.demand[own] -= 1;
            let still_live = live.start..live.end - usize::from(self.tiles[letter] == 0);
            let next = Position { part, later, place: place + 1, live: still_live };
            let is_found = self.arrange(goal, next, fixed, order);
            self.demand[own] += 1;
            self.demand[letter] += 1;
            self.tiles[letter] += 1;
            self.kinds.swap(kind, live.end - 1);
            if is_found {
                return true;
            }
        }
        false
    }
}
