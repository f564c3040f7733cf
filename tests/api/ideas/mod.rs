//! Ideas, clues and themes. `replies/` holds raw replies of SmolLM2 models served by llama.cpp.

mod clues;
mod completions;
mod daily_cap;
mod errors;
mod failures;
mod forms;
mod languages;
mod providers;
mod settings;
pub mod stand_in;
mod suggestions;
mod themes;

use serde_json::{Value, json};

use crate::support::{Reply, Server};

const POND: [&str; 4] = ["otter", "heron", "newt", "lily"];

/// A request that [`POND`] answers in full.
fn ask_for_pond(server: &Server) -> Reply {
    server.post("/v1/ideas", &json!({"theme": "pond", "game": "scramble", "count": 4}))
}

fn clued(pairs: &[(&str, &str)]) -> Vec<Value> {
    pairs.iter().map(|(word, clue)| json!({"word": word, "clue": clue})).collect()
}

/// The value of one series, such as `name{label="value"}`.
#[track_caller]
fn metric(server: &Server, series: &str) -> u64 {
    let metrics = server.get("/metrics").text();
    let value = metrics.lines().find_map(|line| line.strip_prefix(series)?.trim().parse().ok());
    value.unwrap_or_else(|| panic!("there is no {series}"))
}

#[track_caller]
fn calls(server: &Server, outcome: &str) -> u64 {
    metric(server, &format!("fairgrid_llm_calls_total{{outcome=\"{outcome}\"}}"))
}

#[track_caller]
fn assert_says(problem: &Value, words: &str) {
    assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
}
