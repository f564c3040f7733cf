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
    numbers: FxHashMap<&'a Letter, u32>,
    /// Chains of the squares with each number: the last of them, and for each the one before, or 0.
    last_with: Vec<u16>,
    previous: Vec<u16>,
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
                *code = square.as_ref().map_or(0, |letter| {
                    let next = 128 + numbers.len() as u32;
                    letter
                        .as_ascii()
                        .map_or_else(|| *numbers.entry(letter).or_insert(next), u32::from)
                });
            }
        }
        let mut last_with = vec![0; 128 + numbers.len()];
        let chained = codes
            .iter()
            .zip(0..)
            .map(|(&code, at)| std::mem::replace(&mut last_with[code as usize], at));
        Self { width, height, rows, previous: chained.collect(), last_with, codes, numbers }
    }

    /// The cell at an index of `codes` that is not on the border.
    pub fn cell(&self, square: usize) -> Cell {
        Cell { row: square / (self.width + 2) - 1, column: square % (self.width + 2) - 1 }
    }

    fn step(&self, direction: Direction) -> isize {
        let (down, right) = direction.step();
        down * (self.width as isize + 2) + right
    }

    pub fn at(&self, cell: Cell) -> Option<&'a Letter> {
        cell.of(self.rows)
    }

    /// Every cell, row by row, with its letter if it is a square.
    pub fn squares(&self) -> impl Iterator<Item = (Cell, Option<&'a Letter>)> {
        self.rows.iter().enumerate().flat_map(|(row, letters)| {
            letters
                .iter()
                .enumerate()
                .map(move |(column, letter)| (Cell { row, column }, letter.as_ref()))
        })
    }

    /// A number below `width * height` for a cell of the grid.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// Every place where `word` can be read. A path and its reverse are one place.
    pub fn places(&self, word: &[Letter]) -> Vec<Span> {
        let code = |letter: &Letter| match letter.as_ascii() {
            Some(byte) => byte.into(),
            None => self.numbers.get(letter).copied().unwrap_or(u32::MAX),
        };
        let is_palindrome = word.iter().eq(word.iter().rev());
        let (steps, second) =
            (Direction::ALL.map(|direction| self.step(direction)), code(&word[1]));
        let mut places = Vec::new();
        let mut first =
            self.last_with.get(code(&word[0]) as usize).map_or(0, |&at| usize::from(at));
        while first != 0 {
            // One test for all eight neighbours, since nearly always none of them fits.
            let fits = steps.map(|step| self.codes[first.wrapping_add_signed(step)] == second);
            let ways = if fits == [false; 8] {
                0
            } else if is_palindrome {
                4
            } else {
                8
            };
            for way in (0..ways).filter(|&way| fits[way]) {
                let mut at = first;
                if word[1..].iter().all(|letter| {
                    at = at.wrapping_add_signed(steps[way]);
                    self.codes[at] == code(letter)
                }) {
                    places.push(Span { start: self.cell(first), end: self.cell(at) });
                }
            }
            first = self.previous[first].into();
        }
        places
    }

    /// All rows, columns and diagonals, and the index in `codes` of each of their squares. Striding
    /// through `codes` passes along one line after another, with the border as a break between.
    pub fn lines(&self) -> (Lines, Vec<u16>) {
        let mut squares = Vec::with_capacity(4 * self.codes.len());
        for &direction in &Direction::ALL[..4] {
            let step = self.step(direction).unsigned_abs();
            for start in 0..step {
                squares.extend((start as u16..self.codes.len() as u16).step_by(step));
            }
        }
        let codes = squares.iter().map(|&at| self.codes[usize::from(at)]);
        if self.numbers.is_empty() {
            return (Lines::of_ascii(codes.map(|code| code as u8)), squares);
        }
        let letter =
            |(&at, code): (&u16, u32)| (code != 0).then(|| self.at(self.cell(at.into()))).flatten();
        (Lines::of(squares.iter().zip(codes).map(letter)), squares)
    }
}
