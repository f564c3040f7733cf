//! The words that children must not meet in ideas and clues, and the languages that are covered.

pub mod coverage;
mod lexicon;
mod plain;
mod screen;

pub use self::screen::IdeaScreen;
