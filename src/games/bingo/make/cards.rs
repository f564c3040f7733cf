//! Lays dealt sets out on cards: words anywhere, numbers each in its own column.

use rustc_hash::FxHashSet;

use super::dealer::{Dealer, Pile};
use super::items::Stock;
use crate::base::{Cell, Halt, Problem, Rows};
use crate::games::bingo::model::Settings;
use crate::search::{Meter, Rng};

/// Gives the cards, and how many distinct sets there could be, or at least a very large number.
pub fn deal(
    settings: &Settings,
    stock: &Stock,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<(Vec<Rows<u32>>, usize), Halt> {
    let ((width, height), wanted) = (settings.sides(), settings.card_count());
    let mut squares: Vec<_> = Cell::all(width, height).collect();
    squares.retain(|&cell| Some(cell) != settings.free_square());
    // Piles refer to items by their place in `order`. The items that go on every card are sorted
    // last, so that they form a pile of their own.
    let mut order: Vec<_> = (0..stock.items.len()).collect();
    order.sort_by_key(|item| stock.on_every_card.contains(item));
    let all = order.len();
    let fixed = stock.on_every_card.len();
    let piles = match settings.column_range() {
        None => vec![
            Pile { items: 0..all - fixed, take: squares.len() - fixed },
            Pile { items: all - fixed..all, take: fixed },
        ],
        Some(range) => {
            squares.sort_by_key(|cell| cell.column);
            let columns = squares.chunk_by(|a, b| a.column == b.column).enumerate();
            columns
                .map(|(at, cells)| Pile { items: at * range..(at + 1) * range, take: cells.len() })
                .collect()
        }
    };
    // Items may be shuffled over the whole card, or for numbers only within each column. These are
    // the lengths of those stretches.
    let stretches = match settings.column_range() {
        None => vec![squares.len()],
        Some(_) => piles.iter().map(|pile| pile.take).collect(),
    };

    // Leaving items out evenly deals the rest evenly, and is far less work on a tight list.
    let fewer = |pile: &Pile| Pile {
        items: pile.items.clone(),
        take: pile.take.min(pile.items.len() - pile.take),
    };
    let mut dealt_piles: Vec<_> = piles.iter().map(fewer).collect();
    dealt_piles.retain(|pile| pile.take > 0);
    let mut dealer = Dealer::new(&dealt_piles, settings.rules());
    let distinct_sets = dealer.distinct_sets;
    let layouts =
        stretches.iter().flat_map(|&length| 1..=length).fold(distinct_sets, usize::saturating_mul);
    if wanted > layouts {
        let message =
            format!("Only {layouts} different cards exist with these settings, not {wanted}.");
        return Err(Problem::field("/settings/cards", message).into());
    }

    // Cards with different sets differ anyway, so sets and layouts are remembered only if there are
    // more cards than distinct sets.
    let (mut sets, mut layouts): (Vec<Vec<u32>>, _) = (Vec::new(), FxHashSet::default());
    let mut cards = Vec::with_capacity(wanted);
    for index in 0..wanted {
        let mut hand = match index < distinct_sets {
            true => hand_from(dealer.deal(rng, meter)?, &piles),
            false => sets[index % distinct_sets].clone(),
        };
        loop {
            stretches.iter().fold(0, |start, length| {
                rng.shuffle(&mut hand[start..start + length]);
                start + length
            });
            if wanted <= distinct_sets || layouts.insert(hand.clone()) {
                break;
            }
        }
        let mut cells: Vec<_> = (0..height).map(|_| vec![None; width]).collect();
        for (cell, &place) in squares.iter().zip(&hand) {
            cells[cell.row][cell.column] = Some(order[place as usize] as u32);
        }
        cards.push(cells);
        if index < distinct_sets && wanted > distinct_sets {
            sets.push(hand);
        }
    }
    Ok((cards, distinct_sets))
}

/// Gives a card's items, pile by pile. Where the dealer chose which items to leave out, those are
/// all the others of the pile.
fn hand_from(dealt: Vec<u32>, piles: &[Pile]) -> Vec<u32> {
    if dealt.len() == piles.iter().map(|pile| pile.take).sum::<usize>() {
        return dealt;
    }
    let mut is_dealt = vec![false; piles.last().map_or(0, |pile| pile.items.end)];
    for item in dealt {
        is_dealt[item as usize] = true;
    }
    let mut hand = Vec::with_capacity(is_dealt.len());
    for Pile { items, take } in piles {
        let are_kept = 2 * take <= items.len();
        hand.extend(
            items.clone().filter(|&item| is_dealt[item] == are_kept).map(|item| item as u32),
        );
    }
    hand
}
