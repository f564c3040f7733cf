//! The words that children must not meet: short strings for grids, whole words for ideas.

pub mod coverage;
pub mod grid;
mod lexicon;
mod plain;
mod screen;

pub use self::screen::IdeaScreen;
