//! The same link gives the same game, or an error: never another game.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use super::*;
use crate::support::KINDS;

fn token(game: &Value) -> &str {
    game["token"].as_str().unwrap()
}

fn clued(kind: &str) -> Value {
    let mut list = ANIMALS.map(|text| json!({"text": text, "clue": "A “wild” <one>"})).to_vec();
    list.insert(3, "".into());
    list.push("ice cream".into());
    let settings = if kind == "bingo" { json!({"size": 3}) } else { json!({"language": "en-GB"}) };
    json!({"list": list, "settings": settings, "seed": u32::MAX, "title": "Zoo & <b>"})
}

#[test]
fn a_token_and_the_echoed_request_give_the_same_game_on_another_server() {
    let (first, second) = (Server::start(), Server::start());
    for kind in KINDS {
        let game = first.game(kind, &clued(kind));
        assert_eq!(second.get(&format!("/v1/games/{}", token(&game))).ok(), game);
        assert_eq!(second.post("/v1/games", &json!({"token": token(&game)})).ok(), game);
        assert_eq!(second.game(kind, &game["request"]), game);
        assert_eq!(second.post("/v1/verify", &game).ok()["checks"], game["report"]["checks"]);
    }
}

#[test]
fn the_id_follows_the_content_and_not_the_title_or_the_lines() {
    let server = Server::start();
    let id =
        |request: Value| server.game("word-search", &request)["id"].as_str().unwrap().to_owned();
    let plain = id(json!({"list": ["otter", "café"], "seed": 1}));
    assert_eq!(plain.split('-').map(str::len).collect::<Vec<_>>(), [4, 4, 4]);
    assert_eq!(plain, id(json!({"list": "\n otter\n\ncafe\u{301}", "seed": 1, "title": "Pond"})));
    assert_ne!(plain, id(json!({"list": ["otter", "café"], "seed": 2})));
    assert_ne!(plain, id(json!({"list": ["otter", {"text": "café", "clue": "Bar"}], "seed": 1})));
}

#[test]
fn any_cut_or_changed_character_makes_a_bad_token() {
    let server = Server::start();
    let game = server.game("scramble", &request(&["otter"], json!({})));
    let token = token(&game);
    for at in 1..token.len() {
        let other = if &token[at..=at] == "A" { "B" } else { "A" };
        for damaged in
            [token[..at].to_owned(), format!("{}{other}{}", &token[..at], &token[at + 1..])]
        {
            server.get(&format!("/v1/games/{damaged}")).problem(400, "bad-token");
        }
    }
}

#[test]
fn a_token_that_rebuilds_to_another_id_is_refused() {
    let server = Server::start();
    let mut bytes = URL_SAFE_NO_PAD
        .decode(token(&server.game("scramble", &request(&["otter"], json!({})))))
        .unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes[8] ^= 1;
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    server
        .get(&format!("/v1/games/{}", URL_SAFE_NO_PAD.encode(bytes)))
        .problem(409, "game-changed");
}

#[test]
fn the_largest_request_gives_a_token_that_opens_and_a_game_that_verifies() {
    let mut rng = Rng::with_seed(2);
    let mut noise = |length| (0..length).map(|_| rng.alphanumeric()).collect::<String>();
    let list: Vec<_> = (0..2000).map(|_| json!({"text": noise(200), "clue": noise(300)})).collect();
    let server = Server::start();
    let game = server.game("bingo", &json!({"list": list, "settings": {"size": 31, "cards": 312}}));
    assert!(warnings(&game).contains(&"long-token".into()));
    assert_eq!(server.post("/v1/games", &json!({"token": token(&game)})).ok()["id"], game["id"]);
    assert_eq!(server.post("/v1/verify", &game).ok()["verified"], true);
}

#[test]
fn a_token_takes_the_shorter_form_however_small_the_request() {
    let server = Server::start();
    let ocean = server.get("/v1/themes/ocean").ok();
    let lengths = (1..=14).map(|entries| {
        let list = &items(&ocean["list"])[..entries];
        token(&server.game("scramble", &json!({"list": list, "seed": 1}))).len()
    });
    let lengths: Vec<usize> = lengths.collect();
    assert!(lengths.is_sorted() && lengths[9] < 600, "{lengths:?}");
}
