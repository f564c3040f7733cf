//! The recount: a second opinion on every game, from the request and the finished game alone.
//!
//! Nothing here uses `text` or `generate`. Entries are read with the Unicode crates directly, and
//! every expected value is worked out afresh. That is the one intended duplication in Fairgrid: a
//! fault shared with the generator is a fault that nobody would see.
//!
//! A document may come from anyone, so no index in it is trusted, and the work done is bounded by
//! the limits on the request rather than by what the document claims.

pub mod bingo;
mod blocked;
pub mod crossword;
mod entries;
pub mod scramble;
mod spelling;
pub mod word_search;

use crate::model::game::{Content, GameKind};
use crate::model::report::Check;

pub fn id_matches<K: GameKind>(content: Content<K>, id: &str) -> Check {
    Check::holds("id-matches", content.id().to_string() == id)
}

pub fn title<K: GameKind>(Content { request, puzzle, .. }: Content<K>) -> Check {
    Check::holds("title", K::title(puzzle) == request.title.as_deref())
}

fn count<T>(items: impl IntoIterator<Item = T>, is_counted: impl FnMut(&T) -> bool) -> usize {
    items.into_iter().filter(is_counted).count()
}
