//! Theme ideas and clues.
