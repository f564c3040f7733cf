//! The verifier answers whatever document it is given.

use fastrand::Rng;
use serde_json::{Value, json};

use super::*;

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .take(4)
            .for_each(|(at, it)| pointers(it, format!("{here}/{at}"), found)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| pointers(it, format!("{here}/{name}"), found))
        }
        _ => {}
    }
    found.push(here);
}

fn mutate(value: &mut Value, rng: &mut Rng) {
    *value = match (value.take(), rng.usize(..5)) {
        (_, 0) => Value::Null,
        (Value::Number(_), _) => {
            json!(rng.choice([0, 1, 2, 7, 61, 65535, u32::MAX.into(), u64::MAX]).unwrap())
        }
        (Value::String(_), _) => json!(
            rng.choice(["", " ", "\0", "\n", "AB", "é", "\u{301}", "W", "no-room", "too-long"])
                .unwrap()
        ),
        (Value::Bool(flag), _) => json!(!flag),
        (Value::Array(_), 1) => json!([]),
        (Value::Array(items), 2) => json!([items.clone(), items].concat()),
        (Value::Array(items), _) => json!(items[items.len().min(1)..]),
        (other, _) => other,
    };
}

#[test]
fn a_mutated_game_gets_a_verdict_or_a_pointer_and_never_a_500() {
    let mut rng = Rng::with_seed(3);
    let mut rejections = 0;
    for (_, game) in damage::good_games() {
        let mut places = Vec::new();
        for part in ["request", "puzzle", "solution"] {
            pointers(&game[part], format!("/{part}"), &mut places);
        }
        for _ in 0..200 {
            let mut mutant = game.clone();
            for _ in 0..rng.usize(1..=3) {
                if let Some(value) = mutant.pointer_mut(rng.choice(&places).unwrap()) {
                    mutate(value, &mut rng);
                }
            }
            match verify(&mutant) {
                Outcome(Ok(verdict)) => rejections += usize::from(verdict["verified"] == false),
                refusal => assert!(!refusal.pointers().is_empty(), "{mutant}"),
            }
        }
    }
    assert!(rejections > 500, "only {rejections} mutants reached the checks and failed them");
}

#[test]
fn a_document_of_the_wrong_form_is_refused_with_pointers() {
    let mut game = game_of("word-search", &request(&["otter"], json!({})));
    (game["report"], game["token"], game["note"]) = (7.into(), 7.into(), 7.into());
    assert_eq!(verify(&game).ok()["verified"], true);
    (game["puzzle"]["grid"][1][2], game["request"]["seed"]) = (7.into(), "x".into());
    assert_eq!(verify(&game).pointers(), ["/puzzle/grid/1/2", "/request/seed"]);
    assert_eq!(verify(&json!({"kind": "maze"})).pointers(), ["/kind"]);
    assert_eq!(verify(&json!(7)).pointers(), [""]);
}
