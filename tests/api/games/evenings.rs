//! Bingo for a whole evening: rounds, names, items on every card, and several clues for one item.

use super::*;

fn set(settings: Value) -> Value {
    json!({"list": numbered_words(48), "settings": settings, "seed": 1})
}

fn order(round: &Value) -> Vec<usize> {
    items(&round["calls"]).iter().map(|call| number(&call["item"])).collect()
}

fn on_card(game: &Value, card: usize) -> BTreeSet<String> {
    let cells = items(&game["puzzle"]["cards"][card]["cells"]).iter().flat_map(items);
    let text = |cell: &Value| game["puzzle"]["items"][number(cell)]["text"].as_str().unwrap();
    cells.filter(|cell| !cell.is_null()).map(|cell| text(cell).to_owned()).collect()
}

#[test]
fn forty_cards_play_four_rounds_with_their_own_calls_and_one_first_winner_each() {
    let server = Server::start();
    let rounds = json!([{"lines": 2}, {"pattern": "corners"}, {"pattern": "blackout"}]);
    let request = set(json!({"cards": 40, "winners": "single", "rounds": rounds}));
    for seed in 0..200 {
        let solution = &server.game("bingo", &with_seed(request.clone(), seed))["solution"];
        let rounds: Vec<_> = [solution].into_iter().chain(items(&solution["rounds"])).collect();
        assert_eq!(rounds.iter().map(|round| order(round)).collect::<BTreeSet<_>>().len(), 4);
        assert!(rounds.iter().all(|round| items(&round["firstWin"]["cards"]).len() == 1), "{seed}");
    }
}

#[test]
fn another_round_changes_neither_the_cards_nor_the_id_nor_earlier_rounds() {
    let server = Server::start();
    let [none, one, two] = [json!([]), json!([{}]), json!([{}, {"pattern": "x"}])]
        .map(|rounds| server.game("bingo", &set(json!({"winners": "single", "rounds": rounds}))));
    for pointer in ["/id", "/puzzle", "/solution/calls"] {
        assert_eq!(none.pointer(pointer), two.pointer(pointer), "{pointer}");
    }
    assert_eq!(one["solution"]["rounds"][0], two["solution"]["rounds"][0]);
    assert_eq!(server.post("/v1/games", &json!({"token": two["token"]})).ok(), two);
}

#[test]
fn a_claim_is_judged_by_the_calls_and_the_pattern_of_its_round() {
    let server = Server::start();
    let game = server.game("bingo", &set(json!({"pattern": "x", "rounds": [{}, {"lines": 2}]})));
    let claim = |round: usize, called: usize| {
        let claim = json!({"token": game["token"], "card": 3, "round": round, "called": called});
        server.post("/v1/bingo/claims", &claim)
    };
    for (round, pointer) in [(1, ""), (2, "/rounds/0"), (3, "/rounds/1")] {
        let wins_on = number(&game["solution"].pointer(pointer).unwrap()["winningCall"][2]);
        assert_eq!(claim(round, wins_on).ok()["won"], true);
        assert_eq!(claim(round, wins_on - 1).ok()["won"], false);
    }
    assert_eq!(game["solution"]["rounds"][0]["winningSets"], game["puzzle"]["winningSets"]);
    assert_eq!(claim(4, 1).pointers(), ["/round"]);
}

#[test]
fn settings_that_cannot_be_played_are_refused_by_field() {
    let server = Server::start();
    for (settings, pointer) in [
        (json!({"rounds": [{}, {"lines": 13}]}), "/settings/rounds/1/lines"),
        (json!({"rounds": vec![json!({}); 21]}), "/settings/rounds"),
        (json!({"cards": 1, "names": ["Red", "Blue"]}), "/settings/names"),
    ] {
        assert_eq!(server.post("/v1/bingo", &set(settings)).pointers(), [pointer]);
    }
    let list = numbered_words(9).into_iter().map(|text| json!({"text": text, "everyCard": true}));
    let request = json!({"list": list.collect::<Vec<_>>(), "settings": {"size": 3}});
    assert_eq!(server.post("/v1/bingo", &request).pointers(), ["/list"]);
}

#[test]
fn names_go_on_the_cards_and_leave_the_id_alone() {
    let server = Server::start();
    let named = server.game("bingo", &set(json!({"names": [" Red  table", "", "Blue"]})));
    let names: Vec<_> =
        items(&named["puzzle"]["cards"]).iter().map(|card| card["name"].as_str()).collect();
    assert_eq!(names, [Some("Red table"), None, Some("Blue")]);
    assert_eq!(named["id"], server.game("bingo", &set(json!({})))["id"]);
}

#[test]
fn an_entry_can_be_on_every_card_while_the_rest_are_dealt_evenly() {
    let server = Server::start();
    let mut request = set(json!({"cards": 40}));
    request["list"][7] = json!({"text": "bride", "everyCard": true});
    request["list"][30] = json!({"text": "groom", "everyCard": true});
    for pick in [Value::Null, json!({"count": 35, "turn": 2})] {
        request["pick"] = pick;
        let game = server.game("bingo", &request);
        let cards: BTreeSet<_> = (0..40).map(|card| on_card(&game, card)).collect();
        assert!(
            cards.len() == 40
                && cards.iter().all(|card| card.contains("bride") && card.contains("groom"))
        );
        assert!(is_complete(&game) && figure(&game, "use-spread") <= 1);
        assert_eq!(
            server.post("/v1/games", &json!({"token": game["token"]})).ok()["id"],
            game["id"]
        );
    }
}

#[test]
fn case_can_keep_two_entries_apart() {
    let server = Server::start();
    let list = ["Co", "CO", "No", "NO", "H", "He", "Li", "Be", "B", "C"];
    let kept = |matches: bool| {
        let settings = json!({"size": 3, "cards": 1, "matchCase": matches});
        items(&server.game("bingo", &request(&list, settings))["puzzle"]["items"]).len()
    };
    assert_eq!([kept(false), kept(true)], [8, 10]);
}

#[test]
fn one_answer_keeps_all_its_clues_for_the_caller() {
    let server = Server::start();
    let mut request = set(json!({}));
    for (index, clue) in ["3 × 8", "4 × 6", "4 × 6", "2 × 12"].into_iter().enumerate() {
        request["list"][index] = json!({"text": "24", "clue": clue});
    }
    let game = server.game("bingo", &request);
    let call = items(&game["solution"]["calls"]).iter().find(|call| call["text"] == "24").unwrap();
    assert_eq!(
        (&call["clue"], &call["otherClues"]),
        (&json!("3 × 8"), &json!(["4 × 6", "2 × 12"]))
    );
    let sheet = server.post("/v1/bingo?format=text&sheets=host", &request).text();
    assert!(sheet.contains("Other clues: 4 × 6, 2 × 12") && !sheet.contains("LEFT OUT"), "{sheet}");
}
