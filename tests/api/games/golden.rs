//! Released games never change.
//!
//! `tests/golden.jsonl` and `tests/golden-links.jsonl` are append-only. If a line fails, a stored link now gives another game or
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
    crc32fast::hash(
        cells.chain(calls).map(|item| format!("{item},")).collect::<String>().as_bytes(),
    )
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

#[test]
fn every_stored_player_token_opens_with_what_it_granted_and_is_sealed_alike_again() {
    let lines = include_str!("../../golden-links.jsonl").lines();
    let links: Vec<_> = lines.map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert!(!links.is_empty());
    for links in links.chunk_by(|a, b| a["key"] == b["key"]) {
        let key = links[0]["key"].as_str().map(|key| ("FAIRGRID_LINK_KEYS", key));
        let server = Server::with(key.as_slice());
        for link in links {
            let (name, token) = (&link["name"], &link["playerToken"]);
            let game = server.post("/public/v1/games", &json!({"playerToken": token})).ok();
            for (pointer, value) in link["shows"].as_object().unwrap() {
                assert_eq!(
                    game.pointer(pointer).unwrap_or(&Value::Null),
                    value,
                    "{name}: {pointer}"
                );
            }
            // A link without a key of its own has the published one, which seals no more.
            let sealed = server.post("/v1/links", &link["link"]).ok();
            assert_eq!(&sealed["playerToken"] == token, key.is_some(), "{name}");
        }
    }
}
