//! Chooses the seeds that requests lack. A sheet does not show its seed, so the run must.

use serde_json::Value;

use crate::base::{Outcome, bad_query};
use crate::print::{Holds, PrintOptions, Sheets};

/// Gives a game's request a seed if it has none, and returns that seed.
pub fn choose_for_game(request: &mut Value, options: &PrintOptions) -> Outcome<Option<u32>> {
    let cure = "Add the --seed that the first run showed, or print everything in one run.";
    choose(request, options, cure)
}

/// Does the same for each of a book's games, and returns the seeds with their indexes in `games`.
pub fn choose_for_book(book: &mut Value, options: &PrintOptions) -> Outcome<Vec<(usize, u32)>> {
    let games = book.get_mut("games").and_then(Value::as_array_mut).into_iter().flatten();
    let mut chosen = Vec::new();
    for (index, game) in games.enumerate() {
        let Some(request) = game.get_mut("request") else { continue };
        let cure = format!(
            "Give /games/{index}/request the `seed` that the first run showed, or print \
             everything in one run."
        );
        chosen.extend(choose(request, options, &cure)?.map(|seed| (index, seed)));
    }
    Ok(chosen)
}

fn choose(request: &mut Value, options: &PrintOptions, cure: &str) -> Outcome<Option<u32>> {
    // What is not an object is left for the reader to refuse.
    if !request.is_object() || !request["seed"].is_null() {
        return Ok(None);
    }
    if let Some(flag) = flag_for_an_earlier_game(request, options) {
        return Err(bad_query(format!(
            "Without a seed each run makes a new game, so {flag} would print part of a game that \
             nobody has. {cure}"
        )));
    }
    let seed = fastrand::u32(..);
    request["seed"] = seed.into();
    Ok(Some(seed))
}

/// The flag, if any, that asks for sheets which are of use only beside those of another run.
fn flag_for_an_earlier_game(request: &Value, options: &PrintOptions) -> Option<&'static str> {
    // These hold the puzzle along with its answers, or neither.
    if matches!(options.format.holds, Holds::Game | Holds::Puzzle(_) | Holds::PageCount) {
        return None;
    }
    match options.sheets {
        Sheets::Host => Some("--sheets host"),
        // Calling cards are in the order of the list, so only picking changes them.
        Sheets::CallingCards => (!request["pick"].is_null()).then_some("--sheets calling-cards"),
        Sheets::All | Sheets::Player => options.page.filter(|&page| page > 1).map(|_| "--page"),
    }
}
