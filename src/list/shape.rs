//! Finds the shape that most lines of a list have, and sets aside those that do not fit it.

use super::marker::marked;
use super::measure::{has_letters, is_capital, most, percent, word_count};
use super::names::{self, title_words};
use super::row::{Item, Row};
use crate::base::reading::{SkipReason, SkippedLine};
use crate::text;

/// The fewest words of a line that is taken for a remark.
const SENTENCE_WORDS: usize = 5;
const REMARK_STARTS: [&str; 5] = ["// ", "※", "http://", "https://", "www."];

/// Takes remarks, stray numbers and the loose ends of clues out of `items`. In bingo these may well
/// be entries, so it loses only sentences among single words.
pub fn remove_misfits(items: &mut Vec<Item>, skipped: &mut Vec<SkippedLine>, is_bingo: bool) {
    let is_plain = |item: &Item| item.clue.is_none() && !is_marked(item) && !item.row.is_wide();
    let is_sentence =
        |text: &str| word_count(text) >= SENTENCE_WORDS && text.ends_with(['.', '!', '?']);
    let are_words =
        percent(&*items, |item| word_count(item.text) <= 2) > if is_bingo { 80 } else { 60 };
    let are_wordy = percent(&*items, |item| {
        item.text.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic))
    }) > 70;
    let others = items.iter().filter(|item| !is_plain(item)).map(|item| word_count(item.text));
    let longest = others.max().filter(|_| !most(&*items, is_plain) && !is_bingo);
    items.retain(|item| {
        let reason = match item.text {
            _ if !is_plain(item) => return true,
            text if are_wordy && REMARK_STARTS.iter().any(|start| text.starts_with(start)) => {
                SkipReason::Remark
            }
            text if are_words && title_words(text) > 1 && is_capital(text) => SkipReason::Remark,
            text if are_words && is_sentence(text) && !is_bingo => SkipReason::Remark,
            text if are_words && is_sentence(text) => SkipReason::Misfit,
            text if longest.is_some_and(|longest| word_count(text) > longest + 2) => {
                SkipReason::Misfit
            }
            text if are_wordy && !is_bingo && text.parse::<u16>().is_ok() => SkipReason::Misfit,
            _ => return true,
        };
        skipped.push(item.row.skipped(reason));
        false
    });
}

pub fn is_marked(item: &Item) -> bool {
    item.row.get(item.column).is_some_and(|cell| marked(cell).is_some())
}

/// Whether the rows are a ready-made bingo card, by its letters or its free space.
pub fn is_card(header: Option<&Row>, rows: &[Row]) -> bool {
    header.is_some_and(|header| is_lettered(header, rows)) || free_space(rows).is_some()
}

/// Whether `row` has the letters above the columns of a card.
pub fn is_lettered(row: &Row, below: &[Row]) -> bool {
    let is_letter = |text: &str| text.chars().count() == 1 && has_letters(text);
    let is_bingo = row.texts().collect::<String>().eq_ignore_ascii_case("bingo");
    row.texts().all(is_letter) && (is_bingo || is_square(below) && !below[0].texts().any(is_letter))
}

/// Whether there are as many rows as columns. The free space may be empty.
pub fn is_square(rows: &[Row]) -> bool {
    let is_full = |(at, row): (usize, &Row)| {
        row.cells.len() == rows.len() || (at, row.cells.len() + 1) == (rows.len() / 2, rows.len())
    };
    rows.len() > 2 && rows.iter().enumerate().all(is_full)
}

/// The line and the column of a card's "FREE" or "Free space".
pub fn free_space(rows: &[Row]) -> Option<(usize, usize)> {
    let row = rows.get(rows.len() / 2).filter(|_| rows.len() % 2 == 1 && is_square(rows))?;
    let cell = &row.cells[rows.len() / 2];
    let folded = text::fold_case(cell.text.trim_matches(|c: char| !c.is_alphabetic()));
    let word = folded.trim_end_matches(" space").trim_end_matches(" square");
    names::words("free").any(|free| free == word).then_some((row.line, cell.column))
}
