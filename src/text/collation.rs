//! Alphabetical order, as each language has it.

use icu_collator::options::CollatorOptions;
use icu_collator::{CollatorBorrowed, CollatorPreferences};

use crate::base::Language;

pub fn sort_alphabetically<T>(
    items: &mut [T],
    language: Option<&Language>,
    text_of: impl Fn(&T) -> &str,
) {
    let is_plain = |item| text_of(item).bytes().all(|byte| byte.is_ascii_lowercase());
    if language.is_none() && items.iter().all(is_plain) {
        // Root collation agrees with byte order here, and this is the common case.
        return items.sort_by(|a, b| text_of(a).cmp(text_of(b)));
    }
    let preferences = language.map(|language| CollatorPreferences::from(language.locale()));
    let collator = |preferences| CollatorBorrowed::try_new(preferences, CollatorOptions::default());
    match collator(preferences.unwrap_or_default()).or_else(|_| collator(Default::default())) {
        Ok(collator) => items.sort_by(|a, b| collator.compare(text_of(a), text_of(b))),
        Err(_) => items.sort_by(|a, b| text_of(a).cmp(text_of(b))),
    }
}
