//! The columns of a table: what they hold, and what they are called.

use std::collections::{BTreeMap, HashSet};

use super::annotation::is_annotation;
use super::measure::{has_letters, most, word_count};
use super::names::{Meaning, Name, name};
use super::row::{Row, excerpt};
use super::vocabulary::without_forms;
use crate::base::{Outcome, bad_query, quote, series};
use crate::text;

#[derive(Default)]
pub struct Column<'a> {
    pub index: usize,
    pub header: Option<&'a str>,
    pub name: Option<Name>,
    pub values: Vec<&'a str>,
    /// Whether most rows leave it empty, so that its cells are odd ones.
    pub is_sparse: bool,
}

impl Column<'_> {
    pub fn means(&self, meaning: Meaning) -> bool {
        self.name.is_some_and(|name| name.meaning == meaning)
    }

    /// Whether it counts the rows one by one. Years do not.
    pub fn is_counter(&self) -> bool {
        let number = |value: &str| value.trim_end_matches(['.', ')']).parse::<u16>().ok();
        let counts_on = |pair: &[&str]| {
            number(pair[0]).is_some_and(|n| n < 1000 && number(pair[1]) == Some(n + 1))
        };
        self.name.is_none() && most(self.values.windows(2).take(100), counts_on)
    }

    /// Whether it holds pronunciations or parts of speech, which stand after their words.
    pub fn is_annotation(&self) -> bool {
        self.index > 0
            && !self.means(Meaning::Clue)
            && !self.means(Meaning::Text)
            && most(&self.values, |value| is_annotation(value))
    }

    pub fn is_numeric(&self) -> bool {
        most(&self.values, |value| value.parse::<f64>().is_ok())
    }

    /// Whether it sorts the rows into a few kinds.
    pub fn is_repetitive(&self) -> bool {
        self.values.iter().collect::<HashSet<_>>().len().max(2) * 2 <= self.values.len()
    }

    pub fn is_wordy(&self) -> bool {
        most(&self.values, |value| has_letters(value))
    }

    /// The words of the median cell, on which odd rows have no effect.
    pub fn length(&self) -> usize {
        let mut counts: Vec<_> =
            self.values.iter().map(|value| word_count(&without_forms(value))).collect();
        counts.sort_unstable();
        counts.get(counts.len() / 2).copied().unwrap_or_default()
    }

    pub fn describe(&self) -> String {
        let shown = self.header.or(self.values.first().copied()).unwrap_or_default();
        format!("{} ({})", letter(self.index), quote(&excerpt(shown)))
    }
}

pub fn gather<'a>(header: Option<&'a Row>, rows: &'a [Row]) -> Vec<Column<'a>> {
    let mut columns: BTreeMap<usize, Column> = BTreeMap::new();
    for cell in header.iter().flat_map(|row| &row.cells) {
        let column = columns.entry(cell.column).or_default();
        (column.header, column.name) = (Some(cell.text.as_str()), name(&cell.text));
    }
    for cell in rows.iter().flat_map(|row| &row.cells) {
        columns.entry(cell.column).or_default().values.push(&cell.text);
    }
    for (index, column) in &mut columns {
        (column.index, column.is_sparse) = (*index, column.values.len() * 2 < rows.len());
    }
    columns.into_values().collect()
}

/// The column that the `label` of an option stands for.
pub fn find(columns: &[Column], option: &str, label: &str) -> Outcome<usize> {
    let folded = text::fold_case(label);
    let is_named = |column: &&Column| {
        column.header.is_some_and(|header| text::fold_case(&excerpt(header)) == folded)
    };
    let is_at = |at: &usize| letter(*at).eq_ignore_ascii_case(label) || label.parse() == Ok(*at);
    let named = columns.iter().find(is_named).map(|column| column.index);
    named.or_else(|| columns.iter().map(|column| column.index).find(is_at)).ok_or_else(|| {
        let label = quote(label);
        let columns = describe(columns);
        let advice = "Give a letter, a name from the header, or an index from 0.";
        bad_query(format!("`{option}` is {label}, but the list has only {columns}. {advice}"))
    })
}

/// What `find` takes for a column: its letter, unless that is a name in the header, as in `Q,A`.
pub fn label(header: Option<&Row>, index: usize) -> String {
    let is_name = |row: &Row| row.texts().any(|name| name.eq_ignore_ascii_case(&letter(index)));
    if header.is_some_and(is_name) { index.to_string() } else { letter(index) }
}

pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

pub fn describe<'a>(columns: impl IntoIterator<Item = &'a Column<'a>>) -> String {
    let each: Vec<_> = columns.into_iter().map(Column::describe).collect();
    format!("{} {}", if each.len() == 1 { "column" } else { "columns" }, series(each))
}
