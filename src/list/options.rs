//! The query parameters that override the guesses about a file.

use encoding_rs::Encoding;

use crate::model::input::Choice;
use crate::model::problem::{Outcome, Problem};
use crate::model::query;
pub(super) use crate::model::query::bad_query;
use crate::model::reading::Separator;
use crate::model::words::quote;

pub const SEPARATOR: &str = "separator";
pub const HEADER: &str = "header";
pub const TEXT_COLUMN: &str = "textColumn";
pub const CLUE_COLUMN: &str = "clueColumn";
pub const ENCODING: &str = "encoding";
pub const SHEET: &str = "sheet";
const NAMES: [&str; 6] = [SEPARATOR, HEADER, TEXT_COLUMN, CLUE_COLUMN, ENCODING, SHEET];

/// By default everything is guessed.
#[derive(Debug, Default)]
pub struct Options {
    pub(super) separator: Option<Separator>,
    pub(super) header: Option<Header>,
    pub(super) text_column: Option<String>,
    pub(super) clue_column: Option<String>,
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) sheet: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Header {
    Absent,
    Present,
    OnLine(usize),
}

impl Options {
    pub fn from_query(query: &str) -> Outcome<Self> {
        let mut options = Self::default();
        for (index, value) in query::parameters(query, &NAMES)? {
            match NAMES[index] {
                SEPARATOR => options.separator = Some(separator(&value)?),
                HEADER => options.header = Some(header(&value)?),
                TEXT_COLUMN => options.text_column = Some(label(TEXT_COLUMN, &value)?),
                CLUE_COLUMN => options.clue_column = Some(label(CLUE_COLUMN, &value)?),
                ENCODING => options.encoding = Some(encoding(&value)?),
                _ => options.sheet = Some(label(SHEET, &value)?),
            }
        }
        Ok(options)
    }

    /// Whether `textColumn=all` makes an entry of every cell.
    pub(super) fn wants_every_cell(&self) -> bool {
        self.text_column.as_deref() == Some("all")
    }

    pub(super) fn wants_no_clues(&self) -> bool {
        self.clue_column.as_deref() == Some("none")
    }

    /// Whether a header or a column is asked for, which only a table has.
    pub(super) fn expects_columns(&self) -> bool {
        matches!(self.header, Some(Header::Present | Header::OnLine(_)))
            || self.picked_columns() != [None, None]
    }

    /// The label of the text column and of the clue column, where one was picked.
    pub(super) fn picked_columns(&self) -> [Option<&str>; 2] {
        [
            self.text_column.as_deref().filter(|_| !self.wants_every_cell()),
            self.clue_column.as_deref().filter(|_| !self.wants_no_clues()),
        ]
    }
}

fn expected(name: &str, what: &str, got: &str) -> Box<Problem> {
    bad_query(format!("`{name}` must be {what}, but is {}.", quote(got)))
}

fn separator(value: &str) -> Outcome<Separator> {
    match value {
        "," => Ok(Separator::Comma),
        ";" => Ok(Separator::Semicolon),
        "\t" => Ok(Separator::Tab),
        "|" => Ok(Separator::Pipe),
        name => Separator::named(name)
            .map_err(|names| expected(SEPARATOR, &format!("one of {}", names.join(", ")), value)),
    }
}

fn header(value: &str) -> Outcome<Header> {
    match (value, value.parse()) {
        ("true", _) => Ok(Header::Present),
        ("false", _) => Ok(Header::Absent),
        (_, Ok(line @ 1..)) => Ok(Header::OnLine(line)),
        _ => Err(expected(HEADER, "true, false or a line number from 1", value)),
    }
}

fn label(name: &str, value: &str) -> Outcome<String> {
    match crate::text::clean(value) {
        label if label.is_empty() => Err(expected(name, "a name or a position", value)),
        label => Ok(label),
    }
}

fn encoding(value: &str) -> Outcome<&'static Encoding> {
    Encoding::for_label_no_replacement(value.as_bytes()).ok_or_else(|| {
        expected(ENCODING, "a name such as utf-8, utf-16le, windows-1252 or shift_jis", value)
    })
}
