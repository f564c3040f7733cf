//! The lists that teachers bring, sent with no settings and no version.

use super::*;

/// Each list, and the entries that no game can take as they stand.
fn lists() -> Vec<(Value, Vec<String>)> {
    let lines = include_str!("../../loadtests/corpus/classroom.jsonl").lines();
    let with_exceptions = |line| {
        let list = serde_json::from_str::<Value>(line).unwrap()["list"].take();
        let letters = items(&list).iter().filter_map(Value::as_str).filter(|text| text.len() == 1);
        let exceptions = letters.map(|text| format!("{text}: too-short")).collect();
        (list, exceptions)
    };
    lines.map(with_exceptions).collect()
}

#[test]
fn every_word_gets_into_a_word_search() {
    for (list, exceptions) in lists() {
        for seed in 0..50 {
            let game = game_of("word-search", &json!({"list": list, "seed": seed}));
            assert_eq!(unused(&game), exceptions, "{list} on seed {seed}");
        }
    }
}

#[test]
fn every_word_gets_into_a_crossword_after_its_first_fix() {
    for (list, exceptions) in lists() {
        let mut game = game_of("crossword", &json!({"list": list, "seed": 1}));
        if let Some(fix) = game["report"]["fixes"].get(0) {
            game = game_of("crossword", &with_fix(&game, fix));
        }
        assert_eq!(unused(&game), exceptions, "{list}");
    }
}

#[test]
fn a_scramble_refuses_no_other_entry_as_not_letters() {
    for (list, exceptions) in lists() {
        let mut unused = unused(&game_of("scramble", &json!({"list": list, "seed": 1})));
        unused.retain(|entry| !entry.ends_with("cannot-scramble"));
        assert_eq!(unused, exceptions, "{list}");
    }
}
