//! The languages that the screen has words for.

use crate::text::script_of;

/// The code and the English name of each.
pub const LANGUAGES: [(&str, &str); 27] = [
    ("ar", "Arabic"),
    ("da", "Danish"),
    ("de", "German"),
    ("el", "Greek"),
    ("en", "English"),
    ("es", "Spanish"),
    ("fi", "Finnish"),
    ("fr", "French"),
    ("he", "Hebrew"),
    ("hi", "Hindi"),
    ("is", "Icelandic"),
    ("it", "Italian"),
    ("ja", "Japanese"),
    ("ko", "Korean"),
    ("nb", "Norwegian Bokmål"),
    ("nl", "Dutch"),
    ("nn", "Norwegian Nynorsk"),
    ("no", "Norwegian"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ru", "Russian"),
    ("sv", "Swedish"),
    ("ta", "Tamil"),
    ("th", "Thai"),
    ("tr", "Turkish"),
    ("uk", "Ukrainian"),
    ("zh", "Chinese"),
];

/// The Latin letters that those languages add to ASCII, in lower case.
const LATIN_LETTERS: &str = "ªºßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿąćęğıłńœśşźż";

pub fn name_of(code: &str) -> Option<&'static str> {
    LANGUAGES.iter().find(|&&(known, _)| known == code).map(|&(_, name)| name)
}

/// The heading under which the lists have a language. Both written forms of Norwegian share one.
pub(super) fn section_of(code: &str) -> &str {
    if matches!(code, "nb" | "nn") { "no" } else { code }
}

/// Whether most of the words have a letter that no covered language uses. A lone name such as
/// Dvořák among other words says nothing of their language.
pub fn looks_uncovered(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let foreign = words.iter().filter(|word| word.to_lowercase().contains(is_foreign));
    2 * foreign.count() > words.len()
}

fn is_foreign(letter: char) -> bool {
    match script_of(letter.encode_utf8(&mut [0; 4])) {
        Some("Latn") => !letter.is_ascii() && !LATIN_LETTERS.contains(letter),
        Some("Cyrl") => !matches!(letter, 'а'..='я' | 'ё' | 'є' | 'і' | 'ї' | 'ґ'),
        // Persian, Urdu and others add their letters after these.
        Some("Arab") => letter > '\u{671}',
        Some("Grek" | "Hebr" | "Deva" | "Taml" | "Thai" | "Hani" | "Hira" | "Kana" | "Hang") => {
            false
        }
        Some(_) => true,
        None => false,
    }
}
