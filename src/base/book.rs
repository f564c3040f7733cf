//! The limits of a book, its front matter and its report.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::json_reader::{Choice, FromJson, Input};
use super::problem::{FieldError, Problem};
use super::report::Check;
use super::request::Imprint;
use super::values::{Several, Text, Whole};

/// The most games in a book, counting each copy.
pub const GAMES: usize = 200;
pub const SQUARES: usize = 300_000;
/// The steps that a book's games may take at worst: enough for 200 word searches at normal effort.
pub const STEPS: u64 = 2_500_000_000;
/// The name and meaning of each check in a book's report.
pub const CHECKS: [(&str, &str); 4] = [
    ("games", "A figure: its games, copies included"),
    ("incomplete-games", "A figure: those that are not complete"),
    ("repeated-copies", "Copies with the same puzzle as an earlier one"),
    ("copies-with-other-entries", "Copies that leave out other entries than the first does"),
];
const LABEL_CHARS: usize = 60;

pub type Copies = Whole<1, GAMES>;
pub type Label = Text<LABEL_CHARS>;
pub type Labels = Several<Label, 1, GAMES>;

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FrontPage {
    Title,
    Copyright,
    HowToPlay,
    Contents,
}

impl Choice for FrontPage {}

pub type FrontPages = Several<FrontPage, 0, 4>;

/// What a book has besides its games.
pub struct Cover {
    pub title: Option<String>,
    pub imprint: Imprint,
    pub front_matter: FrontMatter,
}

/// The pages before a book's first puzzle. It is sent as `true` for all, or as their names.
#[derive(Default)]
pub struct FrontMatter(pub BTreeSet<FrontPage>);

impl FromJson for FrontMatter {
    fn from_json(input: Input) -> Option<Self> {
        use FrontPage::*;
        match input.value {
            Value::Bool(true) => Some(Self([Title, Copyright, HowToPlay, Contents].into())),
            Value::Bool(false) => Some(Self::default()),
            Value::Array(_) => Some(Self(FrontPages::from_json(input)?.iter().copied().collect())),
            _ => input.expected("true, or an array of title, copyright, how-to-play and contents"),
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct BookReport {
    /// Every check here is `ok`. Each game has passed its own checks in any case.
    pub verified: bool,
    /// Every game is complete, and the copies of each differ and hold the same entries.
    pub complete: bool,
    pub checks: Vec<Check>,
    pub warnings: Vec<BookWarning>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct BookWarning {
    /// The name of the check that these copies fail. New codes may appear.
    pub code: &'static str,
    /// An index into the request's `games`.
    pub game: usize,
    /// The numbers of its copies, from 1.
    pub copies: Vec<usize>,
    pub message: String,
}

/// Makes a problem with one of a book's games point at that game's request.
pub fn blame(game: usize, mut problem: Box<Problem>) -> Box<Problem> {
    let pointer = format!("/games/{game}/request");
    for error in &mut problem.errors {
        error.pointer.insert_str(0, &pointer);
    }
    if problem.errors.is_empty() {
        let message = problem.detail.clone();
        problem.errors.push(FieldError { pointer: pointer.clone(), message });
    }
    let separator = if problem.detail.starts_with('/') { "" } else { ": " };
    problem.detail = format!("{pointer}{separator}{}", problem.detail);
    problem
}
