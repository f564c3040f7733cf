//! The web page.

use actix_web::web::ServiceConfig;

pub fn register(_app: &mut ServiceConfig) {}
