//! Crosswords in several pieces, and within a width and a height.

use super::*;

#[test]
fn answers_that_cannot_connect_are_offered_as_few_pieces_as_there_can_be() {
    for (list, pieces) in [
        (&["apple", "plum", "ghost"][..], 2),
        (&["cat", "tack", "mud", "drum", "zoo"], 3),
        (&["ab", "ac", "ad", "ae"], 2),
        (&["学校", "学生", "家庭", "图书馆", "书包"], 3),
    ] {
        for version in [1, 2] {
            let game = game_of("crossword", &in_version(request(list, json!({})), version));
            let fix = &game["report"]["fixes"][0];
            assert_eq!(fix["settings"], json!({"pieces": "several"}), "{list:?}");
            let fixed = game_of("crossword", &with_fix(&game, fix));
            assert_eq!((is_complete(&fixed), figure(&fixed, "pieces")), (true, pieces), "{list:?}");
        }
    }
}

#[test]
fn allowing_pieces_changes_nothing_where_all_answers_connect() {
    let id =
        |pieces| game_of("crossword", &request(&ANIMALS, json!({"pieces": pieces})))["id"].take();
    assert_eq!(id("several"), id("one"));
}

#[test]
fn a_grid_too_small_for_its_pieces_is_offered_a_larger_one() {
    let list = ["aaaaa", "bbbbb", "ccccc", "ddddd"];
    let game = game_of("crossword", &request(&list, json!({"pieces": "several", "maxSize": 5})));
    assert_eq!(texts(&game["report"]["unused"], "reason"), ["no-room"]);
    assert!(apply_fixes(&game) > 0);
}

#[test]
fn width_and_height_each_bound_their_own_side() {
    for (width, height) in [(30, 9), (9, 30)] {
        let bounds = json!({"width": width, "height": height});
        let list = [&ANIMALS[..10], &["hippopotamus"]].concat();
        let game = game_of("crossword", &request(&list, bounds));
        assert!(is_complete(&game));
        let sides = ["width", "height"].map(|side| number(&game["puzzle"][side]));
        assert!(sides[0] <= width && sides[1] <= height, "{sides:?}");
    }
    let tight = game_of("crossword", &request(&ANIMALS, json!({"width": 12, "height": 7})));
    assert!(tight["report"]["fixes"][0]["settings"]["height"].as_u64() > Some(7));
    apply_fixes(&tight);
    let both = request(&ANIMALS, json!({"width": 12, "maxSize": 12}));
    assert_eq!(make("crossword", &both).pointers(), ["/settings/width"]);
}
