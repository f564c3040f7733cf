//! A claim that a bingo card has won, and the ruling on it.

use serde::Serialize;
use utoipa::ToSchema;

use super::settings::Goal;
use crate::base::{Cell, FromJson, Input, Several, Whole, limits};

type CardNumber = Whole<1, { limits::BINGO_CARDS }>;
type RoundNumber = Whole<1, { limits::BINGO_ROUNDS + 1 }>;
type CallCount = Whole<0, { limits::BINGO_ITEMS }>;
type CalledItems = Several<Whole<0, { limits::BINGO_ITEMS - 1 }>, 0, { limits::BINGO_ITEMS }>;

#[derive(Serialize, ToSchema)]
pub struct Claim {
    /// The token of a bingo set.
    pub token: String,
    #[schema(inline)]
    pub card: CardNumber,
    pub called: Called,
    /// Default 1, the game itself.
    #[schema(inline)]
    pub round: Option<RoundNumber>,
    /// Overrides the round's own.
    #[serde(flatten)]
    pub goal: Goal,
}

/// How many of the game's `calls` were made, or the indexes of the items that were called.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Called {
    Count(#[schema(inline)] CallCount),
    Items(#[schema(inline)] CalledItems),
}

impl FromJson for Claim {
    fn from_json(input: Input) -> Option<Self> {
        input.object(|fields| {
            let token = fields.required("token");
            let (card, called) = (fields.required("card"), fields.required("called"));
            let round = fields.optional("round");
            let goal = Goal::read(fields);
            Some(Self { token: token?, card: card?, called: called?, round, goal })
        })
    }
}

impl FromJson for Called {
    fn from_json(input: Input) -> Option<Self> {
        if input.value.is_array() {
            Several::from_json(input).map(Self::Items)
        } else {
            Whole::from_json(input).map(Self::Count)
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Ruling {
    pub won: bool,
    /// The winning sets that are wholly marked.
    pub completed: Vec<Vec<Cell>>,
    /// Indexes into `items`: what the nearest unfinished set lacks. Empty once the card has won.
    pub missing: Vec<u32>,
}
