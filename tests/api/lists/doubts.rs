//! What the reader offers when it is unsure, and the options that settle it.

use serde_json::{Value, json};

use super::{assert_says, paste, query_of, summary, upload};
use crate::support::{Server, items, texts};

#[test]
fn the_reading_that_was_meant_is_the_first_alternative_where_it_cannot_be_told() {
    let server = Server::start();
    for (text, meant) in [
        ("Genesis 50\nRuth 4\nSong of Songs 8", "Genesis=50|Ruth=4|Song of Songs=8"),
        ("Region,Seat\nOhio,Columbus\nUtah,Salt Lake City", "Ohio=Columbus|Utah=Salt Lake City"),
        ("Paris, France\nRome, Italy", "Paris=France|Rome=Italy"),
        ("Q,A\nSwims,Otter\nWades,Heron", "Swims=Otter|Wades=Heron"),
        ("Pond Life\n\nOtter\nNewt", "Otter|Newt"),
        ("Thing - About\nOx - Big and slow\nHen - It clucks", "Ox=Big and slow|Hen=It clucks"),
        ("word\napple\npear", "apple|pear"),
    ] {
        let read = paste(&server, text);
        let Value::Object(mut list) = read["reading"]["alternatives"][0]["options"].clone() else {
            panic!("no alternative for {text:?}");
        };
        assert_eq!(summary(&upload(&server, &query_of(&json!(list)), text).ok()), meant);
        list.insert("text".into(), text.into());
        assert_eq!(summary(&paste(&server, list)), meant);
    }
}

#[test]
fn only_a_game_from_a_doubtful_reading_has_the_warning() {
    let server = Server::start();
    let is_doubtful = |list: Value| {
        let game = server.game("word-search", &json!({"list": list}));
        texts(&game["report"]["warnings"], "code").contains(&"doubtful-reading".to_owned())
    };
    let cities = "Paris, France\nRome, Italy";
    assert!(is_doubtful(json!(cities)));
    assert!(!is_doubtful(json!({"text": cities, "separator": "none"})));
    for sure in
        ["otter\nice cream\nnewt", "1. Otter\n2. Newt", "fig, pear, plum", "ox,big\nant,wee"]
    {
        assert!(!is_doubtful(json!(sure)), "{sure:?}");
    }
}

#[test]
fn an_ambiguous_file_carries_its_readings_with_the_best_first() {
    let server = Server::start();
    let verbs = "go,went,gone\nsee,saw,seen";
    let problem = upload(&server, "", verbs).problem(422, "ambiguous-list");
    let ways = items(&problem["alternatives"]);
    assert_eq!((ways.len(), &ways[0]["entries"]), (3, &json!(6)));
    assert_eq!(texts(&ways[0]["sample"], "text"), ["go", "went", "gone"]);
    let best = upload(&server, &query_of(&ways[0]["options"]), verbs).ok();
    assert_eq!(best["list"], paste(&server, verbs)["list"]);
}

#[test]
fn pasted_text_takes_the_options_of_a_file() {
    let server = Server::start();
    for (list, expected) in [
        (json!({"text": "Ox,Hen\nCat,Dog", "separator": "comma", "header": true}), "Cat=Dog"),
        (json!({"text": "a\nb,c\ncat,dog", "header": 2, "textColumn": 1}), "dog=cat"),
        (json!({"text": "cat>>a pet\ndog\nhen", "delimiter": ">>"}), "cat=a pet|dog|hen"),
        (json!({"text": "cat: pet\ndog: pet", "clueColumn": "none", "header": null}), "cat|dog"),
    ] {
        assert_eq!(summary(&paste(&server, list)), expected);
    }
    for (list, pointer) in [
        (json!({"separator": "comma"}), "/list/text"),
        (json!({"text": "ox", "separator": "slash"}), "/list/separator"),
        (json!({"text": "ox", "separator": "tab", "delimiter": "#"}), "/list/delimiter"),
        (json!({"text": "ox", "groupColumn": "A"}), "/list/groupColumn"),
        (json!({"text": "ox,hen\ncat,dog", "textColumn": "Z"}), "/list"),
    ] {
        assert_eq!(server.post("/v1/scramble", &json!({"list": list})).pointers(), [pointer]);
    }
}

#[test]
fn an_odd_row_is_pointed_out_and_leaves_the_others_alone() {
    let server = Server::start();
    let long = format!("Word,Clue\notter,{}\nheron,Wades", "Swims well. ".repeat(84));
    for (text, expected, caution) in [
        (
            "ox\tbig\nhen\tloud\nnewt\twet\tcheck\nant\twee",
            "ox=big|hen=loud|newt=wet|ant=wee",
            "line 3",
        ),
        (&long, "otter|heron=Wades", "clue on line 2"),
    ] {
        for read in [paste(&server, text), upload(&server, "", text).ok()] {
            assert_eq!(summary(&read), expected);
            assert_says(&read["reading"]["cautions"], &[caution]);
            assert_eq!(read["reading"]["alternatives"], json!([]));
        }
    }
}

#[test]
fn clues_on_the_lines_below_their_words_are_pointed_out() {
    let server = Server::start();
    let cautions = |text: &str| paste(&server, text)["reading"]["cautions"].clone();
    let glossary = "otter\nIt swims in rivers\nheron\nA tall grey bird\nnewt\nA small amphibian";
    assert_says(&cautions(glossary), &["lines 2, 4 and 6", "If they are clues"]);
    assert_eq!(cautions("otter\ngreat crested newt\nheron\nfrog\nduck\nwater lily"), json!([]));
}
