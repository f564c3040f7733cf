//! The strings that must not be readable in a grid or a scramble. Part of a rules version.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::PerVersion;

pub struct BlockedWord {
    language: &'static str,
    /// Whether it is innocent in English, and so is blocked only in its own language.
    is_local: bool,
    /// The word's letters, as lower-case grapheme clusters.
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

pub static BLOCKED_WORDS: PerVersion<Vec<BlockedWord>> = PerVersion::new(|version| {
    let mut heading = "";
    let mut words = Vec::new();
    let lines = version.rules().blocklist.lines();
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
