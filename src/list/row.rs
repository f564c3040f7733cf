//! Rows of cells, and the entries that are taken from them.

use crate::base::limits::ENTRY_CHARS;
use crate::base::reading::{SkipReason, SkippedLine};
use crate::text;

/// A line that is not blank.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The line as it was typed. Empty for the row of a sheet.
    pub typed: String,
    pub cut: Cut,
    /// The cells that are not empty, from the left. In a table, each row has at least one.
    pub cells: Vec<Cell>,
}

#[derive(Clone)]
pub struct Cell {
    pub column: usize,
    pub text: String,
}

/// How a separator divides a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Whole,
    /// The line is divided only in ways that prose has too: by a comma before a space, or a dash.
    Loose,
    /// The line is divided as a program would write it.
    Tight,
}

/// An entry that still points into its row, so that a reading is cheap to try.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub row: &'a Row,
    pub column: usize,
    pub text: &'a str,
    pub clue: Option<&'a str>,
}

impl Cell {
    pub fn filled((column, text): (usize, impl AsRef<str>)) -> Option<Self> {
        let text = text.as_ref().trim();
        (!text.is_empty()).then(|| Self { column, text: text.to_owned() })
    }
}

impl Row {
    pub fn of_sheet((line, cells): (usize, Vec<Cell>)) -> Self {
        let cut = if cells.len() > 1 { Cut::Tight } else { Cut::Whole };
        Self { line, typed: String::new(), cut, cells }
    }

    pub fn first(&self) -> &str {
        self.cells.first().map_or("", |cell| &cell.text)
    }

    pub fn is_wide(&self) -> bool {
        self.cells.len() > 1
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        Some(&self.cells[self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?].text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn skipped(&self, reason: SkipReason) -> SkippedLine {
        let has_cells = self.typed.is_empty() || (self.cut == Cut::Tight && !self.cells.is_empty());
        let text =
            if has_cells { &self.texts().collect::<Vec<_>>().join(" | ") } else { &self.typed };
        SkippedLine { line: self.line, text: excerpt(text), reason }
    }
}

/// Enough of a text to recognise it by.
pub fn excerpt(text: &str) -> String {
    text::clean(&text.trim_start().chars().take(ENTRY_CHARS).collect::<String>())
}
