//! Opens JSON as a table: an item is a row, and the keys of objects are a header above the rows.

use std::collections::{BTreeMap, HashMap};

use serde_json::value::RawValue;

use crate::base::{Outcome, Reading, quote};
use crate::list::limits::{CELLS, COLUMNS, LINES};
use crate::list::refusal::{too_many, unreadable};
use crate::list::row::{Cell, Row};
use crate::list::source::{Source, tidy};

/// The JSON that `text` is, perhaps below a comment or within Markdown's fences.
pub fn within(text: &str) -> Option<&str> {
    let is_markup = |line: &&str| ["```", "#", "//"].iter().any(|start| line.starts_with(start));
    let above: usize = text.split_inclusive('\n').take_while(is_markup).map(str::len).sum();
    let text = text[above..].trim_end().trim_end_matches('`');
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    ["{\"", "[\"", "[{", "[[\""].iter().any(|opening| start.starts_with(opening)).then_some(text)
}

pub fn open(text: &str, mut reading: Reading) -> Outcome<Source> {
    let whole: &RawValue = serde_json::from_str(text).map_err(|error| {
        let line = error.line();
        unreadable(format!("The list starts as JSON does, but its line {line} is not valid JSON."))
    })?;
    let mut table = Table::default();
    let fields = fields(whole).unwrap_or_default();
    let arrays = fields.iter().filter_map(|(key, value)| Some((key, items(value)?)));
    let arrays: Vec<_> = arrays.collect();
    if let Some((key, items)) = arrays.iter().rev().max_by_key(|(_, items)| items.len()) {
        let note = format!("Read the array {}, and ignored the rest of the JSON.", quote(key));
        if arrays.len() > 1 {
            reading.caution(note)
        } else {
            reading.note(note)
        }
        items.iter().try_for_each(|item| table.add_item(item))?;
    } else if let Some(items) = items(whole) {
        items.iter().try_for_each(|item| table.add_item(item))?;
    } else {
        for (key, value) in &fields {
            table.add_row(vec![(0, key.clone()), (1, shown(value))])?;
        }
    }
    Ok(table.into_source(reading))
}

#[derive(Default)]
struct Table {
    columns: HashMap<String, usize>,
    rows: Vec<Vec<(usize, String)>>,
    cells: usize,
}

impl Table {
    fn add_item(&mut self, item: &RawValue) -> Outcome<()> {
        let Some(fields) = fields(item) else {
            let cells = items(item).unwrap_or_else(|| vec![item]);
            return self.add_row(cells.into_iter().map(shown).enumerate().collect());
        };
        let mut row = Vec::new();
        for (key, value) in fields {
            let next = self.columns.len();
            row.push((*self.columns.entry(key).or_insert(next), shown(value)));
        }
        self.add_row(row)
    }

    fn add_row(&mut self, row: Vec<(usize, String)>) -> Outcome<()> {
        self.cells += row.len();
        self.rows.push(row);
        match () {
            () if self.rows.len() > LINES => Err(too_many(LINES, "items")),
            () if self.cells > CELLS => Err(too_many(CELLS, "cells")),
            () if self.columns.len() > COLUMNS => Err(too_many(COLUMNS, "keys")),
            () => Ok(()),
        }
    }

    fn into_source(self, mut reading: Reading) -> Source {
        let has_header = !self.columns.is_empty();
        let header = self.columns.into_iter().map(|(key, column)| (column, key)).collect();
        let row = |(mut cells, line): (Vec<(usize, String)>, usize)| {
            cells.sort_unstable();
            let cells = cells.into_iter().map(|(column, text)| (column, tidy(&text)));
            Row::of_sheet((line, cells.filter_map(Cell::filled).collect()))
        };
        let rows = has_header.then_some(header).into_iter().chain(self.rows).zip(1..).map(row);
        let rows = rows.filter(|row| !row.cells.is_empty()).collect();
        reading.note("Read JSON as a table, with a row for each item.");
        Source { rows, has_header: Some(has_header), reading, ..Source::default() }
    }
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// The fields of an object, in the order that they were written.
fn fields(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
    let mut fields: Vec<_> = fields.into_iter().collect();
    fields.sort_by_key(|(_, value)| value.get().as_ptr());
    Some(fields)
}

/// A string's text, the strings of an array, or else the value as it was written.
fn shown(value: &RawValue) -> String {
    let json = value.get();
    let text = serde_json::from_str::<Option<String>>(json).map(Option::unwrap_or_default);
    text.or_else(|_| serde_json::from_str::<Vec<String>>(json).map(|texts| texts.join("; ")))
        .unwrap_or_else(|_| json.to_owned())
}
