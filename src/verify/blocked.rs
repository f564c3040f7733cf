//! Looks for the blocklist's words and the `avoid` setting's in lines of letters.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;
use rustc_hash::{FxHashMap, FxHashSet};

use super::spelling::{self, push_plain};
use crate::blocklist::grid::{BLOCKED_WORDS, BlockedWord};
use crate::model::grid::Letter;
use crate::model::request::{Avoid, LetterSettings};

/// Each blocked word forwards, then backwards.
static BOTH_WAYS: LazyLock<Option<NFA>> = LazyLock::new(|| {
    let words = BLOCKED_WORDS.iter().map(|word| word.letters.iter().copied());
    NFA::builder().prefilter(false).dense_depth(3).build(words.flat_map(both_ways)).ok()
});

static BY_SPELLING: LazyLock<FxHashMap<String, Vec<&BlockedWord>>> = LazyLock::new(|| {
    let mut words: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for word in BLOCKED_WORDS.iter() {
        words.entry(plain(word.letters.iter().copied())).or_default().push(word);
    }
    words
});

fn plain<'a>(letters: impl Iterator<Item = &'a str>) -> String {
    let mut plain = String::new();
    letters.for_each(|letter| push_plain(letter, &mut plain));
    plain
}

fn both_ways<'a>(letters: impl DoubleEndedIterator<Item = &'a str> + Clone) -> [String; 2] {
    [plain(letters.clone()), plain(letters.rev())]
}

pub struct Screen<'a> {
    language: &'a str,
    avoided: Vec<Vec<Letter>>,
    avoided_spellings: FxHashSet<(String, usize)>,
}

/// Lines of letters as one text.
#[derive(Default)]
pub struct Lines {
    text: String,
    /// Where in `text` each letter or break starts.
    starts: Vec<usize>,
}

impl Lines {
    pub fn with_capacity(letters: usize) -> Self {
        Self { text: String::with_capacity(letters), starts: Vec::with_capacity(letters) }
    }

    /// Adds a letter, or with `None` a break that nothing is read across.
    pub fn push(&mut self, letter: Option<&str>) {
        self.starts.push(self.text.len());
        push_plain(letter.unwrap_or("\n"), &mut self.text);
    }

    /// Which of the pushes are the bytes `range`, if it starts and ends between two.
    fn pushes(&self, range: Range<usize>) -> Option<Range<usize>> {
        let at = |byte| match byte == self.text.len() {
            true => Some(self.starts.len()),
            false => self.starts.binary_search(&byte).ok(),
        };
        Some(at(range.start)?..at(range.end)?)
    }

    /// Each match whose pattern `wants` a stretch of that many letters.
    fn matches(&self, words: &NFA, wants: impl Fn(usize, usize) -> bool) -> Vec<Range<usize>> {
        let found =
            words.try_find_overlapping_iter(self.text.as_str().into()).into_iter().flatten();
        let stretch = |found: aho_corasick::Match| {
            self.pushes(found.range()).filter(|at| wants(found.pattern().as_usize() / 2, at.len()))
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
        let applies = |index: usize, length| self.applies(&BLOCKED_WORDS[index], length);
        lines.matches(BOTH_WAYS.as_ref().expect("the blocklist is small enough to index"), applies)
    }

    pub fn avoided_in(&self, lines: &Lines) -> Vec<Range<usize>> {
        if self.avoided.is_empty() {
            return Vec::new();
        }
        let words = self.avoided.iter().flat_map(|word| both_ways(word.iter().map(|l| &**l)));
        let words = NFA::new(words).expect("the limit on `avoid` keeps it small enough to index");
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
