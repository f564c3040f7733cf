//! The squares that a grid has: a rectangle, or a shape inside one.
//!
//! Squares are numbered row by row with one spare column, so that a step in any direction is one
//! addition, and a line that leaves the grid at a side always meets a square that is not there.

use crate::base::{Cell, Direction};
use crate::games::word_search::model::Shape;
use crate::games::word_search::model::has_square;

/// The axes run across, down to the right, down, and down to the left. A direction and its opposite
/// share one.
pub const AXES: usize = 4;

pub fn axis_of(direction: Direction) -> usize {
    direction as usize % AXES
}

/// Whether `direction` runs from higher square numbers to lower.
pub fn is_backwards(direction: Direction) -> bool {
    direction as usize >= AXES
}

#[derive(Clone)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    /// The numbers of the squares that exist, rising.
    pub squares: Vec<usize>,
}

impl Frame {
    pub fn new(width: usize, height: usize, shape: Option<&Shape>) -> Self {
        let mut squares = Vec::with_capacity(width * height);
        for row in 0..height {
            let first = row * (width + 1);
            match shape {
                None => squares.extend(first..first + width),
                Some(shape) => {
                    let exists =
                        |&column: &usize| has_square(shape, Cell { row, column }, width, height);
                    squares.extend((0..width).filter(exists).map(|column| first + column));
                }
            }
        }
        Self { width, height, squares }
    }

    /// One more than the highest square number there could be.
    pub fn span(&self) -> usize {
        (self.width + 1) * self.height
    }

    pub fn step(&self, axis: usize) -> usize {
        [1, self.width + 2, self.width + 1, self.width][axis]
    }

    /// What is added, with wrapping, to go one square in `direction`.
    pub fn stride(&self, direction: Direction) -> usize {
        let step = self.step(axis_of(direction));
        if is_backwards(direction) { step.wrapping_neg() } else { step }
    }

    pub fn cell(&self, square: usize) -> Cell {
        Cell { row: square / (self.width + 1), column: square % (self.width + 1) }
    }

    /// The most letters that fit in a straight line in any of `directions`.
    pub fn longest_line(&self, directions: &[Direction]) -> usize {
        let is_rectangle = self.squares.len() == self.width * self.height;
        let diagonal = self.width.min(self.height);
        let along = |axis| {
            if is_rectangle {
                return [self.width, diagonal, self.height, diagonal][axis];
            }
            let mut run = vec![0; self.span()];
            for &square in &self.squares {
                run[square] =
                    1 + square.checked_sub(self.step(axis)).map_or(0, |before| run[before]);
            }
            run.into_iter().fold(0, usize::max)
        };
        directions.iter().map(|&direction| along(axis_of(direction))).fold(0, usize::max)
    }
}
