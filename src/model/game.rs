//! What all kinds of game have in common.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::id::{Encoder, GameId};
use super::reading::Reading;
use super::report::{LeftOut, Reason, Report, Unused, Warning};
use super::request::{Request, Settings};
use super::view::View;
use crate::json_reader::Choice;

/// Makes [`Kind`] and `for_each_game!` from one list.
macro_rules! register {
    ($($name:tt => $module:ident::$game:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        pub enum Kind {
            $(#[serde(rename = $name)] $game,)*
        }

        impl Kind {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$game),*];

            /// Its name in JSON and in the game's route.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$game => $name,)*
                }
            }
        }

        /// `for_each_game!(K => expression)` is an array of the expression's values with each game's
        /// type as `K`, in the order of [`Kind::ALL`].
        macro_rules! for_each_game {
            ($alias:ident => $expression:expr) => {
                [$({
                    type $alias = crate::model::$module::$game;
                    $expression
                }),*]
            };
        }
    };
}

// The only list of the games. Add a line, and the compiler names each trait that the game lacks.
register! {
    "word-search" => word_search::WordSearch,
    "bingo" => bingo::Bingo,
    "scramble" => scramble::Scramble,
    "crossword" => crossword::Crossword,
}
pub(crate) use for_each_game;

impl Choice for Kind {}

/// The data of one kind of game.
pub trait GameKind: Sized + Send + 'static {
    const KIND: Kind;
    /// What one such game is called in a sentence, as in "Make a crossword".
    const DESCRIPTION: &str;
    /// The JSON of a request, for the OpenAPI document.
    const EXAMPLE_REQUEST: &str;
    const MOST_ENTRIES: usize;
    /// Whether the game takes entries apart into letters. If not, an entry's `answer` has no use.
    const SPELLS_ENTRIES: bool = true;
    /// Whether its sheets can show a picture for an entry.
    const SHOWS_IMAGES: bool = false;

    type Settings: Settings;
    type Puzzle: Clone + Serialize + DeserializeOwned + ToSchema + Send + Sync;
    type Solution: Serialize + DeserializeOwned + ToSchema + Send + Sync;

    /// Writes what, beside the list, makes this game the game that it is.
    fn encode(content: Content<Self>, out: &mut Encoder);

    fn left_out(solution: &Self::Solution) -> &[LeftOut];

    /// What a player sees of the puzzle. Every route and format that serves players asks this.
    fn shown(puzzle: &Self::Puzzle, view: View) -> Cow<'_, Self::Puzzle>;

    fn title(puzzle: &Self::Puzzle) -> Option<&str>;
}

/// A game without its bookkeeping: all that the id and the verifier look at.
pub struct Content<'a, K: GameKind> {
    pub request: &'a Request<K::Settings>,
    pub puzzle: &'a K::Puzzle,
    pub solution: &'a K::Solution,
}

impl<K: GameKind> Clone for Content<'_, K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: GameKind> Copy for Content<'_, K> {}

impl<K: GameKind> Content<'_, K> {
    pub fn id(self) -> GameId {
        let mut out = Encoder::new();
        out.text(K::KIND.name());
        out.number(self.request.version().number as usize);
        out.each(&self.request.list, |out, entry| {
            out.text(&entry.text);
            out.maybe(entry.clue.as_deref(), Encoder::text);
            // Each flag is a bit, so that adding a flag changes no id of an entry that lacks it.
            let flags = [entry.every_card, entry.answer.is_some(), entry.secret];
            out.number(flags.into_iter().fold(0, |bits, flag| 2 * bits + usize::from(flag)));
            entry.answer.iter().for_each(|answer| out.text(answer));
        });
        K::encode(self, &mut out);
        out.finish()
    }
}

/// What a generator hands over, before anything is verified.
pub struct Draft<K: GameKind> {
    pub puzzle: K::Puzzle,
    pub solution: K::Solution,
    pub unused: Vec<Unused>,
    pub warnings: Vec<Warning>,
}

impl<K: GameKind> Draft<K> {
    pub fn content<'a>(&'a self, request: &'a Request<K::Settings>) -> Content<'a, K> {
        Content { request, puzzle: &self.puzzle, solution: &self.solution }
    }

    pub fn count_of(&self, reason: Reason) -> usize {
        self.unused.iter().filter(|unused| unused.reason == reason).count()
    }

    /// Whether an entry was left out for `reason`.
    pub fn lacks(&self, reason: Reason) -> bool {
        self.count_of(reason) > 0
    }

    pub fn is_complete(&self) -> bool {
        !self.is_mendable() && self.unused.iter().all(|unused| unused.reason == Reason::Duplicate)
    }

    /// Whether something is missing that other settings or another seed might bring.
    pub fn is_mendable(&self) -> bool {
        self.unused.iter().any(|unused| !unused.reason.is_the_entrys_own())
            || self.warnings.iter().any(|warning| warning.code.is_shortfall())
    }
}

/// Puts `unused` in list order, and gives the part of it that goes into the solution.
pub fn left_out(unused: &mut [Unused]) -> Vec<LeftOut> {
    unused.sort_by_key(|unused| unused.entry);
    unused.iter().map(|unused| LeftOut { entry: unused.entry, reason: unused.reason }).collect()
}

/// A verified game, as it is sent.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Game<K: GameKind> {
    pub kind: Kind,
    pub id: GameId,
    pub token: String,
    pub request: Request<K::Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Reading>,
    /// The list was drawn from a longer one.
    #[serde(skip)]
    pub is_picked: bool,
    pub puzzle: K::Puzzle,
    pub solution: K::Solution,
    pub report: Report,
}

/// A word of a word bank.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct BankWord {
    pub text: String,
}
