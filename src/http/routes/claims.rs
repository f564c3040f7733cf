//! Judging a claim that a bingo card has won.

use actix_web::HttpRequest;
use actix_web::http::Method;
use actix_web::web::{Data, Payload};
use serde_json::json;

use super::games::{CHANGED, example_game};
use crate::base::{Budget, input, limits, reading_json};
use crate::engine;
use crate::games::bingo::{self, Bingo, Claim, Ruling};
use crate::http::body;
use crate::http::endpoint::Endpoint;
use crate::http::problem::Answer;
use crate::http::state::State;

pub fn endpoints() -> Vec<Endpoint> {
    let game = example_game("bingo");
    vec![
        Endpoint::new(Method::POST, "/v1/bingo/claims", judge)
            .named("Games", "judgeClaim", "Has this bingo card won?")
            .takes::<Claim>(json!({"token": game["token"], "card": 1, "called": 40}))
            .gives::<Ruling>("The ruling, either way.")
            .fails(409, CHANGED)
            .may_be_shed(),
    ]
}

async fn judge(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let body = body::read(&request, payload, limits::TOKEN_BODY_BYTES).await?;
    let reading = reading_json(body.len());
    let work = move |budget: &Budget| {
        let claim: Claim = input::from_body(&body)?;
        Ok(bingo::judge_claim(engine::open_as::<Bingo>(&claim.token, budget)?.content(), &claim)?)
    };
    Ok(super::json(&state.queue.schedule(&request, reading, work).await?))
}
