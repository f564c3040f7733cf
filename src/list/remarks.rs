//! Points out entries that were kept as they are, but may not be what was meant.

use super::reader::{Reader, most, on_lines, word_count};
use crate::model::reading::ListLayout;
use crate::model::request::Entry;

pub fn add(reader: &mut Reader, entries: &[Entry]) {
    let is_lines = reader.reading.layout == ListLayout::Lines;
    let has_clues = most(entries, |entry| entry.clue.is_some());
    let mut remark = |before: &str, test: &dyn Fn(&Entry) -> bool, after: &str| {
        let mut lines = Vec::from_iter(entries.iter().filter(|e| test(e)).map(|e| e.line));
        lines.dedup();
        if !lines.is_empty() {
            reader.note(format!("{before} {}{after}", on_lines(&lines)));
        }
    };
    if has_clues {
        remark("Found no clue on", &|entry| entry.clue.is_none(), ".");
    }
    if is_lines {
        let is_divisible = |entry: &Entry| entry.text.contains([',', ';']);
        remark("Kept a comma or semicolon on", &is_divisible, " as part of the entry.");
    }
    if entries.len() == 1 {
        let advice = " as one entry. Put each on a line of its own, or put commas between them.";
        remark("Read the words on", &|entry| word_count(&entry.text) > 2, advice);
    }
    remark(
        "Letters on",
        &|entry| is_garbled(&entry.text) || entry.clue.as_deref().is_some_and(is_garbled),
        " look garbled by an earlier save. Save the original as .xlsx or CSV UTF-8.",
    );
}

/// Letters that an encoding could not hold, or UTF-8 that was once read as Windows-1252.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.starts_with("??")
        || pairs.any(|pair| {
            matches!(
                pair,
                ('Ã' | 'Ð', '\u{a1}'..='\u{bf}') | ('â', '€') | ('\u{fffd}', _) | (_, '\u{fffd}')
            )
        })
}
