//! The strings that chance must not spell in one game: the blocklist, `avoid`, and any others.

use std::cell::Cell;

use super::patterns::{Patterns, StartFilter};
use super::words::spell_setting;
use crate::base::{Avoid, CommonSettings, Halt, Letter, PerVersion, Version};
use crate::data::{BLOCKED_WORDS, BlockedWord};
use crate::text::{Speller, likeness};

static BLOCKED_FORWARDS: PerVersion<Blocked> =
    PerVersion::new(|version| blocked(version, Ways::Forwards));
static BLOCKED_BOTH_WAYS: PerVersion<Blocked> =
    PerVersion::new(|version| blocked(version, Ways::Both));

/// A version's blocklist, ready to search.
struct Blocked {
    words: &'static [BlockedWord],
    patterns: Patterns,
    filter: StartFilter,
    longest: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ways {
    Forwards,
    Both,
}

pub struct Forbidden<'a> {
    language: &'a str,
    blocked: &'static Blocked,
    own: Patterns,
    /// Covers the blocklist and this game's own strings.
    filter: StartFilter,
    longest: usize,
    steps: Cell<usize>,
}

impl<'a> Forbidden<'a> {
    pub fn new<'w>(
        settings: &'a CommonSettings,
        words: impl Iterator<Item = &'w [Letter]> + Clone,
        ways: Ways,
    ) -> Self {
        let tables = if ways == Ways::Both { &BLOCKED_BOTH_WAYS } else { &BLOCKED_FORWARDS };
        let blocked = tables.of(settings.version);
        let language = settings.language_code();
        let lengths = words.clone().map(<[Letter]>::len);
        let longest = lengths.fold(blocked.longest, usize::max);
        let mut filter = blocked.filter.clone();
        let own =
            table(words.map(|word| word.iter().map(|letter| likeness(letter))), ways, &mut filter);
        Self { language, blocked, own, filter, longest, steps: Cell::new(0) }
    }

    /// The work of following long near-matches, since this was last asked. Callers charge a flat
    /// rate for the rest.
    pub fn take_steps(&self) -> usize {
        self.steps.take()
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Looks for a forbidden string that is read from `squares[start]` in strides of `step`, and
    /// gives its length. `counts` decides whether a match matters. It is given the length, and the
    /// string's index unless the string is from the blocklist.
    #[inline(always)]
    pub fn find(
        &self,
        squares: &[u32],
        start: usize,
        step: usize,
        counts: impl Fn(usize, Option<usize>) -> bool,
    ) -> Option<usize> {
        let letters =
            [0, 1, 2, 3].map(|index| squares.get(start + index * step).copied().unwrap_or(0));
        if self.filter.may_start(letters) {
            self.look_up(squares, start, step, counts)
        } else {
            None
        }
    }

    /// The squares from which [`Self::find`] might find something. The last three strides of
    /// `squares` are not tried.
    pub fn suspects(&self, squares: &[u32], step: usize) -> Vec<usize> {
        let count = squares.len() - 3 * step;
        let [a, b, c, d] = [0, 1, 2, 3].map(|strides| &squares[strides * step..][..count]);
        let is_suspect = |&at: &usize| self.filter.may_start([a[at], b[at], c[at], d[at]]);
        let mut suspects = Vec::with_capacity(32);
        suspects.extend((0..count).filter(is_suspect));
        suspects
    }

    #[cold]
    fn look_up(
        &self,
        squares: &[u32],
        start: usize,
        step: usize,
        counts: impl Fn(usize, Option<usize>) -> bool,
    ) -> Option<usize> {
        let letters = || squares[start..].iter().step_by(step).copied();
        let own = self.own.find_prefix(letters(), |length, words| {
            self.steps.set(self.steps.get() + usize::from(length > 4));
            words.min().is_some_and(|index| counts(length, Some(index)))
        });
        own.or_else(|| {
            self.blocked.patterns.find_prefix(letters(), |length, words| {
                let mut words = words.map(|index| &self.blocked.words[index]);
                words.any(|word| word.applies_in(self.language)) && counts(length, None)
            })
        })
    }
}

/// The letters of each word of the `avoid` setting.
pub fn spell_avoided(speller: &Speller, avoid: Option<&Avoid>) -> Result<Vec<Vec<Letter>>, Halt> {
    let words = avoid.iter().flat_map(|words| words.iter().enumerate());
    words.map(|(index, word)| spell_setting(speller, &format!("avoid/{index}"), word)).collect()
}

fn blocked(version: Version, ways: Ways) -> Blocked {
    let words = BLOCKED_WORDS.of(version);
    let mut filter = StartFilter::new();
    let spellings = words.iter().map(|word| word.letters.iter().map(|letter| likeness(letter)));
    let patterns = table(spellings, ways, &mut filter);
    let longest = words.iter().map(|word| word.letters.len()).fold(0, usize::max);
    Blocked { words, patterns, filter, longest }
}

/// Tags each pattern with the index of its word.
fn table<W>(
    words: impl Iterator<Item = W> + Clone,
    ways: Ways,
    filter: &mut StartFilter,
) -> Patterns
where
    W: DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone,
{
    let letters = words.clone().map(|word| word.len()).sum::<usize>();
    let mut patterns = Patterns::with_capacity(2 * words.clone().count(), 2 * letters);
    for (index, word) in words.enumerate() {
        if ways == Ways::Both {
            patterns.add(word.clone().rev(), index, filter);
        }
        patterns.add(word, index, filter);
    }
    patterns
}
