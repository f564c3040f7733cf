//! A word that is to be found in the grid.

use crate::base::Direction;

pub struct Sought {
    pub entry: usize,
    pub letters: Vec<usize>,
    /// Where this word can be read within others.
    pub within: Vec<Containment>,
    /// The allowed directions that also suit the words living inside this one.
    pub directions: Vec<Direction>,
}

/// One place where a word can be read within another.
#[derive(Clone, Copy)]
pub struct Containment {
    pub host: usize,
    /// How many of the host's letters come before the stretch.
    pub offset: usize,
    /// Whether the word reads the same way as its host. A palindrome does, and counts as one place.
    pub forwards: bool,
}
