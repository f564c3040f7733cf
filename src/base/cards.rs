//! What any set of cards has.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grid::{Cell, Rows};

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

/// All that a player may know of a further round.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundGoal {
    pub winning_sets: Vec<Vec<Cell>>,
    pub sets_to_win: usize,
}
