//! The scripts in which spaces do not show where a word ends.

use super::script_of;

/// Whether the word's script runs words together, or particles on to them.
pub fn is_unspaced(word: &str) -> bool {
    matches!(script_of(word), Some("Hani" | "Hira" | "Kana" | "Hang" | "Thai"))
}
