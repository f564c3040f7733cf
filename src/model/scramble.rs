//! The settings, puzzle and solution of a word scramble.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::{BankWord, Content, Game, GameKind, Kind};
use super::grid::Letter;
use super::id::Encoder;
use super::limits;
use super::print::Bank;
use super::report::LeftOut;
use super::request::{self, Avoid, CommonSettings, LetterSettings};
use super::version::ScrambleRules;
use super::view::View;
use crate::json_reader::{Choice, Fields};

pub struct Scramble;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ScrambleSettings)]
pub struct Settings {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// Whether the puzzle lists its answers. Default false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_bank: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Order>,
    /// More words that no puzzle may spell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub avoid: Option<Avoid>,
    #[serde(flatten)]
    pub letters: LetterSettings,
}

impl request::Settings for Settings {
    fn read(fields: &mut Fields) -> Self {
        Self {
            hint: fields.optional("hint"),
            word_bank: fields.optional("wordBank"),
            order: fields.optional("order"),
            avoid: fields.optional("avoid"),
            letters: LetterSettings::read(fields),
        }
    }

    fn common(&self) -> &CommonSettings {
        &self.letters.common
    }

    fn common_mut(&mut self) -> &mut CommonSettings {
        &mut self.letters.common
    }
}

impl Settings {
    pub fn rules(&self) -> &'static ScrambleRules {
        &self.letters.common.version.rules().scramble
    }

    /// Whether no puzzle may be an English word. A list without a `language` may be English.
    pub fn shuns_words(&self) -> bool {
        self.rules().shuns_words && matches!(self.letters.common.language_code(), "" | "en")
    }

    /// A word bank is alphabetical, and so are many lists: in list order, word n would be answer n.
    pub fn is_shuffled(&self) -> bool {
        self.order.map_or(self.word_bank == Some(true), |order| order == Order::Shuffled)
    }
}

/// The order of the items. Default `list`, but `shuffled` with a word bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = ScrambleOrder)]
pub enum Order {
    List,
    Shuffled,
}

/// What is shown beside each scramble. Default `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    None,
    FirstLetter,
    Clue,
}

impl Choice for Hint {}
impl Choice for Order {}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = ScramblePuzzle)]
pub struct Puzzle {
    #[schema(required)]
    pub title: Option<String>,
    /// The list reads right to left.
    pub rtl: bool,
    pub items: Vec<ScrambledItem>,
    /// The word bank, where one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub words: Option<Vec<BankWord>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ScrambledItem {
    pub number: usize,
    pub scrambled: String,
    /// `scrambled` a letter, space or hyphen at a time. Show these apart: run together, the
    /// letters of some scripts join into others.
    pub tiles: Vec<Letter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hint: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ScrambleSolution)]
pub struct Solution {
    pub items: Vec<SolvedItem>,
    #[serde(default)]
    #[schema(required)]
    pub left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SolvedItem {
    pub number: usize,
    pub entry: usize,
    pub text: String,
    /// The tiles in their right order.
    pub answer: String,
    /// Other entries with the same letters.
    pub other_answers: Vec<usize>,
    /// Everyday English words that are not in the list and also solve the puzzle.
    #[schema(required, nullable = false)]
    pub other_words: Option<Vec<String>>,
}

impl Game<Scramble> {
    /// The other items, by index, and the English words whose answers are right for item `index`
    /// too, on the key and in marking: those with its letters that its hint does not rule out.
    pub fn alternatives(&self, index: usize) -> (Vec<usize>, &[String]) {
        let (shown, solved) = (&self.puzzle.items, &self.solution.items);
        let own = &solved[index];
        let fits = |&other: &usize| {
            own.other_answers.binary_search(&solved[other].entry).is_ok()
                && shown[other].hint == shown[index].hint
        };
        let items = if own.other_answers.is_empty() { 0..0 } else { 0..solved.len() };
        // A first letter has been allowed for in `other_words`.
        let has_clue =
            self.request.settings.hint == Some(Hint::Clue) && shown[index].hint.is_some();
        (
            items.filter(fits).collect(),
            own.other_words.as_deref().filter(|_| !has_clue).unwrap_or_default(),
        )
    }
}

impl GameKind for Scramble {
    const KIND: Kind = Kind::Scramble;
    const DESCRIPTION: &str = "a word scramble";
    const EXAMPLE_REQUEST: &str = r#"{"list": ["otter", "heron", "ice cream"], "seed": 42}"#;
    const MOST_ENTRIES: usize = limits::SCRAMBLE_ENTRIES;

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
        out.each(&puzzle.items, |out, item| {
            out.text(&item.scrambled);
            out.maybe(item.hint.as_deref(), Encoder::text);
        });
        out.flag(puzzle.words.is_some());
        out.each(&solution.items, |out, item| out.number(item.entry));
        out.left_out(&solution.left_out);
    }
}
