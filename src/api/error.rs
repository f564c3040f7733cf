//! The error that users of the library see.

use crate::base::{Problem, to_json};

/// Why a request was refused. It displays as the problem's `detail`.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.detail)]
pub struct Error(pub(crate) Box<Problem>);

impl Error {
    /// The stable code of the problem, such as `invalid-request`.
    pub fn code(&self) -> &str {
        self.0.code
    }

    /// The whole problem, with each field at fault and any fixes.
    pub fn problem(&self) -> &Problem {
        &self.0
    }

    /// The whole problem, as the server would send it.
    pub fn to_json(&self) -> String {
        to_json(&self.0)
    }
}
