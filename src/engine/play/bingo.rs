//! A bingo player gets cards. Only the host has the calls, and so only the host can judge.

use super::stripped;
use crate::engine::made::{Made, Playable};
use crate::generate::bingo::winning_sets;
use crate::model::bingo::{Bingo, FirstWin, RoundGoal, Solution};
use crate::model::game::Game;
use crate::model::play::{Grant, Guess, Hint, HintWanted, Marks};
use crate::model::problem::{Outcome, Problem};
use crate::model::view::View;

impl Playable for Game<Bingo> {
    fn for_player(&self, view: View) -> Box<dyn Made> {
        let solution = Solution {
            calls: Vec::new(),
            winning_call: Vec::new(),
            first_win: FirstWin { call: 0, cards: Vec::new() },
            left_out: Vec::new(),
            rounds: Vec::new(),
        };
        Box::new(stripped(self, view, solution))
    }

    fn card_names(&self) -> Vec<Option<&str>> {
        self.puzzle.cards.iter().map(|card| card.name.as_deref()).collect()
    }

    fn later_rounds(&self) -> Vec<RoundGoal> {
        let settings = &self.request.settings;
        let round = |goal| RoundGoal {
            winning_sets: winning_sets(settings, goal),
            sets_to_win: goal.sets_to_win(),
        };
        settings.later_goals().map(round).collect()
    }

    fn mark(&self, _: &[Guess], _: Grant) -> Outcome<Marks> {
        Err(no_guesses())
    }

    fn hint(&self, _: &HintWanted, _: Grant) -> Outcome<Hint> {
        Err(no_guesses())
    }
}

fn no_guesses() -> Box<Problem> {
    Problem::field("", "Bingo has no guesses or hints. The host judges a card at /v1/bingo/claims.")
}
