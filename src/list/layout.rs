//! Decides whether a text is one entry a line, one line of entries, or a table.

use std::borrow::Cow;

use super::delimited::Split;
use super::reader::{Reader, ambiguous, on_lines, too_many};
use super::table::{self, Cell, Row};
use super::{clues, gaps, header, inline, limits, outline};
use crate::model::problem::{Outcome, Problem};
use crate::model::reading::{Separator, SkipReason};
use crate::model::request::Entry;
use crate::model::words::quote;

const DELIMITED: [Separator; 4] =
    [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Pipe];

/// Beside `\n`: Word's line and page breaks, and Unicode's. Within a table they are only spaces.
pub const LINE_ENDS: [char; 6] = ['\n', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn read(reader: &mut Reader, text: &str) -> Outcome<Vec<Entry>> {
    let text = unify_line_ends(text.trim_start_matches('\u{feff}'));
    let (stated, text) = take_separator_line(reader, &text);
    let stated = reader.options.separator.or(stated);
    let lines = lines(text)?;
    if let Some(entries) = inline::read(reader, &lines, text.split(LINE_ENDS), stated)? {
        return Ok(entries);
    }
    let split = match stated {
        Some(separator) if separator.delimiter().is_some() => Some(Split::new(text, separator)?),
        Some(_) => None,
        None => match likeliest_split(reader, text, &lines)? {
            None => gaps::split(reader, text, &lines)?,
            split => split,
        },
    };
    let rows = match split {
        Some(split) => split.adopt(reader)?,
        None => unquoted(reader, text)?.unwrap_or(lines),
    };
    table::read(reader, rows)
}

pub fn unify_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Excel takes a first line such as `sep=;` as the file's separator. The line end stays.
fn take_separator_line<'a>(reader: &mut Reader, text: &'a str) -> (Option<Separator>, &'a str) {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    let stated = first.trim_matches('"').strip_prefix("sep=").and_then(|sign| sign.parse().ok());
    match DELIMITED.into_iter().find(|separator| separator.delimiter() == stated) {
        Some(separator) => {
            reader.skip(1, first, SkipReason::Markup);
            (Some(separator), rest)
        }
        None => (None, text),
    }
}

/// Each line that is not blank, as a row of one cell.
fn lines(text: &str) -> Outcome<Vec<Row>> {
    let lines = text.split(LINE_ENDS).zip(1..);
    let rows =
        lines.filter_map(|(text, line)| Some(Row { line, cells: vec![Cell::filled(0, text)?] }));
    let rows: Vec<Row> = rows.take(limits::LINES + 1).collect();
    if rows.len() > limits::LINES { Err(too_many(limits::LINES, "lines")) } else { Ok(rows) }
}

/// A spreadsheet of one column is saved with no separator, but may still have quotes.
fn unquoted(reader: &mut Reader, text: &str) -> Outcome<Option<Vec<Row>>> {
    let has_quotes = text.starts_with('"') || text.contains("\n\"");
    if !reader.is_file || !has_quotes || text.contains('\u{1f}') {
        return Ok(None);
    }
    let split = Split::new(text, Separator::None)?;
    if split.bad_quote.is_some() {
        return Ok(None);
    }
    reader.note("Removed the quotation marks around whole lines, as in CSV.");
    split.adopt(reader).map(Some)
}

/// The split that makes a table of the text, if it is one. The surest signs come first.
fn likeliest_split(reader: &Reader, text: &str, lines: &[Row]) -> Outcome<Option<Split>> {
    let mut splits = Vec::new();
    for separator in DELIMITED {
        if separator.delimiter().is_some_and(|delimiter| text.contains(delimiter)) {
            splits.push(Split::new(text, separator)?);
        }
    }
    let mut take = |test: fn(&Split) -> bool| {
        splits.iter().position(test).map(|position| splits.remove(position))
    };
    let sure = take(|split| header::is_unmistakable(&split.rows))
        .or_else(|| take(|split| is_tabbed_or_piped(split) || only_ends_lines(split)));
    if sure.is_some() {
        return Ok(sure);
    }
    if reader.is_file
        && let Some(split) = take(is_csv)
    {
        return match take(is_csv) {
            None => Ok(Some(split)),
            Some(_) => Err(ambiguous(
                "Most lines have both commas and semicolons, and either may divide them. Set \
                 `separator` to `semicolon`, `comma` or `none`.",
            )),
        };
    }
    if clues::are_evident(outline::content(lines).map(Row::first)) {
        return Ok(None);
    }
    if let Some(split) = take(|split| split.separator == Separator::Tab && has_columns(split)) {
        return Ok(Some(split));
    }
    let Some(split) = take(may_be_csv).filter(|_| reader.is_file) else { return Ok(None) };
    let has_header =
        header::recognise(&split.rows).is_some_and(|at| split.rows[at].cells.len() > 1);
    if has_header || reader.options.expects_columns() || reader.options.wants_every_cell() {
        return Ok(Some(split));
    }
    Err(unsure_of(&split))
}

fn is_most_rows(split: &Split, count: usize) -> bool {
    count * 2 > outline::content(&split.rows).count()
}

fn has_columns(split: &Split) -> bool {
    split.rows.iter().any(|row| row.cells.len() > 1)
}

fn is_tabbed_or_piped(split: &Split) -> bool {
    let wide = split.rows.iter().filter(|row| row.cells.len() > 1).count();
    !split.separator.is_punctuation() && is_most_rows(split, wide)
}

/// `otter,` and `| otter |`. Tabs around an entry are white space, and need no splitting.
fn only_ends_lines(split: &Split) -> bool {
    split.separator != Separator::Tab && !has_columns(split) && is_most_rows(split, split.divided)
}

fn is_csv(split: &Split) -> bool {
    split.separator.is_punctuation() && is_most_rows(split, split.tight)
}

fn may_be_csv(split: &Split) -> bool {
    let is_often_tight = split.tight > 1 && is_most_rows(split, split.tight * 2);
    split.separator.is_punctuation()
        && has_columns(split)
        && (is_often_tight || is_most_rows(split, split.divided))
}

fn unsure_of(split: &Split) -> Box<Problem> {
    let divided = || split.rows.iter().filter(|row| row.cells.len() > 1);
    let name = split.separator.name();
    ambiguous(format!(
        "The {name} on {} may be part of an entry, or may divide the line, as after {}. Set \
         `separator=none` to keep each line whole, `separator={name}` for an entry and its clue, \
         or `separator={name}&textColumn=all` to make an entry of every part.",
        on_lines(&Vec::from_iter(divided().map(|row| row.line))),
        quote(divided().next().map_or("", Row::first))
    ))
}

/// Whether a line is the header of a CSV file.
pub fn is_csv_header(line: &str) -> bool {
    let mut splits = DELIMITED.into_iter().flat_map(|separator| Split::new(line, separator));
    splits.any(|split| header::is_unmistakable(&split.rows))
}
