//! Reads bytes as a saved file, as pasted text, and as the insides of each kind of Office file.

#![no_main]

use std::io::{Cursor, Write};

use fairgrid_fuzz::expect_no_fault;
use zip::write::{SimpleFileOptions, ZipWriter};

const XLSX: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

const DOCX: [&str; 2] = ["word/document.xml", "word/styles.xml"];
const ODS: [&str; 2] = ["mimetype", "content.xml"];

/// A sound archive of the parts that zero bytes divide. Its checksums would stop any mutation.
fn archive(names: &[&str], parts: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in names.iter().zip(parts.split(|&byte| byte == 0)) {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(name, stored)?;
        archive.write_all(part)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A sound xls file round a stream of records.
fn xls(records: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    file.create_stream("Workbook")?.write_all(records)?;
    Ok(file.into_inner().into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    expect_no_fault(fairgrid::read_list(bytes));
    let kinds: [(&[u8], &[&str]); 3] = [(b"<w:", &DOCX), (b"<", &XLSX), (b"application/", &ODS)];
    if let Some((_, names)) = kinds.iter().find(|(start, _)| bytes.starts_with(start)) {
        expect_no_fault(fairgrid::read_list(
            &archive(names, bytes).expect("memory takes any file"),
        ));
    } else if bytes.starts_with(b"\x09\x08") {
        expect_no_fault(fairgrid::read_list(&xls(bytes).expect("memory takes any file")));
    } else if let Ok(text) = str::from_utf8(bytes) {
        let request = serde_json::json!({"list": text, "seed": 1});
        expect_no_fault(fairgrid::make_game("scramble", &request.to_string()));
    }
});
