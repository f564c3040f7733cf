//! What an error from the model's server means.
//!
//! A status is not enough: a 400 may be a bad key, a filter or an empty account. Providers share no
//! error codes either, and some have only a message, so the whole error is searched for telling
//! phrases. None of its text is kept.

use serde_json::Value;

/// Errors are short, and this bounds the work of searching one that is not.
pub const MOST_ERROR_BYTES: usize = 8 * 1024;

/// The fields in which an error repeats what the user or the model wrote.
const QUOTING_FIELDS: [&str; 3] = ["failed_generation", "flagged_input", "input"];

const REGION: &[&str] = &[
    "location is not supported",
    "unsupported country",
    "not available in your country",
    "not available in your region",
];
const FILTER: &[&str] =
    &["content filter", "content policy", "content exists risk", "flagged", "moderation"];
const SPENT_QUOTA: &[&str] =
    &["insufficient quota", "credit balance", "api usage limits", "per day", "perday"];
const MODEL: &[&str] = &["model", "deployment"];
const MISSING: &[&str] = &["not found", "notfound", "not exist", "valid model", "decommissioned"];
const TOKENS: &[&str] = &["token", "context"];
const EXCESS: &[&str] =
    &["too large", "too long", "too many", "maximum", "exceed", "less than", "valid range"];
const TOKEN_FIELD: &[&str] = &["max completion tokens", "max tokens"];
const RESPONSE_FORMAT: &[&str] = &["response format", "schema", "minitems", "maxitems"];

/// Why the model's server refused a call. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("The operator should check FAIRGRID_LLM__API_KEY.")]
    Key,
    #[error(
        "It does not serve the country or region that this server calls from. The operator should \
         choose another provider, or run the server elsewhere."
    )]
    Region,
    #[error("Its content filter refused this request. Try other words.")]
    Filter,
    #[error("The account's quota or credit is spent. The operator should check the account.")]
    SpentQuota,
    #[error("It is busy, or the account is over a rate limit. Try again later.")]
    Busy,
    #[error("It reported a failure of its own. Try again later.")]
    ServerFailure,
    #[error("It has no such model. The operator should check FAIRGRID_LLM__MODEL.")]
    Model,
    #[error(
        "The request needs too many tokens for the model or the account. Ask for less; the \
         operator can lower or unset FAIRGRID_LLM__MAX_TOKENS."
    )]
    TooManyTokens,
    #[error(
        "It refuses the name of the limit on tokens. The operator should unset \
         FAIRGRID_LLM__MAX_TOKENS_FIELD."
    )]
    TokenField,
    #[error(
        "It refuses the way in which JSON was asked for. The operator should unset \
         FAIRGRID_LLM__RESPONSE_FORMAT."
    )]
    ResponseFormat,
    #[error("It refuses the temperature. The operator should unset FAIRGRID_LLM__TEMPERATURE.")]
    Temperature,
    #[error(
        "It refused every form of the request. The operator should check FAIRGRID_LLM__MODEL, and \
         any of __RESPONSE_FORMAT, __MAX_TOKENS, __MAX_TOKENS_FIELD and __TEMPERATURE that is set."
    )]
    UnexplainedRefusal,
    #[error(
        "The operator should check FAIRGRID_LLM__BASE_URL, FAIRGRID_LLM__MODEL and the account."
    )]
    Other,
}

/// An error's own text in lower case, with `api_key`, `api-key` and "API key" all alike. What it
/// quotes is left out, since a clue or a theme may hold any phrase.
pub struct ErrorText(String);

impl ErrorText {
    pub fn new(error: &[u8]) -> Self {
        let own = serde_json::from_slice(error).map(|json| without_quotes(json).to_string());
        let own = own.as_ref().map_or(error, String::as_bytes);
        let start = String::from_utf8_lossy(&own[..own.len().min(MOST_ERROR_BYTES)]);
        Self(start.to_ascii_lowercase().replace(['_', '-'], " "))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn has(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.0.contains(phrase))
    }
}

fn without_quotes(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(without_quotes).collect(),
        Value::Object(fields) => {
            // The name stays, since it tells of the cause.
            let own = |(name, value): (String, Value)| {
                let is_quote = QUOTING_FIELDS.contains(&name.as_str());
                (name, if is_quote { Value::Null } else { without_quotes(value) })
            };
            fields.into_iter().map(own).collect()
        }
        other => other,
    }
}

impl Cause {
    /// A status of 200 stands for an error that came inside a success, with no status of its own.
    pub fn of(status: u16, text: &ErrorText) -> Self {
        match status {
            401 => Self::Key,
            402 => Self::SpentQuota,
            408 | 500.. => Self::ServerFailure,
            // This comes first, since a filter's message may quote the theme.
            _ if text.has(FILTER) => Self::Filter,
            _ if text.has(REGION) => Self::Region,
            413 => Self::TooManyTokens,
            _ if text.has(SPENT_QUOTA) => Self::SpentQuota,
            429 if text.has(&["request too large"]) => Self::TooManyTokens,
            429 => Self::Busy,
            _ if text.has(MODEL) && text.has(MISSING) => Self::Model,
            403 => Self::Key,
            _ if text.has(&["api key"]) => Self::Key,
            200 => Self::ServerFailure,
            400 | 422 => Self::of_refusal(text),
            _ => Self::Other,
        }
    }

    /// The part of the request that the server objects to.
    fn of_refusal(text: &ErrorText) -> Self {
        if text.has(RESPONSE_FORMAT) {
            Self::ResponseFormat
        } else if text.has(TOKENS) && text.has(EXCESS) {
            Self::TooManyTokens
        } else if text.has(TOKEN_FIELD) {
            Self::TokenField
        } else if text.has(&["temperature"]) {
            Self::Temperature
        } else {
            Self::UnexplainedRefusal
        }
    }
}
