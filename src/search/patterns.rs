//! Finds which of many strings start at a given square.
//!
//! A [`StartFilter`] rules out nearly every square at a glance, and a trie settles the rest. Both
//! are cheap enough to build for each request, and neither grows with the alphabet, as an
//! automaton's table would. Letters are [`crate::text::likeness`] numbers.

use std::iter::successors;

use rustc_hash::FxHashMap;

pub struct Patterns {
    /// The nodes of the trie, starting with its root.
    nodes: Vec<Node>,
    /// Maps a node and a letter to the child, where the child does not directly follow it in
    /// `nodes`.
    branches: FxHashMap<(u32, u32), u32>,
    /// Each pattern's tag, and the place here of an earlier pattern with the same letters.
    tags: Vec<(usize, Option<u32>)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The letter that leads on to the next node. Most nodes have no other child, so most steps
    /// need no hashing.
    onward: Option<u32>,
    /// The place in `tags` of the last pattern that ends here.
    ending: Option<u32>,
}

impl Patterns {
    pub fn with_capacity(patterns: usize, letters: usize) -> Self {
        let mut nodes = Vec::with_capacity(letters + 1);
        nodes.push(Node::default());
        let branches = FxHashMap::with_capacity_and_hasher(patterns, Default::default());
        Self { nodes, branches, tags: Vec::with_capacity(patterns) }
    }

    pub fn add(
        &mut self,
        letters: impl Iterator<Item = u32>,
        tag: usize,
        filter: &mut StartFilter,
    ) {
        let mut node = 0;
        let mut start = [0; 4];
        for (index, letter) in letters.enumerate() {
            let new_node = self.nodes.len() as u32;
            let own = &mut self.nodes[node as usize];
            if node + 1 == new_node {
                own.onward = Some(letter);
            }
            node = match own.onward == Some(letter) {
                true => node + 1,
                false => *self.branches.entry((node, letter)).or_insert(new_node),
            };
            if node == new_node {
                self.nodes.push(Node::default());
            }
            if let Some(place) = start.get_mut(index) {
                *place = letter;
            }
        }
        let earlier = self.nodes[node as usize].ending.replace(self.tags.len() as u32);
        self.tags.push((tag, earlier));
        filter.add(start);
    }

    /// Follows `letters` for as long as they begin a pattern, and gives the length of the first
    /// prefix that `is_wanted` accepts. `is_wanted` is given the prefix's length and the tags of
    /// the patterns that equal it.
    #[inline]
    pub fn find_prefix(
        &self,
        letters: impl Iterator<Item = u32>,
        mut is_wanted: impl FnMut(usize, &mut dyn Iterator<Item = usize>) -> bool,
    ) -> Option<usize> {
        let (mut node, mut length) = (0, 0);
        for letter in letters {
            node = match self.nodes[node as usize].onward == Some(letter) {
                true => node + 1,
                false => *self.branches.get(&(node, letter))?,
            };
            length += 1;
            let tagged = |place: Option<u32>| place.map(|place| self.tags[place as usize]);
            let last = tagged(self.nodes[node as usize].ending);
            let mut tags = successors(last, |&(_, earlier)| tagged(earlier)).map(|(tag, _)| tag);
            if is_wanted(length, &mut tags) {
                return Some(length);
            }
        }
        None
    }
}

/// A Bloom filter of each pattern's first four letters. The first three choose which `u64` holds
/// the bits, so that one read serves for patterns of three letters and of more.
#[derive(Clone)]
pub struct StartFilter {
    bits: Box<[u64; 1 << 10]>,
    /// The lowest first letter of any pattern of under three letters. Most grids have only lower
    /// letters, which spares them two more probes.
    lowest_short_start: u32,
}

#[inline]
fn hash([a, b, c]: [u32; 3]) -> u32 {
    (a ^ b.rotate_left(7) ^ c.rotate_left(14)).wrapping_mul(0x9e37_79b1)
}

#[inline]
fn word_of(hash: u32) -> usize {
    hash as usize >> 22
}

/// Two bits for a pattern, by the hash of its first three letters and by its fourth, or 0.
#[inline]
fn bits_of(hash: u32, fourth: u32) -> [u32; 2] {
    [(hash >> 16).wrapping_add(fourth) % 64, (hash >> 10).wrapping_sub(fourth) % 64]
}

impl StartFilter {
    pub fn new() -> Self {
        Self { bits: Box::new([0; 1 << 10]), lowest_short_start: u32::MAX }
    }

    fn add(&mut self, [a, b, c, d]: [u32; 4]) {
        let hash = hash([a, b, c]);
        let [first, second] = bits_of(hash, d);
        self.bits[word_of(hash)] |= 1 << first | 1 << second;
        if c == 0 {
            self.lowest_short_start = self.lowest_short_start.min(a);
        }
    }

    /// False only if no pattern starts with these letters.
    #[inline(always)]
    pub fn may_start(&self, [a, b, c, d]: [u32; 4]) -> bool {
        let has = |hash, fourth| {
            let (word, [first, second]) = (self.bits[word_of(hash)], bits_of(hash, fourth));
            word >> first & 1 == 1 && word >> second & 1 == 1
        };
        let three = hash([a, b, c]);
        has(three, 0)
            || has(three, d)
            || a >= self.lowest_short_start && (has(hash([a, 0, 0]), 0) || has(hash([a, b, 0]), 0))
    }
}
