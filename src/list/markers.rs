//! Recognises the numbers, letters and bullets that stand before entries.

use super::reader::{most, word_count};
use crate::model::reading::ListMarker;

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
}

/// The marker of each text, where most have one and they count as a list would.
pub fn shared<'a>(texts: &[&'a str]) -> Option<Vec<Option<Marked<'a>>>> {
    let mut marks: Vec<_> = texts.iter().map(|text| marked(text)).collect();
    // "E. coli" and "3. Oktober" are not numbered, because their neighbours do not count on.
    for kind in [ListMarker::Numbers, ListMarker::Letters] {
        let of_kind = marks.iter().flatten().filter(|mark| mark.kind == kind);
        let numbers = Vec::from_iter(of_kind.map(|mark| mark.number));
        let rises = |by_at_most: usize| {
            let step = |pair: &[usize]| pair[1].saturating_sub(pair[0]);
            most(numbers.windows(2), |pair| pair[1] == 1 || (1..=by_at_most).contains(&step(pair)))
        };
        let counts = match kind {
            // The first Roman numeral is also the ninth letter.
            ListMarker::Letters if numbers.starts_with(&[9, 2]) => true,
            ListMarker::Letters => numbers.starts_with(&[1, 2]) && rises(1),
            _ => numbers == [1] || rises(usize::MAX),
        };
        if !counts {
            marks.iter_mut().for_each(|mark| *mark = mark.filter(|mark| mark.kind != kind));
        }
    }
    let found = marks.iter().flatten().count();
    if found * 2 > texts.len() || (found > 1 && found * 2 == texts.len()) {
        Some(marks)
    } else {
        bare_numbers(texts)
    }
}

/// `1 cat`, `2 dog`; but neither `1 o'clock`, `2 o'clock` nor `2 turtle doves`, `3 French hens`.
fn bare_numbers<'a>(texts: &[&'a str]) -> Option<Vec<Option<Marked<'a>>>> {
    let marks = texts.iter().zip(1..).map(|(text, number)| {
        let (digits, rest) = text.split_once(' ')?;
        let is_next = digits.parse() == Ok(number) && rest.starts_with(char::is_alphabetic);
        is_next.then_some(Marked { kind: ListMarker::Numbers, number, rest })
    });
    let marks: Vec<Marked> = marks.collect::<Option<_>>()?;
    let are_words = marks.len() > 2
        && most(&marks, |mark| word_count(mark.rest) == 1)
        && marks.windows(2).all(|pair| pair[0].rest != pair[1].rest);
    are_words.then(|| marks.into_iter().map(Some).collect())
}

pub fn is_numbered(text: &str) -> bool {
    numbered(text).is_some()
}

/// Whether a cell is a marker and no more. Word's second-level bullet is the letter o.
pub fn stands_alone(text: &str) -> bool {
    text == "o" || marked(text).is_some_and(|mark| mark.rest.is_empty())
}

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
    Some(Marked { kind: ListMarker::Numbers, number, rest: rest? })
}

/// Western, Arabic, Persian, Devanagari and full-width digits.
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
    Some(Marked { kind: ListMarker::Letters, number, rest })
}

/// Up to 39.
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
    Some(Marked { kind: ListMarker::Bullets, number: 0, rest })
}
