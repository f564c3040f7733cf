//! Squares, letters and compass directions.

use std::ops::Deref;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::input::Choice;

/// What one square holds: one grapheme cluster.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct Letter(CompactString);

impl Letter {
    pub fn new(cluster: &str) -> Self {
        Self(CompactString::new(cluster))
    }

    pub fn ascii(byte: u8) -> Self {
        Self::new(char::from(byte & 0x7f).encode_utf8(&mut [0; 4]))
    }
}

impl Deref for Letter {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// The letters run together.
pub fn joined<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> String {
    letters.into_iter().map(|letter| &**letter).collect()
}

/// Rows from the top; `None` where there is no square.
pub type Rows<T> = Vec<Vec<Option<T>>>;

/// A square. Both count from 0, and column 0 is always leftmost.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// What `rows` holds here, if this is one of its squares.
    pub fn of<T>(self, rows: &[Vec<Option<T>>]) -> Option<&T> {
        rows.get(self.row)?.get(self.column)?.as_ref()
    }

    /// Every square of a rectangle, row by row.
    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |row| (0..width).map(move |column| Self { row, column }))
    }

    /// The square `steps` away. Past the top or left edge it wraps to one that no grid has.
    pub fn toward(self, direction: Direction, steps: usize) -> Self {
        let (down, right) = direction.step();
        Self {
            row: self.row.wrapping_add_signed(down * steps as isize),
            column: self.column.wrapping_add_signed(right * steps as isize),
        }
    }
}

/// The way a word reads; north is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Direction {
    E,
    SE,
    S,
    SW,
    W,
    NW,
    N,
    NE,
}

impl Choice for Direction {}

impl Direction {
    /// Clockwise, so that opposites are four apart.
    pub const ALL: [Self; 8] =
        [Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW, Self::N, Self::NE];

    /// Rows down and columns right.
    pub fn step(self) -> (isize, isize) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}
