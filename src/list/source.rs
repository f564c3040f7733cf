//! The text or sheet that a list is read from, and what its first lines say about the rest.

use std::sync::LazyLock;

use html_escape::decode_html_entities;
use regex_lite::Regex;

use super::limits;
use super::refusal::too_many;
use super::row::{Row, excerpt};
use super::signs::Divider;
use crate::base::reading::{Separator, SkipReason, SkippedLine};
use crate::base::{Choice, Outcome, Reading};
use crate::text;

/// A line ends at `\n`, and also at Word's line and page breaks and at Unicode's.
pub const LINE_ENDS: [char; 6] = ['\n', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// The cells of a sheet. Where no row has more than one, `text` holds them too.
    pub rows: Vec<Row>,
    /// What Excel's `sep=;` or Anki's `#separator:` names.
    pub divider: Option<Divider>,
    pub is_html: bool,
    /// For an Anki export: the columns that are not fields of the card.
    pub anki_columns: Option<Vec<usize>>,
    /// Whether the first row names the columns, where the format says.
    pub has_header: Option<bool>,
    /// Whether it was saved, and not pasted.
    pub is_file: bool,
    /// The account of what was done to open the file.
    pub reading: Reading,
    /// How unlikely it is that the file was meant to be opened in this way.
    pub cost: i32,
}

impl Source {
    pub fn new(text: &str, reading: Reading) -> Outcome<Self> {
        let text = tidy(text);
        let mut source = Self { reading, ..Self::default() };
        if lines(&text).nth(limits::LINES).is_some() {
            return Err(too_many(limits::LINES, "lines"));
        }
        let mut taken = 0;
        for (setting, line) in text.split_inclusive('\n').zip(1..) {
            if source.obey(setting.trim_end_matches('\n').trim_matches('"')).is_none() {
                break;
            }
            let reason = SkipReason::Markup;
            source.reading.skipped.push(SkippedLine { line, text: excerpt(setting), reason });
            taken += setting.len();
        }
        let mut above = vec![""; source.reading.skipped.len() + 1];
        // Anki's line of names is a header like any other.
        for (kept, setting) in above.iter_mut().zip(text[..taken].lines()) {
            *kept = setting.strip_prefix("#columns:").unwrap_or_default();
        }
        source.reading.skipped.retain(|skipped| above[skipped.line - 1].is_empty());
        source.has_header = above.iter().any(|names| !names.is_empty()).then_some(true);
        source.text = above.join("\n") + &text[taken..];
        Ok(source)
    }

    pub fn has_columns(&self) -> bool {
        !self.rows.is_empty() && self.text.is_empty()
    }

    /// Follows a line of settings from Excel or Anki, if it is one.
    fn obey(&mut self, line: &str) -> Option<()> {
        if let Some(sign) = line.strip_prefix("sep=").filter(|sign| sign.len() == 1) {
            self.divider = Some(Divider::of(sign));
            return Some(());
        }
        let (key, sent) = line.strip_prefix('#')?.split_once(':')?;
        let value = sent.trim().to_ascii_lowercase();
        let mut column = None;
        match key {
            "separator" => {
                let named = Separator::named(&value).ok().map(Divider::Named);
                self.divider = Some(named.or(sent.get(..1).map(Divider::of))?);
            }
            "html" if value.starts_with("true") => {
                self.is_html = true;
                self.reading.note("Removed Anki's formatting and sounds.");
            }
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                column = value.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
            }
            "html" | "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
            _ => return None,
        }
        self.anki_columns
            .get_or_insert_default()
            .extend(column.and_then(|number| number.checked_sub(1)));
        Some(())
    }
}

/// The lines that are not blank, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.split(LINE_ENDS).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// Leaves one kind of line end and of space and nothing invisible, so that signs can be found.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' => Some('\n'),
        _ if c.is_ascii() || c.is_alphanumeric() || LINE_ENDS.contains(&c) => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => (!text::clean(c.encode_utf8(&mut [0; 4])).is_empty()).then_some(c),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// What an Anki field shows, without its tags, entities and sounds.
pub fn without_html(field: &str) -> String {
    static MARKUP: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let patterns =
            [r"</?(br|div|p|li|td|hr)\b[^<>]*>", r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]"];
        patterns.map(|pattern| Regex::new(pattern).expect("the patterns are valid"))
    });
    let [breaks, hidden] = &*MARKUP;
    tidy(&decode_html_entities(&hidden.replace_all(&breaks.replace_all(field, " "), "")))
}
