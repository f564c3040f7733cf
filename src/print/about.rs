//! What sheets need to know of a game of any kind.

use crate::model::game::{Game, GameKind, Kind};
use crate::model::id::GameId;
use crate::model::reading::Reading;
use crate::model::report::{Report, Unused};
use crate::model::request::{Entry, Imprint, Settings};
use crate::model::values::Language;

#[derive(Clone, Copy)]
pub struct About<'a> {
    pub kind: Kind,
    /// The message that names the host's sheets.
    pub key_name: &'static str,
    pub has_cards: bool,
    pub id: GameId,
    pub title: Option<&'a str>,
    pub imprint: &'a Imprint,
    pub rtl: bool,
    pub language: Option<&'a Language>,
    pub list: &'a [Entry],
    pub is_picked: bool,
    pub reading: Option<&'a Reading>,
    pub report: &'a Report,
    /// The hidden message that was asked for.
    pub message: Option<&'a str>,
}

impl<'a> About<'a> {
    pub fn of<K: GameKind>(game: &'a Game<K>, rtl: bool) -> Self {
        let Game { kind, id, request, reading, is_picked, report, .. } = game;
        Self {
            kind: *kind,
            key_name: "answer-key",
            has_cards: false,
            id: *id,
            title: request.title.as_deref(),
            imprint: &request.imprint,
            rtl,
            language: request.settings.common().language.as_ref(),
            list: &request.list,
            is_picked: *is_picked,
            reading: reading.as_ref(),
            report,
            message: None,
        }
    }

    pub fn repeats(&self) -> &'a [Unused] {
        if self.report.complete { &self.report.unused } else { &[] }
    }
}
