//! Bingo, as the engine sees it, and the changes that may complete a set.

use crate::engine::logic::GameLogic;
use crate::engine::remedy::{Remedies, Remedy};
use crate::engine::workload::Weighed;
use crate::generate::{self, Intake, Meter};
use crate::model::bingo::{Bingo, FAIR_SPREAD, Goal, Settings, Variant};
use crate::model::game::{Content, Draft};
use crate::model::limits::SMALLEST_CARD;
use crate::model::report::{Check, Concern};
use crate::model::request::Request;
use crate::model::values::{Several, Whole};
use crate::model::work::Halt;
use crate::verify;
use crate::wording::count;

/// Enough for the largest set, with a few tries at a single winner.
const TRIAL_STEPS: u64 = 6_000_000;

impl Weighed for Bingo {
    fn squares(request: &Request<Settings>) -> usize {
        let (width, height) = request.settings.sides();
        request.settings.card_count() * width * height
    }

    fn plays(request: &Request<Settings>) -> u64 {
        request.settings.goals().count() as u64
    }

    fn items(Request { list, settings, .. }: &Request<Settings>) -> usize {
        settings.column_range().map_or(list.len(), |range| range * settings.sides().0)
    }
}

impl GameLogic for Bingo {
    fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
        generate::bingo::intake(request, meter)
    }

    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::bingo::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::bingo::checks(content)
    }

    fn counted_concerns(content: Content<Self>, checks: &[Check]) -> Vec<Concern> {
        let exceeds = |name, most| checks.iter().any(|it| it.name == name && it.actual > most);
        let is_tied = content.request.settings.wants_single_winner()
            && (exceeds("first-winners", 1) || exceeds("tied-rounds", 0));
        let concerns = [
            exceeds("repeated-sets", 0).then_some(Concern::RepeatedSets),
            is_tied.then_some(Concern::NoSingleWinner),
            exceeds("use-spread", FAIR_SPREAD).then_some(Concern::UnevenUse),
        ];
        concerns.into_iter().flatten().collect()
    }

    fn rescues(request: &Request<Settings>) -> Vec<Remedy<Settings>> {
        let fits = |settings: &Settings| settings.items_per_card() <= request.list.len();
        roomier_cards(&request.settings, fits)
    }

    fn remedies(request: &Request<Settings>, draft: &Draft<Self>) -> Remedies<Settings> {
        let settings = &request.settings;
        let repeats = draft.warnings.iter().find(|warning| warning.code == Concern::RepeatedSets);
        // The first card to repeat a set is the second of the first group.
        let distinct_sets = repeats.and_then(|warning| Some(warning.cards.first()?.get(1)? - 1));
        let only = |cards| {
            let fewer = Settings { cards: Whole::new(cards), ..settings.clone() };
            // Nobody who was named may be left without a card.
            (cards >= settings.names().len())
                .then(|| Remedy::settings(fewer, format!("Make only {}.", count(cards, "card"))))
        };
        let ladders = match distinct_sets {
            Some(sets) => vec![roomier_cards(settings, |_| true), Vec::from_iter(only(sets))],
            None => {
                let alike = |rounds: &[Goal]| Several::new(vec![Goal::default(); rounds.len()]);
                let rounds = settings.rounds.as_deref().and_then(alike);
                let for_a_line = Settings { goal: Goal::default(), rounds, ..settings.clone() };
                let fewer = [2, 4, 16].map(|share| settings.card_count() / share);
                vec![
                    Remedy::other_seeds(request, 1),
                    roomier_cards(settings, |_| true),
                    vec![Remedy::settings(for_a_line, "Play for one line.")],
                    fewer.into_iter().filter(|&cards| cards > 1).filter_map(only).collect(),
                ]
            }
        };
        let steps_per_trial = TRIAL_STEPS * settings.goals().count() as u64;
        Remedies { ladders, steps_per_trial, steps_in_all: 4 * steps_per_trial }
    }
}

/// Cards that use a smaller share of the items, so that more sets exist.
fn roomier_cards(
    settings: &Settings,
    is_wanted: impl Fn(&Settings) -> bool,
) -> Vec<Remedy<Settings>> {
    let (width, height) = settings.sides();
    let mut changes = Vec::new();
    if settings.variant() == Variant::Columns {
        for range in [2 * height, 3 * height, 5 * height] {
            let wider = Settings { numbers_per_column: Whole::new(range), ..settings.clone() };
            if Some(range) > settings.column_range() {
                changes.push((wider, format!("Draw each column from {range} numbers.")));
            }
        }
    } else if settings.variant() == Variant::Words {
        let with_free_square = Settings { free_space: Some(true), ..settings.clone() };
        changes.push((with_free_square, "Make the centre square free.".to_owned()));
        let largest_square = width.min(height) - usize::from(width == height);
        for side in (SMALLEST_CARD..=largest_square).rev() {
            let mut smaller =
                Settings { size: Whole::new(side), width: None, height: None, ..settings.clone() };
            smaller.header =
                smaller.header.filter(|labels| labels.is_empty() || labels.len() == side);
            if side % 2 == 0 {
                (smaller.free_space, smaller.free_text) = (None, None);
            }
            changes.push((smaller, format!("Use {side}×{side} cards.")));
        }
    }
    changes.retain(|(settings, _)| {
        is_wanted(settings)
            && settings.conflicts().is_empty()
            && settings.later_goals().all(|goal| settings.goal_conflict(goal).is_none())
    });
    changes
        .into_iter()
        .take(4)
        .map(|(settings, message)| Remedy::settings(settings, message))
        .collect()
}
