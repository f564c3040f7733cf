//! The settings that say who may call the server, and how often.

use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;

use super::settings::{Settings, WHOLE};

pub struct Access {
    /// Empty: `/v1` is open.
    pub api_keys: Vec<ApiKey>,
    /// Empty: any origin, on every route that costs no money.
    pub cors_origins: Vec<Origin>,
    /// For each client, on all of `/v1`; 0 is no limit.
    pub requests_per_minute: u32,
    pub trusted_proxies: Vec<Network>,
}

impl Access {
    pub(super) fn read(settings: &mut Settings) -> Self {
        let api_keys = settings.several("api_keys", "keys in ASCII, without spaces");
        if api_keys.is_empty() {
            // Ignored, a misspelt name would leave the server open.
            settings.forbid_near_misses("api_keys");
        }
        Self {
            api_keys,
            cors_origins: settings
                .several("cors_origins", "* or origins without a path, like https://example.org"),
            requests_per_minute: settings.one("requests_per_minute", WHOLE).unwrap_or(0),
            trusted_proxies: settings
                .several("trusted_proxies", "addresses or networks, like 10.0.0.0/8"),
        }
    }
}

/// Only the digest is kept, so comparing takes the same time whatever the key's length.
pub struct ApiKey(pub blake3::Hash);

impl FromStr for ApiKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        let fits_a_header = key.bytes().all(|byte| byte.is_ascii_graphic());
        fits_a_header.then(|| Self(blake3::hash(key.as_bytes()))).ok_or(())
    }
}

/// An origin as browsers send it, or `*`.
pub struct Origin(pub String);

impl FromStr for Origin {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let origin = text.trim_end_matches('/').to_ascii_lowercase();
        let is_bare = |(_, host): (&str, &str)| !host.contains(['/', '*', ' ']);
        let is_valid = origin == "*" || origin.split_once("://").is_some_and(is_bare);
        is_valid.then_some(Self(origin)).ok_or(())
    }
}

/// A network, or a single address.
pub struct Network(pub IpNet);

impl FromStr for Network {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map(Self).map_err(drop)
    }
}
