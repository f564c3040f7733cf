//! The settings of the language model.

use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;

use super::settings::{POSITIVE, Settings, WHOLE};
use crate::base::Choice;

/// This does not derive `Debug`, since it holds a key.
#[derive(Clone)]
pub struct Llm {
    /// Without a provider, ideas come from the built-in themes.
    pub provider: Option<Provider>,
    /// The time allowed for all the calls of one request together.
    pub timeout: Duration,
    pub retries: u8,
    /// Requests that may wait for the model at once.
    pub concurrency: usize,
    pub max_reply_bytes: usize,
    /// This and the next two are found by trial, unless the operator has set them.
    pub max_tokens: Option<u32>,
    pub max_tokens_field: Option<TokenField>,
    pub response_format: Option<ResponseFormat>,
    pub temperature: Option<f64>,
    /// The operator's own words to block, besides the built-in ones.
    pub blocked_words: Vec<String>,
    /// Each client's limit on ideas and clues together, or 0 for no limit.
    pub requests_per_minute: u32,
    /// The calls that all callers without an API key may cause in a day. 0 allows none.
    pub open_calls_per_day: u32,
}

/// A model on an OpenAI-compatible server.
#[derive(Clone)]
pub struct Provider {
    pub base_url: BaseUrl,
    pub model: String,
    pub api_key: Option<ProviderKey>,
}

impl Llm {
    pub(super) fn read(settings: &mut Settings) -> Self {
        const SMALL: &str = "a whole number from 1 to 65535";
        const TEMPERATURES: &str = "a number from 0 to 2";
        let temperature = settings.one("llm.temperature", TEMPERATURES);
        if temperature.is_some_and(|value| !(0.0..=2.0).contains(&value)) {
            settings.reject("llm.temperature", &format!("must be {TEMPERATURES}"));
        }
        let timeout_secs = settings.one("llm.timeout_secs", SMALL).map_or(60, NonZeroU16::get);
        let max_reply_bytes = settings.one("llm.max_reply_bytes", POSITIVE);
        Self {
            provider: Provider::read(settings),
            timeout: Duration::from_secs(timeout_secs.into()),
            retries: settings.one("llm.retries", "a whole number from 0 to 255").unwrap_or(2),
            concurrency: settings.one("llm.concurrency", SMALL).map_or(16, NonZeroU16::get).into(),
            max_reply_bytes: max_reply_bytes.map_or(256 * 1024, NonZeroUsize::get),
            max_tokens: settings.one("llm.max_tokens", POSITIVE).map(NonZeroU32::get),
            max_tokens_field: choice(settings, "llm.max_tokens_field"),
            response_format: choice(settings, "llm.response_format"),
            temperature,
            blocked_words: settings.several("llm.blocked_words", "words"),
            requests_per_minute: settings.one("llm.requests_per_minute", WHOLE).unwrap_or(20),
            open_calls_per_day: settings.one("llm.open_calls_per_day", WHOLE).unwrap_or(1000),
        }
    }
}

fn choice<T: Choice>(settings: &mut Settings, key: &str) -> Option<T> {
    let name = settings.one::<String>(key, "a name")?;
    let reject = |names: &[&str]| {
        settings.reject(key, &format!("must be one of {}", names.join(", ")));
    };
    T::named(&name).map_err(reject).ok()
}

impl Provider {
    fn read(settings: &mut Settings) -> Option<Self> {
        // Read as text first, so that a wrong URL is not also reported as a missing one.
        let url: Option<String> = settings.one("llm.base_url", "a URL");
        let model = settings.one("llm.model", "a name").filter(|name: &String| !name.is_empty());
        let api_key = settings.one("llm.api_key", "printable ASCII without spaces");
        let base_url = url.as_deref().and_then(BaseUrl::new);
        match (&url, &model) {
            (None, Some(_)) => settings.reject("llm.base_url", "must be set along with llm.model"),
            (Some(_), None) => settings.reject("llm.model", "must be set along with llm.base_url"),
            _ => {}
        }
        if url.is_some() && base_url.is_none() {
            let why = "must be an http or https URL with no user or query, such as \
                       http://localhost:11434/v1";
            settings.reject("llm.base_url", why);
        }
        Some(Self { base_url: base_url?, model: model?, api_key })
    }
}

/// An http or https URL to which a path can be added.
#[derive(Clone)]
pub struct BaseUrl(String);

impl BaseUrl {
    fn new(url: &str) -> Option<Self> {
        let parsed: http::Uri = url.parse().ok()?;
        let is_sound = matches!(parsed.scheme_str(), Some("http" | "https"))
            && !parsed.authority()?.as_str().contains('@')
            && !url.contains(['?', '#']);
        is_sound.then(|| Self(url.trim_end_matches('/').to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A key that is fit for a header; async-openai panics on any other.
#[derive(Clone)]
pub struct ProviderKey(String);

impl ProviderKey {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for ProviderKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        key.bytes().all(|byte| byte.is_ascii_graphic()).then(|| Self(key.to_owned())).ok_or(())
    }
}

/// The name under which a model's server takes the limit on tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TokenField {
    MaxCompletionTokens,
    MaxTokens,
}

/// How a model's server is asked for JSON.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResponseFormat {
    JsonSchema,
    JsonObject,
    /// JSON is asked for in the instructions alone.
    Text,
}

impl Choice for TokenField {}
impl Choice for ResponseFormat {}
