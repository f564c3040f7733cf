//! The verifier finds every blocked word, and agrees with the generators on where squares end.

use unicode_segmentation::UnicodeSegmentation;

use super::digest::{blocked_words, words_of};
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

fn blocked_everywhere() -> Vec<&'static str> {
    let words = words_of(include_str!("../../assets/blocklists/grid-v3.txt")).into_iter();
    words.filter(|(heading, _)| !heading.ends_with(" only")).map(|(_, word)| word).collect()
}

#[test]
fn with_no_language_the_words_of_every_language_are_blocked() {
    let game = game_of("word-search", &request(&["otter"], json!({})));
    let found = |word| {
        figure(
            &json!({"report": verify(&planted(&game, word, &COMPASS[..1])).ok()}),
            "blocked-words",
        )
    };
    for word in blocked_everywhere() {
        assert!(found(word) > 0, "{word}");
    }
    assert_eq!((found("meth"), found("bite")), (1, 0));
}

/// This reads the grids with code of its own, so that it does not rest on the verifier.
#[test]
fn two_thousand_grids_with_no_language_show_no_blocked_word() {
    let blocked: Vec<_> = blocked_everywhere()
        .into_iter()
        .filter(|word| word.is_ascii())
        .map(str::to_uppercase)
        .collect();
    let lists = [
        ["lune", "cour", "clou", "loup", "ciel", "luge", "coucou", "couleur"],
        ["kat", "tulp", "uil", "kurk", "klok", "luik", "kust", "tuin"],
    ];
    let grids_with_one = |version, count| {
        let has_one = |seed: &u32| {
            let request = request(&lists[*seed as usize % 2], json!({"size": 12}));
            let game = game_of("word-search", &in_version(with_seed(request, *seed), version));
            let grid = squares(&game["puzzle"]["grid"]);
            let square = |row: i64, column: i64| {
                [row, column]
                    .iter()
                    .all(|at| (0..12).contains(at))
                    .then(|| grid[(12 * row + column) as usize])
            };
            let mut lines = String::new();
            for (row, column) in (0..144).map(|at| (at / 12, at % 12)) {
                for (_, (down, right)) in COMPASS
                    .iter()
                    .filter(|(_, (down, right))| square(row - down, column - right).is_none())
                {
                    lines.extend(
                        (0..)
                            .map_while(|step| square(row + step * down, column + step * right))
                            .chain([" "]),
                    );
                }
            }
            blocked.iter().any(|word| lines.contains(word))
        };
        (0..count).filter(has_one).count()
    };
    assert!(grids_with_one(2, 100) > 5);
    assert_eq!(grids_with_one(3, 2000), 0);
}

#[test]
fn a_blocked_word_is_found_where_two_of_its_letters_share_a_square() {
    let mut game =
        game_of("word-search", &request(&["otter"], json!({"language": "nl", "size": 5})));
    game["puzzle"]["grid"][0] = json!(["S", "C", "H", "IJ", "T"]);
    assert!(figure(&json!({"report": verify(&game).ok()}), "blocked-words") > 0);
}
