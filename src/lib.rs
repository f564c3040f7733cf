//! Fair, verified word searches, bingo sets, word scrambles and crosswords.
//!
//! This is the library behind the `fairgrid` server. It speaks the JSON of the HTTP API:
//!
//! ```
//! let game = fairgrid::make_game("word-search", r#"{"list": ["otter", "heron"], "seed": 42}"#)?;
//! assert!(fairgrid::verify_game(&game)?.starts_with(r#"{"verified":true"#));
//! # Ok::<(), fairgrid::Error>(())
//! ```
//!
//! Without default features it has no server and no fonts. The feature `print` adds `Printer`,
//! `workbooks` lets [`read_list`] read Office files, and `server` has both and `serve`.

// Much of the model serves only the routes. The default build finds what is really unused.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

#[cfg(feature = "print")]
mod bidi;
mod blocklist;
#[cfg(feature = "print")]
mod catalogue;
#[cfg(feature = "server")]
mod cli;
#[cfg(feature = "server")]
mod config;
mod dictionary;
mod engine;
mod error;
mod generate;
mod geometry;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod ideas;
mod input;
mod json_reader;
mod list;
mod model;
#[cfg_attr(not(feature = "print"), path = "print/absent.rs")]
mod print;
#[cfg(feature = "print")]
mod printer;
mod text;
mod token;
mod verify;
mod word_match;
mod wording;

#[cfg(feature = "server")]
#[doc(hidden)]
pub use self::cli::run as run_command_line;
pub use self::error::Error;
#[cfg(feature = "print")]
pub use self::printer::Printer;

/// Makes and verifies a game, as `POST /v1/{kind}` does.
pub fn make_game(kind: &str, request: &str) -> Result<String, Error> {
    let maker = input::read(&kind.into(), json_reader::FromJson::from_json).map(engine::maker);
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
    let list = list::Options::from_query(options).and_then(|it| list::from_file(file, &it));
    list.map(|list| engine::to_json(&list)).map_err(Error)
}

/// Like [`read_list_with`], for a list that is text already, such as one that was pasted.
pub fn read_pasted_list(text: &str, options: &str) -> Result<String, Error> {
    let list = list::Options::from_query(options).and_then(|it| list::from_text(text, &it));
    list.map(|list| engine::to_json(&list)).map_err(Error)
}

/// Recounts a game document, as `POST /v1/verify` does.
pub fn verify_game(game: &str) -> Result<String, Error> {
    engine::verify(game.as_bytes()).map(|verdict| engine::to_json(&verdict)).map_err(Error)
}

/// Serves the HTTP API until the process is told to stop.
///
/// Settings come from the TOML file, if one is given, and then from `FAIRGRID_*` variables.
#[cfg(feature = "server")]
pub fn serve(config_file: Option<&std::path::Path>) -> std::io::Result<()> {
    http::serve(config::Config::load(config_file).map_err(std::io::Error::other)?)
}
