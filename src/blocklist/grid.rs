//! The strings that must not be readable in a grid or a scramble. Part of rules version 1.

use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

pub struct BlockedWord {
    language: &'static str,
    /// Lower-case grapheme clusters.
    pub letters: Vec<&'static str>,
}

impl BlockedWord {
    /// Three Latin letters turn up by chance so often that blocking every language's would cost
    /// dense grids dearly, so those count only in English and in the puzzle's own language.
    pub fn applies_in(&self, language: &str) -> bool {
        self.letters.len() > 3
            || !self.letters.iter().any(|letter| letter.is_ascii())
            || self.language == "en"
            || self.language == language
    }
}

pub static BLOCKED_WORDS: LazyLock<Vec<BlockedWord>> = LazyLock::new(|| {
    let mut language = "";
    let mut words = Vec::new();
    let lines = include_str!("../../assets/blocklists/grid-v1.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix('[') {
            Some(heading) => language = heading.trim_end_matches(']'),
            None => words.push(BlockedWord { language, letters: line.graphemes(true).collect() }),
        }
    }
    words
});
