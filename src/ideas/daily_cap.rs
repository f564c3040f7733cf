//! Bounds what callers without an API key can cost: so many calls to the model each UTC day.

use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use crate::base::{Code, Outcome, Problem};

const DAY_SECS: u64 = 24 * 60 * 60;

pub struct DailyCap {
    limit: u32,
    spent: Mutex<Spent>,
}

#[derive(Default)]
struct Spent {
    /// Days since the Unix epoch.
    day: u64,
    calls: u32,
}

impl DailyCap {
    pub fn new(limit: u32) -> Self {
        Self { limit, spent: Mutex::default() }
    }

    /// Pays for one call, before it is made.
    pub fn spend(&self, now: SystemTime) -> Outcome<()> {
        let secs = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let mut spent = self.spent.lock().unwrap_or_else(PoisonError::into_inner);
        // A clock that is set back does not bring a new day.
        if secs / DAY_SECS > spent.day {
            *spent = Spent { day: secs / DAY_SECS, calls: 0 };
        }
        if spent.calls < self.limit {
            spent.calls += 1;
            return Ok(());
        }
        let detail = format!(
            "This server has reached its limit of calls to the language model, which is {} a day. \
             Pick a built-in theme, or try again after midnight UTC. The operator can raise \
             FAIRGRID_LLM__OPEN_CALLS_PER_DAY, or set FAIRGRID_API_KEYS.",
            self.limit
        );
        let mut problem = Problem::new(Code::RateLimited, detail);
        problem.retry_after_secs = (DAY_SECS - secs % DAY_SECS).try_into().ok();
        Err(problem)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_calls_come_back_at_midnight_and_not_when_the_clock_is_set_back() {
        let cap = DailyCap::new(2);
        let wait_at = |day: u64, secs| {
            let now = SystemTime::UNIX_EPOCH + Duration::from_secs(day * DAY_SECS + secs);
            cap.spend(now).err().and_then(|problem| problem.retry_after_secs)
        };
        assert_eq!([0, 0, 0].map(|secs| wait_at(9, secs)), [None, None, Some(86_400)]);
        assert_eq!([wait_at(9, 86_399), wait_at(8, 86_399)], [Some(1), Some(1)]);
        assert_eq!([0, 1, 2].map(|secs| wait_at(10, secs)), [None, None, Some(86_398)]);
    }
}
