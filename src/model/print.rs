//! The options for printing a game.
