//! Takes out what a document puts around its list: titles, headings, rules, numbering and emphasis.

use super::markers;
use super::reader::{Reader, half, most, on_lines, word_count};
use super::table::Row;
use crate::model::reading::{ListMarker, SkipReason};
use crate::model::request::Entry;
use crate::model::words::quote;
use crate::text::{Marked, marked};

/// Code fences, and the settings at the top of an Anki export.
const MARKUP_STARTS: [&str; 5] = ["```", "~~~", "#separator:", "#html:", "#tags column:"];

const TITLE_WORDS: [&str; 9] =
    ["words", "word", "list", "vocabulary", "vocab", "spelling", "week", "unit", "lesson"];

/// Why a line is not an entry, going by that line alone.
pub fn furniture(text: &str) -> Option<SkipReason> {
    let is_label = || text.trim_end_matches('*').ends_with([':', '：']) && marked(text).is_none();
    if is_rule(text) || MARKUP_STARTS.iter().any(|start| text.starts_with(start)) {
        Some(SkipReason::Markup)
    } else if (text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')) || is_label()
    {
        Some(SkipReason::Heading)
    } else {
        None
    }
}

fn is_rule(text: &str) -> bool {
    text.len() > 2
        && ["-:| ", "=", "* ", "_"].iter().any(|signs| text.chars().all(|c| signs.contains(c)))
}

pub fn is_rule_row(row: &Row) -> bool {
    row.texts().all(|text| {
        is_rule(text) || (row.cells.len() > 1 && ["-", "--", ":-", "-:"].contains(&text))
    })
}

fn row_furniture(row: &Row) -> Option<SkipReason> {
    match &row.cells[..] {
        [only] => furniture(&only.text),
        _ => is_rule_row(row).then_some(SkipReason::Markup),
    }
}

/// The rows that may hold entries.
pub fn content(rows: &[Row]) -> impl Iterator<Item = &Row> + Clone {
    rows.iter().filter(|row| row_furniture(row).is_none())
}

pub fn remove_furniture(reader: &mut Reader, rows: &mut Vec<Row>) {
    // Among lines with colons, one that ends there is an entry that waits for its clue.
    let ends_in_colon = |row: &Row| row.first().ends_with(':');
    let all_wait = rows.len() > 1 && most(rows.iter(), ends_in_colon);
    let have_clues = most(rows.iter(), |row| row.first().contains(": "));
    let reason = |(at, row): (usize, &Row)| {
        let stands_apart = at == 0 || rows[at - 1].line + 1 < row.line;
        let underline = rows.get(at + 1).filter(|next| next.line == row.line + 1);
        let is_underlined =
            stands_apart && row.cells.len() == 1 && underline.is_some_and(is_rule_row);
        let waits = ends_in_colon(row) && (all_wait || (have_clues && !stands_apart));
        let plain = row_furniture(row).filter(|_| !waits);
        plain.or(is_underlined.then_some(SkipReason::Heading))
    };
    let mut reasons = Vec::from_iter(rows.iter().enumerate().map(reason)).into_iter();
    rows.retain(|row| {
        reasons.next().flatten().inspect(|&reason| row.skip(reader, reason)).is_none()
    });
}

/// Where `may_have_headings`, an unmarked line that leads into marked ones is skipped.
pub fn remove_markers(reader: &mut Reader, entries: &mut Vec<Entry>, may_have_headings: bool) {
    let texts = Vec::from_iter(entries.iter().map(|entry| entry.text.as_str()));
    let Some(marks) = markers::shared(&texts) else { return };
    let first_marked = marks.iter().position(Option::is_some).unwrap_or_default();
    // Where few lines are marked, a run of plain ones above them is part of the list.
    let may_have_headings =
        may_have_headings && (first_marked <= 1 || half(&marks, Option::is_some));
    let (mut kept, mut unmarked) = (Vec::with_capacity(entries.len()), Vec::new());
    for (at, entry) in entries.iter().enumerate() {
        let Entry { text, clue, line, .. } = entry;
        let leads_in = |next: usize| {
            let stands_apart = at <= first_marked || entries[at - 1].line + 1 < *line;
            let mark = marks.get(next).copied().flatten();
            may_have_headings
                && clue.is_none()
                && mark.is_some_and(|mark| is_heading(text, mark, stands_apart))
        };
        match marks[at] {
            Some(mark) if mark.rest.is_empty() => {
                let shown = clue.as_ref().map_or(text.clone(), |clue| format!("{text} {clue}"));
                reader.skip(*line, &shown, SkipReason::NoText);
            }
            Some(mark) => kept.push(super::entry(mark.rest, clue.as_deref(), *line)),
            None if at + 1 < first_marked && leads_in(first_marked) => {
                reader.skip(*line, text, SkipReason::Title)
            }
            None if leads_in(at + 1) => {
                let reason =
                    if at < first_marked { SkipReason::Title } else { SkipReason::Heading };
                reader.skip(*line, text, reason);
            }
            None => {
                unmarked.push(*line);
                kept.push(entry.clone());
            }
        }
    }
    for (kind, name) in [
        (ListMarker::Numbers, "numbering"),
        (ListMarker::Letters, "lettering"),
        (ListMarker::Bullets, "bullets"),
    ] {
        if marks.iter().flatten().any(|mark| mark.kind == kind) {
            reader.reading.markers.push(kind);
            reader.note(format!("Removed the {name}."));
        }
    }
    unmarked.dedup();
    if !unmarked.is_empty() {
        reader.note(format!("Kept {}, which had no number or bullet.", on_lines(&unmarked)));
    }
    *entries = kept;
}

/// A selection often misses the first marker, so `cat` above `2. dog` is an entry.
fn is_heading(text: &str, next: Marked, stands_apart: bool) -> bool {
    let is_capital = |text: &str| !text.starts_with(char::is_lowercase);
    let stands_out =
        is_capital(text) && (word_count(text) > word_count(next.rest) || !is_capital(next.rest));
    let is_plain_word = !is_capital(text) && word_count(text) == 1;
    (next.number == 1 && !is_plain_word) || (stands_apart && stands_out && next.number != 2)
}

/// Skips a first line that is surely a title, and points out one that may be.
pub fn remove_title(reader: &mut Reader, entries: &mut Vec<Entry>) {
    let [first, rest @ ..] = &entries[..] else { return };
    if rest.len() < 2 || first.clue.is_some() || !reader.reading.markers.is_empty() {
        return;
    }
    let is_adjacent = |pair: &[Entry]| pair[0].line + 1 >= pair[1].line;
    let stands_apart = !is_adjacent(entries) && most(rest.windows(2), is_adjacent);
    let is_phrase = word_count(&first.text) > 1;
    let signs = [
        stands_apart && is_phrase,
        stands_apart
            && first.text.starts_with(char::is_uppercase)
            && rest.iter().all(|entry| entry.text.starts_with(char::is_lowercase)),
        rest.iter().all(|entry| entry.clue.is_some()),
    ];
    let title_words =
        if most(rest, |entry| title_words(&entry.text) > 0) { 0 } else { title_words(&first.text) };
    let evidence = signs.into_iter().filter(|&sign| sign).count() + title_words;
    if evidence > 1 && (signs[2] || title_words > 0) {
        reader.skip(first.line, &first.text, SkipReason::Title);
        entries.remove(0);
    } else if signs[0] || signs[1] {
        let (line, text) = (first.line, quote(&first.text));
        reader.note(format!(
            "Kept line {line} {text} as an entry. If it is a title, put \"# \" before it."
        ));
    }
}

/// How many parts of "Week 3 spelling words" are what titles are made of.
pub fn title_words(text: &str) -> usize {
    let words = || text.split([' ', ':', ',']);
    let known = words().filter(|word| TITLE_WORDS.iter().any(|t| t.eq_ignore_ascii_case(word)));
    match known.count() {
        0 => 0,
        _ if !text.contains(' ') => 0,
        known => known + usize::from(words().any(|word| word.parse::<u16>().is_ok())),
    }
}

/// Markdown's `**bold**`, `*italic*` and `` `code` `` around a whole entry or clue.
pub fn remove_emphasis(reader: &mut Reader, entries: &mut [Entry]) {
    let mut found = false;
    for text in
        entries.iter_mut().flat_map(|entry| [Some(&mut entry.text), entry.clue.as_mut()]).flatten()
    {
        let inner = ["***", "**", "__", "*", "_", "`"].iter().find_map(|sign| {
            let inner = text.strip_prefix(sign)?.strip_suffix(sign)?;
            let is_word = inner.starts_with(char::is_alphanumeric) && !inner.ends_with(' ');
            (is_word && !inner.contains(['*', '_', '`'])).then_some(inner)
        });
        if let Some(inner) = inner {
            *text = inner.to_owned();
            found = true;
        }
    }
    if found {
        reader.note("Removed Markdown's marks for bold, italic or code.");
    }
}
