//! Listens on the port, and gives each connection to the application on one of the workers.
//!
//! This is what Actix's `HttpServer` does, but with a socket of our own between the two.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::time::Duration;

use actix_http::HttpService;
use actix_server::Server;
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::App;
use actix_web::dev::AppConfig;
use actix_web::middleware::from_fn;
use actix_web::rt::net::TcpStream;
use actix_web::web::{self, Data};
use socket2::{Domain, Type};

use super::connections::Connections;
use super::endpoint::{self, Target};
use super::socket::Socket;
use super::state::State;
use super::{middleware, problem};
use crate::config::Config;

const BACKLOG: i32 = 1024;
/// How long the rest of a refused body is read, so that the client gets to see the refusal.
const LINGER: Duration = Duration::from_secs(1);

pub fn serve(
    listeners: &[TcpListener],
    state: &Data<State>,
    targets: Vec<Target>,
) -> io::Result<Server> {
    let config = &state.config;
    let most_connections = fit_to_descriptors(config)?;
    state.metrics.max_connections.set(most_connections.try_into().unwrap_or(i64::MAX));
    let places = most_connections.div_ceil(config.workers);

    let mut builder = Server::build()
        .workers(config.workers)
        .max_concurrent_connections(places.saturating_add(1))
        .shutdown_timeout(config.shutdown_timeout.as_secs())
        .disable_signals();
    for listener in listeners {
        let state = state.clone();
        let targets = targets.clone();
        let stopping = builder.graceful_shutdown_signal();
        builder = builder.listen("fairgrid", listener.try_clone()?, move || {
            let stopping = stopping.clone();
            let app = App::new()
                .app_data(state.clone())
                .wrap(from_fn(middleware::around_every_request))
                .configure(|app| endpoint::register(app, &targets))
                .default_service(web::to(problem::not_found));
            let http = HttpService::build()
                .keep_alive(state.config.keep_alive)
                .client_request_timeout(state.config.client_timeout)
                .client_disconnect_timeout(LINGER)
                // A client that closes its side counts as gone, so that its work stops at once.
                .h1_allow_half_closed(false)
                .graceful_shutdown_signal(move || {
                    let stopping = stopping.clone();
                    async move { stopping.notified().await }
                })
                .on_connect_ext(|socket: &Socket, data| _ = data.insert(socket.connection.clone()))
                .h1(map_config(app.into_factory(), |()| AppConfig::default()));
            let connections = Connections::of_this_worker(&state, places);
            let accept = move |stream: TcpStream| {
                let peer = stream.peer_addr().ok();
                std::future::ready(Ok((Socket::new(stream, peer, connections.clone()), peer)))
            };
            fn_service(accept).and_then(http)
        })?;
    }
    Ok(builder.run())
}

/// A name such as `localhost` may have several addresses. It is enough that one of them works.
pub fn bind(config: &Config) -> io::Result<Vec<TcpListener>> {
    let Config { host, port, .. } = config;
    let explain = |error| io::Error::other(format!("cannot listen on {host}:{port}: {error}"));
    let bind = |address: SocketAddr| {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        #[cfg(unix)]
        socket.set_reuse_address(true)?;
        #[cfg(windows)]
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.bind(&address.into())?;
        socket.listen(BACKLOG).map(|()| TcpListener::from(socket))
    };
    let mut listeners = Vec::new();
    let mut failure = io::ErrorKind::AddrNotAvailable.into();
    for address in (host.as_str(), *port).to_socket_addrs().map_err(explain)? {
        match bind(address) {
            Ok(listener) => listeners.push(listener),
            Err(error) => failure = error,
        }
    }
    if listeners.is_empty() { Err(explain(failure)) } else { Ok(listeners) }
}

/// Raises the limit on open files as far as the system allows, and gives the connections that fit.
fn fit_to_descriptors(config: &Config) -> io::Result<usize> {
    // Besides the log and the listeners, each worker has an event loop and each model call a socket.
    let model_calls = config.llm.provider.as_ref().map_or(0, |_| config.llm.concurrency);
    let others = 32 + 8 * config.workers + 2 * model_calls;
    let limit = rlimit::increase_nofile_limit(u64::MAX)?.try_into().unwrap_or(usize::MAX);
    let wanted = config.max_connections.get();
    let fitting = limit.saturating_sub(others).max(limit / 4);
    if fitting < wanted {
        let needed = wanted.saturating_add(others);
        log::warn!(
            "max_connections is lowered from {wanted} to {fitting}, because only {limit} files may \
             be open; raise the hard limit (ulimit -Hn) to {needed}"
        );
    }
    Ok(wanted.min(fitting))
}
