//! Turns the items of a chosen reading into clean entries.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::annotation::{before_pronunciation, is_annotation, word_class};
use super::candidate::Candidate;
use super::options::{CLUE_COLUMN, ListOptions, SEPARATOR};
use super::row::{Item, excerpt};
use super::signs;
use crate::base::limits::CLUE_CHARS;
use crate::base::reading::ListGroup;
use crate::base::{Entry, Reading, quote};
use crate::text;
use crate::text::entry::entry;

/// The first three are English, which alone puts a comma before them.
const CONJUNCTIONS: [&str; 10] = ["and", "or", "&", "und", "oder", "et", "ou", "y", "и", "или"];
const FULL_STOPS: [char; 2] = ['.', '。'];

/// One entry for each item, as it is with the options that were `sent`.
pub fn entries(read: &Candidate, sent: &Map<String, Value>, reading: &mut Reading) -> Vec<Entry> {
    let is_none = |option| sent.get(option).is_some_and(|value| value == "none");
    let keeps_labels = is_none(SEPARATOR);
    let keeps_clues = !is_none(CLUE_COLUMN);
    let mut items = read.items.clone();
    let is_inline = read.pick.text.is_none() && read.odd_clues.is_empty();
    if is_inline && read.table.divider.is_punctuation() {
        end_sentence(&mut items, reading);
    }
    let (mut labelled, mut emphasised, mut long) = (Vec::new(), Vec::new(), Vec::new());
    let finish = |Item { row, text, clue, .. }: Item| {
        let bare = |text| before_pronunciation(text).filter(|_| !keeps_labels).unwrap_or(text);
        let label = word_class(bare(text)).filter(|_| !keeps_labels);
        let typed = (text, clue);
        let clue = clue.map(after_annotation);
        let text = bare(label.map_or(text, |(text, _)| text));
        labelled.extend(((text, clue) != typed).then_some(row.line));
        let clue = clue.filter(|_| keeps_clues);
        let plain = without_emphasis(text);
        let plain_clue = clue.map(without_emphasis);
        emphasised.extend(((plain, plain_clue) != (text, clue)).then_some(row.line));
        let with_label =
            plain_clue.zip(label).map(|(clue, (_, label))| format!("({label}) {clue}"));
        let mut entry = entry(plain, with_label.as_deref().or(plain_clue), row.line);
        let answer = read.pick.answer.and_then(|column| row.get(column));
        entry.answer = answer.map(text::clean).filter(|answer| !answer.is_empty());
        long.extend(entry.clue.take_if(|clue| clue.chars().count() > CLUE_CHARS).map(|_| row.line));
        entry
    };
    let entries = items.into_iter().map(finish).collect();
    reading.note_lines("Took a part of speech or a pronunciation out of {}.", labelled);
    reading.note_lines("Removed Markdown's marks for bold, italic or code on {}.", emphasised);
    let note = format!("Left out the clue on {{}}, since a clue may have {CLUE_CHARS} characters.");
    reading.lose_lines(&note, long);
    entries
}

/// The clue of `verb - to walk slowly`.
fn after_annotation(clue: &str) -> &str {
    signs::at_any_sign(clue)
        .filter(|(label, _)| is_annotation(label))
        .map_or(clue, |(_, rest)| rest)
}

/// The end of a list that is written as a sentence: `otter, heron, and newt.`
fn end_sentence(items: &mut [Item], reading: &mut Reading) {
    let [others @ .., Item { text, .. }] = items else { return };
    // "U.S.A." keeps its last stop, and so does the last of "Mr., Mrs., Dr.".
    if let Some(rest) = text.strip_suffix(FULL_STOPS)
        && rest.ends_with(char::is_alphabetic)
        && !rest.contains(FULL_STOPS)
        && !others.iter().any(|item| item.text.ends_with(FULL_STOPS))
    {
        *text = rest;
        reading.note("Removed the full stop after the last entry.");
    }
    let opening = text.split_once(' ').filter(|(word, _)| CONJUNCTIONS[..3].contains(word));
    if let Some((word, rest)) = opening.filter(|_| others.len() > 1) {
        reading.note(format!("Removed {} before the last entry.", quote(word)));
        *text = rest;
    } else if CONJUNCTIONS.iter().any(|word| text.contains(&format!(" {word} "))) {
        // "Plum and fig" cannot be told from "fish and chips".
        let advice = "If it is two, put a comma between them.";
        reading.caution(format!("Kept {} as one entry. {advice}", quote(text)));
    }
}

/// Markdown's `**bold**`, `*italic*` and `` `code` `` around a whole entry or clue.
fn without_emphasis(text: &str) -> &str {
    let inner = ["***", "**", "__", "*", "_", "`"].iter().find_map(|sign| {
        let inner = text.strip_prefix(sign)?.strip_suffix(sign)?;
        let is_word = inner.starts_with(char::is_alphanumeric) && !inner.ends_with(' ');
        (is_word && !inner.contains(['*', '_', '`'])).then_some(inner)
    });
    inner.unwrap_or(text)
}

/// A row with no group is in that of the row above, as merged cells are saved.
pub fn groups(
    read: &Candidate,
    entries: &[Entry],
    options: &ListOptions,
) -> Option<Vec<ListGroup>> {
    let (header, rows) = read.start.divide(&read.table.split.rows);
    let header = header.filter(|_| options.groups_by_header);
    (header.is_some() || read.pick.group.is_some()).then_some(())?;
    let mut rows = rows.iter().peekable();
    let mut title = "";
    let mut groups = Vec::new();
    let mut places = HashMap::new();
    for (item, entry) in read.items.iter().zip(entries) {
        while let Some(row) = rows.next_if(|row| row.line <= item.row.line) {
            title = read.pick.group.and_then(|column| row.get(column)).unwrap_or(title);
        }
        let title = excerpt(header.map_or(title, |row| row.get(item.column).unwrap_or_default()));
        let at = *places.entry(text::fold_case(&title)).or_insert(groups.len());
        if at == groups.len() {
            groups.push(ListGroup { title, list: Vec::new() });
        }
        groups[at].list.push(entry.clone());
    }
    Some(groups)
}
