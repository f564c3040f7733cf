//! What makes the puzzles of rules version 2 harder to guess.

use super::*;

/// A game for each of `seeds` seeds and each request.
fn games(kind: &str, requests: &[Value], seeds: u32) -> Vec<Value> {
    let seeded =
        requests.iter().flat_map(|sent| (0..seeds).map(|seed| with_seed(sent.clone(), seed)));
    seeded.map(|request| game_of(kind, &in_version(request, 2))).collect()
}

fn typical_word_searches(difficulty: &str) -> Vec<Value> {
    let mut requests = corpus("word-search", "typical");
    requests
        .iter_mut()
        .for_each(|sent| sent["settings"] = json!({"size": 15, "difficulty": difficulty}));
    games("word-search", &requests, 10)
}

fn words_of(games: &[Value]) -> impl Iterator<Item = &Value> {
    games.iter().flat_map(|game| items(&game["solution"]["words"]))
}

#[test]
fn hard_plants_false_starts_and_easy_clears_them() {
    let per_hundred_words = |difficulty| {
        let games = typical_word_searches(difficulty);
        100 * games.iter().map(|game| figure(game, "false-starts")).sum::<usize>()
            / words_of(&games).count()
    };
    assert!(per_hundred_words("hard") >= 150);
    assert!(per_hundred_words("easy") < 20);
}

#[test]
fn false_starts_are_the_other_places_of_each_words_first_three_letters() {
    for game in games("word-search", &[request(&ANIMALS, json!({"difficulty": "hard"}))], 5) {
        let starts = ANIMALS.map(|word| places(&game, &word[..3].to_uppercase()) - 1);
        assert_eq!(figure(&game, "false-starts"), starts.iter().sum::<usize>());
    }
}

#[test]
fn the_border_gets_no_more_than_its_share_of_straight_words() {
    let games = typical_word_searches("hard");
    let straight: Vec<_> = words_of(&games)
        .filter_map(|word| {
            let side = ["row", "column"]
                .into_iter()
                .find(|&axis| word["start"][axis] == word["end"][axis])?;
            Some(number(&word["start"][side]))
        })
        .collect();
    let on_border = straight.iter().filter(|&&line| line == 0 || line == 14).count();
    assert!((5..=18).contains(&(100 * on_border / straight.len())), "{on_border}");
}

fn scrambles_of(word: &str, settings: Value) -> BTreeSet<String> {
    let games = games("scramble", &[request(&[word], settings)], 60);
    games.iter().flat_map(|game| texts(&game["puzzle"]["items"], "scrambled")).collect()
}

#[test]
fn a_scramble_is_an_english_word_only_where_it_can_be_nothing_else() {
    // Both orders that move every letter are words, so one letter stays in place.
    assert!(
        scrambles_of("tea", json!({})).is_subset(&["AET", "ETA", "TAE"].map(String::from).into())
    );
    assert_eq!(
        scrambles_of("tea", json!({"language": "it"})).into_iter().collect::<Vec<_>>(),
        ["ATE", "EAT"]
    );
    assert_eq!(scrambles_of("on", json!({})).into_iter().collect::<Vec<_>>(), ["NO"]);
}

#[test]
fn a_scramble_is_not_its_answer_rotated_or_reversed() {
    let scrambles = scrambles_of("frog", json!({}));
    assert_eq!(scrambles.into_iter().collect::<Vec<_>>(), ["GOFR", "OFGR", "OGRF", "RFGO", "RGFO"]);
}

#[test]
fn the_key_has_the_other_words_that_fit_but_never_a_rude_one() {
    for version in [1, 2] {
        let others = |list: &[&str], settings| {
            let mut game = game_of("scramble", &in_version(request(list, settings), version));
            game["solution"]["items"][0]["otherWords"].take()
        };
        assert_eq!(others(&["ocean"], json!({})), json!(["CANOE"]));
        assert_eq!(others(&["ocean", "canoe"], json!({})), json!([]));
        assert_eq!(others(&["ocean"], json!({"avoid": ["canoe"]})), json!([]));
        assert_eq!(others(&["ocean"], json!({"hint": "first-letter"})), json!([]));
        assert_eq!(others(&["ocean"], json!({"language": "pl"})), json!([]));
        assert_eq!(others(&["pear"], json!({"case": "lower"})), json!(["pare", "reap"]));
        assert_eq!(others(&["this"], json!({})), json!(["HITS"]));
    }
    let key = as_text(&game_of("scramble", &request(&["cat"], json!({}))), "host");
    assert!(key.contains("cat / act"), "{}", key);
}

#[test]
fn twenty_seeds_give_a_class_different_crosswords_from_ten_answers() {
    for request in corpus("crossword", "10") {
        let games = games("crossword", &[request], 20);
        let grids: BTreeSet<_> =
            games.iter().map(|game| game["solution"]["grid"].to_string()).collect();
        assert!(grids.len() >= 18 && games.iter().all(is_complete), "{}", grids.len());
    }
}
