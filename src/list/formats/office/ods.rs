//! OpenDocument spreadsheets, which save each cell's text as it is shown.

use std::collections::HashSet;

use super::package::{Package, damaged, too_much};
use super::sheet::{Sheet, Tab, Workbook};
use super::xml::{Node, Tag, Xml};
use crate::base::Outcome;
use crate::list::limits::{CELLS, WORKBOOK_INDEX_TAGS};
use crate::list::refusal::too_many;

const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
/// Comments and drawings have paragraphs too.
const NOT_CELL_TEXT: [&str; 5] = ["annotation", "frame", "custom-shape", "shapes", "dde-links"];

pub struct Ods {
    content: Vec<u8>,
    tabs: Vec<Tab>,
}

pub fn is_spreadsheet(package: &mut Package) -> Outcome<bool> {
    Ok(package.find(|path| path == "mimetype")?.starts_with(MEDIA_TYPE))
}

impl Ods {
    pub fn open(package: &mut Package) -> Outcome<Self> {
        let content = package.find(|path| path == "content.xml")?;
        let mut xml = Xml::new(&content);
        let mut tabs = Vec::new();
        let (mut style, mut hiding_styles) = (None::<String>, HashSet::new());
        while let Some(tag) = xml.tag()? {
            match tag.name() {
                "style" => style = tag.get("name"),
                "table-properties" if tag.has("display", &["false"]) => {
                    hiding_styles.extend(style.take());
                }
                "table" if tabs.len() == WORKBOOK_INDEX_TAGS => {
                    return Err(too_much("has too many sheets"));
                }
                "table" => {
                    let style: String = tag.get("style-name").unwrap_or_default();
                    let name = tag.get("name").unwrap_or_default();
                    tabs.push(Tab { name, is_shown: !hiding_styles.contains(&style) });
                    xml.skip(&tag)?;
                }
                _ => {}
            }
        }
        if tabs.is_empty() { Err(damaged(())) } else { Ok(Self { content, tabs }) }
    }
}

impl Workbook for Ods {
    fn tabs(&self) -> Vec<Tab> {
        self.tabs.clone()
    }

    fn sheet(&mut self, index: usize) -> Outcome<Sheet> {
        let mut xml = Xml::new(&self.content);
        let mut passed = 0;
        while let Some(tag) = xml.tag()? {
            if tag.name() == "table" && passed == index {
                break;
            } else if tag.name() == "table" {
                passed += 1;
                xml.skip(&tag)?;
            }
        }
        read_table(&mut xml)
    }
}

fn read_table(xml: &mut Xml) -> Outcome<Sheet> {
    let mut sheet = Sheet::default();
    // A tag stands for a run of rows, columns or cells.
    let (mut lines, mut columns, mut cells) = (0..1, 0..0, 0..0);
    let run = |tag: &Tag, start: usize, count| {
        start..start.saturating_add(tag.get(count).unwrap_or(1).max(1))
    };
    let is_hidden = |tag: &Tag| tag.has("visibility", &["collapse", "filter"]);
    let mut filled = 0_usize;
    loop {
        let tag = match xml.node()?.ok_or_else(|| damaged(()))? {
            Node::Open(tag) => tag,
            Node::Close(tag) if tag.local_name().into_inner() == "table" => return Ok(sheet),
            _ => continue,
        };
        match tag.name() {
            "table-column" => {
                columns = run(&tag, columns.end, "number-columns-repeated");
                sheet
                    .hidden_columns
                    .extend(is_hidden(&tag).then(|| columns.start..=columns.end - 1));
            }
            "table-row" => {
                (lines, cells) = (run(&tag, lines.end, "number-rows-repeated"), 0..0);
                sheet.hidden_rows.extend(is_hidden(&tag).then(|| lines.start..=lines.end - 1));
            }
            "covered-table-cell" => {
                cells = run(&tag, cells.end, "number-columns-repeated");
                xml.skip(&tag)?;
            }
            "table-cell" => {
                cells = run(&tag, cells.end, "number-columns-repeated");
                let is_formula = tag.get::<String>("formula").is_some();
                let shown = read_cell(xml, &tag)?;
                if shown.as_deref() == Some("") && !is_formula {
                    continue;
                }
                filled = filled.saturating_add(lines.len().saturating_mul(cells.len().max(1)));
                if filled > CELLS {
                    return Err(too_many(CELLS, "cells"));
                }
                for place in lines.clone().flat_map(|line| cells.clone().map(move |at| (line, at)))
                {
                    sheet.put(place, shown.as_deref(), is_formula)?;
                }
            }
            name if NOT_CELL_TEXT.contains(&name) => xml.skip(&tag)?,
            _ => {}
        }
    }
}

/// The text of the cell that has just opened, or `None` if it shows an error.
fn read_cell(xml: &mut Xml, cell: &Tag) -> Outcome<Option<String>> {
    let mut text = String::new();
    let mut depth = 1;
    while depth > 0 {
        match xml.node()?.ok_or_else(|| damaged(()))? {
            Node::Open(tag) if NOT_CELL_TEXT.contains(&tag.name()) => xml.skip(&tag)?,
            Node::Open(tag) => {
                depth += 1;
                text += match tag.name() {
                    "p" | "line-break" if !text.is_empty() => "\n",
                    "s" | "tab" => " ",
                    _ => "",
                };
            }
            Node::Close(_) => depth -= 1,
            Node::Text(part) if depth > 1 => text += &part,
            Node::Text(_) => {}
        }
    }
    if text.is_empty() {
        // Some programs save only the value.
        let values = ["string-value", "value", "date-value", "boolean-value"];
        text = values.iter().find_map(|name| cell.get(name)).unwrap_or_default();
    }
    Ok((!cell.has("value-type", &["error"])).then_some(text))
}
