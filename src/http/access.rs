//! Decides whether a request may reach its handler: origins, API keys and rate limits.

use actix_web::dev::ServiceRequest;
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderMap};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use super::client::{self, Client};
use super::metrics::Metrics;
use super::rate_limit::{MANY_SLOTS, RateLimit};
use super::{cors, paths};
use crate::base::{Code, Outcome, Problem};
use crate::config::{Access, ApiKey, Config};

pub struct Gate {
    /// The limits of every client that has no named key.
    limits: Limits,
    /// The limits of each named key, in the order of the settings.
    key_limits: Vec<Limits>,
    /// Limits how many games players can make the server generate.
    openings: Option<RateLimit>,
}

struct Limits {
    api: Option<RateLimit>,
    llm: Option<RateLimit>,
}

impl Gate {
    pub fn new(config: &Config, metrics: &Metrics) -> Self {
        let refusals = |limit| metrics.rate_limited.with_label_values(&[limit]);
        let limits = |api: Option<u32>, llm: Option<u32>, slots| {
            let api = api.unwrap_or(config.access.requests_per_minute);
            let llm = llm.unwrap_or(config.llm.requests_per_minute);
            Limits {
                api: RateLimit::new(api, slots, refusals("api")),
                llm: RateLimit::new(llm, slots, refusals("llm")),
            }
        };
        let key_limits = config.access.named_keys.iter().map(|key| {
            metrics.start_key(&key.name);
            limits(key.requests_per_minute, key.llm_requests_per_minute, 1)
        });
        Self {
            limits: limits(None, None, MANY_SLOTS),
            key_limits: key_limits.collect(),
            openings: RateLimit::new(
                config.access.requests_per_minute,
                MANY_SLOTS,
                refusals("api"),
            ),
        }
    }

    /// A school has one address, so players are counted only for a game that must be generated.
    pub fn admit_opening(&self, path: &str, client: Client) -> Outcome<()> {
        let limit = self.openings.as_ref().filter(|_| paths::is_public(path));
        limit.map_or(Ok(()), |limit| limit.spend(client))
    }

    pub fn admit(&self, access: &Access, client: Client, request: &ServiceRequest) -> Outcome<()> {
        let path = paths::routed_path(request);
        let headers = request.headers();
        if !paths::is_guarded(path) {
            return Ok(());
        }
        let is_costly = paths::is_costly(path) && request.method() == Method::POST;
        if is_costly {
            check_origin(access, path, headers)?;
        }
        let limits = match client {
            Client::Named(key) => &self.key_limits[key],
            Client::At(..) => &self.limits,
        };
        if let Some(limit) = &limits.api {
            if let Client::At(address, Some(_)) = client {
                // Wrong keys spend this allowance. If a right one passed, guessing would be free.
                limit.check(Client::At(address, None))?;
            }
            limit.spend(client)?;
        }
        if access.has_keys() && matches!(client, Client::At(_, None)) {
            let detail = match bearer(headers) {
                Some(_) => "This is not one of the server's API keys.",
                None => "Send an API key in the header `Authorization: Bearer KEY`.",
            };
            return Err(Problem::new(Code::Unauthorized, detail));
        }
        match &limits.llm {
            Some(limit) if is_costly => limit.spend(client),
            _ => Ok(()),
        }
    }
}

pub fn identify(access: &Access, request: &ServiceRequest) -> Client {
    let headers = request.headers();
    let given = access.has_keys().then(|| bearer(headers)).flatten();
    let given = given.map(|key| blake3::hash(key.as_bytes()));
    let named = access.named_keys.iter().enumerate();
    let named =
        named.flat_map(|(index, key)| key.secrets.iter().map(move |secret| (index, secret)));
    if let Some(index) = given.and_then(|given| matching(named, given)) {
        return Client::Named(index);
    }
    let key = given.and_then(|given| matching(access.api_keys.iter().enumerate(), given));
    Client::At(client::identify(&access.trusted_proxies, request.peer_addr(), headers), key)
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

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| key.trim())
}

/// The number of the key that was given. Every key is compared, each in constant time.
fn matching<'a>(
    keys: impl Iterator<Item = (usize, &'a ApiKey)>,
    given: blake3::Hash,
) -> Option<usize> {
    let mut found = u64::MAX;
    for (number, key) in keys {
        found.conditional_assign(&(number as u64), key.0.as_bytes().ct_eq(given.as_bytes()));
    }
    (found != u64::MAX).then_some(found as usize)
}
