//! Brings text to the plain form in which the screen compares it.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::text;

/// Symbols that may stand for a letter, and so do not part words.
const STAND_INS: &str = "@$!|*#€";
/// The one emoji that is a word to the screen. Others part words, as in "c💥a💥t".
const RUDE_GESTURE: char = '\u{1f595}';
/// What follows the apostrophe in "it's" and "who're".
const CLITICS: [&str; 7] = ["s", "t", "d", "m", "re", "ll", "ve"];

/// Lower-case words without accents, with one space between them and one at each end.
pub fn plain(text: &str) -> String {
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36f}');
    let bare = DecomposingNormalizer::new_nfkd().normalize(text).replace(is_accent, "");
    plain_with_accents(&bare.replace('ı', "i"), "")
}

/// The same, but with the accents and dots that tell one word of `language` from another.
pub fn plain_with_accents(text: &str, language: &str) -> String {
    let decomposed = DecomposingNormalizer::new_nfkd().normalize(text).replace(is_ornament, "");
    // This also brings every kind of apostrophe to one.
    let folded = text::identity(&ComposingNormalizer::new_nfc().normalize(&decomposed), language);
    let folded = folded.replace('ß', "ss");
    let mut plain = String::from(" ");
    for word in folded.split(|c| c != '\'' && !is_part_of_a_word(c)) {
        for (index, part) in word.split('\'').filter(|part| !part.is_empty()).enumerate() {
            if index == 0 || !CLITICS.contains(&part) {
                plain.extend([part, " "]);
            }
        }
    }
    shorten_runs(&plain)
}

/// Cuts each run of one character to three. That still shows that a word was stretched, and a long
/// run would be slow to search.
fn shorten_runs(text: &str) -> String {
    let chars: Vec<_> = text.chars().collect();
    let runs = chars.chunk_by(|&a, &b| a == b && !is_mask(a));
    runs.flat_map(|run| run.iter().take(3)).collect()
}

/// Whether the symbol hides any one letter.
pub fn is_mask(c: char) -> bool {
    matches!(c, '*' | '#')
}

/// Runs three or more lone letters together, so that "c a t" is read as "cat". A leading "a" may
/// be an article, so "a c a t" has a second reading.
pub fn closed_up(plain: &str) -> Vec<String> {
    let words: Vec<_> = plain.split_whitespace().collect();
    let is_lone = |word: &str| word.chars().count() == 1;
    let reading = |has_article: bool| {
        let runs = words.chunk_by(|a, b| is_lone(a) && is_lone(b)).map(|run| match run {
            [_] | [_, _] => run.join(" "),
            ["a", rest @ ..] if has_article => rest.concat(),
            _ => run.concat(),
        });
        format!(" {} ", runs.collect::<Vec<_>>().join(" "))
    };
    let mut readings = vec![reading(false), reading(true)];
    readings.dedup();
    readings
}

pub fn is_letter(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    GeneralCategoryGroup::Letter.union(GeneralCategoryGroup::Mark).contains(category)
}

fn is_part_of_a_word(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit() || STAND_INS.contains(c) || c == RUDE_GESTURE
}

/// Hebrew and Arabic vowel points, and characters that take no room.
fn is_ornament(c: char) -> bool {
    matches!(c, '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{652}' | '\u{640}')
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}
