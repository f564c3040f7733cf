//! The ways in which printing can end early: a refusal, a failure or a budget that stops it.

use crate::base::{Budget, Code, Halt, Outcome, Problem};

pub fn spend(budget: &Budget, steps: u64) -> Outcome<()> {
    budget.spend(steps).map_err(stopped)
}

/// No caller sees this problem. It unwinds to `Printer::print`, which asks the budget for the
/// `Halt`.
pub fn stopped(_: Halt) -> Box<Problem> {
    Problem::new(Code::Internal, "Printing was stopped.")
}

pub fn unprintable(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::Unprintable, detail)
}

/// Reports that a library could not write a file. Its own message is left out, since that may quote
/// users' text.
pub fn failed(what: &str) -> Box<Problem> {
    Problem::new(Code::Internal, format!("The {what} could not be written."))
}
