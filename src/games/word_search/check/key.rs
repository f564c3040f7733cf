//! The answers that really stand in the grid, and how they lie to one another.

use super::grid::Grid;
use crate::base::{Cell, Entry, Letter, Span};
use crate::games::word_search::model::FoundWord;
use crate::recount::{Spelled, letters_of, once_each};

/// An answer whose letters were read at its place.
pub struct Placed<'a> {
    pub answer: &'a FoundWord,
    pub letters: &'a [Letter],
}

pub struct Key<'a> {
    pub placed: Vec<Placed<'a>>,
    /// For each square, the entry that has a place of its own through it along each of four lines.
    owners: Vec<[Option<u16>; 4]>,
    /// Squares that two such words cover along one line.
    pub overlaps: usize,
    width: usize,
}

impl Placed<'_> {
    pub fn span(&self) -> Span {
        Span { start: self.answer.start, end: self.answer.end }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.letters.len()).map(|steps| self.answer.start.toward(self.answer.direction, steps))
    }
}

impl<'a> Key<'a> {
    pub fn new(
        grid: &Grid,
        list: &[Entry],
        spelled: &'a [Spelled],
        answers: &'a [FoundWord],
    ) -> Self {
        let read = |answer: &'a FoundWord| {
            let word = Placed { answer, letters: letters_of(spelled, answer.entry)? };
            let is_there =
                word.cells().zip(word.letters).all(|(cell, letter)| grid.at(cell) == Some(letter));
            (is_there
                && word.cells().last() == Some(answer.end)
                && answer.text == list[answer.entry].text)
                .then_some(word)
        };
        let answers = once_each(answers, list.len(), |answer| answer.entry);
        let placed: Vec<_> = answers.into_iter().filter_map(read).collect();

        let mut owners = vec![[None; 4]; grid.width * grid.height];
        let mut overlaps = 0;
        for word in placed.iter().filter(|word| word.answer.inside.is_none()) {
            for cell in word.cells() {
                let owner = &mut owners[grid.index(cell)][word.answer.direction as usize % 4];
                overlaps += usize::from(owner.replace(word.answer.entry as u16).is_some());
            }
        }
        Self { placed, owners, overlaps, width: grid.width }
    }

    /// `cell` must be in the grid.
    fn owners(&self, cell: Cell) -> [Option<u16>; 4] {
        self.owners[cell.row * self.width + cell.column]
    }

    pub fn is_leftover(&self, cell: Cell) -> bool {
        self.owners(cell) == [None; 4]
    }

    pub fn crossings(&self) -> usize {
        self.owners.iter().map(|lines| lines.iter().flatten().count().saturating_sub(1)).sum()
    }

    /// The entry whose own place holds all of `span`, which must be a straight line in the grid.
    pub fn host_of(&self, span: Span) -> Option<usize> {
        let both_ends = self.owners(span.start).into_iter().zip(self.owners(span.end));
        both_ends
            .filter(|(first, last)| first == last)
            .find_map(|(owner, _)| owner)
            .map(usize::from)
    }
}
