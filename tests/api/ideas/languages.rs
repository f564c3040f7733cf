//! The model writes only in languages that the screen covers, unless the request waives that.

use serde_json::{Value, json};

use super::stand_in::{Act, StandIn};
use super::{assert_says, clued};
use crate::support::{Reply, Server, texts};

/// Asks both routes about `text`.
fn ask_both(server: &Server, text: &str, language: Option<&str>, unscreened: bool) -> [Reply; 2] {
    let ideas = json!({"theme": text, "game": "scramble", "count": 1});
    [("/v1/ideas", ideas), ("/v1/clues", json!({"list": [text]}))].map(|(route, mut request)| {
        request["language"] = json!(language);
        request["unscreened"] = unscreened.into();
        server.post(route, &request)
    })
}

fn writes_in(language: &str, words: &[Value]) -> Act {
    Act::says(&json!({"language": language, "words": words}).to_string())
}

#[test]
fn every_language_of_the_sheets_and_every_nordic_one_is_taken() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::words(&clued(&[("otter", "Swims")]))]);
    let sheets = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    let sheets = sheets.map(|file| file.unwrap().file_name().to_str().unwrap().replace(".ftl", ""));
    let others = ["sv-FI", "da", "no", "nb", "nn", "fi", "is", "zh-Hant", "de-Latn"];
    for language in sheets.chain(others.map(String::from)) {
        let statuses = ask_both(&server, "otter", Some(&language), false).map(|reply| reply.status);
        assert_eq!(statuses, [200; 2], "{language}");
    }
}

#[test]
fn another_language_is_refused_before_any_call_unless_that_is_waived() {
    let (model, server) = StandIn::with_server(&[]);
    for (text, language) in [
        ("vydra", Some("cs")),
        ("vydra", Some("ru-Latn")),
        ("zvířata", None),
        ("ცხოველები", None),
        ("پرندگان", None),
    ] {
        model.will([Act::words(&clued(&[(text, "Swims")]))]);
        for reply in ask_both(&server, text, language, false) {
            assert_says(&reply.problem(422, "unscreened-language"), "`unscreened: true`");
        }
        assert_eq!(model.calls().len(), 0);
        assert_eq!(ask_both(&server, text, language, true).map(|reply| reply.status), [200; 2]);
        assert_eq!(model.calls().len(), 2);
    }
}

#[test]
fn with_no_language_the_model_is_asked_which_it_wrote_in() {
    let (model, server) = StandIn::with_server(&[]);
    for (reported, unscreened, status) in
        [("id", false, 422), ("id", true, 200), ("en-GB", false, 200), ("English", false, 200)]
    {
        model.will([writes_in(reported, &clued(&[("hewan", "Swims")]))]);
        let statuses = ask_both(&server, "hewan", None, unscreened).map(|reply| reply.status);
        assert_eq!(statuses, [status; 2], "{reported}");
    }
    let schema = &model.next_call().json()["response_format"]["json_schema"]["schema"];
    assert_eq!(schema["required"], json!(["language", "words"]));
}

#[test]
fn a_reply_is_screened_in_its_own_language_even_where_that_is_waived() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([writes_in("sv", &["hora", "höra", "jävla", "slut"].map(Value::from))]);
    for language in [Some("sv"), None] {
        let request = json!({
            "theme": "ord", "game": "scramble", "count": 2, "language": language, "unscreened": true,
        });
        assert_eq!(
            texts(&server.post("/v1/ideas", &request).ok()["list"], "text"),
            ["höra", "slut"]
        );
    }
}
