//! The verifier finds every blocked word, and agrees with the generators on where squares end.

use unicode_segmentation::UnicodeSegmentation;

use super::digest::blocked_words;
use super::*;

/// `game` with a grid of sevens, and `word` written outwards from its middle in each direction.
fn planted(game: &Value, word: &str, directions: &[(&str, (i64, i64))]) -> Value {
    let letters: Vec<_> = word.graphemes(true).map(str::to_ascii_uppercase).collect();
    let middle = letters.len() as i64 + 1;
    let side = 2 * middle as usize + 1;
    let mut grid = vec![vec!["7"; side]; side];
    for (_, (down, right)) in directions {
        for (letter, steps) in letters.iter().zip(2..) {
            grid[(middle + steps * down) as usize][(middle + steps * right) as usize] = letter;
        }
    }
    let mut game = game.clone();
    let puzzle = &mut game["puzzle"];
    (puzzle["grid"], puzzle["width"], puzzle["height"]) = (json!(grid), side.into(), side.into());
    game
}

#[test]
fn every_blocked_word_is_found_in_all_eight_directions() {
    let mut game = game_of("word-search", &request(&["otter"], json!({})));
    for ((language, word), version) in blocked_words().into_iter().zip([1, 2].into_iter().cycle()) {
        game["request"]["settings"]["language"] = language.into();
        game["request"]["version"] = version.into();
        let [once, eight_times] = [1, 8].map(|ways| {
            let verdict = verify(&planted(&game, word, &COMPASS[..ways])).ok();
            figure(&json!({"report": verdict}), "blocked-words")
        });
        assert!(once > 0 && eight_times == 8 * once, "{word}: {once} and {eight_times}");
    }
}

#[test]
fn an_avoided_word_is_not_found_in_squares_that_only_run_together_like_it() {
    let first = json!({"list": ["가ᅡᄀㄱᄀᄀ"], "settings": {"effort": "quick", "avoid": ["ᅡᄀ가"]}, "seed": 3});
    assert!(is_complete(&game_of("word-search", &first)));
    let second = json!({
        "settings": {"accents": "strip", "letterForms": "keep", "effort": "quick", "avoid": ["각가", "ᅡᆨ가", "ᅡㄱ가", "ᄀᄀ", "ᆨ각ᆨ", "가ㄱㄱᅡ"], "shape": "star", "difficulty": "medium"},
        "seed": 423644619,
        "list": ["ᅡ가", "가ᅡᆨ가가ᅡ", "가", "각가", "ㄱᆨ가ᅡㄱᆨᆨᅡ", "ᄀᆨ", "가ㄱㄱᅡ", "ᆨᄀ"]
    });
    assert!(apply_fixes(&game_of("word-search", &in_version(second, 1))) > 0);
}

#[test]
fn no_scramble_reads_as_an_answer_once_its_tiles_run_together() {
    let list = ["ᄀᆨᄀ", "ᅡ가가", "ᆨᄀᄀ"];
    for seed in (0..20).chain([3_567_920_139]) {
        let game = game_of("scramble", &with_seed(request(&list, json!({})), seed));
        let answers = texts(&game["solution"]["items"], "answer");
        let puzzles = texts(&game["puzzle"]["items"], "scrambled");
        assert!(puzzles.iter().all(|puzzle| !answers.contains(puzzle)), "{puzzles:?}");
    }
}
