//! A list written along one line: `otter, heron, newt`.

use super::delimited::Split;
use super::reader::{Reader, most, too_many};
use super::table::{self, Row};
use super::{clues, header, limits, outline};
use crate::model::problem::Outcome;
use crate::model::reading::{ListLayout, Separator, SkipReason};
use crate::model::request::Entry;

/// With their Chinese, Japanese and Arabic forms. Semicolons come first, as they may hold commas.
const SIGNS: [(Separator, &[char]); 2] =
    [(Separator::Semicolon, &[';', '；', '؛']), (Separator::Comma, &[',', '，', '、', '،'])];

/// The entries, if the text is one divided line, headings aside. `sources` is each line as typed.
pub fn read<'a>(
    reader: &mut Reader,
    lines: &[Row],
    mut sources: impl Iterator<Item = &'a str>,
    stated: Option<Separator>,
) -> Outcome<Option<Vec<Entry>>> {
    let mut content = outline::content(lines);
    let (Some(&Row { line, .. }), None) = (content.next(), content.next()) else { return Ok(None) };
    let source = sources.nth(line - 1).unwrap_or_default().trim();
    let found = SIGNS.into_iter().find(|&(separator, signs)| {
        stated.is_none_or(|stated| stated == separator)
            && source.trim_end_matches(signs).contains(signs)
    });
    let Some((separator, signs)) = found.filter(|_| !reader.options.expects_columns()) else {
        return Ok(None);
    };
    let source = source.replace(signs, &signs[0].to_string());
    let entries = match flashcards(reader, &source, separator, line) {
        None if source.contains('\t') => None,
        None => items(reader, &source, separator, line)?,
        cards => cards,
    };
    let Some(entries) = entries else { return Ok(None) };
    if entries.len() > limits::LINES {
        return Err(too_many(limits::LINES, "entries"));
    }
    reader.reading.layout = ListLayout::Inline;
    reader.reading.separator = separator;
    reader.guess(
        format_args!("Split line {line} into entries at every {}.", separator.name()),
        "`separator=none` keeps it whole.",
    );
    for row in lines.iter().filter(|row| row.line != line) {
        row.skip(reader, outline::furniture(row.first()).unwrap_or(SkipReason::Heading));
    }
    Ok(Some(table::tidy_cells(reader, entries)))
}

/// `otter,Swims;newt,Small`: Quizlet's export with semicolons between the cards.
fn flashcards(
    reader: &mut Reader,
    text: &str,
    between: Separator,
    line: usize,
) -> Option<Vec<Entry>> {
    if between != Separator::Semicolon {
        return None;
    }
    let (within, sign) =
        if text.contains('\t') { (Separator::Tab, '\t') } else { (Separator::Comma, ',') };
    let cards = text.split_terminator(';').take(limits::LINES + 1).map(|card| {
        let (front, back) = card.split_once(sign).filter(|(_, back)| !back.starts_with(' '))?;
        Some(super::entry(front, Some(back), line)).filter(|entry| !entry.text.is_empty())
    });
    let cards = cards.collect::<Option<_>>()?;
    reader.note(format!("Read a clue after the first {}.", within.name()));
    Some(cards)
}

/// The parts of the line, unless it is a header or one entry whose clue has a comma.
fn items(
    reader: &mut Reader,
    text: &str,
    separator: Separator,
    line: usize,
) -> Outcome<Option<Vec<Entry>>> {
    let split = Split::new(text, separator)?;
    if reader.is_file && reader.options.header.is_none() && header::is_unmistakable(&split.rows) {
        return Ok(None);
    }
    let cells = split.rows.into_iter().flat_map(|row| row.cells);
    let mut entries: Vec<Entry> = cells.map(|cell| cell.into_entry(line)).collect();
    let has_clue = |entry: &Entry| clues::shared_separator([entry.text.as_str()]).is_some();
    if !most(&entries, has_clue)
        && let Some(first) = entries.first_mut().filter(|e| has_clue(e))
    {
        let Some((title, rest)) = first.text.split_once(": ") else { return Ok(None) };
        reader.skip(line, title, SkipReason::Title);
        *first = super::entry(rest, None, line);
    }
    if let [_, _, .., last] = &mut entries[..]
        && let Some(rest) = last.text.strip_prefix("and ")
    {
        *last = super::entry(rest, None, line);
        reader.note("Removed \"and\" before the last entry.");
    }
    Ok(Some(entries))
}
