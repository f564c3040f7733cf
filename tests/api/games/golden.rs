//! Released games never change.
//!
//! `tests/golden.jsonl` is append-only. If a line fails, a stored link now gives another game or
//! none: mend the code, or put the new behaviour in a new rules version. Never edit the line.

use serde_json::Value;

use super::*;

/// A bingo id must survive asking for more cards, so it vouches for the first card only.
fn cards_and_calls_checksum(game: &Value) -> u32 {
    let cells = items(&game["puzzle"]["cards"])
        .iter()
        .flat_map(|card| items(&card["cells"]))
        .flat_map(items);
    let calls = items(&game["solution"]["calls"]).iter().map(|call| &call["item"]);
    crc32fast::hash(String::from_iter(cells.chain(calls).map(|item| format!("{item},"))).as_bytes())
}

#[test]
fn every_stored_token_opens_to_its_game() {
    let server = Server::start();
    let mut kinds = BTreeSet::new();
    for line in include_str!("../../golden.jsonl").lines() {
        let golden: Value = serde_json::from_str(line).unwrap();
        let reply = server.post("/v1/games", &json!({"token": golden["token"]}));
        assert_eq!(reply.status, 200, "{}: {}", golden["name"], reply.text());
        let game = reply.ok();
        assert_eq!(game["id"], golden["id"], "{}", golden["name"]);
        if game["kind"] == "bingo" {
            assert_eq!(
                golden["cardsAndCalls"],
                cards_and_calls_checksum(&game),
                "{}",
                golden["name"]
            );
        }
        kinds.insert(game["kind"].to_string());
    }
    assert_eq!(kinds.len(), crate::support::KINDS.len());
}
