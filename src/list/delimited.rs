//! Splits text into rows of cells, as CSV does.
//!
//! The `csv` crate never refuses: a quote that is left open swallows the lines after it. So each
//! record is compared with the text that it came from.

use csv::{ReaderBuilder, StringRecord};

use super::limits;
use super::reader::{Reader, most, on_lines, too_many, unreadable};
use super::table::{Cell, Row};
use crate::model::problem::Outcome;
use crate::model::reading::Separator;

impl Separator {
    /// Whether it is as much at home within a clue as between columns.
    pub(super) fn is_punctuation(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon)
    }

    /// The character, for the separators that make columns.
    pub(super) fn delimiter(self) -> Option<char> {
        match self {
            Self::Comma => Some(','),
            Self::Semicolon => Some(';'),
            Self::Tab => Some('\t'),
            Self::Pipe => Some('|'),
            Self::None | Self::Dash | Self::Colon | Self::Equals | Self::Space => None,
        }
    }
}

/// One way to split a text.
#[derive(Default)]
pub struct Split {
    pub separator: Separator,
    pub rows: Vec<Row>,
    /// Rows with a separator in them, even one that ends the line.
    pub divided: usize,
    /// Rows with a separator that no space follows, as a program writes it and a person does not.
    pub tight: usize,
    /// The first line whose quotes are not those of CSV. Quotes were then read as text.
    pub bad_quote: Option<usize>,
    /// Where a quoted cell runs over several lines.
    multiline: Vec<usize>,
    /// Where an unquoted separator was taken for punctuation.
    mended: Vec<usize>,
}

struct Record {
    line: usize,
    fields: StringRecord,
}

impl Split {
    /// `text` has `\n` for line ends. With no delimiter, a row is one cell, less its quotes.
    pub fn new(text: &str, separator: Separator) -> Outcome<Self> {
        // A unit separator is refused in an entry anyway, so no list is divided by it.
        let delimiter = separator.delimiter().unwrap_or('\u{1f}');
        let mut split = Self { separator, ..Self::default() };
        let records = records(&close_up_quotes(text, delimiter), delimiter, true)
            .or_else(|line| {
                split.bad_quote = Some(line);
                records(text, delimiter, false)
            })
            .unwrap_or_default();
        let is_tight = |record: &Record| is_tight(&record.fields, delimiter);
        let may_mend = separator.is_punctuation() && most(&records, is_tight);
        let width = records.iter().map(|record| record.fields.len()).filter(|&n| n > 1).min();
        let mut room = limits::CELLS;
        for record in &records {
            let Record { line, fields } = record;
            let mended = width.filter(|_| may_mend).and_then(|n| mend(fields, n, delimiter));
            let cells = mended.as_ref().unwrap_or(fields).iter();
            // A Markdown row opens with a pipe.
            let cells = cells.skip(usize::from(delimiter == '|' && fields.get(0) == Some("")));
            let cells = cells.enumerate().filter_map(|(column, text)| Cell::filled(column, text));
            let cells: Vec<Cell> = cells.take(room + 1).collect();
            room = room.checked_sub(cells.len()).ok_or_else(|| too_many(limits::CELLS, "cells"))?;
            if !cells.is_empty() {
                split.divided += usize::from(fields.len() > 1);
                split.tight += usize::from(is_tight(record));
                split.mended.extend(mended.map(|_| line));
                split.multiline.extend(fields.as_slice().contains('\n').then_some(line));
                split.rows.push(Row { line: *line, cells });
            }
        }
        Ok(split)
    }

    /// Makes this the way that the text is read.
    pub fn adopt(self, reader: &mut Reader) -> Outcome<Vec<Row>> {
        let name = self.separator.name();
        if let Some(line) = self.bad_quote.filter(|_| self.separator.is_punctuation()) {
            return Err(unreadable(format!(
                "Line {line} has a cell that starts with a quotation mark and does not end with \
                 one. Remove the mark, or put the whole cell in quotes and double those inside it."
            )));
        }
        reader.reading.separator = self.separator;
        if !self.multiline.is_empty() {
            let lines = on_lines(&self.multiline);
            reader.note(format!("Joined the lines of a quoted cell, starting on {lines}."));
        }
        if !self.mended.is_empty() {
            let lines = on_lines(&self.mended);
            reader.note(format!("Kept a {name} that a space follows within its cell, on {lines}."));
        }
        Ok(self.rows)
    }
}

/// The records that are not blank, or else the first line with broken quotes.
fn records(text: &str, delimiter: char, quoting: bool) -> Result<Vec<Record>, usize> {
    let mut parser = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(quoting)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let (mut records, mut fields) = (Vec::new(), StringRecord::new());
    let (mut start, mut next_line) = (0, 1);
    while parser.read_record(&mut fields).map_err(|_| next_line)? {
        let end = parser.position().byte() as usize;
        let consumed = text.get(start..end).unwrap_or_default();
        let source = consumed.trim_start_matches('\n');
        let line = next_line + consumed.len() - source.len();
        (start, next_line) = (end, line + source.matches('\n').count());
        if quoting && !quotes_are_sound(source, &fields) {
            return Err(line);
        }
        if Cell::filled(0, fields.as_slice()).is_some() {
            records.push(Record { line, fields: std::mem::take(&mut fields) });
        }
    }
    Ok(records)
}

/// The comma of 1,5 or 1,000 is no sign of a table.
fn is_tight(fields: &StringRecord, delimiter: char) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    fields.iter().zip(fields.iter().skip(1)).any(|(before, after)| {
        let is_number =
            delimiter == ',' && before.ends_with(is_digit) && after.starts_with(is_digit);
        !is_number && !after.starts_with(' ')
    })
}

fn quotes_are_sound(source: &str, fields: &StringRecord) -> bool {
    let after_field = |rest: &str, field: &str| -> Option<usize> {
        if !rest.starts_with('"') {
            return Some(field.len());
        }
        let quoted = format!("\"{}\"", field.replace('"', "\"\""));
        rest.starts_with(&quoted).then_some(quoted.len())
    };
    let walk = |at: usize, field| Some(at + after_field(source.get(at..)?, field)? + 1);
    fields.iter().try_fold(0, walk).is_some()
}

/// Removes spaces between a quoted cell and its separators, which would hide the quotes.
fn close_up_quotes(text: &str, delimiter: char) -> String {
    let edges = [delimiter, '\n'];
    let mut closed = String::with_capacity(text.len() + 1);
    for (index, mut piece) in text.split('"').enumerate() {
        if index % 2 == 0 {
            if index > 0 && piece.trim_start_matches(' ').starts_with(edges) {
                piece = piece.trim_start_matches(' ');
            }
            if piece.trim_end_matches(' ').ends_with(edges) {
                piece = piece.trim_end_matches(' ');
            }
        }
        closed.push_str(piece);
        closed.push('"');
    }
    closed.pop();
    closed
}

/// Rejoins `otter,Swims, dives`, as Quizlet writes it, where that gives the row its usual width.
fn mend(fields: &StringRecord, width: usize, delimiter: char) -> Option<StringRecord> {
    let spaced = fields.iter().skip(1).filter(|field| field.starts_with(' ')).count();
    if spaced == 0 || fields.len() != width + spaced {
        return None;
    }
    let (mut mended, mut cell) = (StringRecord::new(), fields.get(0)?.to_owned());
    for field in fields.iter().skip(1) {
        if field.starts_with(' ') {
            cell.push(delimiter);
        } else {
            mended.push_field(&std::mem::take(&mut cell));
        }
        cell.push_str(field);
    }
    mended.push_field(&cell);
    Some(mended)
}
