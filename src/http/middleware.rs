//! What happens around every request, in order. This is the hot path.

use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::http::{ConnectionType, Method};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{Error, HttpMessage, HttpResponse};
use log::Level;

use super::client::Client;
use super::connections::{Connection, Phase};
use super::logging::{self, RequestRecord};
use super::problem::Failure;
use super::state::State;
use super::{access, cors, delivery, paths, security};
use crate::base::Code;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn around_every_request(
    state: Data<State>,
    request: ServiceRequest,
    app: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let began = Instant::now();
    if let Some(connection) = request.conn_data::<Rc<Connection>>() {
        connection.enter(Phase::Working);
    }
    let client = access::identify(&state.config.access, &request);
    request.extensions_mut().insert(client);
    let listed = &state.config.access.cors_origins;
    let origin = cors::allowed_origin(listed, paths::routed_path(&request), request.headers());
    let (request, mut response) = match answer_without_a_handler(&state, client, &request) {
        None => app.call(request).await?.into_parts(),
        Some(answer) => request.into_response(answer).into_parts(),
    };
    // These come first, since a 304 replaces the headers of the reply that it stands for.
    security::add_headers(response.headers_mut());
    let mut response = delivery::prepare(&state, &request, response).await;

    let id = request_id(request.headers());
    // The pattern is logged and never the path, since a token in a path holds the user's list.
    let route = request.match_pattern();
    let answered = RequestRecord {
        request_id: id.to_str().unwrap_or_default(),
        method: method_label(request.method()),
        route: route.as_deref().unwrap_or("unmatched"),
        status: response.status().as_u16(),
        seconds: began.elapsed().as_secs_f64(),
        code: None,
        key: match client {
            Client::Named(index) => Some(&state.config.access.named_keys[index].name),
            Client::At(..) => None,
        },
        traceparent: logging::traceparent(request.headers()),
    };
    record(&state, answered, &response);
    response.headers_mut().insert(REQUEST_ID, id);
    cors::add_headers(listed, origin, response.headers_mut());

    // Actix closes a connection after a refused body, unless that body comes in chunks.
    let has_refused_chunks =
        response.error().is_some() && request.headers().contains_key(header::TRANSFER_ENCODING);
    // While draining, each client is sent off to find another replica.
    let is_last = has_refused_chunks || state.is_draining.load(Ordering::Relaxed);
    if is_last {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    if let Some(connection) = request.conn_data::<Rc<Connection>>() {
        connection.enter(if is_last { Phase::Closing } else { Phase::Idle });
    }
    Ok(ServiceResponse::new(request, response))
}

/// The answer to a preflight, which carries no key, or to a request that may not come in.
fn answer_without_a_handler(
    state: &State,
    client: Client,
    request: &ServiceRequest,
) -> Option<HttpResponse> {
    cors::preflight(request).or_else(|| {
        let refusal = state.gate.admit(&state.config.access, client, request).err()?;
        Some(HttpResponse::from_error(Failure(refusal)))
    })
}

fn record(state: &State, mut answered: RequestRecord, response: &HttpResponse) {
    let status = response.status();
    state.metrics.count_request(answered.method, answered.route, status.as_str(), answered.seconds);
    if let Some(key) = answered.key {
        state.metrics.count_key(key, status.as_str());
    }
    if let Some(Failure(problem)) = response.error().and_then(Error::as_error) {
        answered.code = Some(problem.code);
        if problem.is(Code::Unverified) {
            state.metrics.verification_failures.inc();
            log::error!("request {}: {}", answered.request_id, problem.detail);
        }
    }
    let level = match answered.status {
        500 => Level::Error,
        502 | 504 => Level::Warn,
        _ => Level::Debug,
    };
    answered.log(level, state.config.log_format);
}

/// The caller's id where it is plainly an id, and otherwise a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=64).contains(&id.len())
            && id
                .as_bytes()
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
    };
    headers.get(REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(|| {
        let id = format!("{:016x}", fastrand::u64(..));
        HeaderValue::try_from(id).expect("hex digits fit in a header")
    })
}

/// A client can invent methods, and each would be a new time series.
fn method_label(method: &Method) -> &'static str {
    match *method {
        Method::GET => "GET",
        Method::POST => "POST",
        Method::HEAD => "HEAD",
        Method::OPTIONS => "OPTIONS",
        _ => "other",
    }
}
