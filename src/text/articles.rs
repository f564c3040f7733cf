//! The article that opens an entry, and whether a list keeps its articles out of the grid.

use super::characters::{is_capital, is_letter_or_number};
use super::clean::{identity, is_apostrophe};
use crate::base::{Articles, LetterSettings};
use crate::data::{Article, GrammarWords, Languages};

/// An entry that opens with an article: `der Hund`, `l'école` or `der/die Angestellte`.
pub struct Opening<'t> {
    pub article: Article,
    /// The first article, as it was typed.
    pub typed: &'t str,
    pub has_choice: bool,
    pub rest: &'t str,
}

impl<'t> Opening<'t> {
    pub fn of(text: &'t str, words: &GrammarWords) -> Option<Self> {
        let (article, length) = article_at(text, words)?;
        let mut rest = &text[length..];
        while let Some(next) = rest.trim_start().strip_prefix(['/', ',']).map(str::trim_start)
            && let Some((_, length)) = article_at(next, words)
        {
            rest = &next[length..];
        }
        let before = &text[..text.len() - rest.len()];
        let is_apart = rest.starts_with(' ') || before.ends_with(is_apostrophe);
        let rest = rest.trim_start();
        let is_word =
            rest.starts_with(is_letter_or_number) && rest.matches(is_letter_or_number).count() > 1;
        let has_choice = before.len() > length;
        (is_apart && is_word).then_some(Self { article, typed: &text[..length], has_choice, rest })
    }

    pub fn is_capitalised(&self) -> bool {
        self.typed.starts_with(is_capital)
    }
}

/// The article of one or two words that `text` starts with, and its length.
pub fn article_at(text: &str, words: &GrammarWords) -> Option<(Article, usize)> {
    let first = word_length(text);
    if let Some(rest) = text[first..].strip_prefix(' ') {
        let both = first + 1 + word_length(rest);
        let folded = identity(&text[..both], "");
        if words.phrases.contains(&folded) {
            return None;
        }
        if let Some(&article) = words.articles.get(&folded) {
            return Some((article, both));
        }
    }
    Some((*words.articles.get(&identity(&text[..first], ""))?, first))
}

/// A word ends before a space, slash or comma, or after an apostrophe that does not start it.
fn word_length(text: &str) -> usize {
    let end = |(at, c): (usize, char)| match c {
        ' ' | '/' | ',' => Some(at),
        _ => (at > 0 && is_apostrophe(c)).then(|| at + c.len_utf8()),
    };
    text.char_indices().find_map(end).unwrap_or(text.len())
}

/// What one list does with articles.
pub struct ArticleRule {
    setting: Articles,
    /// The language that most of its articles are in.
    language: Languages,
    /// Most of them have a capital. Where they do not, one that has is part of a name.
    are_capitalised: bool,
    are_usual: bool,
}

impl ArticleRule {
    /// `openings` are those of a list of so many `entries`.
    pub fn new(
        openings: &[Opening],
        entries: usize,
        settings: &LetterSettings,
        words: &GrammarWords,
    ) -> Self {
        let language = main_language(openings, settings.common.language_code(), words);
        let mut rule = Self {
            setting: settings.articles(),
            language,
            are_capitalised: false,
            are_usual: false,
        };
        let own: Vec<_> = openings.iter().filter(|opening| rule.is_article(opening)).collect();
        rule.are_capitalised =
            2 * own.iter().filter(|opening| opening.is_capitalised()).count() > own.len();
        rule.are_usual = 2 * own.iter().filter(|opening| !rule.is_name(opening)).count() >= entries;
        rule
    }

    pub fn drops(&self, opening: &Opening) -> bool {
        let is_wanted =
            self.setting == Articles::Drop || self.setting == Articles::Auto && self.are_usual;
        is_wanted && self.is_article(opening) && !self.is_name(opening)
    }

    /// For an entry that is set out as in a dictionary, which needs no others to show that.
    pub fn drops_beside_grammar(&self, opening: &Opening) -> bool {
        self.setting != Articles::Keep && self.is_article(opening) && !opening.is_capitalised()
    }

    fn is_article(&self, Opening { article, .. }: &Opening) -> bool {
        !article.is_ambiguous || article.languages & self.language != 0
    }

    fn is_name(&self, opening: &Opening) -> bool {
        opening.is_capitalised() && !self.are_capitalised
    }
}

/// The first language with the most articles. It takes a clear one to overrule a `named` language.
fn main_language(openings: &[Opening], named: &str, words: &GrammarWords) -> Languages {
    let (mut best, mut most) = (0, 0);
    for (index, codes) in words.article_languages.iter().enumerate() {
        let articles = openings.iter().map(|opening| opening.article);
        let own =
            articles.filter(|article| article.languages >> index & 1 == 1 && !article.is_weak);
        let is_possible = named.is_empty()
            || codes.contains(&named)
            || own.clone().any(|article| !article.is_ambiguous);
        let count = own.count();
        if is_possible && count > most {
            (best, most) = (1 << index, count);
        }
    }
    best
}
