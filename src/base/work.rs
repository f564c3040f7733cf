//! Counts the work of a job, and stops it where its caller cannot wait or has gone.
//!
//! A step is ten to twenty nanoseconds of work. A budget can abort a job but never steer it, so a
//! job that ends gives the same bytes in any lane.

use std::cell::Cell;
use std::rc::Rc;

use super::problem::Problem;

/// The steps that it takes to read JSON into checked types.
pub fn reading_json(bytes: usize) -> u64 {
    20 * bytes as u64
}

/// The steps that it may take to work out how pasted text or a file is laid out.
pub fn reading_text(bytes: usize) -> u64 {
    150 * bytes as u64
}

/// A job asks this often whether it may go on, which is about every millisecond.
const STEPS_BETWEEN_CHECKPOINTS: u64 = 50_000;

/// How long the caller can wait. A job that outgrows its lane starts again in a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The job runs on a thread that serves connections, so it must be very short.
    Inline,
    /// This lane is for what a classroom asks for, which must not wait behind long jobs.
    Light,
    Patient,
}

impl Lane {
    pub const fn most_steps(self) -> u64 {
        match self {
            Self::Inline => 100_000,
            Self::Light => 14_000_000,
            Self::Patient => u64::MAX,
        }
    }
}

#[derive(Debug)]
pub enum Halt {
    Refused(Box<Problem>),
    OutOfSteps,
}

impl Halt {
    pub fn map(self, change: impl FnOnce(Box<Problem>) -> Box<Problem>) -> Self {
        match self {
            Self::Refused(problem) => Self::Refused(change(problem)),
            Self::OutOfSteps => self,
        }
    }
}

impl From<Box<Problem>> for Halt {
    fn from(problem: Box<Problem>) -> Self {
        Self::Refused(problem)
    }
}

/// The steps of one run of one job. Its clones share them, and once it has stopped it stays so.
#[derive(Clone)]
pub struct Budget(Rc<BudgetState>);

struct BudgetState {
    lane: Lane,
    spent: Cell<u64>,
    estimate: Cell<u64>,
    next_checkpoint: Cell<u64>,
    has_stopped: Cell<bool>,
    may_go_on: Box<dyn Fn(u64) -> bool>,
}

impl Budget {
    pub fn new(lane: Lane) -> Self {
        Self::supervised(lane, |_| true)
    }

    /// `may_go_on` is given the steps so far at each checkpoint. It may keep the job waiting.
    pub fn supervised(lane: Lane, may_go_on: impl Fn(u64) -> bool + 'static) -> Self {
        Self(Rc::new(BudgetState {
            lane,
            spent: Cell::new(0),
            estimate: Cell::new(0),
            next_checkpoint: Cell::new(0),
            has_stopped: Cell::new(false),
            may_go_on: Box::new(may_go_on),
        }))
    }

    #[cfg(test)]
    pub fn lane(&self) -> Lane {
        self.0.lane
    }

    pub fn spent(&self) -> u64 {
        self.0.spent.get()
    }

    /// The most steps that the whole job has been expected to take, or has asked for.
    pub fn estimate(&self) -> u64 {
        self.0.estimate.get().max(self.spent())
    }

    pub fn has_stopped(&self) -> bool {
        self.0.has_stopped.get()
    }

    /// Stops the job now, rather than halfway, if its lane cannot hold `steps` more.
    pub fn expect(&self, steps: u64) -> Result<(), Halt> {
        let state = &*self.0;
        let total = self.spent().saturating_add(steps);
        state.estimate.set(state.estimate.get().max(total));
        if total > state.lane.most_steps() {
            state.has_stopped.set(true);
        }
        self.check()
    }

    /// Stops a job in the inline lane. It is for work that is never short enough for a thread that
    /// serves connections.
    pub fn leave_inline_lane(&self) -> Result<(), Halt> {
        self.expect((Lane::Inline.most_steps() + 1).saturating_sub(self.spent()))
    }

    /// Work that cannot be interrupted pays before it starts, so a lane is never overdrawn.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Halt> {
        let total = self.spent().saturating_add(steps);
        if total >= self.0.next_checkpoint.get() {
            self.checkpoint(steps)?;
        }
        self.0.spent.set(total);
        self.check()
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.has_stopped() { Err(Halt::OutOfSteps) } else { Ok(()) }
    }

    #[cold]
    fn checkpoint(&self, steps: u64) -> Result<(), Halt> {
        self.expect(steps)?;
        let state = &*self.0;
        let next = self.spent().saturating_add(steps).saturating_add(STEPS_BETWEEN_CHECKPOINTS);
        state.next_checkpoint.set(next.min(state.lane.most_steps()));
        state.has_stopped.set(!(state.may_go_on)(self.spent()));
        self.check()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_is_never_overdrawn_and_a_stopped_budget_stays_so() {
        let budget = Budget::new(Lane::Inline);
        let most = Lane::Inline.most_steps();
        while budget.spend(7).is_ok() {}
        assert_eq!(budget.spent(), most / 7 * 7);
        assert!(budget.estimate() > most && budget.spend(0).is_err());
    }

    #[test]
    fn an_estimate_that_is_too_large_stops_a_job_before_it_spends() {
        let budget = Budget::new(Lane::Light);
        assert!(budget.expect(Lane::Light.most_steps()).is_ok());
        assert!(budget.expect(1 << 40).is_err());
        assert_eq!((budget.spent(), budget.estimate()), (0, 1 << 40));
    }

    #[test]
    fn a_job_that_is_called_off_ends_at_its_next_checkpoint() {
        let budget = Budget::supervised(Lane::Patient, |spent| spent < 1_000_000);
        while budget.spend(100).is_ok() {}
        assert!((1_000_000..=1_000_000 + STEPS_BETWEEN_CHECKPOINTS).contains(&budget.spent()));
    }
}
