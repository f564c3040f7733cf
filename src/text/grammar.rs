//! Finds the word in an entry that is set out as a vocabulary list sets it out.

use super::articles::{ArticleRule, Opening};
use super::asides::without_asides;
use super::characters::is_letter_or_number;
use super::forms::{Evidence, first_form};
use crate::base::{Entry, LetterSettings};
use crate::data::{GRAMMAR, GrammarWords};

/// A list with this many entries that give forms or labels is a glossary.
const ENTRIES_OF_A_GLOSSARY: usize = 2;

/// How the entries of one list are read.
pub struct Grammar {
    words: &'static GrammarWords,
    articles: ArticleRule,
    /// What it takes for a comma to end an entry's first form.
    needed: Evidence,
}

impl Grammar {
    pub fn of(list: &[Entry], settings: &LetterSettings) -> Self {
        let words = GRAMMAR.of(settings.common.version);
        let texts = list.iter().map(|entry| entry.text.as_str()).filter(|text| !is_one_word(text));
        let texts: Vec<_> = texts.map(tidied).collect();
        let openings: Vec<_> = texts.iter().filter_map(|text| Opening::of(text, words)).collect();
        let has_grammar = |text: &&String| {
            let rest = Opening::of(text, words).map_or(text.as_str(), |opening| opening.rest);
            first_form(rest, Evidence::SameInitial, words).had_grammar
        };
        let is_glossary = texts.iter().filter(has_grammar).nth(ENTRIES_OF_A_GLOSSARY - 1).is_some();
        Self {
            words,
            articles: ArticleRule::new(&openings, list.len(), settings, words),
            needed: if is_glossary { Evidence::SmallLetter } else { Evidence::Sure },
        }
    }

    /// The word of `text`, unless that is all of it but for what stands in brackets.
    pub fn word_in(&self, text: &str) -> Option<String> {
        if is_one_word(text) {
            return None;
        }
        let text = tidied(text);
        let word = match Opening::of(&text, self.words) {
            None => first_form(&text, self.needed, self.words).text,
            Some(opening) => self.word_after(&opening),
        };
        (word != text && word.contains(is_letter_or_number)).then_some(word)
    }

    fn word_after(&self, opening: &Opening) -> String {
        if self.articles.drops(opening) {
            return first_form(opening.rest, Evidence::None, self.words).text;
        }
        let form = first_form(opening.rest, self.needed, self.words);
        let has_grammar = opening.has_choice || form.had_grammar || form.had_alternative;
        if has_grammar && self.articles.drops_beside_grammar(opening) {
            return form.text;
        }
        let space = if opening.typed.ends_with(super::clean::is_apostrophe) { "" } else { " " };
        format!("{}{space}{}", opening.typed, form.text)
    }
}

fn is_one_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The text without asides and with single spaces. A dash between words does a comma's work.
fn tidied(text: &str) -> String {
    let text = without_asides(text).replace('—', " – ");
    let words =
        text.split_whitespace().map(|word| if matches!(word, "-" | "–") { "," } else { word });
    words.collect::<Vec<_>>().join(" ")
}
