//! Takes the numbers, letters or bullets of a list off its entries, with the headings between them.

use super::marker::{Marked, marked};
use super::measure::{half, is_lower, most, word_count};
use super::row::Item;
use crate::base::reading::{ListMarker, SkipReason, SkippedLine};

/// A line with more words than this is no title.
pub const TITLE_WORDS: usize = 5;

/// Removes the markers and headings from `items`, and gives the kinds of marker that there were.
pub fn remove_markers(items: &mut Vec<Item>, skipped: &mut Vec<SkippedLine>) -> Vec<ListMarker> {
    let Some(marks) = shared(&items.iter().map(|item| item.text).collect::<Vec<_>>()) else {
        return Vec::new();
    };
    let first = marks.iter().position(Option::is_some).unwrap_or_default();
    // Where few lines are marked, a run of plain ones above them is part of the list.
    let has_headings = first <= 1 || half(&marks, Option::is_some);
    let mut upcoming =
        marks.iter().enumerate().filter_map(|(at, mark)| Some((at, (*mark)?))).peekable();
    let mut above = 0;
    let mut is_remark = false;
    for (at, item) in std::mem::take(items).into_iter().enumerate() {
        let follows_on = std::mem::replace(&mut above, item.row.line) + 1 == item.row.line;
        upcoming.next_if(|&(marked_at, _)| marked_at == at);
        let next = upcoming.peek().filter(|_| has_headings && !item.row.is_wide());
        // A remark may be wrapped, and go on to the next line.
        is_remark = marks[at].is_none()
            && next.is_some_and(|(_, next)| next.number <= 1)
            && (word_count(item.text) > TITLE_WORDS && (at < first || !follows_on)
                || is_remark && follows_on);
        let next = next.filter(|(marked_at, _)| at < first || *marked_at == at + 1);
        let leads_in =
            next.is_some_and(|&(_, next)| is_heading(item.text, next, at <= first || !follows_on));
        let mut skip = |reason| skipped.push(item.row.skipped(reason));
        match marks[at] {
            Some(mark) if mark.rest.is_empty() => skip(SkipReason::NoText),
            Some(mark) => items.push(Item { text: mark.rest, ..item }),
            None if is_remark => skip(SkipReason::Remark),
            None if leads_in && at < first => skip(SkipReason::Title),
            None if leads_in => skip(SkipReason::Heading),
            None => items.push(item),
        }
    }
    let kinds = [ListMarker::Numbers, ListMarker::Letters, ListMarker::Bullets].into_iter();
    kinds.filter(|&kind| marks.iter().flatten().any(|mark| mark.kind == kind)).collect()
}

/// A selection often misses the first marker, so `cat` above `2. dog` is an entry.
fn is_heading(text: &str, next: Marked, stands_apart: bool) -> bool {
    let words = word_count(text);
    let stands_out = !is_lower(text) && (words > word_count(next.rest) || is_lower(next.rest));
    (next.number == 1 && !(is_lower(text) && words == 1))
        || (stands_apart && stands_out && next.number != 2)
}

/// Finds the marker of each text, if the texts are a marked list. Their numbers must count up, and
/// either half of them have a marker or the numbers start 1, 2, 3.
pub fn shared<'a>(texts: &[&'a str]) -> Option<Vec<Option<Marked<'a>>>> {
    let mut marks: Vec<_> = texts.iter().map(|text| marked(text)).collect();
    // "E. coli" and "3. Oktober" are not numbered, because their neighbours do not count on.
    for kind in [ListMarker::Numbers, ListMarker::Letters] {
        let of_kind = marks.iter().flatten().filter(|mark| mark.kind == kind);
        let is_loose = most(of_kind.clone(), |mark| mark.is_loose);
        let numbers: Vec<usize> = of_kind.map(|mark| mark.number).collect();
        let rises = |by_at_most: usize| {
            let step = |pair: &[usize]| pair[1].saturating_sub(pair[0]);
            most(numbers.windows(2), |pair| pair[1] == 1 || (1..=by_at_most).contains(&step(pair)))
        };
        let counts = match kind {
            // The first Roman numeral is also the ninth letter.
            ListMarker::Letters if numbers.starts_with(&[9, 2]) => true,
            ListMarker::Letters => numbers.starts_with(&[1, 2]) && rises(1),
            // The years of "1066 - Hastings" rise too.
            _ if is_loose => numbers.starts_with(&[1]) && rises(1),
            _ => numbers == [1] || rises(usize::MAX),
        };
        if !counts {
            for mark in marks.iter_mut() {
                *mark = mark.filter(|mark| mark.kind != kind);
            }
        }
    }
    let numbers = marks.iter().flatten().map(|mark| mark.number).filter(|&number| number > 0);
    let is_list = half(&marks, Option::is_some) || numbers.take(3).eq([1, 2, 3]);
    if is_list { Some(marks) } else { bare_numbers(texts) }
}

/// Finds numbers without punctuation, as in `1 cat`, `2 dog`. Neither `1 o'clock`, `2 o'clock` nor
/// `2 turtle doves`, `3 French hens` is numbered.
fn bare_numbers<'a>(texts: &[&'a str]) -> Option<Vec<Option<Marked<'a>>>> {
    let marks = texts.iter().zip(1..).map(|(text, number)| {
        let (digits, rest) = text.split_once(' ')?;
        let is_next = digits.parse() == Ok(number) && rest.starts_with(char::is_alphabetic);
        is_next.then_some(Marked { kind: ListMarker::Numbers, number, rest, is_loose: true })
    });
    let marks: Vec<Marked> = marks.collect::<Option<_>>()?;
    let are_words = marks.len() > 2
        && most(&marks, |mark| word_count(mark.rest) == 1)
        && marks.windows(2).all(|pair| pair[0].rest != pair[1].rest);
    are_words.then(|| marks.into_iter().map(Some).collect())
}
