//! From the bytes of a text file to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use icu_locale::LocaleExpander;

use super::text;
use crate::base::{Language, Outcome, Reading, bad_query, quote, series};
use crate::list::measure::{most, percent, weigh};
use crate::list::options::ListOptions;
use crate::list::refusal::{self, unreadable};
use crate::list::score::DOUBTFUL;
use crate::list::source::{Source, tidy};

/// The detector's hint is a country's domain. Without a language, it gets a Western one.
const WESTERN: &str = "uk";
/// The hints that are tried when the first gives stray symbols.
const OTHER_DOMAINS: [&str; 7] = [WESTERN, "cz", "tr", "jp", "cn", "kr", "ru"];
/// Windows-1252 has these rare letters at the bytes where similar encodings have their commonest
/// ones.
const RARE_IN_THE_WEST: &str = "ðþýÐÞÝìšž¹‚";

/// How much of a file its encoding is guessed from.
const SAMPLE_BYTES: usize = 16 << 10;
/// Even a Chinese list on one line has no longer run of bytes that are not ASCII.
const LONGEST_RUN_BYTES: usize = 64 << 10;
/// The cost of an encoding that the detector gives only with another hint.
const RIVAL_ENCODING: i32 = 13;
const MOST_ENCODINGS: usize = 4;

/// The file in each encoding that it may have, the likeliest first.
pub fn sources(bytes: &[u8], options: &ListOptions) -> Outcome<Vec<Source>> {
    refusal::check_signature(bytes)?;
    if options.sheet.is_some() {
        return Err(bad_query("`sheet` is for workbooks, and this is a text file."));
    }
    // A byte order mark is no guess, so it outranks the option.
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or(options.encoding).or_else(|| unicode(bytes)) {
        return Ok(vec![decode(bytes, encoding)?]);
    }
    if bytes.split(u8::is_ascii).any(|run| run.len() > LONGEST_RUN_BYTES) {
        return Err(refusal::binary());
    }
    // A long file gives the detector enough to go by, and each rival would cost as much again.
    let tried = if bytes.len() > 4 * SAMPLE_BYTES { 1 } else { MOST_ENCODINGS };
    let mut sources = Vec::new();
    for (encoding, cost) in guesses(&sample(bytes), options).into_iter().take(tried) {
        match decode(bytes, encoding) {
            Ok(source) => sources.push(Source { cost, ..with_caution(source) }),
            Err(problem) if sources.is_empty() => return Err(problem),
            Err(_) => {}
        }
    }
    Ok(sources)
}

/// The first of the lines that tell encodings apart.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let lines =
        bytes.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    lines.flatten().copied().take(SAMPLE_BYTES).collect()
}

/// Each encoding that gives another text, with its cost. The likeliest is first.
fn guesses(sample: &[u8], options: &ListOptions) -> Vec<(&'static Encoding, i32)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE_BYTES);
    let guess = |domain: &str| detector.guess(Some(domain.as_bytes()), Utf8Detection::Deny);
    let domain = options.language.as_ref().and_then(domain_of).unwrap_or(WESTERN.to_owned());
    let rated = |encoding: &'static Encoding| {
        let is_assumed = encoding == WINDOWS_1252 && !["is", "fo"].contains(&domain.as_str());
        let (text, _) = encoding.decode_without_bom_handling(sample);
        (encoding, stray_symbols(&text, if is_assumed { RARE_IN_THE_WEST } else { "" }), text)
    };
    let mut guesses = vec![rated(guess(&domain))];
    // Other hints are tried too where the first was only assumed, or gave stray symbols.
    let mut rivals: Vec<_> = options.language.is_none().then(|| guess("com")).into_iter().collect();
    if guesses[0].1 > 0 {
        rivals.extend(OTHER_DOMAINS.map(guess).into_iter().chain([MACINTOSH]));
    }
    for (encoding, cost, text) in rivals.into_iter().map(rated) {
        // The sample may end within a letter.
        let is_sound = !text.chars().rev().skip(1).any(|c| c == char::REPLACEMENT_CHARACTER);
        if is_sound && guesses.iter().all(|(.., known)| *known != text) {
            guesses.push((encoding, cost + RIVAL_ENCODING, text));
        }
    }
    guesses.sort_by_key(|&(_, cost, _)| cost);
    guesses.into_iter().map(|(encoding, cost, _)| (encoding, cost)).collect()
}

/// The cost of the words that a wrong encoding has put symbols or `rare` letters into.
fn stray_symbols(text: &str, rare: &str) -> i32 {
    let is_symbol = |c: char| matches!(c, '¡'..='¿' | '×' | '÷' | '‚' | '†'..='•' | '‰'..='◊');
    let is_stray = |c: char| is_symbol(c) && !"´·ªºµ".contains(c) || "ƒˆ˜ŠŽŸ".contains(c);
    let is_rare = |c: char| c.is_control() || rare.contains(c);
    let is_garbled = |word: &str| {
        // Signs may stand around a word, and Italian ends some with ì.
        let word = word.trim_matches(|c| is_symbol(c) && !is_rare(c)).trim_end_matches('ì');
        word.chars().skip(1).any(is_stray) || word.chars().any(is_rare)
    };
    let share = percent(foreign_words(text), is_garbled);
    weigh([(share > 0, DOUBTFUL + share / 12)])
}

fn foreign_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).filter(|word| !word.is_ascii())
}

/// A wrong guess may give real letters, as `tûz` for `tűz`, so only a person can tell.
fn with_caution(mut source: Source) -> Source {
    let cells = source.rows.iter().flat_map(|row| row.texts());
    let words = [&*source.text].into_iter().chain(cells).flat_map(foreign_words);
    let words = series(words.take(3).map(quote));
    let name = source.reading.encoding.as_deref().unwrap_or_default();
    source.reading.caution(format!(
        "Guessed that the file's encoding is {name}, which gives {words}. If letters look wrong, \
         set `encoding` or save the file as UTF-8."
    ));
    source
}

/// The country where the language is most written in its script, wherever the writer lives.
fn domain_of(language: &Language) -> Option<String> {
    let likely = LocaleExpander::new_common();
    let mut id = language.locale().id.clone();
    likely.maximize(&mut id);
    id.region = None;
    likely.maximize(&mut id);
    Some(id.region?.as_str().to_ascii_lowercase())
}

/// The detector knows no UTF-16, and takes UTF-8 with one damaged letter for a code page.
fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    // In UTF-16 the upper byte of an alphabet's letter is a small number, never one of text.
    let is_upper = |at| most(bytes.iter().skip(at).step_by(2), |&byte| byte < 7);
    let sound =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let damaged = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty());
    match (is_upper(0), is_upper(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => (sound.count() >= 2 * damaged.count()).then_some(UTF_8),
    }
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> Outcome<Source> {
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    // Old DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    refusal::check_text(text)?;
    let name = encoding.name().to_ascii_lowercase();
    if is_damaged {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = tidy(before).split('\n').count();
        return Err(unreadable(format!(
            "Line {line} is not valid {name}. Retype that line and save the file as UTF-8, or set \
             `encoding` to the file's own."
        )));
    }
    let reading = Reading { encoding: Some(name), ..Reading::default() };
    Ok(Source { is_file: true, ..text::open(text, reading)? })
}
