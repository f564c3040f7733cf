//! Makes a panic cost one request, and keeps its message, which can quote users' text, to itself.

use std::panic::{self, AssertUnwindSafe};
use std::thread;

use actix_web::Handler;
use futures_util::FutureExt;
use futures_util::future::{CatchUnwind, Map};
use prometheus::IntCounter;

use super::problem::Failure;
use crate::model::problem::{Code, Problem};

pub fn log_without_message(panics: IntCounter) {
    panic::set_hook(Box::new(move |panic| {
        panics.inc();
        let place = panic.location().map(ToString::to_string);
        log::error!("panic at {}", place.as_deref().unwrap_or("an unknown place"));
    }));
}

pub fn problem() -> Box<Problem> {
    let detail = "This request met a bug in the server. Please report it with its X-Request-Id.";
    Problem::new(Code::Internal, detail)
}

/// A handler whose panics become problems. Middleware could not do this: by the time that it saw
/// the panic, the request would be gone.
#[derive(Clone)]
pub struct Contained<H>(pub H);

impl<H: Handler<Arguments>, Arguments> Handler<Arguments> for Contained<H> {
    type Output = Result<H::Output, Failure>;
    type Future = Map<
        CatchUnwind<AssertUnwindSafe<H::Future>>,
        fn(thread::Result<H::Output>) -> Self::Output,
    >;

    fn call(&self, arguments: Arguments) -> Self::Future {
        let handling = AssertUnwindSafe(self.0.call(arguments)).catch_unwind();
        handling.map(|outcome| outcome.map_err(|_| Failure(problem())))
    }
}
