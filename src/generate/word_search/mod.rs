//! Word searches.
//!
//! A list is first scattered as a person would scatter it. Only if that fails, or if a hidden
//! message needs an exact number of leftover squares, is it packed by search. Filler goes in last.

mod board;
mod draft;
mod fill;
mod filler;
mod frame;
mod job;
mod layout;
mod nesting;
mod pack;
mod scatter;
mod sizing;

use self::job::Job;
use self::scatter::Care;
use super::rng::Rng;
use super::{Halt, Meter};
use crate::model::game::Draft;
use crate::model::request::{Effort, Request};
use crate::model::word_search::{Settings, WordSearch};

/// The numbers that belong to a rules version.
struct Tuning {
    /// Steps of search at quick, normal and thorough effort.
    search_steps: [u64; 3],
    /// Steps for one plain placement, one filling, growing the grid, and making a short board fair.
    /// Only lists of near-identical words come close to these, so effort does not change them.
    scatter_steps: u64,
    fill_steps: u64,
    growth_steps: u64,
    salvage_steps: u64,
    /// The tries at plain placement in one size of grid.
    scatter_tries: [Care; 3],
    /// The share of an automatic grid that the list's letters may fill, in percent.
    comfortable_fill: usize,
    smallest_automatic_side: usize,
    /// How many rectangles are tried for an exact message.
    message_frames: usize,
    /// Filler's share that follows the list's own letters and not the language's, in percent.
    own_letter_share: usize,
    /// In packing, the costs of a square too few shared, of a letter unplaced and of a word unplaced.
    square_cost: i64,
    letter_cost: i64,
    word_cost: i64,
    temperature: i64,
    /// Packing for a message prefers a diagonal by this, in 64ths of a shared square. Diagonals have
    /// fewer places, so the words would otherwise end up in rows.
    diagonal_bonus: i64,
    /// How many words a move lifts, and how many unplaced ones it tries to bring in.
    lifted: std::ops::Range<usize>,
    most_retried: usize,
    /// The random part of a word's rank, in sixteenths of a letter.
    order_noise: usize,
}

const V1: Tuning = Tuning {
    search_steps: [500_000, 4_400_000, 36_000_000],
    scatter_steps: 2_000_000,
    fill_steps: 3_000_000,
    growth_steps: 10_000_000,
    salvage_steps: 15_000_000,
    scatter_tries: [Care::Hopeful, Care::Checked, Care::Checked],
    comfortable_fill: 60,
    smallest_automatic_side: 5,
    message_frames: 6,
    own_letter_share: 40,
    square_cost: 16,
    letter_cost: 4,
    word_cost: 45,
    temperature: 17,
    diagonal_bonus: 64,
    lifted: 4..7,
    most_retried: 4,
    order_noise: 64,
};

pub fn search_steps(effort: Option<Effort>) -> u64 {
    V1.search_steps[effort.unwrap_or_default() as usize]
}

pub fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<WordSearch>, Halt> {
    let (job, unused) = Job::new(request, meter)?;
    let layout = layout::lay_out(&job, &mut Rng::new(request.seed), meter)?;
    draft::assemble(request, &job, &layout, unused)
}
