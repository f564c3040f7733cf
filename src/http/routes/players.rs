//! What a player can do with a link: open the game, have guesses marked, and ask for hints.

use actix_web::HttpRequest;
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{Data, Payload};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::games::{CHANGED, example_game, sheets};
use super::links::UNAVAILABLE;
use crate::base::{
    Budget, Code, Fields, Grant, Guesses, HintWanted, Marks, Outcome, PlayerHint, Problem, input,
    limits, reading_json, to_json,
};
use crate::engine::token::player::Keyring;
use crate::engine::{DynGame, output};
use crate::http::body;
use crate::http::endpoint::Endpoint;
use crate::http::opened::{HostToken, Opened};
use crate::http::problem::Answer;
use crate::http::schemas::{AnyPlayerGame, PlayerReply};
use crate::http::state::State;
use crate::print::PrintOptions;
use crate::print::query::Subject;

/// The bodies, for the OpenAPI document. [`PlayRequest::read`] reads them.
#[expect(dead_code)]
mod bodies {
    use super::*;

    #[derive(ToSchema)]
    #[schema(rename_all = "camelCase")]
    pub struct PlayerTokenRequest {
        player_token: String,
    }

    #[derive(ToSchema)]
    #[schema(rename_all = "camelCase")]
    pub struct CheckRequest {
        player_token: String,
        #[schema(inline)]
        guesses: Guesses,
    }

    #[derive(ToSchema)]
    pub struct HostCheckRequest {
        token: String,
        #[schema(inline)]
        guesses: Guesses,
    }

    #[derive(ToSchema)]
    #[schema(rename_all = "camelCase")]
    pub struct HintRequest {
        player_token: String,
        #[serde(flatten)]
        wanted: HintWanted,
    }
}

pub fn endpoints() -> Vec<Endpoint> {
    let game = example_game("scramble");
    let token = game["token"].as_str().unwrap_or_default();
    let player_token = Keyring::for_examples().seal(token, Grant::HOST).unwrap_or_default();
    let guesses = json!([{"number": 1, "text": "Otter"}]);
    let public = [
        Endpoint::new(Method::GET, "/public/v1/games/{playerToken}", open_from_path)
            .named("Players", "getPlayerGame", "A game without its answers")
            .path_parameter("playerToken", "The `playerToken` of a link.", &player_token)
            .gives_sheets::<PlayerReply>(Subject::Granted, "What the link grants.")
            .fails(400, "The token or a query parameter is bad.")
            .fails(404, "The token is empty.")
            .fails(422, "The game cannot be printed as asked."),
        Endpoint::new(Method::POST, "/public/v1/games", open_from_body)
            .named("Players", "openPlayerGame", "The same, from a token too long for a URL")
            .takes::<bodies::PlayerTokenRequest>(json!({"playerToken": player_token}))
            .gives_sheets::<PlayerReply>(Subject::Granted, "What the link grants."),
        Endpoint::new(Method::POST, "/public/v1/games/json", open_from_body)
            .named("Players", "openPlayerGameJson", "The same, as JSON only")
            .takes::<bodies::PlayerTokenRequest>(json!({"playerToken": player_token}))
            .gives_sheets::<AnyPlayerGame>(Subject::Granted, "What the link grants."),
        Endpoint::new(Method::POST, "/public/v1/check", check_for_player)
            .named("Players", "checkGuesses", "Mark a player's guesses")
            .takes::<bodies::CheckRequest>(json!({"playerToken": player_token, "guesses": guesses}))
            .gives::<Marks>("A mark for each guess."),
        Endpoint::new(Method::POST, "/public/v1/hint", hint)
            .named("Players", "getHint", "One letter, or a word's first square")
            .takes::<bodies::HintRequest>(json!({"playerToken": player_token, "number": 2}))
            .gives::<PlayerHint>("The hint.")
            .fails(403, "The link was made without `hints`."),
    ];
    let for_host = Endpoint::new(Method::POST, "/v1/check", check_for_host)
        .named("Players", "checkHostGuesses", "Mark guesses, given the host's token")
        .takes::<bodies::HostCheckRequest>(json!({"token": token, "guesses": guesses}))
        .gives::<Marks>("A mark for each guess, as for a link with hints.")
        .may_be_shed();
    let endpoints =
        public.into_iter().map(|endpoint| endpoint.fails(503, UNAVAILABLE)).chain([for_host]);
    endpoints.map(|endpoint| endpoint.fails(409, CHANGED)).collect()
}

/// Whose token a route takes.
#[derive(Clone, Copy)]
enum Holder {
    Player,
    Host,
}

impl Holder {
    fn field(self) -> &'static str {
        match self {
            Self::Player => "playerToken",
            Self::Host => "token",
        }
    }

    fn unseal(self, state: &State, token: &str) -> Outcome<(HostToken, Grant)> {
        let (token, grant) = match self {
            Self::Player => state.keyring.open(token)?,
            Self::Host => (token.trim().to_owned(), Grant::HOST),
        };
        Ok((HostToken::new(token), grant))
    }
}

/// A request whose game is open.
struct PlayRequest<T> {
    opened: Opened,
    grant: Grant,
    /// The rest of its body, and the steps that it took to read.
    asked: T,
    reading: u64,
}

impl<T: Send + 'static> PlayRequest<T> {
    async fn read(
        state: &Data<State>,
        request: &HttpRequest,
        payload: Payload,
        holder: Holder,
        read_rest: fn(&mut Fields) -> Option<T>,
    ) -> Outcome<Self> {
        let body = body::read(request, payload, limits::TOKEN_BODY_BYTES).await?;
        let shared = state.clone();
        let reading = reading_json(body.len());
        let read = move |_: &Budget| {
            let (token, asked): (String, T) =
                input::read(&input::parse_request(&body)?, |input| {
                    input.object(|fields| fields.required(holder.field()).zip(read_rest(fields)))
                })?;
            Ok((holder.unseal(&shared, &token)?, asked))
        };
        let ((token, grant), asked) = state.queue.schedule(request, reading, read).await?;
        Ok(Self { opened: state.open_game(request, token).await?, grant, asked, reading })
    }

    async fn answer<R: Serialize + 'static>(
        self,
        state: &State,
        request: &HttpRequest,
        work: fn(&dyn DynGame, &T, Grant) -> Outcome<R>,
    ) -> Answer {
        let Self { opened, grant, asked, reading } = self;
        let work = move |_: &Budget| Ok(to_json(&work(&*opened.game, &asked, grant)?));
        Ok(super::written_json(state.queue.schedule(request, reading + opened.size, work).await?))
    }
}

async fn open_from_path(state: Data<State>, request: HttpRequest) -> Answer {
    let token = request.match_info().query("playerToken");
    let (token, grant) = Holder::Player.unseal(&state, token)?;
    send_game(&state, &request, state.open_game(&request, token).await?, grant).await
}

async fn open_from_body(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let play = PlayRequest::read(&state, &request, payload, Holder::Player, |_| Some(())).await?;
    send_game(&state, &request, play.opened, play.grant).await
}

async fn send_game(
    state: &Data<State>,
    request: &HttpRequest,
    opened: Opened,
    grant: Grant,
) -> Answer {
    let options =
        PrintOptions { grant: Some(grant), ..sheets::read_options(request, Subject::Granted)? };
    let (Opened { game, size }, shared) = (opened, state.clone());
    let language = game
        .printable()
        .about()
        .language
        .and_then(|language| HeaderValue::try_from(language.locale().id.to_string()).ok());
    let work = move |budget: &Budget| output::game(&*game, &shared.renderer, &options, budget);
    let mut response =
        sheets::send(state, request, state.queue.schedule(request, size, work).await?);
    if let Some(language) = language {
        response.headers_mut().insert(header::CONTENT_LANGUAGE, language);
    }
    if grant.card.is_some() {
        // The card may have a child's name on it.
        let private = HeaderValue::from_static("private, max-age=86400");
        response.headers_mut().insert(header::CACHE_CONTROL, private);
    }
    Ok(response)
}

async fn check_for_player(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    check(state, request, payload, Holder::Player).await
}

async fn check_for_host(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    check(state, request, payload, Holder::Host).await
}

async fn check(
    state: Data<State>,
    request: HttpRequest,
    payload: Payload,
    holder: Holder,
) -> Answer {
    let guesses = |fields: &mut Fields| fields.required::<Guesses>("guesses");
    let play = PlayRequest::read(&state, &request, payload, holder, guesses).await?;
    play.answer(&state, &request, |game, guesses, grant| game.mark(guesses, grant)).await
}

async fn hint(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let wanted = |fields: &mut Fields| Some(HintWanted::read(fields));
    let play = PlayRequest::read(&state, &request, payload, Holder::Player, wanted).await?;
    if !play.grant.hints {
        let detail = "This link was made without hints. Its host can make one with `hints: true`.";
        return Err(Problem::new(Code::HintsNotAllowed, detail).into());
    }
    play.answer(&state, &request, |game, wanted, grant| game.hint(wanted, grant)).await
}
