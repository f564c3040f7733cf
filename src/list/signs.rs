//! Finds the places within one line where it could be divided.

use super::divide::{CLUE_SEPARATORS, divide, find_sign};
use super::marker::marked;
use super::measure::{has_letters, is_capital, is_latin, is_lower, word_count};
use crate::base::reading::Separator::{self, Comma, Pipe, Semicolon, Tab};
use crate::text::word_match::is_article;

/// The comma and the semicolon, with their Chinese, Japanese and Arabic forms.
pub const COMMAS: [char; 4] = [',', '，', '、', '،'];
pub const SEMICOLONS: [char; 3] = [';', '；', '؛'];
/// The separators that divide a line wherever they stand, with their signs.
pub const CELL_SIGNS: [(Separator, &[char]); 4] =
    [(Tab, &['\t']), (Pipe, &['|']), (Semicolon, &SEMICOLONS), (Comma, &COMMAS)];
/// As a delimiter, two spaces stand for any run of them, as in columns copied from a PDF.
pub const GAP: &str = "  ";
pub const WHOLE: Divider = Divider::Named(Separator::None);

/// What divides the lines of a list.
#[derive(Clone, PartialEq, Eq)]
pub enum Divider {
    Named(Separator),
    Literal(String),
}

impl Divider {
    pub fn of(delimiter: &str) -> Self {
        let named = CELL_SIGNS.iter().find(|(_, signs)| delimiter.chars().eq([signs[0]]));
        named.map_or_else(|| Self::Literal(delimiter.to_owned()), |(name, _)| Self::Named(*name))
    }

    pub fn is(&self, separator: Separator) -> bool {
        *self == Self::Named(separator)
    }

    /// Whether it is as much at home within a clue as between columns.
    pub fn is_punctuation(&self) -> bool {
        self.is(Comma) || self.is(Semicolon)
    }

    /// Whether it divides a line only once, into an entry and its clue.
    pub fn leads_to_clue(&self) -> bool {
        matches!(self, Self::Named(sign) if *sign == Separator::Space || CLUE_SEPARATORS.contains(sign))
    }
}

pub type Halves<'a> = (&'a str, &'a str);

/// The line without its number or bullet: the dash of `1 - otter` is not before a clue.
pub fn unmarked(text: &str) -> &str {
    marked(text).map_or(text, |mark| mark.rest)
}

/// Divides `otter - Swims` and `otter:Swims`, but not `T-shirt`, 10:30, a web address or `10 - 3`.
pub fn at_sign(text: &str, separator: Separator) -> Option<Halves<'_>> {
    let tight: &[&str] = match separator {
        Separator::Dash if text.contains(['-', '–', '—']) => &[" -", " –"],
        Separator::Colon if text.contains([':', '：']) => &[":"],
        Separator::Equals if text.contains('=') => &["="],
        Separator::Space => return divide(text, separator),
        _ => return None,
    };
    let tight = tight
        .iter()
        .find_map(|sign| find_sign(text, sign).map(|at| (&text[..at], &text[at + sign.len()..])))
        .filter(|(entry, clue)| {
            let is_wordy = has_letters(entry) && !entry.ends_with(char::is_numeric);
            let is_answer = entry.parse::<u32>().is_ok() && clue.contains(['+', '×', '÷']);
            is_answer
                || is_wordy && clue.trim_start().chars().next().is_none_or(char::is_alphabetic)
        });
    let (entry, clue) = divide(text, separator).or(tight)?;
    let is_sum = separator == Separator::Dash && !has_letters(text);
    (!is_sum && !entry.trim().is_empty()).then_some((entry.trim(), clue.trim()))
}

/// The clue of `: Swims`.
pub fn after_sign(text: &str, separator: Separator) -> Option<&str> {
    divide(text, separator).filter(|(entry, _)| entry.is_empty()).map(|(_, clue)| clue)
}

/// Divides at the first dash, colon or equals sign that has a clue after it.
pub fn at_any_sign(text: &str) -> Option<Halves<'_>> {
    let halves = CLUE_SEPARATORS.into_iter().filter_map(|separator| at_sign(text, separator));
    halves.filter(|(_, clue)| !clue.is_empty()).min_by_key(|(entry, _)| entry.len())
}

/// Whether the second half is written unlike the first, as a clue or a translation is.
pub fn reads_as_clue((entry, clue): Halves) -> bool {
    (is_lower(entry) && is_capital(clue))
        || (word_count(clue) > word_count(entry) && !reads_as_name((entry, clue)))
        || is_latin(entry).zip(is_latin(clue)).is_some_and(|(entry, clue)| entry != clue)
}

/// Whether the halves read as one name, as in `Star Wars: A New Hope`.
pub fn reads_as_name((entry, clue): Halves) -> bool {
    let is_minor = |word: &str| word.len() < 4 && !clue.ends_with(word);
    !is_lower(entry)
        && is_capital(clue)
        && clue.split(' ').all(|word| !is_lower(word) || is_minor(word))
}

/// Whether a comma or semicolon between these is as CSV has it, and not as prose or a number does.
pub fn is_tight((before, after): Halves) -> bool {
    let is_number = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    !is_number && after.starts_with(|c| c != ' ' && c != '”') && !after.starts_with("\" ")
}

pub fn at_tight(text: &str, sign: char) -> Option<Halves<'_>> {
    text.match_indices(sign)
        .map(|(at, _)| (&text[..at], &text[at + 1..]))
        .find(|&parts| is_tight(parts))
}

/// Divides at the first run of spaces that parts columns, and does not just line up a marker or a
/// sign.
pub fn at_gap(text: &str) -> Option<Halves<'_>> {
    const SIGNS: [char; 8] = ['-', '–', '—', ':', '=', ',', ';', '|'];
    let starts = text.match_indices(GAP).filter(|&(at, _)| !text[..at].ends_with(' '));
    starts.map(|(at, _)| (&text[..at], text[at..].trim_start())).find(|(before, after)| {
        // Typists put two spaces after a sentence.
        let is_pair = before.len() + GAP.len() + after.len() == text.len();
        let ends_sentence = is_pair && before.ends_with(['.', '!', '?']);
        let is_by_sign = before.ends_with(SIGNS) || after.starts_with(SIGNS);
        let is_by_marker = before.rsplit(' ').next().is_some_and(|word| unmarked(word).is_empty());
        !(ends_sentence || is_by_sign || is_by_marker)
    })
}

/// The first run of symbols within a line, such as the `#` of `otter#wydra`.
pub fn symbols(text: &str) -> Option<&str> {
    let is_symbol = |c: char| "#/\\~*_+<>^@&=:-–→⇒·•".contains(c);
    let run = &text[text.find(is_symbol).filter(|&at| at > 0)?..];
    let after = run.trim_start_matches(is_symbol);
    (has_letters(text) && !after.is_empty()).then(|| &run[..run.len() - after.len()])
}

/// Divides at the space where `белый медведь polar bear` changes to or from Latin letters.
pub fn at_script(text: &str) -> Option<Halves<'_>> {
    let starts_latin = is_latin(text).filter(|_| !text.is_ascii())?;
    let changes = |rest: &str| is_latin(&rest[..rest.ceil_char_boundary(1)]) == Some(!starts_latin);
    let (at, _) = text.match_indices(' ').find(|&(at, _)| changes(&text[at + 1..]))?;
    // The letter of "витамин C" is not a translation.
    Some((&text[..at], &text[at + 1..])).filter(|(_, clue)| clue.len() > 1)
}

/// Divides before the number that ends `Song of Songs 8`.
pub fn at_number(text: &str) -> Option<Halves<'_>> {
    text.rsplit_once(' ').filter(|(name, end)| has_letters(name) && end.parse::<u32>().is_ok())
}

/// Divides after a word that a sentence follows, as in `otter A playful swimmer`.
pub fn at_sentence(text: &str) -> Option<Halves<'_>> {
    let (word, rest) = text.split_once(' ')?;
    let is_shouted = word.len() > 2 && is_capital(word) && !word.contains(char::is_lowercase);
    let opens = ["A ", "An ", "The ", "To ", "It "].iter().any(|start| rest.starts_with(start));
    let starts_anew =
        opens || is_shouted || (is_lower(word) && is_capital(rest) && !is_article(word));
    (starts_anew && rest.split(' ').skip(1).any(is_lower)).then_some((word, rest))
}
