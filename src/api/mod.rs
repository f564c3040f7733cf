//! All that programs may use. Every `pub` item here is a promise.

mod error;
mod json;
#[cfg(feature = "print")]
mod printer;
mod typed;

pub use self::error::Error;
pub use self::json::*;
#[cfg(feature = "print")]
pub use self::printer::Printer;
pub use self::typed::{AnyGame, Request};
