//! What Fairgrid asks of Unicode: cleaning, letters, scripts, direction and collation.
//!
//! All of it but collation and clues belongs to the rules version. The standard library's case tables follow
//! the compiler, so they are used for ASCII only.

mod clean;
mod clue;
mod collation;
#[cfg(test)]
mod fingerprint;
mod script;
mod spelling;

pub use self::clean::{clean, fold_case, identity};
pub use self::clue::{gives_away, loose_identity};
pub use self::collation::sort_alphabetically;
pub use self::script::{is_rtl, script_letters, script_of};
pub use self::spelling::{Speller, is_separator, likeness};
