//! The settings that say who may call the server, and how often.

use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;

use super::settings::{Settings, WHOLE};

const KEYS: &str = "keys in ASCII, without spaces";
const ORIGINS: &str = "* or origins without a path, like https://example.org";

pub struct Access {
    /// The API keys that have no name.
    pub api_keys: Vec<ApiKey>,
    pub named_keys: Vec<NamedKey>,
    /// If this is empty, any origin may call every route that costs no money.
    pub cors_origins: Vec<Origin>,
    /// Each client's limit on all of `/v1`, or 0 for no limit.
    pub requests_per_minute: u32,
    pub trusted_proxies: Vec<Network>,
    /// The first of these keys seals player tokens, and any of them opens one.
    pub link_keys: Vec<LinkKey>,
    /// The pages that may put `/play` in a frame. If this is empty, any page may.
    pub frame_ancestors: Vec<Origin>,
}

impl Access {
    pub(super) fn read(settings: &mut Settings) -> Self {
        let api_keys = settings.several("api_keys", KEYS);
        let names = settings.names_in("keys").into_iter();
        let named_keys: Vec<_> = names.map(|name| NamedKey::read(settings, name)).collect();
        let mut seen: Vec<_> = api_keys.iter().collect();
        for NamedKey { name, secrets, .. } in &named_keys {
            if secrets.iter().any(|secret| seen.contains(&secret)) {
                settings.reject(&format!("keys.{name}.secret"), "must differ from all other keys");
            }
            seen.extend(secrets);
        }
        if seen.is_empty() {
            // If a misspelt name were ignored, it would leave the server open.
            settings.forbid_near_misses("api_keys");
        }
        let link_keys = settings.several("link_keys", "secrets of at least 32 characters");
        if link_keys.is_empty() {
            // If a misspelt name were ignored, replicas would not open each other's links.
            settings.forbid_near_misses("link_keys");
        }
        Self {
            api_keys,
            named_keys,
            cors_origins: settings.several("cors_origins", ORIGINS),
            link_keys,
            frame_ancestors: settings.several("frame_ancestors", ORIGINS),
            requests_per_minute: settings.one("requests_per_minute", WHOLE).unwrap_or(0),
            trusted_proxies: settings
                .several("trusted_proxies", "addresses or networks, like 10.0.0.0/8"),
        }
    }

    /// Whether there is any API key. Without one, `/v1` is open to all.
    pub fn has_keys(&self) -> bool {
        !self.api_keys.is_empty() || !self.named_keys.is_empty()
    }
}

/// The key of one client, which has its own limits and its name in the log and the metrics.
pub struct NamedKey {
    pub name: String,
    /// A key has several secrets while a new one is replacing an old one.
    pub secrets: Vec<ApiKey>,
    /// Where these are `None`, the server's limits apply.
    pub requests_per_minute: Option<u32>,
    pub llm_requests_per_minute: Option<u32>,
}

impl NamedKey {
    fn read(settings: &mut Settings, name: String) -> Self {
        let key = |field| format!("keys.{name}.{field}");
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !(1..=64).contains(&name.len()) || !name.bytes().all(is_plain) {
            settings.reject(&key("secret"), "must have a name of 1 to 64 letters, digits, - and _");
        }
        let secrets = settings.several(&key("secret"), KEYS);
        if secrets.is_empty() {
            settings.reject(&key("secret"), &format!("must be {KEYS}"));
        }
        Self {
            secrets,
            requests_per_minute: settings.one(&key("requests_per_minute"), WHOLE),
            llm_requests_per_minute: settings.one(&key("llm_requests_per_minute"), WHOLE),
            name,
        }
    }
}

/// Only the digest is kept, so comparing takes the same time whatever the key's length.
#[derive(PartialEq)]
pub struct ApiKey(pub blake3::Hash);

impl FromStr for ApiKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        let fits_a_header = key.bytes().all(|byte| byte.is_ascii_graphic());
        fits_a_header.then(|| Self(blake3::hash(key.as_bytes()))).ok_or(())
    }
}

pub struct LinkKey(pub String);

impl FromStr for LinkKey {
    type Err = ();

    fn from_str(secret: &str) -> Result<Self, ()> {
        (secret.chars().count() >= 32).then(|| Self(secret.to_owned())).ok_or(())
    }
}

/// An origin as browsers send it, or `*`.
pub struct Origin(pub String);

impl FromStr for Origin {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let origin = text.trim_end_matches('/').to_ascii_lowercase();
        let is_bare = |(_, host): (&str, &str)| !host.contains(['/', '*', ' ', ';']);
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
