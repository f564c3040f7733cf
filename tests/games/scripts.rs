//! Lists in any script, and the rules of each language.

use serde_json::{Value, json};

use super::*;

fn made(list: &[&str], settings: Value) -> Value {
    game_of("word-search", &request(list, settings))
}

fn spelled(word: &Value) -> String {
    items(&word["letters"])
        .iter()
        .map(|letter| letter.as_str().unwrap())
        .collect::<Vec<_>>()
        .join("|")
}

#[test]
fn entries_become_squares_by_the_rules_of_their_language() {
    let strip = |language: &str| json!({"accents": "strip", "language": language});
    for (text, settings, squares) in [
        ("ήλιος", json!({}), "Η|Λ|Ι|Ο|Σ"),
        ("바나나", json!({}), "바|나|나"),
        ("किताब", json!({}), "कि|ता|ब"),
        ("புலி", json!({}), "பு|லி"),
        ("cafe\u{301}", json!({}), "C|A|F|É"),
        ("kedi", json!({"language": "tr"}), "K|E|D|İ"),
        ("ılık", json!({"language": "tr-TR"}), "I|L|I|K"),
        ("ILIK", json!({"language": "tr", "case": "lower"}), "ı|l|ı|k"),
        ("Fuß", json!({}), "F|U|S|S"),
        ("Fuß", json!({"case": "lower"}), "f|u|ß"),
        ("שָׁלוֹם", json!({}), "ש|ל|ו|ם"),
        ("كِتَـاب", json!({}), "ك|ت|ا|ب"),
        ("¿qué?", json!({}), "Q|U|É"),
        ("café", strip("fr"), "C|A|F|E"),
        ("żółw", strip("pl"), "Z|O|L|W"),
        ("añó", strip("es"), "A|Ñ|O"),
        ("ёж мой", strip("ru"), "Е|Ж|М|О|Й"),
        ("किताब", strip("hi"), "कि|ता|ब"),
        ("ごはん", strip("ja"), "ご|は|ん"),
        ("שלום", json!({"letterForms": "plain"}), "ש|ל|ו|מ"),
        ("キャベツ", json!({"letterForms": "plain"}), "キ|ヤ|ベ|ツ"),
        ("φως", json!({"letterForms": "plain", "case": "lower"}), "φ|ω|σ"),
    ] {
        let word_search = game_of("word-search", &request(&[text], settings.clone()));
        assert_eq!(spelled(&word_search["puzzle"]["words"][0]), squares);
        let scramble = game_of("scramble", &request(&[text], settings));
        assert_eq!(
            scramble["solution"]["items"][0]["answer"].as_str().unwrap().replace(' ', ""),
            squares.replace('|', "")
        );
    }
}

#[test]
fn the_bank_shows_words_as_typed_in_the_order_of_their_language() {
    let bank = |list, language| {
        texts(&made(list, json!({"language": language}))["puzzle"]["words"], "text")
    };
    assert_eq!(bank(&["νερό", "ήλιος"], None), ["ήλιος", "νερό"]);
    assert_eq!(bank(&["Zebra", "öl", "apa"], Some("de")), ["apa", "öl", "Zebra"]);
    assert_eq!(bank(&["Zebra", "öl", "apa"], Some("sv")), ["apa", "Zebra", "öl"]);
}

#[test]
fn filler_is_varied_and_in_the_script_of_the_list() {
    for (list, block) in [
        (["кошка", "собака"], '\u{400}'..='\u{4ff}'),
        (["ήλιος", "νερό"], '\u{391}'..='\u{3ab}'),
        (["바나나", "사과"], '\u{ac00}'..='\u{d7a3}'),
        (["熊猫", "老虎"], '\u{4e00}'..='\u{9fff}'),
        (["किताब", "कलम"], '\u{900}'..='\u{97f}'),
        (["ⴰⵎⴰⵏ", "ⵉⵣⵎ"], '\u{2d30}'..='\u{2d7f}'),
    ] {
        let game = made(&list, json!({"size": 12}));
        let letters: BTreeSet<_> = squares(&game["puzzle"]["grid"]).into_iter().collect();
        assert!(
            letters.iter().flat_map(|letter| letter.chars()).all(|c| block.contains(&c)),
            "{letters:?}"
        );
        assert!(letters.len() >= 16, "{letters:?}");
    }
}

#[test]
fn filler_has_the_letters_of_the_language_that_is_named() {
    for (language, letter) in [
        ("pl", "Ł"),
        ("tr", "Ş"),
        ("de", "Ü"),
        ("fr", "É"),
        ("pt", "Ã"),
        ("es", "Ó"),
        ("no", "Ø"),
        ("vi", "Đ"),
    ] {
        let has_letter =
            |settings| squares(&made(&["mama"], settings)["puzzle"]["grid"]).contains(&letter);
        assert!(has_letter(json!({"size": 50, "language": language})), "{language}");
        assert!(
            !has_letter(json!({"size": 50, "language": language, "accents": "strip"})),
            "{language}"
        );
    }
}

#[test]
fn with_no_language_the_letters_of_the_list_choose_among_those_of_its_script() {
    for (list, own, foreign) in [(["кіт", "їжак"], "Є", "Ы"), (["کتاب", "سیب"], "گ", "ة")]
    {
        let game = made(&list, json!({"size": 50}));
        let letters = squares(&game["puzzle"]["grid"]);
        assert!(letters.contains(&own) && !letters.contains(&foreign), "{list:?}");
    }
}

#[test]
fn no_word_is_spelled_again_by_letters_that_only_look_the_same() {
    let request = request(&["кот", "took"], json!({"size": 25}));
    for seed in 0..20 {
        let game = game_of("word-search", &with_seed(request.clone(), seed)).to_string();
        let as_seen = game.replace('К', "K").replace('О', "O").replace('Т', "T");
        assert_eq!(places(&serde_json::from_str(&as_seen).unwrap(), "KOT"), 1, "seed {seed}");
    }
}

#[test]
fn plain_letter_forms_let_a_final_letter_cross() {
    let list = ["לחם", "מפה"];
    make("crossword", &request(&list, json!({}))).problem("nothing-to-place");
    assert!(is_complete(&game_of("crossword", &request(&list, json!({"letterForms": "plain"})))));
}

#[test]
fn sharp_s_clashes_with_ss_only_where_capitals_make_them_alike() {
    let list = ["Maße", "Masse", "a1", "b1", "c1", "d1", "e1", "f1"];
    let left_out = |kind, list: &[&str], settings| unused(&game_of(kind, &request(list, settings)));
    assert!(left_out("bingo", &list, json!({"size": 3, "cards": 1})).is_empty());
    assert!(left_out("word-search", &list[..2], json!({"case": "lower"})).is_empty());
    assert_eq!(left_out("word-search", &list[..2], json!({})), ["Masse: same-spelling"]);
}

#[test]
fn a_right_to_left_list_mirrors_the_presets_and_the_message() {
    let game = made(&["שלום", "שמש"], json!({"size": 6, "hiddenMessage": "כל הכבוד"}));
    assert_eq!(
        (&game["puzzle"]["rtl"], &game["puzzle"]["directions"]),
        (&json!(true), &json!(["S", "SW", "W", "NW"]))
    );
    let cells = items(&game["solution"]["hiddenMessage"]["cells"]).iter();
    assert!(cells.map(|at| (number(&at["row"]), 5 - number(&at["column"]))).is_sorted());
}

#[test]
fn a_right_to_left_crossword_reads_and_numbers_from_the_right() {
    let game = game_of("crossword", &request(&["שלום", "שמש"], json!({})));
    let across = items(&game["puzzle"]["across"][0]["cells"]);
    assert_eq!(number(&across[0]["column"]), number(&across[1]["column"]) + 1);
    let numbers = items(&game["puzzle"]["grid"][0]).iter().filter_map(Value::as_u64);
    assert_eq!(numbers.rev().find(|&number| number > 0), Some(1));
}

#[test]
fn hundreds_of_distinct_letters_make_every_letter_game() {
    let han = |index: u32| char::from_u32(0x4e00 + index).unwrap();
    let list: Vec<_> =
        (0..140).map(|word| (0..5).map(|at| han(4 * word + at)).collect::<String>()).collect();
    for kind in ["word-search", "scramble"] {
        assert!(is_complete(&game_of(kind, &json!({"list": list, "seed": 1}))), "{kind}");
    }
    let crossword =
        game_of("crossword", &json!({"list": list, "settings": {"effort": "quick"}, "seed": 1}));
    assert!(items(&crossword["solution"]["words"]).len() >= 10);
}

#[test]
fn a_word_that_is_rude_only_in_one_language_is_blocked_there() {
    let grids_with_it = |language| {
        let request =
            request(&["lapin"], json!({"size": 20, "filler": "bitexyzw", "language": language}));
        (0..10)
            .filter(|&seed| {
                places(&game_of("word-search", &with_seed(request.clone(), seed)), "BITE") > 0
            })
            .count()
    };
    assert!(grids_with_it("fr") == 0 && grids_with_it("en") > 0);
}
