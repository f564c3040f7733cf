//! What jobs cost in steps, which decides their lane and bounds their hold on a thread.

use serde_json::{Value, json};

use super::maker::Maker;
use super::{book, open};
use crate::base::{Budget, Effort, Halt, Lane, Version};
use crate::games::Kind;

/// At twenty nanoseconds a step.
const STEPS_IN_5_MS: u64 = 250_000;

/// Whether `work` ended within `lane`, and the budget that it left.
fn run<T>(lane: Lane, work: impl FnOnce(&Budget) -> Result<T, Halt>) -> (bool, Budget) {
    let budget = Budget::new(lane);
    (!matches!(work(&budget), Err(Halt::OutOfSteps)), budget)
}

/// Distinct words of A and B, which make every generator work hard.
fn binary_words(count: usize, letters: usize) -> Vec<String> {
    let spelled = |number| format!("{number:0letters$b}").replace('0', "a").replace('1', "b");
    (1..=count).map(spelled).collect()
}

/// Each has two Bs among its As, so every way to mix one gives another.
fn anagrams(letters: usize) -> Vec<String> {
    let word =
        |bs: [usize; 2]| (0..letters).map(|at| if bs.contains(&at) { 'b' } else { 'a' }).collect();
    (0..letters).flat_map(|first| (0..first).map(move |second| word([first, second]))).collect()
}

fn maker(kind: &str) -> &'static dyn Maker {
    super::maker(Kind::named(kind).unwrap())
}

fn pond() -> Value {
    json!({"list": ["otter", "heron", "newt", "beaver", "minnow", "willow", "perch", "snail"]})
}

fn book_of(kind: &str, request: Value, copies: usize) -> Value {
    json!({"games": [{"kind": kind, "request": request, "copies": copies}]})
}

#[test]
fn a_job_in_the_inline_lane_ends_or_stops_within_five_milliseconds_of_steps() {
    let (mut ended, mut stopped) = (0, 0);
    for size in 3..=20 {
        let phrases: Vec<_> = anagrams(size).iter().map(|word| format!("{word} x")).collect();
        for (kind, list, settings) in [
            ("scramble", phrases, json!({"avoid": anagrams(size)})),
            ("scramble", anagrams(size), json!({})),
            ("word-search", binary_words(4 * size, 8), json!({})),
            ("word-search", binary_words(2, 3), json!({"size": 3 * size, "filler": "ab"})),
            ("bingo", binary_words(25, 5), json!({"cards": 20 * size, "winners": "single"})),
        ] {
            let request = json!({"list": list, "settings": settings, "seed": 1});
            let (has_ended, budget) =
                run(Lane::Inline, |budget| maker(kind).make(&request, budget));
            // Generators pay for some work after doing it, so the steps that were refused count too.
            // A search is different: it is announced, and refused before it begins.
            let search = Version::NEWEST.word_search.search_steps[Effort::Normal as usize];
            let asked_for = budget.estimate().checked_sub(search).unwrap_or(budget.estimate());
            assert!(asked_for <= STEPS_IN_5_MS, "{kind} of size {size}: {asked_for}");
            *(if has_ended { &mut ended } else { &mut stopped }) += 1;
        }
    }
    assert!(ended > 10 && stopped > 10, "{ended} ended and {stopped} stopped");
}

#[test]
fn long_pasted_text_leaves_the_inline_lane_before_it_is_read() {
    let request = json!({"list": "a,".repeat(1000)});
    let (has_ended, budget) = run(Lane::Inline, |budget| maker("scramble").make(&request, budget));
    assert_eq!((has_ended, budget.spent()), (false, 0));
}

#[test]
fn classroom_games_take_the_first_lanes_and_come_out_the_same_in_any() {
    let mut request = pond();
    for (kind, lane, settings) in [
        ("word-search", Lane::Inline, json!({})),
        ("scramble", Lane::Inline, json!({})),
        ("bingo", Lane::Inline, json!({"size": 3, "cards": 1})),
        ("crossword", Lane::Light, json!({})),
        ("word-search", Lane::Light, json!({"size": 5})),
    ] {
        (request["settings"], request["seed"]) = (settings, 1.into());
        let game = maker(kind).make(&request, &Budget::new(lane)).unwrap().to_json();
        let token = serde_json::from_str::<Value>(&game).unwrap()["token"].clone();
        let again = open(token.as_str().unwrap(), &Budget::new(Lane::Patient)).unwrap();
        assert_eq!(again.to_json(), game);
    }
}

#[test]
fn heavy_work_leaves_the_light_lane_before_it_has_used_it() {
    let mut thorough = pond();
    thorough["settings"] = json!({"effort": "thorough"});
    let book = book_of("crossword", pond(), 30);
    for (has_ended, budget) in [
        run(Lane::Light, |budget| maker("crossword").make(&thorough, budget)),
        run(Lane::Light, |budget| book::make(&book, budget)),
    ] {
        assert!(!has_ended && budget.spent() < STEPS_IN_5_MS);
    }
    assert!(run(Lane::Light, |budget| book::make(&book_of("word-search", pond(), 30), budget)).0);
}

#[test]
fn redraws_are_counted_and_try_no_fixes() {
    // Only two answers fit, so the later copies repeat, and each has fixes to look for.
    let list = "ab,ac,dragonfly,beaver,minnow,willow,salamander,kingfisher,moorhen,tadpole,bulrush";
    let list: Vec<_> = list.split(',').collect();
    let request = json!({"list": list, "settings": {"maxSize": 5}, "seed": 1});
    let [one, three] = [1, 3].map(|copies| {
        let book = book_of("crossword", request.clone(), copies);
        run(Lane::Patient, |budget| book::make(&book, budget)).1.spent()
    });
    // A hundred redraws with their fixes would take as much as a hundred copies.
    assert!(three > 3 * one + 100 * 2000 && three < 90 * one, "{one} and {three}");
}
