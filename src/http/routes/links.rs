//! Turns a host's token into a link for players.

use actix_web::HttpRequest;
use actix_web::http::Method;
use actix_web::web::{Data, Payload};
use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::json;

use super::games::{CHANGED, example_game};
use crate::engine;
use crate::http::body;
use crate::http::endpoint::Endpoint;
use crate::http::opened::HostToken;
use crate::http::problem::Answer;
use crate::http::state::State;
use crate::input;
use crate::model::limits;
use crate::model::play::{Link, LinkRequest};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::word_search::WordSearch;
use crate::model::work::{Budget, reading_json};
use crate::token::player::Keyring;
use crate::wording::count;

pub const UNAVAILABLE: &str = "The server has API keys but no link keys, or is too busy.";

pub fn endpoints() -> Vec<Endpoint> {
    let game = example_game::<WordSearch>(&json!({"list": ["otter", "heron"], "seed": 42}));
    vec![
        Endpoint::new(Method::POST, "/v1/links", make)
            .named("Players", "makeLink", "Make a link that holds no answers")
            .takes::<LinkRequest>(json!({"token": game["token"], "hints": true}))
            .gives::<Link>("The link.")
            .fails(409, CHANGED)
            .fails(503, UNAVAILABLE),
    ]
}

pub(super) fn keyring_of(state: &State) -> Outcome<&Keyring> {
    let detail = "This server has API keys, so players' links need a key of their own. Set \
                  FAIRGRID_LINK_KEYS to a secret of at least 32 characters.";
    state.keyring.as_ref().ok_or_else(|| Problem::new(Code::NoLinkKeys, detail))
}

async fn make(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    keyring_of(&state)?;
    let body = body::read(&request, payload, limits::TOKEN_BODY_BYTES).await?;
    let reading = reading_json(body.len());
    let read = move |_: &Budget| {
        let wanted: LinkRequest = input::from_body(&body)?;
        Ok((HostToken::new(wanted.token.trim().to_owned()), wanted))
    };
    let (token, wanted) = state.queue.schedule(&request, reading, read).await?;

    // Opening the game proves the token, and has the game ready for its players.
    let cards = state.open_game(&request, token).await?.game.card_count();
    if wanted.grant().card.is_some_and(|card| card > cards) {
        let fault = match cards {
            0 => "`card` is for a bingo set, and this is another game.".to_owned(),
            _ => format!("This set has only {}.", count(cards, "card")),
        };
        return Err(Problem::field("/card", fault).into());
    }

    let shared = state.clone();
    let seal = move |budget: &Budget| {
        let keyring = keyring_of(&shared)?;
        let player_token = keyring.seal(&wanted.token, wanted.grant())?;
        let path = format!("/play#{player_token}");
        let mut qr_code = None;
        if let Some(base) = &wanted.base {
            budget.leave_inline_lane()?;
            qr_code = draw(&format!("{}{path}", base.trim_end_matches('/')));
        }
        Ok(engine::to_json(&Link { player_token, secret: keyring.is_secret(), path, qr_code }))
    };
    Ok(super::written_json(state.queue.schedule(&request, reading, seal).await?))
}

/// Draws the link as a QR code, unless it is too long. The least error correction gives the
/// coarsest code, which is the easiest to scan from across a room.
fn draw(link: &str) -> Option<Vec<String>> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '#' } else { '.' }).collect();
    Some((0..code.size()).map(row).collect())
}
