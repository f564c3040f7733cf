//! What a game tells the printer about itself, besides its sheets.

use crate::base::{Entry, GameId, Imprint, Language, Profile, Reading, Report};

/// What is printed around the sheets of a game of any kind.
#[derive(Clone, Copy)]
pub struct About<'a> {
    pub profile: &'static Profile,
    pub id: GameId,
    pub title: Option<&'a str>,
    pub imprint: &'a Imprint,
    pub rtl: bool,
    pub language: Option<&'a Language>,
    pub list: &'a [Entry],
    pub is_picked: bool,
    pub reading: Option<&'a Reading>,
    pub report: &'a Report,
}
