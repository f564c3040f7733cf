//! Finds the columns that may hold the entries and their clues.

use super::columns::{self, Column};
use super::header::Start;
use super::limits::COLUMNS;
use super::marker::marked;
use super::measure::{most, word_count};
use super::names::Meaning;
use super::options::{ANSWER_COLUMN, CLUE_COLUMN, GROUP_COLUMN, ListOptions, TEXT_COLUMN};
use super::refusal::too_many;
use super::row::{Cut, Row};
use super::score::{CLOSE, DOUBTFUL, TIED};
use super::shape;
use super::table::Table;
use crate::base::{Outcome, bad_query};

/// A column with more words than this in a cell reads like clues.
const ENTRY_WORDS: usize = 2;

/// The columns that hold the entries and what goes with them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ColumnPick {
    /// The column of the entries. With `None`, every cell is an entry.
    pub text: Option<usize>,
    pub clue: Option<usize>,
    pub group: Option<usize>,
    pub answer: Option<usize>,
}

/// The likely picks, each with what it costs beyond the likeliest.
pub fn all(table: &Table, start: Start, options: &ListOptions) -> Outcome<Vec<(ColumnPick, i32)>> {
    let (header, rows) = start.divide(&table.split.rows);
    let columns = columns::gather(header, rows);
    let find = |at: usize, option| {
        options.columns[at].as_ref().map(|label| columns::find(&columns, option, label)).transpose()
    };
    let [text, clue] = [find(0, TEXT_COLUMN)?, find(1, CLUE_COLUMN)?];
    let [group, answer] = [find(2, GROUP_COLUMN)?, find(3, ANSWER_COLUMN)?];
    let every_cell = ColumnPick { group, ..ColumnPick::default() };
    if options.every_cell || options.groups_by_header {
        let conflict = "Reading every cell leaves no column for entries, clues or answers.";
        return text
            .or(clue)
            .or(answer)
            .map_or(Ok(vec![(every_cell, 0)]), |_| Err(bad_query(conflict)));
    }
    let mut free: Vec<_> = columns.iter().collect();
    free.retain(|column| ![clue, group, answer].contains(&Some(column.index)));
    let named: Vec<usize> = [text, clue, group, answer].into_iter().flatten().collect();
    let picked = free.iter().copied().find(|column| Some(column.index) == text);
    let are_shared = (1..named.len()).any(|at| named[..at].contains(&named[at]));
    if are_shared || (free.is_empty() && !columns.is_empty()) {
        return Err(bad_query(
            "Entries, clues, answers and groups must not be in the same column.",
        ));
    } else if named.is_empty() && shape::is_card(header, rows) {
        return Ok(vec![(every_cell, 0)]);
    }
    let unused = table.source.anki_columns.as_deref().unwrap_or_default();
    prefer(&mut free, |column| !unused.contains(&column.index));
    prefer(&mut free, |column| !column.means(Meaning::Other) && !column.is_annotation());
    // Beside a single column, numbers may be the entries.
    let is_pair = free.len() == 2;
    prefer(&mut free, |column| is_pair || !column.is_counter());
    let texts =
        picked.map_or_else(|| text_columns(table, free.clone()), |column| vec![(column, 0)]);
    let may_be_grid = header.is_none() && named.is_empty();
    let grid = may_be_grid.then(|| grid_cost(table, rows, &free, texts.len(), options)).flatten();
    if grid == Some(-CLOSE) || texts.is_empty() {
        return Ok(vec![(every_cell, 0)]);
    } else if columns.len() > COLUMNS {
        return Err(too_many(COLUMNS, "columns"));
    }
    let mut picks: Vec<_> = grid.map(|cost| (every_cell, cost)).into_iter().collect();
    for (text, cost) in texts.into_iter().take(3) {
        let guessed =
            answer_column(text, &free).filter(|_| !options.no_answers && !options.takes_any_text());
        let answer = answer.or(guessed);
        let mut free = free.clone();
        free.retain(|column| Some(column.index) != answer);
        let is_stated = clue.is_some() || options.no_clues;
        let clues = if is_stated { vec![(clue, 0)] } else { clue_columns(table, text, &free) };
        let pick = |clue| ColumnPick { text: Some(text.index), clue, group, answer };
        picks.extend(clues.iter().map(|&(clue, more)| (pick(clue), cost + more)));
    }
    let least = grid.unwrap_or_default().min(0);
    Ok(picks.into_iter().map(|(pick, cost)| (pick, cost - least)).collect())
}

/// Keeps the columns that pass `test`, unless none does.
fn prefer(columns: &mut Vec<&Column>, test: impl Fn(&Column) -> bool) {
    if columns.len() > 1 && columns.iter().any(|column| test(column)) {
        columns.retain(|column| test(column));
    }
}

fn text_columns<'a>(table: &Table, mut free: Vec<&'a Column<'a>>) -> Vec<(&'a Column<'a>, i32)> {
    // Before a dash or colon stands the entry, whatever it looks like.
    let is_typed = table.divider.leads_to_clue();
    prefer(&mut free, |column| {
        column.means(Meaning::Text) && column.name.is_some_and(|name| !name.is_partial)
    });
    prefer(&mut free, |column| column.means(Meaning::Text));
    prefer(&mut free, |column| column.means(Meaning::Item));
    prefer(&mut free, |column| column.means(Meaning::Answer));
    prefer(&mut free, |column| !column.means(Meaning::Clue));
    prefer(&mut free, |column| !column.is_sparse);
    let is_label = |column: &Column| column.is_repetitive() || !column.is_wordy();
    let is_pair = free.len() == 2;
    prefer(&mut free, |column| is_pair || !is_label(column));
    let [first, rivals @ ..] = &free[..] else { return Vec::new() };
    let are_words =
        |column: &Column| !most(&column.values, |text| text.starts_with(char::is_numeric));
    if matches!(rivals, [words] if are_words(words) && words.is_wordy()) && first.is_counter() {
        return vec![(rivals[0], 0), (first, DOUBTFUL)];
    }
    let has_clues = most(&first.values, |value| super::signs::at_any_sign(value).is_some());
    let cost = |rival: &Column| match rivals.len() {
        _ if table.source.anki_columns.is_some() => None,
        _ if has_clues && table.divider.is_punctuation() => None,
        _ if first.name.is_some() && first.name == rival.name => Some(TIED),
        // "der Hund, dog" is in the usual order, so the entries must be far longer than the clues.
        1 if rival.is_wordy() && first.length() > (2 * rival.length()).max(ENTRY_WORDS) => {
            Some(TIED)
        }
        1 => (is_label(first) && !is_label(rival) && !is_typed).then_some(DOUBTFUL),
        _ => (rival.length() <= first.length()).then_some(TIED),
    };
    [(*first, 0)]
        .into_iter()
        .chain(rivals.iter().filter_map(|&column| Some((column, cost(column)?))))
        .collect()
}

/// Beside the words, "Answer" holds what is spelled, unless it reads like clues.
fn answer_column(text: &Column, free: &[&Column]) -> Option<usize> {
    let answers =
        free.iter().find(|column| column.means(Meaning::Answer) && column.index != text.index)?;
    let has_clues = free.iter().any(|column| column.means(Meaning::Clue));
    let is_spelled =
        text.means(Meaning::Text) && answers.is_wordy() && answers.length() <= ENTRY_WORDS;
    (has_clues || is_spelled).then_some(answers.index)
}

fn clue_columns(table: &Table, text: &Column, free: &[&Column]) -> Vec<(Option<usize>, i32)> {
    let mut free = free.to_vec();
    free.retain(|column| column.index != text.index && !column.means(Meaning::Other));
    let named = free.iter().filter(|column| column.means(Meaning::Clue));
    if let Some(named) = named.min_by_key(|column| (column.values.is_empty(), column.name)) {
        // In CSV, a column beyond the header may be the rest of a clue that lacks its quotes.
        let beyond = free.last().filter(|column| column.header.is_none() && !column.is_sparse);
        let beyond = beyond.filter(|_| table.divider.is_punctuation());
        let beyond = beyond.map(|column| (Some(column.index), TIED));
        return [(Some(named.index), 0)].into_iter().chain(beyond).collect();
    }
    let is_labelled = text.name.is_some_and(|name| name.meaning <= Meaning::Answer);
    let is_named = |column: &Column| column.name.is_some() && !column.values.is_empty();
    let is_label =
        |column: &Column| column.is_sparse || column.is_repetitive() || column.is_numeric();
    free.retain(|column| {
        is_named(column) || !is_label(column) || (!is_labelled && column.index > text.index)
    });
    prefer(&mut free, is_named);
    prefer(&mut free, |column| !is_label(column));
    prefer(&mut free, |column| column.index > text.index);
    match free[..] {
        [] => vec![(None, 0)],
        // Beside "Word", a column with an unknown name holds clues only if it reads like them.
        [first, ..] if is_labelled && first.name.is_none() && first.length() <= ENTRY_WORDS => {
            vec![(None, 0), (Some(first.index), DOUBTFUL)]
        }
        [first, second, ..] if table.source.anki_columns.is_none() => {
            vec![(Some(first.index), 0), (Some(second.index), DOUBTFUL)]
        }
        [first, ..] => vec![(Some(first.index), 0)],
    }
}

/// The cost of taking the cells for one list that was set in columns or wrapped at the margin.
/// It is `-CLOSE` where they can be nothing else. `alike` columns could each hold the entries.
fn grid_cost(
    table: &Table,
    rows: &[Row],
    free: &[&Column],
    alike: usize,
    options: &ListOptions,
) -> Option<i32> {
    let Table { divider, split, .. } = table;
    let is_punctuated = divider.is_punctuation();
    let cells = || rows.iter().flat_map(Row::texts);
    let is_prose = is_punctuated && !most(rows, |row| row.is_wide() && row.cut == Cut::Tight);
    let is_inline = matches!(rows, [only] if only.cells.len() > 2 || is_punctuated );
    let is_numbered = |column: &&Column| most(&column.values, |value| marked(value).is_some());
    let are_short = most(cells(), |cell| word_count(cell) <= 2) && split.mended.is_empty();
    let are_words = most(cells(), |cell| word_count(cell) == 1);
    let is_wide = cells().count() * 2 >= rows.len() * 5;
    match free.len() {
        ..2 => None,
        _ if is_inline || free.iter().all(is_numbered) => Some(-CLOSE),
        _ if shape::is_square(rows)
            && (options.takes_any_text() || rows.len() == 5 && alike > 2) =>
        {
            Some(-DOUBTFUL)
        }
        _ if !are_short || divider.leads_to_clue() => None,
        _ if is_prose && table.runs_on() => Some(-CLOSE),
        _ if is_wide && (is_prose || alike > 2 && table.runs_on()) => Some(-DOUBTFUL),
        _ if is_wide && alike > 2 => Some(if are_words { -1 } else { DOUBTFUL }),
        _ => (is_prose && are_words).then_some(DOUBTFUL),
    }
}
