//! Knows the signs that stand between the forms of one word, and so divide nothing: those of
//! `der Bär, -en` and `go, went, gone`.

use std::borrow::Cow;

use super::annotation::is_annotation;
use super::measure::{is_lower, word_count};
use super::signs;
use crate::text::likeness;

/// Latin verbs have the most: `amō, amāre, amāvī, amātum`.
const MOST_FURTHER_FORMS: usize = 3;

#[derive(PartialEq, Eq)]
enum Evidence {
    /// An ending or a label.
    Notation,
    Likeness,
}

/// Whether `sign` stands between forms on at least half of the lines whose entry has it.
pub fn parts_forms(lines: &[&str], sign: char) -> bool {
    let entries: Vec<_> = lines.iter().filter_map(|line| entry_with(line, sign)).collect();
    // On most lines, it may stand between words and translations that happen to be alike.
    let may_be_a_column = entries.len() * 2 > lines.len();
    let evidence: Vec<_> =
        entries.iter().filter_map(|entry| evidence(entry, sign, may_be_a_column)).collect();
    // One `ant, antelope, bear` is chance.
    evidence.len() * 2 >= entries.len() && (evidence.len() > 1 || evidence == [Evidence::Notation])
}

/// Whether the only pipes are within a few words, as in `auf|stehen`.
pub fn has_separable_verbs(lines: &[&str]) -> bool {
    let is_in_a_word = |line: &str| {
        line.split_once('|').is_some_and(|(prefix, verb)| {
            prefix.ends_with(char::is_lowercase) && is_lower(verb) && !verb.contains('|')
        })
    };
    let piped: Vec<_> = lines.iter().filter(|line| line.contains('|')).collect();
    piped.len() * 2 < lines.len() && piped.iter().all(|line| is_in_a_word(line))
}

/// `line` without the further forms of its entry, which say nothing of how it should be divided.
pub fn without_forms(line: &str) -> Cow<'_, str> {
    let Some(start) = line.find([',', ';']) else { return line.into() };
    let sign = char::from(line.as_bytes()[start]);
    match entry_with(line, sign).filter(|entry| evidence(entry, sign, false).is_some()) {
        Some(entry) => [&line[..start], &line[entry.len()..]].concat().into(),
        None => line.into(),
    }
}

/// The start of `line`, up to any clue or further column, if it has `sign`.
fn entry_with(line: &str, sign: char) -> Option<&str> {
    let start = line.find(sign).filter(|&start| !line[..start].contains('\t'))?;
    let is_another_sign = |c| c != sign && ",;|\t".contains(c);
    let cell = &line[..line[start..].find(is_another_sign).map_or(line.len(), |at| start + at)];
    let entry = signs::at_any_sign(cell).and_then(|(entry, _)| cell.get(..entry.len()));
    Some(entry.unwrap_or(cell)).filter(|entry| entry.len() > start)
}

/// What shows that `sign` stands between forms in `entry`, if anything does.
fn evidence(entry: &str, sign: char, may_be_a_column: bool) -> Option<Evidence> {
    let mut parts = entry.split(sign);
    let word = parts.next().unwrap_or_default().trim();
    let forms: Vec<_> = parts.take(MOST_FURTHER_FORMS + 1).collect();
    // People type a space after the sign, and a program that writes CSV does not.
    if forms.len() > MOST_FURTHER_FORMS
        || forms.iter().any(|form| !form.starts_with(' '))
        || forms.iter().any(|form| word_count(form) > word_count(word) + 3)
    {
        return None;
    }
    let is_ending = |form: &&str| {
        let rest = form.trim_start().strip_prefix(['-', '–', '¨', '~']);
        rest.is_some_and(|rest| !rest.starts_with(char::is_numeric))
    };
    let label = last_word(entry);
    if forms.iter().any(is_ending) || label.ends_with(['.', ')']) && is_annotation(label) {
        return Some(Evidence::Notation);
    }
    let is_pair = forms.len() == 1 && word_count(word) == 1;
    (!(is_pair && may_be_a_column) && has_own_forms(word, &forms)).then_some(Evidence::Likeness)
}

/// Whether a form grows from the word, as `taken` does, or comes twice, as `had` does. After an
/// article it need only start alike, as `der Vater, die Väter` does.
fn has_own_forms(word: &str, forms: &[&str]) -> bool {
    let looks =
        |text: &str| last_word(text).matches(char::is_alphabetic).map(likeness).collect::<Vec<_>>();
    let own = looks(word);
    let others: Vec<_> = forms
        .iter()
        .filter(|form| word_count(form) <= word_count(word) + 1)
        .map(|form| looks(form))
        .collect();
    let is_grown = |form: &Vec<u32>| match word_count(word) {
        1 => form.len() > own.len() && form.starts_with(&own[..own.len().max(3) - 1]),
        _ => form.starts_with(&own[..2]),
    };
    let is_repeated = |(at, form): (usize, &Vec<u32>)| {
        others.len() > 1 && !form.is_empty() && (*form == own || others[..at].contains(form))
    };
    own.len() > 1 && (others.iter().any(is_grown) || others.iter().enumerate().any(is_repeated))
}

fn last_word(text: &str) -> &str {
    text.trim_end().rsplit(' ').next().unwrap_or_default()
}
