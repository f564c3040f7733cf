//! Keeps heavy work off the threads that serve connections, and sheds it when too much waits.

use std::sync::Arc;

use actix_web::rt::task;
use tokio::sync::Semaphore;

use crate::engine::{self, Halt, Lane};
use crate::model::problem::{Code, Outcome, Problem};

/// Larger inputs take long enough just to parse that they go straight to the queue.
const BRISK_INPUT_BYTES: usize = 16 * 1024;

pub struct Queue {
    /// Jobs that are running or waiting.
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

impl Queue {
    pub fn new(concurrency: usize, capacity: usize) -> Self {
        let permits = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        Self {
            admitted: permits(concurrency.saturating_add(capacity)),
            running: permits(concurrency),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| overloaded())?;
        let running = self.running.clone().acquire_owned().await.map_err(|_| overloaded())?;
        let job = task::spawn_blocking(move || {
            // The work owns its permits, so a client that hangs up does not free them early.
            let _permits = (admitted, running);
            work()
        });
        job.await.map_err(|_| Problem::new(Code::Internal, "The work stopped unexpectedly."))?
    }

    /// Tries `work` on this thread first, since a hop to another costs more than a small game.
    /// If it turns out long, it starts again in the queue, with the same result.
    pub async fn run_unless_brief<T: Send + 'static>(
        &self,
        input_bytes: usize,
        work: impl Fn(Lane) -> Result<T, Halt> + Send + 'static,
    ) -> Outcome<T> {
        if input_bytes <= BRISK_INPUT_BYTES {
            match work(Lane::Brisk) {
                Ok(done) => return Ok(done),
                Err(Halt::Refused(problem)) => return Err(problem),
                Err(Halt::OutOfSteps) => {}
            }
        }
        self.run(|| engine::patiently(work)).await
    }
}

fn overloaded() -> Box<Problem> {
    let mut problem =
        Problem::new(Code::Overloaded, "Too much work is waiting. Try again shortly.");
    problem.retry_after_secs = Some(1);
    problem
}
