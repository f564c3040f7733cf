//! The order of the calls, and the search for one in which a single card wins first.

use crate::base::{BingoRules, Card, Cell, Halt};
use crate::games::bingo::model::{Puzzle, Settings, items_in};
use crate::search::{Meter, Rng};

/// A card wins when `needed` of `sets` are wholly marked.
#[derive(Clone, Copy)]
pub struct WinCondition<'a> {
    pub sets: &'a [Vec<Cell>],
    pub needed: usize,
}

/// The items in the order of calling, and the call on which each card wins.
pub fn order(
    puzzle: &Puzzle,
    to_win: WinCondition,
    settings: &Settings,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(Vec<usize>, Vec<usize>), Halt> {
    let mut order: Vec<_> = (0..puzzle.items.len()).collect();
    rng.shuffle(&mut order);
    let plain = (order.clone(), winning_calls(puzzle, to_win, &order));
    if !settings.wants_single_winner() || has_one_winner(&plain.1) {
        return Ok(plain);
    }

    let squares = puzzle.cards.len() * puzzle.width * puzzle.height;
    let BingoRules { winner_search_squares, winner_tries, .. } = settings.rules();
    let tries = (winner_search_squares / squares).clamp(*winner_tries.start(), *winner_tries.end());
    for attempt in 0..tries {
        meter.spend(squares / 2 + order.len())?;
        rng.shuffle(&mut order);
        // A fresh shuffle keeps the game natural, so steering is the last resort.
        if attempt >= tries / 2 {
            favour_one_card(puzzle, to_win, &mut order, rng);
        }
        let wins = winning_calls(puzzle, to_win, &order);
        if has_one_winner(&wins) {
            return Ok((order, wins));
        }
    }
    Ok(plain)
}

fn has_one_winner(winning_calls: &[usize]) -> bool {
    let first = winning_calls.iter().min();
    winning_calls.iter().filter(|&call| Some(call) == first).count() == 1
}

/// Calls first just what some card needs to win, so that only a card that needs no more can tie.
fn favour_one_card(puzzle: &Puzzle, to_win: WinCondition, order: &mut [usize], rng: &mut Rng) {
    let card = &puzzle.cards[rng.below(puzzle.cards.len())];
    let mut sets: Vec<_> = to_win.sets.iter().collect();
    rng.shuffle(&mut sets);
    let mut is_needed = vec![false; order.len()];
    for item in sets[..to_win.needed].iter().flat_map(|set| items_in(card, set)) {
        is_needed[item as usize] = true;
    }
    order.sort_by_key(|&item| !is_needed[item]);
}

fn winning_calls(puzzle: &Puzzle, to_win: WinCondition, order: &[usize]) -> Vec<usize> {
    let mut call_of = vec![0; order.len()];
    for (&item, call) in order.iter().zip(1..) {
        call_of[item] = call;
    }
    let square = |cell: &Cell| cell.row * puzzle.width + cell.column;
    let sets: Vec<_> =
        to_win.sets.iter().map(|set| set.iter().map(square).collect::<Vec<_>>()).collect();
    let (mut marked_on, mut finishes) = (Vec::new(), Vec::new());
    let wins_on = |card: &Card| {
        marked_on.clear();
        for row in &card.cells {
            marked_on.extend(row.iter().map(|cell| cell.map_or(0, |item| call_of[item as usize])));
        }
        finishes.clear();
        finishes
            .extend(sets.iter().map(|set| set.iter().fold(0, |last, &at| last.max(marked_on[at]))));
        *finishes.select_nth_unstable(to_win.needed - 1).1
    };
    puzzle.cards.iter().map(wins_on).collect()
}
