//! Callers without an API key can cause only so many calls a day.

use serde_json::json;

use super::stand_in::{Act, StandIn};
use super::{POND, ask_for_pond, assert_says, metric};

const CAP: &str = "FAIRGRID_LLM__OPEN_CALLS_PER_DAY";

#[test]
fn every_call_counts_and_the_refusal_gives_the_wait_and_the_cure() {
    let (model, server) = StandIn::with_server(&[(CAP, "4")]);
    let (other_form, retry) = (Act::error(400, (), "No schema"), Act::status(500, ""));
    model.will([other_form, retry, Act::words(&POND), Act::status(500, "")]);
    ask_for_pond(&server).ok();
    for reply in [ask_for_pond(&server), server.post("/v1/clues", &json!({"list": POND}))] {
        assert_says(&reply.problem(429, "rate-limited"), CAP);
        let wait: u32 = reply.header("retry-after").unwrap().parse().unwrap();
        assert!((1..=86_400).contains(&wait));
    }
    assert_eq!((model.calls().len(), metric(&server, "fairgrid_llm_calls_capped_total")), (4, 2));
}

#[test]
fn built_in_themes_are_served_past_the_cap() {
    let (model, server) = StandIn::with_server(&[(CAP, "0")]);
    for (route, request) in [
        ("/v1/ideas", json!({"theme": "ocean", "game": "bingo"})),
        ("/v1/clues", json!({"theme": "halloween", "list": ["bat"]})),
    ] {
        assert_eq!(server.post(route, &request).ok()["source"], "library");
    }
    assert_eq!(model.calls().len(), 0);
}

#[test]
fn a_caller_with_a_key_is_not_capped() {
    let (model, server) = StandIn::with_server(&[(CAP, "0"), ("FAIRGRID_API_KEYS", "k")]);
    model.will([Act::words(&POND)]);
    let request = json!({"theme": "pond", "game": "scramble", "count": 4}).to_string();
    server.send("POST", "/v1/ideas", &[("authorization", "Bearer k")], request.as_bytes()).ok();
    ask_for_pond(&server).problem(401, "unauthorized");
    assert_eq!(model.calls().len(), 1);
}
