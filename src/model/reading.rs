//! How pasted text or a file was split into entries.

use serde::Serialize;
use utoipa::ToSchema;

/// How the text was split into entries.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct Reading {
    /// Each thing that was done, in words.
    pub notes: Vec<String>,
}
