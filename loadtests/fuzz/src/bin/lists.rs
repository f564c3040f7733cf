//! Reads bytes as a saved file, as pasted text, and as the insides of a workbook.

#![no_main]

use std::io::{Cursor, Write};

use fairgrid_fuzz::expect_no_fault;
use zip::write::{SimpleFileOptions, ZipWriter};

const PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

/// A sound archive of the parts that zero bytes divide. Its checksums would stop any mutation.
fn workbook(parts: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in PARTS.into_iter().zip(parts.split(|&byte| byte == 0)) {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        archive.start_file(name, stored)?;
        archive.write_all(part)?;
    }
    Ok(archive.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    expect_no_fault(fairgrid::read_list(bytes));
    if bytes.starts_with(b"<") {
        expect_no_fault(fairgrid::read_list(&workbook(bytes).expect("memory takes any archive")));
    } else if let Ok(text) = str::from_utf8(bytes) {
        let request = serde_json::json!({"list": text, "seed": 1});
        expect_no_fault(fairgrid::make_game("scramble", &request.to_string()));
    }
});
