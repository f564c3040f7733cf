//! The cells of one sheet of any kind of workbook, and which of them can be seen.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::package::{damaged, too_large};
use crate::base::{Outcome, Reading, series};
use crate::list::columns::letter;
use crate::list::limits::{CELLS, UNPACKED_BYTES};
use crate::list::refusal::too_many;
use crate::list::row::{Cell, Row};
use crate::list::source::tidy;

/// No spreadsheet program has more rows or columns.
const FURTHEST: usize = 1 << 24;

pub trait Workbook {
    fn tabs(&self) -> Vec<Tab>;

    /// The sheet of one of the `tabs`.
    fn sheet(&mut self, index: usize) -> Outcome<Sheet>;
}

#[derive(Clone)]
pub struct Tab {
    pub name: String,
    /// Whether it has cells, and is not hidden.
    pub is_shown: bool,
}

/// A row from 1, and a column from 0.
pub type Place = (usize, usize);

#[derive(Default)]
pub struct Sheet {
    pub hidden_rows: Vec<RangeInclusive<usize>>,
    pub hidden_columns: Vec<RangeInclusive<usize>>,
    /// With `None`, the cell has an error, or a formula with no result.
    cells: BTreeMap<Place, Option<String>>,
    formulas: Vec<Place>,
    bytes: usize,
}

impl Sheet {
    pub fn put(&mut self, place: Place, shown: Option<&str>, is_formula: bool) -> Outcome<()> {
        // One long shared string may be used by every cell.
        self.bytes += shown.map_or(0, str::len);
        if self.bytes > UNPACKED_BYTES {
            return Err(too_large());
        } else if place.0.max(place.1) > FURTHEST {
            return Err(damaged(()));
        }
        let shown = shown.map(|text| tidy(text).trim().to_owned());
        if is_formula || shown.as_deref() != Some("") {
            self.cells.insert(place, shown);
        }
        self.formulas.extend(is_formula.then_some(place));
        if self.cells.len() > CELLS { Err(too_many(CELLS, "cells")) } else { Ok(()) }
    }

    /// The rows that can be seen. `reading` is told of the rest.
    pub fn into_rows(mut self, reading: &mut Reading) -> Vec<Row> {
        self.forget_placeholders();
        self.cells.retain(|_, shown| shown.as_deref() != Some(""));
        let lines = within(self.cells.keys().map(|place| place.0), &self.hidden_rows);
        let columns = within(self.cells.keys().map(|place| place.1), &self.hidden_columns);
        self.cells.retain(|(line, column), _| !lines.contains(line) && !columns.contains(column));
        reading.caution_lines("Skipped what is hidden or filtered out, on {}.", lines);
        if !columns.is_empty() {
            let noun = if columns.len() == 1 { "column" } else { "columns" };
            let letters = series(columns.into_iter().map(letter));
            reading.caution(format!("Skipped the hidden {noun} {letters}."));
        }
        let (mut rows, mut valueless) = (BTreeMap::<usize, Vec<Cell>>::new(), Vec::new());
        for ((line, column), shown) in self.cells {
            match shown {
                Some(text) => rows.entry(line).or_default().push(Cell { column, text }),
                None => valueless.push(line),
            }
        }
        let note = "Errors and formulas with no saved result were read as empty, on {}. Open the \
                    workbook, check them, and save it again.";
        reading.caution_lines(note, valueless);
        rows.into_iter().map(Row::of_sheet).collect()
    }

    /// A program that writes formulas but cannot work them out saves 0 or nothing for every one.
    fn forget_placeholders(&mut self) {
        let is_blank = |text: &String| text.chars().all(|c| "0.,%".contains(c));
        if self
            .formulas
            .iter()
            .all(|place| self.cells.get(place).is_none_or(|shown| shown.iter().all(is_blank)))
        {
            self.cells.extend(self.formulas.iter().map(|&place| (place, None)));
        }
    }
}

/// Those of the `numbers` that are in any of the `ranges`.
fn within(
    numbers: impl Iterator<Item = usize>,
    ranges: &[RangeInclusive<usize>],
) -> BTreeSet<usize> {
    let (mut rest, mut found): (BTreeSet<usize>, _) = (numbers.collect(), BTreeSet::new());
    for range in ranges.iter().filter(|range| !range.is_empty()) {
        found.extend(rest.extract_if(range.clone(), |_| true));
    }
    found
}
