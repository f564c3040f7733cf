//! Decides which column holds the entries, and which the clues.

use std::collections::BTreeMap;

use super::header::{self, Meaning};
use super::options::{CLUE_COLUMN, TEXT_COLUMN, bad_query};
use super::reader::{Reader, excerpt, most, too_many, word_count};
use super::table::Row;
use super::{limits, markers};
use crate::model::problem::Outcome;
use crate::model::reading::{ColumnRole, ListColumn, ListLayout};
use crate::model::words::{quote, series};
use crate::text;

const PICK: &str = "Set `textColumn` to the column of entries and `clueColumn` to that of clues, \
by letter or name, or set `textColumn=all` to make an entry of every cell.";

pub enum Choice {
    Columns { text: usize, clue: Option<usize> },
    EveryCell,
}

#[derive(Default)]
struct Column<'a> {
    index: usize,
    name: Option<&'a str>,
    meaning: Option<(Meaning, usize)>,
    values: Vec<&'a str>,
}

impl Column<'_> {
    fn means(&self, wanted: Meaning) -> bool {
        self.meaning.is_some_and(|(meaning, _)| meaning == wanted)
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        most(&self.values, |value| test(value))
    }

    /// Whether it only numbers the rows.
    fn is_counter(&self) -> bool {
        let numbers =
            self.values.iter().map(|value| value.trim_end_matches(['.', ')']).parse().ok());
        let numbers: Vec<Option<usize>> = numbers.collect();
        most(numbers.windows(2), |pair| pair[0].is_some_and(|n| n.checked_add(1) == pair[1]))
    }

    fn describe(&self) -> String {
        let shown = self.name.or(self.values.first().copied()).unwrap_or_default();
        format!("{} ({})", letter(self.index), quote(shown))
    }
}

fn every_cell(reader: &mut Reader) -> Choice {
    reader.reading.layout = ListLayout::Inline;
    Choice::EveryCell
}

pub fn choose(reader: &mut Reader, header: Option<&Row>, rows: &[Row]) -> Outcome<Choice> {
    let [text_label, clue_label] = reader.options.picked_columns();
    if reader.options.wants_every_cell() {
        return match clue_label {
            Some(_) => Err(bad_query("`textColumn=all` leaves no column for `clueColumn`.")),
            None => Ok(every_cell(reader)),
        };
    }
    let is_one_row = matches!(rows, [only] if only.cells.len() > 2) && header.is_none();
    if is_one_row && [text_label, clue_label] == [None, None] {
        return Ok(every_cell(reader));
    }
    let columns = gather(header, rows)?;
    if rows.is_empty() {
        return Ok(Choice::Columns { text: 0, clue: None });
    }
    let picked_text = text_label.map(|label| find(&columns, TEXT_COLUMN, label)).transpose()?;
    let picked_clue = clue_label.map(|label| find(&columns, CLUE_COLUMN, label)).transpose()?;
    let is_picked_clue = |column: &Column| picked_clue.is_some_and(|c| c.index == column.index);
    let mut free: Vec<&Column> = columns.iter().filter(|column| !is_picked_clue(column)).collect();
    if free.is_empty() || picked_text.is_some_and(is_picked_clue) {
        return Err(bad_query("`clueColumn` must not be the column of the entries."));
    }
    let is_useful =
        |c: &&Column| !c.means(Meaning::Other) && (c.meaning.is_some() || !c.is_counter());
    if free.len() > 1 && free.iter().any(is_useful) {
        free.retain(is_useful);
    }
    let text = match picked_text {
        Some(column) => column,
        None if header.is_none() && picked_clue.is_none() && is_grid(reader, &free) => {
            return Ok(every_cell(reader));
        }
        None => text_column(reader, &free)?,
    };
    free.retain(|column| column.index != text.index);
    let clue = match picked_clue {
        _ if reader.options.wants_no_clues() => None,
        None => clue_column(reader, text, &free),
        picked => picked,
    };
    if let Some(header) = header.filter(|_| reader.options.clue_column.is_none()) {
        check_width(reader, header, rows)?;
    }
    if columns.len() > 1 {
        report(reader, &columns, text, clue);
    }
    Ok(Choice::Columns { text: text.index, clue: clue.map(|column| column.index) })
}

fn gather<'a>(header: Option<&'a Row>, rows: &'a [Row]) -> Outcome<Vec<Column<'a>>> {
    let mut columns: BTreeMap<usize, Column> = BTreeMap::new();
    let names = header.iter().flat_map(|row| &row.cells).map(|cell| (cell, true));
    let values = rows.iter().flat_map(|row| &row.cells).map(|cell| (cell, false));
    for (cell, is_name) in names.chain(values) {
        let column = columns.entry(cell.column).or_default();
        column.index = cell.column;
        if is_name {
            (column.name, column.meaning) = (Some(cell.text.as_str()), header::meaning(&cell.text));
        } else {
            column.values.push(&cell.text);
        }
        if columns.len() > limits::COLUMNS {
            return Err(too_many(limits::COLUMNS, "columns"));
        }
    }
    Ok(columns.into_values().collect())
}

fn find<'a>(columns: &'a [Column<'a>], parameter: &str, label: &str) -> Outcome<&'a Column<'a>> {
    let folded = text::fold_case(label);
    let named = columns.iter().find(|c| c.name.is_some_and(|name| text::fold_case(name) == folded));
    named.or_else(|| columns.iter().find(|c| Some(c.index) == position(label))).ok_or_else(|| {
        bad_query(format!(
            "`{parameter}` is {}, but the file has only {}. Give a letter, a name from the \
             header, or an index from 0.",
            quote(label),
            describe(columns)
        ))
    })
}

/// The column that an index or one or two letters stand for.
pub fn position(label: &str) -> Option<usize> {
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A');
    match *label.as_bytes() {
        [only] if only.is_ascii_alphabetic() => Some(value(only)),
        [high @ b'A'..=b'Z', low @ b'A'..=b'Z'] => Some((value(high) + 1) * 26 + value(low)),
        _ => label.parse().ok(),
    }
}

fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

fn describe<'a>(columns: impl IntoIterator<Item = &'a Column<'a>>) -> String {
    let each: Vec<String> = columns.into_iter().map(Column::describe).collect();
    format!("{} {}", if each.len() == 1 { "column" } else { "columns" }, series(each))
}

/// Whether one list was set in several columns to fill the page.
fn is_grid(reader: &Reader, columns: &[&Column]) -> bool {
    let is_numbered = |column: &&Column| column.mostly(markers::is_numbered);
    let has_words = |column: &&Column| column.mostly(|value| word_count(value) == 1);
    (columns.len() > 1 && columns.iter().all(is_numbered))
        || (columns.len() > 2 && !reader.is_file && columns.iter().all(has_words))
}

/// `free` is not empty.
fn text_column<'a>(reader: &mut Reader, free: &[&'a Column<'a>]) -> Outcome<&'a Column<'a>> {
    let those = |test: &dyn Fn(&Column) -> bool| -> Option<Vec<&'a Column<'a>>> {
        Some(Vec::from_iter(free.iter().copied().filter(|c| test(c)))).filter(|c| !c.is_empty())
    };
    let named = those(&|c| c.means(Meaning::Text)).or_else(|| those(&|c| c.means(Meaning::Answer)));
    let is_entry_and_clue = named.is_none() && free.len() == 2;
    let candidates = named.or_else(|| those(&|c| !c.means(Meaning::Clue))).unwrap_or(free.to_vec());
    match candidates[..] {
        [_] => {}
        [first, second] if is_entry_and_clue => {
            if seem_swapped(&first.values, &second.values) {
                let (first, second) = (first.describe(), second.describe());
                let cause = format!("Column {first} reads like clues, and {second} like entries.");
                reader.doubt(cause, "Set `textColumn` to the column of entries.")?;
            }
        }
        _ => {
            let columns = describe(candidates.iter().copied());
            reader.doubt(format_args!("The entries could be in any of {columns}."), PICK)?;
        }
    }
    Ok(candidates[0])
}

/// "der Hund, dog" is in the usual order, so the entries have to be far longer than the clues.
pub fn seem_swapped(entries: &[&str], clues: &[&str]) -> bool {
    let tenths_of_words = |texts: &[&str]| {
        texts.iter().map(|text| word_count(text)).sum::<usize>() * 10 / texts.len().max(1)
    };
    !clues.is_empty() && tenths_of_words(entries) > (2 * tenths_of_words(clues)).max(25)
}

fn clue_column<'a>(
    reader: &Reader,
    text: &Column,
    free: &[&'a Column<'a>],
) -> Option<&'a Column<'a>> {
    let named = free.iter().filter(|column| column.means(Meaning::Clue));
    let named = named.min_by_key(|c| (c.values.is_empty(), c.meaning.map(|(_, rank)| rank)));
    let is_labelled = text.means(Meaning::Text) || text.means(Meaning::Answer);
    named.copied().or(match *free {
        [only] if !is_labelled || only.means(Meaning::Language) => Some(only),
        [next, ..] if !reader.is_file && text.name.is_none() => Some(next),
        _ => None,
    })
}

/// In CSV, a cell beyond the header is likely the rest of one that should have been quoted.
fn check_width(reader: &mut Reader, header: &Row, rows: &[Row]) -> Outcome<()> {
    let separator = reader.reading.separator;
    let last = |row: &Row| row.cells.last().map(|cell| cell.column);
    match rows.iter().find(|row| last(row) > last(header)) {
        Some(row) if separator.is_punctuation() => reader.doubt(
            format_args!(
                "Line {} has more cells than the header, so a {} may have cut an entry or clue short.",
                row.line,
                separator.name()
            ),
            "Put that cell in quotes, or set `clueColumn` to read the columns as they are.",
        ),
        _ => Ok(()),
    }
}

fn report(reader: &mut Reader, columns: &[Column], text: &Column, clue: Option<&Column>) {
    let role = |column: &Column| match column.index {
        index if index == text.index => ColumnRole::Text,
        index if clue.is_some_and(|clue| clue.index == index) => ColumnRole::Clue,
        _ => ColumnRole::Ignored,
    };
    let clues = clue.map(|clue| format!(" and clues from {}", clue.describe())).unwrap_or_default();
    reader.note(format!("Read entries from column {}{clues}.", text.describe()));
    let ignored = Vec::from_iter(columns.iter().filter(|c| role(c) == ColumnRole::Ignored));
    if !ignored.is_empty() {
        let ignored = describe(ignored);
        reader.guess(
            format_args!("Ignored {ignored}."),
            "`textColumn` and `clueColumn` pick others.",
        );
    }
    if reader.is_file && reader.options.header.is_none() && reader.reading.header_line.is_none() {
        reader.note("Found no header, so the first row is an entry. `header=true` skips it.");
    }
    reader.reading.layout = ListLayout::Table;
    reader.reading.columns = Vec::from_iter(columns.iter().map(|column| ListColumn {
        index: column.index,
        letter: letter(column.index),
        name: column.name.map(excerpt),
        sample: excerpt(column.values.first().unwrap_or(&"")),
        role: role(column),
    }));
}
