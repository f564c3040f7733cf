//! Every way in which a call to the model can fail. No fault holds any of the server's text, which
//! may quote the theme or the key.

use std::time::Duration;

use memchr::memmem;

use super::cause::{Cause, ErrorText};
use super::pause;
use crate::base::{Code, Problem};

/// How a call failed. It displays as the problem's `detail`.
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
    #[error("The model's server answered {status}. {cause}")]
    Reported { status: u16, cause: Cause, retry_after: Option<Duration> },
    #[error("The model's reply is larger than FAIRGRID_LLM__MAX_REPLY_BYTES allows.")]
    TooLarge,
    #[error(
        "The model's server answered with something other than a chat completion. The operator \
         should check FAIRGRID_LLM__BASE_URL, which usually ends in /v1."
    )]
    NotACompletion,
    #[error("The model's reply could not be read as a list. Try again.")]
    NotAList,
    #[error("The model wrote JSON that its own server refused. Try again.")]
    BadGeneration,
    #[error("The model refused this request. Try other words.")]
    Refused,
    #[error(
        "The model's reply was cut off at its limit on tokens. Ask for less; the operator can \
         raise FAIRGRID_LLM__MAX_TOKENS, or give the model a longer context."
    )]
    Truncated,
    #[error("The model's reply was cut off by a failure of its server. Try again later.")]
    BrokenOff,
    #[error("The model's reply was empty. Try again.")]
    Empty,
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

    /// The fault behind an error that the server sent.
    pub fn reported(status: u16, error: &[u8], retry_after: Option<Duration>) -> Self {
        let text = ErrorText::new(error);
        if text.has(&["json validate failed"]) {
            // Groq puts this note where it would quote the generation.
            let is_cut_off = memmem::find(error, b"\"max completion tokens reached").is_some();
            return if is_cut_off { Self::Truncated } else { Self::BadGeneration };
        }
        // Some servers send an error in place of a reply that is cut off.
        if text.has(&["max completion tokens reached", "higher max tokens"]) {
            return Self::Truncated;
        }
        let retry_after = retry_after.or_else(|| pause::in_error(text.as_str()));
        Self::Reported { status, cause: Cause::of(status, &text), retry_after }
    }

    pub fn outcome(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Unreachable => "unreachable",
            Self::Reported { cause: Cause::Key, .. } => "unauthorized",
            Self::Reported { cause: Cause::Busy | Cause::SpentQuota, .. } => "rate-limited",
            Self::Reported { cause: Cause::ServerFailure, .. } | Self::BrokenOff => "server-error",
            Self::Reported { cause: Cause::Filter, .. } | Self::Refused => "refused",
            Self::Reported { .. } => "client-error",
            Self::TooLarge => "too-large",
            Self::NotACompletion | Self::NotAList | Self::BadGeneration => "unreadable",
            Self::Truncated => "truncated",
            Self::Empty => "empty",
        }
    }

    /// How long to wait before a retry, if one could help.
    pub fn pause(self, backoff: Duration) -> Option<Duration> {
        match self {
            Self::Unreachable | Self::BrokenOff | Self::Empty | Self::BadGeneration => {
                Some(backoff)
            }
            Self::Reported { cause: Cause::Busy | Cause::ServerFailure, retry_after, .. } => {
                Some(retry_after.unwrap_or(backoff))
            }
            _ => None,
        }
    }
}

impl From<Fault> for Box<Problem> {
    fn from(fault: Fault) -> Self {
        let code = match fault {
            Fault::Timeout => Code::ModelTimeout,
            _ => Code::ModelFailed,
        };
        let mut problem = Problem::new(code, fault.to_string());
        if let Fault::Reported { retry_after: Some(pause), .. } = fault {
            problem.retry_after_secs = Some(pause.as_secs_f64().ceil().max(1.0) as u32);
        }
        problem
    }
}
