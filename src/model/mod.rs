//! Requests, games and reports as plain data, with their JSON shapes and limits.
//!
//! Each type says which fields it has, and `json_reader` does the reading. Nothing here makes or
//! checks a game.

pub mod bingo;
pub mod book;
pub mod crossword;
pub mod game;
pub mod grid;
pub mod id;
pub mod ideas;
pub mod image;
pub mod limits;
pub mod pick;
pub mod play;
pub mod print;
pub mod problem;
pub mod reading;
pub mod report;
pub mod request;
pub mod scramble;
pub mod shape;
pub mod values;
pub mod version;
pub mod view;
pub mod word_search;
pub mod work;
