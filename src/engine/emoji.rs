//! Warns of emoji that lose their meaning on a sheet, where all emoji are black and white.

use crate::base::{Concern, Request, Warning, quote, series};

/// Flags, which print as letters, and emoji that differ only in colour, which print as hatching.
fn needs_color(character: char) -> bool {
    matches!(character,
        '🇦'..='🇿' | '\u{e0061}'..='\u{e007a}' | '🏳'
        | '🔴'..='🔻' | '🟠'..='🟫'
        | '❤' | '💙'..='💜' | '🧡' | '🤎' | '🩵'..='🩷'
        | '📕' | '📗'..='📙' | '🍏' | '🏻'..='🏿'
    )
}

pub fn warning<S>(Request { list, title, .. }: &Request<S>) -> Option<Warning> {
    let is_affected = |text: &&String| !text.is_ascii() && text.contains(needs_color);
    let mut entries = Vec::new();
    let mut texts: Vec<_> = title.iter().filter(is_affected).collect();
    for (index, entry) in list.iter().enumerate() {
        if let Some(text) = [&entry.text].into_iter().chain(&entry.clue).find(is_affected) {
            entries.push(index);
            texts.push(text);
        }
    }
    (!texts.is_empty()).then(|| {
        let message = format!(
            "Sheets print emoji in black and white, so flags become letters and colours become \
             hatching. Use words in {}.",
            series(texts.iter().map(|text| quote(text)))
        );
        Warning::new(Concern::ColorEmoji, entries, message)
    })
}
