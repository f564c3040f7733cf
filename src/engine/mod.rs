//! The one path that every kind of game takes: read, generate, identify, verify, try fixes.

pub mod book;
mod claims;
mod document;
mod emoji;
mod fixes;
mod games;
mod json;
mod logic;
mod made;
mod maker;
mod order;
#[cfg(feature = "print")]
pub mod output;
mod pipeline;
mod plan;
mod play;
mod remedy;
mod request;
#[cfg(test)]
#[cfg(feature = "print")]
mod sheet_tests;
#[cfg(test)]
#[cfg(feature = "print")]
mod step_tests;
mod vouch;
mod workload;

pub use self::claims::judge_claim;
pub use self::json::to_json;
pub use self::made::Made;
pub use self::maker::{maker, open, verify};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::work::{Budget, Halt, Lane};

/// Runs `work` to its end, however long that takes.
pub fn patiently<T>(work: impl FnOnce(&Budget) -> Result<T, Halt>) -> Outcome<T> {
    work(&Budget::new(Lane::Patient)).map_err(|halt| match halt {
        Halt::Refused(problem) => problem,
        Halt::OutOfSteps => Problem::new(Code::Internal, "Work without a step cap was cut short."),
    })
}
