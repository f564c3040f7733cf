//! Picks the sheet of a workbook that holds the list.

use std::collections::HashMap;

use super::sheet::{Tab, Workbook};
use crate::base::limits::LIST_BYTES;
use crate::base::{Outcome, Reading, bad_query, quote, series};
use crate::list::options::ListOptions;
use crate::list::refusal::{too_many, unreadable};
use crate::list::row::{Cell, Row, excerpt};
use crate::list::source::{Source, lines};
use crate::list::{header, limits};
use crate::text;

/// The first visible sheet that holds anything, and a later one if the first may be its cover.
pub fn sources(mut workbook: impl Workbook, options: &ListOptions) -> Outcome<Vec<Source>> {
    if options.encoding.is_some() {
        return Err(bad_query("`encoding` is for text files, and this is a workbook."));
    }
    let tabs = workbook.tabs();
    let all = series(tabs.iter().map(|tab| quote(&tab.name)));
    if let Some(wanted) = &options.sheet {
        let folded = text::fold_case(wanted);
        let named = tabs.iter().position(|tab| text::fold_case(&excerpt(&tab.name)) == folded);
        let index = named.or(wanted.parse().ok().filter(|&index| index < tabs.len()));
        let index = index.ok_or_else(|| {
            bad_query(format!("`sheet` is {}, but the workbook has only {all}.", quote(wanted)))
        })?;
        return Ok(vec![load(&mut workbook, &tabs, index)?]);
    }
    let shown = (0..tabs.len()).filter(|&index| tabs[index].is_shown).take(limits::SHEETS_SEARCHED);
    let mut sheets = shown.map(|index| load(&mut workbook, &tabs, index));
    let mut first = None;
    let mut cautions = String::new();
    for sheet in sheets.by_ref() {
        let sheet = sheet?;
        if !sheet.rows.is_empty() {
            first = Some(sheet);
            break;
        }
        cautions.extend(sheet.reading.cautions.iter().flat_map(|caution| [" ", caution]));
    }
    let first = first.ok_or_else(|| {
        let advice = format!("`sheet` picks one of {all}.{cautions}");
        unreadable(format!("The first visible sheets have no entries. {advice}"))
    })?;
    let has_header = |sheet: &Source| header::is_named(&sheet.rows);
    let later = if has_header(&first) { None } else { sheets.flatten().find(has_header) };
    Ok([first].into_iter().chain(later).collect())
}

fn load(workbook: &mut impl Workbook, tabs: &[Tab], index: usize) -> Outcome<Source> {
    let name = &tabs[index].name;
    let mut reading = Reading { sheet: Some(name.clone()), ..Reading::default() };
    reading.ignored_sheets = tabs.iter().map(|tab| tab.name.clone()).collect();
    reading.ignored_sheets.remove(index);
    if !reading.ignored_sheets.is_empty() {
        let others = series(reading.ignored_sheets.iter().map(|name| quote(name)));
        reading.note(format!("Read the sheet {}, and ignored {others}.", quote(name)));
    }
    let rows = workbook.sheet(index)?.into_rows(&mut reading);
    into_source(rows, reading)
}

/// Cells that each have a row to themselves are one list, unless most are in one column.
fn line_up_scattered(rows: &mut [Row]) {
    let mut counts = HashMap::<usize, usize>::new();
    for row in &*rows {
        *counts.entry(row.cells[0].column).or_default() += 1;
    }
    if !rows.iter().any(Row::is_wide) && counts.values().all(|count| count * 2 <= rows.len()) {
        for row in rows {
            row.cells[0].column = 0;
        }
    }
}

fn into_source(mut rows: Vec<Row>, mut reading: Reading) -> Outcome<Source> {
    line_up_scattered(&mut rows);
    let is_alone = |row: &Row| !row.is_wide() && row.cells[0].column == rows[0].cells[0].column;
    let (count, is_narrow) = (rows.len(), rows.iter().all(is_alone));
    // A cell with no more lines than the sheet has rows is more likely an entry that was wrapped.
    if let Some(list) = rows.pop_if(|row| is_narrow && row.first().lines().count() > count) {
        reading.note(format!("Read the cell in row {} as several rows.", list.line));
        let cell = |text: &str| Cell { column: list.cells[0].column, text: text.to_owned() };
        let lines = lines(list.first()).take(limits::LINES + 1);
        rows.extend(lines.map(|(text, at)| Row::of_sheet((list.line + at - 1, vec![cell(text)]))));
    }
    if rows.len() > limits::LINES {
        return Err(too_many(limits::LINES, "rows"));
    }
    let wrapped = rows.iter().filter(|row| row.texts().any(|text| text.contains('\n')));
    reading.note_lines("Joined the lines within a cell, on {}.", wrapped.map(|row| row.line));
    // A sheet of one column is also text: its cells may hold clues, or CSV that was opened wrongly.
    let mut text = String::new();
    let mut line = 1;
    for row in rows.iter().filter(|_| is_narrow) {
        // The empty rows of a whole sheet take as many bytes again as the longest list.
        if text.len() + row.first().len() + row.line - line > 2 * LIST_BYTES {
            return Err(too_many(LIST_BYTES, "bytes"));
        }
        text += &"\n".repeat(row.line - std::mem::replace(&mut line, row.line));
        text += &text::clean(row.first());
    }
    Ok(Source { rows, is_file: true, ..Source::new(&text, reading)? })
}
