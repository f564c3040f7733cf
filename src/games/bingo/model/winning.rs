//! Which squares win a game of bingo.

use super::settings::{Goal, NamedPattern, Pattern, Settings, Variant};
use crate::base::{Card, Cell};

pub fn winning_sets(settings: &Settings, goal: &Goal) -> Vec<Vec<Cell>> {
    let (width, height) = settings.sides();
    let set = |has: &dyn Fn(usize, usize) -> bool| -> Vec<Cell> {
        Cell::all(width, height).filter(|cell| has(cell.row, cell.column)).collect()
    };
    let is_falling = |row, column| row == column;
    let is_rising = |row, column| row + column == width - 1;
    match goal.pattern() {
        Pattern::Named(NamedPattern::Line) => {
            let mut lines: Vec<_> = (0..height).map(|line| set(&|row, _| row == line)).collect();
            if settings.variant() != Variant::Ball90 {
                lines.extend((0..width).map(|line| set(&|_, column| column == line)));
            }
            if width == height {
                lines.extend([set(&is_falling), set(&is_rising)]);
            }
            lines
        }
        Pattern::Named(NamedPattern::Corners) => {
            vec![set(&|row, column| row % (height - 1) == 0 && column % (width - 1) == 0)]
        }
        Pattern::Named(NamedPattern::X) => {
            vec![set(&|row, column| is_falling(row, column) || is_rising(row, column))]
        }
        Pattern::Named(NamedPattern::Blackout) => vec![set(&|_, _| true)],
        Pattern::Rows(rows) => vec![set(&|row, column| rows.has(row, column))],
    }
}

/// The items that a card needs for one winning set.
pub fn items_in<'a>(card: &'a Card, set: &'a [Cell]) -> impl Iterator<Item = u32> + 'a {
    set.iter().filter_map(|cell| cell.of(&card.cells).copied())
}
