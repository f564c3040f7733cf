//! A sheet, and a game that has sheets.

use super::context::SheetContext;
use super::figure::Figure;
use super::section::Section;
use crate::base::{Entry, GameId, Imprint, Language, Outcome, Profile, Reading, Report};

/// One sheet for one audience, on as many pages as it takes.
#[derive(Default)]
pub struct Sheet {
    /// This follows the title on further pages, where one game has several sheets.
    pub subtitle: Option<String>,
    pub instructions: String,
    pub figure: Option<Figure>,
    pub sections: Vec<Section>,
    /// The caption of a line at the end, on which the player writes something.
    pub answer_line: Option<String>,
    /// For a key that shares a page: what it says below its figure or, with none, its first section.
    pub notes: Vec<Section>,
}

impl Sheet {
    /// The indexes of the pictures that it shows.
    pub fn images(&self) -> Vec<usize> {
        let mut items: Vec<_> = self.sections.iter().flat_map(|section| &section.items).collect();
        if let Some(Figure::Cards(set)) = &self.figure {
            items.extend(set.items.iter().chain(set.free.as_ref().map(|(_, item)| item)));
        }
        items.iter().filter_map(|item| item.image).collect()
    }
}

pub trait Printable {
    fn about(&self) -> About<'_>;

    /// It holds no answer, so nothing that is written from it can.
    fn player_sheet(&self, context: &SheetContext) -> Outcome<Sheet>;

    fn keys(&self, context: &SheetContext) -> Outcome<Vec<Sheet>>;
}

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
