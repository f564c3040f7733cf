//! Many games as one book.

use crate::http::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    Vec::new()
}
