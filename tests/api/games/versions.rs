//! Which rules version a request gets.

use super::*;

#[test]
fn a_request_without_a_version_gets_the_newest_and_its_reply_says_so() {
    let server = Server::start();
    let list = [&ANIMALS[..], &["newt", "toad", "crab", "swan", "mole", "wren", "hare", "lynx"]];
    for kind in crate::support::KINDS {
        let request = request(&list.concat(), json!({}));
        let game = server.game(kind, &request);
        assert_eq!(game["request"]["version"], 2);
        assert_eq!(server.game(kind, &in_version(request.clone(), 2)), game);

        let old = server.game(kind, &in_version(request, 1));
        assert_ne!(old["id"], game["id"]);
        assert_eq!(server.post("/v1/games", &json!({"token": old["token"]})).ok(), old);
        assert_eq!(server.game(kind, &old["request"]), old);
    }
}

#[test]
fn version_1_refuses_what_only_version_2_has_and_says_so() {
    let server = Server::start();
    let answered = json!(["otter", {"text": "der Hund", "answer": "Hund"}]);
    for (kind, list, settings, pointer) in [
        ("word-search", json!(["otter"]), json!({"nestedWords": "auto"}), "/settings/nestedWords"),
        ("word-search", json!(["otter"]), json!({"filler": "a1"}), "/settings/filler"),
        ("crossword", json!(["otter", "heron"]), json!({"height": 9}), "/settings/height"),
        ("scramble", answered, json!({}), "/list/1/answer"),
    ] {
        let request = json!({"list": list, "settings": settings, "version": 1});
        let reply = server.post(&format!("/v1/{kind}"), &request);
        assert_eq!(reply.pointers(), [pointer]);
        assert!(reply.text().contains("rules version 2"), "{}", reply.text());
    }
}

#[test]
fn an_entrys_id_comes_back_and_changes_nothing() {
    let server = Server::start();
    let words = [&ANIMALS[..], &["newt", "toad", "crab", "swan", "mole", "wren", "hare", "lynx"]];
    let words = words.concat();
    let named = Vec::from_iter(words.iter().map(|it| json!({"text": it, "id": format!(" #{it}")})));
    for kind in crate::support::KINDS {
        let game = server.game(kind, &json!({"list": named, "seed": 1}));
        assert_eq!(game["id"], server.game(kind, &request(&words, json!({})))["id"]);
        let reopened = server.post("/v1/games", &json!({"token": game["token"]})).ok();
        assert_eq!(reopened["request"]["list"][0]["id"], " #otter");
    }
    let too_long = json!({"list": [{"text": "otter", "id": "x".repeat(65)}]});
    assert_eq!(server.post("/v1/scramble", &too_long).pointers(), ["/list/0/id"]);
}
