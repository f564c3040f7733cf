//! Games depend on Unicode's tables, so an upgrade that changes the tables must not pass unseen.
//!
//! If this fails, some request gives another game than it did. Keep the old crates, or keep the old
//! behaviour for released rules versions; do not just update the hash.

use unicode_segmentation::UnicodeSegmentation;

use super::likeness::letter_likeness;
use super::spelling::role;
use super::*;
use crate::base::{Accents, Case, Entry, LetterSettings, Version};

#[test]
fn the_unicode_behaviour_behind_rules_version_1_is_unchanged() {
    let mut settings = LetterSettings::default();
    settings.common.version = Version::all().next().unwrap();
    let upper = Speller::new(&settings, &[]);
    let (case, accents) = (Some(Case::Lower), Some(Accents::Strip));
    let bare_lower = Speller::new(&LetterSettings { case, accents, ..settings }, &[]);

    let mut hasher = blake3::Hasher::new();
    // The planes with anything but private use, less the empty ones.
    for c in ('\0'..='\u{3ffff}').chain('\u{e0000}'..='\u{e01ef}') {
        let text = c.to_string();
        let script = script_of(&text);
        hasher.update(&[role(&text) as u8]).update(script.unwrap_or_default().as_bytes());
        if script == Some("Hani") || script.is_none() && c > '\u{1ffff}' && c < '\u{e0000}' {
            hasher.update(clean(&text).as_bytes());
            continue;
        }
        let clusters = format!("a{c}{c}क्{c}क").graphemes(true).count();
        let entry = Entry { text: clean(&text), ..Entry::default() };
        let spellings = (upper.tiles(&text), bare_lower.tiles(&text));
        hasher.update(&[clusters as u8, is_rtl(std::slice::from_ref(&entry)).into()]);
        hasher
            .update(&letter_likeness(&text).to_be_bytes())
            .update(identity(&entry.text, "").as_bytes());
        for tile in [spellings.0, spellings.1].iter().flatten().flatten() {
            hasher.update(tile.as_bytes()).update(b"|");
        }
    }
    assert_eq!(&hasher.finalize().to_hex()[..16], "6d9ee42a17b63ecc");
}
