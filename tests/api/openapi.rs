//! The OpenAPI document is the committed one, and its examples work.

use serde_json::Value;

use crate::support::{KINDS, Server, items};

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi/openapi.json");

#[test]
fn the_committed_document_is_the_one_served() {
    let served = Server::start().get("/openapi.json").text();
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(COMMITTED, &served).unwrap();
    }
    let is_fresh = std::fs::read_to_string(COMMITTED).unwrap() == served;
    assert!(
        is_fresh,
        "openapi.json is stale; run `UPDATE_OPENAPI=1 cargo test --test api openapi`"
    );
}

#[test]
fn the_example_of_every_operation_works() {
    let server = Server::start();
    let document = server.get("/openapi.json").ok();
    for kind in KINDS {
        assert!(document["paths"][format!("/v1/{kind}")]["post"].is_object());
    }
    for (pattern, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let mut path = pattern.clone();
            let parameters = operation.get("parameters").map(items).unwrap_or_default();
            for parameter in parameters.iter().filter(|parameter| parameter["in"] == "path") {
                let name = format!("{{{}}}", parameter["name"].as_str().unwrap());
                path = path.replace(&name, parameter["example"].as_str().unwrap());
            }
            let reply = match operation["requestBody"]["content"].as_object() {
                None => server.send(&method.to_uppercase(), &path, &[], &[]),
                Some(content) => {
                    let (media_type, body) =
                        content.iter().find(|(_, body)| !body["example"].is_null()).unwrap();
                    let body = match &body["example"] {
                        Value::String(text) => text.clone(),
                        json => json.to_string(),
                    };
                    server.send("POST", &path, &[("content-type", media_type)], body.as_bytes())
                }
            };
            assert_eq!(reply.status, 200, "{method} {pattern}: {}", reply.text());
        }
    }
}

#[test]
fn swagger_ui_reads_the_document_and_calls_no_outside_validator() {
    let server = Server::start();
    assert_eq!(server.get("/docs").header("location"), Some("docs/"));
    assert!(server.get("/docs/").text().contains("swagger-ui"));
    let initializer = server.get("/docs/swagger-initializer.js").text();
    assert!(
        initializer.contains("/openapi.json") && initializer.contains(r#"validatorUrl: "none""#)
    );
}

#[test]
fn codes_are_named_with_their_meanings_and_stay_open() {
    let document: Value =
        serde_json::from_str(&std::fs::read_to_string(COMMITTED).unwrap()).unwrap();
    let schemas = &document["components"]["schemas"];
    for (schema, code) in [
        (&schemas["Problem"]["properties"]["code"], "too-few-entries"),
        (&schemas["Reason"], "no-room"),
        (&schemas["Concern"], "shared-clue"),
        (&schemas["FixCode"], "other-seed"),
        (&schemas["Check"]["properties"]["name"], "stray-runs"),
    ] {
        assert!(schema.get("enum").is_none() && items(&schema["examples"]).contains(&code.into()));
        assert!(schema["description"].as_str().unwrap().contains(&format!("- `{code}`: ")));
    }
}
