//! Reads a word search's grid in all eight directions.

use rustc_hash::FxHashMap;

use crate::model::grid::{Cell, Direction, Letter};
use crate::model::limits::LARGEST_GRID;
use crate::model::word_search::{Puzzle, Span};
use crate::verify::blocked::Lines;

pub struct Grid<'a> {
    pub width: usize,
    pub height: usize,
    rows: &'a [Vec<Option<Letter>>],
    /// A number for each square's letter, in a border of zeros so that no read leaves the grid.
    codes: Vec<u32>,
    /// The numbers of letters of several bytes; a letter of one byte is its own number.
    numbers: FxHashMap<&'a str, u32>,
}

/// The same place, whichever end it is read from.
pub fn unordered(Span { start, end }: Span) -> (Cell, Cell) {
    (start.min(end), start.max(end))
}

impl<'a> Grid<'a> {
    /// A grid that is ragged, too large or not the size that it claims is read as an empty one.
    pub fn new(Puzzle { width, height, grid, .. }: &'a Puzzle) -> Self {
        let is_sound = grid.len() == *height
            && grid.iter().all(|row| row.len() == *width)
            && *width.max(height) <= LARGEST_GRID;
        let (width, height, rows) =
            if is_sound { (*width, *height, &grid[..]) } else { (0, 0, &[][..]) };
        let mut codes = vec![0; (width + 2) * (height + 2)];
        let mut numbers = FxHashMap::default();
        for (row, codes) in rows.iter().zip(codes.chunks_mut(width + 2).skip(1)) {
            for (square, code) in row.iter().zip(&mut codes[1..]) {
                *code = square.as_deref().map_or(0, |letter| match letter.as_bytes() {
                    &[byte] => byte.into(),
                    _ => {
                        let next = 256 + numbers.len() as u32;
                        *numbers.entry(letter).or_insert(next)
                    }
                });
            }
        }
        Self { width, height, rows, codes, numbers }
    }

    pub fn at(&self, cell: Cell) -> Option<&'a Letter> {
        cell.of(self.rows)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.width, self.height)
    }

    /// A number below `width * height` for a cell of the grid.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Every place where `word` can be read. A path and its reverse are one place.
    pub fn places(&self, word: &[Letter]) -> Vec<Span> {
        let code = |letter: &Letter| match letter.as_bytes() {
            &[byte] => Some(byte.into()),
            _ => self.numbers.get(&**letter).copied(),
        };
        let Some(word) = word.iter().map(code).collect::<Option<Vec<u32>>>() else {
            return Vec::new();
        };
        let is_palindrome = word.iter().eq(word.iter().rev());
        let directions = &Direction::ALL[..if is_palindrome { 4 } else { 8 }];
        let stride = self.width + 2;
        let mut places = Vec::new();
        for (first, _) in self.codes.iter().enumerate().filter(|(_, code)| **code == word[0]) {
            for &direction in directions {
                let (down, right) = direction.step();
                let step = down * stride as isize + right;
                let mut at = first;
                if word[1..].iter().all(|&code| {
                    at = at.wrapping_add_signed(step);
                    self.codes[at] == code
                }) {
                    let start = Cell { row: first / stride - 1, column: first % stride - 1 };
                    places.push(Span { start, end: start.toward(direction, word.len() - 1) });
                }
            }
        }
        places
    }

    /// All rows, columns and diagonals, and the cell of each letter or break that was pushed.
    pub fn lines(&self) -> (Lines, Vec<Cell>) {
        let pushes = 4 * (self.width + 2) * (self.height + 2);
        let (mut lines, mut cells) = (Lines::with_capacity(pushes), Vec::with_capacity(pushes));
        let is_inside = |cell: Cell| cell.row < self.height && cell.column < self.width;
        let edge = self
            .cells()
            .filter(|cell| cell.row == 0 || cell.column == 0 || cell.column + 1 == self.width);
        for start in edge {
            for &direction in &Direction::ALL[..4] {
                if is_inside(start.toward(direction.opposite(), 1)) {
                    continue;
                }
                let mut cell = start;
                while is_inside(cell) {
                    lines.push(
                        self.at(cell).map(|letter| &**letter).filter(|letter| !letter.is_empty()),
                    );
                    cells.push(cell);
                    cell = cell.toward(direction, 1);
                }
                lines.push(None);
                cells.push(start);
            }
        }
        (lines, cells)
    }
}
