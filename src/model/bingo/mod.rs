//! The settings, puzzle and solution of a bingo set, and claims to have won.

mod claim;
mod settings;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::claim::{Called, Claim, Ruling};
pub use self::settings::{Goal, NamedPattern, Pattern, Settings, Variant};
use super::game::{Content, GameKind, Kind};
use super::grid::{Cell, Rows};
use super::id::Encoder;
use super::limits;
use super::report::LeftOut;
use super::view::{Names, View};

/// Distinct sets come before even use, so one item may be on this many more cards than another
/// without a warning.
pub const FAIR_SPREAD: usize = 2;

pub struct Bingo;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = BingoPuzzle)]
pub struct Puzzle {
    #[schema(required)]
    pub title: Option<String>,
    /// The list reads right to left.
    pub rtl: bool,
    pub width: usize,
    pub height: usize,
    /// A label a column, from the left.
    pub header: Vec<String>,
    #[schema(required)]
    pub free_space: Option<FreeSpace>,
    /// What can stand on a card, in list order.
    pub items: Vec<Item>,
    pub cards: Vec<Card>,
    /// A card wins when `setsToWin` of these are wholly marked. A `null` cell counts as marked.
    pub winning_sets: Vec<Vec<Cell>>,
    pub sets_to_win: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FreeSpace {
    pub row: usize,
    pub column: usize,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Item {
    pub text: String,
    /// Absent for numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub entry: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Card {
    pub number: usize,
    /// From the setting `names`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    /// Rows of indexes into `items`; `null` is the free square, or a blank on a 90-ball ticket.
    #[schema(value_type = Vec<Vec<Option<u32>>>)]
    pub cells: Rows<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = BingoSolution)]
pub struct Solution {
    /// Every item once, in the order of calling.
    pub calls: Vec<Call>,
    /// For each card, the number of the call on which it wins, from 1.
    pub winning_call: Vec<usize>,
    pub first_win: FirstWin,
    #[serde(default)]
    #[schema(required)]
    pub left_out: Vec<LeftOut>,
    /// One for each of the setting `rounds`. The first of them is round 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<Round>,
}

impl Solution {
    /// The calls of each round, from the game itself on, and the call on which each card wins it.
    pub fn plays(&self) -> impl Iterator<Item = (&[Call], &[usize])> {
        let later = self.rounds.iter().map(|round| (&round.calls[..], &round.winning_call[..]));
        std::iter::once((&self.calls[..], &self.winning_call[..])).chain(later)
    }
}

/// A further game on the same cards. Its fields mean what they do in the puzzle and the solution.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = BingoRound)]
pub struct Round {
    pub winning_sets: Vec<Vec<Cell>>,
    pub sets_to_win: usize,
    pub calls: Vec<Call>,
    pub winning_call: Vec<usize>,
    pub first_win: FirstWin,
}

/// All that a player may know of a further round.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundGoal {
    pub winning_sets: Vec<Vec<Cell>>,
    pub sets_to_win: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Call {
    /// An index into `items`.
    pub item: usize,
    pub text: String,
    /// Read this out instead of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
    /// The clues of later entries with the same text. Any of them may be read out instead.
    #[serde(rename = "otherClues", default, skip_serializing_if = "Vec::is_empty")]
    pub other_clues: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FirstWin {
    pub call: usize,
    /// The numbers of the cards that win on that call.
    pub cards: Vec<usize>,
}

impl GameKind for Bingo {
    const KIND: Kind = Kind::Bingo;
    const DESCRIPTION: &str = "a set of bingo cards";
    const EXAMPLE_REQUEST: &str = r#"{"settings": {"variant": "75-ball", "cards": 4}, "seed": 42}"#;
    const MOST_ENTRIES: usize = limits::BINGO_ITEMS;
    const SPELLS_ENTRIES: bool = false;
    const SHOWS_IMAGES: bool = true;

    type Settings = Settings;
    type Puzzle = Puzzle;
    type Solution = Solution;

    fn left_out(solution: &Solution) -> &[LeftOut] {
        &solution.left_out
    }

    fn shown(puzzle: &Puzzle, view: View) -> Cow<'_, Puzzle> {
        let mut puzzle = Cow::Borrowed(puzzle);
        if view.names != Names::All {
            for card in &mut puzzle.to_mut().cards {
                card.name.take_if(|_| view.names != Names::OfCard(card.number));
            }
        }
        puzzle
    }

    fn title(puzzle: &Puzzle) -> Option<&str> {
        puzzle.title.as_deref()
    }

    /// Asking for more cards must keep the id, so the seed and the first card stand for them all,
    /// and calls that were arranged for a single winner are left out, as are names and rounds.
    fn encode(Content { request, puzzle, solution }: Content<Self>, out: &mut Encoder) {
        out.number(request.seed as usize);
        out.each(&puzzle.header, |out, label| out.text(label));
        out.maybe(puzzle.free_space.as_ref(), |out, free| out.text(&free.text));
        out.each(&puzzle.items, |out, item| out.text(&item.text));
        out.maybe(puzzle.cards.first(), |out, card| {
            out.each(&card.cells, |out, row| {
                out.each(row, |out, cell| out.maybe(cell.map(|x| x as usize), Encoder::number));
            });
        });
        out.each(&puzzle.winning_sets, |out, set| out.each(set, Encoder::cell));
        out.number(puzzle.sets_to_win);
        let calls = (!request.settings.wants_single_winner()).then_some(&solution.calls);
        out.maybe(calls, |out, calls| out.each(calls, |out, call| out.number(call.item)));
    }
}
