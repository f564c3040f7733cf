//! Rations the work that is done on a thread that serves connections.
//!
//! One inline job is short, but a thousand that arrive together would keep every other connection
//! waiting. So a thread does only so much of it before it has looked at its sockets again.

use std::cell::Cell;
use std::time::{Duration, Instant};

use actix_web::rt;

const RATION: Duration = Duration::from_millis(6);

thread_local! {
    static USED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Runs `work` here and now, unless this thread has used up its ration.
pub fn if_there_is_time<T>(work: impl FnOnce() -> T) -> Option<T> {
    let before = USED.get();
    if before >= RATION {
        return None;
    }
    let began = Instant::now();
    let done = work();
    let after = before + began.elapsed();
    USED.set(after);
    // The renewal is asked for halfway, so a thread that keeps up has it before it is needed.
    if before < RATION / 2 && after >= RATION / 2 {
        rt::spawn(async {
            // Tokio polls the sockets before it resumes a task that has yielded.
            rt::task::yield_now().await;
            USED.set(Duration::ZERO);
        });
    }
    Some(done)
}
