//! Unpacks the zip file of a workbook within limits.
//!
//! The workbook parser has no limits of its own, so it is handed a new, uncompressed zip that holds
//! only the parts it needs, each measured as it was unpacked and not by what it claimed.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::foreign;
use super::limits::{WORKBOOK_ATTRIBUTE_BYTES, WORKBOOK_BYTES, WORKBOOK_INDEX_TAGS};
use super::reader::unreadable;
use crate::model::problem::{Outcome, Problem};

pub const SIGNATURE: &[u8] = b"PK\x03\x04";

pub fn unpack(bytes: &[u8]) -> Outcome<Cursor<Vec<u8>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = archive
        .file_names()
        .map(|name| name.unwrap_or_default().replace('\\', "/").to_ascii_lowercase())
        .collect();
    if !names.iter().any(|name| is_xml_named(name, "xl/workbook")) {
        return Err(foreign::archive(&names));
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut unpacked = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = WORKBOOK_BYTES;
    for (index, name) in names.iter().enumerate().filter(|(_, name)| is_needed(name)) {
        let mut xml = Vec::new();
        let part = archive.by_index(index).map_err(damaged)?;
        part.take(room as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
        room = room.checked_sub(xml.len()).ok_or_else(too_large)?;
        if is_index(name) && !is_modest(&xml) {
            return Err(too_much("has too many styles or sheets"));
        }
        unpacked.start_file(name, stored).map_err(damaged)?;
        unpacked.write_all(&xml).map_err(damaged)?;
    }
    unpacked.finish().map_err(damaged)
}

pub fn damaged<E>(_: E) -> Box<Problem> {
    unreadable("The workbook is damaged or incomplete. Open it, and save it again as .xlsx or CSV.")
}

pub fn too_large() -> Box<Problem> {
    too_much(&format!("unpacks to more than {WORKBOOK_BYTES} bytes, which is the limit"))
}

fn too_much(fault: &str) -> Box<Problem> {
    unreadable(format!("The workbook {fault}. Copy the list into a new one, or save it as CSV."))
}

fn is_xml_named(name: &str, start: &str) -> bool {
    name.strip_prefix(start).is_some_and(|rest| rest.ends_with(".xml") && !rest.contains('/'))
}

fn is_needed(name: &str) -> bool {
    is_index(name) || name == "xl/sharedstrings.xml" || is_xml_named(name, "xl/worksheets/")
}

fn is_index(name: &str) -> bool {
    name == "_rels/.rels"
        || name.starts_with("xl/_rels/workbook")
        || name.ends_with("/styles.xml")
        || is_xml_named(name, "xl/workbook")
}

/// The parser copies a font's name for each style and a path for each sheet, so its memory is the
/// product of the number of tags and the longest attribute.
fn is_modest(xml: &[u8]) -> bool {
    let positions = |of: u8| (0..xml.len()).filter(move |&at| xml[at] == of);
    let is_short = |equals: usize| match xml[equals + 1..].trim_ascii_start() {
        [quote @ (b'"' | b'\''), value @ ..] => {
            value.iter().take(WORKBOOK_ATTRIBUTE_BYTES + 1).any(|byte| byte == quote)
        }
        _ => true,
    };
    positions(b'<').count() <= WORKBOOK_INDEX_TAGS && positions(b'=').all(is_short)
}
