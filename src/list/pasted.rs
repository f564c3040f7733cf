//! Splits pasted text into entries.

use crate::model::reading::Reading;
use crate::model::request::Entry;

/// Stops one entry past `most_entries`, which is enough to refuse the list.
pub fn read(text: &str, most_entries: usize) -> (Vec<Entry>, Reading) {
    let entries = text.lines().zip(1..).map(|(line, number)| super::entry(line, None, number));
    let entries = entries.filter(|entry| !entry.text.is_empty()).take(most_entries + 1).collect();
    (entries, Reading { notes: vec!["Read one entry a line.".to_owned()] })
}
