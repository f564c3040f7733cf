//! Excel's xlsx.
//!
//! calamine has no limits of its own, so it is handed a new, uncompressed zip that holds only the
//! parts it needs.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use calamine::{DataRef, Reader as _, SheetType, SheetVisible};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::number::Formats;
use super::package::{Package, damaged, plain_path, too_much};
use super::sheet::{Sheet, Tab, Workbook};
use super::xml::Xml;
use crate::base::Outcome;
use crate::list::limits::{WORKBOOK_ATTRIBUTE_BYTES, WORKBOOK_INDEX_TAGS};

pub struct Xlsx {
    cells: calamine::Xlsx<Cursor<Vec<u8>>>,
    /// The parts by path, for what calamine does not tell: which rows and columns are hidden.
    parts: Vec<(String, Vec<u8>)>,
}

impl Xlsx {
    pub fn open(package: &mut Package) -> Outcome<Self> {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut unpacked = ZipWriter::new(Cursor::new(Vec::new()));
        let mut parts = Vec::new();
        let names = package.names.clone().into_iter().enumerate();
        for (index, name) in names.filter(|(_, name)| is_needed(name)) {
            let xml = package.unpack(index)?;
            if is_index(&name) {
                check_index(&xml)?;
            }
            unpacked.start_file(&name, stored).map_err(damaged)?;
            unpacked.write_all(&xml).map_err(damaged)?;
            parts.push((name, xml));
        }
        let cells = calamine::Xlsx::new(unpacked.finish().map_err(damaged)?).map_err(damaged)?;
        Ok(Self { cells, parts })
    }

    fn part(&self, test: impl Fn(&str) -> bool) -> Option<Xml<'_>> {
        self.parts.iter().find(|(path, _)| test(path)).map(|(_, xml)| Xml::new(xml))
    }

    /// Follows the workbook's link from a sheet's name to its part.
    fn part_of(&self, name: &str) -> Option<Xml<'_>> {
        let look_up = |mut xml: Xml, key: &str, value: &str, wanted: &str| loop {
            let tag = xml.tag().ok()??;
            if ["sheet", "Relationship"].contains(&tag.name()) && tag.has(key, &[value]) {
                return tag.get::<String>(wanted);
            }
        };
        let id = look_up(self.part(is_workbook)?, "name", name, "id")?;
        let target = plain_path(&look_up(self.part(is_links)?, "Id", &id, "Target")?);
        let ending = format!("/{}", target.trim_start_matches(['.', '/']));
        self.part(|path| format!("/{path}").ends_with(&ending))
    }
}

impl Workbook for Xlsx {
    fn tabs(&self) -> Vec<Tab> {
        let tab = |sheet: &calamine::Sheet| Tab {
            name: sheet.name.clone(),
            is_shown: sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
        };
        self.cells.sheets_metadata().iter().map(tab).collect()
    }

    /// Streams the cells, so that the range which a sheet claims to cover costs nothing.
    fn sheet(&mut self, index: usize) -> Outcome<Sheet> {
        let name = self.cells.sheets_metadata()[index].name.clone();
        let mut sheet = with_hidden(self.part_of(&name).ok_or_else(|| damaged(()))?)?;
        // calamine gives a cell's formula or its style, but not both at once.
        let mut formulas = HashSet::new();
        let mut stream = self.cells.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = stream.next_cell_with_formula_metadata().map_err(damaged)? {
            formulas.extend(cell.formula.map(|_| cell.pos));
        }
        drop(stream);
        let mut formats = Formats::new(self.cells.has_1904_epoch());
        let mut stream = self.cells.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = stream.next_cell_with_style_id().map_err(damaged)? {
            let format = stream.styles().get(style).and_then(|style| style.number_format.as_ref());
            let id = format.and_then(|format| format.format_id).unwrap_or_default();
            let mut show =
                |number| formats.show(number, id, format.map(|format| &*format.format_code));
            let (row, column) = cell.get_position();
            let is_formula = formulas.contains(&(row, column));
            let shown = match cell.get_value() {
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    Some(text.clone())
                }
                DataRef::SharedString(text) => Some((*text).to_owned()),
                DataRef::Int(number) => Some(show(*number as f64)),
                DataRef::Float(number) => Some(show(*number)),
                DataRef::DateTime(moment) => Some(show(moment.as_f64())),
                DataRef::Bool(truth) => Some(truth.to_string().to_ascii_uppercase()),
                DataRef::Empty if !is_formula => continue,
                DataRef::Empty | DataRef::Error(_) => None,
            };
            sheet.put(
                ((row as usize).saturating_add(1), column as usize),
                shown.as_deref(),
                is_formula,
            )?;
        }
        Ok(sheet)
    }
}

/// An empty sheet that knows what is hidden, or has been made too small to see.
fn with_hidden(mut xml: Xml) -> Outcome<Sheet> {
    let mut sheet = Sheet::default();
    let mut line = 0_usize;
    while let Some(tag) = xml.tag()? {
        let is_hidden = |size| tag.has("hidden", &["1", "true"]) || tag.get(size) == Some(0.0);
        if tag.name() == "row" {
            line = tag.get("r").unwrap_or(line.saturating_add(1));
            sheet.hidden_rows.extend(is_hidden("ht").then_some(line..=line));
            xml.skip(&tag)?;
        } else if tag.name() == "col" && is_hidden("width") {
            let column = |end| tag.get(end).unwrap_or(1_usize).saturating_sub(1);
            sheet.hidden_columns.push(column("min")..=column("max"));
        }
    }
    Ok(sheet)
}

/// A sheet may have any path, so a part is kept unless it is known to be something else.
fn is_needed(path: &str) -> bool {
    let unused = ["pivot", "drawing", "chart", "calcchain", "externallink", "comments"];
    is_index(path) || path.ends_with(".xml") && !unused.iter().any(|kind| path.contains(kind))
}

pub fn is_workbook(path: &str) -> bool {
    path.ends_with(".xml")
        && path.rsplit('/').next().is_some_and(|name| name.starts_with("workbook"))
}

fn is_links(path: &str) -> bool {
    path.strip_suffix(".rels").is_some_and(is_workbook)
}

fn is_index(path: &str) -> bool {
    is_workbook(path) || is_links(path) || path == "_rels/.rels" || path.ends_with("styles.xml")
}

/// calamine copies a font's name for each style and a path for each sheet, so a part of few bytes
/// with many tags and one long attribute would fill the memory.
fn check_index(xml: &[u8]) -> Outcome<()> {
    let mut xml = Xml::new(xml);
    let mut tags = 0;
    while let Some(tag) = xml.tag()? {
        tags += 1;
        if tags > WORKBOOK_INDEX_TAGS || !tag.has_only_values_within(WORKBOOK_ATTRIBUTE_BYTES) {
            return Err(too_much("has too many styles or sheets"));
        }
    }
    Ok(())
}
