//! Finds the list in an xlsx workbook.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader as _, SheetType, SheetVisible, Xlsx};

use super::options::bad_query;
use super::package::{self, damaged};
use super::reader::{Reader, ambiguous, excerpt, on_lines, too_many};
use super::table::{self, Cell, Row};
use super::{header, layout, limits};
use crate::model::limits::LIST_BYTES;
use crate::model::problem::Outcome;
use crate::model::reading::Separator;
use crate::model::request::Entry;
use crate::model::words::{quote, series};
use crate::text;

type Workbook = Xlsx<Cursor<Vec<u8>>>;

#[derive(Default)]
struct Sheet {
    name: String,
    rows: Vec<Row>,
    /// Rows with a number or a date, which may be shown otherwise than it is stored.
    numeric: Vec<usize>,
    /// Rows with an error, or a formula whose result was not saved.
    valueless: Vec<usize>,
    /// By row, a cell that has line breaks, as it was typed.
    multiline: BTreeMap<usize, String>,
}

pub fn read(reader: &mut Reader, bytes: &[u8]) -> Outcome<Vec<Entry>> {
    let mut workbook = Xlsx::new(package::unpack(bytes)?).map_err(damaged)?;
    if reader.options.encoding.is_some() {
        return Err(bad_query("`encoding` is for text files, and this is a workbook."));
    }
    let mut names = workbook.sheet_names();
    let mut sheet = match &reader.options.sheet {
        Some(wanted) => load(&mut workbook, find(&names, wanted)?)?,
        None => likeliest(&mut workbook)?,
    };
    names.retain(|name| *name != sheet.name);
    if !names.is_empty() {
        let (read, others) = (quote(&sheet.name), series(names.iter().map(|name| quote(name))));
        reader.note(format!("Read the sheet {read}, and ignored {others}. `sheet` picks another."));
    }
    reader.reading.ignored_sheets = names;
    reader.reading.sheet = Some(sheet.name);
    for (lines, what) in [
        (&mut sheet.numeric, "Numbers and dates were read without their formatting"),
        (&mut sheet.valueless, "Errors and formulas with no saved result were read as empty"),
    ] {
        lines.dedup();
        if !lines.is_empty() {
            reader.note(format!("{what}, on {}.", on_lines(lines)));
        }
    }
    read_rows(reader, sheet.rows, &sheet.multiline)
}

/// A CSV file that was opened in the wrong locale, or a list typed into one cell, is still text.
fn read_rows(
    reader: &mut Reader,
    rows: Vec<Row>,
    multiline: &BTreeMap<usize, String>,
) -> Outcome<Vec<Entry>> {
    let is_one_column = rows.iter().all(|row| row.cells.len() == 1);
    let separator = reader.options.separator;
    if !is_one_column && separator.is_some_and(|separator| separator != Separator::None) {
        return Err(bad_query("This sheet has columns of its own; leave out `separator`."));
    }
    // A cell with no more lines than the sheet has rows is more likely an entry that was wrapped.
    let list_cell = rows.last().and_then(|row| multiline.get_key_value(&row.line));
    let list_cell =
        list_cell.filter(|(_, cell)| is_one_column && cell.lines().count() > rows.len());
    let list_line = list_cell.map(|(&line, _)| line);
    let joined = Vec::from_iter(multiline.keys().copied().filter(|&line| Some(line) != list_line));
    if !joined.is_empty() {
        reader.note(format!("Joined the lines within a cell, on {}.", on_lines(&joined)));
    }
    if let Some(line) = list_line {
        reader.note(format!("Read the cell in row {line} as lines, numbered on from {line}."));
    }
    let is_text = separator.and_then(Separator::delimiter).is_some()
        || rows.len() == 1
        || list_cell.is_some()
        || rows.first().is_some_and(|row| layout::is_csv_header(&excerpt(row.first())));
    if !is_one_column || !is_text {
        return table::read(reader, rows);
    }
    let (mut text, mut line) = (String::new(), 1);
    for row in &rows {
        let source = list_cell.filter(|(at, _)| **at == row.line).map(|(_, cell)| cell.as_str());
        text.extend(std::iter::repeat_n('\n', row.line - line));
        text.push_str(source.unwrap_or(row.first()));
        line = row.line;
    }
    if text.len() > LIST_BYTES {
        return Err(too_many(LIST_BYTES, "bytes"));
    }
    layout::read(reader, &text)
}

fn find<'a>(names: &'a [String], wanted: &str) -> Outcome<&'a String> {
    let folded = text::fold_case(wanted);
    let named = names.iter().find(|name| text::fold_case(&excerpt(name)) == folded);
    named.or_else(|| names.get(wanted.parse::<usize>().ok()?)).ok_or_else(|| {
        let (wanted, names) = (quote(wanted), series(names.iter().map(|name| quote(name))));
        bad_query(format!("`sheet` is {wanted}, but the workbook has only {names}."))
    })
}

/// The first visible sheet that holds anything, unless it may be a cover for a later one.
fn likeliest(workbook: &mut Workbook) -> Outcome<Sheet> {
    let visible: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut searched = visible.iter().take(limits::SHEETS_SEARCHED);
    let has_header = |sheet: &Sheet| header::recognise(&sheet.rows).is_some();
    while let Some(name) = searched.next() {
        let first = load(workbook, name)?;
        if first.rows.is_empty() {
            continue;
        }
        if !has_header(&first)
            && let Some(later) = searched.flat_map(|name| load(workbook, name)).find(has_header)
        {
            let (first, later) = (quote(name), quote(&later.name));
            return Err(ambiguous(format!(
                "The sheet {first} comes first, but {later} has the header of a list. Set `sheet` \
                 to the one you want."
            )));
        }
        return Ok(first);
    }
    if workbook.sheets_metadata().len() > visible.len().min(limits::SHEETS_SEARCHED) {
        let names = series(workbook.sheet_names().iter().map(|name| quote(name)));
        return Err(ambiguous(format!(
            "The first visible sheets are empty. Set `sheet` to one of {names}."
        )));
    }
    Ok(Sheet::default())
}

/// Streams the cells, so that the range which a sheet claims to cover costs nothing.
fn load(workbook: &mut Workbook, name: &str) -> Outcome<Sheet> {
    let mut sheet = Sheet { name: name.to_owned(), ..Sheet::default() };
    let mut stream = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut cells = BTreeMap::new();
    let mut room = limits::WORKBOOK_BYTES;
    while let Some(cell) = stream.next_cell_with_formula_metadata().map_err(damaged)? {
        let (line, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        match cell.value {
            DataRef::Int(_) | DataRef::Float(_) | DataRef::DateTime(_) => sheet.numeric.push(line),
            DataRef::Error(_) => sheet.valueless.push(line),
            DataRef::Empty if cell.formula.is_some() => sheet.valueless.push(line),
            _ => {}
        }
        // One long shared string may be used by every cell.
        let text = as_text(cell.value);
        room = room.checked_sub(text.len()).ok_or_else(package::too_large)?;
        cells.extend(Cell::filled(column, &text).map(|cell| ((line, column), cell)));
        let typed = layout::unify_line_ends(text.trim());
        if typed.contains('\n') {
            sheet.multiline.insert(line, typed.into_owned());
        }
        if cells.len() > limits::CELLS {
            return Err(too_many(limits::CELLS, "cells"));
        }
    }
    for ((line, _), cell) in cells {
        match sheet.rows.last_mut() {
            Some(row) if row.line == line => row.cells.push(cell),
            _ => sheet.rows.push(Row { line, cells: vec![cell] }),
        }
    }
    if sheet.rows.len() > limits::LINES {
        return Err(too_many(limits::LINES, "rows"));
    }
    Ok(sheet)
}

fn as_text(value: DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
        DataRef::SharedString(text) => text.to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => decimal(number),
        DataRef::Bool(truth) => truth.to_string().to_ascii_uppercase(),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

/// Rounded to the 15 digits that spreadsheets show, so that 0.1 + 0.2 is 0.3.
fn decimal(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn date_or_time(moment: ExcelDateTime) -> String {
    const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..DAYS_TO_YEAR_10000).contains(&days) {
        return decimal(days);
    }
    let clock = |days: f64| match (days * 86_400.0).round() as u64 {
        seconds if seconds % 60 == 0 => format!("{}:{:02}", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    if moment.is_duration() || days < 1.0 {
        return clock(days);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date} {}", clock(days.fract())) }
}
