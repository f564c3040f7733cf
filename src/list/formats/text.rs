//! Opens text, which may be JSON or a definition list.

use super::{definitions, json};
use crate::base::{Outcome, Reading};
use crate::list::source::Source;

pub fn open(text: &str, reading: Reading) -> Outcome<Source> {
    if let Some(json) = json::within(text) {
        return json::open(json, reading);
    }
    let mut source = Source::new(text, reading)?;
    if let Some(joined) = definitions::join(&source.text) {
        source.text = joined;
        source.reading.note("Joined each entry to the clue below it.");
    }
    Ok(source)
}
