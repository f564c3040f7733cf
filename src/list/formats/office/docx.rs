//! Word documents, which are written out as the text that someone would type: a line for each
//! paragraph, `#` before a heading, a bullet before an item of a list, and tabs between cells.

use std::collections::HashMap;

use super::package::{Package, damaged};
use super::xml::{Node, Tag, Xml};
use crate::base::limits::LIST_BYTES;
use crate::base::{Outcome, Reading};
use crate::list::formats::text;
use crate::list::refusal::too_many;
use crate::list::source::Source;

const HEADING: &str = "# ";
const BULLET: &str = "• ";
/// These hold what is not shown as text: tracked changes, a second copy for old programs, the
/// positions of tab stops, and the small readings above Japanese.
const UNSEEN: [&str; 7] = ["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "tabs", "rt"];

pub fn is_document(path: &str) -> bool {
    path.starts_with("word/document") && path.ends_with(".xml")
}

pub fn open(package: &mut Package) -> Outcome<Source> {
    let marks = marks_of_styles(&package.find(|path| path == "word/styles.xml")?)?;
    let mut document = Document { marks, ..Document::default() };
    let body = package.find(is_document)?;
    let mut xml = Xml::new(&body);
    let mut is_whole = false;
    while let Some(node) = xml.node()? {
        match node {
            Node::Open(tag) if UNSEEN.contains(&tag.name()) => xml.skip(&tag)?,
            Node::Open(tag) => document.open(&tag),
            Node::Close(tag) if tag.local_name().into_inner() == "body" => is_whole = true,
            Node::Close(tag) => document.close(tag.local_name().into_inner()),
            Node::Text(text) if document.is_in_text => document.write(&text),
            Node::Text(_) => {}
        }
    }
    if !is_whole {
        return Err(damaged(()));
    } else if document.text.len() > LIST_BYTES {
        return Err(too_many(LIST_BYTES, "bytes"));
    }
    let mut reading = Reading::default();
    reading.caution_lines("Joined the paragraphs of a cell, on {}.", document.joined_lines);
    reading.caution_lines("Skipped hidden text on {}.", document.hidden_lines);
    Ok(Source { is_file: true, ..text::open(&document.text, reading)? })
}

/// What stands before a paragraph of each style. A style's id is translated, but its name is not.
fn marks_of_styles(styles: &[u8]) -> Outcome<HashMap<String, &'static str>> {
    let mut xml = Xml::new(styles);
    let mut marks = HashMap::new();
    let mut id = None;
    while let Some(tag) = xml.tag()? {
        let is_heading = || {
            let name = tag.get::<String>("val").unwrap_or_default().to_ascii_lowercase();
            ["heading", "title", "subtitle"].iter().any(|start| name.starts_with(start))
        };
        match tag.name() {
            "style" => id = tag.get::<String>("styleId"),
            "name" if is_heading() => marks.extend(id.take().map(|id| (id, HEADING))),
            "numId" => marks.extend(id.take().map(|id| (id, BULLET))),
            _ => {}
        }
    }
    Ok(marks)
}

#[derive(Default)]
struct Document {
    marks: HashMap<String, &'static str>,
    text: String,
    lines: usize,
    joined_lines: Vec<usize>,
    hidden_lines: Vec<usize>,
    /// The paragraphs of each cell so far, within a row of a table.
    row: Vec<Vec<String>>,
    paragraph: String,
    mark: &'static str,
    is_indented: bool,
    is_in_text: bool,
    is_hidden: bool,
}

impl Document {
    fn open(&mut self, tag: &Tag) {
        let is_off = || tag.has("val", &["0", "false", "off"]);
        match tag.name() {
            // A text box has paragraphs within a paragraph, and a cell may have a table.
            "p" if !self.paragraph.is_empty() => self.close("p"),
            "tr" => self.close("tr"),
            "tc" => self.row.push(Vec::new()),
            "pStyle" => {
                let style: String = tag.get("val").unwrap_or_default();
                self.mark = self.marks.get(&style).copied().unwrap_or_default();
            }
            "numId" if self.mark != HEADING => self.mark = if is_off() { "" } else { BULLET },
            "ilvl" => self.is_indented = !is_off(),
            "r" => self.is_hidden = false,
            "vanish" => self.is_hidden = !is_off(),
            "t" => self.is_in_text = true,
            "tab" | "ptab" => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "p" => self.end_paragraph(),
            "tr" => self.end_row(),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_hidden {
            self.hidden_lines.push(self.lines + 1);
        } else {
            self.paragraph += text;
        }
    }

    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.paragraph);
        let mark = std::mem::take(&mut self.mark);
        let indent = if std::mem::take(&mut self.is_indented) { "  " } else { "" };
        match self.row.last_mut() {
            Some(cell) => {
                let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
                cell.extend(lines.map(str::to_owned));
            }
            None if text.trim().is_empty() => self.add_lines(""),
            None if mark.is_empty() => self.add_lines(&text),
            None => self.add_lines(&format!("{indent}{mark}{}", text.trim())),
        }
    }

    fn end_row(&mut self) {
        match &std::mem::take(&mut self.row)[..] {
            [] => {}
            // A single cell is only a frame round its paragraphs.
            [only] => self.add_lines(&only.join("\n")),
            cells => {
                if cells.iter().any(|cell| cell.len() > 1) {
                    self.joined_lines.push(self.lines + 1);
                }
                let cells: Vec<String> =
                    cells.iter().map(|cell| as_field(&cell.join(" "))).collect();
                self.add_lines(&cells.join("\t"));
            }
        }
    }

    fn add_lines(&mut self, text: &str) {
        self.lines += 1 + text.matches('\n').count();
        self.text.extend([text, "\n"]);
    }
}

/// A cell as TSV has it.
fn as_field(cell: &str) -> String {
    let cell = cell.replace('\t', " ");
    if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
