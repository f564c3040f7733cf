//! Looks for the blocklist's words and the `avoid` setting's in lines of letters.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::spelling::{self, push_plain};
use crate::blocklist::grid::{BLOCKED_WORDS, BlockedWord};
use crate::model::grid::Letter;
use crate::model::request::{Avoid, LetterSettings};

static BLOCKED: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let words = BLOCKED_WORDS.iter().map(|word| word.letters.iter().copied());
    both_ways(AhoCorasickKind::ContiguousNFA, words)
});

static ASCII_WORDS: LazyLock<AsciiWords> = LazyLock::new(AsciiWords::new);

/// The blocked words that an ASCII grid can spell, either way. Nearly every grid is one, and these
/// tables, unlike the automaton, stay in the processor's cache.
struct AsciiWords {
    by_bytes: FxHashMap<Vec<u8>, Vec<&'static BlockedWord>>,
    longest: usize,
    /// For each [`trigram`], a [`bit`] for each letter that follows it at the start of a word.
    fourth_letters: Vec<u16>,
}

const TRIGRAMS: usize = 1 << 15;

/// A number for the last three letters, from that of the three before `letter`.
fn trigram(before: usize, letter: &u8) -> usize {
    (32 * before + usize::from(letter % 32)) % TRIGRAMS
}

fn bit(letter: &u8) -> u16 {
    1 << (letter % 16)
}

impl AsciiWords {
    fn new() -> Self {
        let mut by_bytes: FxHashMap<Vec<u8>, Vec<_>> = FxHashMap::default();
        let mut fourth_letters = vec![0; TRIGRAMS];
        for (spelling, words) in BY_SPELLING.iter().filter(|(spelling, _)| spelling.is_ascii()) {
            for bytes in [spelling.bytes().collect(), Vec::from_iter(spelling.bytes().rev())] {
                // No word in ASCII is shorter than three letters.
                fourth_letters[bytes[..3].iter().fold(0, trigram)] |= bytes.get(3).map_or(!0, bit);
                by_bytes.entry(bytes).or_default().extend(words);
            }
        }
        Self {
            longest: by_bytes.keys().map(Vec::len).fold(0, usize::max),
            by_bytes,
            fourth_letters,
        }
    }

    fn find(
        &self,
        text: &[u8],
        applies: impl Fn(&BlockedWord, usize) -> bool,
    ) -> Vec<Range<usize>> {
        let (fourth_letters, mut three) = (&self.fourth_letters[..TRIGRAMS], 0);
        let mut starts = Vec::with_capacity(32);
        for (at, letter) in text.iter().enumerate() {
            if fourth_letters[three] & bit(letter) != 0 {
                starts.extend(at.checked_sub(3));
            }
            three = trigram(three, letter);
        }
        let stretches =
            starts.into_iter().flat_map(|at| (3..=self.longest).map(move |n| at..at + n));
        let is_blocked = |at: &Range<usize>| {
            let words = text.get(at.clone()).and_then(|bytes| self.by_bytes.get(bytes));
            words.is_some_and(|words| words.iter().any(|word| applies(word, at.len())))
        };
        stretches.filter(is_blocked).collect()
    }
}

static BY_SPELLING: LazyLock<FxHashMap<String, Vec<&BlockedWord>>> = LazyLock::new(|| {
    let mut words: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for word in BLOCKED_WORDS.iter() {
        words.entry(plain(word.letters.iter().copied())).or_default().push(word);
    }
    words
});

fn plain<'a>(letters: impl Iterator<Item = &'a str>) -> String {
    let mut plain = String::with_capacity(letters.size_hint().0);
    letters.for_each(|letter| push_plain(letter, &mut plain));
    plain
}

/// Pattern 2n is word n, and pattern 2n + 1 is that word backwards.
fn both_ways<'a, W>(kind: AhoCorasickKind, words: impl Iterator<Item = W>) -> AhoCorasick
where
    W: DoubleEndedIterator<Item = &'a str> + Clone,
{
    let patterns = words.flat_map(|letters| [plain(letters.clone()), plain(letters.rev())]);
    let automaton = AhoCorasick::builder().kind(Some(kind)).prefilter(false).build(patterns);
    automaton.expect("the blocklist and the limit on `avoid` keep an automaton small")
}

pub struct Screen<'a> {
    language: &'a str,
    avoided: Vec<Vec<Letter>>,
    avoided_spellings: FxHashSet<(String, usize)>,
}

/// Lines of letters as one text.
pub struct Lines {
    text: Vec<u8>,
    /// Where in `text` each square starts, and where the last ends; `None` if each is one byte.
    bounds: Option<Vec<usize>>,
}

impl Lines {
    /// In lower case. A zero is a break that nothing is read across, and the text ends with one.
    pub fn of_ascii(text: Vec<u8>) -> Self {
        Self { text, bounds: None }
    }

    pub fn of<'a>(squares: impl Iterator<Item = Option<&'a Letter>>) -> Self {
        let (mut text, mut bounds) = (String::new(), vec![0]);
        let mut known: FxHashMap<Option<&Letter>, String> = FxHashMap::default();
        for square in squares {
            text += known.entry(square).or_insert_with(|| {
                let plain = plain(square.map(|letter| &**letter).into_iter());
                if plain.is_empty() { "\0".to_owned() } else { plain }
            });
            bounds.push(text.len());
        }
        Self { text: text.into_bytes(), bounds: Some(bounds) }
    }

    /// Which squares are the bytes `range`, if it starts and ends between two.
    fn squares(&self, range: Range<usize>) -> Option<Range<usize>> {
        let Some(bounds) = &self.bounds else { return Some(range) };
        Some(bounds.binary_search(&range.start).ok()?..bounds.binary_search(&range.end).ok()?)
    }

    /// Each match whose pattern `wants` a stretch of that many letters.
    fn matches(
        &self,
        words: &AhoCorasick,
        wants: impl Fn(usize, usize) -> bool,
    ) -> Vec<Range<usize>> {
        let found = words.find_overlapping_iter(&self.text);
        let stretch = |found: aho_corasick::Match| {
            self.squares(found.range()).filter(|at| wants(found.pattern().as_usize() / 2, at.len()))
        };
        let mut stretches = Vec::from_iter(found.filter_map(stretch));
        stretches.dedup();
        stretches
    }
}

impl<'a> Screen<'a> {
    pub fn new(settings: &'a LetterSettings, avoid: Option<&Avoid>) -> Self {
        let texts = avoid.iter().flat_map(|words| words.iter());
        let spelled = texts.filter_map(|word| spelling::letters(word, settings));
        let mut avoided = Vec::from_iter(spelled.filter(|letters| !letters.is_empty()));
        let mut avoided_spellings = FxHashSet::default();
        avoided.retain(|word| {
            avoided_spellings.insert((plain(word.iter().map(|l| &**l)), word.len()))
        });
        Self { language: settings.common.language_code(), avoided, avoided_spellings }
    }

    /// The stretches of `lines` that spell a blocked word, either way.
    pub fn blocked_in(&self, lines: &Lines) -> Vec<Range<usize>> {
        match lines.bounds {
            None => ASCII_WORDS.find(&lines.text, |word, length| self.applies(word, length)),
            Some(_) => {
                lines.matches(&BLOCKED, |at, length| self.applies(&BLOCKED_WORDS[at], length))
            }
        }
    }

    pub fn avoided_in(&self, lines: &Lines) -> Vec<Range<usize>> {
        if self.avoided.is_empty() {
            return Vec::new();
        }
        let words = self.avoided.iter().map(|word| word.iter().map(|letter| &**letter));
        let words = both_ways(AhoCorasickKind::NoncontiguousNFA, words);
        lines.matches(&words, |index, length| self.avoided[index].len() == length)
    }

    /// Whether `word` as a whole is blocked or to be avoided.
    pub fn forbids<'l>(&self, word: impl ExactSizeIterator<Item = &'l Letter>) -> bool {
        let length = word.len();
        let spelling = plain(word.map(|letter| &**letter));
        BY_SPELLING
            .get(&spelling)
            .is_some_and(|words| words.iter().any(|word| self.applies(word, length)))
            || self.avoided_spellings.contains(&(spelling, length))
    }

    fn applies(&self, word: &BlockedWord, length: usize) -> bool {
        word.letters.len() == length && word.applies_in(self.language)
    }
}
