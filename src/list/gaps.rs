//! Columns that are lined up with spaces, as they are when copied from a PDF.

use super::delimited::Split;
use super::layout::LINE_ENDS;
use super::reader::{Reader, most, on_lines};
use super::table::Row;
use super::{clues, markers, outline};
use crate::model::problem::Outcome;
use crate::model::reading::Separator;
use crate::text;

/// Spaces beside these only line up a list that is divided already.
const SIGNS: [char; 8] = ['-', '–', '—', ':', '=', ',', ';', '|'];

/// The table, if most lines have several gaps or one before a number; any other may be a slip, as in
/// `ice  cream`. Gaps that make no table are pointed out.
pub fn split(reader: &mut Reader, text: &str, lines: &[Row]) -> Outcome<Option<Split>> {
    let rows = Vec::from_iter(text.split(LINE_ENDS).map(with_tabs));
    let gaps = |row: &Row| rows[row.line - 1].matches('\t').count();
    let has_columns = |row: &Row| {
        let starts_an_item = |cell| text::marked(cell).is_some();
        gaps(row) > 1 || rows[row.line - 1].split('\t').skip(1).any(starts_an_item)
    };
    let content = outline::content(lines);
    if most(content.clone(), has_columns) && !clues::are_evident(content.clone().map(Row::first)) {
        reader
            .guess("Read each run of spaces as a tab.", "`separator=none` keeps each line whole.");
        return Split::new(&rows.join("\n"), Separator::Tab).map(Some);
    }
    let gapped = Vec::from_iter(content.filter(|row| gaps(row) > 0).map(|row| row.line));
    if !gapped.is_empty() {
        reader.note(format!("Read the run of spaces on {} as one space.", on_lines(&gapped)));
    }
    Ok(None)
}

/// The line with a tab for each gap, and one space for any other white space.
fn with_tabs(line: &str) -> String {
    let (mut tabbed, mut before, mut spaces) = (String::new(), "", 1);
    for word in line.trim().split(char::is_whitespace) {
        if word.is_empty() {
            spaces += 1;
            continue;
        }
        if !before.is_empty() {
            tabbed.push(if is_gap(before, spaces, word) { '\t' } else { ' ' });
        }
        tabbed.push_str(word);
        (before, spaces) = (word, 1);
    }
    tabbed
}

fn is_gap(before: &str, spaces: usize, after: &str) -> bool {
    // Typists put two spaces after a sentence.
    let usual = if before.ends_with(['.', '!', '?']) { 2 } else { 1 };
    spaces > usual
        && !markers::stands_alone(before)
        && !before.ends_with(SIGNS)
        && !after.starts_with(SIGNS)
}
