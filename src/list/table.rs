//! Makes a table of a source with each separator that it may have.

use std::collections::HashSet;

use super::divide::CLUE_SEPARATORS;
use super::limits::{CELLS, DELIMITER_CHARS};
use super::marker::marked;
use super::measure::{is_lower, most, percent, word_count};
use super::options::ListOptions;
use super::refusal::too_many;
use super::row::{Cell, Cut, Row};
use super::signs::{self, CELL_SIGNS, COMMAS, Divider, GAP, SEMICOLONS, WHOLE};
use super::source::{Source, lines, without_html};
use super::split::{self, Split};
use super::vocabulary;
use crate::base::reading::{Separator, SkipReason, SkippedLine};
use crate::base::{Outcome, bad_query};

/// The rows and cells that one divider makes of a source. A plain list is a table of one column.
pub struct Table<'a> {
    pub source: &'a Source,
    pub divider: Divider,
    pub split: Split,
    /// Headings and markup, which were taken out of the rows.
    pub set_aside: Vec<SkippedLine>,
}

pub fn all<'a>(source: &'a Source, options: &ListOptions) -> Outcome<Vec<Table<'a>>> {
    let dividers = match options.divider.as_ref().or(source.divider.as_ref()) {
        Some(stated) if *stated != WHOLE && source.has_columns() => {
            return Err(bad_query("This sheet has columns of its own; leave out `separator`."));
        }
        Some(stated) => vec![stated.clone()],
        None => dividers(&source.text),
    };
    let tables = dividers.iter().map(|divider| Table::new(source, divider.clone(), options));
    let mut tables = tables.collect::<Outcome<Vec<_>>>()?;
    // Bingo's items are phrases, in which a dash or a colon is nothing unusual.
    if options.takes_any_text() && dividers.len() > 1 && !options.expects_columns() {
        tables.retain(|table| {
            !table.divider.leads_to_clue() || percent(&table.split.rows, Row::is_wide) >= 50
        });
    }
    Ok(tables)
}

/// The dividers worth trying: those that the text has. One that easily turns up by chance must be
/// on most of its lines.
fn dividers(text: &str) -> Vec<Divider> {
    let has_sign = |sign| {
        lines(text).any(|(line, _)| {
            signs::at_sign(line, sign).is_some()
                || signs::at_sign(signs::unmarked(line), sign).is_some()
        })
    };
    let lines: Vec<&str> = lines(text).map(|(line, _)| signs::unmarked(line)).collect();
    let first_words: HashSet<_> = lines.iter().map(|line| line.split(' ').next()).collect();
    let are_varied = lines.len() > 1 && first_words.len() * 2 > lines.len();
    let is_spaced =
        are_varied && percent(&lines, |line| has_seam(&vocabulary::without_forms(line))) > 60;
    let named =
        CELL_SIGNS.into_iter().filter(|(_, signs)| text.contains(*signs)).map(|known| known.0);
    let named = named.filter(|separator| match separator {
        Separator::Comma => !vocabulary::parts_forms(&lines, ','),
        Separator::Semicolon => !vocabulary::parts_forms(&lines, ';'),
        Separator::Pipe => !vocabulary::has_separable_verbs(&lines),
        _ => true,
    });
    let named = named.chain(CLUE_SEPARATORS.into_iter().filter(|&sign| has_sign(sign)));
    let named = named.chain(is_spaced.then_some(Separator::Space)).map(Divider::Named);
    let gap = most(&lines, |line| signs::at_gap(line).is_some()).then_some(GAP);
    let is_run_of_words =
        |line| signs::at_any_sign(line).is_none() && vocabulary::without_forms(line) == line;
    let space =
        matches!(lines[..], [only] if word_count(only) > 2 && is_run_of_words(only)).then_some(" ");
    let literal = [gap, space, usual_symbols(&lines)].into_iter().flatten().map(Divider::of);
    [WHOLE].into_iter().chain(named).chain(literal).collect()
}

/// A run of symbols that most lines have, and that is no named separator.
fn usual_symbols<'a>(lines: &[&'a str]) -> Option<&'a str> {
    if vocabulary::parts_forms(lines, ',') {
        return None;
    }
    const RUNS_TRIED: usize = 8;
    let runs = lines.iter().filter_map(|line| signs::symbols(line)).take(RUNS_TRIED);
    let is_usual = |run: &&str| most(lines, |line| line.contains(run));
    if let [only] = lines {
        return runs.last().filter(|run| only.matches(&format!(" {run} ")).count() > 2);
    }
    let usual = runs.filter(|run| run.len() <= DELIMITER_CHARS).find(is_usual)?;
    let is_named = ["=", "-", "–", "--", "::"].contains(&usual)
        && lines.iter().all(|line| !line.contains(usual) || signs::at_any_sign(line).is_some());
    (!is_named && ![":", "://"].contains(&usual)).then_some(usual)
}

/// Whether a line without a sign has a space that may come before a clue.
fn has_seam(line: &str) -> bool {
    let second = line.split(' ').nth(1).unwrap_or_default();
    let is_defined = ["a", "an", "to"].contains(&second) || (is_lower(line) && line.ends_with('.'));
    let seam = signs::at_script(line).or(signs::at_number(line)).or(signs::at_sentence(line));
    ((is_defined && word_count(line) > 3) || seam.is_some()) && signs::at_any_sign(line).is_none()
}

impl<'a> Table<'a> {
    fn new(source: &'a Source, divider: Divider, options: &ListOptions) -> Outcome<Self> {
        let Source { text, rows, .. } = source;
        let mut split = match &divider {
            &WHOLE if !rows.is_empty() => Split { rows: rows.clone(), ..Split::default() },
            &WHOLE => split::every(text, &divider, has_csv_quotes(text), false),
            Divider::Named(sign) if divider.leads_to_clue() => split::once(text, *sign),
            _ => split::every(text, &divider, true, !options.every_cell),
        };
        if split.rows.iter().map(|row| row.cells.len()).sum::<usize>() > CELLS {
            return Err(too_many(CELLS, "cells"));
        }
        for row in split.rows.iter_mut().filter(|_| source.is_html) {
            let shown = |cell: &Cell| Cell::filled((cell.column, without_html(&cell.text)));
            row.cells = row.cells.iter().filter_map(shown).collect();
        }
        let set_aside = remove_headings_and_markup(&mut split.rows);
        if divider.is(Separator::Tab) && source.anki_columns.is_none() {
            close_up_tabs(&mut split.rows);
        }
        Ok(Self { source, divider, split, set_aside })
    }

    /// Whether most lines end with the separator, as those of a list that was wrapped do.
    pub fn runs_on(&self) -> bool {
        let ends = |row: &Row| row.typed.ends_with(COMMAS) || row.typed.ends_with(SEMICOLONS);
        self.divider.is_punctuation() && percent(&self.split.rows, ends) >= 50
    }
}

fn remove_headings_and_markup(kept: &mut Vec<Row>) -> Vec<SkippedLine> {
    // Among lines with colons, one that ends there is an entry that waits for its clue.
    let all_wait = kept.len() > 1 && most(&*kept, |row| row.typed.ends_with(':'));
    let have_clues = most(&*kept, |row| row.typed.contains(": "));
    let mut rows = std::mem::take(kept).into_iter().peekable();
    let mut above = None;
    let mut set_aside = Vec::new();
    while let Some(row) = rows.next() {
        let stands_apart = above.replace(row.line).is_none_or(|above| above + 1 < row.line);
        let is_underlined =
            rows.peek().is_some_and(|other| other.line == row.line + 1 && is_rule(other));
        let text = if row.cut == Cut::Loose { &row.typed } else { row.first() };
        let is_label = text.trim_end_matches('*').ends_with([':', '：'])
            && marked(text).is_none()
            && !(all_wait || ((have_clues || is_lower(text)) && !stands_apart));
        let has_hash = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        let is_heading = has_hash || !row.is_wide() && (is_label || stands_apart && is_underlined);
        if text.is_empty() || is_rule(&row) || text.starts_with("```") || text.starts_with("~~~") {
            set_aside.push(row.skipped(SkipReason::Markup));
        } else if is_heading && !(row.is_wide() && row.cut == Cut::Tight) {
            set_aside.push(row.skipped(SkipReason::Heading));
        } else {
            kept.push(row);
        }
    }
    set_aside
}

fn is_rule(row: &Row) -> bool {
    let text = if row.typed.is_empty() && !row.is_wide() { row.first() } else { &row.typed };
    let is_of = |signs: &&str| text.chars().all(|c| signs.contains(c));
    text.len() > 2 && ["-:|+ ", "=", "* ", "_"].iter().any(is_of)
}

/// A spreadsheet of one column is saved with no separator, but may still have quotes. They are
/// speech, unless most lines have them or only those that CSV would quote.
fn has_csv_quotes(text: &str) -> bool {
    let needs_them = |line: &str| line.contains([',', ';']) || line.matches('"').count() != 2;
    most(lines(text), |(line, _)| line.starts_with('"'))
        || lines(text).all(|(line, _)| !line.starts_with('"') || needs_them(line))
}

/// A word processor puts a tab after a bullet or number, and people line clues up with several.
/// Neither makes a column.
fn close_up_tabs(rows: &mut [Row]) {
    // Word's second-level bullet is the letter o.
    let is_marker = |text: &str| text == "o" || signs::unmarked(text).is_empty();
    let is_marked = |row: &Row| row.is_wide() && is_marker(row.first());
    let (first, is_pair) =
        (rows.iter().find(|other| other.is_wide()), |other: &Row| other.cells.len() <= 2);
    let are_marked = first.is_some_and(is_marked) && most(&*rows, is_marked);
    let are_pairs = first.is_none_or(is_pair) && most(&*rows, is_pair);
    let clues = rows.iter().filter_map(|row| Some(row.cells.get(1)?.column)).min();
    for row in rows.iter_mut().filter(|_| are_marked || are_pairs) {
        // A cell alone among the clues has lost its entry.
        let start = |clues| clues - usize::from(row.is_wide() || row.cells[0].column < clues);
        let start = clues.filter(|_| !are_marked).map_or(0, start);
        let mut texts = std::mem::take(&mut row.cells).into_iter().map(|cell| cell.text);
        while let Some(mut text) = texts.next() {
            if let Some(next) = (are_marked && is_marker(&text)).then(|| texts.next()).flatten() {
                text = format!("{} {next}", if text == "o" { "•" } else { &text });
            }
            row.cells.push(Cell { column: start + row.cells.len(), text });
        }
    }
}
