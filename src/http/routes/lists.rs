//! Saved list files.

use crate::http::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    Vec::new()
}
