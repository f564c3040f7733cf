//! Scrambles that trip other generators.

use serde_json::{Value, json};

use super::*;

fn made(list: &[&str], settings: Value) -> Value {
    game_of("scramble", &request(list, settings))
}

fn puzzles(game: &Value) -> Vec<String> {
    texts(&game["puzzle"]["items"], "scrambled")
}

/// Every puzzle that the first entry gets on thirty seeds.
fn first_puzzles(list: &[&str], settings: Value) -> Vec<String> {
    let request = request(list, settings);
    let first = |seed| puzzles(&game_of("scramble", &with_seed(request.clone(), seed))).remove(0);
    (0..30).map(first).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn an_entry_with_no_allowed_order_cannot_be_scrambled() {
    let game = made(&["on", "aaa"], json!({}));
    assert_eq!(
        (puzzles(&game), unused(&game)),
        (vec!["NO".into()], vec!["aaa: cannot-scramble".into()])
    );
    assert_eq!(
        unused(&made(&["on", "no", "cat"], json!({}))),
        ["on: cannot-scramble", "no: cannot-scramble"]
    );
    assert_eq!(unused(&made(&["on", "cat"], json!({"avoid": ["no"]}))), ["on: cannot-scramble"]);
    make("scramble", &request(&["aaa"], json!({}))).problem("nothing-to-place");
}

#[test]
fn anagrams_spell_neither_and_list_each_other() {
    let game = made(&["lemon", "melon"], json!({}));
    assert!(puzzles(&game).iter().all(|puzzle| puzzle != "LEMON" && puzzle != "MELON"));
    assert_eq!(
        [
            &game["solution"]["items"][0]["otherAnswers"],
            &game["solution"]["items"][1]["otherAnswers"]
        ],
        [&json!([1]), &json!([0])]
    );
    assert_eq!(warning(&game, "same-letters")["entries"], json!([0, 1]));
}

#[test]
fn as_few_letters_stay_in_place_as_the_rules_allow() {
    assert_eq!(first_puzzles(&["cat"], json!({})), ["ATC", "TCA"]);
    assert_eq!(first_puzzles(&["egg"], json!({})), ["GEG", "GGE"]);
    // Both orders that move every letter are other entries.
    assert_eq!(first_puzzles(&["tea", "eat", "ate"], json!({})), ["AET", "ETA", "TAE"]);
}

#[test]
fn no_puzzle_is_a_blocked_word_or_holds_one_where_that_can_be_helped() {
    assert_eq!(first_puzzles(&["sas"], json!({})), ["SSA"]);
    assert!(first_puzzles(&["axes"], json!({})).iter().all(|puzzle| !puzzle.contains("SEX")));
}

#[test]
fn each_word_of_a_phrase_is_mixed_on_its_own() {
    let game = made(&["it's an up-do!"], json!({"case": "lower"}));
    assert!(puzzles(&game)[0].ends_with(" na pu-od"), "{:?}", puzzles(&game));
    assert_eq!(game["solution"]["items"][0]["answer"], "its an up-do");
}

#[test]
fn hints_and_the_word_bank_come_only_when_asked_for() {
    let with = |settings: Value| {
        let list = json!([{"text": "otter", "clue": "It swims"}, "heron"]);
        game_of("scramble", &json!({"list": list, "settings": settings}))
    };
    let plain = with(json!({})).get("puzzle").unwrap().to_string();
    assert!(!plain.contains("hint") && !plain.contains("words") && !plain.contains("swims"));
    assert_eq!(
        texts(&with(json!({"hint": "first-letter"}))["puzzle"]["items"], "hint"),
        ["O", "H"]
    );
    let clued = with(json!({"hint": "clue", "wordBank": true, "order": "list"}));
    assert_eq!(clued["puzzle"]["items"][0]["hint"], "It swims");
    assert_eq!(warning(&clued, "missing-clue")["entries"], json!([1]));
    assert_eq!(texts(&clued["puzzle"]["words"], "text"), ["heron", "otter"]);
}

#[test]
fn beside_a_word_bank_no_item_keeps_its_place_in_the_list() {
    let list = ["apple", "banana", "cherry", "grape", "lemon"];
    let answers = |settings| texts(&made(&list, settings)["solution"]["items"], "text");
    assert_eq!(answers(json!({})), list);
    for settings in [json!({"wordBank": true}), json!({"order": "shuffled"})] {
        assert!(answers(settings).iter().zip(list).all(|(answer, entry)| answer != entry));
    }
}

#[test]
fn a_list_of_every_order_of_a_word_is_proven_hopeless() {
    let moved = |at| format!("{}b{}", "a".repeat(at), "a".repeat(39 - at));
    let list: Vec<_> = (0..40).map(moved).chain(["cat".to_owned()]).collect();
    let game = game_of("scramble", &json!({"list": list}));
    assert_eq!(unused(&game).len(), 40);
}
