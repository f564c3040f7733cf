//! Which browsers may call which routes.

use actix_web::HttpResponse;
use actix_web::dev::ServiceRequest;
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderMap, HeaderValue};

/// Closed to other origins unless the operator lists them, because each call costs money.
const COSTLY_ROUTES: [&str; 2] = ["/v1/ideas", "/v1/clues"];

const EXPOSED_HEADERS: &str =
    "Content-Disposition, ETag, Fairgrid-Complete, Fairgrid-Id, Retry-After, X-Request-Id";

/// The `Access-Control-Allow-Origin` that a request has earned, if any.
pub fn allowed_origin(
    listed: &[String],
    route: &str,
    request: &ServiceRequest,
) -> Option<HeaderValue> {
    if listed.is_empty() {
        return (!COSTLY_ROUTES.contains(&route)).then(|| HeaderValue::from_static("*"));
    }
    let origin = request.headers().get(header::ORIGIN)?;
    let is_listed = |listed: &String| listed == "*" || origin == listed.trim_end_matches('/');
    listed.iter().any(is_listed).then(|| origin.clone())
}

/// The answer to a preflight request, if this is one.
pub fn preflight(request: &ServiceRequest) -> Option<HttpResponse> {
    let asks = request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD);
    (request.method() == Method::OPTIONS && asks).then(|| {
        HttpResponse::NoContent()
            .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"))
            .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type, *"))
            .insert_header((header::ACCESS_CONTROL_MAX_AGE, "86400"))
            .finish()
    })
}

pub fn add_headers(listed: &[String], origin: Option<HeaderValue>, headers: &mut HeaderMap) {
    if !listed.is_empty() {
        headers.append(header::VARY, HeaderValue::from_static("Origin"));
    }
    if let Some(origin) = origin {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        let exposed = HeaderValue::from_static(EXPOSED_HEADERS);
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
    }
}
