//! What each kind of game must supply to the engine.

use super::remedy::{Remedies, Remedy};
use super::workload::Weighed;
use crate::generate::{Intake, Meter};
use crate::model::game::{Content, Draft};
use crate::model::report::{Check, Concern};
use crate::model::request::Request;
use crate::model::work::Halt;

/// Ties together a game's generator, its verifier and the changes that may complete it.
pub trait GameLogic: Weighed {
    /// Ends the advice to remove entries, where no fix was found.
    const OTHER_ADVICE: &str = "";

    /// The entries that `pick` may draw from the list.
    fn intake(request: &Request<Self::Settings>, meter: &mut Meter) -> Result<Intake, Halt>;

    fn generate(request: &Request<Self::Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt>;

    fn verify(content: Content<Self>) -> Vec<Check>;

    /// The warnings that the verified game and the verifier's `checks` call for.
    fn counted_concerns(_: Content<Self>, _checks: &[Check]) -> Vec<Concern> {
        Vec::new()
    }

    /// The entries that no setting or seed can bring in. With any, no fix is looked for.
    fn hopeless_entries(_: &Request<Self::Settings>, _: &Draft<Self>) -> Vec<usize> {
        Vec::new()
    }

    /// Settings that might give a game where these gave none, from the gentlest change on.
    fn rescues(_: &Request<Self::Settings>) -> Vec<Remedy<Self::Settings>> {
        Vec::new()
    }

    /// Changes that might make an incomplete game complete. The engine tries them.
    fn remedies(_: &Request<Self::Settings>, _: &Draft<Self>) -> Remedies<Self::Settings> {
        Remedies { ladders: Vec::new(), steps_per_trial: 0, steps_in_all: 0 }
    }
}
