//! Decides whether the numbers, letters and bullets before entries are those of a list.

use super::reader::{half, most, word_count};
use crate::model::reading::ListMarker;
use crate::text::{Marked, marked};

/// The marker of each text, where they count as a list would, and half have one or they count
/// from 1 to 3.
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
    let numbers = marks.iter().flatten().map(|mark| mark.number).filter(|&number| number > 0);
    if half(&marks, Option::is_some) || numbers.take(3).eq([1, 2, 3]) {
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
    marked(text).is_some_and(|mark| mark.kind == ListMarker::Numbers)
}

/// Whether a cell is a marker and no more. Word's second-level bullet is the letter o.
pub fn stands_alone(text: &str) -> bool {
    text == "o" || marked(text).is_some_and(|mark| mark.rest.is_empty())
}
