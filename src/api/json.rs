//! The library's functions that take and give the JSON of the HTTP API.

use super::error::Error;
use crate::base::{FromJson, input, to_json};
use crate::{engine, list};

/// Makes and verifies a game, as `POST /v1/{kind}` does.
pub fn make_game(kind: &str, request: &str) -> Result<String, Error> {
    let maker = input::read(&kind.into(), FromJson::from_json).map(engine::maker);
    let game = maker.and_then(|maker| {
        let request = input::parse_request(request.as_bytes())?;
        engine::patiently(|budget| maker.make(&request, budget))
    });
    game.map(|game| game.to_json()).map_err(Error)
}

/// Makes the game of a token again, as `GET /v1/games/{token}` does.
pub fn open_game(token: &str) -> Result<String, Error> {
    engine::patiently(|budget| engine::open(token, budget))
        .map(|game| game.to_json())
        .map_err(Error)
}

/// Reads a saved list file, as `POST /v1/lists` does with no parameters.
pub fn read_list(file: &[u8]) -> Result<String, Error> {
    read_list_with(file, "")
}

/// Reads a saved list file, with the query of `POST /v1/lists`, such as `header=true`.
pub fn read_list_with(file: &[u8], options: &str) -> Result<String, Error> {
    let list =
        list::ListOptions::from_query(options).and_then(|options| list::from_file(file, &options));
    list.map(|list| to_json(&list)).map_err(Error)
}

/// Like [`read_list_with`], for a list that is text already, such as one that was pasted.
pub fn read_pasted_list(text: &str, options: &str) -> Result<String, Error> {
    let list =
        list::ListOptions::from_query(options).and_then(|options| list::from_text(text, &options));
    list.map(|list| to_json(&list)).map_err(Error)
}

/// Recounts a game document, as `POST /v1/verify` does.
pub fn verify_game(game: &str) -> Result<String, Error> {
    engine::verify(game.as_bytes()).map(|verdict| to_json(&verdict)).map_err(Error)
}
