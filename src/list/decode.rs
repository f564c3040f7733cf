//! From the bytes of a text file to its text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::options::bad_query;
use super::reader::{Reader, ambiguous, unreadable};
use super::{foreign, layout};
use crate::model::problem::Outcome;
use crate::model::words::quote;

const OTHER_ENCODINGS: &str = "Save it as UTF-8 (in Excel: CSV UTF-8), or set `encoding`: \
windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic), windows-1253 \
(Greek), windows-1254 (Turkish), windows-1255 (Hebrew), windows-1256 (Arabic), macintosh, \
shift_jis, gbk, big5 or euc-kr.";

pub fn text(reader: &mut Reader, bytes: &[u8]) -> Outcome<String> {
    foreign::refuse_bytes(bytes)?;
    if reader.options.sheet.is_some() {
        return Err(bad_query("`sheet` is for workbooks, and this is a text file."));
    }
    // A byte order mark is no guess, so it outranks the parameter.
    let marked = Encoding::for_bom(bytes);
    let stated = marked.map(|(encoding, _)| encoding).or(reader.options.encoding);
    let encoding = stated.unwrap_or_else(|| likeliest(bytes));
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    // Old DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if is_binary(text) {
        return Err(foreign::binary());
    }
    let name = encoding.name().to_ascii_lowercase();
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = layout::unify_line_ends(before).split('\n').count();
        return Err(unreadable(format!(
            "Line {line} is not valid {name}. Retype that line and save the file as UTF-8, or set \
             `encoding` to the file's own."
        )));
    }
    foreign::refuse_text(text)?;
    if stated.is_none() && encoding == WINDOWS_1252 {
        check_western(reader, text)?;
    } else if encoding != UTF_8 || reader.options.encoding.is_some_and(|asked| asked != UTF_8) {
        let why = if marked.is_some() { ", as its byte order mark says" } else { "" };
        reader.note(format!("Read the file as {name}{why}."));
    }
    reader.reading.encoding = Some(name);
    Ok(text.to_owned())
}

fn likeliest(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16 the upper byte of an alphabet's letter is a small number, never one of text.
    let is_upper_half = |offset: usize| {
        let halves = bytes.iter().skip(offset).step_by(2);
        halves.filter(|&&byte| byte < 7).count() * 4 > bytes.len()
    };
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    match (is_upper_half(0), is_upper_half(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if sound >= broken => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// A stray control character does not count: it is reported with its line.
fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    controls > 2 && controls * 25 > text.chars().count()
}

/// Any bytes at all are valid Windows-1252, so the guess is judged by the words that it gives.
fn check_western(reader: &mut Reader, text: &str) -> Outcome<()> {
    let words = text.split(|c: char| c == '\u{a0}' || (c.is_ascii() && !c.is_ascii_alphabetic()));
    let mut accented = words.filter(|word| !word.is_ascii());
    if let Some(word) = accented.clone().find(|word| !looks_western(word)) {
        return Err(ambiguous(format!(
            "The file is not UTF-8, and as windows-1252 it gives {}, which looks wrong. \
             {OTHER_ENCODINGS}",
            quote(word)
        )));
    }
    reader.note(format!(
        "The file is not UTF-8, so it was read as windows-1252. If {} looks wrong, set `encoding`.",
        quote(accented.next().unwrap_or_default())
    ));
    Ok(())
}

fn looks_western(word: &str) -> bool {
    // Rare in Western languages, and where other code pages keep their commonest letters.
    const TELLTALES: &str = "ðþýÐÞÝšžŠŽŸƒˆ˜¤¦¨¯¸";
    const WITHIN_WORDS: &str = "’‘´–—…·\u{ad}";
    let chars: Vec<char> = word.chars().collect();
    let is_accented = |c: &char| !c.is_ascii() && c.is_alphabetic();
    let is_odd_pair = |pair: &[char]| {
        let capital_inside = pair[0].is_lowercase() && pair[1].is_uppercase();
        (capital_inside && !pair[1].is_ascii())
            || ("ì³¹£¥".contains(pair[0]) && pair[1].is_alphabetic())
    };
    let is_odd_triple = |three: &[char]| {
        let is_sign = !three[1].is_alphabetic() && !WITHIN_WORDS.contains(three[1]);
        is_sign && three[0].is_alphabetic() && three[2].is_alphabetic()
    };
    let has_no_ascii = chars.iter().all(|c| !c.is_ascii());
    !(chars.iter().any(|&c| c.is_control() || TELLTALES.contains(c))
        || (has_no_ascii && chars.len() > 2 && chars.iter().any(is_accented))
        || chars.windows(4).any(|four| four.iter().all(is_accented))
        || chars.windows(2).any(is_odd_pair)
        || chars.windows(3).any(is_odd_triple))
}
