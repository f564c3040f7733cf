//! Finds a clue that shares its line with its entry: `otter - A playful swimmer`.

use super::reader::{Reader, half, most};
use super::table::{Cell, Row};
use super::{columns, header, outline};
use crate::model::reading::{ListLayout, Separator};
use crate::model::request::Entry;
use crate::text::{self, CLUE_SEPARATORS};

/// How a line may end that has a separator but no clue. The hyphen of `pre-` is not one.
fn endings(separator: Separator) -> &'static [&'static str] {
    match separator {
        Separator::Dash => &[" -", " –"],
        Separator::Colon => &[":"],
        Separator::Equals => &[" ="],
        _ => &[],
    }
}

/// The entry, and the clue if there is one.
fn divide(text: &str, separator: Separator) -> Option<(&str, &str)> {
    divide_spaced(text, separator).or_else(|| divide_tight(text, separator))
}

fn divide_spaced(text: &str, separator: Separator) -> Option<(&str, &str)> {
    let bare = || Some((endings(separator).iter().find_map(|end| text.strip_suffix(end))?, ""));
    text::divide(text, separator).or_else(bare).filter(|(entry, _)| !entry.trim().is_empty())
}

/// `otter:Swims` and `otter -Swims`; but not 10:30, a web address or `5 -3`.
fn divide_tight(text: &str, separator: Separator) -> Option<(&str, &str)> {
    let (entry, clue) = match separator {
        Separator::Dash => text.split_once(" -").or_else(|| text.split_once(" –"))?,
        Separator::Colon => text.split_once(':')?,
        Separator::Equals => text.split_once('=')?,
        _ => return None,
    };
    let is_wordy = entry.contains(char::is_alphabetic) && !entry.ends_with(char::is_numeric);
    (is_wordy && clue.trim_start().starts_with(char::is_alphabetic)).then_some((entry, clue))
}

/// The number or bullet, and the rest: the dash of `1 - otter` is not before a clue.
fn unmarked(text: &str) -> (&str, &str) {
    text.split_at(text::marked(text).map_or(0, |mark| text.len() - mark.rest.len()))
}

/// 10 - 3 is a sum, not a 10 with a clue.
fn is_sum(text: &str, separator: Separator) -> bool {
    separator != Separator::Equals && !text.contains(char::is_alphabetic)
}

fn has_clue_after(text: &str, separator: Separator) -> bool {
    divide(unmarked(text).1, separator).is_some() && !is_sum(text, separator)
}

pub fn may_hold_a_clue(text: &str) -> bool {
    CLUE_SEPARATORS.into_iter().any(|separator| has_clue_after(text, separator))
}

/// Whether most texts have one separator, spaced. That outranks other ways to divide them.
pub fn are_evident<'a>(texts: impl IntoIterator<Item = &'a str> + Clone) -> bool {
    CLUE_SEPARATORS.into_iter().any(|separator| {
        most(texts.clone(), |text| {
            divide_spaced(unmarked(text).1, separator).is_some() && !is_sum(text, separator)
        })
    })
}

/// The separator that half of the texts have; of several, the one that tends to come first.
fn shared_separator<'a>(texts: impl IntoIterator<Item = &'a str> + Clone) -> Option<Separator> {
    let shared = (CLUE_SEPARATORS.into_iter())
        .filter(|&separator| half(texts.clone(), |text| has_clue_after(text, separator)));
    let entry_bytes = |&separator: &Separator| -> usize {
        let entry = |text: &'a str| divide(text, separator).map_or(text, |(entry, _)| entry);
        texts.clone().into_iter().map(|text| entry(text).len()).sum()
    };
    shared.min_by_key(entry_bytes)
}

/// Divides `நன்றி thank you` where Latin letters start or stop.
fn divide_by_script(text: &str) -> Option<(&str, &str)> {
    if text.is_ascii() {
        return None;
    }
    let is_latin = |word: &str| text::script_of(word).map(|script| script == "Latn");
    let starts_latin = is_latin(text)?;
    let is_other = |word: &str| is_latin(word) == Some(!starts_latin);
    let at = text.match_indices(' ').map(|(at, _)| at).find(|&at| {
        text[at + 1..].chars().next().is_some_and(|c| is_other(c.encode_utf8(&mut [0; 4])))
    })?;
    let (entry, clue) = (&text[..at], &text[at + 1..]);
    // The letter of "витамин C" is not a translation.
    (starts_latin || clue.len() > 1).then_some((entry, clue))
}

/// Makes a table of lines with clues, where a header or the query calls for columns.
pub fn make_columns(reader: &mut Reader, rows: &mut [Row]) {
    let stated = reader.options.separator;
    let guessed = || {
        let content = outline::content(rows).map(Row::first);
        let separator = shared_separator(content.clone())?;
        let names = divide(content.clone().next()?, separator);
        let has_header =
            names.is_some_and(|(text, clue)| header::names_text_and_clue([text, clue]));
        (has_header || reader.options.expects_columns()).then_some(separator)
    };
    let is_plain = rows.iter().all(|row| row.cells.len() == 1);
    let separator = is_plain.then(|| stated.or_else(guessed)).flatten();
    let leads_to_clue = |it: &Separator| *it == Separator::Space || CLUE_SEPARATORS.contains(it);
    let Some(separator) = separator.filter(leads_to_clue) else { return };
    for row in rows.iter_mut().filter(|row| outline::furniture(row.first()).is_none()) {
        let (text, column) = (row.first(), row.cells[0].column);
        let (marker, rest) = unmarked(text);
        if let Some((entry, clue)) = divide(rest, separator) {
            let cells =
                [Cell::filled(column, &format!("{marker}{entry}")), Cell::filled(column + 1, clue)];
            row.cells = cells.into_iter().flatten().collect();
        }
    }
    reader.reading.separator = separator;
    reader.note(format!("Split each line at its first {}.", separator.name()));
}

/// Splits at the separator that the entries share, unless the query has settled the matter.
pub fn split(reader: &mut Reader, entries: &mut [Entry]) {
    if reader.options.separator.is_some_and(|separator| separator.delimiter().is_none()) {
        return;
    }
    let texts = entries.iter().map(|entry| entry.text.as_str());
    let is_bilingual = || entries.len() > 2 && texts.clone().all(|t| divide_by_script(t).is_some());
    let (separator, place) = match shared_separator(texts.clone()) {
        Some(separator) => (separator, format!("after the first {}", separator.name())),
        None if is_bilingual() => (Separator::Space, "from where the script changes".to_owned()),
        None => return,
    };
    for entry in entries.iter_mut() {
        let parts = match separator {
            Separator::Space => divide_by_script(&entry.text),
            _ => divide(&entry.text, separator),
        };
        if let Some((text, clue)) = parts {
            *entry = super::entry(text, Some(clue), entry.line);
        }
    }
    if reader.reading.layout == ListLayout::Lines {
        reader.reading.separator = separator;
    }
    reader.guess(format_args!("Read a clue {place}."), "`separator=none` keeps each line whole.");
    note_order(reader, entries);
}

fn note_order(reader: &mut Reader, entries: &[Entry]) {
    let pairs = entries.iter().filter_map(|e| Some((e.text.as_str(), e.clue.as_deref()?)));
    // "2 + 2 = 4" is long before its sign, and in the right order.
    let pairs = pairs.filter(|(text, _)| text.contains(char::is_alphabetic));
    let (texts, clues): (Vec<&str>, Vec<&str>) = pairs.unzip();
    if !columns::seem_swapped(&texts, &clues) {
        return;
    }
    let doubt = "The entries read like clues, and the clues like entries. Put each entry first.";
    if CLUE_SEPARATORS.contains(&reader.reading.separator) {
        reader.guess(doubt, "`textColumn=B` swaps them.");
    } else {
        reader.note(doubt);
    }
}
