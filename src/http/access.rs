//! Decides whether a request may reach its handler: origins, API keys and rate limits.

use actix_web::dev::ServiceRequest;
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderMap};
use subtle::{Choice, ConstantTimeEq};

use super::metrics::Metrics;
use super::rate_limit::RateLimit;
use super::{client, cors};
use crate::config::{Access, Config};
use crate::model::problem::{Code, Outcome, Problem};

/// The path as the router reads it, so that `/%761/ideas` is `/v1/ideas` to the guards too.
pub fn routed_path(request: &ServiceRequest) -> &str {
    request.match_info().as_str()
}

pub fn is_guarded(path: &str) -> bool {
    path.strip_prefix("/v1").is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub struct Gate {
    api_limit: Option<RateLimit>,
    llm_limit: Option<RateLimit>,
}

impl Gate {
    pub fn new(config: &Config, metrics: &Metrics) -> Self {
        let refusals = |limit| metrics.rate_limited.with_label_values(&[limit]);
        Self {
            api_limit: RateLimit::new(config.access.requests_per_minute, refusals("api")),
            llm_limit: RateLimit::new(config.llm.requests_per_minute, refusals("llm")),
        }
    }

    pub fn admit(&self, access: &Access, request: &ServiceRequest) -> Outcome<()> {
        let (path, headers) = (routed_path(request), request.headers());
        if !is_guarded(path) {
            return Ok(());
        }
        let is_costly = cors::is_costly(path) && request.method() == Method::POST;
        if is_costly {
            check_origin(access, path, headers)?;
        }
        let client = || client::identify(&access.trusted_proxies, request.peer_addr(), headers);
        // Before the key is checked, so that the limit slows guessing too.
        if let Some(limit) = &self.api_limit {
            limit.spend(client())?;
        }
        check_key(access, headers)?;
        match &self.llm_limit {
            Some(limit) if is_costly => limit.spend(client()),
            _ => Ok(()),
        }
    }
}

fn check_origin(access: &Access, path: &str, headers: &HeaderMap) -> Outcome<()> {
    let is_listed = || cors::allowed_origin(&access.cors_origins, path, headers).is_some();
    if cors::is_cross_origin(headers) && !is_listed() {
        let detail = "Pages on other origins may ask for ideas and clues only if the server lists \
                      them in FAIRGRID_CORS_ORIGINS.";
        return Err(Problem::new(Code::OriginNotAllowed, detail));
    }
    Ok(())
}

fn check_key(access: &Access, headers: &HeaderMap) -> Outcome<()> {
    if access.api_keys.is_empty() {
        return Ok(());
    }
    let refused = |detail| Problem::new(Code::Unauthorized, detail);
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let (_, key) = credentials
        .and_then(|credentials| credentials.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| refused("Send an API key in the header `Authorization: Bearer KEY`."))?;
    let given = blake3::hash(key.trim().as_bytes());
    let matches = access.api_keys.iter().map(|key| key.0.as_bytes().ct_eq(given.as_bytes()));
    if matches.fold(Choice::from(0), |any, one| any | one).into() {
        return Ok(());
    }
    Err(refused("This is not one of the server's API keys."))
}
