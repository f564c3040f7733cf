//! Word searches that trip other generators.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;

fn made(list: &[&str], settings: Value) -> Value {
    game_of("word-search", &request(list, settings))
}

fn in_version_1(list: &[&str], settings: Value) -> Value {
    game_of("word-search", &in_version(request(list, settings), 1))
}

/// The same request on seeds from 0, in each version by turns.
fn on_seeds(list: &[&str], settings: Value, seeds: u32) -> Vec<Value> {
    let request = request(list, settings);
    let request = |seed| in_version(with_seed(request.clone(), seed), 1 + seed % 2);
    (0..seeds).map(|seed| game_of("word-search", &request(seed))).collect()
}

#[test]
fn short_words_in_a_large_grid_are_each_found_once() {
    for game in on_seeds(&["cat", "dog", "hen", "pig"], json!({"size": 30}), 200) {
        assert_eq!(["CAT", "DOG", "HEN", "PIG"].map(|word| places(&game, word)), [1; 4]);
    }
}

#[test]
fn a_word_inside_another_is_keyed_there_and_a_palindrome_counts_once() {
    let game = made(&["snowball", "ball", "kayak"], json!({}));
    assert!(is_complete(&game));
    assert_eq!(answer(&game, "ball")["inside"], 0);
    assert_eq!(answer(&game, "ball")["end"], answer(&game, "snowball")["end"]);
    assert_eq!([places(&game, "BALL"), places(&game, "KAYAK")], [1, 1]);
    assert_eq!(warning(&game, "nested")["entries"], json!([1, 0]));
}

#[test]
fn a_reversed_pair_shares_a_path_only_where_both_directions_are_allowed() {
    let hard = made(&["live", "evil"], json!({"difficulty": "hard"}));
    assert_eq!(answer(&hard, "live")["start"], answer(&hard, "evil")["end"]);
    assert_eq!(answer(&hard, "live")["end"], answer(&hard, "evil")["start"]);

    let easy = in_version_1(&["live", "evil"], json!({"difficulty": "easy"}));
    assert_eq!(unused(&easy), ["evil: reversed"]);
    assert_eq!(apply_fixes(&easy), 2);
}

#[test]
fn a_host_runs_in_a_direction_that_suits_its_reversed_guest() {
    for game in on_seeds(&["star", "rats"], json!({"directions": ["E", "W", "S", "SE"]}), 20) {
        assert!(is_complete(&game));
    }
}

#[test]
fn in_version_1_a_word_with_two_homes_is_ambiguous_until_nested_words_are_separate() {
    let game = in_version_1(&["snow", "snowman", "snowball"], json!({}));
    assert_eq!(unused(&game), ["snow: ambiguous"]);
    assert_eq!(game["report"]["fixes"][0]["settings"], json!({"nestedWords": "separate"}));
    assert_eq!(unused(&in_version_1(&["kayak", "yak"], json!({}))), ["yak: ambiguous"]);

    let separate = made(&["snow", "snowman", "snowball"], json!({"nestedWords": "separate"}));
    assert!(is_complete(&separate));
    assert_eq!(items(&answer(&separate, "snow")["alsoAt"]).len(), 2);
    assert_eq!(places(&separate, "SNOW"), 3);
}

#[test]
fn words_inside_one_host_may_overlap_and_nest() {
    for list in [["heart", "hear", "art"], ["catsup", "cats", "cat"]] {
        let game = made(&list, json!({}));
        assert!(is_complete(&game));
        assert_eq!([&answer(&game, list[1])["inside"], &answer(&game, list[2])["inside"]], [0, 0]);
    }
}

#[test]
fn a_word_whose_host_is_not_placed_stands_alone() {
    let game = made(&["snowball", "ball"], json!({"size": 5}));
    assert_eq!(unused(&game), ["snowball: too-long"]);
    assert!(answer(&game, "ball").get("inside").is_none());

    // Either host needs the one long row, and the column is just right for the other's guest.
    let shape = ["######", "......", "#.....", "#.....", "#....."];
    let game =
        made(&["planet", "jumped", "pla", "jum"], json!({"shape": shape, "effort": "quick"}));
    assert_eq!(texts(&game["report"]["unused"], "reason"), ["no-room"]);
    assert_eq!([places(&game, "PLA"), places(&game, "JUM")], [1, 1]);
}

#[test]
fn a_grid_with_no_square_to_spare_is_solved() {
    let list = ["bat", "ore", "wed", "bow", "are", "ted"];
    assert!(on_seeds(&list, json!({"size": 3, "difficulty": "easy"}), 20).iter().all(is_complete));
}

#[test]
fn a_word_longer_than_the_grid_gets_a_fix_that_works() {
    let game = made(&["hippopotamus", "cat"], json!({"size": 8}));
    assert_eq!(unused(&game), ["hippopotamus: too-long"]);
    assert_eq!((&game["puzzle"]["width"], is_complete(&game)), (&json!(8), false));
    assert_eq!(game["report"]["fixes"][0]["settings"], json!({"size": 12}));
    apply_fixes(&game);
}

#[test]
fn a_long_word_takes_the_only_direction_that_holds_it() {
    for game in on_seeds(&["watermelon", "fig"], json!({"width": 12, "height": 4}), 10) {
        assert_eq!(answer(&game, "watermelon")["direction"], "E");
    }
}

#[test]
fn avoided_and_blocked_words_are_readable_in_no_direction() {
    let settings = json!({"size": 20, "avoid": ["zap"], "filler": "zapsextl"});
    for game in on_seeds(&["otter", "beaver"], settings, 40) {
        assert_eq!(["ZAP", "SEX", "ASS"].map(|word| places(&game, word)), [0; 3]);
    }
}

#[test]
fn the_users_own_words_are_never_censored() {
    let game = made(&["classroom", "grapes", "zapped"], json!({"avoid": ["zap"]}));
    assert!(is_complete(&game));
    assert_eq!(["ASS", "ZAP"].map(|word| places(&game, word)), [1, 1]);
}

#[test]
fn a_meagre_filler_gives_a_fair_grid_or_cannot_fill() {
    for seed in 0..5 {
        let request = with_seed(request(&["ab", "cd"], json!({"size": 6, "filler": "AB"})), seed);
        match make("word-search", &request) {
            Outcome(Ok(game)) => assert_eq!(places(&game, "AB"), usize::from(is_complete(&game))),
            refusal => drop(refusal.problem("cannot-fill")),
        }
    }
    let hopeless = request(&["aa"], json!({"size": 6, "filler": "a", "effort": "quick"}));
    make("word-search", &hopeless).problem("cannot-fill");
}

#[test]
fn mending_one_square_of_a_meagre_filler_spoils_no_other() {
    let settings = json!({"width": 14, "height": 10, "filler": "se", "nestedWords": "separate"});
    for game in on_seeds(&["stse", "aaannt", "attasee"], settings, 100) {
        assert_eq!(places(&game, "STSE"), 1);
    }
}

#[test]
fn repeats_are_reported_but_leave_the_game_complete() {
    let game = made(&["Lion", "lion", "LION", "ice cream", "ice-cream"], json!({}));
    assert_eq!(unused(&game), ["lion: duplicate", "LION: duplicate", "ice-cream: duplicate"]);
    assert_eq!(texts(&game["puzzle"]["words"], "text"), ["ice cream", "Lion"]);
    assert!(is_complete(&game));
}

#[test]
fn in_version_1_digits_symbols_and_single_letters_are_left_out_with_their_line() {
    let game = in_version_1(&["", "July 4th", "R&B", "a", "U.S.A.", "jack-o’-lantern"], json!({}));
    assert_eq!(unused(&game), ["July 4th: not-letters", "R&B: not-letters", "a: too-short"]);
    assert_eq!(
        (&game["report"]["unused"][0]["entry"], &game["report"]["unused"][0]["line"]),
        (&json!(0), &json!(2))
    );
    assert_eq!([places(&game, "USA"), places(&game, "JACKOLANTERN")], [1, 1]);
    assert!(!is_complete(&game));
}

#[test]
fn a_secret_word_is_in_the_grid_and_not_in_the_bank() {
    let list = json!(["otter", {"text": "heron", "secret": true}]);
    let game = game_of("word-search", &json!({"list": list}));
    assert_eq!(
        (texts(&game["puzzle"]["words"], "text"), places(&game, "HERON")),
        (vec!["otter".into()], 1)
    );
    assert_eq!(game["puzzle"]["secretCount"], 1);
    assert!(!game["puzzle"].to_string().contains("heron"));
}

#[test]
fn without_crossings_no_square_is_shared() {
    for game in on_seeds(&ANIMALS, json!({"size": 11, "crossings": false}), 5) {
        assert_eq!((figure(&game, "crossings"), is_complete(&game)), (0, true));
    }
}

#[test]
fn an_automatic_grid_is_the_smallest_comfortable_one() {
    // 97 letters fill 57% of 13×13, and would fill 67% of 12×12.
    assert_eq!(made(&ANIMALS, json!({}))["puzzle"]["width"], 13);
    assert_eq!(made(&["hippopotamus"], json!({}))["puzzle"]["width"], 12);
}

#[test]
fn a_roomy_grid_gives_every_direction_and_every_quarter_its_share() {
    let mut directions = BTreeMap::new();
    let mut quarters = [0; 4];
    for game in on_seeds(&ANIMALS, json!({"size": 16, "difficulty": "hard"}), 50) {
        for word in items(&game["solution"]["words"]) {
            *directions.entry(word["direction"].to_string()).or_insert(0) += 1;
            let half = |side: &str| number(&word["start"][side]) / 8;
            quarters[2 * half("row") + half("column")] += 1;
        }
    }
    assert!(
        directions.len() == 8 && directions.values().all(|n| (85..=115).contains(n)),
        "{directions:?}"
    );
    assert!(quarters.iter().all(|n| (160..=240).contains(n)), "{quarters:?}");
}

#[test]
fn filler_follows_the_language_and_hides_unusual_letters() {
    let games = on_seeds(&["quiz", "otter", "heron", "beaver"], json!({"size": 12}), 30);
    let count = |game: &Value, letter| {
        squares(&game["puzzle"]["grid"]).iter().filter(|square| **square == letter).count()
    };
    assert!(games.iter().all(|game| count(game, "Q") > 1 && count(game, "Z") > 1));
    let total = |letter| games.iter().map(|game| count(game, letter)).sum::<usize>();
    assert!(
        total("S") > 2 * total("K") && total("K") > 0,
        "letters outside the list follow English"
    );
}

#[test]
fn dense_lists_are_packed() {
    for request in corpus("word-search", "dense-1.1").iter().step_by(4) {
        for version in [1, 2] {
            let game = game_of("word-search", &in_version(request.clone(), version));
            assert!(is_complete(&game), "{request}");
        }
    }
}

#[test]
fn no_room_says_what_was_tried_or_what_arithmetic_rules_out() {
    let message = |game: Value| game["report"]["unused"][0]["message"].as_str().unwrap().to_owned();
    let searched = message(made(&ANIMALS, json!({"size": 8, "effort": "quick"})));
    assert!(searched.contains("steps of search") && searched.contains("no proof"), "{searched}");
    let counted =
        message(made(&ANIMALS, json!({"size": 8, "effort": "quick", "crossings": false})));
    assert!(counted.contains("97 letters, and 64 squares hold at most 64"), "{counted}");
}
