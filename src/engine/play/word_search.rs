//! Marks the lines that a player draws in a word search.

use super::{nothing_to_hint, read_guesses, stripped};
use crate::engine::made::{Made, Playable};
use crate::model::game::Game;
use crate::model::play::{Grant, Guess, Hint, HintWanted, Mark, Marks, NamedWord};
use crate::model::problem::{Outcome, Problem};
use crate::model::view::View;
use crate::model::word_search::{FoundWord, HiddenMessage, Solution, SoughtWord, Span, WordSearch};
use crate::wording::count;

type Search = Game<WordSearch>;

impl Playable for Search {
    fn for_player(&self, view: View) -> Box<dyn Made> {
        // A player's sheet says that there is a message, but not what it is.
        let hidden_message = self.solution.hidden_message.as_ref().map(|message| HiddenMessage {
            text: String::new(),
            cells: Vec::new(),
            exact: message.exact,
        });
        let solution = Solution { words: Vec::new(), hidden_message, left_out: Vec::new() };
        let mut game = stripped(self, view, solution);
        game.request.settings.hidden_message = None;
        Box::new(game)
    }

    fn mark(&self, guesses: &[Guess], grant: Grant) -> Outcome<Marks> {
        let (lines, listed) = (lines(guesses)?, self.puzzle.listed(grant.bank));
        let name = |word: &FoundWord| NamedWord {
            text: word.text.clone(),
            start: word.start,
            end: word.end,
            position: listed.iter().position(|sought| is_sought(self, word, sought)),
        };
        let mark = |&line: &Span| {
            let words = self.solution.words.iter().filter(|word| lies_on(word, line));
            let words = Vec::from_iter(words.map(name));
            Mark { correct: !words.is_empty(), words, ..Mark::default() }
        };
        let solved = self.solution.words.iter().all(|word| is_found(word, &lines));
        let hidden_message = self.solution.hidden_message.clone().filter(|_| solved);
        Ok(Marks { results: lines.iter().map(mark).collect(), solved, hidden_message })
    }

    fn hint(&self, wanted: &HintWanted, grant: Grant) -> Outcome<Hint> {
        let (lines, listed) = (lines(wanted.guesses())?, self.puzzle.listed(grant.bank));
        let number_of =
            |word| listed.iter().position(|sought| is_sought(self, word, sought)).map(|at| at + 1);
        let words = self.solution.words.iter().map(|word| (number_of(word), word));
        let (number, word) = match wanted.number {
            Some(number) => {
                words.into_iter().find(|it| it.0 == Some(number.get())).ok_or_else(|| {
                    Problem::field(
                        "/number",
                        format!("The word bank has {}.", count(listed.len(), "word")),
                    )
                })?
            }
            None => words
                .filter(|(_, word)| !is_found(word, &lines))
                .min_by_key(|(number, _)| number.unwrap_or(usize::MAX))
                .ok_or_else(nothing_to_hint)?,
        };
        Ok(Hint { number, cell: Some(word.start), ..Hint::default() })
    }
}

/// Two entries can have one text and different answers, so the letters are compared too.
fn is_sought(game: &Search, word: &FoundWord, sought: &SoughtWord) -> bool {
    let letters = || word.cells().filter_map(|cell| cell.of(&game.puzzle.grid));
    word.text == sought.text && letters().eq(&sought.letters)
}

fn lines(guesses: &[Guess]) -> Outcome<Vec<Span>> {
    read_guesses(guesses, |guess| match guess {
        &Guess { start: Some(start), end: Some(end), .. } => Ok(Span { start, end }),
        _ => Err("A guess in a word search has `start` and `end`.".to_owned()),
    })
}

/// Either way round, at its own place or at a copy inside another word.
fn lies_on(word: &FoundWord, line: Span) -> bool {
    let is_line = |start, end| [(start, end), (end, start)].contains(&(line.start, line.end));
    is_line(word.start, word.end) || word.also_at.iter().any(|copy| is_line(copy.start, copy.end))
}

fn is_found(word: &FoundWord, lines: &[Span]) -> bool {
    lines.iter().any(|&line| lies_on(word, line))
}
