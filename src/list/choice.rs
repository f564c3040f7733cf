//! Tries every likely reading of a list, takes the best, and offers those that come close.

use serde_json::{Map, Value};

use super::candidate::Candidate;
use super::measure::{most, weigh};
use super::options::{self, ListOptions};
use super::refusal::{too_long, unreadable};
use super::row::Row;
use super::score::{CLOSE, DOUBTFUL, TIED};
use super::signs::{Divider, WHOLE};
use super::source::Source;
use super::table::{self, Table};
use super::{cautions, column_pick, columns, finish, header, notes};
use crate::base::reading::{Alternative, FileList};
use crate::base::{Code, Entry, Outcome, Problem, Reading, quote, series};

const MOST_ALTERNATIVES: usize = 3;

/// Reads the list in the likeliest way. `sources` are the ways to open it, the likeliest first, and
/// there is at least one.
pub fn read(sources: &[Source], options: &ListOptions, most_entries: usize) -> Outcome<FileList> {
    let tables = table::all(&sources[0], options)?;
    let other_tables: Vec<_> =
        sources[1..].iter().flat_map(|source| table::all(source, options)).collect();
    let mut close = rank(&tables, options)?;
    for other in other_tables.iter().flat_map(|tables| rank(tables, options)) {
        let cost = (other[0].table.source.cost - sources[0].cost).min(CLOSE - 1);
        close.extend(other.into_iter().next().map(|best| Candidate { cost, ..best }));
    }
    close.sort_by_key(|candidate| candidate.cost);
    let best = &close[0];
    check(best, most_entries)?;
    let mut reading = notes::describe(best, options);
    let list = finish::entries(best, &options.sent, &mut reading);
    cautions::add(&best.items, &list, options, &mut reading);
    let mut seen = Vec::new();
    let mut is_tied = false;
    for rival in close[1..].iter().filter(|rival| check(rival, most_entries).is_ok()) {
        let (alternative, entries) = offer(rival, options, sources.len() > 1);
        if entries.is_empty() || entries == list || seen.contains(&entries) {
            continue;
        }
        // Readings that differ only in odd rows are no reason to refuse.
        let differs = |(a, b): (&Entry, &Entry)| (&a.text, &a.clue) != (&b.text, &b.clue);
        let is_other = most(entries.iter().rev().zip(list.iter().rev()), differs);
        is_tied |= rival.cost <= TIED && is_other && may_refuse(best) && may_refuse(rival);
        notes::note_rival(best, rival, &mut reading);
        reading.alternatives.push(alternative);
        seen.push(entries);
        if seen.len() == MOST_ALTERNATIVES {
            break;
        }
    }
    if is_tied && !list.is_empty() {
        return Err(ambiguous(offer(best, options, sources.len() > 1).0, reading));
    }
    Ok(FileList { groups: finish::groups(best, &list, options), list, reading })
}

/// The best reading of one source and those close to it, each with its cost beyond the best.
fn rank<'a>(tables: &'a [Table<'a>], options: &ListOptions) -> Outcome<Vec<Candidate<'a>>> {
    let mut all = Vec::new();
    let mut misfit = unreadable("The list is empty.");
    let mut divided = 0;
    for table in tables {
        // An option that fits no table is explained by the table with the most divided rows.
        let wide = table.split.rows.iter().filter(|row| row.is_wide()).count();
        match candidates(table, options) {
            Ok(more) => all.extend(more),
            Err(problem) if wide >= divided => (misfit, divided) = (problem, wide),
            Err(_) => {}
        }
    }
    let least = all.iter().map(|candidate| candidate.cost).min().ok_or(misfit)?;
    for candidate in all.iter_mut() {
        candidate.cost -= least;
    }
    all.retain(|candidate| candidate.cost < CLOSE);
    all.sort_by_key(|candidate| candidate.cost);
    Ok(all)
}

fn candidates<'a>(table: &'a Table<'a>, options: &ListOptions) -> Outcome<Vec<Candidate<'a>>> {
    let starts = header::starts(table, options)?;
    let rows = &table.split.rows;
    let cost = weigh([
        // A row of known names shows that this is the separator.
        (starts[0].evidence > CLOSE && starts[0].divide(rows).0.is_some_and(Row::is_wide), -CLOSE),
        (table.divider == WHOLE && (options.expects_columns() || options.every_cell), DOUBTFUL),
        // Whoever fills in a sheet has columns to hand, so a comma in a cell is meant.
        (table.divider.is_punctuation() && table.source.rows.len() > 1, CLOSE),
    ]);
    let mut all = Vec::new();
    for &start in &starts {
        let cost = cost + starts[0].evidence - start.evidence;
        let picks = column_pick::all(table, start, options)?.into_iter();
        all.extend(
            picks.map(|(pick, more)| Candidate::new(table, start, pick, cost + more, options)),
        );
    }
    Ok(all)
}

fn check(read: &Candidate, most_entries: usize) -> Outcome<()> {
    let Table { split, divider, source, .. } = read.table;
    let is_csv = divider.is_punctuation() && source.is_file && read.pick.text.is_some();
    match split.open_quote.filter(|_| is_csv) {
        _ if read.items.len() > most_entries => Err(too_long(read.items.len(), most_entries)),
        Some(line) => Err(unreadable(format!(
            "Line {line} has a cell that starts with a quotation mark and does not end with one. \
             Remove the mark, or put the whole cell in quotes and double those inside it."
        ))),
        None => Ok(()),
    }
}

/// Pasted text is still in sight of whoever sent it, so only a file is refused for a tie. Dashes
/// and other signs are found in too many plain lists for a tie with them to count.
fn may_refuse(Candidate { table, .. }: &Candidate) -> bool {
    let is_named = matches!(table.divider, Divider::Named(_));
    table.source.is_file && is_named && !table.divider.leads_to_clue()
}

/// Describes a reading as an alternative, and gives all its entries too. Its options leave nothing
/// to guess, so sending them back raises no new doubt.
fn offer(read: &Candidate, stated: &ListOptions, names_source: bool) -> (Alternative, Vec<Entry>) {
    let Candidate { table, pick, start, .. } = read;
    let mut all = Map::new();
    let mut set = |name: &str, value: Value| all.insert(name.to_owned(), value);
    let Reading { encoding, sheet, .. } = &table.source.reading;
    for (name, value) in [(options::ENCODING, encoding), (options::SHEET, sheet)] {
        value.clone().filter(|_| names_source).and_then(|value| set(name, value.into()));
    }
    match &table.divider {
        _ if stated.divider.is_some() || table.source.has_columns() => None,
        Divider::Named(separator) => set(options::SEPARATOR, separator.name().into()),
        Divider::Literal(sign) => set(options::DELIMITER, sign.as_str().into()),
    };
    match start.skipped {
        0 => set(options::HEADER, false.into()),
        rows if rows == header::rows_to_header(table) => set(options::HEADER, true.into()),
        rows => set(options::HEADER, table.split.rows[rows - 1].line.into()),
    };
    if (table.divider != WHOLE || table.source.has_columns()) && !stated.groups_by_header {
        let label = |column| columns::label(start.divide(&table.split.rows).0, column);
        set(options::TEXT_COLUMN, pick.text.map_or("all".to_owned(), label).into());
        let clue = pick.clue.map_or("none".to_owned(), label);
        pick.text.and_then(|_| set(options::CLUE_COLUMN, clue.into()));
        pick.answer.and_then(|column| set(options::ANSWER_COLUMN, label(column).into()));
    }
    all.extend(stated.sent.clone());
    let entries = finish::entries(read, &all, &mut Reading::default());
    let sample = entries.iter().take(3).cloned().collect();
    (Alternative { options: all, entries: entries.len(), sample }, entries)
}

fn ambiguous(best: Alternative, reading: Reading) -> Box<Problem> {
    let others = reading.alternatives.iter().take(MOST_ALTERNATIVES - 1).cloned();
    let ways: Vec<_> = [best].into_iter().chain(others).collect();
    let mut detail = "The file can be read in more than one way.".to_owned();
    for Alternative { options, sample, .. } in &ways {
        let is_shared = |name, value| ways.iter().all(|way| way.options.get(name) == Some(value));
        let own = options.iter().filter(|&(name, value)| !is_shared(name, value));
        let own = series(own.map(|(name, value)| format!("`{name}` as {value}")));
        detail += &format!(" With {own} it starts with {}.", quote(&sample[0].text));
    }
    let problem = Problem::new(Code::AmbiguousList, detail);
    Box::new(Problem { alternatives: ways, reading: Some(reading), ..*problem })
}
