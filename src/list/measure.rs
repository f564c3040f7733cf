//! Small measures of texts and of rows, from which the reader's guesses are made.

use crate::text;

/// How many in a hundred of the items pass `test`, rounded up.
pub fn percent<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> i32 {
    let count = |(found, all), item| (found + usize::from(test(item)), all + 1);
    let (found, all): (usize, usize) = items.into_iter().fold((0, 0), count);
    (found * 100).div_ceil(all.max(1)) as i32
}

pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> bool {
    percent(items, test) > 50
}

/// Whether `test` holds for most of the items, or for half of more than two.
pub fn half<T>(items: &[T], test: impl FnMut(&T) -> bool) -> bool {
    percent(items, test) + i32::from(items.len() > 2) > 50
}

/// The sum of the weights of the signs that hold.
pub fn weigh<const N: usize>(signs: [(bool, i32); N]) -> i32 {
    signs.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
}

pub fn word_count(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

pub fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

pub fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether the first letter of `text` is Latin, or `None` if it has no letter.
pub fn is_latin(text: &str) -> Option<bool> {
    // Marks of stress and the ʻokina count as letters, but belong to no script.
    let letter = text.matches(|c: char| c.is_alphabetic() && !('ʰ'..='˿').contains(&c)).next()?;
    Some(letter.is_ascii() || text::script_of(letter)? == "Latn")
}
