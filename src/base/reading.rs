//! How pasted text or a file was split into entries.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::json_reader::Choice;
use super::request::Entry;
use super::wording::series;

/// The entries of a saved file.
#[derive(Debug, Serialize, ToSchema)]
pub struct FileList {
    /// Can be sent to a game route as it is.
    pub list: Vec<Entry>,
    /// With `groupColumn`: the same entries by group, in the order that the groups first appear.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub groups: Option<Vec<ListGroup>>,
    pub reading: Reading,
}

/// The entries of one theme.
#[derive(Debug, Serialize, ToSchema)]
pub struct ListGroup {
    /// Empty for entries that the file puts in no group.
    pub title: String,
    pub list: Vec<Entry>,
}

/// How the text was split into entries, and all that was left out.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub layout: ListLayout,
    /// For a text file: its encoding, such as `utf-8`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub encoding: Option<String>,
    /// For a workbook: the sheet that was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sheet: Option<String>,
    /// For a workbook: its other sheets.
    pub ignored_sheets: Vec<String>,
    pub separator: Separator,
    /// What divided the lines, where `separator` has no name for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub delimiter: Option<String>,
    /// The line that names the columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub header_line: Option<usize>,
    /// For a table: each column that holds anything.
    pub columns: Vec<ListColumn>,
    /// What was taken off the start of the entries.
    pub markers: Vec<ListMarker>,
    /// Each line that is not blank and gave no entry.
    pub skipped: Vec<SkippedLine>,
    /// Each thing that was done, in words. The wording may change.
    pub notes: Vec<String>,
    /// Those of `notes` that ask for a second look, such as a clue that was left out.
    pub cautions: Vec<String>,
    /// The lines that may have lost an entry or a clue. A game from this reading is not complete.
    pub lost_lines: Vec<usize>,
    /// Up to three other readings that are nearly as likely. Empty when the reader is sure.
    pub alternatives: Vec<Alternative>,
}

impl Reading {
    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Puts "line 3" or "lines 3 and 7" for the `{}` in `note`, and says nothing of no lines.
    pub fn note_lines(&mut self, note: &str, lines: impl IntoIterator<Item = usize>) {
        self.notes.extend(naming_lines(note, lines));
    }

    pub fn caution_lines(&mut self, note: &str, lines: impl IntoIterator<Item = usize>) {
        if let Some(note) = naming_lines(note, lines) {
            self.caution(note);
        }
    }

    /// A caution about lines that may have lost an entry or a clue.
    pub fn lose_lines(&mut self, note: &str, lines: Vec<usize>) {
        self.caution_lines(note, lines.iter().copied());
        self.lose(lines);
    }

    pub fn lose(&mut self, lines: impl IntoIterator<Item = usize>) {
        self.lost_lines.extend(lines);
        self.lost_lines.sort_unstable();
        self.lost_lines.dedup();
    }

    pub fn caution(&mut self, note: String) {
        self.cautions.push(note.clone());
        self.note(note);
    }

    /// What to tell whoever gets a game made from this reading, if it may lack something.
    pub fn loss(&self) -> Option<String> {
        let note = "An entry or a clue may have been lost on {}. Correct the list, or remove what \
                    does not belong in it.";
        naming_lines(note, self.lost_lines.iter().copied())
    }

    /// What to tell whoever gets a game made from this reading, if it may be the wrong one.
    pub fn doubt(&self) -> Option<String> {
        let advice = "The list can be read in another way. Check the entries, or send it again \
                      with the options of one of `reading.alternatives`.";
        (!self.alternatives.is_empty()).then(|| advice.to_owned())
    }
}

fn naming_lines(note: &str, lines: impl IntoIterator<Item = usize>) -> Option<String> {
    let mut lines: Vec<usize> = lines.into_iter().collect();
    lines.dedup();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    (!lines.is_empty()).then(|| note.replacen("{}", &format!("{noun} {}", series(lines)), 1))
}

/// Another way to read the same list.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Alternative {
    /// The options that select it: the query of `/v1/lists`, or the fields beside pasted `text`.
    #[schema(value_type = HashMap<String, Value>)]
    pub options: Map<String, Value>,
    /// How many entries it gives.
    pub entries: usize,
    /// The first three of them.
    pub sample: Vec<Entry>,
}

/// `lines`: one entry a line. `inline`: several entries a line. `table`: in columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ListLayout {
    #[default]
    Lines,
    Inline,
    Table,
}

/// What divides a line: into entries, into columns, or into an entry and its clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    #[default]
    None,
    Comma,
    Semicolon,
    Tab,
    Pipe,
    Dash,
    Colon,
    Equals,
    Space,
}

impl Choice for Separator {}

impl Separator {
    /// The name that the query and JSON use.
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ListColumn {
    /// From 0, as `textColumn` and `clueColumn` take it.
    pub index: usize,
    /// As a spreadsheet shows it.
    pub letter: String,
    /// From the header.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub name: Option<String>,
    /// Its first value.
    pub sample: String,
    #[schema(inline)]
    pub role: ColumnRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    Text,
    Clue,
    Answer,
    Group,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ListMarker {
    Numbers,
    Letters,
    Bullets,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SkippedLine {
    pub line: usize,
    /// The start of the line.
    pub text: String,
    #[schema(inline)]
    pub reason: SkipReason,
}

/// New reasons may appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    Title,
    Heading,
    Header,
    Markup,
    NoText,
    Remark,
    Misfit,
    FreeSpace,
}

impl SkipReason {
    /// Whether a line that is skipped for this reason deserves a second look.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::NoText | Self::Remark | Self::Misfit)
    }
}
