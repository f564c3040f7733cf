//! A list written along one line: `otter, heron, newt`.

use super::delimited::Split;
use super::reader::{Reader, most, too_many};
use super::table::{self, Row};
use super::{clues, header, limits, outline};
use crate::model::problem::Outcome;
use crate::model::reading::{ListLayout, Separator, SkipReason};
use crate::model::request::Entry;

/// With their Chinese, Japanese and Arabic forms. Semicolons come first, as they may hold commas.
const SIGNS: [(Separator, &str, &[char]); 2] = [
    (Separator::Semicolon, ";", &[';', '；', '؛']),
    (Separator::Comma, ",", &[',', '，', '、', '،']),
];

/// The entries, if the text is one divided line, headings aside.
pub fn read(
    reader: &mut Reader,
    lines: &[Row],
    stated: Option<Separator>,
) -> Outcome<Option<Vec<Entry>>> {
    let mut content = outline::content(lines);
    let (Some(only), None) = (content.next(), content.next()) else { return Ok(None) };
    let (line, text) = (only.line, only.first());
    let signs = SIGNS.into_iter().find(|&(separator, _, signs)| {
        stated.is_none_or(|stated| stated == separator)
            && text.trim_end_matches(signs).contains(signs)
    });
    let wants_table = reader.options.header.is_some_and(|h| h != super::options::Header::Absent)
        || reader.options.picked_columns() != [None, None];
    let Some((separator, plain, signs)) = signs.filter(|_| !wants_table && !only.cells[0].had_tab)
    else {
        return Ok(None);
    };
    let split = Split::new(&text.replace(signs, plain), separator)?;
    if reader.is_file && reader.options.header.is_none() && header::is_unmistakable(&split.rows) {
        return Ok(None);
    }
    let cells = split.rows.into_iter().flat_map(|row| row.cells);
    let mut entries: Vec<Entry> = cells.map(|cell| cell.into_entry(line)).collect();
    if entries.len() > limits::LINES {
        return Err(too_many(limits::LINES, "entries"));
    }

    let has_clues = most(&entries, |entry| clues::shared_separator([&*entry.text]).is_some());
    if !has_clues && let Some(first) = entries.first_mut() {
        if let Some((title, rest)) = first.text.split_once(": ") {
            reader.skip(line, title, SkipReason::Title);
            *first = super::entry(rest, None, line);
        } else if clues::shared_separator([&*first.text]).is_some() {
            // One entry, whose clue has a comma.
            return Ok(None);
        }
    }
    reader.reading.layout = ListLayout::Inline;
    reader.reading.separator = separator;
    reader.guess(
        format_args!("Split line {line} into entries at every {}.", separator.name()),
        "`separator=none` keeps it whole.",
    );
    if let [_, _, .., last] = &mut entries[..]
        && let Some(rest) = last.text.strip_prefix("and ")
    {
        *last = super::entry(rest, None, line);
        reader.note("Removed \"and\" before the last entry.");
    }
    for row in lines.iter().filter(|row| row.line != line) {
        let reason = outline::furniture(row.first()).unwrap_or(SkipReason::Heading);
        reader.skip(row.line, row.first(), reason);
    }
    table::tidy_cells(reader, entries).map(Some)
}
