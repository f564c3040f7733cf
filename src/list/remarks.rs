//! Points out entries that were kept as they are, but may not be what was meant.

use super::clues;
use super::reader::{Reader, most, on_lines, word_count};
use crate::model::reading::ListLayout;
use crate::model::request::Entry;
use crate::text;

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
    let as_part = " as part of the entry.";
    if has_clues {
        remark("Found no clue on", &|entry| entry.clue.is_none(), ".");
    }
    if is_lines {
        let is_divisible = |entry: &Entry| entry.text.contains([',', ';']);
        remark("Kept a comma or semicolon on", &is_divisible, as_part);
    }
    let advice = " as part of the entry. To give a clue, put \": \" before it on most lines.";
    let most_run_on = entries.len() > 1 && most(entries, |entry| runs_on_from_hyphen(&entry.text));
    let may_hold_a_clue = |entry: &Entry| {
        clues::may_hold_a_clue(&entry.text) || (most_run_on && runs_on_from_hyphen(&entry.text))
    };
    remark("Kept a dash, colon or equals sign on", &may_hold_a_clue, advice);
    remark("Kept what is in brackets on", &|entry| entry.text.contains(['(', '[', '（']), advice);
    let is_marked = |entry: &Entry| text::marked(&entry.text).is_some();
    remark("Kept what may be a list's number, letter or bullet on", &is_marked, as_part);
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

/// `apple-a red fruit`, and also `T-shirt day`.
fn runs_on_from_hyphen(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| first.contains(['-', '–']))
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
