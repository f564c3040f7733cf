//! A line of jobs with threads of its own, which clients share fairly.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::oneshot;

use super::scheduler::{Scheduler, Ticket};
use crate::base::{Budget, Lane, Outcome};
use crate::http::client::Client;
use crate::http::metrics::LineMetrics;
use crate::http::{panics, problem};

/// A job falls due this long after it came for each step that it is expected to take, up to a
/// limit. So a client's short jobs pass its longer ones, but cannot hold them back for ever.
const HANDICAP_PER_STEP: Duration = Duration::from_micros(1);
const MOST_HANDICAP_STEPS: u32 = 10_000_000;
/// How often a job that is standing aside looks whether it may go on.
const NAP: Duration = Duration::from_millis(2);

pub struct JobLine {
    threads: Handle,
    concurrency: usize,
    scheduler: Mutex<Scheduler<oneshot::Sender<()>>>,
    /// A copy of the scheduler's count, which checkpoints can read without the lock.
    started: AtomicUsize,
    /// A line whose jobs get the cores first, and the number of cores.
    gives_way_to: Option<(Arc<JobLine>, usize)>,
    metrics: Option<LineMetrics>,
}

impl JobLine {
    pub fn new(concurrency: usize, capacity: usize, metrics: Option<&LineMetrics>) -> Self {
        if let Some(metrics) = metrics {
            metrics.concurrency.set(concurrency.try_into().unwrap_or(i64::MAX));
            metrics.capacity.set(capacity.try_into().unwrap_or(i64::MAX));
        }
        Self {
            threads: Handle::current(),
            concurrency,
            scheduler: Mutex::new(Scheduler::new(concurrency, capacity)),
            started: AtomicUsize::new(0),
            gives_way_to: None,
            metrics: metrics.cloned(),
        }
    }

    pub fn giving_way_to(self, other: Arc<Self>, cores: usize) -> Self {
        Self { gives_way_to: Some((other, cores)), ..self }
    }

    /// Waits until a job of about `steps` may start, unless it is shed first.
    pub async fn join(self: &Arc<Self>, client: Client, steps: u64) -> Outcome<Place> {
        let came = Instant::now();
        let (wake, woken) = oneshot::channel();
        let due = came + HANDICAP_PER_STEP * steps.min(MOST_HANDICAP_STEPS.into()) as u32;
        let ticket = self.change(client, |scheduler| scheduler.add(client, due, wake));
        let place = Place { line: self.clone(), client, ticket };
        woken.await.map_err(|_| problem::overloaded())?;
        if let Some(metrics) = &self.metrics {
            metrics.wait.observe(came.elapsed().as_secs_f64());
        }
        Ok(place)
    }

    /// Makes a change for `client`, and then starts and sheds whatever follows from it.
    fn change<T>(
        &self,
        client: Client,
        change: impl FnOnce(&mut Scheduler<oneshot::Sender<()>>) -> T,
    ) -> T {
        let mut scheduler = self.scheduler();
        let changed = change(&mut scheduler);
        while let Some(wake) = scheduler.start_next() {
            // If nobody listens, the job's place is being dropped, and will free itself.
            let _ = wake.send(());
        }
        let has_shed = scheduler.shed_excess(client);
        self.started.store(scheduler.started(), Relaxed);
        if let Some(metrics) = &self.metrics {
            let running = scheduler.started().min(self.concurrency);
            metrics.running.set(running as i64);
            metrics.waiting.set((scheduler.waiting() + scheduler.started() - running) as i64);
            metrics.shed.inc_by(has_shed.into());
        }
        changed
    }

    fn scheduler(&self) -> MutexGuard<'_, Scheduler<oneshot::Sender<()>>> {
        self.scheduler.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many started jobs may use a core now. One always may, so the line never stands still.
    fn cores(&self) -> usize {
        let Some((other, cores)) = &self.gives_way_to else { return self.concurrency };
        match other.started.load(Relaxed) {
            0 => self.concurrency,
            taken => cores.saturating_sub(taken).clamp(1, self.concurrency),
        }
    }
}

/// A job's place in a line, which it gives up by being dropped.
pub struct Place {
    line: Arc<JobLine>,
    client: Client,
    ticket: Ticket,
}

impl Place {
    /// Runs `work` on a thread of the line. If the future is dropped, the budget stops the work at
    /// its next checkpoint, and the place is held until then.
    pub async fn run<T: Send + 'static>(
        self,
        lane: Lane,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Outcome<T> {
        let interest = Arc::new(());
        let wanted = Arc::downgrade(&interest);
        let job = self.line.threads.clone().spawn_blocking(move || {
            let is_wanted = move || wanted.strong_count() > 0;
            work(&Budget::supervised(lane, move |spent| {
                while is_wanted() && self.must_stand_aside(spent) {
                    thread::sleep(NAP);
                }
                is_wanted()
            }))
        });
        job.await.map_err(|_| panics::problem())
    }

    fn must_stand_aside(&self, spent: u64) -> bool {
        let cores = self.line.cores();
        self.line.started.load(Relaxed) > cores
            && self.line.scheduler().rank(self.ticket, spent) >= cores
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.line.change(self.client, |scheduler| scheduler.remove(self.client, self.ticket));
    }
}
