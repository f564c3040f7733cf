//! Whatever the model's server does, the answer is a clear problem and nothing else suffers.

use std::thread;
use std::time::Duration;

use serde_json::json;

use super::stand_in::{Act, StandIn};
use super::{POND, ask_for_pond, assert_says, calls};

const NO_RETRIES: (&str, &str) = ("FAIRGRID_LLM__RETRIES", "0");

fn retry_after(seconds: &str) -> Act {
    Act::Answer(429, format!("retry-after: {seconds}\r\n"), String::new())
}

#[test]
fn each_failure_is_named_and_counted() {
    let (model, server) = StandIn::with_server(&[NO_RETRIES, ("FAIRGRID_LLM__MAX_TOKENS", "900")]);
    let message = |message| Act::choice(json!({"finish_reason": "stop", "message": message}));
    for (act, outcome, says) in [
        (Act::recorded(401, "llamacpp-401"), "unauthorized", "401. The operator should check"),
        (Act::status(403, "Forbidden"), "unauthorized", "FAIRGRID_LLM__API_KEY"),
        (Act::status(404, ""), "client-error", "FAIRGRID_LLM__BASE_URL"),
        (Act::status(429, ""), "rate-limited", "429"),
        (Act::status(502, "<html>Bad gateway</html>"), "server-error", "502"),
        (Act::status(200, "<html>Sign in</html>"), "unreadable", "other than a chat completion"),
        (Act::status(200, json!({"error": "down"})), "unreadable", "other than a chat completion"),
        (Act::says("{\"words\": [\"otter\", "), "unreadable", "could not be read as a list"),
        (message(json!({"content": null, "refusal": "No."})), "refused", "refused"),
        (Act::choice(json!({"finish_reason": "content_filter"})), "refused", "refused"),
        (Act::recorded(200, "1.7b-truncated"), "truncated", "cut off"),
        (Act::ends("error", "otter\nher"), "server-error", "cut off by a failure"),
        (Act::status(200, json!({"choices": []})), "empty", "empty"),
        (message(json!({"content": null})), "empty", "empty"),
        (Act::Endless(Duration::ZERO), "too-large", "MAX_REPLY_BYTES"),
        (Act::HangUp, "unreachable", "the connection broke"),
    ] {
        model.will([act]);
        let before = calls(&server, outcome);
        assert_says(&ask_for_pond(&server).problem(502, "model-failed"), says);
        assert_eq!((calls(&server, outcome), model.calls().len()), (before + 1, 1), "{says}");
    }
    assert_eq!((calls(&server, "ok"), server.get("/readyz").status), (0, 200));
}

#[test]
fn a_reply_with_no_id_and_an_unknown_finish_reason_is_read() {
    let (model, server) = StandIn::with_server(&[]);
    let message = json!({"content": json!(POND).to_string(), "refusal": null});
    model.will([Act::choice(json!({"finish_reason": "eos_token", "message": message}))]);
    assert_eq!(ask_for_pond(&server).ok()["complete"], true);
}

#[test]
fn silence_and_a_reply_that_only_trickles_both_time_out() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__TIMEOUT_SECS", "1")]);
    for act in [Act::Silence, Act::Endless(Duration::from_millis(100))] {
        model.will([act]);
        assert_says(&ask_for_pond(&server).problem(504, "model-timeout"), "TIMEOUT_SECS");
    }
    assert_eq!(calls(&server, "timeout"), 2);
}

#[test]
fn both_asks_share_one_deadline() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__TIMEOUT_SECS", "1")]);
    let slowly = |words| Act::After(Duration::from_millis(700), Box::new(Act::words(words)));
    model.will([slowly(&POND[..1]), slowly(&POND)]);
    ask_for_pond(&server).problem(504, "model-timeout");
}

#[test]
fn only_passing_failures_are_retried_and_at_most_twice() {
    let (model, server) = StandIn::with_server(&[]);
    for (acts, status, calls) in [
        (vec![Act::HangUp, retry_after("0"), Act::words(&POND)], 200, 3),
        (vec![Act::status(500, "")], 502, 3),
        (vec![Act::status(401, "")], 502, 1),
        (vec![Act::ends("error", "otter\nher"), Act::words(&POND)], 200, 2),
        (vec![Act::error(200, 502, "Provider returned error"), Act::words(&POND)], 200, 2),
        (vec![Act::says(" \n"), Act::words(&POND)], 200, 2),
        (vec![Act::says("")], 502, 3),
        (vec![retry_after("30")], 502, 1),
        (vec![retry_after("18446744073709551615")], 502, 1),
    ] {
        model.will(acts);
        assert_eq!((ask_for_pond(&server).status, model.calls().len()), (status, calls));
    }
}

#[test]
fn a_pause_is_read_in_milliseconds_and_as_a_date() {
    let (model, server) = StandIn::with_server(&[]);
    // A pause that is too long ends the retries, which shows how it was read.
    for (headers, calls) in [
        ("retry-after-ms: 30000", 1),
        ("retry-after-ms: 30", 2),
        ("retry-after-ms: 30.5\r\nretry-after: 30", 2),
        ("retry-after-ms: NaN\r\nretry-after: 30", 1),
        ("retry-after: 30.5", 1),
        ("retry-after: Fri, 01 Jan 2100 00:00:00 GMT", 1),
        ("retry-after: Sat, 01 Jan 2000 00:00:00 GMT", 2),
        ("retry-after: -30", 2),
    ] {
        model.will([Act::Answer(429, format!("{headers}\r\n"), String::new()), Act::words(&POND)]);
        let is_answered = ask_for_pond(&server).status == 200;
        assert_eq!((model.calls().len(), is_answered), (calls, calls == 2), "{headers}");
    }
}

#[test]
fn a_pause_in_the_body_is_waited_for_or_passed_on() {
    let (model, server) = StandIn::with_server(&[]);
    let gemini = |delay| {
        let details = json!([{"@type": "google.rpc.RetryInfo", "retryDelay": delay}]);
        Act::status(429, json!([{"error": {"code": 429, "details": details}}]))
    };
    for (act, seconds) in [
        (gemini("45.837906927s"), "46"),
        (Act::error(429, 429, "Please retry in 58.9s."), "59"),
        (Act::error(429, 429, "Please try again in 1m2.5s. Need more?"), "63"),
        (Act::error(200, 429, "Please retry after 20 seconds."), "20"),
        (retry_after("30"), "30"),
    ] {
        model.will([act]);
        let reply = ask_for_pond(&server);
        reply.problem(502, "model-failed");
        assert_eq!((reply.header("retry-after"), model.calls().len()), (Some(seconds), 1));
    }
    model.will([gemini("0.02s"), Act::error(429, 429, "Try again in 20ms"), Act::words(&POND)]);
    ask_for_pond(&server).ok();
}

#[test]
fn a_built_in_theme_stands_in_for_a_model_that_is_down() {
    let (model, server) = StandIn::with_server(&[NO_RETRIES]);
    model.will([Act::HangUp]);
    let ideas = server.post("/v1/ideas", &json!({"theme": "ocean", "game": "crossword"})).ok();
    assert_eq!((&ideas["source"], &ideas["complete"]), (&json!("library"), &json!(true)));
    let clues = |list| server.post("/v1/clues", &json!({"theme": "halloween", "list": list}));
    assert_eq!(clues(json!(["bat"])).ok()["source"], "library");
    clues(json!(["bat", "tax"])).problem(502, "model-failed");
    assert_eq!(calls(&server, "unreachable"), 3);
}

#[test]
fn a_redirect_is_not_followed() {
    let ((model, server), elsewhere) = (StandIn::with_server(&[]), StandIn::start());
    model.will([Act::Answer(307, format!("location: {}\r\n", elsewhere.url), String::new())]);
    assert_says(&ask_for_pond(&server).problem(502, "model-failed"), "307");
    assert_eq!(elsewhere.calls().len(), 0);
}

#[test]
fn a_stalled_model_sheds_further_ideas_and_holds_up_nothing_else() {
    let (model, server) = StandIn::with_server(&[
        ("FAIRGRID_LLM__CONCURRENCY", "1"),
        ("FAIRGRID_WORKERS", "1"),
        ("FAIRGRID_QUEUE__CONCURRENCY", "1"),
    ]);
    let (stall, release) = Act::held(Act::words(&POND));
    model.will([stall, Act::words(&POND)]);
    thread::scope(|scope| {
        let waiting = scope.spawn(|| ask_for_pond(&server));
        model.next_call();
        let shed = ask_for_pond(&server);
        shed.problem(503, "overloaded");
        assert!(shed.header("retry-after").is_some());
        let game = server.game("crossword", &json!({"list": POND}));
        server.post("/v1/verify", &game).ok();
        assert_eq!(server.get("/readyz").status, 200);
        drop(release);
        waiting.join().unwrap().ok();
    });
    ask_for_pond(&server).ok();
}

#[test]
fn themes_lists_replies_and_keys_reach_neither_the_log_nor_a_problem() {
    const SECRET: &str = "quokka";
    let (model, server) = StandIn::with_server(&[
        ("RUST_LOG", "trace,async_openai=trace,async_openai::error=trace,reqwest=trace"),
        ("FAIRGRID_LLM__API_KEY", "sk-quokka"),
        NO_RETRIES,
    ]);
    for act in [
        Act::words(&[json!({"word": SECRET, "clue": "Smiling hopper"})]),
        Act::words(&[format!("{SECRET} 1")]),
        Act::says("[\"quokka"),
        Act::status(200, SECRET),
        Act::status(200, json!({"choices": SECRET})),
        Act::status(401, json!({"error": {"message": SECRET}})),
        Act::status(500, SECRET),
        Act::error(400, SECRET, SECRET),
        Act::error(200, SECRET, SECRET),
        Act::ends(SECRET, "[\"quokka"),
        Act::choice(json!({"message": {"refusal": SECRET}})),
    ] {
        model.will([act]);
        for reply in [
            server.post("/v1/ideas", &json!({"theme": SECRET, "game": "scramble", "count": 1})),
            server.post("/v1/clues", &json!({"theme": SECRET, "list": [SECRET]})),
        ] {
            assert!(reply.status == 200 || !reply.text().contains(SECRET), "{}", reply.text());
        }
    }
    let log = server.log();
    assert!(log.contains("model call failed (unauthorized)") && !log.contains(SECRET), "{log}");
}
