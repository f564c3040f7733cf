//! Health, metrics and the OpenAPI document.

use std::sync::atomic::Ordering;

use actix_web::http::Method;
use actix_web::http::header::ContentType;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use utoipa::openapi::Object;
use utoipa::{PartialSchema, ToSchema};

use crate::base::{Code, Problem};
use crate::http::endpoint::Endpoint;
use crate::http::openapi;
use crate::http::problem::Answer;
use crate::http::state::State;

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        Endpoint::new(Method::GET, "/healthz", healthy)
            .named("Operations", "getHealth", "Is the process alive?")
            .gives::<Health>("It is."),
        Endpoint::new(Method::GET, "/readyz", ready)
            .named("Operations", "getReadiness", "Should this replica get requests?")
            .gives::<Health>("It should.")
            .fails(503, "It is shutting down."),
        Endpoint::new(Method::GET, "/metrics", metrics)
            .named("Operations", "getMetrics", "Metrics for Prometheus")
            .responds(200, "The text exposition format.", "text/plain", String::schema()),
        Endpoint::new(Method::GET, "/openapi.json", document)
            .named("Operations", "getOpenApi", "This document")
            .responds(200, "OpenAPI 3.1.", "application/json", Object::new()),
    ]
}

async fn healthy() -> HttpResponse {
    super::json(&Health { status: "ok" })
}

/// A full queue leaves this alone: taking busy replicas away would only swamp the rest.
async fn ready(state: Data<State>) -> Answer {
    if state.is_draining.load(Ordering::Relaxed) {
        return Err(Problem::new(Code::NotReady, "Send requests to another replica.").into());
    }
    Ok(healthy().await)
}

/// The figures of the process take longer to gather the more files it has open.
async fn metrics(state: Data<State>, request: HttpRequest) -> Answer {
    let unwritten = |_| Problem::new(Code::Internal, "The metrics could not be written.");
    let shared = state.clone();
    let text = state.queue.run_chore(&request, 0, move || shared.metrics.render()).await?;
    Ok(HttpResponse::Ok().content_type(prometheus::TEXT_FORMAT).body(text.map_err(unwritten)?))
}

/// The first request builds the document.
async fn document(state: Data<State>, request: HttpRequest) -> Answer {
    let document = state.queue.run_chore(&request, 0, || openapi::DOCUMENT.as_str()).await?;
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(document))
}
