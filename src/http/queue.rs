//! Keeps heavy work off the threads that serve connections, and sheds it when too much waits.

use std::io;
use std::sync::Arc;

use prometheus::IntGauge;
use tokio::runtime::{self, Handle, Runtime};
use tokio::sync::Semaphore;

use super::buffers::Buffers;
use super::metrics::{Metrics, QueueMetrics};
use super::{panics, problem};
use crate::engine::{self, Halt, Lane};
use crate::model::problem::Outcome;

/// Larger inputs take long enough just to parse that they go straight to the queue.
pub const BRISK_INPUT_BYTES: usize = 16 * 1024;

/// The runtime to make the queue in. All workers share its threads: one for each job that may run,
/// and as many again for chores.
pub fn runtime(concurrency: usize) -> io::Result<Runtime> {
    let mut builder = runtime::Builder::new_current_thread();
    builder.enable_all().thread_name("queue").max_blocking_threads(2 * concurrency).build()
}

pub struct Queue {
    threads: Handle,
    /// Jobs that are running or waiting.
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
    chores: Arc<Semaphore>,
    buffers: Buffers,
    metrics: QueueMetrics,
}

impl Queue {
    pub fn new(concurrency: usize, capacity: usize, buffers: &Buffers, metrics: &Metrics) -> Self {
        let permits = |count: usize| Arc::new(Semaphore::new(count.min(Semaphore::MAX_PERMITS)));
        metrics.queue.concurrency.set(concurrency.try_into().unwrap_or(i64::MAX));
        metrics.queue.capacity.set(capacity.try_into().unwrap_or(i64::MAX));
        Self {
            threads: Handle::current(),
            admitted: permits(concurrency.saturating_add(capacity)),
            running: permits(concurrency),
            chores: permits(concurrency),
            buffers: buffers.clone(),
            metrics: metrics.queue.clone(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let admitted = self.admitted.clone().try_acquire_owned().map_err(|_| {
            self.metrics.shed.inc();
            problem::overloaded()
        })?;
        let turn = {
            let _waiting = (Counted::new(&self.metrics.waiting), self.metrics.wait.start_timer());
            self.running.clone().acquire_owned().await
        };
        // While replies pile up unread, making more would only take more memory.
        self.buffers.check_room(0)?;
        self.spawn((admitted, turn, Counted::new(&self.metrics.running)), work).await?
    }

    /// For short work on a finished reply, which is neither shed nor kept behind long jobs.
    pub async fn run_chore<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        self.spawn(self.chores.clone().acquire_owned().await, work).await
    }

    async fn spawn<T: Send + 'static>(
        &self,
        permits: impl Send + 'static,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let job = self.threads.spawn_blocking(move || {
            // The work owns its permits, so a client that hangs up does not free them early.
            let _permits = permits;
            work()
        });
        job.await.map_err(|_| panics::problem())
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

/// One more on a gauge, for as long as this lives.
struct Counted(IntGauge);

impl Counted {
    fn new(gauge: &IntGauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;
    use crate::model::problem::Code;

    fn one_at_a_time() -> Queue {
        let metrics = Metrics::new().unwrap();
        Queue::new(1, 0, &Buffers::new(100, &metrics), &metrics)
    }

    async fn is_shedding(queue: &Queue) -> bool {
        queue.run(|| Ok(())).await.is_err_and(|problem| problem.is(Code::Overloaded))
    }

    #[actix_web::test]
    async fn an_abandoned_job_keeps_its_place_but_delays_no_chore_or_brief_work() {
        let queue = one_at_a_time();
        let (_finish, finished) = mpsc::channel::<()>();
        assert!(queue.run(move || Ok(finished.recv())).now_or_never().is_none());
        assert!(is_shedding(&queue).await);
        assert_eq!(queue.run_chore(|| 7).await.unwrap(), 7);
        assert_eq!(queue.run_unless_brief(0, Ok).await.unwrap(), Lane::Brisk);
    }

    #[actix_web::test]
    async fn no_job_starts_while_unread_replies_overdraw_the_buffers() {
        let queue = one_at_a_time();
        let mut unread = vec![queue.buffers.lease_for_reply(1000)];
        assert!(!is_shedding(&queue).await, "one long download stops nobody");
        unread.extend((0..4).map(|_| queue.buffers.lease_for_reply(20)));
        assert!(is_shedding(&queue).await);
        unread.pop();
        assert!(!is_shedding(&queue).await);
    }
}
