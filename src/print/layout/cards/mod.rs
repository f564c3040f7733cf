//! Sets of cards, and small cards to cut out.

pub mod cut_outs;
pub mod pages;
mod square;
mod template;
