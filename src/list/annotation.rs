//! What a dictionary says beside a word, which is neither entry nor clue: how it sounds, and its
//! part of speech.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::names;

pub fn is_annotation(text: &str) -> bool {
    is_pronunciation(text) || is_word_class(text.trim_matches(['(', ')']))
}

fn is_pronunciation(text: &str) -> bool {
    let is_enclosed = text.starts_with(['/', '[']) && text.ends_with(['/', ']']) && text.len() > 2;
    is_enclosed || !text.contains(' ') && text.contains(['ˈ', 'ˌ', 'ː'])
}

fn is_word_class(label: &str) -> bool {
    static CLASSES: LazyLock<HashSet<&str>> = LazyLock::new(|| names::words("class").collect());
    let mut parts = label.split(['.', ',', '/', ' ']).filter(|part| !part.is_empty()).peekable();
    // The capital of "Henry (V)" or "nitrogen (N)" is no label.
    let is_class = |part: &str| {
        CLASSES.contains(part) || part.len() > 2 && CLASSES.contains(&*part.to_lowercase())
    };
    parts.peek().is_some() && parts.all(is_class)
}

/// The entry and the label of `apple (n.)`.
pub fn word_class(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.rsplit_once(" (").filter(|(_, label)| is_word_class(label))
}

/// The entry of `yacht /jɒt/`.
pub fn before_pronunciation(text: &str) -> Option<&str> {
    let at = text.find(" /").or(text.find(" ["))?;
    let sound = &text[at + 1..];
    (is_pronunciation(sound) && (!sound.is_ascii() || sound.starts_with('/'))).then(|| &text[..at])
}
