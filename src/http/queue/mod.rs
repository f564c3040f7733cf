//! Runs each job in the first lane that can hold it: on the thread that read the request, in the
//! line for light jobs, or in the line for heavy ones.
//!
//! A job says what it expects to cost as soon as it knows, and counts its steps as it goes. If it
//! outgrows its lane by either measure, it starts again in a later one and gives the same result.

mod inline;
mod line;
mod refusals;
mod scheduler;
#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;

use actix_web::{HttpMessage, HttpRequest};
use tokio::runtime::{self, Runtime};

use self::line::JobLine;
use self::refusals::Refusals;
use super::buffers::Buffers;
use super::client::Client;
use super::metrics::Metrics;
use crate::base::{Budget, Code, Halt, Lane, Outcome, Problem};
use crate::config::Config;

/// The runtime to make the queue in. It has a thread for every place in the three lines.
pub fn runtime(concurrency: usize) -> io::Result<Runtime> {
    let threads = 3 * (concurrency + scheduler::SPARE_PLACES);
    let mut builder = runtime::Builder::new_current_thread();
    builder.enable_all().thread_name("queue").max_blocking_threads(threads).build()
}

/// Whether the request's latest job in a line was a heavy one.
pub fn had_heavy_job(request: &HttpRequest) -> bool {
    request.extensions().get() == Some(&Lane::Patient)
}

pub struct Queue {
    light: Arc<JobLine>,
    heavy: Arc<JobLine>,
    chores: Arc<JobLine>,
    buffers: Buffers,
    refusals: Refusals,
}

/// How an attempt at a job in one lane ended.
enum LaneResult<T> {
    Ended(Outcome<T>),
    /// It needs a later lane, and about this many steps.
    Outgrew(u64),
}

impl<T> LaneResult<T> {
    fn of(budget: &Budget, work: &impl Fn(&Budget) -> Result<T, Halt>) -> Self {
        match work(budget) {
            // What a job gives after it was stopped may be built on work that was skipped.
            _ if budget.has_stopped() => Self::Outgrew(budget.estimate()),
            Ok(done) => Self::Ended(Ok(done)),
            Err(Halt::Refused(problem)) => Self::Ended(Err(problem)),
            Err(Halt::OutOfSteps) => Self::Outgrew(budget.estimate()),
        }
    }
}

impl Queue {
    pub fn new(config: &Config, buffers: &Buffers, metrics: &Metrics) -> Self {
        let concurrency = config.queue_concurrency;
        let light = JobLine::new(concurrency, config.queue_light_capacity, Some(&metrics.light));
        let light = Arc::new(light);
        let heavy = JobLine::new(concurrency, config.queue_capacity, Some(&metrics.queue));
        Self {
            heavy: Arc::new(heavy.giving_way_to(light.clone(), config.cores)),
            chores: Arc::new(JobLine::new(concurrency, usize::MAX, None)),
            buffers: buffers.clone(),
            refusals: Refusals::default(),
            light,
        }
    }

    /// Runs `work` for the client of `request`. Dropping the future stops it.
    ///
    /// `reading` is the steps that it takes to read the input, before which nothing else is known.
    pub async fn schedule<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        reading: u64,
        work: impl Fn(&Budget) -> Result<T, Halt> + Send + 'static,
    ) -> Outcome<T> {
        let work = move |budget: &Budget| budget.spend(reading).and_then(|()| work(budget));
        let outcome = self.try_each_lane(request, reading, work).await;
        if outcome.as_ref().is_err_and(|problem| problem.is(Code::Overloaded)) {
            self.refusals.pause().await;
        }
        outcome
    }

    async fn try_each_lane<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        mut estimate: u64,
        mut work: impl Fn(&Budget) -> Result<T, Halt> + Send + 'static,
    ) -> Outcome<T> {
        let client = Client::of(request);
        // While replies pile up unread, making more would only take more memory.
        self.buffers.light.check_room(client, 0)?;
        match inline::if_there_is_time(|| LaneResult::of(&Budget::new(Lane::Inline), &work)) {
            Some(LaneResult::Ended(outcome)) => return outcome,
            Some(LaneResult::Outgrew(steps)) => estimate = steps,
            None => {}
        }
        for (lane, line) in [(Lane::Light, &self.light), (Lane::Patient, &self.heavy)] {
            if estimate > lane.most_steps() {
                continue;
            }
            request.extensions_mut().insert(lane);
            let place = line.join(client, estimate).await?;
            self.buffers.for_job(lane == Lane::Patient).check_room(client, 0)?;
            match place.run(lane, move |budget| (LaneResult::of(budget, &work), work)).await? {
                (LaneResult::Ended(outcome), _) => return outcome,
                (LaneResult::Outgrew(steps), unfinished) => (estimate, work) = (steps, unfinished),
            }
        }
        Err(Problem::new(Code::Internal, "Work without a step cap was cut short."))
    }

    /// Runs short work that must neither be shed nor wait behind jobs, such as compressing a
    /// finished reply.
    pub async fn run_chore<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let place = self.chores.join(Client::of(request), bytes as u64).await?;
        place.run(Lane::Patient, |_| work()).await
    }
}
