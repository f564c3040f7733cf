//! Makes a panic cost one request, and keeps its message, which can quote users' text, to itself.

use std::panic::{self, AssertUnwindSafe};
use std::thread;

use actix_web::Handler;
use futures_util::FutureExt;
use futures_util::future::{CatchUnwind, Map};
use prometheus::IntCounter;

use super::problem::Failure;
use crate::base::{Code, Problem};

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

#[cfg(test)]
mod tests {
    use std::process::Command;

    use actix_web::http::Method;
    use actix_web::test::{TestRequest, call_service, init_service};
    use actix_web::web::Data;
    use actix_web::{App, HttpRequest, HttpResponse, rt};

    use crate::config::{Config, LogFormat};
    use crate::http::endpoint::{self, Target};
    use crate::http::logging;
    use crate::http::problem::{self, Answer};
    use crate::http::state::State;

    const IN_CHILD: &str = "PANICS_IN_CHILD";

    fn bug() -> HttpResponse {
        panic!("cannot spell wombat")
    }

    async fn queued(state: Data<State>, request: HttpRequest) -> Answer {
        let heavy = state.queue.schedule(&request, 1 << 40, |_| Ok(bug().status()));
        Ok(HttpResponse::new(heavy.await?))
    }

    async fn panic_inline_and_in_the_queue() {
        logging::start(LogFormat::Text);
        let config =
            Config { queue_concurrency: 1, queue_capacity: 0, ..Config::load(None).unwrap() };
        let state = Data::new(State::new(config).unwrap());
        super::log_without_message(state.metrics.panics.clone());
        let targets = [
            Target::new(Method::GET, "/inline", async || bug()),
            Target::new(Method::GET, "/queued", queued),
        ];
        let app = App::new().app_data(state.clone());
        let app = init_service(app.configure(|app| endpoint::register(app, &targets))).await;
        // The second round would be shed if the first had kept its place in the queue.
        for path in ["/inline", "/queued"].repeat(2) {
            let reply = call_service(&app, TestRequest::with_uri(path).to_request()).await;
            assert_eq!(reply.status(), 500);
            assert_eq!(reply.headers().get("content-type").unwrap(), problem::CONTENT_TYPE);
            println!("{:?}", actix_web::test::read_body(reply).await);
        }
        assert_eq!(state.metrics.panics.get(), 4);
    }

    /// The hook and the log belong to the process, so the test runs itself in one of its own.
    #[test]
    fn a_panic_costs_one_request_and_its_message_goes_nowhere() {
        if std::env::var_os(IN_CHILD).is_some() {
            return rt::System::new().block_on(panic_inline_and_in_the_queue());
        }
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["a_panic_costs_one_request", "--nocapture"]).env_clear().env(IN_CHILD, "1");
        let child = child.output().unwrap();
        let output = String::from_utf8([child.stdout, child.stderr].concat()).unwrap();
        assert!(child.status.success(), "{output}");
        assert_eq!(output.matches("panic at src").count(), 4, "{output}");
        assert!(!output.contains("wombat"), "{output}");
    }
}
