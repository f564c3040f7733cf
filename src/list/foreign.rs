//! Recognises files that are not lists, in order to say what to do with them.

use super::reader::unreadable;
use crate::model::problem::{Outcome, Problem};

const SAVE: &str = "Save it as .xlsx or CSV UTF-8, and send that.";
const COPY: &str = "Open it, copy the list, and paste that or save it as plain text (.txt).";
const TYPE: &str = "Type or paste the list as text.";
const UNPACK: &str = "Unpack it and send the list that is inside.";

/// How a file starts, what it is, and what to do.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"%PDF-", "a PDF", COPY),
    (b"{\\rtf", "a Rich Text (.rtf) document", COPY),
    (
        b"\xd0\xcf\x11\xe0",
        "an old Excel or Word file (.xls, .doc), or one locked with a password",
        "Save a workbook as .xlsx with no password, or as CSV UTF-8; save a document as plain text.",
    ),
    (b"\x89PNG", "a picture", TYPE),
    (b"\xff\xd8\xff", "a picture", TYPE),
    (b"GIF8", "a picture", TYPE),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"\xff\xfe\0\0", "UTF-32 text", "Save it as UTF-8."),
    (b"\0\0\xfe\xff", "UTF-32 text", "Save it as UTF-8."),
];

/// How the name of a part of a zip file starts, what that makes the file, and what to do.
const PARTS: &[(&str, &str, &str)] = &[
    ("word/", "a Word document (.docx)", COPY),
    ("ppt/", "a PowerPoint file (.pptx)", COPY),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", SAVE),
    ("content.xml", "an OpenDocument file (.ods, .odt)", "Save it as .xlsx, CSV or plain text."),
    ("index/", "a Numbers or Pages file", "Export it as Excel, CSV or plain text."),
];

pub fn refuse_bytes(bytes: &[u8]) -> Outcome<()> {
    match SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        Some((_, what, advice)) => Err(refusal(what, advice)),
        None => Ok(()),
    }
}

/// Refuses formats that are made of text, whose markup would otherwise become entries.
pub fn refuse_text(text: &str) -> Outcome<()> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(200).collect();
    let start = start.to_ascii_lowercase();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    if starts(&["<!doctype", "<html", "<?xml", "<table", "<meta"]) {
        Err(refusal("a web page or XML", COPY))
    } else if starts(&["{\"", "[\"", "[{"]) {
        Err(refusal("JSON", "Send it straight to a game route, as an array in `list`."))
    } else if starts(&["--"]) && start.contains("content-disposition:form-data") {
        let advice = "Send the file's own bytes as the body, as `curl --data-binary @FILE` does.";
        Err(refusal("a multipart form", advice))
    } else {
        Ok(())
    }
}

pub fn binary() -> Box<Problem> {
    refusal("a binary file", "Send the list as plain text, CSV, TSV or .xlsx.")
}

/// For a zip file with these lower-case part names, none of which is a workbook.
pub fn archive(names: &[String]) -> Box<Problem> {
    match PARTS.iter().find(|(start, ..)| names.iter().any(|name| name.starts_with(start))) {
        Some((_, what, advice)) => refusal(what, advice),
        None => refusal("a zip archive", UNPACK),
    }
}

fn refusal(what: &str, advice: &str) -> Box<Problem> {
    unreadable(format!("This is {what}, which cannot be read as a list. {advice}"))
}
