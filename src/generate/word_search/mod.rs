//! Word searches.
//!
//! A list is first scattered as a person would scatter it. Only if that fails, or if a hidden
//! message needs an exact number of leftover squares, is it packed by search. Filler goes in last.

mod board;
mod draft;
mod false_starts;
mod fill;
mod filler;
mod frame;
mod layout;
mod nesting;
mod pack;
mod scatter;
mod setup;
mod sizing;
mod sought;

pub use self::layout::search_steps;
use self::setup::{Admitted, Setup};
use super::rng::Rng;
use super::{Halt, Intake, Meter};
use crate::model::game::Draft;
use crate::model::request::Request;
use crate::model::word_search::{Settings, WordSearch};

/// Finds the entries that a word search could use. `is_pool` says that `pick` will draw from the
/// list, so that any part of it may end up in one grid.
pub fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
    Ok(Intake::of_words(&Admitted::new(request, meter)?.words))
}

pub fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<WordSearch>, Halt> {
    let (setup, unused) = Setup::new(request, meter)?;
    let layout = layout::lay_out(&setup, &mut Rng::new(request.seed), meter)?;
    draft::assemble(request, &setup, &layout, unused)
}
