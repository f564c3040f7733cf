//! What the steps of one reading share: the options, and the account of what was done.

use std::fmt::Display;

use super::Options;
use crate::model::limits::ENTRY_CHARS;
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::reading::{ListLayout, Reading, SkipReason, SkippedLine};
use crate::model::words::{quote, series};
use crate::text;

pub struct Reader<'a> {
    pub options: &'a Options,
    /// Only a file comes with parameters, so only its sender can be asked to settle a doubt.
    pub is_file: bool,
    pub reading: Reading,
}

impl<'a> Reader<'a> {
    pub fn for_paste(options: &'a Options) -> Self {
        Self { options, is_file: false, reading: Reading::default() }
    }

    pub fn for_file(options: &'a Options) -> Self {
        Self { is_file: true, ..Self::for_paste(options) }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.reading.notes.push(note.into());
    }

    /// Notes a guess and, for a file, the parameter that overrides it.
    pub fn guess(&mut self, guess: impl Display, remedy: &str) {
        self.note(if self.is_file { format!("{guess} {remedy}") } else { guess.to_string() });
    }

    /// Refuses a file. Pasted text goes on with the likeliest reading, and a note.
    pub fn doubt(&mut self, cause: impl Display, remedy: &str) -> Outcome<()> {
        if self.is_file {
            return Err(ambiguous(format!("{cause} {remedy}")));
        }
        self.note(format!("{cause} Check the entries."));
        Ok(())
    }

    pub fn skip(&mut self, line: usize, text: &str, reason: SkipReason) {
        self.reading.skipped.push(SkippedLine { line, text: excerpt(text), reason });
    }

    /// The reading, with the layout and the skipped lines put into words.
    pub fn finish(mut self) -> Reading {
        if self.reading.layout == ListLayout::Lines {
            self.reading.notes.insert(0, "Read one entry a line.".to_owned());
        }
        self.note_skipped();
        self.reading
    }

    pub fn found_nothing(mut self) -> Box<Problem> {
        self.note_skipped();
        if self.reading.skipped.is_empty() {
            self.note("Put the list in it and save it again.");
        }
        unreadable(format!("The file has no entries. {}", self.reading.notes.join(" ")))
    }

    fn note_skipped(&mut self) {
        self.reading.skipped.sort_by_key(|skipped| skipped.line);
        for (reason, what) in [
            (SkipReason::Title, "Skipped as a title or introduction"),
            (SkipReason::Header, "Skipped as the names of columns"),
            (SkipReason::Heading, "Skipped as a heading"),
            (SkipReason::Markup, "Skipped as formatting"),
            (SkipReason::NoText, "Skipped because the entry itself is missing"),
        ] {
            let skipped = self.reading.skipped.iter().filter(|skipped| skipped.reason == reason);
            let lines = series(skipped.map(|s| format!("line {} {}", s.line, quote(&s.text))));
            let may_override = reason == SkipReason::Header && self.options.header.is_none();
            match format!("{what}: {lines}.") {
                _ if lines.is_empty() => {}
                note if may_override => self.guess(note, "`header=false` makes it an entry."),
                note => self.note(note),
            }
        }
    }
}

pub fn unreadable(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::UnreadableList, detail)
}

pub fn ambiguous(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::AmbiguousList, detail)
}

pub fn too_many(most: usize, what: &str) -> Box<Problem> {
    unreadable(format!(
        "The list has more than {most} {what}, which is the limit. Keep only those you need."
    ))
}

/// Enough of a text to recognise it by.
pub fn excerpt(text: &str) -> String {
    text::clean(&text.trim_start().chars().take(ENTRY_CHARS).collect::<String>())
}

/// "line 3", or "lines 3 and 7".
pub fn on_lines(lines: &[usize]) -> String {
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, series(lines))
}

/// Whether `test` holds for more than half of the items.
pub fn most<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether `test` holds for most of the items, or for half of them and more than one.
pub fn half<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> bool {
    let (mut found, mut all) = (0, 0);
    for item in items {
        found += usize::from(test(item));
        all += 1;
    }
    found * 2 > all || (found > 1 && found * 2 == all)
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
