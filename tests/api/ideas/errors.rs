//! The cause of a provider's error is named, whatever its status, and its text is never quoted.

use serde_json::json;

use super::stand_in::{Act, StandIn};
use super::{ask_for_pond, assert_says, calls};

const SECRET: &str = "quokka";

fn error(status: u16, code: impl serde::Serialize, message: &str) -> Act {
    Act::error(status, code, &format!("{message} {SECRET}"))
}

/// Gemini wraps its error in an array, and has no code for the cause.
fn gemini(status: u16, message: &str, quota: Option<&str>) -> Act {
    let details = quota.map(|quota| json!([{"violations": [{"quotaId": quota}]}]));
    Act::status(
        status,
        json!([{"error": {"code": status, "message": message, "details": details}}]),
    )
}

#[track_caller]
fn assert_each(acts: Vec<Act>, says: &str, outcome: &str, calls_each: usize) {
    let (model, server) = StandIn::with_server(&[
        ("FAIRGRID_LLM__RETRIES", "1"),
        ("FAIRGRID_LLM__MAX_TOKENS", "900"),
    ]);
    for (at, act) in acts.into_iter().enumerate() {
        model.will([act]);
        let reply = ask_for_pond(&server);
        assert_says(&reply.problem(502, "model-failed"), says);
        assert!(!reply.text().contains(SECRET));
        let counted = calls(&server, outcome) as usize;
        assert_eq!((model.calls().len(), counted), (calls_each, (at + 1) * calls_each), "{at}");
    }
}

#[test]
fn a_bad_key_is_named_even_in_a_400() {
    let acts = vec![
        gemini(400, "Please pass a valid API key", None),
        error(400, "API_KEY_INVALID", ""),
        error(401, "invalid_api_key", "Incorrect API key provided"),
        error(200, 401, "No auth credentials found"),
    ];
    assert_each(acts, "FAIRGRID_LLM__API_KEY", "unauthorized", 1);
}

#[test]
fn a_content_filter_is_named_in_a_400_a_403_or_a_200() {
    let metadata = json!({"reasons": ["violence"], "flagged_input": "quokka API key per day"});
    let moderated = json!({"error": {"code": 403, "message": "", "metadata": metadata}});
    let acts = vec![
        error(400, "content_filter", "The response was filtered"),
        error(400, "content_policy_violation", ""),
        error(400, "invalid_request_error", "Content Exists Risk"),
        Act::status(403, &moderated),
        Act::status(200, &moderated),
    ];
    assert_each(acts, "content filter", "refused", 1);
}

#[test]
fn a_spent_quota_is_named_and_not_retried() {
    let acts = vec![
        error(429, "insufficient_quota", "You exceeded your current quota"),
        error(400, "invalid_request_error", "Your credit balance is too low"),
        error(402, 402, "This request requires more credits, or fewer max_tokens"),
        error(200, 402, ""),
        error(200, "insufficient_quota", ""),
        error(429, "rate_limit_exceeded", "Rate limit reached on tokens per day (TPD)"),
        gemini(429, "You exceeded your current quota", Some("GenerateRequestsPerDayPerProject")),
    ];
    assert_each(acts, "quota or credit is spent", "rate-limited", 1);
}

#[test]
fn a_rate_limit_is_retried_even_where_it_is_called_a_quota() {
    let acts = vec![
        gemini(429, "You exceeded your current quota", Some("GenerateRequestsPerMinutePerProject")),
        error(429, "rate_limit_exceeded", "Rate limit reached on tokens per minute (TPM)"),
        error(200, 429, ""),
        error(200, "429", ""),
    ];
    assert_each(acts, "429. It is busy", "rate-limited", 2);
}

#[test]
fn a_failure_inside_a_200_is_retried_and_not_blamed_on_the_url() {
    let broken = json!({"error": {"code": 502}, "message": {"content": "otter\nheron\nnewt\nli"}});
    let acts = vec![error(200, 502, ""), error(200, "server_error", ""), Act::choice(broken)];
    assert_each(acts, "a failure of its own", "server-error", 2);
}

#[test]
fn too_many_tokens_are_named_in_a_413_a_400_or_a_429() {
    let acts = vec![
        error(413, "rate_limit_exceeded", "Request too large for model `m`"),
        error(400, 400, "This model's maximum context length is 512 tokens"),
        error(400, (), "`max_completion_tokens` must be less than or equal to `512`"),
        error(400, "exceed_context_size_error", ""),
        error(429, "rate_limit_exceeded", "Request too large for m on tokens per min (TPM)"),
    ];
    assert_each(acts, "too many tokens", "client-error", 1);
}

#[test]
fn an_unknown_model_is_named_and_starts_no_search() {
    let acts = vec![
        error(404, "model_not_found", ""),
        error(403, "model_not_found", ""),
        error(404, "DeploymentNotFound", ""),
        error(400, "invalid_model", ""),
        error(400, 400, "m is not a valid model ID"),
        error(400, "invalid_request_error", "Model Not Exist"),
    ];
    assert_each(acts, "no such model", "client-error", 1);
}

#[test]
fn a_region_that_is_not_served_is_named_and_starts_no_search() {
    let acts = vec![
        gemini(400, "User location is not supported for the API use.", None),
        error(403, "unsupported_country_region_territory", "Country not supported"),
    ];
    assert_each(acts, "country or region", "client-error", 1);
}

#[test]
fn what_an_error_quotes_is_not_taken_for_its_cause() {
    let fault = json!({"loc": ["body", "temperature"], "input": {"theme": "Meals per day"}});
    assert_each(
        vec![Act::status(422, json!({"detail": [fault]}))],
        "TEMPERATURE",
        "client-error",
        1,
    );
}
