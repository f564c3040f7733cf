//! Sends problems as `application/problem+json`.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use crate::base::{Code, Problem, to_json};

pub const CONTENT_TYPE: &str = "application/problem+json";

/// What a handler returns.
pub type Answer = Result<HttpResponse, Failure>;

#[derive(Debug)]
pub struct Failure(pub Box<Problem>);

impl From<Box<Problem>> for Failure {
    fn from(problem: Box<Problem>) -> Self {
        Self(problem)
    }
}

/// Displays only the code, since the detail may quote users' text and whatever is displayed may be
/// logged.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.code)
    }
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.0.retry_after_secs {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.0.is(Code::Unauthorized) {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type(CONTENT_TYPE).body(to_json(&self.0))
    }
}

pub fn overloaded() -> Box<Problem> {
    let mut problem =
        Problem::new(Code::Overloaded, "Too much work is waiting. Try again shortly.");
    problem.retry_after_secs = Some(1);
    problem
}

pub async fn not_found() -> Answer {
    Err(Problem::new(Code::NotFound, "No route has this path. /docs lists them all.").into())
}

pub fn method_not_allowed(allowed: &str) -> HttpResponse {
    let problem = Problem::new(Code::MethodNotAllowed, format!("This route takes {allowed}."));
    let mut response = HttpResponse::from_error(Failure(problem));
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
