//! The words of the player, in its user's language.

use std::collections::BTreeMap;

use actix_web::HttpRequest;
use actix_web::http::Method;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::Language;
use crate::http::endpoint::Endpoint;
use crate::http::problem::Answer;
use crate::http::state::State;
use crate::sheet::Catalogue;

#[derive(Serialize, ToSchema)]
struct PlayerWords {
    /// The language that they are in, which is English if the one asked for has no catalogue.
    locale: &'static str,
    /// `ltr` or `rtl`.
    direction: &'static str,
    /// Each message by its name, with `{name}` where a value goes. Names may come and go.
    #[schema(value_type = BTreeMap<String, String>)]
    words: BTreeMap<&'static str, String>,
}

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        Endpoint::new(Method::GET, "/public/v1/words/{locale}", words)
            .named("Players", "getPlayerWords", "What the player says, in one language")
            .path_parameter("locale", "A language tag.", "pt-BR")
            .gives::<PlayerWords>("The messages.")
            .fails(404, "The tag is empty.")
            .may_be_shed(),
    ]
}

/// The first request for a language parses its catalogue.
async fn words(state: Data<State>, request: HttpRequest) -> Answer {
    let asked = Language::new(request.match_info().query("locale"));
    let catalogue = asked.as_ref().and_then(Catalogue::find).unwrap_or_else(Catalogue::english);
    let words = state.queue.run_chore(&request, 0, || catalogue.player_words()).await?;
    let direction = if catalogue.is_rtl() { "rtl" } else { "ltr" };
    Ok(super::json(&PlayerWords { locale: catalogue.tag, direction, words }))
}
