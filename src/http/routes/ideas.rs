//! Ideas, clues and built-in themes.

use crate::http::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    Vec::new()
}

pub struct Service;

impl Service {
    pub fn new(_: &crate::config::Llm, _: &crate::http::metrics::Metrics) -> std::io::Result<Self> {
        Ok(Self)
    }
}
