//! Judges a claim that a bingo card has won.

use super::model::{
    Call, Called, Claim, Content, Goal, NamedPattern, Pattern, Ruling, items_in, winning_sets,
};
use crate::base::{Card, Cell, Outcome, Problem, count};

/// Only the host has the calls, and so only the host can judge.
pub fn judge_claim(
    Content { request, puzzle, solution }: Content,
    claim: &Claim,
) -> Outcome<Ruling> {
    let card = puzzle.cards.get(claim.card.get() - 1).ok_or_else(|| {
        Problem::field("/card", format!("This set has only {}.", count(puzzle.cards.len(), "card")))
    })?;

    let mut rounds = request.settings.goals().zip(solution.plays());
    let (own, (calls, _)) =
        rounds.nth(claim.round.map_or(0, |round| round.get() - 1)).ok_or_else(|| {
            let rounds = count(solution.plays().count(), "round");
            Problem::field("/round", format!("This set has only {rounds}."))
        })?;
    let pattern = claim.goal.pattern.as_ref().unwrap_or(own.pattern());
    let own_lines = own.lines.filter(|_| *pattern == Pattern::Named(NamedPattern::Line));
    let goal = Goal { pattern: Some(pattern.clone()), lines: claim.goal.lines.or(own_lines) };
    if let Some((field, message)) = request.settings.goal_conflict(&goal) {
        return Err(Problem::field(format!("/{field}"), message));
    }
    let sets = winning_sets(&request.settings, &goal);
    let is_called = called_items(&claim.called, calls)?;
    Ok(judge(card, sets, goal.sets_to_win(), &is_called))
}

fn called_items(called: &Called, calls: &[Call]) -> Outcome<Vec<bool>> {
    let items = calls.len();
    let mut is_called = vec![false; items];
    match called {
        Called::Count(made) => {
            let too_many =
                || Problem::field("/called", format!("This game has only {items} calls."));
            let calls = calls.get(..made.get()).ok_or_else(too_many)?;
            for call in calls.iter() {
                is_called[call.item] = true;
            }
        }
        Called::Items(indexes) => {
            for (position, item) in indexes.iter().enumerate() {
                *is_called.get_mut(item.get()).ok_or_else(|| {
                    let message = format!("This game's items go from 0 to {}.", items - 1);
                    Problem::field(format!("/called/{position}"), message)
                })? = true;
            }
        }
    }
    Ok(is_called)
}

fn judge(card: &Card, sets: Vec<Vec<Cell>>, sets_to_win: usize, is_called: &[bool]) -> Ruling {
    let lacking = |set: &[Cell]| -> Vec<u32> {
        items_in(card, set).filter(|&item| !is_called[item as usize]).collect()
    };
    let (completed, open): (Vec<_>, Vec<_>) =
        sets.into_iter().partition(|set| lacking(set).is_empty());
    let won = completed.len() >= sets_to_win;
    let nearest = open.iter().map(|set| lacking(set)).min_by_key(Vec::len).filter(|_| !won);
    Ruling { won, completed, missing: nearest.unwrap_or_default() }
}
