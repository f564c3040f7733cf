//! The changes that may complete a bingo set.

use crate::base::{Concern, Fix, FixCode, Request, Whole, count, limits};
use crate::games::bingo::model::{Draft, Goal, Settings, Variant};
use crate::search::{Remedies, Remedy};

/// Enough for the largest set, with a few tries at a single winner.
const TRIAL_STEPS: u64 = 6_000_000;

pub fn rescues(request: &Request<Settings>) -> Vec<Remedy<Settings>> {
    let fits = |settings: &Settings| settings.items_per_card() <= request.list.len();
    roomier_cards(&request.settings, fits)
}

pub fn remedies(request: &Request<Settings>, draft: &Draft) -> Remedies<Settings> {
    let settings = &request.settings;
    let unchanged = Remedy::unchanged(&request.settings);
    let repeats = draft.warnings.iter().find(|warning| warning.code == Concern::RepeatedSets);
    // The first card to repeat a set is the second of the first group.
    let distinct_sets = repeats.and_then(|warning| Some(warning.cards.first()?.get(1)? - 1));
    let only = |cards: usize| {
        let fix = Fix::new(FixCode::FewerCards, format!("Make only {}.", count(cards, "card")));
        let fewer =
            unchanged.and(fix.with("cards", cards), |settings| settings.cards = Whole::new(cards));
        // Nobody who was named may be left without a card.
        (cards >= settings.names().len()).then_some(fewer)
    };
    let ladders = match distinct_sets {
        Some(sets) => vec![roomier_cards(settings, |_| true), only(sets).into_iter().collect()],
        None => {
            let for_a_line =
                unchanged.and(Fix::new(FixCode::OneLine, "Play for one line."), |settings| {
                    settings.goal = Goal::default();
                    if let Some(rounds) = &mut settings.rounds {
                        *rounds = rounds.iter().map(|_| Goal::default()).collect();
                    }
                });
            let fewer = [2, 4, 16].map(|share| settings.card_count() / share);
            vec![
                Remedy::other_seeds(request, 1),
                roomier_cards(settings, |_| true),
                vec![for_a_line],
                fewer.into_iter().filter(|&cards| cards > 1).filter_map(only).collect(),
            ]
        }
    };
    let steps_per_trial = TRIAL_STEPS * settings.goals().count() as u64;
    Remedies { ladders, steps_per_trial, steps_in_all: 4 * steps_per_trial }
}

/// Cards that use a smaller share of the items, so that more sets exist.
fn roomier_cards(
    settings: &Settings,
    is_wanted: impl Fn(&Settings) -> bool,
) -> Vec<Remedy<Settings>> {
    let ((width, height), unchanged) = (settings.sides(), Remedy::unchanged(settings));
    let mut changes = Vec::new();
    if settings.variant() == Variant::Columns {
        let ranges = [2, 3, 5].map(|times| times * height).into_iter();
        for range in ranges.filter(|&range| Some(range) > settings.column_range()) {
            let fix =
                Fix::new(FixCode::WiderColumns, format!("Draw each column from {range} numbers."));
            changes.push(unchanged.and(fix.with("numbers", range), |wider| {
                wider.numbers_per_column = Whole::new(range)
            }));
        }
    } else if settings.variant() == Variant::Words {
        let fix = Fix::new(FixCode::FreeSquare, "Make the centre square free.");
        changes.push(unchanged.and(fix, |settings| settings.free_space = Some(true)));
        let largest_square = width.min(height) - usize::from(width == height);
        for side in (limits::SMALLEST_CARD..=largest_square).rev() {
            let fix = Fix::new(FixCode::SmallerCards, format!("Use {side}×{side} cards."));
            changes.push(unchanged.and(fix.with("size", side), |smaller| {
                (smaller.size, smaller.width, smaller.height) = (Whole::new(side), None, None);
                smaller.header.take_if(|labels| !labels.is_empty() && labels.len() != side);
                if side % 2 == 0 {
                    (smaller.free_space, smaller.free_text) = (None, None);
                }
            }));
        }
    }
    changes.retain(|Remedy { settings, .. }| {
        is_wanted(settings)
            && settings.conflicts().is_empty()
            && settings.later_goals().all(|goal| settings.goal_conflict(goal).is_none())
    });
    changes.truncate(4);
    changes
}
