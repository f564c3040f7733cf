//! Finds the rows where a table's entries may start, below a title or a header.
//!
//! Evidence is counted in the units of `score`. Above 0, a row is more likely not an entry.

use super::marker::marked;
use super::measure::{is_capital, is_latin, is_lower, most, percent, weigh, word_count};
use super::names::{Meaning, name, title_words};
use super::options::ListOptions;
use super::row::{Cell, Cut, Row};
use super::score::{CLOSE, DOUBTFUL};
use super::table::Table;
use super::{shape, signs};
use crate::base::reading::{Separator, SkipReason, SkippedLine};
use crate::base::{Outcome, bad_query};
use crate::text;

/// A header further down is found only with `header`.
const ROWS_SEARCHED: usize = 12;
/// How many rows a title or header is compared with.
const ROWS_COMPARED: usize = 50;
const SURE: i32 = 3 * CLOSE;
const NO: i32 = -5 * CLOSE;

#[derive(Clone, Copy, Default)]
pub struct Start {
    /// How many rows are above the entries.
    pub skipped: usize,
    /// Whether the last of them names the columns. The others are titles.
    pub has_header: bool,
    pub evidence: i32,
}

impl Start {
    /// The header, and the rows below it.
    pub fn divide(self, rows: &[Row]) -> (Option<&Row>, &[Row]) {
        (rows[..self.skipped].last().filter(|_| self.has_header), &rows[self.skipped..])
    }
}

/// The likeliest start, and then those close to it.
pub fn starts(table: &Table, options: &ListOptions) -> Outcome<Vec<Start>> {
    let rows = &table.split.rows;
    let stated = |skipped, has_header| Ok(vec![Start { skipped, has_header, evidence: CLOSE }]);
    let picked: Vec<_> =
        options.columns.iter().flatten().map(|label| text::fold_case(label)).collect();
    // A column that is picked by name shows where the names are. A short label is a letter.
    let is_picked = |cell: &str| cell.len() > 2 && picked.contains(&text::fold_case(cell));
    let mut searched = rows.iter().take(ROWS_SEARCHED).filter(|_| !picked.is_empty());
    let named = searched.position(|row| row.texts().any(is_picked));
    if let Some(line) = options.header_line {
        return match rows.binary_search_by_key(&line, |row| row.line) {
            Ok(at) => stated(at + 1, true),
            Err(at) if table.set_aside.iter().any(|skipped| skipped.line == line) => {
                stated(at, false)
            }
            Err(_) => Err(bad_query(format!("`header` is {line}, but no row starts there."))),
        };
    }
    match (options.header.or(options.groups_by_header.then_some(true)), named) {
        (Some(false), _) => stated(0, false),
        (_, Some(at)) => stated(at + 1, true),
        (_, None) if table.source.has_header.is_some() => {
            let has_header = options.header.or(table.source.has_header) == Some(true);
            stated(usize::from(has_header).min(rows.len()), has_header)
        }
        (Some(true), _) => stated(rows_to_header(table), rows_to_header(table) > 0),
        // Anki writes no titles, but a person may add a header.
        (None, _)
            if table.source.anki_columns.is_some() && !is_named(&rows[..rows.len().min(2)]) =>
        {
            stated(0, false)
        }
        (None, _) => Ok(guesses(table)),
    }
}

/// How many rows `header=true` skips.
pub fn rows_to_header(table: &Table) -> usize {
    let rows = &table.split.rows;
    let likely = guesses(table).into_iter().find(|start| start.has_header && start.evidence > 0);
    let wide = rows.iter().position(Row::is_wide).filter(|_| most(rows, Row::is_wide));
    // A header such as "Words:" has gone already, as a heading.
    let mut headings =
        table.set_aside.iter().filter(|skipped| skipped.reason == SkipReason::Heading);
    let is_gone =
        rows.first().is_none_or(|row| headings.any(|skipped| skipped.line + 1 == row.line));
    likely.map(|start| start.skipped).or(wide.map(|at| at + 1)).unwrap_or(usize::from(!is_gone))
}

/// Whether a sheet is likely to have a header.
pub fn is_named(rows: &[Row]) -> bool {
    (0..rows.len().min(ROWS_SEARCHED)).any(|at| as_header(rows, at, at == 0, true) > 0)
}

/// A row that has the name of a column and starts a block, as a header would.
pub fn passed_over(rows: &[Row]) -> Option<&Row> {
    let is_name =
        |text| name(text).is_some_and(|found| !found.is_partial && found.meaning <= Meaning::Text);
    let starts_block = |&at: &usize| at == 0 || rows[at - 1].line + 1 < rows[at].line;
    let mut searched = (0..rows.len().min(ROWS_SEARCHED)).filter(starts_block).map(|at| &rows[at]);
    searched.find(|row| row.texts().any(is_name))
}

fn guesses(table: &Table) -> Vec<Start> {
    let rows = &table.split.rows;
    let mut starts = vec![Start::default()];
    let mut titles = 0;
    let is_typed = table.divider.leads_to_clue();
    // A saved table may be a header alone, but pasted text of one row is a list whatever its words.
    let may_be_empty = table.source.is_file && rows.iter().all(|row| row.cut == Cut::Tight);
    let searched = rows.len().saturating_sub(usize::from(!may_be_empty)).min(ROWS_SEARCHED);
    for (at, row) in rows[..searched].iter().enumerate() {
        let is_rule = |skipped: &SkippedLine| {
            skipped.line == row.line + 1 && skipped.text.starts_with(['-', ':'])
        };
        let is_underlined =
            table.divider.is(Separator::Pipe) && table.set_aside.iter().any(is_rule);
        let is_on_top = at == 0 || titles > 0 || (at == 1 && rows[0].line + 1 < row.line);
        let header = if is_underlined { SURE } else { as_header(rows, at, is_on_top, is_typed) };
        // Whatever stands above a sure header is a title.
        let with_header = header + if header >= CLOSE { titles.max(0) } else { titles };
        titles += as_title(row, below(rows, at));
        let (has_header, evidence) = (with_header >= titles, with_header.max(titles));
        starts.push(Start { skipped: at + 1, has_header, evidence });
        if header >= SURE {
            break;
        }
    }
    starts.sort_by_key(|start| -start.evidence);
    let surest = starts[0].evidence;
    starts.into_iter().take(3).filter(|start| surest - start.evidence < CLOSE).collect()
}

fn below(rows: &[Row], at: usize) -> &[Row] {
    &rows[at + 1..rows.len().min(at + ROWS_COMPARED)]
}

/// The evidence that a row names the columns. Under a header that `is_typed` with a dash or
/// colon, the entries must look different from it.
fn as_header(rows: &[Row], at: usize, is_on_top: bool, is_typed: bool) -> i32 {
    let row = &rows[at];
    let below = below(rows, at);
    let names: Vec<_> = row.texts().filter_map(name).collect();
    let has = |meaning| names.iter().any(|name| name.meaning == meaning);
    let whole_names = names.iter().filter(|name| !name.is_partial).count();
    if !row.is_wide() {
        let is_name = has(Meaning::Text) && whole_names == 1 && !most(below, Row::is_wide);
        let has_capital = !is_lower(row.first());
        let stands_out = at > 0 || most(below, |other| !is_capital(other.first()));
        let evidence = weigh([(has_capital, 20), (has_capital && stands_out, 15)]) - DOUBTFUL;
        let is_subject = has(Meaning::Subject) && has_capital && at == 0;
        let otherwise = if is_subject && !most(below, Row::is_wide) { -DOUBTFUL } else { NO };
        return if is_name && is_on_top { evidence } else { otherwise };
    }
    let has_both = has(Meaning::Text) && has(Meaning::Clue);
    // Only the surest names may be further down: "front, back" is also in a list of opposites.
    if rows[..at].iter().any(Row::is_wide) {
        return if has_both && whole_names > 1 { SURE } else { NO };
    }
    if shape::is_lettered(row, below) {
        return SURE;
    }
    // A name with its translation is as likely an entry as one name is.
    let is_translated = matches!(names[..], [a, b] if a.meaning == b.meaning && a != b)
        && (row.cells.len(), whole_names) == (2, 2)
        && !has(Meaning::Language);
    let has_several = names.len() > 1 && !is_translated;
    let is_named = names.iter().any(|name| name.meaning != Meaning::Other);
    let is_short = most(row.texts(), |text| word_count(text) <= 3);
    let has_capitals =
        row.texts().any(is_capital) && !row.texts().any(is_lower) && !below.is_empty();
    let is_titled = has_capitals && !row.texts().flat_map(|text| text.split(' ')).any(is_lower);
    let contrast: i32 = row.cells.iter().map(|cell| contrast(cell, below, has_capitals)).sum();
    let has_phrase = |row: &Row| row.get(1).is_some_and(|clue| word_count(clue) > 1);
    let is_terse = !has_phrase(row) && most(below, has_phrase);
    let is_plainly_named = whole_names > 0 || has_capitals || has(Meaning::Subject);
    let looks_it = contrast > 1 || is_titled && (contrast > 0 || is_terse || !is_typed);
    if !(has_several || is_short && (looks_it || is_named && is_plainly_named)) {
        return NO;
    }
    weigh([
        (has_several, 20),
        (has_several && (whole_names > 1 || has_both && whole_names > 0), 50),
        (contrast > 0 && is_named, 35),
        (contrast > 1 && !is_named, 20),
    ]) - DOUBTFUL
}

/// How much a cell stands out from those below it: 1 is a hint, and 2 is obvious.
fn contrast(cell: &Cell, below: &[Row], has_capitals: bool) -> i32 {
    let script = is_latin(&cell.text);
    let name = name(&cell.text);
    let values: Vec<_> = below.iter().filter_map(|row| row.get(cell.column)).collect();
    let nearly_all = |test: &dyn Fn(&str) -> bool| percent(&values, |value| test(value)) > 80;
    let opens_list = |text: &str| marked(text).is_some_and(|mark| mark.number < 2);
    // An editor may have put a capital on the first entry alone.
    let has_capital = has_capitals && (cell.column > 0 || name.is_none());
    let names_clues = cell.column > 0 && name.is_some_and(|name| name.meaning == Meaning::Clue);
    weigh([
        (has_capital && nearly_all(&is_lower), 1),
        (names_clues && most(&values, |value| word_count(value) > 1), 1),
        (!opens_list(&cell.text) && values.first().is_some_and(|value| opens_list(value)), 2),
        // It is in another script than the values, or they are numbers.
        (script.is_some() && nearly_all(&|value| is_latin(value) != script), 2),
    ])
}

/// The evidence that a row is the title of those below it.
fn as_title(row: &Row, below: &[Row]) -> i32 {
    let text = row.first();
    let words = |row: &Row| row.texts().take(2).map(title_words).max().unwrap_or_default();
    let title_words = if most(below, |row| words(row) > 0) { 0 } else { words(row) };
    let stands_apart = below.first().is_some_and(|next| row.line + 1 < next.line)
        && (below.len() < 2 || most(below.windows(2), |pair| pair[0].line + 1 >= pair[1].line));
    let is_phrase = word_count(text) > 1;
    let has_clue = signs::at_any_sign(signs::unmarked(text)).is_some_and(signs::reads_as_clue);
    let is_over_table = !row.is_wide() && !has_clue && percent(below, Row::is_wide) > 60;
    let is_short = row.texts().all(|text| word_count(text) <= 4);
    if below.is_empty() || (row.is_wide() && !(title_words > 1 && is_short && is_capital(text))) {
        return NO;
    }
    let evidence = weigh([
        (stands_apart, 9),
        (is_over_table, 22),
        (stands_apart && is_over_table, 10),
        (is_phrase, 5),
        (stands_apart && is_phrase && is_capital(text) && below.len() > 3, 18),
        (is_lower(text), if is_phrase { -5 } else { -15 }),
        (is_capital(text) && percent(below, |row| is_lower(row.first())) > 80, 9),
    ]);
    evidence + 23 * title_words - 30
}
