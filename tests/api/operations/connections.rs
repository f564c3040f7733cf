//! More connections than the server has places or file descriptors for.

use super::{POND, Wire, metric, wait_until};
use crate::support::Server;

#[cfg(unix)]
fn limited_by(ulimit: &str) -> Server {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("{ulimit} && exec \"$0\""), env!("CARGO_BIN_EXE_fairgrid")]);
    Server::run(shell.env_clear().envs([("FAIRGRID_PORT", "0"), ("FAIRGRID_WORKERS", "2")]))
}

#[test]
#[cfg(unix)]
fn the_soft_limit_on_descriptors_is_raised() {
    let server = limited_by("ulimit -Sn 64");
    let _wires = [(); 100].map(|()| Wire::open(&server));
    wait_until(|| metric(&server, "fairgrid_connections") > 100.0);
    assert_eq!(metric(&server, "fairgrid_evictions_total"), 0.0);
}

#[test]
#[cfg(unix)]
fn max_connections_is_fitted_to_the_hard_limit() {
    let server = limited_by("ulimit -n 100");
    let _wires = [(); 120].map(|()| Wire::open(&server));
    assert_eq!(metric(&server, "fairgrid_max_connections"), 52.0);
    let log = server.log();
    assert!(log.contains("max_connections is lowered from 10000 to 52"), "{log}");
    assert_eq!(log.lines().count(), 1, "{log}");
}

#[test]
fn an_idle_connection_makes_way_for_a_new_one() {
    let server = Server::with(&[
        ("FAIRGRID_WORKERS", "1"),
        ("FAIRGRID_MAX_CONNECTIONS", "4"),
        ("FAIRGRID_CLIENT_TIMEOUT_SECS", "600"),
    ]);
    let [oldest, _others @ ..] = [(); 8].map(|()| Wire::open(&server));
    server.get("/healthz").ok();
    assert_eq!(oldest.rest(), "");
    assert!(metric(&server, "fairgrid_evictions_total") >= 4.0);
}

#[test]
fn requests_that_are_sent_without_waiting_are_all_answered_in_order() {
    let server = Server::start();
    let mut wire = Wire::open(&server);
    let request = |id| match id % 3 {
        0 => format!("GET /healthz HTTP/1.1\r\nhost: test\r\nx-request-id: n{id}\r\n\r\n"),
        1 => format!(
            "POST /v1/scramble HTTP/1.1\r\nhost: test\r\nx-request-id: n{id}\r\n\
             content-length: {}\r\n\r\n{POND}",
            POND.len()
        ),
        _ => format!(
            "POST /v1/scramble HTTP/1.1\r\nhost: test\r\nx-request-id: n{id}\r\n\
             transfer-encoding: chunked\r\n\r\n{:x}\r\n{POND}\r\n0\r\n\r\n",
            POND.len()
        ),
    };
    wire.send((0..300).map(request).collect::<String>());
    wire.send(request(300).replace("host:", "connection: close\r\nhost:"));
    let replies = wire.rest();
    let ids = replies.lines().filter_map(|line| line.strip_prefix("x-request-id: n")?.parse().ok());
    assert_eq!(ids.collect::<Vec<u32>>(), (0..=300).collect::<Vec<_>>());
    assert_eq!(replies.matches("HTTP/1.1 200").count(), 301);
    assert_eq!(replies.matches("connection: close").count(), 1);
}

#[test]
fn a_long_head_counts_against_its_clients_memory() {
    let server = Server::with(&[("FAIRGRID_CLIENT_TIMEOUT_SECS", "600")]);
    let mut wire = Wire::open(&server);
    wire.send(format!("GET /healthz HTTP/1.1\r\ncookie: {}", "a".repeat(100_000)));
    wait_until(|| metric(&server, "fairgrid_buffered_bytes") > 100_000.0);
    drop(wire);
    wait_until(|| metric(&server, "fairgrid_buffered_bytes") == 0.0);
}
