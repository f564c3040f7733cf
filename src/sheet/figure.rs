//! What stands on a sheet besides its lists.

use std::collections::HashSet;

use super::catalogue::{Catalogue, say};
use super::section::{Item, Section};
use crate::base::{Card, Cell, Letter, Rows, Span};

pub enum Figure {
    Letters(LetterGrid),
    Squares(SquareGrid),
    Tiles(TileRows),
    Cards(CardSet),
    /// A small card for each item, to cut out.
    CutOuts(Section),
}

/// Letters with words to find among them.
#[derive(Default)]
pub struct LetterGrid {
    pub letters: Rows<Letter>,
    /// The words to find as the grid spells them, where the sheet lists them.
    pub sought: Option<Vec<String>>,
    /// Only a key has these.
    pub rings: Vec<(Span, Ring)>,
    pub underlined: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ring {
    Word,
    /// A word whose place is within another's.
    InnerWord,
    /// Where a word can also be read, within another.
    Copy,
}

impl LetterGrid {
    /// The places of the words, without their copies.
    pub fn words(&self) -> impl Iterator<Item = (Span, Ring)> + Clone {
        self.rings.iter().copied().filter(|&(_, ring)| ring != Ring::Copy)
    }

    pub fn found(&self) -> HashSet<Cell> {
        self.words().flat_map(|(span, _)| span.cells()).collect()
    }
}

/// Squares to write in.
pub struct SquareGrid {
    /// The number in each square's corner, or 0.
    pub numbers: Rows<usize>,
    /// Only a key has these.
    pub letters: Option<Rows<Letter>>,
}

/// Numbered rows of letters, each with a line to write on.
pub struct TileRows {
    /// The tiles of each row, and its hint.
    pub rows: Vec<(Vec<Letter>, Option<String>)>,
    /// Each hint is the first letter on its line, and not a clue.
    pub hints_are_letters: bool,
}

/// Cards with one frame, whose squares are drawn from the same items.
pub struct CardSet {
    pub width: usize,
    pub height: usize,
    pub header: Vec<String>,
    pub items: Vec<Item>,
    pub are_numbers: bool,
    /// They are wide tickets with blank squares, which come in strips.
    pub are_tickets: bool,
    pub free: Option<(Cell, Item)>,
    pub shaded: Vec<Cell>,
    /// The instructions refer to the shading, so a format without any must show it apart.
    pub needs_shading: bool,
    /// The cards to print, of a set that has `total`.
    pub cards: Vec<Card>,
    pub total: usize,
    pub has_names: bool,
}

impl CardSet {
    pub fn label(&self, catalogue: &Catalogue, number: usize) -> String {
        say!(catalogue, "card-of", number = number, total = self.total)
    }
}

/// The width and height of a grid.
pub fn sides_of<T>(rows: &Rows<T>) -> (usize, usize) {
    (rows.first().map_or(0, Vec::len), rows.len())
}

/// Tiles with spaces between them: run together, the letters of some scripts join.
pub fn spaced(tiles: &[Letter]) -> String {
    tiles.iter().map(|tile| &**tile).collect::<Vec<_>>().join(" ")
}
