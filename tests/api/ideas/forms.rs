//! The search for a form of request that the model's server takes.

use std::time::Duration;

use serde_json::json;

use super::stand_in::{Act, Call, StandIn};
use super::{POND, ask_for_pond, assert_says, calls};

fn formats(model: &StandIn) -> Vec<String> {
    model.calls().iter().map(Call::format).collect()
}

fn limits(model: &StandIn) -> Vec<u64> {
    model.calls().iter().map(Call::token_limit).collect()
}

fn refuses(message: &str) -> Act {
    Act::error(400, (), message)
}

fn cut_off() -> Act {
    Act::recorded(200, "1.7b-truncated")
}

#[test]
fn a_refused_format_gives_way_to_a_plainer_one_which_is_remembered() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__RETRIES", "0")]);
    let refusal = || refuses("No response_format");
    model.will([refusal(), refusal(), refusal(), Act::words(&POND)]);
    ask_for_pond(&server).ok();
    ask_for_pond(&server).ok();
    assert_eq!(formats(&model), ["counted", "json_schema", "json_object", "text", "text"]);
    assert_eq!(
        ["adjusted", "client-error", "ok"].map(|outcome| calls(&server, outcome)),
        [3, 0, 2]
    );
}

#[test]
fn a_refusal_with_no_reason_costs_only_what_is_refused_and_can_be_undone() {
    let (model, server) = StandIn::with_server(&[]);
    let takes_only_max_tokens: fn(&Call) -> Act =
        |call| if call.has("max_tokens") { Act::words(&POND) } else { Act::status(422, "") };
    let takes_only_the_other: fn(&Call) -> Act =
        |call| if call.has("max_tokens") { Act::status(400, "") } else { Act::words(&POND) };
    for behaviour in [takes_only_max_tokens, takes_only_the_other] {
        model.will([Act::Decide(behaviour)]);
        ask_for_pond(&server).ok();
        assert_eq!(formats(&model), ["counted", "counted"]);
    }
}

#[test]
fn a_search_that_finds_nothing_ends_and_is_not_remembered() {
    let (model, server) = StandIn::with_server(&[]);
    for (refusal, calls, says) in [
        ("No", 8, "every form"),
        ("No response_format", 4, "JSON was asked for"),
        ("No max_tokens", 2, "the name of the limit"),
        ("Too many tokens", 3, "too many tokens"),
    ] {
        model.will([refuses(refusal)]);
        assert_says(&ask_for_pond(&server).problem(502, "model-failed"), says);
        let made = model.calls();
        assert_eq!((made.len(), made[0].token_limit()), (calls, 1108), "{refusal}");
        assert!(made[0].format() == "counted" && made[0].has("max_completion_tokens"));
    }
}

#[test]
fn what_the_operator_has_set_is_in_every_call_and_named_when_it_is_refused() {
    for (setting, value, refusal, sent) in [
        ("RESPONSE_FORMAT", "json_schema", refuses("No schema"), r#""type":"json_schema""#),
        ("RESPONSE_FORMAT", "json_object", refuses("No response_format"), "json_object"),
        ("MAX_TOKENS_FIELD", "max_tokens", refuses("No max_tokens"), r#""max_tokens""#),
        ("MAX_TOKENS", "9000", Act::status(413, ""), r#"tokens":9000"#),
        ("MAX_TOKENS", "50", cut_off(), r#"tokens":50"#),
        ("TEMPERATURE", "0.5", refuses("No temperature"), r#""temperature":0.5"#),
    ] {
        let variable = format!("FAIRGRID_LLM__{setting}");
        let (model, server) = StandIn::with_server(&[(&variable, value)]);
        for (act, says) in [(refusal, variable.as_str()), (refuses("No"), setting)] {
            model.will([act]);
            assert_says(&ask_for_pond(&server).problem(502, "model-failed"), says);
            let made = model.calls();
            assert!(!made.is_empty() && made.iter().all(|call| call.body.contains(sent)), "{sent}");
        }
    }
}

#[test]
fn the_limit_on_tokens_follows_the_size_of_the_job() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::status(401, "")]);
    for (game, count) in [("scramble", 20), ("bingo", 48), ("crossword", 20), ("crossword", 100)] {
        server.post("/v1/ideas", &json!({"theme": "pond", "game": game, "count": count}));
    }
    assert_eq!(limits(&model), [1360, 1816, 2368, 7504]);
}

#[test]
fn a_reply_that_is_cut_off_earns_one_call_with_more_room() {
    let (model, server) = StandIn::with_server(&[]);
    for act in [cut_off(), refuses("Could not finish. Please try again with higher max_tokens.")] {
        model.will([act]);
        assert_says(&ask_for_pond(&server).problem(502, "model-failed"), "cut off");
        assert_eq!(limits(&model), [1108, 8276]);
    }
}

#[test]
fn a_remembered_ceiling_is_raised_again_for_a_job_that_needs_more() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::status(413, ""), Act::words(&POND)]);
    ask_for_pond(&server).ok();
    assert_eq!(limits(&model), [1108, 554]);
    model.will([Act::Decide(|call| match call.token_limit() {
        ..3000 => cut_off(),
        3000..4000 => Act::words(&POND),
        _ => Act::status(413, ""),
    })]);
    ask_for_pond(&server).ok();
    ask_for_pond(&server).ok();
    assert_eq!(limits(&model), [554, 8276, 4415, 2484, 3449, 3449]);
}

#[test]
fn the_search_shares_the_deadline_and_the_next_request_goes_on_from_where_it_got() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__TIMEOUT_SECS", "2")]);
    let slowly = Act::After(Duration::from_millis(1100), Box::new(refuses("No schema")));
    model.will([refuses("No schema"), slowly]);
    ask_for_pond(&server).problem(504, "model-timeout");
    let reached = formats(&model).pop().unwrap();
    model.will([Act::words(&POND)]);
    ask_for_pond(&server).ok();
    assert_ne!(reached, "counted");
    assert_eq!(formats(&model), [reached]);
}

#[test]
fn a_limit_that_is_ignored_is_sent_under_its_other_name() {
    let uses = |tokens, content: &str| {
        let choice = json!({"finish_reason": "stop", "message": {"content": content}});
        Act::status(200, json!({"choices": [choice], "usage": {"completion_tokens": tokens}}))
    };
    let list = json!(POND).to_string();
    for (field, act, is_changed) in [
        ("", uses(5000, &list), true),
        ("", uses(5000, "[\"broken"), true),
        ("", uses(1108, &list), false),
        ("max_completion_tokens", uses(5000, &list), false),
    ] {
        let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__MAX_TOKENS_FIELD", field)]);
        model.will([act]);
        let sent = [(); 3].map(|()| {
            ask_for_pond(&server);
            model.next_call().has("max_tokens")
        });
        assert_eq!(sent, [false, is_changed, is_changed]);
    }
}

#[test]
fn one_bad_generation_is_retried_in_the_same_form_whatever_it_says() {
    let (model, server) = StandIn::with_server(&[]);
    for generation in ["Meals per day".to_owned(), "Flagged API key ".repeat(1000)] {
        let error = json!({
            "code": "json_validate_failed", "failed_generation": generation,
            "message": "Generated JSON does not match the expected schema.",
        });
        model.will([Act::status(400, json!({"error": error})), Act::words(&POND)]);
        ask_for_pond(&server).ok();
        assert_eq!(formats(&model), ["counted", "counted"]);
    }
}
