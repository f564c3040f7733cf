//! What the name of a column says about it.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::measure::{is_lower, word_count};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Clue,
    Text,
    /// This names the column of entries too, but is as likely to be an entry itself.
    Item,
    /// The column of entries, unless there is one beside it. Then it holds what is spelled.
    Answer,
    /// The name of a language, which may head either side of a vocabulary list.
    Language,
    /// What a list may be about, such as "Country", or a language's code. It is only a hint.
    Subject,
    /// The column holds neither entries nor clues.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// Whether it is only a hint, or only a part of it is known, as in "What it means".
    pub is_partial: bool,
    pub meaning: Meaning,
    /// Of two columns with one meaning, the lower rank is preferred.
    rank: usize,
}

static KNOWN: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
    use Meaning::*;
    let labels = ["clue", "text", "item", "answer", "language", "subject", "other"];
    let known = labels.into_iter().zip([Clue, Text, Item, Answer, Language, Subject, Other]);
    let known = known.flat_map(|(label, meaning)| {
        let is_partial = meaning == Subject;
        words(label).zip(0..).map(move |(word, rank)| (word, Name { is_partial, meaning, rank }))
    });
    known.collect()
});

/// The words that the reader knows under one label.
pub fn words(label: &str) -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../assets/lists/words.txt").lines();
    lines
        .filter_map(move |line| line.strip_prefix(label)?.strip_prefix(": "))
        .flat_map(|line| line.split(' '))
}

pub fn name(cell: &str) -> Option<Name> {
    const LONGEST_BYTES: usize = 60;
    let cell = cell.split('(').next().filter(|_| cell.len() <= LONGEST_BYTES)?;
    let folded = text::fold_case(cell.trim_matches([' ', '*', '_', ':', '.', '?']));
    let kinds = ["spelling ", "vocabulary ", "vocab ", "key ", "sight ", "crossword "];
    let whole = kinds.iter().find_map(|kind| folded.strip_prefix(kind)).unwrap_or(&folded);
    // Chinese and Japanese put no space before the last word, which is two characters of 3 bytes.
    let ending =
        folded.get(folded.len().saturating_sub(6)..).filter(|end| end.chars().count() == 2);
    let parts = folded.split([' ', '_']).chain(ending).filter_map(|part| KNOWN.get(part));
    let is_label = word_count(cell) <= 3 && (!is_lower(cell) || cell.contains('_'));
    let partial = parts.min().filter(|found| is_label && found.meaning <= Meaning::Text);
    // A subject may be in the plural, and a language's code may have a region.
    let stem = whole
        .strip_suffix('s')
        .or(whole.get(..2).filter(|_| whole.len() == 5 && whole.find(['-', '_']) == Some(2)));
    let subject =
        stem.and_then(|stem| KNOWN.get(stem)).filter(|name| name.meaning > Meaning::Answer);
    KNOWN
        .get(whole)
        .or(subject)
        .copied()
        .or(partial.map(|&found| Name { is_partial: true, ..found }))
}

/// How many parts of "Week 3 spelling words" are what titles are made of.
pub fn title_words(text: &str) -> i32 {
    static TITLES: LazyLock<Vec<&str>> = LazyLock::new(|| words("title").collect());
    let parts = || text.split([' ', ':', ',']).take(12).filter(|_| text.contains(' '));
    let known = parts().filter(|part| TITLES.iter().any(|word| word.eq_ignore_ascii_case(part)));
    let known = known.count() as i32;
    known + i32::from(known > 0 && parts().any(|part| part.parse::<u16>().is_ok()))
}
