//! What was counted in a game, what is missing from it, and what would mend that.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::pick::Pick;
use super::request::Entry;

#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Report {
    /// Every check is `ok`.
    pub verified: bool,
    /// All that was asked for is there. A repeated entry alone does not make this false.
    pub complete: bool,
    pub checks: Vec<Check>,
    /// Each entry that is not in the game.
    pub unused: Vec<Unused>,
    pub warnings: Vec<Warning>,
    /// At most three changes that were tried and gave a complete game, gentlest first.
    pub fixes: Vec<Fix>,
}

/// The independent verifier's answer.
#[derive(Debug, Serialize, ToSchema)]
pub struct Verdict {
    /// Every check is `ok`.
    pub verified: bool,
    pub checks: Vec<Check>,
}

impl From<Vec<Check>> for Verdict {
    fn from(checks: Vec<Check>) -> Self {
        Self { verified: checks.iter().all(|check| check.ok), checks }
    }
}

/// One count by the verifier.
#[derive(Debug, Serialize, ToSchema)]
pub struct Check {
    /// New checks may appear.
    pub name: &'static str,
    /// Absent for a figure that is only reported.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub expected: Option<usize>,
    pub actual: usize,
    pub ok: bool,
}

impl Check {
    pub fn equal(name: &'static str, expected: usize, actual: usize) -> Self {
        Self { name, expected: Some(expected), actual, ok: expected == actual }
    }

    /// A check that counts faults, and passes if there are none.
    pub fn none(name: &'static str, actual: usize) -> Self {
        Self::equal(name, 0, actual)
    }

    pub fn holds(name: &'static str, holds: bool) -> Self {
        Self::equal(name, 1, holds.into())
    }

    pub fn figure(name: &'static str, actual: usize) -> Self {
        Self { name, expected: None, actual, ok: true }
    }
}

/// Why an entry is not in the game. The numbers go into ids, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Duplicate = 0,
    TooShort = 1,
    TooLong = 2,
    NotLetters = 3,
    Ambiguous = 4,
    Reversed = 5,
    NoRoom = 6,
    NoSharedLetter = 7,
    NotConnected = 8,
    CannotScramble = 9,
}

impl Reason {
    /// Whether only a change to the entry itself could bring it into the game.
    pub fn is_the_entrys_own(self) -> bool {
        matches!(self, Self::Duplicate | Self::TooShort | Self::NotLetters)
    }
}

/// An entry that is not in the game.
#[derive(Debug, Serialize, ToSchema)]
pub struct Unused {
    /// An index into the request's `list`.
    pub entry: usize,
    pub line: usize,
    pub text: String,
    /// Today one of `duplicate`, `too-short`, `too-long`, `not-letters`, `ambiguous`, `reversed`,
    /// `no-room`, `no-shared-letter`, `not-connected` and `cannot-scramble`. More may appear.
    #[schema(value_type = String)]
    pub reason: Reason,
    pub message: String,
}

impl Unused {
    pub fn new(list: &[Entry], entry: usize, reason: Reason, message: String) -> Self {
        Self { entry, line: list[entry].line, text: list[entry].text.clone(), reason, message }
    }
}

/// The part of `unused` that belongs to the game itself, so that the verifier can test it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LeftOut {
    pub entry: usize,
    /// As in the report's `unused`.
    #[schema(value_type = String)]
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Concern {
    LongToken,
    NoFix,
    Nested,
    MessageNotExact,
    MessageLeftOut,
    ShortList,
    RepeatedSets,
    UnevenUse,
    NoSingleWinner,
    SharedClue,
    SameLetters,
    MissingClue,
    ClueContainsAnswer,
    DoubtfulReading,
    Respelled,
    SkippedEntries,
    ColorEmoji,
    LostLines,
}

impl Concern {
    /// Whether something that was asked for is missing.
    pub fn is_shortfall(self) -> bool {
        use Concern::*;
        matches!(self, MessageNotExact | MessageLeftOut | RepeatedSets | NoSingleWinner | LostLines)
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Warning {
    /// New codes may appear.
    #[schema(value_type = String)]
    pub code: Concern,
    /// Indexes into the request's `list`.
    pub entries: Vec<usize>,
    /// Bingo card numbers, a group an array.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub cards: Vec<Vec<usize>>,
    pub message: String,
}

impl Warning {
    pub fn new(code: Concern, entries: Vec<usize>, message: String) -> Self {
        Self { code, entries, cards: Vec::new(), message }
    }
}

/// A change to the request that the server has seen give a complete game.
#[derive(Debug, Serialize, ToSchema)]
pub struct Fix {
    /// A JSON merge patch (RFC 7396) for the request's `settings`; `null` removes a setting.
    #[serde(skip_serializing_if = "Map::is_empty")]
    #[schema(value_type = HashMap<String, Value>, required = false)]
    pub settings: Map<String, Value>,
    /// A seed to use instead of the request's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seed: Option<u32>,
    /// A `pick` to add to the request.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pick: Option<Pick>,
    pub message: String,
}
