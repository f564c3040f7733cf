//! What the generators share. A generator is a pure function from a request to a draft game.
//!
//! Every replica must give the same bytes for ever. So all chance comes from [`Rng`], searches stop on
//! a count of steps, and no float, clock, hash-map order or pointer width reaches a result. Sorts are
//! stable, or have keys without ties.

mod cost;
mod forbidden;
mod intake;
mod meter;
mod patterns;
pub mod pick;
mod rearrangement;
mod remedy;
mod rng;
mod words;

pub use self::cost::*;
pub use self::forbidden::*;
pub use self::intake::Intake;
pub use self::meter::Meter;
pub use self::rearrangement::*;
pub use self::remedy::*;
pub use self::rng::*;
pub use self::words::*;
