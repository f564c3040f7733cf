//! The settings, puzzle and solution of a word search.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::{Content, GameKind, Kind};
use super::grid::{Cell, Direction, Letter, Rows};
use super::id::Encoder;
use super::limits;
use super::print::Bank;
use super::report::LeftOut;
use super::request::{self, Avoid, CommonSettings, Effort, LetterSettings};
use super::shape::Shape;
use super::values::{Several, Text, Whole};
use super::version::{Version, WordSearchRules};
use super::view::View;
use crate::json_reader::{Choice, Fields};

pub type Side = Whole<{ limits::SMALLEST_GRID }, { limits::LARGEST_GRID }>;
pub type Directions = Several<Direction, 1, 8>;
type Message = Text<{ limits::MESSAGE_CHARS }>;
type Filler = Text<{ limits::FILLER_CHARS }>;

pub struct WordSearch;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = WordSearchSettings)]
pub struct Settings {
    /// Squares a side. With no size, the smallest comfortable square is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub size: Option<Side>,
    /// With `height`, instead of `size`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub width: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub height: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The directions that words may run in, instead of `difficulty`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub directions: Option<Directions>,
    /// Whether two words may share a square. Default true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nested_words: Option<NestedWords>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// Spelled by the leftover squares, in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub hidden_message: Option<Message>,
    /// The letters to fill with, at most 200. One that is repeated is drawn more often.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub filler: Option<Filler>,
    /// More words that must not be readable in the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub avoid: Option<Avoid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    #[serde(flatten)]
    pub letters: LetterSettings,
}

impl request::Settings for Settings {
    fn read(fields: &mut Fields) -> Self {
        let settings = Self {
            size: fields.optional("size"),
            width: fields.optional("width"),
            height: fields.optional("height"),
            difficulty: fields.optional("difficulty"),
            directions: fields.optional("directions"),
            crossings: fields.optional("crossings"),
            nested_words: fields.optional("nestedWords"),
            shape: fields.optional("shape"),
            hidden_message: fields.optional("hiddenMessage"),
            filler: fields.optional("filler"),
            avoid: fields.optional("avoid"),
            effort: fields.optional("effort"),
            letters: LetterSettings::read(fields),
        };
        request::check_sides(fields);
        fields.exclusive("difficulty", &["directions"]);
        if let (Some(Shape::Rows(rows)), Some(sides)) = (&settings.shape, settings.given_sides())
            && sides != (rows.width(), rows.height())
        {
            let (width, height) = (rows.width(), rows.height());
            let message = format!("The rows of `shape` make the grid {width}×{height}; omit this.");
            fields.reject(if settings.size.is_some() { "size" } else { "width" }, message);
        }
        settings
    }

    fn common(&self) -> &CommonSettings {
        &self.letters.common
    }

    fn common_mut(&mut self) -> &mut CommonSettings {
        &mut self.letters.common
    }

    fn too_new_for(&self, version: Version) -> Vec<&'static str> {
        let is_auto = self.nested_words == Some(NestedWords::Auto);
        Vec::from_iter((is_auto && !version.word_search.has_auto_nesting).then_some("nestedWords"))
    }
}

impl Settings {
    pub fn rules(&self) -> &'static WordSearchRules {
        &self.letters.common.version.rules().word_search
    }

    fn given_sides(&self) -> Option<(usize, usize)> {
        request::sides([self.size, self.width, self.height])
    }

    /// Width and height, unless the server is to choose them.
    pub fn sides(&self) -> Option<(usize, usize)> {
        match &self.shape {
            Some(Shape::Rows(rows)) => Some((rows.width(), rows.height())),
            _ => self.given_sides(),
        }
    }

    /// The allowed directions, each once, clockwise from east.
    pub fn allowed_directions(&self, rtl: bool) -> Vec<Direction> {
        use Direction::*;
        let allowed: &[Direction] = match (&self.directions, self.difficulty, rtl) {
            (Some(directions), ..) => directions,
            (_, Some(Difficulty::Hard), _) => &Direction::ALL,
            (_, Some(Difficulty::Easy), false) => &[E, S],
            (_, Some(Difficulty::Easy), true) => &[W, S],
            (_, _, false) => &[E, S, SE, NE],
            (_, _, true) => &[W, S, SW, NW],
        };
        Direction::ALL.into_iter().filter(|direction| allowed.contains(direction)).collect()
    }

    pub fn allows_crossings(&self) -> bool {
        self.crossings.unwrap_or(true)
    }

    pub fn nesting(&self) -> NestedWords {
        let has_auto = self.rules().has_auto_nesting;
        self.nested_words.unwrap_or(if has_auto { NestedWords::Auto } else { NestedWords::Share })
    }
}

/// `easy` is E and S, `medium` (the default) adds SE and NE, and `hard` is all eight directions.
/// For a right-to-left list they are mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Whether CAT lives inside CATALOG. With `auto`, the default from rules version 2, it does when
/// that gives it exactly one place in an allowed direction, and otherwise gets a place of its own.
/// With `share`, the default in version 1, it is otherwise left out. With `separate` it never does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum NestedWords {
    Auto,
    Share,
    Separate,
}

impl Choice for Difficulty {}
impl Choice for NestedWords {}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = WordSearchPuzzle)]
pub struct Puzzle {
    #[schema(required)]
    pub title: Option<String>,
    /// The list reads right to left.
    pub rtl: bool,
    pub width: usize,
    pub height: usize,
    /// Rows from the top; `null` outside the shape.
    #[schema(value_type = Vec<Vec<Option<String>>>)]
    pub grid: Rows<Letter>,
    /// The word bank, in the language's alphabetical order.
    pub words: Vec<SoughtWord>,
    /// In place of `words`, for a player who is given clues only.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<SoughtClue>,
    pub directions: Vec<Direction>,
    /// How many more words are in the grid but not in the bank.
    pub secret_count: usize,
    /// Some word with a place of its own can also be read inside another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_copies: bool,
}

impl Puzzle {
    /// The words that a player is told of, in the order in which they or their clues are shown.
    pub fn listed(&self, bank: Bank) -> Vec<&SoughtWord> {
        let mut words: Vec<_> = self.words.iter().collect();
        match bank {
            Bank::Words => {}
            // The alphabetical order of the answers would hint at them.
            Bank::Clues => words.sort_by_key(|word| (&word.clue, word.letters.len())),
            Bank::None => words.clear(),
        }
        words
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SoughtClue {
    /// Absent if the word has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
    /// How many squares the word takes.
    pub length: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct SoughtWord {
    pub text: String,
    /// As they stand in the grid.
    pub letters: Vec<Letter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clue: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = WordSearchSolution)]
pub struct Solution {
    /// In list order.
    pub words: Vec<FoundWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hidden_message: Option<HiddenMessage>,
    #[serde(default)]
    #[schema(required)]
    pub left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FoundWord {
    pub entry: usize,
    pub text: String,
    pub start: Cell,
    pub end: Cell,
    pub direction: Direction,
    /// The entry whose squares this word lives in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub inside: Option<usize>,
    /// For a word with a place of its own: its copies inside other words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_at: Vec<Span>,
}

impl FoundWord {
    /// The word's squares, from its first letter to its last.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let Self { start, end, direction, .. } = *self;
        let steps = start.row.abs_diff(end.row).max(start.column.abs_diff(end.column));
        (0..=steps).map(move |step| start.toward(direction, step))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Span {
    pub start: Cell,
    pub end: Cell,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct HiddenMessage {
    pub text: String,
    /// The squares that spell it, in reading order.
    pub cells: Vec<Cell>,
    /// No filler follows the message.
    pub exact: bool,
}

impl GameKind for WordSearch {
    const KIND: Kind = Kind::WordSearch;
    const DESCRIPTION: &str = "a word search";
    const EXAMPLE_REQUEST: &str = r#"{"list": ["otter", "heron", "ice cream"], "seed": 42}"#;
    const MOST_ENTRIES: usize = limits::WORD_SEARCH_ENTRIES;

    type Settings = Settings;
    type Puzzle = Puzzle;
    type Solution = Solution;

    fn left_out(solution: &Solution) -> &[LeftOut] {
        &solution.left_out
    }

    fn shown(puzzle: &Puzzle, view: View) -> Cow<'_, Puzzle> {
        if view.bank == Bank::Words || puzzle.words.is_empty() {
            return Cow::Borrowed(puzzle);
        }
        let clue =
            |word: &SoughtWord| SoughtClue { clue: word.clue.clone(), length: word.letters.len() };
        let clues: Vec<_> = puzzle.listed(view.bank).into_iter().map(clue).collect();
        let secret_count = puzzle.secret_count + puzzle.words.len() - clues.len();
        Cow::Owned(Puzzle { words: Vec::new(), clues, secret_count, ..puzzle.clone() })
    }

    fn title(puzzle: &Puzzle) -> Option<&str> {
        puzzle.title.as_deref()
    }

    fn encode(Content { puzzle, solution, .. }: Content<Self>, out: &mut Encoder) {
        out.letters(&puzzle.grid);
        out.each(&puzzle.directions, |out, &direction| out.number(direction as usize));
        out.each(&solution.words, |out, word| {
            out.number(word.entry);
            out.cell(&word.start);
            out.cell(&word.end);
        });
        out.maybe(solution.hidden_message.as_ref(), |out, message| {
            out.text(&message.text);
            out.each(&message.cells, Encoder::cell);
        });
        out.left_out(&solution.left_out);
    }
}
