//! The settings of the language model.

use super::settings::{Settings, WHOLE};

pub struct Llm {
    /// For each client, on ideas and clues together; 0 is no limit.
    pub requests_per_minute: u32,
}

impl Llm {
    pub(super) fn read(settings: &mut Settings) -> Self {
        Self { requests_per_minute: settings.one("llm.requests_per_minute", WHOLE).unwrap_or(20) }
    }
}
