//! Every way in which a call to the model can fail. No fault holds any of the server's text, which
//! may quote the theme or the key.

use std::time::Duration;

use crate::model::problem::{Code, Problem};

/// It displays as the problem's `detail`.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Fault {
    #[error(
        "The model did not answer in time. Try again, or ask for less; the operator can raise \
         FAIRGRID_LLM__TIMEOUT_SECS."
    )]
    Timeout,
    #[error(
        "The model's server could not be reached, or the connection broke. The operator should \
         check it, its certificate and FAIRGRID_LLM__BASE_URL."
    )]
    Unreachable,
    #[error("The model's server answered {status}. {}", explain(*status).1)]
    Status { status: u16, retry_after: Option<Duration> },
    #[error("The model's reply is larger than FAIRGRID_LLM__MAX_REPLY_BYTES allows.")]
    TooLarge,
    #[error(
        "The model's server answered with something other than a chat completion. The operator \
         should check FAIRGRID_LLM__BASE_URL, which usually ends in /v1."
    )]
    NotACompletion,
    #[error("The model's reply could not be read as a list. Try again.")]
    NotAList,
    #[error("The model refused this request. Try other words.")]
    Refused,
    #[error(
        "The model's reply was cut off at its limit on tokens. Ask for less; the operator can \
         raise FAIRGRID_LLM__MAX_TOKENS."
    )]
    Truncated,
    #[error("The model's reply was empty. Try again.")]
    Empty,
}

/// The outcome that a status counts as, and what to do about it.
fn explain(status: u16) -> (&'static str, &'static str) {
    match status {
        401 | 403 => ("unauthorized", "The operator should check FAIRGRID_LLM__API_KEY."),
        429 => ("rate-limited", "It is busy, or the account's quota is spent. Try again later."),
        408 | 500.. => ("server-error", "Try again later."),
        400 | 422 => (
            "client-error",
            "The operator should check that it takes FAIRGRID_LLM__MODEL, __RESPONSE_FORMAT, \
             __MAX_TOKENS, __MAX_TOKENS_FIELD and __TEMPERATURE as they are set.",
        ),
        _ => (
            "client-error",
            "The operator should check FAIRGRID_LLM__BASE_URL, FAIRGRID_LLM__MODEL and the account.",
        ),
    }
}

impl Fault {
    /// Every value that [`Self::outcome`] gives.
    pub const OUTCOMES: [&str; 11] = [
        "timeout",
        "unreachable",
        "unauthorized",
        "rate-limited",
        "server-error",
        "client-error",
        "too-large",
        "unreadable",
        "refused",
        "truncated",
        "empty",
    ];

    pub fn outcome(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Unreachable => "unreachable",
            Self::Status { status, .. } => explain(status).0,
            Self::TooLarge => "too-large",
            Self::NotACompletion | Self::NotAList => "unreadable",
            Self::Refused => "refused",
            Self::Truncated => "truncated",
            Self::Empty => "empty",
        }
    }

    /// How long to wait before a retry, if one could help.
    pub fn pause(self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Unreachable => Some(backoff),
            Self::Status { status: 408 | 429 | 500.., retry_after } => {
                Some(retry_after.unwrap_or(backoff))
            }
            _ => None,
        }
    }
}

impl From<Fault> for Box<Problem> {
    fn from(fault: Fault) -> Self {
        let is_timeout = matches!(fault, Fault::Timeout);
        Problem::new(
            if is_timeout { Code::ModelTimeout } else { Code::ModelFailed },
            fault.to_string(),
        )
    }
}
