//! Has this card won?

use serde_json::{Value, json};

use super::*;

struct Hall {
    server: Server,
    game: Value,
}

impl Hall {
    fn new(settings: Value) -> Self {
        let server = Server::start();
        Self { game: server.game("bingo", &json!({"settings": settings, "seed": 9})), server }
    }

    fn claim(&self, mut claim: Value) -> crate::support::Reply {
        claim["token"] = self.game["token"].clone();
        self.server.post("/v1/bingo/claims", &claim)
    }
}

#[test]
fn every_card_wins_on_its_winning_call_and_not_before() {
    for settings in [
        json!({"variant": "75-ball", "cards": 6}),
        json!({"variant": "75-ball", "cards": 6, "lines": 3}),
        json!({"variant": "80-ball", "cards": 6, "pattern": "x"}),
        json!({"variant": "90-ball", "cards": 6, "lines": 2}),
    ] {
        let hall = Hall::new(settings);
        for (call, card) in items(&hall.game["solution"]["winningCall"]).iter().map(number).zip(1..)
        {
            assert_eq!(hall.claim(json!({"card": card, "called": call})).ok()["won"], true);
            let early = hall.claim(json!({"card": card, "called": call - 1})).ok();
            assert_eq!((&early["won"], items(&early["missing"]).len()), (&json!(false), 1));
        }
    }
}

#[test]
fn a_claim_may_list_the_items_and_name_another_pattern() {
    let hall = Hall::new(json!({"variant": "75-ball", "lines": 2}));
    let cells = &hall.game["puzzle"]["cards"][0]["cells"];
    let three_corners = json!([cells[0][0], cells[0][4], cells[4][0]]);
    let ruling = hall.claim(json!({"card": 1, "called": three_corners, "pattern": "corners"})).ok();
    assert_eq!(ruling, json!({"won": false, "completed": [], "missing": [cells[4][4]]}));

    let top_row =
        |lines: Value| hall.claim(json!({"card": 1, "called": cells[0], "lines": lines})).ok();
    assert_eq!(
        (&top_row(Value::Null)["won"], &top_row(1.into())["won"]),
        (&json!(false), &json!(true))
    );
    assert_eq!(top_row(1.into())["completed"], json!([hall.game["puzzle"]["winningSets"][0]]));
}

#[test]
fn a_claim_beyond_the_game_is_refused_by_field() {
    let hall = Hall::new(json!({"variant": "30-ball", "cards": 2}));
    assert_eq!(hall.claim(json!({"card": 3, "called": 1})).pointers(), ["/card"]);
    assert_eq!(hall.claim(json!({"card": 1, "called": 31})).pointers(), ["/called"]);
    assert_eq!(hall.claim(json!({"card": 1, "called": [0, 30]})).pointers(), ["/called/1"]);
    assert_eq!(hall.claim(json!({"card": 1, "called": 1, "lines": 9})).pointers(), ["/lines"]);
    let token = hall.server.game("scramble", &request(&["otter"], json!({})))["token"].clone();
    let claim = json!({"token": token, "card": 1, "called": 1});
    assert_eq!(hall.server.post("/v1/bingo/claims", &claim).pointers(), ["/token"]);
}
