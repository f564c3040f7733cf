//! The model's settings, and nothing but those, decide what is sent and where.

use serde_json::{Value, json};

use super::stand_in::{Act, Call, StandIn};
use super::{POND, ask_for_pond};
use crate::support::{Server, command};

/// Makes the system's store of certificates an empty one.
const NO_CERTIFICATES: (&str, &str) =
    ("SSL_CERT_FILE", concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE-MIT"));

fn call_with(settings: &[(&str, &str)]) -> Call {
    let (model, server) = StandIn::with_server(settings);
    model.will([Act::words(&POND)]);
    ask_for_pond(&server).ok();
    model.next_call()
}

/// What the server says as it refuses to start.
#[track_caller]
fn refusal(settings: &[(&str, &str)]) -> String {
    let output = command().envs(settings.iter().copied()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_token_limit_the_format_and_the_temperature_are_sent_as_configured() {
    let options = |settings: &[(&str, &str)]| -> Value {
        let mut body = call_with(settings).json();
        body.as_object_mut().unwrap().retain(|name, _| name != "messages" && name != "model");
        body
    };
    let plainest = options(&[("FAIRGRID_LLM__RESPONSE_FORMAT", "text")]);
    assert_eq!(plainest, json!({"max_completion_tokens": 1108}));
    let changed = options(&[
        ("FAIRGRID_LLM__RESPONSE_FORMAT", "json_object"),
        ("FAIRGRID_LLM__MAX_TOKENS", "900"),
        ("FAIRGRID_LLM__MAX_TOKENS_FIELD", "max_tokens"),
        ("FAIRGRID_LLM__TEMPERATURE", "0.7"),
    ]);
    let format = json!({"type": "json_object"});
    assert_eq!(changed, json!({"max_tokens": 900, "temperature": 0.7, "response_format": format}));
}

#[test]
fn the_cap_on_a_reply_can_be_set() {
    let (model, server) = StandIn::with_server(&[("FAIRGRID_LLM__MAX_REPLY_BYTES", "50")]);
    model.will([Act::words(&POND)]);
    ask_for_pond(&server).problem(502, "model-failed");
}

#[test]
fn openai_variables_are_ignored() {
    let other = StandIn::start();
    let variables = [
        ("OPENAI_BASE_URL", other.url.as_str()),
        ("OPENAI_API_KEY", "sk-other"),
        ("OPENAI_ORG_ID", "org-other"),
        ("OPENAI_PROJECT_ID", "project-other"),
    ];
    let headers = call_with(&variables).headers;
    assert!(!headers.keys().any(|name| name == "authorization" || name.starts_with("openai")));
    ask_for_pond(&Server::with(&variables)).problem(503, "ideas-not-configured");
    assert_eq!(other.calls().len(), 0);
}

#[test]
fn a_model_on_loopback_is_not_called_through_a_proxy() {
    let proxy = StandIn::start();
    let url = proxy.url.trim_end_matches("/v1");
    let call = call_with(&[("HTTP_PROXY", url), ("ALL_PROXY", url)]);
    assert_eq!((call.data(), proxy.calls().len()), (json!({"theme": "pond"}), 0));
}

#[test]
fn there_is_no_default_host_and_no_default_model() {
    let without_url = refusal(&[("FAIRGRID_LLM__MODEL", "stand-in")]);
    assert!(without_url.contains("(FAIRGRID_LLM__BASE_URL) must be set"), "{without_url}");
    let without_model = refusal(&[("FAIRGRID_LLM__BASE_URL", &StandIn::start().url)]);
    assert!(without_model.contains("(FAIRGRID_LLM__MODEL) must be set"), "{without_model}");
}

#[test]
fn a_key_with_a_trailing_newline_is_trimmed() {
    let call = call_with(&[("FAIRGRID_LLM__API_KEY", "sk-123\n")]);
    assert_eq!(call.headers["authorization"], "Bearer sk-123");
    assert_eq!(call.json()["model"], "stand-in");
}

#[test]
fn every_wrong_setting_is_reported_at_once_without_its_value() {
    let url = StandIn::start().url.replace("//", "//user:quokka@");
    let wrong = [
        ("FAIRGRID_LLM__BASE_URL", url.as_str()),
        ("FAIRGRID_LLM__API_KEY", "sk-\nquokka"),
        ("FAIRGRID_LLM__TIMEOUT_SECS", "0"),
        ("FAIRGRID_LLM__CONCURRENCY", "0"),
        ("FAIRGRID_LLM__TEMPERATURE", "NaN"),
        ("FAIRGRID_LLM__RESPONSE_FORMAT", "quokka"),
    ];
    let said = refusal(&wrong);
    assert!(wrong.iter().all(|(name, _)| said.contains(&format!("({name}) must be"))), "{said}");
    assert!(said.contains("json_schema, json_object, text") && !said.contains("quokka"), "{said}");
}

#[test]
fn a_plain_http_model_needs_no_certificates() {
    assert_eq!(call_with(&[NO_CERTIFICATES]).data(), json!({"theme": "pond"}));
}

#[test]
#[cfg(target_os = "linux")]
fn an_https_model_without_certificates_is_refused_at_start_up() {
    let url = StandIn::start().url.replace("http", "https");
    let said =
        refusal(&[("FAIRGRID_LLM__BASE_URL", &url), ("FAIRGRID_LLM__MODEL", "x"), NO_CERTIFICATES]);
    assert!(said.contains("no CA certificates"), "{said}");
}
