//! The first of the forms that an entry gives, without its labels: `rosa, -ae f.` is `rosa`.

use super::articles::{Opening, article_at};
use super::characters::{is_capital, is_dash, is_digit, is_letter, is_letter_or_number, is_small};
use super::clean::identity;
use crate::data::GrammarWords;

const SLASHES: [char; 2] = ['/', '／'];
const COMMAS: [char; 4] = [',', ';', '，', '、'];
/// The signs with which a dictionary starts an ending, besides a dash.
const ENDING_SIGNS: [char; 3] = ['¨', '⸚', '~'];
/// The parts of AC/DC and TCP/IP have no more capitals than this.
const LONGEST_INITIALS: usize = 3;

/// How sure it is that other forms follow a comma, and not the rest of a phrase.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// `big, large`
    SmallLetter,
    /// `sing, sang, sung`
    SameInitial,
    /// `Bär, -en`, `Hund, der`, `bonus, a, um` and `child, children`
    Sure,
}

pub struct FirstForm {
    pub text: String,
    /// It lost an ending, a label or a form, and not only an alternative after a slash.
    pub had_grammar: bool,
    pub had_alternative: bool,
}

/// The first comma ends the form if there is the `needed` evidence, and no later one does.
/// `text` has single spaces.
pub fn first_form(text: &str, needed: Evidence, words: &GrammarWords) -> FirstForm {
    let first_comma = text.find(COMMAS).filter(|_| !text.ends_with(['!', '?']));
    let end = text.char_indices().skip(1).find(|&(at, c)| {
        let (head, tail) = (&text[..at], &text[at + c.len_utf8()..]);
        match c {
            ' ' => is_ending(tail),
            _ if head.ends_with(is_digit) && tail.starts_with(is_digit) => false,
            _ if SLASHES.contains(&c) => !is_initialism(word_at(text, at)),
            _ => first_comma == Some(at) && evidence(head, tail, words) >= needed,
        }
    });
    let had_alternative = end.is_some_and(|(_, c)| SLASHES.contains(&c));
    let all: Vec<_> = text[..end.map_or(text.len(), |(at, _)| at)].split_whitespace().collect();
    let mut kept = all.clone();
    // The m of `100 m` is no label.
    while let [.., before, last] = kept[..]
        && is_label(last, words)
        && !before.ends_with(is_digit)
    {
        kept.pop();
    }
    if kept.iter().any(|word| !words.placeholders.contains(word)) {
        kept.retain(|word| !words.placeholders.contains(word));
    }
    let had_grammar = end.is_some() && !had_alternative || kept.len() < all.len();
    let plain = |word: &str| match is_initialism(word) {
        true => word.replace(SLASHES, ""),
        // Dictionaries star an irregular verb, and draw a bar where a verb comes apart.
        false => word.trim_matches('*').replace('|', ""),
    };
    let text = kept.into_iter().map(plain).collect::<Vec<_>>().join(" ");
    FirstForm { text, had_grammar, had_alternative }
}

fn word_at(text: &str, at: usize) -> &str {
    let start = text[..at].rfind(' ').map_or(0, |space| space + 1);
    text[start..].split(' ').next().unwrap_or_default()
}

fn is_initialism(word: &str) -> bool {
    let is_initials = |part: &str| {
        (1..=LONGEST_INITIALS).contains(&part.len())
            && part.bytes().all(|byte| byte.is_ascii_uppercase())
    };
    word.trim_end_matches(COMMAS).split(SLASHES).all(is_initials)
}

fn is_ending(text: &str) -> bool {
    let after_dash = text.strip_prefix('"').unwrap_or(text).strip_prefix(is_dash);
    text.starts_with(ENDING_SIGNS) || after_dash.is_some_and(|rest| rest.starts_with(is_letter))
}

fn is_label(word: &str, words: &GrammarWords) -> bool {
    words.labels.contains(word)
        || word.strip_prefix('+').is_some_and(|case| words.labels.contains(case))
}

fn evidence(head: &str, tail: &str, words: &GrammarWords) -> Evidence {
    let head = head.trim_end();
    let parts: Vec<_> = tail.split(COMMAS).map(str::trim).collect();
    let next = parts[0];
    if head.ends_with(is_digit) || next.starts_with(is_digit) {
        return Evidence::None;
    }
    let has_label = [head]
        .iter()
        .chain(&parts)
        .flat_map(|part| part.split(' '))
        .any(|word| is_label(word, words));
    let is_short_ending =
        next.chars().count() <= 2 && next.chars().all(is_small) && head.chars().count() > 2;
    let is_article = article_at(next, words).is_some_and(|(_, length)| length == next.len());
    let is_another_noun = Opening::of(next, words)
        .is_some_and(|opening| !opening.is_capitalised() && !opening.rest.contains(' '));
    if !next.starts_with(is_letter_or_number)
        || has_label
        || is_short_ending
        || is_article
        || is_another_noun
    {
        return Evidence::Sure;
    }

    let word = identity(head, "");
    let start = |letters: usize| word.chars().take(letters).collect::<String>();
    let stem = start(word.chars().count().saturating_sub(2).max(2));
    // `Row, row, row your boat` is a song, where `cut, cut, cut` is a verb.
    let is_refrain =
        head.starts_with(is_capital) && identity(next, "").split(' ').next() == Some(&word);
    let has_part_with =
        |start: &str| !is_refrain && parts.iter().any(|part| identity(part, "").starts_with(start));
    match next.starts_with(is_small) {
        _ if has_part_with(&stem) => Evidence::Sure,
        true if has_part_with(&start(1)) => Evidence::SameInitial,
        true if !is_refrain => Evidence::SmallLetter,
        _ => Evidence::None,
    }
}
