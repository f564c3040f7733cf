//! What each kind of game looks like on paper and as text.

mod bingo;
mod bingo_card;
mod bingo_pages;
mod crossword;
mod gaps;
mod scramble;
mod word_search;
