//! Requests and games as Rust types.

use fairgrid::games::bingo::{Bingo, Variant};
use fairgrid::games::crossword::Crossword;
use fairgrid::games::scramble::Scramble;
use fairgrid::games::word_search::{Difficulty, WordSearch};
use fairgrid::{AnyGame, Entry, FixCode, Game, Printer, Reason, Request};

use super::*;

fn parsed(json: String) -> Value {
    serde_json::from_str(&json).unwrap()
}

#[test]
fn a_typed_request_gives_the_game_of_its_json() {
    let mut typed = Request::<WordSearch>::new(ANIMALS);
    typed.seed = Some(1);
    typed.settings.size = Some(14.into());
    typed.settings.difficulty = Some(Difficulty::Hard);
    let sent = request(&ANIMALS, json!({"size": 14, "difficulty": "hard"}));
    assert_eq!(parsed(typed.make().unwrap().to_json()), game_of("word-search", &sent));

    let mut numbers = Request::<Bingo>::new([""; 0]);
    numbers.seed = Some(1);
    numbers.settings.variant = Some(Variant::Ball75);
    let sent = json!({"seed": 1, "settings": {"variant": "75-ball"}});
    assert_eq!(parsed(numbers.make().unwrap().to_json()), game_of("bingo", &sent));
}

#[test]
fn a_typed_request_is_refused_as_its_json_is() {
    let mut typed = Request::<WordSearch>::new(["a\u{7}b"]);
    typed.settings.size = Some(99.into());
    let refusal = typed.make().err().unwrap();
    let sent = json!({"list": [{"text": "a\u{7}b"}], "settings": {"size": 99}});
    assert_eq!(parsed(refusal.to_json()), make("word-search", &sent).problem("invalid-request"));
    assert_eq!(refusal.problem().errors.len(), 2);
}

#[test]
fn a_report_says_in_types_what_is_missing_and_what_would_help() {
    let mut typed = Request::<WordSearch>::new(["hippopotamus", "cat"]);
    typed.settings.size = Some(8.into());
    let report = typed.make().unwrap().report;
    assert_eq!((report.complete, report.unused[0].reason), (false, Reason::TooLong));
    assert_eq!(report.fixes[0].code, FixCode::GridSize);
    assert_eq!(report.fixes[0].arguments["width"], 12);
}

#[test]
fn a_token_opens_as_its_own_kind_only() {
    let game = Request::<Scramble>::new(["otter", "heron"]).make().unwrap();
    assert_eq!(Game::<Scramble>::open(&game.token).unwrap().to_json(), game.to_json());
    let refusal = Game::<Crossword>::open(&game.token).err().unwrap();
    assert!(refusal.to_string().contains("a word scramble"), "{refusal}");

    let any = AnyGame::open(&game.token).unwrap();
    assert_eq!(any.kind(), "scramble");
    assert_eq!(any.as_kind::<Scramble>().unwrap().id, game.id);
    assert!(any.as_kind::<Crossword>().is_none());
}

#[test]
fn an_edited_game_fails_its_recount_and_a_typed_game_prints() {
    let clued = |text: &str| Entry { clue: Some("Lives by the pond".into()), ..text.into() };
    let mut game = Request::<Crossword>::new(["otter", "heron"].map(clued)).make().unwrap();
    let text = Printer::new(None).unwrap().print(&game, "format=text").unwrap();
    assert_eq!(String::from_utf8(text).unwrap(), as_text(&parsed(game.to_json()), "all"));
    assert!(game.verify().unwrap().verified);
    game.puzzle.across[0].number += 1;
    assert!(!game.verify().unwrap().verified);
}
