//! The verifier's own tests and foldings of characters.

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup, Script};

pub const APOSTROPHES: [char; 7] = ['\'', '’', '‘', 'ʼ', '`', '´', '＇'];
const OPENING_BRACKETS: [char; 7] = ['(', '[', '{', '（', '［', '【', '〔'];
const CLOSING_BRACKETS: [char; 7] = [')', ']', '}', '）', '］', '】', '〕'];

pub fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

pub fn is_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(c))
}

pub fn is_spelled(c: char) -> bool {
    GeneralCategoryGroup::Letter.union(GeneralCategoryGroup::Number).contains(category(c))
}

pub fn script_of(c: char) -> Script {
    CodePointMapData::<Script>::new().get(c)
}

pub fn nfc(text: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(text).into_owned()
}

fn caseless(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let parts = text.split(['ß', 'ẞ']).map(|part| CaseMapper::new().fold_string(part));
    nfc(&parts.collect::<Vec<_>>().join("ß"))
}

/// Gives a text that is equal for bingo entries that count as one.
pub fn sameness(text: &str, language: &str) -> String {
    let folded = match language {
        "tr" | "az" => caseless(&text.replace('I', "ı").replace('İ', "i")),
        _ => caseless(text),
    };
    with_one_apostrophe(folded)
}

pub fn with_one_apostrophe(text: String) -> String {
    if text.contains(APOSTROPHES) { text.replace(APOSTROPHES, "'") } else { text }
}

/// The text less `&` and anything in brackets. Brackets stay if there is nothing to spell outside them.
pub fn without_asides(typed: &str) -> String {
    let whole = typed.replace(['&', '＆'], "");
    let mut text = whole.clone();
    let mut searched = 0;
    while let Some((offset, closing)) = text[searched..].match_indices(CLOSING_BRACKETS).next() {
        let end = searched + offset + closing.len();
        searched = text[..end].rfind(OPENING_BRACKETS).unwrap_or(end);
        text.replace_range(searched..end, "");
    }
    if text.contains(is_spelled) { text } else { whole }
}
