//! Counts the steps of one run of a generator, and takes them from the budget of its job.
//!
//! Generators steer by their own count, which is a part of a rules version. The budget and a trial's
//! cap can only abort a run, so a run that ends gives the same game under any of them.

use crate::base::{Budget, Halt};

pub struct Meter {
    budget: Budget,
    spent: u64,
    /// The most steps that the run may take. Only a trial has such a cap.
    cap: Option<u64>,
    /// What a search is expected to take, if it comes to one.
    search_steps: u64,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self::allowing_search(budget, 0)
    }

    pub fn allowing_search(budget: &Budget, search_steps: u64) -> Self {
        Self { budget: budget.clone(), spent: 0, cap: None, search_steps }
    }

    /// A meter for a trial, which is a run that only asks whether the game would be complete.
    pub fn trial(budget: &Budget, cap: u64) -> Self {
        Self { cap: Some(cap), ..Self::new(budget) }
    }

    pub fn is_trial(&self) -> bool {
        self.cap.is_some()
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.spent += steps as u64;
        self.budget.spend(steps as u64)?;
        if self.cap.is_some_and(|cap| self.spent > cap) { Err(Halt::OutOfSteps) } else { Ok(()) }
    }

    /// Gives up at once in a lane that cannot hold the search, rather than halfway through it.
    pub fn begin_search(&self) -> Result<(), Halt> {
        self.budget.expect(self.search_steps.saturating_sub(self.spent))?;
        self.budget.leave_inline_lane()
    }
}
