//! The end of a list that is written as a sentence: `otter, heron and newt.`

use super::reader::Reader;
use crate::model::request::Entry;
use crate::model::words::quote;

/// Only English puts a comma before these.
const AFTER_A_COMMA: [&str; 3] = ["and", "or", "&"];
const CONJUNCTIONS: [&str; 10] = ["and", "or", "&", "und", "oder", "et", "ou", "y", "и", "или"];
const FULL_STOPS: [char; 2] = ['.', '。'];

/// `is_prose` says that the line was typed, with a space after its commas.
pub fn tidy_end(reader: &mut Reader, entries: &mut Vec<Entry>, is_prose: bool) {
    let [others @ .., last] = &entries[..] else { return };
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
    let mut parts = vec![text];
    let opening = text.split_once(' ').filter(|(word, _)| AFTER_A_COMMA.contains(word));
    if let Some((word, rest)) = opening.filter(|_| others.len() > 1) {
        reader.note(format!("Removed {} before the last entry.", quote(word)));
        parts = vec![rest];
    } else if let Some((left, right)) = divide(text) {
        // Beside "salt and pepper", "fish and chips" is one entry too.
        if is_prose && others.iter().all(|entry| divide(&entry.text).is_none()) {
            reader.note(format!(
                "Read {} as two entries. If it is one, put each entry on a line of its own.",
                quote(text)
            ));
            parts = vec![left, right];
        } else {
            reader.note(format!("Kept {} as one entry.", quote(text)));
        }
    }
    let parts = Vec::from_iter(parts.into_iter().map(|text| super::entry(text, None, line)));
    entries.pop();
    entries.extend(parts);
}

fn divide(text: &str) -> Option<(&str, &str)> {
    CONJUNCTIONS.iter().find_map(|word| text.split_once(&format!(" {word} ")))
}
