//! The settings, puzzle and solution of a crossword.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::{BankWord, Content, GameKind, Kind};
use super::grid::{Cell, Letter, Rows};
use super::id::Encoder;
use super::input::Fields;
use super::limits;
use super::report::LeftOut;
use super::request::{self, CommonSettings, Effort, LetterSettings};
use super::values::Whole;

pub type MaxSize = Whole<{ limits::SMALLEST_CROSSWORD }, { limits::LARGEST_CROSSWORD }>;

pub struct Crossword;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CrosswordSettings)]
pub struct Settings {
    /// The most squares a side. Default 30.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub max_size: Option<MaxSize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// Whether the puzzle lists its answers. Default false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_bank: Option<bool>,
    #[serde(flatten)]
    pub letters: LetterSettings,
}

impl request::Settings for Settings {
    fn read(fields: &mut Fields) -> Self {
        Self {
            max_size: fields.optional("maxSize"),
            effort: fields.optional("effort"),
            word_bank: fields.optional("wordBank"),
            letters: LetterSettings::read(fields),
        }
    }

    fn common(&self) -> &CommonSettings {
        &self.letters.common
    }
}

impl Settings {
    pub fn largest_side(&self) -> usize {
        self.max_size.map_or(30, Whole::get)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = CrosswordPuzzle)]
pub struct Puzzle {
    #[schema(required)]
    pub title: Option<String>,
    /// Across answers run right to left, and numbering starts top right.
    pub rtl: bool,
    pub width: usize,
    pub height: usize,
    /// Rows from the top: `null` is no square, 0 a square, and n a square numbered n.
    #[schema(value_type = Vec<Vec<Option<usize>>>)]
    pub grid: Rows<usize>,
    pub across: Vec<Clue>,
    pub down: Vec<Clue>,
    /// The word bank, where one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub words: Option<Vec<BankWord>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Clue {
    pub number: usize,
    #[schema(required)]
    pub clue: Option<String>,
    /// The lengths of the answer's words: `3,5` for ice cream, `1-5` for T-shirt.
    pub enumeration: String,
    /// From the first letter to the last.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CrosswordSolution)]
pub struct Solution {
    #[schema(value_type = Vec<Vec<Option<String>>>)]
    pub grid: Rows<Letter>,
    /// In list order.
    pub words: Vec<Answer>,
    #[serde(default)]
    #[schema(required)]
    pub left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Answer {
    pub entry: usize,
    pub text: String,
    pub number: usize,
    pub direction: Way,
    pub start: Cell,
    pub end: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Across,
    Down,
}

impl GameKind for Crossword {
    const KIND: Kind = Kind::Crossword;
    const MOST_ENTRIES: usize = limits::CROSSWORD_ENTRIES;

    type Settings = Settings;
    type Puzzle = Puzzle;
    type Solution = Solution;

    fn encode(Content { puzzle, solution, .. }: Content<Self>, out: &mut Encoder) {
        out.letters(&solution.grid);
        out.flag(puzzle.words.is_some());
        out.each(&solution.words, |out, answer| {
            out.number(answer.entry);
            out.cell(&answer.start);
            out.cell(&answer.end);
        });
        out.left_out(&solution.left_out);
    }
}
