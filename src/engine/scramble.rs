//! The word scramble, as the engine sees it.

use super::{Halt, Rules, fixes};
use crate::generate::{self, Meter};
use crate::model::game::{Content, Draft};
use crate::model::report::Check;
use crate::model::request::Request;
use crate::model::scramble::{Scramble, Settings};
use crate::verify;

impl Rules for Scramble {
    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::scramble::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::scramble::checks(content)
    }

    /// An entry is left out only on proof that it has no scramble.
    fn hopeless_entries(_: &Request<Settings>, draft: &Draft<Self>) -> Vec<usize> {
        fixes::missing(draft).collect()
    }
}
