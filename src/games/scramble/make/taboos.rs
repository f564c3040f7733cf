//! What a puzzle must not be, and what it had better not be.

use rustc_hash::FxHashSet;

use crate::base::{Letter, joined};
use crate::data::{DICTIONARY, Dictionary};
use crate::games::scramble::model::Settings;
use crate::search::Forbidden;
use crate::text;

/// Every well mixed order of a shorter word is a rotation.
const SHORTEST_WITH_A_CHOICE: usize = 4;

/// Judges the orders of an answer's letters. An order is a list of indexes into `letters`.
pub struct Taboos<'a> {
    settings: &'a Settings,
    forbidden: &'a Forbidden<'a>,
    letters: &'a [Letter],
    likenesses: Vec<u32>,
    answers: FxHashSet<&'a [usize]>,
    /// The answers as text, where letters can join into others when they are run together.
    answer_texts: FxHashSet<String>,
    /// The words that no puzzle should be.
    dictionary: Option<&'static Dictionary>,
    /// The puzzles so far of entries that have the same letters as another.
    shown: FxHashSet<Vec<usize>>,
    scratch: Vec<u32>,
}

/// The flaws that an allowed order may still have, the worst first.
#[derive(Default, PartialEq, PartialOrd)]
pub struct Blemishes {
    reads_as_an_answer: bool,
    has_a_forbidden_part: bool,
    repeats_a_puzzle: bool,
    real_words: usize,
    rotated_words: usize,
}

impl<'a> Taboos<'a> {
    pub fn new(
        settings: &'a Settings,
        forbidden: &'a Forbidden,
        letters: &'a [Letter],
        answers: &'a [Vec<usize>],
    ) -> Self {
        let can_join = letters.iter().any(|letter| letter.as_ascii().is_none());
        let texts = answers.iter().filter(|_| can_join).map(|answer| as_text(letters, answer));
        Self {
            settings,
            forbidden,
            letters,
            likenesses: letters.iter().map(|letter| text::likeness(letter)).collect(),
            answers: answers.iter().map(Vec::as_slice).collect(),
            answer_texts: texts.collect(),
            dictionary: (settings.shuns_words())
                .then(|| DICTIONARY.of(settings.letters.common.version)),
            shown: FxHashSet::default(),
            scratch: Vec::with_capacity(32),
        }
    }

    pub fn take_steps(&self) -> usize {
        self.forbidden.take_steps()
    }

    pub fn shuns_words(&self) -> bool {
        self.dictionary.is_some()
    }

    pub fn note_shown(&mut self, order: &[usize]) {
        self.shown.insert(order.to_vec());
    }

    pub fn is_answer(&self, order: &[usize]) -> bool {
        self.answers.contains(order)
    }

    /// Whether these letters, run together, make the same text as an answer's do.
    pub fn reads_as_an_answer(&self, order: &[usize]) -> bool {
        !self.answer_texts.is_empty() && self.answer_texts.contains(&as_text(self.letters, order))
    }

    pub fn is_shunned_word(&self, word: &[usize]) -> bool {
        let letters = word.iter().map(|&letter| &self.letters[letter]);
        self.dictionary.is_some_and(|dictionary| dictionary.has(letters))
    }

    pub fn is_forbidden(&mut self, word: &[usize]) -> bool {
        self.load(word);
        self.forbidden.find(&self.scratch, 0, 1, |length, _| length == word.len()).is_some()
    }

    /// Finds the flaws of `order`. `lengths` are those of the words of `answer`.
    pub fn blemishes(&mut self, order: &[usize], answer: &[usize], lengths: &[usize]) -> Blemishes {
        self.load(order);
        let is_rude = |start| self.forbidden.find(&self.scratch, start, 1, |_, _| true).is_some();
        let mut blemishes = Blemishes {
            reads_as_an_answer: self.reads_as_an_answer(order),
            has_a_forbidden_part: (0..order.len()).any(is_rude),
            repeats_a_puzzle: self.shown.contains(order),
            ..Blemishes::default()
        };
        let mut start = 0;
        let shuns_rotations = self.settings.rules().shuns_rotations;
        for &length in lengths {
            let mixed = &order[start..][..length];
            let word = &answer[start..][..length];
            blemishes.real_words += usize::from(self.is_shunned_word(mixed));
            blemishes.rotated_words += usize::from(shuns_rotations && is_turned(mixed, word));
            start += length;
        }
        blemishes
    }

    fn load(&mut self, letters: &[usize]) {
        self.scratch.clear();
        self.scratch.extend(letters.iter().map(|&letter| self.likenesses[letter]));
    }
}

fn as_text(letters: &[Letter], order: &[usize]) -> String {
    text::clean(&joined(order.iter().map(|&letter| &letters[letter])))
}

/// Whether `mixed` is only `word` rotated, or backwards.
fn is_turned(mixed: &[usize], word: &[usize]) -> bool {
    let is_rotated = |by| mixed.starts_with(&word[by..]) && mixed.ends_with(&word[..by]);
    word.len() >= SHORTEST_WITH_A_CHOICE
        && (mixed.iter().rev().eq(word) || (1..word.len()).any(is_rotated))
}
