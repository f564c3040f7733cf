//! What the cards and the host's sheets both say.

use crate::games::bingo::model::{Content, Goal, NamedPattern, Pattern, Variant};
use crate::sheet::{Catalogue, say};

/// Gives an item as a caller says it, such as "B 12" in 75-ball.
pub fn announced(game: Content, item: usize) -> String {
    let (settings, text) = (&game.request.settings, &game.puzzle.items[item].text);
    let range = settings.column_range().filter(|_| settings.variant() == Variant::Ball75);
    let column = range.and_then(|range| game.puzzle.header.get(item / range));
    column.map_or_else(|| text.clone(), |label| format!("{label} {text}"))
}

pub fn how_to_win(game: Content, catalogue: &Catalogue, goal: &Goal) -> String {
    let message = match goal.pattern() {
        Pattern::Named(NamedPattern::Line) if game.request.settings.has_tickets() => "mark-rows",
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
