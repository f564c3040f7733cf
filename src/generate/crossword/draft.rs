//! Turns a layout into the numbered grid, the clues and the key.

use std::collections::BTreeMap;

use super::canvas::{ACROSS, Slot};
use crate::generate::words::{Word, missing_clues, word_bank};
use crate::model::crossword::{Answer, Clue, Crossword, Puzzle, Settings, Solution, Way};
use crate::model::game::{Draft, left_out};
use crate::model::grid::{Cell, joined};
use crate::model::report::{Concern, Unused, Warning};
use crate::model::request::{Entry, Request};
use crate::model::words::quote;
use crate::text::{self, Speller};

pub fn assemble(
    request: &Request<Settings>,
    speller: &Speller,
    mut placed: Vec<(&Word, Slot)>,
    mut unused: Vec<Unused>,
) -> Draft<Crossword> {
    let Request { list, settings, .. } = request;
    placed.sort_by_key(|(word, _)| word.entry);
    let rtl = text::is_rtl(list);
    let mut paths =
        Vec::from_iter(placed.iter().map(|(word, slot)| path(*slot, word.letters.len())));
    let (width, height) = crop(&mut paths);

    // Numbered as if left to right, and mirrored afterwards.
    let mut numbers = BTreeMap::from_iter(paths.iter().map(|path| (path[0], 0)));
    numbers.values_mut().zip(1..).for_each(|(number, next)| *number = next);
    let shown =
        |Cell { row, column }| Cell { row, column: if rtl { width - 1 - column } else { column } };

    let (mut blank, mut key) = (vec![vec![None; width]; height], vec![vec![None; width]; height]);
    let (mut across, mut down, mut answers) = (Vec::new(), Vec::new(), Vec::new());
    for ((word, slot), path) in placed.iter().zip(paths) {
        for (&cell, letter) in path.iter().zip(&word.letters) {
            let Cell { row, column } = shown(cell);
            blank[row][column] = Some(numbers.get(&cell).copied().unwrap_or(0));
            key[row][column] = Some(letter.clone());
        }
        let (number, Entry { text, clue, .. }) = (numbers[&path[0]], &list[word.entry]);
        let cells = Vec::from_iter(path.into_iter().map(shown));
        let (direction, clues) =
            if slot.way == ACROSS { (Way::Across, &mut across) } else { (Way::Down, &mut down) };
        let (start, end) = (cells[0], cells[cells.len() - 1]);
        answers.push(Answer {
            entry: word.entry,
            text: text.clone(),
            number,
            direction,
            start,
            end,
        });
        clues.push(Clue {
            number,
            clue: clue.clone(),
            enumeration: enumeration(speller, text),
            cells,
        });
    }
    across.sort_by_key(|clue| clue.number);
    down.sort_by_key(|clue| clue.number);

    let entries = || placed.iter().map(|(word, _)| word.entry);
    let mut warnings = Vec::from_iter(missing_clues(list, entries()));
    warnings.extend(placed.iter().filter_map(|(word, _)| giveaway(list, speller, word)));
    let words = (settings.word_bank == Some(true))
        .then(|| word_bank(list, entries(), &settings.letters.common));
    let title = request.title.clone();
    let puzzle = Puzzle { title, rtl, width, height, grid: blank, across, down, words };
    let solution = Solution { grid: key, words: answers, left_out: left_out(&mut unused) };
    Draft { puzzle, solution, unused, warnings }
}

fn path(Slot { way, line, start }: Slot, length: usize) -> Vec<Cell> {
    let cell = |at| {
        if way == ACROSS { Cell { row: line, column: at } } else { Cell { row: at, column: line } }
    };
    (start..start + length).map(cell).collect()
}

/// Moves the paths to the top left corner, and gives the width and height that they span.
fn crop(paths: &mut [Vec<Cell>]) -> (usize, usize) {
    let top = paths.iter().map(|path| path[0].row).min().unwrap_or(0);
    let left = paths.iter().map(|path| path[0].column).min().unwrap_or(0);
    let (mut width, mut height) = (0, 0);
    for cell in paths.iter_mut().flatten() {
        *cell = Cell { row: cell.row - top, column: cell.column - left };
        (width, height) = (width.max(cell.column + 1), height.max(cell.row + 1));
    }
    (width, height)
}

fn enumeration(speller: &Speller, text: &str) -> String {
    let tiles = speller.tiles(text).unwrap_or_default();
    let parts =
        tiles.split_inclusive(text::is_separator).map(|part| match part.last().map(|t| &**t) {
            Some(" ") => format!("{},", part.len() - 1),
            Some("-") => format!("{}-", part.len() - 1),
            _ => part.len().to_string(),
        });
    parts.collect()
}

/// A warning if a word of the clue starts with the answer: "cats" gives CAT away, "scatter" does not.
fn giveaway(list: &[Entry], speller: &Speller, word: &Word) -> Option<Warning> {
    let Entry { text, clue, .. } = &list[word.entry];
    let answer = joined(&word.letters);
    let spell = |part| speller.letters(part).map(|letters| joined(&letters)).unwrap_or_default();
    let parts = Vec::from_iter(clue.as_deref()?.split([' ', '-', '/']).map(spell));
    // Some scripts put no spaces between words, so there any position counts.
    let has_spaces = parts.len() > 1 || answer.is_ascii();
    let starts_at = |index| parts[index..].concat().starts_with(&answer);
    let gives_away =
        if has_spaces { (0..parts.len()).any(starts_at) } else { parts[0].contains(&answer) };
    gives_away.then(|| {
        let message = format!("The clue for {} contains its answer.", quote(text));
        Warning::new(Concern::ClueContainsAnswer, vec![word.entry], message)
    })
}
