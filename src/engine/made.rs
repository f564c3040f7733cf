//! A finished game, for callers that learn its kind at run time.

use super::json::to_json;
use crate::model::bingo::RoundGoal;
use crate::model::game::{Game, GameKind, Kind};
use crate::model::id::GameId;
use crate::model::play::{Grant, Guess, Hint, HintWanted, Marks};
use crate::model::problem::Outcome;
use crate::model::report::Report;
use crate::model::request::{Imprint, Settings};
use crate::model::values::Language;
use crate::model::view::View;
use crate::print::Printable;

/// A finished game of any kind.
pub trait Made: Printable + Playable + Send + Sync {
    fn kind(&self) -> Kind;

    fn id(&self) -> GameId;

    fn seed(&self) -> u32;

    fn imprint(&self) -> &Imprint;

    fn language(&self) -> Option<&Language>;

    fn report(&self) -> &Report;

    fn to_json(&self) -> String;

    fn puzzle_json(&self) -> String;
}

/// What a player's link can do with a game.
pub trait Playable {
    /// The game without its list, its seed, its token and its solution, and with no more of its
    /// puzzle than is in view. Whatever is printed from it cannot show an answer.
    fn for_player(&self, view: View) -> Box<dyn Made>;

    /// A name or `None` for each bingo card that it has.
    fn card_names(&self) -> Vec<Option<&str>> {
        Vec::new()
    }

    /// What wins each round of bingo after the first.
    fn later_rounds(&self) -> Vec<RoundGoal> {
        Vec::new()
    }

    fn mark(&self, guesses: &[Guess], grant: Grant) -> Outcome<Marks>;

    fn hint(&self, wanted: &HintWanted, grant: Grant) -> Outcome<Hint>;
}

impl<K: GameKind> Made for Game<K>
where
    Self: Printable + Playable,
{
    fn kind(&self) -> Kind {
        self.kind
    }

    fn id(&self) -> GameId {
        self.id
    }

    fn imprint(&self) -> &Imprint {
        &self.request.imprint
    }

    fn seed(&self) -> u32 {
        self.request.seed
    }

    fn language(&self) -> Option<&Language> {
        self.request.settings.common().language.as_ref()
    }

    fn report(&self) -> &Report {
        &self.report
    }

    fn to_json(&self) -> String {
        to_json(self)
    }

    fn puzzle_json(&self) -> String {
        to_json(&self.puzzle)
    }
}
