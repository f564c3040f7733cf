//! How one language's puzzles write its letters, where that differs from its ordinary spelling.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizer;

use crate::base::{Accents, Entry, LetterForms, LetterSettings};

const TURKISH_LETTERS: [char; 5] = ['ı', 'ş', 'ğ', 'Ş', 'Ğ'];
/// Turkish has none of these. Romanian, which is often typed with ş, has most.
const OTHER_LETTERS: [char; 8] = ['w', 'W', 'ă', 'Ă', 'ţ', 'Ţ', 'ț', 'Ț'];
const UMLAUTS: [(char, &str); 8] = [
    ('Ä', "AE"),
    ('Ö', "OE"),
    ('Ü', "UE"),
    ('ẞ', "SS"),
    ('ä', "ae"),
    ('ö', "oe"),
    ('ü', "ue"),
    ('ß', "ss"),
];
const HIRAGANA_TO_KATAKANA: u32 = 0x60;

/// Whether some entries have a Turkish letter, and no more have one that Turkish lacks.
pub fn looks_turkish(list: &[Entry]) -> bool {
    let with =
        |letters: &[char]| list.iter().filter(|entry| entry.answer().contains(letters)).count();
    list.iter().any(|entry| !entry.answer().is_ascii())
        && with(&TURKISH_LETTERS) >= with(&OTHER_LETTERS).max(1)
}

pub fn with_umlauts_parted(text: &str) -> String {
    UMLAUTS.iter().fold(text.to_owned(), |text, (letter, pair)| text.replace(*letter, pair))
}

pub struct Customs {
    parts_umlauts: bool,
    uses_katakana: bool,
}

impl Customs {
    pub fn of(list: &[Entry], settings: &LetterSettings) -> Self {
        let has_katakana = |entry: &Entry| entry.answer().contains(|c| ('ァ'..='ヺ').contains(&c));
        Self {
            parts_umlauts: settings.common.language_code() == "de"
                && settings.accents() == Accents::Strip,
            // A list that is all in hiragana is for children who may read nothing else.
            uses_katakana: settings.letter_forms() == LetterForms::Plain
                && list.iter().any(has_katakana),
        }
    }

    pub fn apply(&self, text: &str) -> String {
        let mut written = String::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            let typed = &text[at..at + c.len_utf8()];
            written += &match c {
                // Unicode has single characters for IJ, DŽ, LJ and NJ, which few keyboards give.
                'Ĳ' | 'ĳ' | 'Ǆ'..='ǌ' => ComposingNormalizer::new_nfkc().normalize(typed),
                'ぁ'..='ゖ' if self.uses_katakana => {
                    char::from_u32(u32::from(c) + HIRAGANA_TO_KATAKANA)
                        .unwrap_or(c)
                        .to_string()
                        .into()
                }
                _ => Cow::from(typed),
            };
        }
        if self.parts_umlauts { with_umlauts_parted(&written) } else { written }
    }
}
