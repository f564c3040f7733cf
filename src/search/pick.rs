//! Draws the entries of one turn from a pool. Every rules version draws alike.
//!
//! The turns take their entries one after another from an endless row of rounds, and each round has
//! every entry once. A turn may straddle two rounds. All rounds therefore start from one shuffle and
//! keep it at their ends, so that such a turn cannot have an entry twice. Only the whole turns in
//! between are shuffled anew, and any turn can be found without going through the earlier ones.

use super::rng::Rng;

/// Picking draws from this random stream on, far from the streams that games use.
const FIRST_STREAM: u32 = 1 << 31;

/// Draws `count` entries of `pool`, which must have that many, and gives them in rising order.
/// Turns count from 1.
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

    #[test]
    fn no_entry_is_drawn_again_before_every_entry_has_been_drawn_as_often() {
        for size in 1..=24 {
            let pool: Vec<_> = (0..size).collect();
            for count in 1..=size {
                let mut uses = vec![0; size];
                for turn in 1..=3 * size as u64 {
                    let drawn = draw(&pool, count, turn, size as u32);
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
        let round = |first: u64| {
            (first..first + 3).map(|turn| draw(&pool, 10, turn, 1)).collect::<Vec<_>>()
        };
        assert!(round(1).iter().all(|turn| !round(4).contains(turn)));
    }
}
