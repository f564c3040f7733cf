//! A list written along one line: `otter, heron, newt`.

use super::delimited::Split;
use super::reader::{Reader, most, too_many};
use super::table::{self, Row};
use super::{clues, header, limits, outline, sentence};
use crate::model::problem::Outcome;
use crate::model::reading::{ListLayout, Separator, SkipReason};
use crate::model::request::Entry;
use crate::text;

/// With their Chinese, Japanese and Arabic forms. Semicolons come first, as they may hold commas.
const SIGNS: [(Separator, &[char]); 2] =
    [(Separator::Semicolon, &[';', '；', '؛']), (Separator::Comma, &[',', '，', '、', '،'])];

/// The entries, if the text is one divided line, a title and headings aside. `sources` is each
/// line as typed.
pub fn read<'a>(
    reader: &mut Reader,
    lines: &[Row],
    sources: impl Iterator<Item = &'a str> + Clone,
    stated: Option<Separator>,
) -> Outcome<Option<Vec<Entry>>> {
    let source_of = |line: usize| sources.clone().nth(line - 1).unwrap_or_default().trim();
    let line = match Vec::from_iter(outline::content(lines).take(3))[..] {
        [only] => only.line,
        [title, list] if is_title(source_of(title.line), list.first()) => list.line,
        _ => return Ok(None),
    };
    let source = source_of(line);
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
        row.skip(reader, outline::furniture(row.first()).unwrap_or(SkipReason::Title));
    }
    Ok(Some(table::tidy_cells(reader, entries)))
}

/// The second line must be plainly a list: below `flag`, `Red, white and blue` is one entry.
fn is_title(first: &str, second: &str) -> bool {
    let dividers = |line: &str| -> usize {
        SIGNS.iter().map(|&(_, signs)| line.trim_end_matches(signs).matches(signs).count()).sum()
    };
    let is_plain =
        dividers(first) == 0 && !first.contains(['\t', '|']) && text::marked(first).is_none();
    is_plain
        && match dividers(second) {
            0 | 1 => false,
            _ if outline::title_words(first) > 0 => true,
            2 => false,
            _ => !first.starts_with(char::is_lowercase) && !clues::may_hold_a_clue(first),
        }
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
    let has_clue = |entry: &Entry| clues::are_evident([entry.text.as_str()]);
    if !most(&entries, has_clue)
        && let Some(first) = entries.first_mut().filter(|e| has_clue(e))
    {
        let Some((title, rest)) = first.text.split_once(": ") else { return Ok(None) };
        reader.skip(line, title, SkipReason::Title);
        *first = super::entry(rest, None, line);
    }
    if !most(&entries, |entry| clues::may_hold_a_clue(&entry.text)) {
        sentence::tidy_end(reader, &mut entries);
    }
    Ok(Some(entries))
}
