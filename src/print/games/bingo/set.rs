//! A bingo set, and what its cards and its host's sheets both say.

use crate::bidi;
use crate::catalogue::{Catalogue, say};
use crate::model::bingo::{Bingo, Card, Goal, NamedPattern, Pattern, Variant};
use crate::model::game::Game;
use crate::model::print::SheetDetail;
use crate::print::heading::Heading;

pub type BingoSet = Game<Bingo>;

pub fn is_ticket(game: &BingoSet) -> bool {
    game.request.settings.variant() == Variant::Ball90
}

pub fn card_label(game: &BingoSet, catalogue: &Catalogue, card: &Card) -> String {
    say!(catalogue, "card-of", number = card.number, total = game.puzzle.cards.len())
}

/// The game's own word for the free square is English unless its maker chose it.
pub fn free_text(game: &BingoSet, catalogue: &Catalogue) -> Option<String> {
    let free = game.puzzle.free_space.as_ref()?;
    let is_chosen = game.request.settings.free_text.is_some();
    Some(if is_chosen { free.text.clone() } else { say!(catalogue, "free-square") })
}

/// A 90-ball ticket has no column labels, unless some were asked for.
pub fn header(game: &BingoSet) -> &[String] {
    if is_ticket(game) && game.request.settings.header.is_none() {
        &[]
    } else {
        &game.puzzle.header
    }
}

/// Gives an item as a caller says it, such as "B 12" in 75-ball.
pub fn announced(game: &BingoSet, item: usize) -> String {
    let (settings, text) = (&game.request.settings, &game.puzzle.items[item].text);
    let range = settings.column_range().filter(|_| settings.variant() == Variant::Ball75);
    let column = range.and_then(|range| game.puzzle.header.get(item / range));
    column.map_or_else(|| text.clone(), |label| format!("{label} {text}"))
}

/// Nobody can play without knowing what wins, so that is said even after the maker's own
/// instructions.
pub fn instruction(game: &BingoSet, heading: &Heading) -> String {
    let goal = how_to_win(game, heading.catalogue, &game.request.settings.goal);
    let sentences = Vec::from_iter(heading.instructions.into_iter().chain([&*goal]));
    if heading.options.shows(SheetDetail::Instructions) {
        bidi::joined(sentences, " ")
    } else {
        String::new()
    }
}

pub fn how_to_win(game: &BingoSet, catalogue: &Catalogue, goal: &Goal) -> String {
    let message = match goal.pattern() {
        Pattern::Named(NamedPattern::Line) if is_ticket(game) => "mark-rows",
        Pattern::Named(NamedPattern::Line) if game.puzzle.width == game.puzzle.height => {
            "mark-lines"
        }
        Pattern::Named(NamedPattern::Line) => "mark-rows-or-columns",
        Pattern::Named(NamedPattern::Corners) => "mark-corners",
        Pattern::Named(NamedPattern::X) => "mark-diagonals",
        Pattern::Named(NamedPattern::Blackout) => "mark-card",
        own if own == game.request.settings.goal.pattern() => "mark-shaded",
        // The cards are shaded for the first round only, so the host's sheet shows this one.
        Pattern::Rows(_) => "mark-pattern",
    };
    say!(catalogue, message, count = goal.sets_to_win())
}
