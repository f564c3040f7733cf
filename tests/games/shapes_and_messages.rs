//! Word searches with a shape or a hidden message.

use serde_json::{Value, json};

use super::*;

fn outline(game: &Value) -> Vec<String> {
    let row =
        |row| items(row).iter().map(|square| if square.is_null() { '.' } else { '#' }).collect();
    items(&game["puzzle"]["grid"]).iter().map(row).collect()
}

fn message_in_grid(game: &Value) -> String {
    let cells = items(&game["solution"]["hiddenMessage"]["cells"]).iter();
    cells
        .map(|at| {
            game["puzzle"]["grid"][number(&at["row"])][number(&at["column"])].as_str().unwrap()
        })
        .collect()
}

#[test]
fn every_named_shape_holds_a_list_and_is_symmetric() {
    for shape in ["circle", "diamond", "heart", "star", "triangle", "tree"] {
        let game = game_of("word-search", &request(&ANIMALS, json!({"shape": shape})));
        let rows = outline(&game);
        assert!(is_complete(&game) && rows[0].starts_with('.'), "{shape}");
        assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())), "{shape}");
    }
}

#[test]
fn a_heart_looks_like_one() {
    let game = game_of("word-search", &request(&["love"], json!({"shape": "heart", "size": 9})));
    #[rustfmt::skip]
    assert_eq!(outline(&game), [
        ".###.###.",
        "####.####",
        "#########",
        "#########",
        "#########",
        ".#######.",
        "..#####..",
        "...###...",
        "....#....",
    ]);
}

#[test]
fn custom_rows_are_the_grid_and_no_word_jumps_a_hole() {
    let rows = ["#####", "#...#", "##.##", "#...#"];
    let game =
        game_of("word-search", &request(&["otter", "oxen", "beaver"], json!({"shape": rows})));
    assert_eq!(outline(&game), rows);
    assert_eq!(unused(&game), ["beaver: too-long"]);
    assert_eq!(answer(&game, "otter")["start"], json!({"row": 0, "column": 0}));
}

#[test]
fn with_no_size_the_leftover_squares_spell_the_message_exactly() {
    let words = "Well done, you found every last animal in the zoo today".split_inclusive(' ');
    for (request, length) in corpus("word-search", "typical").into_iter().zip((3..=10).cycle()) {
        let message: String = words.clone().take(length).collect();
        let game = game_of(
            "word-search",
            &json!({"list": request["list"], "settings": {"hiddenMessage": message}, "seed": 3}),
        );
        assert!(
            is_complete(&game) && game["solution"]["hiddenMessage"]["exact"] == true,
            "{message}"
        );
        assert_eq!(message_in_grid(&game), message.replace([' ', ','], "").to_uppercase());
    }
}

#[test]
fn a_message_is_exact_in_a_shape_and_without_crossings_too() {
    for mut settings in
        [json!({"shape": "heart"}), json!({"crossings": false}), json!({"size": 10})]
    {
        // With the list's 97 letters, these 13 fill 10×11 without a crossing.
        settings["hiddenMessage"] = "You are a winner".into();
        assert!(
            is_complete(&game_of("word-search", &request(&ANIMALS, settings.clone()))),
            "{settings}"
        );
    }
}

#[test]
fn a_message_in_a_roomy_grid_comes_first_and_the_game_says_it_is_not_exact() {
    let game = game_of(
        "word-search",
        &request(&ANIMALS, json!({"size": 15, "hiddenMessage": "Well done"})),
    );
    assert_eq!((message_in_grid(&game), is_complete(&game)), ("WELLDONE".into(), false));
    assert_eq!(game["solution"]["hiddenMessage"]["exact"], false);
    assert!(warnings(&game).contains(&"message-not-exact".into()));
    assert_eq!(game["report"]["fixes"][0]["settings"], json!({"size": null}));
    apply_fixes(&game);
}

#[test]
fn a_message_that_cannot_fit_is_left_out_whole() {
    let settings = json!({"size": 5, "hiddenMessage": "This message is far too long for it", "effort": "quick"});
    let game = game_of("word-search", &request(&["otter", "frog"], settings));
    assert!(
        game["solution"].get("hiddenMessage").is_none()
            && unused(&game).is_empty()
            && !is_complete(&game)
    );
    assert!(warning(&game, "message-left-out")["message"].as_str().unwrap().contains("28 letters"));
}

#[test]
fn a_message_may_hold_a_blocked_string_but_never_shows_a_listed_word_twice() {
    let settings = json!({"hiddenMessage": "First class moose spotter"});
    let game = game_of("word-search", &request(&ANIMALS, settings));
    assert_eq!(message_in_grid(&game), "FIRSTCLASSMOOSESPOTTER");
    assert_eq!([places(&game, "MOOSE"), places(&game, "OTTER")], [1, 1]);
}

#[test]
fn one_long_word_gets_a_long_rectangle_so_that_the_message_is_exact() {
    let list = ["Christmas", "snow", "elf", "star", "tree", "gift"];
    assert!(is_complete(&game_of(
        "word-search",
        &request(&list, json!({"hiddenMessage": "Ho ho ho"}))
    )));
}

#[test]
fn a_grid_for_a_message_is_no_strip_and_has_its_share_of_diagonals() {
    let (mut words, mut diagonals) = (0, 0);
    for (letters, seed) in (10..30).flat_map(|letters| (1..=8).map(move |seed| (letters, seed))) {
        let settings = json!({"hiddenMessage": &"WELLDONEYOUFOUNDEVERYLASTANIMAL"[..letters], "crossings": letters % 2 == 0});
        let game = game_of("word-search", &with_seed(request(&ANIMALS, settings), seed));
        let [width, height] = ["width", "height"].map(|side| number(&game["puzzle"][side]));
        assert!(width.max(height) <= 2 * width.min(height), "{width}×{height}");
        let directions = texts(&game["solution"]["words"], "direction");
        if letters % 2 == 0 {
            words += directions.len();
            diagonals += directions.iter().filter(|direction| direction.len() == 2).count();
        }
    }
    assert!(100 * diagonals > 35 * words, "{diagonals} of {words}");
}

#[test]
fn a_message_too_short_for_any_grid_is_told_what_length_would_do() {
    let list = ["caterpillar", "egg", "cocoon", "butterfly", "leaf"];
    let with = |message| game_of("word-search", &request(&list, json!({"hiddenMessage": message})));
    let advice = warning(&with("well done"), "message-not-exact")["message"].to_string();
    assert!(advice.contains("one of 9 letters"), "{advice}");
    assert!(is_complete(&with("well tried")));
}
