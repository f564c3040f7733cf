//! Lists as people paste and save them.

mod documents;
mod doubts;
mod files;
mod losses;
mod pasted;
mod random;
mod shapes;
mod workbooks;
mod written;

use serde_json::{Value, json};

use crate::support::{Reply, Server, items};

const POND: &str = "otter=Swims, dives|café=Coffee place|ice cream=Cold treat";

fn upload(server: &Server, query: &str, file: impl AsRef<[u8]>) -> Reply {
    server.send("POST", &format!("/v1/lists?{query}"), &[], file.as_ref())
}

/// The `list` and `reading` of pasted text, in the shape that a file's have.
#[track_caller]
fn paste(server: &Server, list: impl Into<Value>) -> Value {
    let game = server.game("scramble", &json!({"list": list.into()}));
    json!({"list": game["request"]["list"], "reading": game["reading"]})
}

/// Those of a reading, or of the problem that stands in its place.
fn alternatives(read: &Value) -> &[Value] {
    read.get("alternatives").or(read.pointer("/reading/alternatives")).map_or(&[], items)
}

/// The query that has the options of an alternative.
fn query_of(options: &Value) -> String {
    serde_urlencoded::to_string(options).unwrap()
}

/// The entries as `text=clue|text`.
fn summary(read: &Value) -> String {
    let entry = |entry: &Value| match (entry["text"].as_str().unwrap(), entry["clue"].as_str()) {
        (text, Some(clue)) => format!("{text}={clue}"),
        (text, None) => text.to_owned(),
    };
    items(&read["list"]).iter().map(entry).collect::<Vec<_>>().join("|")
}

fn lines(array: &Value) -> Vec<u64> {
    items(array).iter().map(|item| item["line"].as_u64().unwrap()).collect()
}

#[track_caller]
fn assert_says(text: &Value, parts: &[&str]) {
    let text = text.to_string();
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}
