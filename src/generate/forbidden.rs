//! The strings that chance must not spell in one game: the blocklist, `avoid`, and any others.

use std::sync::LazyLock;

use super::Halt;
use super::patterns::Patterns;
use super::words::spell_setting;
use crate::blocklist::grid::BLOCKED_WORDS;
use crate::model::grid::Letter;
use crate::model::request::Avoid;
use crate::text::{Speller, likeness};

static BLOCKED_FORWARDS: LazyLock<Patterns> = LazyLock::new(|| blocked(Ways::Forwards));
static BLOCKED_BOTH_WAYS: LazyLock<Patterns> = LazyLock::new(|| blocked(Ways::Both));
static LONGEST_BLOCKED: LazyLock<usize> =
    LazyLock::new(|| BLOCKED_WORDS.iter().map(|word| word.letters.len()).fold(0, usize::max));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ways {
    Forwards,
    Both,
}

pub struct Forbidden<'a> {
    language: &'a str,
    blocked: &'static Patterns,
    own: Patterns,
    longest: usize,
}

impl<'a> Forbidden<'a> {
    pub fn new<'w>(
        language: &'a str,
        words: impl Iterator<Item = &'w [Letter]> + Clone,
        ways: Ways,
    ) -> Self {
        let blocked = if ways == Ways::Both { &*BLOCKED_BOTH_WAYS } else { &*BLOCKED_FORWARDS };
        let lengths = words.clone().map(<[Letter]>::len);
        let longest = lengths.fold(*LONGEST_BLOCKED, usize::max);
        let own = table(words.map(|word| word.iter().map(|letter| likeness(letter))), ways);
        Self { language, blocked, own, longest }
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    /// The length of a forbidden string that is read from `squares[start]` in strides of `step`,
    /// and that `counts`, given its length and, unless it is from the blocklist, its index.
    #[inline]
    pub fn find(
        &self,
        squares: &[u32],
        start: usize,
        step: usize,
        counts: impl Fn(usize, Option<usize>) -> bool,
    ) -> Option<usize> {
        self.own.find(squares, start, step, |length, index| counts(length, Some(index))).or_else(
            || {
                self.blocked.find(squares, start, step, |length, index| {
                    BLOCKED_WORDS[index].applies_in(self.language) && counts(length, None)
                })
            },
        )
    }
}

/// The letters of each word of the `avoid` setting.
pub fn spell_avoided(speller: &Speller, avoid: Option<&Avoid>) -> Result<Vec<Vec<Letter>>, Halt> {
    let words = avoid.iter().flat_map(|words| words.iter().enumerate());
    words.map(|(index, word)| spell_setting(speller, &format!("avoid/{index}"), word)).collect()
}

fn blocked(ways: Ways) -> Patterns {
    table(BLOCKED_WORDS.iter().map(|word| word.letters.iter().map(|letter| likeness(letter))), ways)
}

/// Tags each pattern with the index of its word.
fn table<W>(words: impl Iterator<Item = W> + Clone, ways: Ways) -> Patterns
where
    W: DoubleEndedIterator<Item = u32> + Clone,
{
    let mut patterns = Patterns::with_capacity(2 * words.clone().count());
    for (index, word) in words.enumerate() {
        if ways == Ways::Both {
            patterns.add(word.clone().rev(), index);
        }
        patterns.add(word, index);
    }
    patterns
}
