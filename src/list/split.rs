//! Cuts lines into cells.

use super::marked_list;
use super::marker::marked;
use super::measure::{most, word_count};
use super::row::{Cell, Cut, Row};
use super::signs::{self, CELL_SIGNS, Divider, GAP};
use super::source::{LINE_ENDS, lines};
use crate::base::reading::Separator;

/// The unit separator is refused in an entry, so it divides no list.
const NO_SIGN: char = '\u{1f}';

#[derive(Default)]
pub struct Split {
    pub rows: Vec<Row>,
    /// The lines where a separator was taken to be part of a cell.
    pub mended: Vec<usize>,
    /// The first line with a quote that opens a cell and never closes.
    pub open_quote: Option<usize>,
}

/// Divides each line into an entry and its clue.
pub fn once(text: &str, separator: Separator) -> Split {
    let seams = [signs::at_script, signs::at_number].into_iter();
    let mut seams = seams.filter(|_| separator == Separator::Space);
    let seam = seams.find(|at_seam| most(lines(text), |(line, _)| at_seam(line).is_some()));
    // The number of `1 - otter` is a column, and that of `1 - otter - Swims` is a marker.
    let is_divided = |line| signs::at_sign(signs::unmarked(line), separator).is_some();
    let texts: Vec<&str> = lines(text).map(|(line, _)| line).collect();
    let are_marked = marked_list::shared(&texts).is_some();
    let are_numbered = are_marked && most(&texts, |line| is_divided(line));
    let row = |(typed, line): (&str, usize)| {
        let rest = marked(typed)
            .filter(|mark| are_numbered || !mark.is_loose)
            .map_or(typed, |mark| mark.rest);
        let halves = seam.map_or_else(|| signs::at_sign(rest, separator), |at_seam| at_seam(rest));
        // A line that opens with the sign has lost its entry.
        let lost = signs::after_sign(typed, separator).filter(|_| !are_marked && halves.is_none());
        let (rest, halves) = lost.map_or((rest, halves), |clue| (typed, Some(("", clue))));
        let (entry, clue) = halves.unwrap_or((rest, ""));
        let entry = format!("{}{entry}", &typed[..typed.len() - rest.len()]);
        let cells = [&entry, clue].into_iter().enumerate().filter_map(Cell::filled).collect();
        let cut = if halves.is_some() { Cut::Loose } else { Cut::Whole };
        Row { line, typed: typed.to_owned(), cut, cells }
    };
    Split { rows: lines(text).map(row).collect(), ..Split::default() }
}

/// Divides each line at every separator that is not within quotes.
pub fn every(text: &str, divider: &Divider, has_quotes: bool, may_mend: bool) -> Split {
    let signs: &[char] = match divider {
        Divider::Literal(sign) if sign.len() == 1 => &[char::from(sign.as_bytes()[0])],
        _ => {
            CELL_SIGNS.iter().find(|known| divider.is(known.0)).map_or(&[NO_SIGN], |known| known.1)
        }
    };
    // Where most lines have the plain sign, its other forms are punctuation within the cells.
    let is_plain =
        lines(text).nth(1).is_some() && most(lines(text), |line| line.0.contains(signs[0]));
    let sign = signs[0];
    let signs = if is_plain { &signs[..1] } else { signs };
    // Within the rows of a table, Word's soft breaks are only spaces.
    let ends = if sign != NO_SIGN && text.trim().contains('\n') { &['\n'][..] } else { &LINE_ENDS };
    let mut split = Split::default();
    let mut records = Vec::new();
    let mut rest = text;
    let mut line = 1;
    while let Some(first) = rest.split(ends).next().filter(|_| !rest.is_empty()) {
        let is_quoted =
            has_quotes && first.split(sign).any(|cell| cell.trim_start().starts_with('"'));
        let quoted = is_quoted.then(|| quoted_record(rest, first, sign)).flatten();
        if is_quoted && quoted.is_none() && has_open_quote(first) {
            split.open_quote.get_or_insert(line);
        }
        let (typed, fields) = quoted.unwrap_or_else(|| (first, fields(first, divider, signs)));
        if fields.iter().any(|field| !field.trim().is_empty()) {
            records.push((line, typed.trim(), fields));
        }
        line += 1 + typed.matches(ends).count();
        rest = &rest[rest.ceil_char_boundary(typed.len() + 1)..];
    }
    let usual = usual_width(&records.iter().map(|(.., fields)| &fields[..]).collect::<Vec<_>>());
    let usual = usual.filter(|_| may_mend && divider.is_punctuation());
    for (line, typed, mut fields) in records {
        if usual.is_some_and(|usual| mend(&mut fields, usual, sign)) {
            split.mended.push(line);
        }
        let is_tight = !divider.is_punctuation() || (typed.contains(sign) && has_tight(&fields));
        // A Markdown row opens with a pipe.
        let cells = fields.iter().skip(usize::from(sign == '|' && typed.starts_with('|')));
        let cells: Vec<_> = cells.enumerate().filter_map(Cell::filled).collect();
        let cut = if is_tight || cells.len() == 1 { Cut::Tight } else { Cut::Loose };
        let cut = if fields.len() == 1 { Cut::Whole } else { cut };
        split.rows.push(Row { line, typed: typed.to_owned(), cut, cells });
    }
    split
}

fn fields(line: &str, divider: &Divider, signs: &[char]) -> Vec<String> {
    let mut fields = Vec::new();
    let mut rest = line;
    while let Some((field, after)) = match divider {
        Divider::Literal(sign) if sign == GAP => signs::at_gap(rest.trim()),
        Divider::Literal(sign) => rest.split_once(sign),
        Divider::Named(_) => rest.split_once(signs),
    } {
        fields.push(field.to_owned());
        rest = after;
    }
    fields.push(rest.to_owned());
    fields
}

fn has_open_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// The text and fields of the CSV record that starts with the line `first`, if it is one.
fn quoted_record<'a>(text: &'a str, first: &'a str, sign: char) -> Option<(&'a str, Vec<String>)> {
    let mut later = text[first.len()..].split(LINE_ENDS).take_while(|_| has_open_quote(first));
    let last = later.find(|line| has_open_quote(line)).unwrap_or(first);
    let record = &text[..last.as_ptr().addr() - text.as_ptr().addr() + last.len()];
    // People type a space between a separator and the quote after it.
    let closed = record.trim_matches(' ').replace(&format!("{sign} \""), &format!("{sign}\""));
    Some((record, csv_fields(record, sign).or_else(|| csv_fields(&closed, sign))?))
}

/// The `csv` crate never refuses: it drops stray quotes, and lets one swallow the lines after it.
/// So it gets one record at a time, and its fields must spell that record again.
fn csv_fields(record: &str, sign: char) -> Option<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(sign as u8);
    let fields = builder.from_reader(record.as_bytes()).records().next()?.ok()?;
    let unread = fields.iter().try_fold(record, |rest, field| {
        let is_quoted = rest.trim_start_matches(' ').starts_with('"');
        let spelt = if is_quoted { &format!("\"{}\"", field.replace('"', "\"\"")) } else { field };
        rest.strip_prefix(spelt).map(|rest| rest.strip_prefix(sign).unwrap_or(rest))
    });
    unread?.is_empty().then(|| fields.iter().map(str::to_owned).collect())
}

fn has_tight(fields: &[String]) -> bool {
    fields.windows(2).any(|pair| signs::is_tight((&pair[0], &pair[1])))
}

/// The number of fields that a row has if a space after a separator makes it punctuation.
fn tight_width(fields: &[String]) -> usize {
    1 + fields[1..].iter().filter(|field| !field.starts_with(' ')).count()
}

/// How many fields a row should have, in CSV and where people type an entry and a longer clue.
fn usual_width(rows: &[&[String]]) -> Option<usize> {
    let mut widths: Vec<_> =
        rows.iter().map(|row| tight_width(row)).filter(|&width| width > 1).collect();
    if rows.len() > 1 && most(rows, |row| has_tight(row)) {
        widths.sort_unstable();
        return Some(widths[(widths.len() - 1) / 2]);
    }
    most(rows, |row| row.len() == 2 && word_count(&row[1]) > word_count(&row[0])).then_some(2)
}

/// Rejoins `otter,Swims, dives` where that gives the usual width, and `otter: Swims, dives`.
fn mend(fields: &mut Vec<String>, usual: usize, sign: char) -> bool {
    let width = fields.len();
    let tight = tight_width(fields);
    let has_clue = tight < usual && signs::at_any_sign(&fields[tight - 1]).is_some();
    for field in std::mem::take(fields) {
        let is_rest = has_clue || tight == usual || (tight == 1 && usual == 2 && fields.len() == 2);
        match fields.last_mut() {
            Some(last) if is_rest && field.starts_with(' ') => *last += &format!("{sign}{field}"),
            _ => fields.push(field),
        }
    }
    fields.len() < width
}
