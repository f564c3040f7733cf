//! Deals sets of items evenly, and never the same set twice.
//!
//! Each set is the one not yet dealt whose items have been used least. On a roomy list that is
//! simply the least-used items. When those were dealt together before, a search tries sets in order
//! of rising use. Once half of all sets are gone that search would mostly meet old ones, so the rest
//! are listed, and a sample of them is weighed instead. Each way costs a bounded amount a card.

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashSet;

use crate::base::{BingoRules, Halt};
use crate::search::{Meter, Rng};

/// Each set takes `take` of these items.
pub struct Pile {
    pub items: Range<usize>,
    pub take: usize,
}

pub struct Dealer<'a> {
    piles: &'a [Pile],
    rules: &'a BingoRules,
    /// How many different sets exist. The count stops far above any number of cards.
    pub distinct_sets: usize,
    /// All the items. Within each pile, the least used come first.
    order: Vec<u32>,
    uses: Vec<usize>,
    /// The fingerprints of the sets dealt: the sums of their items' keys.
    dealt: FxHashSet<u64>,
    /// The sets that had not been dealt when this list was made, stored one after another.
    rest: Vec<u32>,
}

/// SplitMix64's finaliser, so that two sets have the same sum only by a 1 in 2⁶⁴ chance.
fn key(item: u32) -> u64 {
    let z = (u64::from(item) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

fn fingerprint(set: &[u32]) -> u64 {
    set.iter().fold(0, |sum, &item| sum.wrapping_add(key(item)))
}

/// C(n, k), or some number above a million if it is.
fn combinations(n: usize, k: usize) -> usize {
    const PLENTY: usize = 1 << 20;
    (0..k.min(n - k)).fold(1, |ways, i| if ways > PLENTY { ways } else { ways * (n - i) / (i + 1) })
}

impl<'a> Dealer<'a> {
    pub fn new(piles: &'a [Pile], rules: &'a BingoRules) -> Self {
        let item_count = piles.last().map_or(0, |pile| pile.items.end);
        let ways = piles.iter().map(|pile| combinations(pile.items.len(), pile.take));
        Self {
            piles,
            rules,
            distinct_sets: ways.fold(1, usize::saturating_mul),
            order: (0..item_count as u32).collect(),
            uses: vec![0; item_count],
            dealt: FxHashSet::default(),
            rest: Vec::new(),
        }
    }

    /// The next set, pile by pile. Call it at most `distinct_sets` times.
    pub fn deal(&mut self, rng: &mut Rng, meter: &mut Meter) -> Result<Vec<u32>, Halt> {
        let mut set = Vec::with_capacity(self.piles.iter().map(|pile| pile.take).sum());
        for pile in self.piles {
            let (order, tied) = self.tied_for_last_place(pile);
            for index in tied.start..pile.take {
                order.swap(index, index + rng.below(tied.end - index));
            }
            set.extend_from_slice(&order[..pile.take]);
        }
        if self.dealt.insert(fingerprint(&set)) {
            for pile in self.piles {
                // The tied items that were taken move behind those that were not.
                let (order, tied) = self.tied_for_last_place(pile);
                for moved in 0..(pile.take - tied.start).min(tied.end - pile.take) {
                    order.swap(tied.start + moved, tied.end - 1 - moved);
                }
            }
            for &item in set.iter() {
                self.uses[item as usize] += 1;
            }
            return Ok(set);
        }

        meter.spend(4 * self.order.len() + self.rules.weighed_sets)?;
        self.sort(|pile| rng.shuffle(pile));
        let set = self.search().or_else(|| self.sample(set.len(), rng)).unwrap_or(set);
        self.dealt.insert(fingerprint(&set));
        for &item in set.iter() {
            self.uses[item as usize] += 1;
        }
        self.sort(|_| {});
        Ok(set)
    }

    /// A pile's items, and the stretch of them that is used as often as the last one to be taken.
    fn tied_for_last_place(&mut self, pile: &Pile) -> (&mut [u32], Range<usize>) {
        let order = &mut self.order[pile.items.clone()];
        let uses = |item: &u32| self.uses[*item as usize];
        let last = uses(&order[pile.take - 1]);
        let tied =
            order.partition_point(|i| uses(i) < last)..order.partition_point(|i| uses(i) <= last);
        (order, tied)
    }

    fn sort(&mut self, mut prepare: impl FnMut(&mut [u32])) {
        for pile in self.piles {
            let order = &mut self.order[pile.items.clone()];
            prepare(order);
            order.sort_by_key(|&item| self.uses[item as usize]);
        }
    }

    /// Finds the least-used set that has not been dealt. Gives `None` where choosing from `rest` is
    /// the better way to find one.
    fn search(&self) -> Option<Vec<u32>> {
        let is_half_gone = self.dealt.len() >= self.distinct_sets / 2;
        let mut probes_left = if is_half_gone { self.rules.probes } else { usize::MAX };
        let highest_use = self.uses.iter().max()?;
        (0..=highest_use * self.order.len()).find_map(|slack| {
            let visit = &mut |set: &[u32], fingerprint| {
                probes_left -= 1;
                match self.dealt.contains(&fingerprint) {
                    false => ControlFlow::Break(Some(set.to_vec())),
                    true if probes_left == 0 => ControlFlow::Break(None),
                    true => ControlFlow::Continue(()),
                }
            };
            self.each_set(slack, visit).break_value()
        })?
    }

    fn sample(&mut self, size: usize, rng: &mut Rng) -> Option<Vec<u32>> {
        if self.rest.is_empty() {
            let mut rest = Vec::new();
            let _ = self.each_set::<()>(usize::MAX, &mut |set, fingerprint| {
                if !self.dealt.contains(&fingerprint) {
                    rest.extend_from_slice(set);
                }
                ControlFlow::Continue(())
            });
            let mut sets: Vec<_> = rest.chunks(size).collect();
            rng.shuffle(&mut sets);
            self.rest = sets.concat();
        }
        loop {
            let count = self.rest.len() / size;
            let first = rng.below(count.saturating_sub(self.rules.weighed_sets) + 1);
            let weight =
                |set: &[u32]| set.iter().map(|&item| self.uses[item as usize]).sum::<usize>();
            let sample = self.rest[first * size..].chunks_exact(size).take(self.rules.weighed_sets);
            let (_, lightest) = sample.map(weight).zip(first..).min()?;
            let set = self.rest[lightest * size..][..size].to_vec();
            self.rest.copy_within((count - 1) * size.., lightest * size);
            self.rest.truncate((count - 1) * size);
            if !self.dealt.contains(&fingerprint(&set)) {
                return Some(set);
            }
        }
    }

    /// Visits every set whose total use is at most `slack` above the least possible.
    fn each_set<T>(&self, slack: usize, visit: &mut Visit<T>) -> ControlFlow<T> {
        self.extend(&mut Vec::new(), 0, (0, 0, 0), slack, visit)
    }

    /// `taken` items of `pile` are in `set`; the next is sought from the pile's item `from` on.
    fn extend<T>(
        &self,
        set: &mut Vec<u32>,
        fingerprint: u64,
        (pile, taken, from): (usize, usize, usize),
        slack: usize,
        visit: &mut Visit<T>,
    ) -> ControlFlow<T> {
        let Some(Pile { items, take }) = self.piles.get(pile) else {
            return visit(set, fingerprint);
        };
        let order = &self.order[items.clone()];
        let uses = |index: usize| self.uses[order[index] as usize];
        let still_needed = take - taken;
        let mut slack = slack;
        for (index, &item) in (from..).zip(&order[from..=order.len() - still_needed]) {
            // Skipping an item swaps it for the one just past the cheapest that would be taken.
            if index > from {
                let extra = uses(index - 1 + still_needed) - uses(index - 1);
                let Some(left) = slack.checked_sub(extra) else { break };
                slack = left;
            }
            let next =
                if still_needed == 1 { (pile + 1, 0, 0) } else { (pile, taken + 1, index + 1) };
            set.push(item);
            self.extend(set, fingerprint.wrapping_add(key(item)), next, slack, visit)?;
            set.pop();
        }
        ControlFlow::Continue(())
    }
}

/// A callback that is given a set and its fingerprint.
type Visit<'v, T> = dyn FnMut(&[u32], u64) -> ControlFlow<T> + 'v;
