//! Entries that fill the same squares, and clues that have their own answer.

use super::*;

fn clued(entries: &[(&str, &str)], settings: Value) -> Value {
    let list: Vec<_> =
        entries.iter().map(|(text, clue)| json!({"text": text, "clue": clue})).collect();
    json!({"list": list, "settings": settings, "seed": 1})
}

const BANKS: [(&str, &str); 3] = [("Bank", "bench"), ("Bank", "bank"), ("Banane", "banana")];

#[test]
fn two_meanings_are_two_entries_of_a_crossword_or_scramble() {
    for (kind, answers) in [("crossword", "words"), ("scramble", "items")] {
        let plain =
            request(&["schön", "schon", "Schnee"], json!({"accents": "strip", "strict": true}));
        for request in [clued(&BANKS, json!({"strict": true})), plain] {
            let game = game_of(kind, &request);
            assert_eq!(items(&game["solution"][answers]).len(), 3);
        }
    }
}

#[test]
fn an_entry_that_says_nothing_new_is_a_repeat_wherever_it_stands() {
    let list =
        [("bank", ""), ("Bank", "bench"), ("BANK", "Bench"), ("Bank (f)", ""), ("Banane", "")];
    let game = game_of("crossword", &clued(&list, json!({})));
    assert_eq!(unused(&game), ["bank: duplicate", "BANK: duplicate"]);
    assert!(is_complete(&game));
}

#[test]
fn a_word_search_keeps_both_clues_of_one_word() {
    let game = game_of("word-search", &clued(&BANKS, json!({"strict": true})));
    assert_eq!(texts(&game["puzzle"]["words"], "clue"), ["banana", "bench / bank"]);
}

#[test]
fn a_word_search_that_cannot_hold_two_words_is_incomplete_and_says_what_would_help() {
    for (list, settings, fixes) in [
        (["schön", "schon"], json!({"accents": "strip"}), &["keep-accents"][..]),
        (["der See", "die See"], json!({}), &["keep-articles"]),
        (["Maße", "Masse"], json!({}), &[]),
    ] {
        let game = game_of("word-search", &request(&list, settings));
        assert_eq!(unused(&game), [format!("{}: same-spelling", list[1])]);
        assert!(
            !is_complete(&game) && as_text(&game, "host").contains("spelled like another word")
        );
        assert_eq!(texts(&game["report"]["fixes"], "code"), fixes);
        assert_eq!(warnings(&game).contains(&"no-fix".into()), apply_fixes(&game) == 0);
    }
}

#[test]
fn a_clue_has_a_blank_for_its_whole_answer() {
    for (text, clue, shown) in [
        ("otter", "The otter swims well", "The ____ swims well"),
        ("otter", "Otter's holt: an OTTER den", "____'s holt: an ____ den"),
        ("ice cream", "An ice-cream cone", "An ____ cone"),
        ("der Hund, -e", "Ein Hund bellt", "Ein ____ bellt"),
        ("to run", "I run fast", "I ____ fast"),
        ("école", "Je vais à l’école", "Je vais à l’____"),
        ("学校", "学校へ行きます", "____へ行きます"),
        ("cat", "It catches mice", "It catches mice"),
        ("Arm", "the arm", "the arm"),
        ("10", "20 − 10", "20 − 10"),
    ] {
        let game = game_of(
            "scramble",
            &clued(&[(text, clue)], json!({"hint": "clue", "articles": "keep"})),
        );
        assert_eq!(game["puzzle"]["items"][0]["hint"], shown);
    }
}

#[test]
fn no_game_shows_players_a_clue_with_its_answer() {
    let clues = ANIMALS.map(|animal| format!("The {animal} lives here"));
    let list: Vec<_> = ANIMALS.into_iter().zip(clues.iter().map(String::as_str)).collect();
    for (kind, settings, part) in [
        ("word-search", json!({}), "puzzle"),
        ("crossword", json!({"effort": "quick"}), "puzzle"),
        ("scramble", json!({"hint": "clue"}), "puzzle"),
        ("bingo", json!({"size": 3}), "solution"),
    ] {
        let game = game_of(kind, &clued(&list, settings));
        let shown = game[part].to_string() + &as_text(&game, "all");
        assert!(shown.contains("The ____ lives here") && !shown.contains("otter lives"), "{kind}");
        assert!(!warnings(&game).contains(&"clue-contains-answer".into()));

        let given_away = game.to_string().replace("The ____ lives", "The otter lives");
        assert_eq!(verify(&serde_json::from_str(&given_away).unwrap()).ok()["verified"], false);
    }
}
