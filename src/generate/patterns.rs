//! Finds which of many strings start at a given square.
//!
//! A [`Sieve`] rules out nearly every square at a glance, and a trie settles the rest. Both are
//! cheap enough to build for each request, and neither grows with the alphabet, as an automaton's
//! table would. Letters are [`crate::text::likeness`] numbers.

use rustc_hash::FxHashMap;

pub struct Patterns {
    /// From a node and a letter to the next node. The root is 0.
    edges: FxHashMap<(u32, u32), u32>,
    /// For each node, 0 or the place in `tags` of the patterns that end there.
    endings: Vec<u32>,
    tags: Vec<Vec<usize>>,
}

impl Patterns {
    pub fn with_capacity(letters: usize) -> Self {
        let edges = FxHashMap::with_capacity_and_hasher(letters, Default::default());
        Self { edges, endings: vec![0; letters + 1], tags: vec![Vec::new()] }
    }

    /// All patterns together may have as many letters as the capacity.
    pub fn add(&mut self, letters: impl Iterator<Item = u32>, tag: usize, sieve: &mut Sieve) {
        let (mut node, mut start) = (0, [0; 4]);
        for (index, letter) in letters.enumerate() {
            let new_node = self.edges.len() as u32 + 1;
            node = *self.edges.entry((node, letter)).or_insert(new_node);
            start.get_mut(index).into_iter().for_each(|place| *place = letter);
        }
        let ending = &mut self.endings[node as usize];
        if *ending == 0 {
            *ending = self.tags.len() as u32;
            self.tags.push(Vec::new());
        }
        self.tags[*ending as usize].push(tag);
        sieve.add(start);
    }

    /// For each stretch of `letters` from the first that begins a pattern: its length, and the
    /// tags of the patterns that it is.
    pub fn prefixes(
        &self,
        letters: impl Iterator<Item = u32>,
    ) -> impl Iterator<Item = (usize, &[usize])> {
        let nodes = letters.scan(0, |node, letter| {
            *node = *self.edges.get(&(*node, letter))?;
            Some(&self.tags[self.endings[*node as usize] as usize][..])
        });
        (1..).zip(nodes)
    }
}

/// Which word of a sieve up to four letters fall in, and two bits of it.
#[inline]
fn hash([a, b, c, d]: [u32; 4]) -> (usize, [u32; 2]) {
    let mixed =
        (a ^ b.rotate_left(7) ^ c.rotate_left(14) ^ d.rotate_left(21)).wrapping_mul(0x9e37_79b1);
    (mixed as usize >> 22, [mixed >> 16 & 63, mixed >> 10 & 63])
}

/// A Bloom filter of each pattern's first four letters.
#[derive(Clone)]
pub struct Sieve {
    bits: Box<[u64; 1 << 10]>,
    /// No pattern of under three letters starts lower, which spares most grids two more probes.
    lowest_short_start: u32,
}

impl Sieve {
    pub fn new() -> Self {
        Self { bits: Box::new([0; 1 << 10]), lowest_short_start: u32::MAX }
    }

    fn add(&mut self, start: [u32; 4]) {
        let (word, [first, second]) = hash(start);
        self.bits[word] |= 1 << first | 1 << second;
        if start[2] == 0 {
            self.lowest_short_start = self.lowest_short_start.min(start[0]);
        }
    }

    /// False only if no pattern starts with these letters.
    #[inline]
    pub fn may_start(&self, [a, b, c, d]: [u32; 4]) -> bool {
        let has = |start| {
            let (word, [first, second]) = hash(start);
            self.bits[word] >> first & 1 == 1 && self.bits[word] >> second & 1 == 1
        };
        has([a, b, c, 0])
            || has([a, b, c, d])
            || a >= self.lowest_short_start && (has([a, 0, 0, 0]) || has([a, b, 0, 0]))
    }
}
