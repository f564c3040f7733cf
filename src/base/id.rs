//! A game's id: a hash of an explicit encoding of its content.
//!
//! The encoding is part of the rules version. It does not go through JSON, so that fields can be
//! added to a response without changing any id.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::grid::{Cell, Letter};
use super::report::LeftOut;

/// Sixty bits, shown as three groups of four in Crockford's base 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u64);

impl Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
        let mut text = *b"0000-0000-0000";
        let digits = text.iter_mut().rev().filter(|digit| **digit != b'-');
        for (digit, place) in digits.zip(0..) {
            *digit = DIGITS[(self.0 >> (5 * place)) as usize % 32];
        }
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

/// Everything variable is written with its length, so that no two contents encode alike.
pub struct Encoder(Vec<u8>);

impl Encoder {
    pub fn new() -> Self {
        Self(Vec::with_capacity(1024))
    }

    /// Writes a number as LEB128, which does not depend on the width of `usize`.
    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag.into());
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn cell(&mut self, cell: &Cell) {
        self.number(cell.row);
        self.number(cell.column);
    }

    pub fn maybe<T>(&mut self, value: Option<T>, encode: impl FnOnce(&mut Self, T)) {
        self.flag(value.is_some());
        if let Some(value) = value {
            encode(self, value);
        }
    }

    pub fn each<T>(&mut self, items: &[T], mut encode: impl FnMut(&mut Self, &T)) {
        self.number(items.len());
        for item in items {
            encode(self, item);
        }
    }

    pub fn letters(&mut self, rows: &[Vec<Option<Letter>>]) {
        self.each(rows, |out, row| {
            out.each(row, |out, square| match square.as_ref().and_then(Letter::as_ascii) {
                // This is what `text` would write, but spares a call to copy one byte.
                Some(byte) => out.0.extend([1, byte]),
                None => out.text(square.as_deref().unwrap_or_default()),
            });
        });
    }

    pub fn left_out(&mut self, entries: &[LeftOut]) {
        self.each(entries, |out, left| {
            out.number(left.entry);
            out.number(left.reason as usize);
        });
    }

    pub fn finish(self) -> GameId {
        let mut first = [0; 8];
        first.copy_from_slice(&blake3::hash(&self.0).as_bytes()[..8]);
        GameId(u64::from_be_bytes(first) >> 4)
    }
}
