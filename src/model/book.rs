//! The limits of a book, and its report.

use serde::Serialize;
use utoipa::ToSchema;

use super::problem::{FieldError, Problem};
use super::report::Check;
use super::values::{Several, Text, Whole};

/// Copies included.
pub const GAMES: usize = 200;
pub const SQUARES: usize = 300_000;
/// The steps that a book's games may take at worst: enough for 200 word searches at normal effort.
pub const STEPS: u64 = 2_500_000_000;
const LABEL_CHARS: usize = 60;

pub type Copies = Whole<1, GAMES>;
pub type Label = Text<LABEL_CHARS>;
pub type Labels = Several<Label, 1, GAMES>;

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
