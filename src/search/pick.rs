//! Draws the entries of one turn from a pool.
//!
//! The turns take their entries one after another from an endless row of rounds, and each round has
//! every entry once. A turn may straddle two rounds, and must not have an entry twice even then. Any
//! turn can be found without going through the earlier ones.

use super::rng::Rng;
use crate::base::Entry;
use crate::text::fold_case;

/// Picking draws from this random stream on, far from the streams that games use.
const FIRST_STREAM: u32 = 1 << 31;

/// Puts a pool in an order that comes from the seed and each entry's own text. An entry that is
/// added, removed or corrected moves the others by one place at most.
pub fn order_by_text(pool: &mut [usize], list: &[Entry], seed: u32) {
    pool.sort_by_cached_key(|&entry| {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&seed.to_le_bytes()).update(fold_case(&list[entry].text).as_bytes());
        *hasher.finalize().as_bytes()
    });
}

/// Like [`draw`], from a pool that [`order_by_text`] has ordered. Each round starts a little further
/// on, so that it does not give the turns of the round before.
pub fn draw_in_order(order: &[usize], count: usize, turn: u64) -> Vec<usize> {
    let size = order.len() as u64;
    let shift = (count / 2 + 1).min(order.len() - count) as u64;
    let places = (turn - 1) * count as u64..turn * count as u64;
    let mut drawn: Vec<_> =
        places.map(|place| order[((place + place / size * shift) % size) as usize]).collect();
    drawn.sort_unstable();
    drawn
}

/// Draws `count` entries of `pool`, which must have that many, and gives them in rising order.
/// Turns count from 1. All rounds start from one shuffle and keep it at their ends, and only the whole
/// turns in between are shuffled anew.
pub fn draw(pool: &[usize], count: usize, turn: u64, seed: u32) -> Vec<usize> {
    let mut order = pool.to_vec();
    Rng::stream(seed, FIRST_STREAM).shuffle(&mut order);

    let first = (turn - 1) * count as u64;
    let size = pool.len();
    let round = first / size as u64;
    let start = (first % size as u64) as usize;
    if start + count <= size {
        let head = start % count;
        let whole_turns = &mut order[head..size - (size - head) % count];
        Rng::stream(seed, FIRST_STREAM.wrapping_add(1).wrapping_add(round as u32))
            .shuffle(whole_turns);
    }
    let mut drawn: Vec<_> = (start..start + count).map(|place| order[place % size]).collect();
    drawn.sort_unstable();
    drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    type Draw = fn(&[usize], usize, u64) -> Vec<usize>;
    const DRAWS: [Draw; 2] =
        [|pool, count, turn| draw(pool, count, turn, pool.len() as u32), draw_in_order];

    #[test]
    fn no_entry_is_drawn_again_before_every_entry_has_been_drawn_as_often() {
        for (size, draw) in (1..=24).flat_map(|size| DRAWS.map(|draw| (size, draw))) {
            let pool: Vec<_> = (0..size).collect();
            for count in 1..=size {
                let mut uses = vec![0; size];
                for turn in 1..=3 * size as u64 {
                    let drawn = draw(&pool, count, turn);
                    assert!(drawn.len() == count && drawn.is_sorted_by(|a, b| a < b));
                    for entry in drawn {
                        uses[entry] += 1;
                    }
                    let spread = uses.iter().max().unwrap() - uses.iter().min().unwrap();
                    assert!(spread <= 1, "{count} of {size}, turn {turn}: {uses:?}");
                }
            }
        }
    }

    #[test]
    fn a_later_round_groups_the_entries_differently() {
        let pool: Vec<_> = (0..30).collect();
        for draw in DRAWS {
            let round = |first: u64| {
                (first..first + 3).map(|turn| draw(&pool, 10, turn)).collect::<Vec<_>>()
            };
            assert!(round(1).iter().all(|turn| !round(4).contains(turn)));
        }
    }
}
