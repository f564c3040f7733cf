//! Holds back a fresh game unless the verifier passes it and its report agrees with the recount.

use super::document;
use crate::base::{Check, Code, Concern, GameId, Outcome, Problem, Request, Verdict, series};
use crate::games::{DraftOf, GameKind};

/// The game's id and the checks that it passed.
pub(super) fn verify_draft<K: GameKind>(
    request: &Request<K::Settings>,
    draft: &DraftOf<K>,
) -> Outcome<(GameId, Vec<Check>)> {
    let content = draft.content(request);
    let id = document::id_of::<K>(content);
    let Verdict { verified, checks } = document::recount::<K>(content, &id.to_string());
    let cause = if !verified {
        format!(
            "it failed {}",
            series(checks.iter().filter(|check| !check.ok).map(|check| check.name))
        )
    } else if !report_agrees::<K>(request, draft, &checks) {
        "its report disagreed with the verifier's counts".to_owned()
    } else {
        return Ok((id, checks));
    };
    let detail = format!("A {} was held back because {cause}.", K::PROFILE.name);
    Err(Problem::new(Code::Unverified, detail))
}

/// `complete` follows from the unused entries and the warnings, so it is right if they are.
fn report_agrees<K: GameKind>(
    request: &Request<K::Settings>,
    draft: &DraftOf<K>,
    checks: &[Check],
) -> bool {
    let due = K::counted_concerns(draft.content(request), checks);
    let is_counted = |code: Concern| code.is_shortfall() || code == Concern::UnevenUse;
    let given = || draft.warnings.iter().map(|warning| warning.code);
    let unused = draft.unused.iter().map(|unused| (unused.entry, unused.reason));
    unused.eq(K::left_out(&draft.solution).iter().map(|left| (left.entry, left.reason)))
        && due.iter().all(|&code| given().any(|given| given == code))
        && given().filter(|&code| is_counted(code)).all(|code| due.contains(&code))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::base::{Budget, Lane, Warning, input};
    use crate::engine::request;
    use crate::games::bingo::Bingo;
    use crate::games::word_search::WordSearch;
    use crate::search::Meter;

    /// The honest draft passes, and fails once `lie` has changed it.
    fn assert_caught<K: GameKind>(request: Value, lie: impl Fn(&mut DraftOf<K>)) {
        let request = input::read(&request, request::read_stored::<K>).unwrap();
        let budget = Budget::new(Lane::Patient);
        let mut draft = K::generate(&request, &mut Meter::new(&budget)).unwrap();
        assert!(verify_draft::<K>(&request, &draft).is_ok());
        lie(&mut draft);
        assert!(verify_draft::<K>(&request, &draft).unwrap_err().detail.contains("disagreed"));
    }

    fn bingo(items: usize, settings: Value) -> Value {
        let list: Vec<_> = (0..items).map(|item| item.to_string()).collect();
        json!({"list": list, "settings": settings, "seed": 1})
    }

    #[test]
    fn a_shortfall_that_the_report_hides_is_caught() {
        let tie = json!({"size": 3, "cards": 5, "freeSpace": true, "pattern": "blackout", "winners": "single"});
        for code in [Concern::RepeatedSets, Concern::NoSingleWinner] {
            assert_caught::<Bingo>(bingo(8, tie.clone()), |draft| {
                draft.warnings.retain(|warning| warning.code != code);
            });
        }
        let message = json!({"size": 9, "hiddenMessage": "hello"});
        let words = json!({"list": ["otter", "a"], "settings": message, "seed": 1});
        assert_caught::<WordSearch>(words.clone(), |draft| draft.warnings.clear());
        assert_caught::<WordSearch>(words, |draft| draft.unused.clear());
    }

    #[test]
    fn a_warning_that_the_counts_do_not_bear_out_is_caught() {
        for code in [Concern::RepeatedSets, Concern::NoSingleWinner, Concern::UnevenUse] {
            assert_caught::<Bingo>(bingo(60, json!({"winners": "single"})), |draft| {
                draft.warnings.push(Warning::new(code, Vec::new(), String::new()));
            });
        }
    }
}
