//! The strings that must not be readable in a grid or a scramble. Part of rules version 1.

use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

pub struct BlockedWord {
    language: &'static str,
    /// It is an innocent string in English.
    is_local: bool,
    /// Lower-case grapheme clusters.
    pub letters: Vec<&'static str>,
}

impl BlockedWord {
    /// Three Latin letters turn up by chance so often that blocking every language's would cost
    /// dense grids dearly, so those count only in English and in the puzzle's own language.
    pub fn applies_in(&self, language: &str) -> bool {
        let is_short =
            self.letters.len() <= 3 && self.letters.iter().any(|letter| letter.is_ascii());
        self.language == language || self.language == "en" || !is_short && !self.is_local
    }
}

pub static BLOCKED_WORDS: LazyLock<Vec<BlockedWord>> = LazyLock::new(|| {
    let mut heading = "";
    let mut words = Vec::new();
    let lines = include_str!("../../assets/blocklists/grid-v1.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(rest) = line.strip_prefix('[') {
            heading = rest.trim_end_matches(']');
            continue;
        }
        let language = heading.trim_end_matches(" only");
        let letters = line.graphemes(true).collect();
        words.push(BlockedWord { language, is_local: language != heading, letters });
    }
    words
});
