//! Rules version 1, released in 0.1.0.

use super::*;

fn digest(kind: &str, requests: impl Iterator<Item = Value>) -> String {
    digest_in(1, kind, requests)
}

#[test]
fn the_data_files_of_version_1_are_unchanged() {
    assert_eq!([checksum(FILLER), checksum(BLOCKLIST)], ["9f78d2429c4bab82", "30e84ed5ccf3f4cf"]);
}

#[test]
fn version_1_word_searches_are_unchanged_in_every_filler_table() {
    let table = json!([
        ["effort", 1, ["quick"]],
        ["size", 2, [7, 10, 12, 15, 24]],
        ["difficulty", 2, ["easy", "medium", "hard"]],
        ["crossings", 8, [false]],
        ["nestedWords", 5, ["share", "separate"]],
        ["shape", 6, ["circle", "diamond", "heart", "star", "triangle", "tree"]],
        ["hiddenMessage", 10, ["Well done", "See you (all) on Monday", "Room 101"]],
        ["avoid", 10, [["zap", "the"]]],
        ["case", 4, ["lower"]],
        ["accents", 4, ["strip"]],
        ["letterForms", 6, ["plain"]],
    ]);
    assert_eq!(
        digest("word-search", in_every_table(20, (2, 16), table).into_iter()),
        "1283 of 1320: 27fcfbbe4761b279"
    );
}

#[test]
fn version_1_keeps_every_blocked_word_out_as_it_did() {
    // Filler made of the word's own letters spells it again and again, unless it is blocked.
    let search = |&(language, word): &(&str, &str)| {
        let settings = json!({"size": 14, "language": language, "filler": format!("{word}q")});
        json!({"list": ["quiz"], "settings": settings})
    };
    let scramble = |&(language, word): &(&str, &str)| {
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        json!({"list": [format!("{rest}{first}"), "quiz"], "settings": {"language": language}})
    };
    let words = blocked_words();
    let digests = [
        digest("word-search", words.iter().map(search)),
        digest("scramble", words.iter().map(scramble)),
    ];
    assert_eq!(digests, ["487 of 487: 92e6395cfdf15850", "487 of 487: 230ef0beeda1ad6f"]);
}

#[test]
fn version_1_searches_are_unchanged_at_every_effort() {
    let cases = |kind, tier| {
        ["quick", "normal", "thorough"].into_iter().zip(corpus(kind, tier)).map(
            |(effort, mut it)| {
                it["settings"]["effort"] = effort.into();
                it
            },
        )
    };
    let digests = [
        digest("word-search", cases("word-search", "dense-1.1")),
        digest("crossword", cases("crossword", "10").chain(cases("crossword", "40").take(2))),
    ];
    assert_eq!(digests, ["3 of 3: 34d0fa6fd8e5d2da", "5 of 5: 6edce9c9d413902e"]);
}

#[test]
fn version_1_scrambles_are_unchanged() {
    let table = json!([
        ["hint", 3, ["first-letter", "clue"]],
        ["wordBank", 3, [true]],
        ["order", 4, ["list", "shuffled"]],
        ["avoid", 6, [["tac", "arts"]]],
        ["case", 4, ["lower"]],
        ["accents", 4, ["strip"]],
        ["letterForms", 6, ["plain"]],
    ]);
    assert_eq!(
        digest("scramble", in_every_table(8, (2, 30), table).into_iter()),
        "528 of 528: 9e1bb492a12584b9"
    );
}

#[test]
fn version_1_crosswords_are_unchanged() {
    let table = json!([
        ["effort", 1, ["quick"]],
        ["maxSize", 2, [7, 11, 17]],
        ["wordBank", 3, [true]],
        ["case", 4, ["lower"]],
        ["accents", 4, ["strip"]],
    ]);
    assert_eq!(
        digest("crossword", in_every_table(4, (3, 24), table).into_iter()),
        "254 of 264: 79d7d392ffff7ae6"
    );
}

#[test]
fn version_1_bingo_sets_are_unchanged() {
    let table = json!([
        ["cards", 2, [1, 7, 60, 250]],
        ["size", 2, [3, 4]],
        ["freeSpace", 4, [false]],
        ["winners", 3, ["single"]],
        ["pattern", 3, ["corners", "x", "blackout"]],
    ]);
    let mut requests = in_every_table(4, (10, 40), table);
    for variant in ["75-ball", "80-ball", "30-ball", "90-ball", "columns"] {
        for (cards, winners) in [(6, "any"), (40, "single"), (400, "single")] {
            let settings = json!({"variant": variant, "cards": cards, "winners": winners});
            requests.push(json!({"settings": settings}));
        }
    }
    assert_eq!(digest("bingo", requests.into_iter()), "212 of 279: 0c85f20ac22ebb72");
}
