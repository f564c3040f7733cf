//! Clients that stall while they send or read.

use std::io::{Read, Write};
use std::thread;
use std::time::Duration;

use super::{Wire, many_cards, metric, wait_until};
use crate::support::Server;

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n";

fn impatient() -> Server {
    Server::with(&[("FAIRGRID_CLIENT_TIMEOUT_SECS", "1"), ("FAIRGRID_KEEP_ALIVE_SECS", "600")])
}

#[test]
fn a_head_that_never_ends_times_out_on_a_new_connection_or_a_used_one() {
    let server = impatient();
    let wires = ["", "GET /hea", &format!("{HEALTH}GET /hea")].map(|sent| {
        let mut wire = Wire::open(&server);
        wire.send(sent);
        wire
    });
    for wire in wires {
        assert!(wire.rest().contains("HTTP/1.1 408"));
    }
}

#[test]
fn a_body_that_stalls_or_trickles_times_out() {
    let server = impatient();
    let stalled = Wire::posting(&server, "/v1/scramble", 100);
    let mut chunked = Wire::open(&server);
    chunked.send("POST /v1/scramble HTTP/1.1\r\nhost: test\r\ntransfer-encoding: chunked\r\n\r\n");
    let mut trickling = Wire::posting(&server, "/v1/scramble", 1_000_000);
    wait_until(|| {
        let _ = trickling.0.write_all(b" ");
        metric(&server, r#"fairgrid_client_timeouts_total{phase="body"}"#) == 3.0
    });
    for reply in [stalled.rest(), chunked.rest()] {
        assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("request-timeout"), "{reply}");
    }
}

#[test]
fn a_client_that_stops_reading_is_hung_up_on() {
    let server = impatient();
    let mut wire = Wire::open(&server);
    // More than the sockets' buffers can hold.
    wire.send("GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nhost: test\r\n\r\n".repeat(15));
    wait_until(|| metric(&server, r#"fairgrid_client_timeouts_total{phase="reply"}"#) == 1.0);
    assert!((1..15).contains(&wire.rest().matches("HTTP/1.1 200").count()));
}

#[test]
fn replies_without_a_body_do_not_pile_up_for_a_client_that_never_reads() {
    let server = impatient();
    let mut wire = Wire::open(&server);
    let preflight =
        "OPTIONS / HTTP/1.1\r\nhost: test\r\naccess-control-request-method: GET\r\n\r\n";
    let sent = 200_000;
    // The server hangs up before it has taken them all.
    let _ = wire.0.write_all(preflight.repeat(sent).as_bytes());
    wait_until(|| metric(&server, r#"fairgrid_client_timeouts_total{phase="reply"}"#) == 1.0);
    let series = r#"fairgrid_http_requests_total{method="OPTIONS",route="/",status="204"}"#;
    assert!(metric(&server, series) < sent as f64 / 10.0);
}

#[test]
fn a_connection_at_rest_outlasts_the_client_timeout() {
    let server = impatient();
    let mut wire = Wire::open(&server);
    wire.send(HEALTH);
    thread::sleep(Duration::from_millis(2200));
    wire.send(HEALTH.replace("host:", "connection: close\r\nhost:"));
    assert_eq!(wire.rest().matches("HTTP/1.1 200").count(), 2);
}

#[test]
fn a_steady_reader_gets_a_reply_that_takes_it_several_timeouts() {
    let server = impatient();
    let cards = many_cards(10_000);
    let mut wire = Wire::asking(&server, "192.0.2.1", "/v1/bingo", &cards);
    let mut reply = vec![];
    while (&mut wire.0).take(16 * 1024).read_to_end(&mut reply).unwrap() > 0 {
        thread::sleep(Duration::from_millis(40));
    }
    assert!(reply.len() > 1_000_000 && reply.ends_with(&server.post("/v1/bingo", &cards).bytes));
}
