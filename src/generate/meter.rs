//! Counts a generator's work, and stops it where the caller cannot wait.
//!
//! A step is ten to twenty nanoseconds of work. A cap only ever aborts a run: a run that ends gives the
//! same game under any cap.

use crate::model::problem::Problem;

/// About a millisecond.
const BRISK_STEPS: u64 = 100_000;

/// How long the caller can wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// On a thread that serves connections. Anything long must start again as `Patient`.
    Brisk,
    Patient,
}

#[derive(Debug)]
pub enum Halt {
    Refused(Box<Problem>),
    OutOfSteps,
}

impl From<Box<Problem>> for Halt {
    fn from(problem: Box<Problem>) -> Self {
        Self::Refused(problem)
    }
}

pub struct Meter {
    spent: u64,
    cap: u64,
    lane: Lane,
    is_trial: bool,
}

impl Meter {
    pub fn new(lane: Lane) -> Self {
        let cap = if lane == Lane::Brisk { BRISK_STEPS } else { u64::MAX };
        Self { spent: 0, cap, lane, is_trial: false }
    }

    /// For a run that only asks whether the game would be complete.
    pub fn trial(cap: u64) -> Self {
        Self { spent: 0, cap, lane: Lane::Patient, is_trial: true }
    }

    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.spent += steps as u64;
        if self.spent > self.cap { Err(Halt::OutOfSteps) } else { Ok(()) }
    }

    /// Gives up at once in the brisk lane, rather than waste its steps on work that is long.
    pub fn begin_search(&self) -> Result<(), Halt> {
        if self.lane == Lane::Brisk { Err(Halt::OutOfSteps) } else { Ok(()) }
    }
}
