//! The words that children must not meet.

pub mod grid;
