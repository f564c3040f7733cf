//! How much of a puzzle a player is shown.

use super::print::{Bank, Options};

#[derive(Clone, Copy)]
pub struct View {
    pub bank: Bank,
    pub names: Names,
}

/// The bingo cards that keep their names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// The host hands the cards out.
    All,
    OfCard(usize),
    None,
}

impl View {
    /// What the host asks to hand out.
    pub fn of_sheets(options: &Options) -> Self {
        Self { bank: options.bank, names: Names::All }
    }
}
