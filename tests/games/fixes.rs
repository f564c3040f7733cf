//! Incomplete games say what would work.

use serde_json::json;

use super::*;

#[test]
fn a_crowded_word_search_is_offered_a_larger_grid_and_more_directions() {
    let game = game_of("word-search", &request(&ANIMALS, json!({"size": 10, "directions": ["E"]})));
    assert!(!is_complete(&game));
    let fixes = &game["report"]["fixes"];
    assert!(number(&fixes[0]["settings"]["size"]) > 10, "{fixes}");
    assert_eq!(fixes[1]["settings"], json!({"difficulty": "hard", "directions": null}));
    apply_fixes(&game);
}

#[test]
fn one_fix_mends_two_kinds_of_fault_at_once() {
    let list = ["snow", "snowman", "snowball", "hippopotamus", "4x4"];
    let game = game_of("word-search", &in_version(request(&list, json!({"size": 9})), 1));
    assert_eq!(
        game["report"]["fixes"][0]["settings"],
        json!({"nestedWords": "separate", "size": 12})
    );
    apply_fixes(&game);
}

#[test]
fn a_tight_crossword_is_offered_a_larger_one() {
    let game = game_of("crossword", &request(&ANIMALS, json!({"maxSize": 9, "effort": "quick"})));
    assert!(number(&game["report"]["fixes"][0]["settings"]["maxSize"]) > 9);
    apply_fixes(&game);
}

#[test]
fn repeated_bingo_sets_are_offered_smaller_or_fewer_cards() {
    let game = game_of("bingo", &json!({"list": numbered_words(25), "seed": 1}));
    let fixes = items(&game["report"]["fixes"]).iter().map(|fix| fix["settings"].clone());
    assert_eq!(fixes.collect::<Vec<_>>(), [json!({"size": 4}), json!({"cards": 25})]);
    apply_fixes(&game);
}

#[test]
fn where_no_setting_helps_the_words_to_remove_are_named() {
    let game = game_of("crossword", &request(&["apple", "plum", &"ghost".repeat(7)], json!({})));
    assert_eq!(game["report"]["fixes"], json!([]));
    assert_eq!(warning(&game, "no-fix")["entries"], json!([2]));
    assert!(warning(&game, "no-fix")["message"].as_str().unwrap().contains("\"ghostghost"));
}

#[test]
fn a_word_that_a_setting_would_save_is_not_among_those_to_remove() {
    let list =
        ["planet", "comet", "orbit", "moon", "star", "saturn", "venus", "earth", &"z".repeat(31)];
    let game = game_of("crossword", &request(&list, json!({"maxSize": 6})));
    assert!(unused(&game).len() > 1);
    assert_eq!(warning(&game, "no-fix")["entries"], json!([8]));
}

#[test]
fn a_grid_far_too_small_is_offered_a_fix_though_the_gentle_ones_fail() {
    let mut list = ANIMALS.to_vec();
    list.extend(["hummingbird", "salamander", "kingfisher", "newt"]);
    let settings = json!({"size": 7, "difficulty": "easy", "shape": "heart", "crossings": false});
    for seed in 0..3 {
        let game = game_of("word-search", &with_seed(request(&list, settings.clone()), seed));
        assert!(apply_fixes(&game) > 0, "seed {seed}");
    }
}

#[test]
fn strict_turns_an_incomplete_game_into_a_refusal_with_its_report() {
    let strict = |list| make("word-search", &request(list, json!({"size": 8, "strict": true})));
    let problem = strict(&["hippopotamus", "cat"]).problem("incomplete");
    assert_eq!(unused(&problem), ["hippopotamus: too-long"]);
    assert_eq!(problem["report"]["fixes"][0]["settings"], json!({"size": 12}));
    assert!(is_complete(&strict(&["cat", "Cat"]).ok()));
}

#[test]
fn a_fix_allows_for_words_that_turn_out_to_be_inside_the_long_one() {
    let game = game_of(
        "word-search",
        &in_version(request(&["sun", "sunflower", "sunshine"], json!({"size": 8})), 1),
    );
    assert_eq!(game["report"]["fixes"][0]["settings"]["nestedWords"], "separate");
    apply_fixes(&game);
}

#[test]
fn a_stubborn_tie_is_offered_fewer_cards() {
    let settings = json!({"variant": "30-ball", "cards": 4000, "winners": "single"});
    let game = game_of("bingo", &json!({"settings": settings, "seed": 1}));
    assert!(number(&items(&game["report"]["fixes"]).last().unwrap()["settings"]["cards"]) < 4000);
    apply_fixes(&game);
}

#[test]
fn a_refusal_comes_with_a_fix_that_gives_a_game() {
    for (kind, code, request, message) in [
        ("bingo", "too-few-entries", request(&ANIMALS, json!({"cards": 1})), "Use 4×4 cards."),
        ("bingo", "too-few-entries", request(&ANIMALS, json!({"size": 12})), "Use 3×3 cards."),
        (
            "word-search",
            "nothing-to-place",
            request(&ANIMALS[..2], json!({"size": 3})),
            "Make the grid 5×5.",
        ),
        ("crossword", "nothing-to-place", request(&["cat", "dog"], json!({})), "stand apart"),
    ] {
        let problem = make(kind, &request).problem(code);
        let fix = items(&problem["fixes"]).last().unwrap();
        assert!(fix["message"].as_str().unwrap().contains(message), "{problem}");
        assert!(is_complete(&game_of(kind, &with_fix(&json!({"request": request}), fix))));
    }
    // Sixteen words fill only one different card of that size, so a smaller one is offered too.
    let problem = make("bingo", &request(&ANIMALS, json!({}))).json();
    assert_eq!(texts(&problem["fixes"], "message"), ["Use 4×4 cards.", "Use 3×3 cards."]);
}

#[test]
fn every_fix_that_comes_with_a_refusal_is_accepted_in_turn() {
    let mut rng = Rng::with_seed(5);
    let mut tried = 0;
    let named =
        json!({"list": ["abc", "defghij"], "settings": {"strict": true, "maxSize": 6}, "seed": 1});
    let random = (0..150).map(|seed| {
        let word = |_| random_word(&mut rng, "abcdefghijklmnopqrstuvwxyz", 1..=9);
        let list: Vec<_> = (0..2 + seed % 7).map(word).collect();
        let kind = rng.choice(["crossword", "word-search"]).unwrap();
        let mut request = json!({"list": list, "seed": seed, "settings": {"strict": rng.bool(), "effort": "quick"}});
        request["settings"][if kind == "crossword" { "maxSize" } else { "size" }] = 5.into();
        request["pick"] = json!(rng.bool().then(|| json!({"count": 2 + seed % 3})));
        (kind, request)
    });
    for (index, (kind, request)) in [("crossword", named)].into_iter().chain(random).enumerate() {
        let refusal = make(kind, &request).json();
        let fixes = refusal.get("fixes").or(refusal.pointer("/report/fixes"));
        assert!(index > 0 || fixes.is_some());
        for fix in fixes.filter(|_| refusal["status"] == 422).map_or(&[][..], items) {
            game_of(kind, &with_fix(&json!({"request": request}), fix));
            tried += 1;
        }
    }
    assert!(tried > 20, "only {tried} fixes were offered");
}
