//! The end of a list that is written as a sentence: `otter, heron, and newt.`

use super::reader::Reader;
use crate::model::request::Entry;
use crate::model::words::quote;

/// Only English puts a comma before these.
const AFTER_A_COMMA: [&str; 3] = ["and", "or", "&"];
const CONJUNCTIONS: [&str; 10] = ["and", "or", "&", "und", "oder", "et", "ou", "y", "и", "или"];
const FULL_STOPS: [char; 2] = ['.', '。'];

pub fn tidy_end(reader: &mut Reader, entries: &mut [Entry]) {
    let [others @ .., last] = entries else { return };
    let (mut text, line) = (last.text.as_str(), last.line);
    // "U.S.A." keeps its last stop, and so does the last of "Mr., Mrs., Dr.".
    if let Some(rest) = text.strip_suffix(FULL_STOPS)
        && rest.ends_with(char::is_alphabetic)
        && !rest.contains(FULL_STOPS)
        && !others.iter().any(|entry| entry.text.ends_with(FULL_STOPS))
    {
        text = rest;
        reader.note("Removed the full stop after the last entry.");
    }
    let opening = text.split_once(' ').filter(|(word, _)| AFTER_A_COMMA.contains(word));
    if let Some((word, rest)) = opening.filter(|_| others.len() > 1) {
        reader.note(format!("Removed {} before the last entry.", quote(word)));
        text = rest;
    } else if CONJUNCTIONS.iter().any(|word| text.contains(&format!(" {word} "))) {
        // "Plum and fig" cannot be told from "fish and chips".
        let text = quote(text);
        reader.note(format!("Kept {text} as one entry. If it is two, put a comma between them."));
    }
    *last = super::entry(text, None, line);
}
