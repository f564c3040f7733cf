//! The articles, labels and digraphs of each language. Part of a rules version.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::PerVersion;

/// A set of the languages that have articles, with a bit for each.
pub type Languages = u32;

#[derive(Clone, Copy, Default)]
pub struct Article {
    pub languages: Languages,
    /// It is another word elsewhere, so it is an article only in a list of its own language.
    pub is_ambiguous: bool,
    /// It opens so many phrases that it says nothing of a list.
    pub is_weak: bool,
}

#[derive(Default)]
pub struct GrammarWords {
    /// By their text in folded case.
    pub articles: FxHashMap<String, Article>,
    /// The codes of the language of each bit in [`Languages`].
    pub article_languages: Vec<Vec<&'static str>>,
    /// Two words, of which the first only looks like an article.
    pub phrases: FxHashSet<String>,
    pub labels: FxHashSet<&'static str>,
    pub placeholders: FxHashSet<&'static str>,
    /// The pairs of small letters that take one square, by language.
    pub digraphs: FxHashMap<&'static str, Vec<&'static str>>,
}

pub static GRAMMAR: PerVersion<GrammarWords> = PerVersion::new(|version| {
    let mut grammar = GrammarWords::default();
    let lines = version.rules().grammar.lines().filter(|line| !line.starts_with('#'));
    for (heading, words) in lines.filter_map(|line| line.split_once(": ")) {
        let (kind, languages) = heading.split_once(' ').unwrap_or((heading, ""));
        let words = words.split(' ');
        match kind {
            "articles" => grammar.add_articles(languages, words),
            "phrases" => grammar.phrases.extend(words.map(|words| words.replace('_', " "))),
            "labels" => grammar.labels.extend(words),
            "placeholders" => grammar.placeholders.extend(words),
            "digraphs" => {
                let pairs = |language| (language, words.clone().collect());
                grammar.digraphs.extend(languages.split(',').map(pairs));
            }
            _ => unreachable!("the file of grammar has no {kind}"),
        }
    }
    grammar
});

impl GrammarWords {
    fn add_articles(&mut self, languages: &'static str, words: impl Iterator<Item = &'static str>) {
        for word in words {
            let text = word.trim_end_matches(['*', '?']).replace('_', " ");
            let article = self.articles.entry(text).or_default();
            article.languages |= 1 << self.article_languages.len();
            article.is_ambiguous |= word.ends_with(['*', '?']);
            article.is_weak |= word.ends_with('?');
        }
        self.article_languages.push(languages.split(',').collect());
    }

    pub fn digraphs_of(&self, language: &str) -> &[&'static str] {
        self.digraphs.get(language).map_or(&[], Vec::as_slice)
    }
}
