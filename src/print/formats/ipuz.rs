//! The ipuz format (ipuz.org), which solving apps read. Its titles and clues are HTML.

use serde_json::{Map, Value, json};

use super::escape;
use crate::model::crossword::{Clue, Crossword};
use crate::model::game::{Game, GameKind};
use crate::model::grid::{Rows, joined};
use crate::model::print::{Bank, Options};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::word_search::{FoundWord, WordSearch};
use crate::print::Job;
use crate::print::section::Section;

pub fn write(job: &Job, options: &Options) -> Outcome<String> {
    let game = job.parts.first().filter(|_| !job.is_book).and_then(|part| part.game.ipuz(options));
    game.map(|game| game.to_string()).ok_or_else(|| {
        Problem::new(Code::BadQuery, "`format=ipuz` is for one crossword or one word search.")
    })
}

pub fn crossword(game: &Game<Crossword>, options: &Options) -> Value {
    let puzzle = &game.puzzle;
    let clues = |clues: &[Clue]| {
        let text = |clue: &Clue| escape(&clue.in_full().replace('\u{a0}', " "));
        Vec::from_iter(clues.iter().map(|clue| json!([clue.number, text(clue)])))
    };
    // Readers take Across to run left to right, so a right-to-left grid is mirrored for them.
    let mut file = file(game, "crossword", puzzle.width, puzzle.height);
    file["puzzle"] = squares(&puzzle.grid, puzzle.rtl);
    file["clues"] = json!({"Across": clues(&puzzle.across), "Down": clues(&puzzle.down)});
    introduce(&mut file, &Section::bank(puzzle.words.as_deref(), options));
    if options.has_host_sheets() {
        file["solution"] = squares(&game.solution.grid, puzzle.rtl);
    }
    file
}

pub fn word_search(game: &Game<WordSearch>, options: &Options, bank: &Section) -> Value {
    let puzzle = &game.puzzle;
    let mut file = file(game, "wordsearch", puzzle.width, puzzle.height);
    file["puzzle"] = squares(&puzzle.grid, false);
    let place = |word: &FoundWord| {
        let letters = joined(word.cells().filter_map(|cell| cell.of(&puzzle.grid)));
        let cells = Vec::from_iter(word.cells().map(|cell| [cell.column + 1, cell.row + 1]));
        (letters, json!({"cells": cells}))
    };
    if options.has_host_sheets() {
        file["solution"] = Map::from_iter(game.solution.words.iter().map(place)).into();
    } else if options.bank == Bank::Words {
        // The words to find, without their places.
        file["solution"] = puzzle.words.iter().map(|word| joined(&word.letters)).collect();
    }
    if options.bank == Bank::Clues {
        introduce(&mut file, bank);
    }
    file
}

/// Puts a list that ipuz has no field for into the text above the puzzle.
fn introduce(file: &mut Value, Section { heading, items, .. }: &Section) {
    if !items.is_empty() {
        let lines = Vec::from_iter(items.iter().map(|item| escape(&item.text)));
        file["intro"] = format!("{heading}:<br/>{}", lines.join("<br/>")).into();
    }
}

fn file<K: GameKind>(game: &Game<K>, kind: &str, width: usize, height: usize) -> Value {
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("http://ipuz.org/{kind}#1")],
        "origin": "Fairgrid",
        "uniqueid": game.id,
        "dimensions": {"width": width, "height": height},
    });
    if let Some(title) = &game.request.title {
        file["title"] = escape(title).into();
    }
    file
}

/// `#` stands where there is no square: common readers take `null` for a white one.
fn squares<T: serde::Serialize>(rows: &Rows<T>, mirrored: bool) -> Value {
    let row = |row: &Vec<Option<T>>| {
        let square = |square: &Option<T>| square.as_ref().map_or(json!("#"), |it| json!(it));
        let mut squares = Vec::from_iter(row.iter().map(square));
        if mirrored {
            squares.reverse();
        }
        squares
    };
    rows.iter().map(row).collect()
}
