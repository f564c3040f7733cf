//! Refuses what cannot be read as a list, and says what to do with it.

use crate::base::{Code, Outcome, Problem};

const SAVE: &str = "Save it as .xlsx or CSV UTF-8, and send that.";
const COPY: &str = "Open it, copy the list, and paste that or save it as plain text (.txt).";
const TYPE: &str = "Type or paste the list as text.";
const UNPACK: &str = "Unpack it and send the list that is inside.";

/// How a file starts, what it is, and what to do.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"%PDF-", "a PDF", COPY),
    (b"{\\rtf", "a Rich Text (.rtf) document", COPY),
    (b"\x89PNG", "a picture", TYPE),
    (b"\xff\xd8\xff", "a picture", TYPE),
    (b"GIF8", "a picture", TYPE),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"\xff\xfe\0\0", "UTF-32 text", "Save it as UTF-8."),
    (b"\0\0\xfe\xff", "UTF-32 text", "Save it as UTF-8."),
];

/// How the name of a part of a zip file starts, what that makes the file, and what to do.
const PARTS: &[(&str, &str, &str)] = &[
    ("ppt/", "a PowerPoint file (.pptx)", COPY),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", SAVE),
    ("content.xml", "an OpenDocument text or presentation", "Save it as .docx or plain text."),
    ("index/", "a Numbers or Pages file", "Export it as Excel, CSV or plain text."),
];

pub fn unreadable(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::UnreadableList, detail)
}

pub fn too_many(most: usize, what: &str) -> Box<Problem> {
    unreadable(format!("The list has more than {most} {what}, which is the limit."))
}

pub fn too_long(entries: usize, most: usize) -> Box<Problem> {
    unreadable(format!(
        "The list has {entries} entries, and the limit is {most} entries. Split it."
    ))
}

pub fn check_signature(bytes: &[u8]) -> Outcome<()> {
    let known = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start));
    known.map_or(Ok(()), |(_, what, advice)| Err(refusal(what, advice)))
}

/// Refuses formats that are made of text, whose markup would otherwise become entries.
pub fn check_text(text: &str) -> Outcome<()> {
    // A stray control character does not make a file binary: it is reported with its line.
    let controls = text.chars().filter(|c| c.is_ascii_control() && !c.is_whitespace()).count();
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(200).collect();
    let start = start.to_ascii_lowercase();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    if controls > 2 && controls * 25 > text.chars().count() {
        Err(binary())
    } else if starts(&["<!doctype", "<html", "<?xml", "<table", "<meta"]) {
        Err(refusal("a web page or XML", COPY))
    } else if starts(&["--"]) && start.contains("content-disposition:form-data") {
        let advice = "Send the file's own bytes as the body, as `curl --data-binary @FILE` does.";
        Err(refusal("a multipart form", advice))
    } else {
        Ok(())
    }
}

pub fn binary() -> Box<Problem> {
    refusal("a binary file", "Send the list as plain text, CSV, .xlsx or .docx.")
}

pub fn old_or_locked() -> Box<Problem> {
    let what = "an old Office file (.doc, or .xls from before 1997), or one with a password";
    refusal(what, "Save it with no password, as .xlsx, .docx or plain text.")
}

/// The refusal for a zip file of another kind. `names` are those of its parts, in lower case.
pub fn archive(names: &[String]) -> Box<Problem> {
    let known = PARTS.iter().find(|(start, ..)| names.iter().any(|name| name.starts_with(start)));
    known.map_or(refusal("a zip archive", UNPACK), |(_, what, advice)| refusal(what, advice))
}

fn refusal(what: &str, advice: &str) -> Box<Problem> {
    unreadable(format!("This is {what}, which cannot be read as a list. {advice}"))
}
