//! The HTTP service. Nothing outside this module knows Actix.

mod body;
mod cors;
mod endpoint;
mod front;
mod metrics;
mod openapi;
mod problem;
mod queue;
mod routes;
mod schemas;

use std::io;

use actix_web::web::{self, Data};
use actix_web::{App, HttpServer, middleware, rt};

use self::metrics::Metrics;
use self::queue::Queue;
use crate::config::Config;
use crate::print::Printer;

/// What every handler shares.
struct State {
    config: Config,
    metrics: Metrics,
    queue: Queue,
    printer: Printer,
    ideas: routes::ideas::Service,
}

pub fn serve(config: Config) -> io::Result<()> {
    let _ = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("info"))
        .filter_module("actix_server", log::LevelFilter::Warn)
        // These log paths and parts of bodies, which hold users' text.
        .filter_module("actix_web", log::LevelFilter::Off)
        .filter_module("actix_http", log::LevelFilter::Off)
        .filter_module("actix_router", log::LevelFilter::Off)
        .filter_module("async_openai", log::LevelFilter::Off)
        .try_init();
    rt::System::new().block_on(run(config))
}

async fn run(config: Config) -> io::Result<()> {
    let (host, port, workers) = (config.host.clone(), config.port, config.workers.get());
    let metrics = Metrics::new().map_err(io::Error::other)?;
    let queue = Queue::new(config.queue_concurrency.get(), config.queue_capacity);
    let printer = Printer::new(config.font_folder.as_deref())?;
    let ideas = routes::ideas::Service::new(&config.llm, &metrics)?;
    let state = Data::new(State { config, metrics, queue, printer, ideas });

    let server = HttpServer::new(move || {
        App::new()
            .app_data(state.clone())
            .wrap(middleware::from_fn(front::around_every_request))
            .configure(|app| endpoint::register(app, routes::all()))
            .configure(openapi::swagger_ui)
            .configure(routes::page::register)
            .default_service(web::to(problem::not_found))
    })
    .workers(workers)
    .bind((host.as_str(), port))
    .map_err(|error| io::Error::other(format!("cannot listen on {host}:{port}: {error}")))?;

    for address in server.addrs() {
        let version = env!("CARGO_PKG_VERSION");
        println!("Fairgrid {version} is listening; the API docs are at http://{address}/docs");
    }
    server.run().await
}
