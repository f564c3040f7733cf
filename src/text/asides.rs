//! The parts of an entry that belong in the word bank but not in the grid.

use std::borrow::Cow;

use super::characters::is_letter_or_number;

const OPENING: [char; 7] = ['(', '[', '{', '（', '［', '【', '〔'];
const CLOSING: [char; 7] = [')', ']', '}', '）', '］', '】', '〕'];
const AMPERSANDS: [char; 2] = ['&', '＆'];

/// The text without `&` and without what stands in brackets: "chien (m)" is "chien ". A bracket
/// that is never closed sets nothing aside, and nor do brackets around all that there is to spell.
pub fn without_asides(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| OPENING.contains(&c) || AMPERSANDS.contains(&c)) {
        return text.into();
    }
    let whole = text.replace(AMPERSANDS, "");
    let mut kept = String::new();
    let mut open = Vec::new();
    for c in whole.chars() {
        if OPENING.contains(&c) {
            open.push(kept.len());
        }
        match open.pop_if(|_| CLOSING.contains(&c)) {
            Some(start) => kept.truncate(start),
            None => kept.push(c),
        }
    }
    if kept.contains(is_letter_or_number) { kept.into() } else { whole.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_go_with_their_text_unless_they_are_open_or_hold_everything() {
        for (text, kept) in [
            ("(to) run", " run"),
            ("colo(u)r [UK (mostly)]", "color "),
            ("猫（ねこ）", "猫"),
            ("R&B", "RB"),
            ("chien (m", "chien (m"),
            ("a) b (c (d)", "a) b (c "),
            ("(run)!", "(run)!"),
        ] {
            assert_eq!(without_asides(text), kept);
        }
    }
}
