//! A game as a player meets it: the puzzle without its answers, marks for guesses, and hints.

mod bingo;
mod crossword;
mod scramble;
mod typed;
mod word_search;

use crate::model::game::{Game, GameKind};
use crate::model::play::Guess;
use crate::model::problem::{Outcome, Problem};
use crate::model::report::Report;
use crate::model::request::Request;
use crate::model::view::View;

fn stripped<K: GameKind>(game: &Game<K>, view: View, solution: K::Solution) -> Game<K> {
    let Game { kind, id, request, report, .. } = game;
    Game {
        kind: *kind,
        id: *id,
        token: String::new(),
        request: Request { seed: 0, ..request.with_list(Vec::new()) },
        reading: None,
        is_picked: false,
        puzzle: K::shown(&game.puzzle, view).into_owned(),
        solution,
        report: Report {
            verified: report.verified,
            complete: report.complete,
            ..Report::default()
        },
    }
}

/// Reads each guess in the way of one kind of game. `read` fails with the fault.
fn read_guesses<'g, T>(
    guesses: &'g [Guess],
    read: impl Fn(&'g Guess) -> Result<T, String>,
) -> Outcome<Vec<T>> {
    let refuse = |index| move |fault| Problem::field(format!("/guesses/{index}"), fault);
    guesses.iter().enumerate().map(|(index, guess)| read(guess).map_err(refuse(index))).collect()
}

fn nothing_to_hint() -> Box<Problem> {
    Problem::field("/guesses", "These guesses are right already, so there is nothing to hint at.")
}
