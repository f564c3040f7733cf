//! SIGTERM and Ctrl-C.

use std::net::TcpStream;
use std::process::Command;

use super::{Wire, many_cards, metric, small_game, wait_until};
use crate::support::Server;

const LONG: &str = "600";

fn signal(server: &Server, name: &str) {
    let kill = format!("kill -s {name} {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[track_caller]
fn exits_cleanly(mut server: Server) {
    wait_until(|| server.process.try_wait().unwrap().is_some());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

/// A request for `body` of which all has come but the last byte, a space.
fn in_flight(server: &Server, body: &str) -> Wire {
    let padding = " ".repeat(20_000);
    let mut wire = Wire::posting(server, "/v1/bingo", body.len() + padding.len() + 1);
    wire.send([body, &padding].concat());
    wait_until(|| metric(server, "fairgrid_buffered_bytes") > 0.0);
    wire
}

#[test]
fn a_draining_server_is_not_ready_but_still_serves_until_ctrl_c() {
    let server = Server::with(&[("FAIRGRID_SHUTDOWN__DRAIN_SECS", LONG)]);
    server.get("/readyz").ok();
    signal(&server, "TERM");
    wait_until(|| server.get("/readyz").status != 200);
    server.get("/readyz").problem(503, "not-ready");
    server.get("/healthz").ok();
    let game = small_game(&server, &[]);
    assert_eq!((game.status, game.header("connection")), (200, Some("close")));
    signal(&server, "INT");
    exits_cleanly(server);
}

#[test]
fn a_request_in_flight_is_finished_after_the_port_has_closed() {
    let server = Server::with(&[
        ("FAIRGRID_SHUTDOWN__DRAIN_SECS", "0"),
        ("FAIRGRID_CLIENT_TIMEOUT_SECS", LONG),
    ]);
    let mut wire = in_flight(&server, &many_cards(3000).to_string());
    signal(&server, "TERM");
    wait_until(|| TcpStream::connect(&server.address).is_err());
    wire.send(" ");
    let reply = wire.rest();
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    assert!(head.starts_with("HTTP/1.1 200"), "{head}");
    let game: serde_json::Value = serde_json::from_str(body).unwrap();
    assert_eq!(game["report"]["verified"], true);
    exits_cleanly(server);
}

#[test]
#[cfg(target_os = "linux")]
fn a_connection_that_is_made_as_the_port_closes_is_answered_or_refused() {
    let server = Server::with(&[("FAIRGRID_SHUTDOWN__DRAIN_SECS", "0")]);
    let ask_until_refused = || loop {
        let mut wire = match TcpStream::connect(&server.address) {
            Ok(stream) => Wire(stream),
            Err(error) => return assert_eq!(error.kind(), std::io::ErrorKind::ConnectionRefused),
        };
        // The pause keeps some connections without a request at every moment.
        std::thread::sleep(std::time::Duration::from_millis(5));
        wire.send("GET /healthz HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n");
        assert!(wire.rest().starts_with("HTTP/1.1 200"));
    };
    std::thread::scope(|threads| {
        for _ in 0..8 {
            threads.spawn(ask_until_refused);
        }
        let answered =
            r#"fairgrid_http_requests_total{method="GET",route="/healthz",status="200"}"#;
        wait_until(|| metric(&server, answered) > 50.0);
        signal(&server, "TERM");
    });
    exits_cleanly(server);
}

#[test]
fn a_request_that_never_ends_holds_up_neither_ctrl_c_nor_the_shutdown_timeout() {
    for (name, timeout) in [("INT", LONG), ("TERM", "1")] {
        let server = Server::with(&[
            ("FAIRGRID_SHUTDOWN__DRAIN_SECS", "0"),
            ("FAIRGRID_SHUTDOWN__TIMEOUT_SECS", timeout),
            ("FAIRGRID_CLIENT_TIMEOUT_SECS", LONG),
        ]);
        let _unfinished = in_flight(&server, "{}");
        signal(&server, name);
        exits_cleanly(server);
    }
}
