//! Request ids, and what the log may hold.

use serde_json::{Value, json};

use super::{Wire, path_of, small_game};
use crate::support::Server;

#[test]
fn a_plain_request_id_is_kept_and_any_other_replaced() {
    let server = Server::start();
    let id_for = |given: &str| {
        let reply = server.send("GET", "/nowhere", &[("x-request-id", given)], &[]);
        reply.header("x-request-id").unwrap().to_owned()
    };
    assert_eq!(id_for("trace-7.a_B"), "trace-7.a_B");
    let fresh = ["", "two words", "\"quoted\"", &"a".repeat(65)].map(id_for);
    assert!(fresh.iter().all(|id| id.len() == 16 && u64::from_str_radix(id, 16).is_ok()));
    assert_ne!(fresh[0], fresh[1]);
}

#[test]
fn a_text_line_gives_the_id_the_route_and_the_outcome() {
    let server = Server::with(&[("RUST_LOG", "debug")]);
    let id = server.get("/v1/games/x").header("x-request-id").unwrap().to_owned();
    let log = server.log();
    assert!(log.contains(&format!("{id} GET /v1/games/{{token}} 400 bad-token")), "{log}");
}

#[test]
fn every_line_of_a_json_log_is_an_object_and_requests_have_fields() {
    let settings = [("RUST_LOG", "debug"), ("FAIRGRID_LOG_FORMAT", "json"), ("FAIRGRID_\"", "1")];
    let server = Server::with(&settings);
    small_game(&server, &[("x-request-id", "abc")]).ok();
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["level"], "WARN");
    assert!(lines[0]["message"].as_str().unwrap().starts_with("FAIRGRID_\" is ignored"));
    let request = lines.iter().find(|line| line["requestId"] == "abc").unwrap();
    assert_eq!((&request["route"], &request["status"]), (&json!("/v1/scramble"), &json!(200)));
    assert!(request["time"].is_string() && request["seconds"].is_f64());
}

#[test]
fn no_filter_lets_users_text_or_a_library_into_the_log() {
    for filter in ["trace", "debug,actix_http::h1=trace,actix_web=trace,actix_router=trace,mio"] {
        let server = Server::with(&[("RUST_LOG", filter)]);
        let game = server.game("scramble", &json!({"list": ["wombat"], "title": "wombat"}));
        server.get(&path_of(&game)).ok();
        server.post("/v1/bingo", &json!({"wombat": 1})).problem(422, "invalid-request");
        server.send("POST", "/v1/bingo", &[], b"wombat").problem(400, "bad-json");
        server.send("WOMBAT", "/wombat?wombat", &[("authorization", "Bearer wombat")], &[]);
        let mut wire = Wire::open(&server);
        wire.send("POST /wombat HTTP/1.1\r\nhost: test\r\ncontent-length: wombat\r\n\r\n");
        assert!(wire.rest().starts_with("HTTP/1.1 400"));

        let log = server.log();
        assert_eq!(log.matches("fairgrid::request").count(), 5, "{log}");
        assert!(log.lines().all(|line| line.contains(" fairgrid::")), "{log}");
        assert!(!log.to_lowercase().contains("wombat"), "{log}");
        assert!(!log.contains(game["token"].as_str().unwrap()), "{log}");
    }
}

#[test]
fn a_valid_traceparent_is_logged_and_any_other_is_not() {
    const VALID: &str = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";
    let later = VALID.replacen("00", "01", 1);
    let cases = [
        (VALID.to_owned(), Some(VALID)),
        (format!("{later}-wombat"), Some(&*later)),
        (format!("{VALID}-wombat"), None),
        (VALID.to_uppercase(), None),
        (VALID.replacen("00", "ff", 1), None),
        (VALID.replace("00f067aa0ba902b7", &"0".repeat(16)), None),
        ("wombat".to_owned(), None),
    ];
    let server = Server::with(&[("RUST_LOG", "debug"), ("FAIRGRID_LOG_FORMAT", "json")]);
    for (given, _) in &cases {
        small_game(&server, &[("traceparent", given)]).ok();
    }
    let log = server.log();
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let logged: Vec<_> = lines.map(|line| line["traceparent"].clone()).collect();
    assert_eq!(logged, cases.map(|(_, expected)| json!(expected)));
}
