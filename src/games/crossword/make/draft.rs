//! Turns a layout into the numbered grid, the clues and the key.

use std::collections::BTreeMap;

use super::canvas::{ACROSS, Slot};
use crate::base::{Cell, Concern, Entry, Request, Unused, Warning, Way, left_out, quote};
use crate::games::crossword::model::{Answer, Clue, Draft, Puzzle, Settings, Solution};
use crate::search::{Word, missing_clues, respelled, word_bank};
use crate::text::{self, Speller, word_match};

pub fn assemble(
    request: &Request<Settings>,
    speller: &Speller,
    mut placed: Vec<(&Word, Slot)>,
    mut unused: Vec<Unused>,
) -> Draft {
    let Request { list, settings, .. } = request;
    placed.sort_by_key(|(word, _)| word.entry);
    let rtl = text::is_rtl(list);
    let mut paths: Vec<_> =
        placed.iter().map(|(word, slot)| path(*slot, word.letters.len())).collect();
    let (width, height) = crop(&mut paths);

    // Numbered as if left to right, and mirrored afterwards.
    let mut numbers: BTreeMap<_, _> = paths.iter().map(|path| (path[0], 0)).collect();
    for (number, next) in numbers.values_mut().zip(1..) {
        *number = next;
    }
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
        let (number, Entry { text, .. }) = (numbers[&path[0]], &list[word.entry]);
        let cells: Vec<_> = path.into_iter().map(shown).collect();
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
            clue: speller.clue(&list[word.entry]),
            enumeration: enumeration(speller, &list[word.entry]),
            cells,
        });
    }
    across.sort_by_key(|clue| clue.number);
    down.sort_by_key(|clue| clue.number);

    let entries = || placed.iter().map(|(word, _)| word.entry);
    let mut warnings: Vec<_> = missing_clues(list, entries()).into_iter().collect();
    let language = settings.letters.common.language_code();
    warnings.extend(entries().filter_map(|entry| giveaway(list, entry, speller, language)));
    warnings.extend(respelled(list, speller, entries()));
    let words = settings.word_bank().then(|| word_bank(list, entries(), &settings.letters.common));
    let title = request.title.clone();
    let puzzle = Puzzle {
        title,
        rtl,
        width,
        height,
        grid: blank,
        across,
        down,
        words,
        digraphs: speller.digraphs(),
    };
    let solution = Solution { grid: key, words: answers, left_out: left_out(&mut unused) };
    Draft { puzzle, solution, unused, warnings }
}

fn path(slot: Slot, length: usize) -> Vec<Cell> {
    (0..length).map(|index| slot.square(index)).map(|(row, column)| Cell { row, column }).collect()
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

fn enumeration(speller: &Speller, entry: &Entry) -> String {
    let tiles = speller.tiles(&speller.grid_text(entry)).unwrap_or_default();
    let parts =
        tiles.split_inclusive(text::is_separator).map(|part| match part.last().map(|t| &**t) {
            Some(" ") => format!("{},", part.len() - 1),
            Some("-") => format!("{}-", part.len() - 1),
            _ => part.len().to_string(),
        });
    parts.collect()
}

fn giveaway(list: &[Entry], entry: usize, speller: &Speller, language: &str) -> Option<Warning> {
    let text = &list[entry].text;
    word_match::gives_away(&speller.clue(&list[entry])?, &speller.grid_text(&list[entry]), language)
        .then(|| {
            let message = format!("The clue for {} contains its answer.", quote(text));
            Warning::new(Concern::ClueContainsAnswer, vec![entry], message)
        })
}
