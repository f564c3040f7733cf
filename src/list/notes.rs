//! Says what was done to a list.

use super::candidate::Candidate;
use super::columns::{self, Column};
use super::header;
use super::marked_list::TITLE_WORDS;
use super::measure::{has_letters, most, word_count};
use super::options::ListOptions;
use super::row::{Row, excerpt};
use super::signs::{Divider, WHOLE, unmarked};
use crate::base::reading::{ColumnRole, ListColumn, ListLayout, SkipReason, SkippedLine};
use crate::base::{Reading, quote, series};

pub fn describe(read: &Candidate, options: &ListOptions) -> Reading {
    let Candidate { table, pick, .. } = read;
    let mut reading = table.source.reading.clone();
    let (header, rows) = read.start.divide(&table.split.rows);
    let columns = columns::gather(header, rows);
    let is_pairs = table.divider.leads_to_clue() && header.is_none() && !options.expects_columns();
    reading.header_line = header.map(|row| row.line);
    if columns.len() > 1 && table.divider != WHOLE {
        note_divider(&table.divider, &mut reading);
    }
    if pick.text.is_none() && !read.items.is_empty() {
        reading.layout = ListLayout::Inline;
        reading.note("Read every cell as an entry, row by row.");
    } else if columns.len() > 1 && !is_pairs {
        reading.layout = ListLayout::Table;
        note_columns(read, &columns, rows, &mut reading);
    } else if !read.items.is_empty() {
        reading.note("Read one entry a line.");
    }
    reading.markers.clone_from(&read.markers);
    if !read.markers.is_empty() {
        reading.note("Removed the numbering or bullets.");
    }
    let joined = table.split.rows.iter().filter(|row| row.typed.contains('\n')).map(|row| row.line);
    reading.note_lines("Joined the lines of a quoted cell, starting on {}.", joined);
    reading.note_lines("Kept a separator as part of its cell on {}.", table.split.mended.clone());
    note_skipped(read, &mut reading);
    let is_guessed = read.start.skipped == 0 && options.header.is_none();
    if let Some(Row { line, .. }) = header::passed_over(rows).filter(|_| is_guessed) {
        reading.note(format!("Kept line {line}, which may be a header. `header={line}` skips it."));
    }
    note_clues(read, &mut reading);
    reading
}

/// Says what is in doubt, where the entries alone do not show it.
pub fn note_rival(best: &Candidate, rival: &Candidate, reading: &mut Reading) {
    let is_alike = best.table.divider == rival.table.divider;
    if is_alike && (best.start.skipped, rival.start.skipped) == (0, 1) && !rival.start.has_header {
        let line = best.table.split.rows[0].line;
        reading.note(format!("Kept line {line} as an entry, though it may be a title."));
    } else if is_alike && best.table.divider.leads_to_clue() && best.pick.text != rival.pick.text {
        reading.note("The entries read like clues, and the clues like entries.");
    }
}

fn note_divider(divider: &Divider, reading: &mut Reading) {
    let sign = match divider {
        Divider::Named(separator) => {
            reading.separator = *separator;
            separator.name()
        }
        Divider::Literal(sign) => quote(reading.delimiter.insert(sign.clone())),
    };
    reading.note(match divider.leads_to_clue() {
        true => format!("Read a clue after the first {sign}."),
        false => format!("Split each line at every {sign}."),
    });
}

fn note_columns(read: &Candidate, columns: &[Column], rows: &[Row], reading: &mut Reading) {
    let roles = [
        (read.pick.text, ColumnRole::Text, "entries"),
        (read.pick.clue, ColumnRole::Clue, "clues"),
        (read.pick.answer, ColumnRole::Answer, "answers"),
        (read.pick.group, ColumnRole::Group, "groups"),
    ];
    let (mut used, mut ignored, mut stray) = (Vec::new(), Vec::new(), Vec::new());
    for column in columns {
        let role = roles.iter().find(|(index, ..)| *index == Some(column.index));
        let is_field = column.header.is_some() || read.table.source.anki_columns.is_some();
        match role {
            Some((.., what)) => used.push(format!("{what} from column {}", column.describe())),
            None if column.is_sparse && !is_field => stray.push(column.index),
            None => ignored.push(column),
        }
        reading.columns.push(ListColumn {
            index: column.index,
            letter: columns::letter(column.index),
            name: column.header.map(excerpt),
            sample: excerpt(column.values.first().unwrap_or(&"")),
            role: role.map_or(ColumnRole::Ignored, |(_, role, _)| *role),
        });
    }
    reading.note(format!("Read {}.", series(used)));
    if !ignored.is_empty() {
        // Nothing but a name, or what it holds, shows that a column is of no use.
        let is_unexplained = |column: &&Column| {
            column.header.is_none() && column.is_wordy() && !column.is_annotation()
        };
        let is_doubtful =
            read.table.source.anki_columns.is_none() && ignored.iter().any(is_unexplained);
        let note = format!("Ignored {}.", columns::describe(ignored));
        if is_doubtful { reading.caution(note) } else { reading.note(note) }
    }
    let odd = rows.iter().filter(|row| row.cells.iter().any(|cell| stray.contains(&cell.column)));
    let note = "Ignored an extra cell on {}.";
    let lines = odd.map(|row| row.line);
    // It may be the clue, or the rest of one that lacks its quotes.
    if read.pick.clue.is_none() || read.table.divider.is_punctuation() {
        reading.lose_lines(note, lines.collect());
    } else {
        reading.caution_lines(note, lines);
    }
}

fn note_skipped(read: &Candidate, reading: &mut Reading) {
    reading.skipped.extend(read.table.set_aside.iter().chain(&read.skipped).cloned());
    reading.skipped.sort_by_key(|skipped| skipped.line);
    let is_heading = |skipped: &&SkippedLine| skipped.reason == SkipReason::Heading;
    let headings = reading.skipped.iter().filter(is_heading).count();
    for skipped in &mut reading.skipped {
        skipped.reason = match skipped.reason {
            SkipReason::Title if word_count(&skipped.text) > TITLE_WORDS => SkipReason::Remark,
            // With a heading for each entry, the headings may be the words.
            SkipReason::Heading if headings >= read.items.len().max(3) => SkipReason::Misfit,
            reason => reason,
        };
    }
    for (reason, what) in [
        (SkipReason::Title, "as a title or introduction"),
        (SkipReason::Header, "as a header that names the columns"),
        (SkipReason::Heading, "as a heading"),
        (SkipReason::Markup, "as formatting"),
        (SkipReason::FreeSpace, "as the card's free space"),
        (SkipReason::NoText, "because the entry itself is missing"),
        (SkipReason::Remark, "as a remark"),
        (SkipReason::Misfit, "as unlike the rest of the list"),
    ] {
        let skipped = reading.skipped.iter().filter(|skipped| skipped.reason == reason);
        let lines = series(
            skipped.map(|skipped| format!("line {} {}", skipped.line, quote(&skipped.text))),
        );
        match format!("Skipped {what}: {lines}.") {
            _ if lines.is_empty() => {}
            note if reason.is_doubtful() => reading.caution(note),
            note => reading.note(note),
        }
    }
    // A number or a bullet with nothing after it has lost nothing.
    let is_lost = |skipped: &&SkippedLine| match skipped.reason {
        SkipReason::NoText => has_letters(unmarked(&skipped.text)),
        reason => reason == SkipReason::Misfit,
    };
    let lost: Vec<usize> =
        reading.skipped.iter().filter(is_lost).map(|skipped| skipped.line).collect();
    reading.lose(lost);
}

fn note_clues(Candidate { items, odd_clues, table, .. }: &Candidate, reading: &mut Reading) {
    let are_few = table.divider.leads_to_clue() && !most(items, |item| item.clue.is_some());
    let clued = items.iter().filter(|item| item.clue.is_some()).map(|item| item.row.line);
    let lines: Vec<usize> = if are_few { clued.collect() } else { odd_clues.clone() };
    let note = "Read a clue after a tab, dash, colon or equals sign on {}.";
    // Lines that are cut unlike most of the others may have been meant whole.
    if lines.len() * 2 < items.len() {
        reading.caution_lines(note, lines);
    } else {
        reading.note_lines(note, lines);
    }
}
