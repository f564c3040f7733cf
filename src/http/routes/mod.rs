//! The routes, a file a subject. Each file lists its endpoints beside their handlers.

mod books;
mod capabilities;
mod claims;
mod games;
mod ideas;
mod links;
mod lists;
mod operations;
pub mod page;
mod players;
mod words;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use serde::Serialize;

use super::endpoint::Endpoint;
use crate::base::to_json;

pub fn all() -> Vec<Endpoint> {
    let subjects = [
        games::endpoints,
        claims::endpoints,
        books::endpoints,
        capabilities::endpoints,
        links::endpoints,
        players::endpoints,
        words::endpoints,
        lists::endpoints,
        ideas::endpoints,
        operations::endpoints,
    ];
    subjects.into_iter().flat_map(|endpoints| endpoints()).collect()
}

fn json(value: &impl Serialize) -> HttpResponse {
    written_json(to_json(value))
}

fn written_json(json: String) -> HttpResponse {
    HttpResponse::Ok().content_type(ContentType::json()).body(json)
}
