//! Which script a letter is in, and which way a list reads.

use icu_properties::props::{BidiClass, GeneralCategory, Script};
use icu_properties::{CodePointMapData, PropertyNamesShort, PropertyParser};

use crate::base::Entry;

/// Whether more of the list's characters read right to left than left to right.
pub fn is_rtl(list: &[Entry]) -> bool {
    if list.iter().all(|entry| entry.answer().is_ascii()) {
        return false;
    }
    let classes = CodePointMapData::<BidiClass>::new();
    let lean = |c| match classes.get(c) {
        BidiClass::RightToLeft | BidiClass::ArabicLetter => 1,
        BidiClass::LeftToRight => -1,
        _ => 0,
    };
    list.iter().flat_map(|entry| entry.answer().chars()).map(lean).sum::<i64>() > 0
}

/// The ISO 15924 code of a letter's script, or `None` for one that several scripts share.
pub fn script_of(letter: &str) -> Option<&'static str> {
    match CodePointMapData::<Script>::new().get(letter.chars().next()?) {
        Script::Common | Script::Inherited | Script::Unknown => None,
        script => PropertyNamesShort::<Script>::new().get(script),
    }
}

/// Whether the word's script runs words together, or particles on to them, so that spaces do not
/// show where a word ends.
pub fn is_unspaced(word: &str) -> bool {
    matches!(script_of(word), Some("Hani" | "Hira" | "Kana" | "Hang" | "Thai"))
}

/// The zero of the ten digits that `square` is one of, if it is a digit.
pub fn zero_of(square: &str) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |&code: &u32| categories.get32(code) == GeneralCategory::DecimalNumber;
    // Unicode keeps each set of digits in order, and some sets directly follow others.
    let digit = u32::from(square.chars().next()?);
    let first = (0..=digit).rev().take_while(is_digit).last()?;
    char::from_u32(digit - (digit - first) % 10)
}

/// A script's letters in code point order, which has the everyday ones first.
pub fn script_letters(code: &str) -> impl Iterator<Item = char> {
    use GeneralCategory::{LowercaseLetter, OtherLetter};
    let script = PropertyParser::<Script>::new().get_strict(code);
    let ranges = script
        .into_iter()
        .flat_map(|script| CodePointMapData::<Script>::new().iter_ranges_for_value(script));
    ranges.flatten().filter_map(char::from_u32).filter(|&c| {
        matches!(CodePointMapData::<GeneralCategory>::new().get(c), LowercaseLetter | OtherLetter)
    })
}
