//! Ideas, clues and themes.
