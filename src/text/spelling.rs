//! From an entry's text to the letters that stand in squares.

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, langid};
use icu_normalizer::DecomposingNormalizer;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup, TerminalPunctuation};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;

use super::clean::{compose, is_apostrophe};
use crate::model::grid::Letter;
use crate::model::request::{Accents, Case, LetterForms, LetterSettings};

/// Letters, and what stands for each.
type Swaps = [&'static str; 2];

/// Marks that Unicode does not take apart from their letter.
const STROKES: Swaps = ["ØøŁłĐđĦħЁёЀѐЍѝ", "OoLlDdHhЕеЕеИи"];
/// Hebrew and Greek final letters, and small kana.
const PLAIN_FORMS: Swaps = [
    "ךםןףץςぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ",
    "כמנפצσあいうえおつやゆよわアイウエオツヤユヨワ",
];
/// Cyrillic and Greek letters whose capitals are drawn as another script's, and Persian ones that
/// are drawn as Arabic's.
const LOOK_ALIKES: Swaps =
    ["авекмнорстухіјѕαβεζηικμνορτυχγπφیىک", "abekmhopctyxijsabezhikmnoptyxгпфييك"];

/// Spells text by one request's `language`, `case`, `accents` and `letterForms`.
pub struct Speller {
    casing: LanguageIdentifier,
    lower: bool,
    strips_accents: bool,
    /// In Spanish Ñ is a letter of its own, and AÑO without it is not for children.
    keeps_enye: bool,
    uses_plain_forms: bool,
}

/// What a grapheme cluster is to a letter game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Letter,
    Space,
    Hyphen,
    Dropped,
    Foreign,
}

/// Whether a tile is the space or hyphen between two words.
pub fn is_separator(tile: &Letter) -> bool {
    matches!(tile.as_ascii(), Some(b' ' | b'-'))
}

impl Speller {
    pub fn new(settings: &LetterSettings) -> Self {
        let language = settings.common.language_code();
        Self {
            casing: match language {
                "tr" | "az" => langid!("tr"),
                "lt" => langid!("lt"),
                "hy" => langid!("hy"),
                // Greek rules differ from the neutral ones for Greek letters alone.
                _ => langid!("el"),
            },
            lower: settings.case == Some(Case::Lower),
            strips_accents: settings.accents == Some(Accents::Strip),
            keeps_enye: matches!(language, "es" | "gl" | "eu"),
            uses_plain_forms: settings.letter_forms == Some(LetterForms::Plain),
        }
    }

    /// The letters of `text`, or else the first digit or symbol in it.
    pub fn letters(&self, text: &str) -> Result<Vec<Letter>, String> {
        let mut tiles = self.tiles(text)?;
        tiles.retain(|tile| !is_separator(tile));
        Ok(tiles)
    }

    /// Like [`Self::letters`], with one space or hyphen between words.
    pub fn tiles(&self, text: &str) -> Result<Vec<Letter>, String> {
        if self.is_simple(text) {
            return Ok(text.bytes().map(|byte| self.simple_letter(byte)).collect());
        }
        let (mut tiles, mut gap) = (Vec::with_capacity(text.len()), None);
        for cluster in compose(&self.cased(text)).graphemes(true) {
            match role(cluster) {
                Role::Foreign => return Err(cluster.to_owned()),
                Role::Space => gap = Some(" "),
                Role::Hyphen => gap = gap.or(Some("-")),
                Role::Dropped => {}
                Role::Letter => {
                    let after_a_word = !tiles.is_empty();
                    tiles.extend(gap.take().filter(|_| after_a_word).map(Letter::new));
                    tiles.push(self.letter(cluster));
                }
            }
        }
        Ok(tiles)
    }

    /// The letter of `text`, if it is exactly one.
    pub fn one_letter(&self, text: &str) -> Option<Letter> {
        match text.as_bytes() {
            &[byte] if self.is_simple(text) => Some(self.simple_letter(byte)),
            _ => self.letters(text).ok().filter(|letters| letters.len() == 1)?.pop(),
        }
    }

    /// Whether no Unicode table is needed.
    fn is_simple(&self, text: &str) -> bool {
        self.casing.language.as_str() != "tr" && text.bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    fn simple_letter(&self, byte: u8) -> Letter {
        Letter::ascii(if self.lower { byte | 0x20 } else { byte & !0x20 })
    }

    fn cased(&self, text: &str) -> String {
        let unpointed = compose(text).replace(is_vowel_point, "");
        if self.lower {
            CaseMapper::new().lowercase_to_string(&unpointed, &self.casing).into_owned()
        } else {
            CaseMapper::new().uppercase_to_string(&unpointed, &self.casing).into_owned()
        }
    }

    fn letter(&self, cluster: &str) -> Letter {
        let in_form = |c| if self.uses_plain_forms { swapped(c, PLAIN_FORMS) } else { c };
        let cluster = &String::from_iter(cluster.trim_end_matches(is_joiner).chars().map(in_form));
        if !self.strips_accents || self.keeps_enye && matches!(&**cluster, "ñ" | "Ñ") {
            return Letter::new(cluster);
        }
        // Й and Ї are letters of their own, so Cyrillic loses only stress marks and the dots of Ё.
        let is_cyrillic = cluster.starts_with(|c| ('\u{400}'..='\u{52f}').contains(&c));
        let bare = if is_cyrillic { cluster.replace(is_accent, "") } else { unaccented(cluster) };
        Letter::new(&String::from_iter(bare.chars().map(|c| swapped(c, STROKES))))
    }
}

fn unaccented(cluster: &str) -> String {
    let decomposed = DecomposingNormalizer::new_nfd().normalize(cluster);
    compose(&decomposed.replace(is_accent, "")).into_owned()
}

fn swapped(letter: char, [from, to]: Swaps) -> char {
    from.chars().zip(to.chars()).find(|&(known, _)| known == letter).map_or(letter, |(_, new)| new)
}

/// The diacritics of Latin, Greek and Cyrillic. The vowel signs of other scripts are not accents.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Hebrew and Arabic vowel points and cantillation, and the stroke that stretches Arabic words.
fn is_vowel_point(c: char) -> bool {
    let in_block = matches!(c, '\u{591}'..='\u{6ff}');
    c == '\u{640}' || in_block && category(c) == GeneralCategory::NonspacingMark
}

/// Joiners and variation selectors, which mean nothing at the end of a square.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

pub(super) fn role(cluster: &str) -> Role {
    use GeneralCategory::*;
    let mut chars = cluster.chars().filter(|&c| !is_joiner(c)).peekable();
    let Some(first) = chars.next() else { return Role::Dropped };
    let is = |group: GeneralCategoryGroup, c| group.contains(category(c));
    if is(GeneralCategoryGroup::Letter, first) && !is_apostrophe(first) {
        let is_part = |c| is(GeneralCategoryGroup::Letter, c) || is(GeneralCategoryGroup::Mark, c);
        return if chars.all(is_part) { Role::Letter } else { Role::Foreign };
    }
    match category(first) {
        _ if chars.peek().is_some() => Role::Foreign,
        _ if first.is_whitespace() => Role::Space,
        DashPunctuation => Role::Hyphen,
        OpenPunctuation | ClosePunctuation | InitialPunctuation | FinalPunctuation => Role::Dropped,
        _ if is_apostrophe(first) || "\"¡¿…·・׳״་՛՜՝՞".contains(first) => {
            Role::Dropped
        }
        _ if CodePointSetData::new::<TerminalPunctuation>().contains(first) => Role::Dropped,
        _ => Role::Foreign,
    }
}

/// A number, never 0, that is equal for letters that a reader would take for the same one when
/// spotting a word: whatever their case, accents, form and script.
#[inline]
pub fn likeness(letter: &str) -> u32 {
    match letter.as_bytes() {
        [byte] => byte.to_ascii_lowercase().into(),
        _ => likeness_beyond_ascii(letter),
    }
}

fn likeness_beyond_ascii(letter: &str) -> u32 {
    let fold = |c| if c == 'ı' { 'i' } else { CaseMapper::new().simple_fold(c) };
    let bare = unaccented(letter);
    let mut codes =
        bare.chars().map(|c| u32::from(swapped(swapped(fold(c), PLAIN_FORMS), LOOK_ALIKES)));
    let first = codes.next().unwrap_or(1);
    // Several characters are hashed to a number above every single one.
    codes.fold(first, |hash, code| (hash.wrapping_mul(0x0100_0193) ^ code) | 1 << 31)
}
