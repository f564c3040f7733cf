//! Recognises the number, letter or bullet that may stand before an entry.

use crate::base::reading::ListMarker;

/// These mean something else when a letter touches them: `-ing`.
const SPACED_BULLETS: [char; 8] = ['-', '*', '+', '–', '—', '>', '§', 'Ø'];
const BULLETS: &str = "•◦‣⁃∙·●○■□▪▫◆◇❖►▶➢➤→✓✔☐☑☒・";
const TICK_BOXES: [&str; 3] = ["[ ] ", "[x] ", "[X] "];

#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub kind: ListMarker,
    /// Its place in the count, from 1; 0 for a bullet.
    pub number: usize,
    pub rest: &'a str,
    /// Whether the number may be an entry, as a year or one before a dash or colon may.
    pub is_loose: bool,
}

/// Finds the marker that starts `text`. It goes by this text alone, so "E. coli" has one; only the
/// neighbouring lines can tell otherwise.
pub fn marked(text: &str) -> Option<Marked<'_>> {
    let mut mark = numbered(text).or_else(|| lettered(text)).or_else(|| bulleted(text))?;
    mark.rest = mark.rest.trim_start();
    mark.rest = TICK_BOXES.iter().find_map(|b| mark.rest.strip_prefix(b)).unwrap_or(mark.rest);
    Some(mark)
}

fn numbered(text: &str) -> Option<Marked<'_>> {
    let text = text.strip_prefix(['(', '[', '（']).unwrap_or(text);
    let (digits, after) = text.split_at(text.find(|c| digit(c).is_none())?);
    if !(1..=4).contains(&digits.chars().count()) {
        return None;
    }
    let number = digits.chars().filter_map(digit).fold(0, |number, digit| number * 10 + digit);
    let firm = [".)", ".-", ".", ")", "]", "、", "．", "）"]
        .iter()
        .find_map(|end| after.strip_prefix(end));
    // Neither 1.5 nor 10 - 3 is numbered.
    let rest = match firm {
        Some(rest) => Some(rest).filter(|rest| !rest.starts_with(char::is_numeric)),
        None => [" - ", " – ", "- ", ": "]
            .iter()
            .find_map(|end| after.strip_prefix(end))
            .filter(|rest| rest.starts_with(char::is_alphabetic)),
    };
    let is_loose = firm.is_none() || number >= 1000;
    Some(Marked { kind: ListMarker::Numbers, number, rest: rest?, is_loose })
}

/// The value of a Western, Arabic, Persian, Devanagari or full-width digit.
fn digit(c: char) -> Option<usize> {
    let value = |zero: char| (c as usize).checked_sub(zero as usize).filter(|&value| value < 10);
    ['0', '٠', '۰', '०', '０'].into_iter().find_map(value)
}

fn lettered(text: &str) -> Option<Marked<'_>> {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let label = first.strip_prefix('(').unwrap_or(first).strip_suffix(['.', ')'])?;
    let number = match *label.as_bytes() {
        [letter] => char::from(letter).to_digit(36)?.checked_sub(9)? as usize,
        _ => roman(label)?,
    };
    Some(Marked { kind: ListMarker::Letters, number, rest, is_loose: false })
}

/// Reads a Roman numeral from 1 to 39.
fn roman(label: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = label.trim_start_matches(['x', 'X']);
    let tens = label.len() - units.len();
    let units = UNITS.iter().position(|numeral| numeral.eq_ignore_ascii_case(units))?;
    Some(tens * 10 + units).filter(|number| (1..40).contains(number))
}

fn bulleted(text: &str) -> Option<Marked<'_>> {
    // Word copies its bullets as private characters of the Symbol and Wingdings fonts.
    let is_bullet = |c: char| BULLETS.contains(c) || ('\u{f020}'..='\u{f0ff}').contains(&c);
    let spaced =
        || text.strip_prefix(SPACED_BULLETS).filter(|r| r.is_empty() || r.starts_with(' '));
    let rest =
        text.strip_prefix(is_bullet).map(|r| r.trim_start_matches('\u{fe0f}')).or_else(spaced)?;
    Some(Marked { kind: ListMarker::Bullets, number: 0, rest, is_loose: false })
}
