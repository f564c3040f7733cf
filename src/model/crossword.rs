//! The settings, puzzle and solution of a crossword.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::{BankWord, Content, GameKind, Kind};
use super::grid::{Cell, Letter, Rows};
use super::id::Encoder;
use super::limits;
use super::print::Bank;
use super::report::LeftOut;
use super::request::{self, CommonSettings, Effort, LetterSettings};
use super::values::Whole;
use super::version::{CrosswordRules, Version};
use super::view::View;
use crate::json_reader::{Choice, Fields};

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
    /// The most squares across, instead of `maxSize`. Default 30. Needs rules version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub width: Option<MaxSize>,
    /// The most squares down, instead of `maxSize`. Default 30. Needs rules version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub height: Option<MaxSize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Pieces>,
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
        fields.exclusive("maxSize", &["width", "height"]);
        Self {
            max_size: fields.optional("maxSize"),
            width: fields.optional("width"),
            height: fields.optional("height"),
            pieces: fields.optional("pieces"),
            effort: fields.optional("effort"),
            word_bank: fields.optional("wordBank"),
            letters: LetterSettings::read(fields),
        }
    }

    fn common(&self) -> &CommonSettings {
        &self.letters.common
    }

    fn common_mut(&mut self) -> &mut CommonSettings {
        &mut self.letters.common
    }

    fn too_new_for(&self, version: Version) -> Vec<&'static str> {
        let sent = [self.width.and(Some("width")), self.height.and(Some("height"))];
        sent.into_iter().flatten().filter(|_| !version.crossword.takes_width_and_height).collect()
    }
}

impl Settings {
    pub fn rules(&self) -> &'static CrosswordRules {
        &self.letters.common.version.rules().crossword
    }

    /// The greatest width and height that the grid may have.
    pub fn bounds(&self) -> (usize, usize) {
        let bound = |side: Option<MaxSize>| {
            side.or(self.max_size).map_or(self.rules().largest_side, Whole::get)
        };
        (bound(self.width), bound(self.height))
    }

    /// The most letters that an answer may have.
    pub fn longest_answer(&self) -> usize {
        let (width, height) = self.bounds();
        width.max(height).min(limits::LONGEST_ANSWER)
    }

    pub fn allows_pieces(&self) -> bool {
        self.pieces == Some(Pieces::Several)
    }
}

/// With `several`, answers that cannot all connect stand as separate islands in one grid, as few
/// as were found. Default `one`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pieces {
    One,
    Several,
}

impl Choice for Pieces {}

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
    const DESCRIPTION: &str = "a crossword";
    const EXAMPLE_REQUEST: &str = r#"{"seed": 42, "title": "Space", "list": [
        {"text": "planet", "clue": "Earth is one"},
        {"text": "comet", "clue": "Icy visitor with a tail"},
        {"text": "orbit", "clue": "Path around a star"}
    ]}"#;
    const MOST_ENTRIES: usize = limits::CROSSWORD_ENTRIES;

    type Settings = Settings;
    type Puzzle = Puzzle;
    type Solution = Solution;

    fn left_out(solution: &Solution) -> &[LeftOut] {
        &solution.left_out
    }

    fn shown(puzzle: &Puzzle, view: View) -> Cow<'_, Puzzle> {
        match view.bank {
            Bank::Words => Cow::Borrowed(puzzle),
            Bank::Clues | Bank::None => Cow::Owned(Puzzle { words: None, ..puzzle.clone() }),
        }
    }

    fn title(puzzle: &Puzzle) -> Option<&str> {
        puzzle.title.as_deref()
    }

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
