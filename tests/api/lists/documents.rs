//! Word documents, the other workbooks and JSON. The files were saved by LibreOffice, and their
//! contents are model-written.

use std::io::{Cursor, Write};

use fastrand::Rng;

use super::workbooks::zip;
use super::{POND, assert_says, summary, upload};
use crate::support::Server;

const XLS: &[u8] = include_bytes!("cases/looks.xls");

fn docx(body: &str) -> Vec<u8> {
    zip(&[("word/document.xml", format!("<document><body>{body}</body></document>"))])
}

fn ods(rows: &str) -> Vec<u8> {
    let media_type = "application/vnd.oasis.opendocument.spreadsheet";
    zip(&[("mimetype", media_type), ("content.xml", &format!("<table>{rows}</table>"))])
}

/// A workbook of one sheet. Each record is its kind and its bytes.
fn xls(of_workbook: &[(u16, Vec<u8>)], of_sheet: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let part = |records: &[(u16, Vec<u8>)]| {
        let mut bytes = Vec::new();
        for (kind, data) in [&[(0x809, vec![0, 6])], records, &[(0x0a, vec![])]].concat() {
            bytes.extend(
                [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), &data].concat(),
            );
        }
        bytes
    };
    let workbook = |start: u32| {
        let tab = (0x85, [&start.to_le_bytes()[..], b"\0\0\x01\0A"].concat());
        part(&[&[tab], of_workbook].concat())
    };
    let stream = [workbook(workbook(0).len() as u32), part(of_sheet)].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

/// The cell that shows the first shared string.
fn first_string_at(row: u16, column: u16) -> (u16, Vec<u8>) {
    (0xfd, [row, column, 0, 0, 0].into_iter().flat_map(u16::to_le_bytes).collect())
}

#[test]
fn every_kind_of_workbook_is_read_as_it_looks() {
    let server = Server::start();
    for file in [include_bytes!("cases/looks.xlsx"), XLS, include_bytes!("cases/looks.ods")] {
        let read = upload(&server, "", file).ok();
        assert_eq!(
            summary(&read),
            "żółw=Slow & steady|50%=A percentage|1/2=A fraction|007=An agent|March=A month|\
             13:30=A time|$1,234.50=A price|-12=Below zero|42=A product|OWL=It hoots"
        );
        assert_eq!(read["reading"]["sheet"], "Week 1");
        let cautions = ["filtered out, on line 5", "hidden column B", "as empty, on line 13"];
        assert_says(&read["reading"]["cautions"], &cautions);
        assert!(!read.to_string().contains("private note"));
        assert_eq!(summary(&upload(&server, "sheet=private", file).ok()), "secret");
    }
}

#[test]
fn a_string_of_an_xls_may_change_its_width_between_records() {
    let strings =
        [(0xfc, b"\0\0\0\0\0\0\0\0\x03\0\0ko".to_vec()), (0x3c, b"\x01\x44\x01".to_vec())];
    let file = xls(&strings, &[first_string_at(65_535, 255)]);
    assert_eq!(summary(&upload(&Server::start(), "", file).ok()), "koń");
}

#[test]
fn a_word_document_gives_its_lists_and_tables() {
    let server = Server::start();
    let list = upload(&server, "", include_bytes!("cases/list.docx")).ok();
    assert_eq!(summary(&list), POND);
    assert_says(&list["reading"]["cautions"], &["hidden text on line 6", "Learn these words"]);
    let table = upload(&server, "", include_bytes!("cases/table.docx")).ok();
    assert_eq!(summary(&table), POND.replace("Coffee", "\"Coffee\""));
    let tracked = docx(
        "<p><del><r><delText>ox</delText></r></del><ins><r><t>otter</t></r></ins></p>\
         <p><pPr><tabs><tab/></tabs></pPr><r><t>x</t><noBreakHyphen/><t>ray</t><br/><t>R&amp;B</t></r></p>",
    );
    assert_eq!(summary(&upload(&server, "", tracked).ok()), "otter|x-ray|R&B");
}

#[test]
fn json_gives_its_items_whole() {
    let server = Server::start();
    for (file, expected) in [
        (r#"["fig, pear", "E = mc2", "word", null, 7]"#, "fig, pear|E = mc2|word|7"),
        (r#"[{"z": "ox", "a": "Big"}, {"a": "Wee", "z": "ant"}]"#, "ox=Big|ant=Wee"),
        (r#"[["ox", "Big"], ["ant", "Wee"]]"#, "ox=Big|ant=Wee"),
        ("```json\n[\"ox\", \"ant\"]\n```\n", "ox|ant"),
        ("\u{feff}[\"ox\", \"ant\"]\r\n", "ox|ant"),
    ] {
        assert_eq!(summary(&upload(&server, "", file).ok()), expected);
    }
}

#[test]
fn a_small_file_that_would_grow_huge_is_refused() {
    let server = Server::start();
    let repeated = |rows: u32, text: &str| {
        let cell = format!("<table-cell><p>{text}</p></table-cell>");
        ods(&format!(r#"<table-row number-rows-repeated="{rows}">{cell}</table-row>"#))
    };
    let long = [(0xfc, [&b"\0\0\0\0\0\0\0\0\x30\x75\0"[..], &[b'y'; 30_000]].concat())];
    let used_often: Vec<_> = (0..300).map(|row| first_string_at(row, 0)).collect();
    for (file, cause) in [
        (docx(&" ".repeat(9 << 20)), "unpacks to more than 8388608"),
        (docx(&"<p><t>ox</t></p>".repeat(10_001)), "10000 lines"),
        (ods(&" ".repeat(9 << 20)), "unpacks to more than 8388608"),
        (repeated(4_000_000_000, "ox"), "100000 cells"),
        (repeated(300, &"y".repeat(30_000)), "unpacks to more than"),
        (xls(&long, &used_often), "unpacks to more than"),
        (xls(&[(0x2f, vec![1, 0])], &[]), "password"),
        (format!("[{}\"ox\"]", "\"ox\",".repeat(10_000)).into_bytes(), "10000 items"),
    ] {
        assert_says(&upload(&server, "", file).problem(422, "unreadable-list"), &[cause]);
    }
}

#[test]
fn a_damaged_xls_never_fails_the_server() {
    let server = Server::start();
    let mut rng = Rng::with_seed(4);
    for round in 0..300 {
        let mut file = XLS.to_vec();
        for _ in 0..rng.usize(1..20) {
            file[rng.usize(8..XLS.len())] = rng.u8(..);
        }
        let reply = upload(&server, "", file);
        assert!([200, 422].contains(&reply.status), "round {round}: {}", reply.text());
    }
}
