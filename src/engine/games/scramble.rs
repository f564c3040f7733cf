//! The word scramble, as the engine sees it.

use crate::engine::logic::GameLogic;
use crate::engine::remedy::missing;
use crate::engine::workload::Weighed;
use crate::generate::{self, Intake, Meter};
use crate::model::game::{Content, Draft};
use crate::model::report::Check;
use crate::model::request::Request;
use crate::model::scramble::{Scramble, Settings};
use crate::model::work::Halt;
use crate::verify;

impl Weighed for Scramble {}

impl GameLogic for Scramble {
    fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
        generate::scramble::intake(request, meter)
    }

    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::scramble::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::scramble::checks(content)
    }

    /// An entry is left out only on proof that it has no scramble.
    fn hopeless_entries(_: &Request<Settings>, draft: &Draft<Self>) -> Vec<usize> {
        missing(draft).collect()
    }
}
