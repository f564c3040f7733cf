//! What happens around every request: its id, CORS, metrics and the log line.

use std::time::Instant;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::problem::Failure;
use super::{State, cors};
use crate::model::problem::Code;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub(super) async fn around_every_request(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let began = Instant::now();
    // The pattern and never the path: a token in a path is the user's list.
    let route = request.match_pattern();
    let route = route.as_deref().unwrap_or("unmatched");
    let method = method_label(request.method());
    let id = request_id(&request);
    let origin = cors::allowed_origin(&state.config.cors_origins, route, &request);

    let mut response = match cors::preflight(&request) {
        Some(answer) => request.into_response(answer),
        None => next.call(request).await?.map_into_boxed_body(),
    };

    let (status, seconds) = (response.status(), began.elapsed().as_secs_f64());
    state.metrics.count_request(method, route, status.as_str(), seconds);
    let failure = response.response().error().and_then(|error| error.as_error::<Failure>());
    if let Some(Failure(problem)) = failure.filter(|failure| failure.0.is(Code::Unverified)) {
        state.metrics.verification_failures.inc();
        log::error!("{id} {}", problem.detail);
    }
    log::debug!("{id} {method} {route} {} {seconds:.6}s", status.as_u16());

    cors::add_headers(&state.config.cors_origins, origin, response.headers_mut());
    if let Ok(id) = HeaderValue::try_from(id) {
        response.headers_mut().insert(REQUEST_ID, id);
    }
    Ok(response)
}

/// The caller's id where it is plainly an id, and otherwise a new one.
fn request_id(request: &ServiceRequest) -> String {
    let is_plain = |id: &&str| {
        (1..=64).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_plain);
    given.map_or_else(|| format!("{:016x}", fastrand::u64(..)), str::to_owned)
}

/// A client can invent methods, and each would be a new time series.
fn method_label(method: &Method) -> &'static str {
    let known = ["GET", "POST", "HEAD", "OPTIONS"];
    known.into_iter().find(|known| method == known).unwrap_or("other")
}
