//! Finds which of many strings start at a given square.
//!
//! Strings are filed under a hash of their first three letters, so most squares cost one probe. A
//! table is cheap enough to build for each request, and its size does not depend on the alphabet,
//! which an automaton's would. Letters are [`crate::text::likeness`] numbers.

pub struct Patterns {
    letters: Vec<u32>,
    patterns: Vec<Pattern>,
    /// For each hash, its latest pattern counting from 1, or 0.
    heads: Vec<u16>,
    /// No pattern of under three letters starts lower, which spares most grids two more probes.
    lowest_short_start: u32,
}

struct Pattern {
    letters: std::ops::Range<usize>,
    tag: usize,
    /// The one before it with the same hash, counting from 1, or 0.
    next: u16,
}

impl Patterns {
    pub fn with_capacity(patterns: usize) -> Self {
        Self {
            letters: Vec::with_capacity(8 * patterns),
            patterns: Vec::with_capacity(patterns),
            heads: vec![0; (32 * patterns).next_power_of_two()],
            lowest_short_start: u32::MAX,
        }
    }

    pub fn add(&mut self, letters: impl Iterator<Item = u32>, tag: usize) {
        let start = self.letters.len();
        self.letters.extend(letters);
        let letter = |index| self.letters.get(start + index).copied().unwrap_or(0);
        let (first, second, third) = (letter(0), letter(1), letter(2));
        if third == 0 {
            self.lowest_short_start = self.lowest_short_start.min(first);
        }
        let bucket = self.bucket(first, second, third);
        let next = self.heads[bucket];
        self.patterns.push(Pattern { letters: start..self.letters.len(), tag, next });
        self.heads[bucket] = self.patterns.len() as u16;
    }

    fn bucket(&self, first: u32, second: u32, third: u32) -> usize {
        let mixed = first ^ second.rotate_left(7) ^ third.rotate_left(14);
        (mixed.wrapping_mul(0x9e37_79b1) >> 15) as usize & (self.heads.len() - 1)
    }

    /// The length of the first pattern that is read from `squares[start]` in strides of `step`, and
    /// that `counts`, given its length and tag. Zeros and the end of `squares` match nothing.
    #[inline]
    pub fn find(
        &self,
        squares: &[u32],
        start: usize,
        step: usize,
        counts: impl Fn(usize, usize) -> bool,
    ) -> Option<usize> {
        let at = |index: usize| squares.get(start + index * step).copied().unwrap_or(0);
        let among = |mut link: u16| {
            while let Some(index) = link.checked_sub(1) {
                let pattern = &self.patterns[usize::from(index)];
                let letters = &self.letters[pattern.letters.clone()];
                if letters.iter().enumerate().all(|(index, &letter)| at(index) == letter)
                    && counts(letters.len(), pattern.tag)
                {
                    return Some(letters.len());
                }
                link = pattern.next;
            }
            None
        };
        let probe = |first, second, third| match self.heads[self.bucket(first, second, third)] {
            0 => None,
            link => among(link),
        };
        let (first, second, third) = (at(0), at(1), at(2));
        if first >= self.lowest_short_start
            && let Some(length) = probe(first, 0, 0).or_else(|| probe(first, second, 0))
        {
            return Some(length);
        }
        probe(first, second, third)
    }
}
