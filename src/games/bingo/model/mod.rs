//! The settings, puzzle and solution of a bingo set, and claims to have won.

mod claim;
mod settings;
mod winning;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::claim::{Called, Claim, Ruling};
pub use self::settings::{Goal, NamedPattern, Pattern, Settings, Variant, Winners};
pub use self::winning::{items_in, winning_sets};
use crate::base::{self, Card, Cell, Encoder, LeftOut, Outcome, View};

/// Distinct sets come before even use, so one item may be on this many more cards than another
/// without a warning.
pub const FAIR_SPREAD: usize = 2;

pub type Content<'a> = base::Content<'a, Settings, Puzzle, Solution>;
pub type Draft = base::Draft<Puzzle, Solution>;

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

/// Asking for more cards must keep the id, so the seed and the first card stand for them all,
/// and calls that were arranged for a single winner are left out, as are names and rounds.
pub fn encode(Content { request, puzzle, solution }: Content, out: &mut Encoder) {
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

pub fn shown(puzzle: &Puzzle, view: &View) -> Outcome<Puzzle> {
    let card = |card: &Card| Card {
        name: card.name.clone().filter(|_| !view.hides_names),
        ..card.clone()
    };
    Ok(Puzzle {
        cards: view.chosen(&puzzle.cards)?.iter().map(card).collect(),
        title: puzzle.title.clone(),
        header: puzzle.header.clone(),
        free_space: puzzle.free_space.clone(),
        items: puzzle.items.clone(),
        winning_sets: puzzle.winning_sets.clone(),
        ..*puzzle
    })
}
