//! 90-ball tickets, dealt in strips of six that hold every number once.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::base::Rows;
use crate::search::Rng;

pub const NUMBERS: usize = 90;
const STRIP: usize = 6;
const ROWS: usize = 3;
const COLUMNS: usize = 9;
const PER_ROW: usize = 5;

/// The items of a column. Item 0 is the number 1, so the columns hold 1–9, 10–19 … 80–90.
fn items_of(column: usize) -> Range<u32> {
    let start = |column: usize| (10 * column as u32).saturating_sub(1);
    start(column)..if column == COLUMNS - 1 { NUMBERS as u32 } else { start(column + 1) }
}

pub fn deal(count: usize, rng: &mut Rng) -> Vec<Rows<u32>> {
    let mut tickets = Vec::with_capacity(count + STRIP);
    let mut sets = FxHashSet::default();
    while tickets.len() < count {
        let strip = strip(rng);
        let sorted = |ticket: &Rows<u32>| {
            let mut set: Vec<_> = ticket.iter().flatten().flatten().copied().collect();
            set.sort_unstable();
            set
        };
        if strip.iter().all(|ticket| sets.insert(sorted(ticket))) {
            tickets.extend(strip);
        }
    }
    tickets.truncate(count);
    tickets
}

fn strip(rng: &mut Rng) -> Vec<Rows<u32>> {
    let counts = loop {
        if let Some(counts) = column_counts(rng) {
            break counts;
        }
    };
    let mut piles: Vec<_> =
        (0..COLUMNS).map(|column| items_of(column).collect::<Vec<_>>()).collect();
    for pile in piles.iter_mut() {
        rng.shuffle(pile);
    }
    counts.iter().map(|counts| ticket(counts, &mut piles, rng)).collect()
}

/// How many numbers each ticket has in each column: one everywhere, and the rest dealt at random.
/// Now and then the last few have nowhere to go, and the caller starts again.
fn column_counts(rng: &mut Rng) -> Option<[[usize; COLUMNS]; STRIP]> {
    let mut counts = [[1; COLUMNS]; STRIP];
    let mut spares: Vec<_> = (0..COLUMNS)
        .flat_map(|column| std::iter::repeat_n(column, items_of(column).len() - STRIP))
        .collect();
    rng.shuffle(&mut spares);
    let mut open = Vec::with_capacity(STRIP);
    for column in spares {
        let has_room = |counts: &[usize; COLUMNS]| {
            counts[column] < ROWS && counts.iter().sum::<usize>() < ROWS * PER_ROW
        };
        open.clear();
        open.extend((0..STRIP).filter(|&ticket| has_room(&counts[ticket])));
        counts[*open.get(rng.below(open.len()))?][column] += 1;
    }
    Some(counts)
}

/// Each column takes the rows with the most room left, which always ends with five in every row.
fn ticket(counts: &[usize; COLUMNS], piles: &mut [Vec<u32>], rng: &mut Rng) -> Rows<u32> {
    let mut cells = vec![vec![None; COLUMNS]; ROWS];
    let mut room = [PER_ROW; ROWS];
    let mut columns: [usize; COLUMNS] = std::array::from_fn(|column| column);
    rng.shuffle(&mut columns);
    for column in columns {
        let mut rows = [0, 1, 2];
        rng.shuffle(&mut rows);
        rows.sort_by_key(|&row| Reverse(room[row]));
        let rows = &mut rows[..counts[column]];
        rows.sort_unstable();
        let kept = piles[column].len() - rows.len();
        piles[column][kept..].sort_unstable();
        for (&row, item) in rows.iter().zip(piles[column].drain(kept..)) {
            cells[row][column] = Some(item);
            room[row] -= 1;
        }
    }
    cells
}
