//! Clues for a user's own list.

use serde_json::json;

use super::stand_in::{Act, StandIn};
use super::{assert_says, clued};
use crate::support::{Server, items, texts};

#[test]
fn only_answers_without_a_clue_are_sent_and_the_users_clues_are_kept() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::recorded(200, "1.7b-clues")]);
    let list = json!([
        "Planet", {"text": "star", "clue": "My own"}, {"text": "nebula", "secret": true}, "PLANET",
    ]);
    let answer = server.post("/v1/clues", &json!({"list": list, "theme": "space"})).ok();
    assert_eq!(model.next_call().data(), json!({"theme": "space", "words": ["Planet", "nebula"]}));
    let list = json!([
        {"text": "Planet", "clue": "A celestial body orbiting a star"},
        {"text": "star", "clue": "My own"},
        {"text": "nebula", "clue": "A region of space filled with gas and dust", "secret": true},
        {"text": "PLANET", "clue": "A celestial body orbiting a star"},
    ]);
    assert_eq!((&answer["list"], &answer["complete"]), (&list, &json!(true)));
    assert_eq!(answer["rejected"], json!({"duplicate": 1, "not-asked": 2}));
    server.game("crossword", &json!({"list": list}));
}

#[test]
fn an_entry_whose_clue_is_dropped_stays_and_is_named() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::says(
        "1. Ice-cream: Cold treat\n2. otter - An otter\n3. newt: Sh1t swimmer\n4. HERON: Wader",
    )]);
    let answer = server.post("/v1/clues", &json!({"list": "ice cream\notter\nnewt\nheron"})).ok();
    let list = json!([
        {"text": "ice cream", "clue": "Cold treat"}, {"text": "otter"}, {"text": "newt"},
        {"text": "heron", "clue": "Wader"},
    ]);
    assert_eq!((&answer["list"], &answer["complete"]), (&list, &json!(false)));
    assert_eq!(answer["rejected"], json!({"blocked": 1, "clue-contains-answer": 1}));
    assert_eq!(texts(&answer["warnings"], "code"), ["missing-clue"]);
    assert_eq!(answer["warnings"][0]["entries"], json!([1, 2]));
}

#[test]
fn each_entry_gets_its_own_clue_however_it_is_written() {
    let (model, server) = StandIn::with_server(&[]);
    let list = ["well", "we'll", "ill", "I'll", "pizza 🍕", "1. FC Köln", "🎃", "👻"];
    let clues = ["Water hole", "We shall", "Sick", "I shall", "Food", "Club", "Gourd", "Spook"];
    let retyped = ["1. Well", "we’ll", "ILL", "I'll.", "pizza", "FC Köln", "🎃", "👻"];
    for words in [list, retyped] {
        let mut pairs: Vec<_> = words.into_iter().zip(clues).rev().collect();
        pairs.insert(0, ("w-e-l-l", "Could be either"));
        model.will([Act::words(&clued(&pairs))]);
        let answer = server.post("/v1/clues", &json!({"list": list})).ok();
        assert_eq!([texts(&answer["list"], "text"), texts(&answer["list"], "clue")], [list, clues]);
        assert_eq!(answer["rejected"], json!({"not-asked": 1}));
        assert!(answer.get("reading").is_none());
    }
}

#[test]
fn pasted_text_comes_back_with_its_reading() {
    let request = json!({"list": "Week 3 spelling\ncat - Pet\ndog - Barker\nBonus:"});
    let answer = Server::start().post("/v1/clues", &request).ok();
    assert_eq!(texts(&answer["reading"]["skipped"], "text"), ["Week 3 spelling", "Bonus:"]);
}

#[test]
fn the_second_ask_is_for_what_is_still_missing_and_there_is_no_third() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::words(&clued(&[("otter", "Playful swimmer")]))]);
    let reply = server.post("/v1/clues", &json!({"list": ["otter", "heron", "newt"]}));
    assert_says(&reply.problem(502, "too-few-ideas"), "1 usable clue of the 2 needed");
    let asked: Vec<_> = model.calls().iter().map(|call| call.data()["words"].clone()).collect();
    assert_eq!(asked, [json!(["otter", "heron", "newt"]), json!(["heron", "newt"])]);
}

#[test]
fn the_users_own_words_are_never_censored_but_a_blocked_one_is_not_sent() {
    let (model, server) = StandIn::with_server(&[]);
    let list = json!([{"text": "sperm"}, {"text": "donkey", "clue": "An ass"}]);
    let answer = server.post("/v1/clues", &json!({"list": list})).ok();
    assert_eq!((&answer["list"], &answer["rejected"]), (&list, &json!({"blocked": 1})));
    assert_eq!((model.calls().len(), &answer["complete"]), (0, &json!(false)));
}

#[test]
fn without_a_model_clues_come_from_the_request_or_the_theme_that_it_names() {
    let server = Server::start();
    let own = json!([{"text": "bat", "clue": "My own"}]);
    let answer = server.post("/v1/clues", &json!({"list": own})).ok();
    assert_eq!((&answer["source"], &answer["list"]), (&json!("request"), &own));

    let answer = server.post("/v1/clues", &json!({"list": ["BAT"], "theme": "Halloween"})).ok();
    assert_eq!((&answer["source"], &answer["rejected"]), (&json!("library"), &json!({})));
    assert_eq!(texts(&answer["list"], "clue"), ["Flying mammal that sleeps upside down"]);

    for request in [json!({"list": ["bat"]}), json!({"list": ["bat", "tax"], "theme": "Halloween"})]
    {
        server.post("/v1/clues", &request).problem(503, "ideas-not-configured");
    }
}

#[test]
fn a_list_has_1_to_5000_entries_of_which_40_may_lack_a_clue() {
    let server = Server::start();
    let ask = |clued, lacking| {
        let list =
            [vec![json!({"text": "cat", "clue": "Pet"}); clued], vec![json!("bat"); lacking]];
        server.post("/v1/clues", &json!({"list": list.concat(), "theme": "Halloween"}))
    };
    assert_eq!(texts(&ask(4960, 40).ok()["list"], "clue").len(), 5000);
    for (clued, lacking) in [(0, 0), (0, 41), (5001, 0)] {
        assert_eq!(ask(clued, lacking).pointers(), ["/list"]);
    }
    assert_says(&ask(9, 41).json(), "41 entries lack a clue");
}

#[test]
fn a_built_in_theme_and_one_more_word_get_that_words_clue() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::words(&clued(&[("dugong", "Sea cow")]))]);
    let mut list = items(&server.get("/v1/themes/ocean").ok()["list"]).to_vec();
    list.push(json!({"text": "dugong"}));
    let answer = server.post("/v1/clues", &json!({"list": list})).ok();
    assert_eq!(model.next_call().data(), json!({"words": ["dugong"]}));
    list[50]["clue"] = "Sea cow".into();
    assert_eq!(items(&answer["list"]), list);
}

#[test]
fn an_entry_keeps_its_id_and_its_answer_which_the_clue_may_not_give_away() {
    let (model, server) = StandIn::with_server(&[]);
    model.will([Act::words(&clued(&[("7", "Days in a week"), ("8", "Eight, as a digit")]))]);
    let mut list = json!([
        {"text": "7", "answer": "seven", "id": "a"}, {"text": "8", "answer": "eight", "id": "b"},
    ]);
    let answer = server.post("/v1/clues", &json!({"list": list})).ok();
    list[0]["clue"] = "Days in a week".into();
    assert_eq!(answer["list"], list);
}
