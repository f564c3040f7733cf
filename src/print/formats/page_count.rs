//! How many pages there would be, without drawing any.

use crate::base::{Outcome, to_json};
use crate::print::format::{Format, Holds};
use crate::print::layout::dry_run::Layout;

pub const FORMAT: Format = Format { name: "pages", holds: Holds::PageCount, ..Format::JSON };

pub fn write(layout: &Layout) -> Outcome<Vec<u8>> {
    Ok(to_json(&layout.count()?).into_bytes())
}
