//! The server as its operators and their clients meet it.

mod access;
mod bodies;
mod configuration;
mod connections;
mod cors;
mod fonts;
mod hang_ups;
mod logs;
mod metrics;
mod overload;
mod replies;
#[cfg(unix)]
mod shutdown;
mod slow_clients;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Reply, Server};

/// Only ever waited out by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(60);

const POND: &str = r#"{"list": ["otter", "heron", "newt"], "seed": 42}"#;

fn small_game(server: &Server, headers: &[(&str, &str)]) -> Reply {
    server.send("POST", "/v1/scramble", headers, POND.as_bytes())
}

/// A short request whose reply has about 130 bytes a card.
fn many_cards(cards: u32) -> Value {
    json!({"settings": {"variant": "75-ball", "cards": cards}, "seed": 1})
}

/// A book that takes the server half a minute or more, so that a test can act while it is being made.
fn long_book() -> Value {
    let words = |letter| [format!("rest{letter}"), format!("{letter}one")];
    let list: Vec<_> = ('a'..='t').flat_map(words).collect();
    let request = json!({"list": list, "settings": {"effort": "thorough"}, "seed": 1});
    json!({"games": [{"kind": "crossword", "request": request, "copies": 60}]})
}

fn path_of(game: &Value) -> String {
    format!("/v1/games/{}", game["token"].as_str().unwrap())
}

/// The value of a series, which must exist.
#[track_caller]
fn metric(server: &Server, series: &str) -> f64 {
    let metrics = server.get("/metrics").text();
    let value = metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {series} in:\n{metrics}")).parse().unwrap()
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A connection for what a well-behaved client would not do.
struct Wire(TcpStream);

impl Wire {
    fn open(server: &Server) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(stream)
    }

    /// Sends the head of a POST, and none of its body.
    fn posting(server: &Server, path: &str, length: usize) -> Self {
        let mut wire = Self::open(server);
        wire.send(format!("POST {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n"));
        wire.send(format!("content-length: {length}\r\n\r\n"));
        wire
    }

    /// Sends a whole POST, on behalf of the address `client` if the server trusts loopback.
    fn asking(server: &Server, client: &str, path: &str, body: &Value) -> Self {
        let mut wire = Self::open(server);
        let body = body.to_string();
        wire.send(format!(
            "POST {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\
             x-forwarded-for: {client}\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        ));
        wire
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).unwrap();
    }

    /// All that comes until the server hangs up.
    fn rest(mut self) -> String {
        let mut bytes = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset, "it never hung up");
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
