//! Words within words, in rules version 2.

use super::*;

fn made(list: &[&str], settings: Value) -> Value {
    let game = game_of("word-search", &in_version(request(list, settings), 2));
    assert!(is_complete(&game));
    game
}

#[test]
fn a_word_lives_in_its_one_host_and_otherwise_gets_a_place_of_its_own() {
    let game = made(&["snow", "snowman", "snowball", "ball"], json!({}));
    assert_eq!((&answer(&game, "ball")["inside"], places(&game, "BALL")), (&json!(2), 1));
    let snow = answer(&game, "snow");
    assert_eq!((snow.get("inside"), items(&snow["alsoAt"]).len()), (None, 2));
    assert_eq!(places(&game, "SNOW"), 3);
}

#[test]
fn a_reversed_pair_shares_a_path_only_where_both_directions_are_allowed() {
    let hard = made(&["live", "evil"], json!({"difficulty": "hard"}));
    assert_eq!((&answer(&hard, "evil")["inside"], places(&hard, "LIVE")), (&json!(0), 1));
    let easy = made(&["live", "evil"], json!({"difficulty": "easy"}));
    assert_eq!(places(&easy, "LIVE"), 2);
    assert_eq!(["live", "evil"].map(|word| items(&answer(&easy, word)["alsoAt"]).len()), [1, 1]);
}

#[test]
fn the_key_names_the_words_that_hold_a_copy() {
    let request = request(&["snow", "snowman", "snowball", "ball"], json!({}));
    let sheets = as_text(&game_of("word-search", &request), "all");
    for part in ["also show inside longer ones", "(also in snowball, snowman)", "(inside snowball)"]
    {
        assert!(sheets.contains(part), "{sheets}");
    }
}
