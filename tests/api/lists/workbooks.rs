//! Excel workbooks, built here from their XML.

use std::io::{Cursor, Write};

use fastrand::Rng;
use serde_json::json;
use zip::write::SimpleFileOptions;

use super::{POND, alternatives, assert_says, lines, query_of, summary, upload};
use crate::support::{Server, items};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DATE_STYLE: &str = r#"<styleSheet><cellXfs><xf/><xf numFmtId="22"/></cellXfs></styleSheet>"#;

pub fn zip(parts: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_ref().as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is a name and its XML; one called "Hidden" is. `more` are other parts under `xl/`.
pub fn workbook(sheets: &[(&str, String)], more: &[(&str, &str)]) -> Vec<u8> {
    workbook_in("worksheets/", sheets, more)
}

fn workbook_in(folder: &str, sheets: &[(&str, String)], more: &[(&str, &str)]) -> Vec<u8> {
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#)
    };
    let mut parts = Vec::new();
    let mut names = String::new();
    let mut links = String::new();
    for (id, (name, xml)) in sheets.iter().enumerate() {
        let state = if *name == "Hidden" { "hidden" } else { "visible" };
        names += &format!(r#"<sheet name="{name}" state="{state}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("{folder}sheet{id}.xml"));
        parts.push((format!("xl/{folder}sheet{id}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{names}</sheets></workbook>")),
    ]);
    parts.extend(more.iter().map(|(name, xml)| (format!("xl/{name}"), xml.to_string())));
    zip(&parts)
}

/// A row a line, with `|` between its cells.
pub fn sheet(rows: &str) -> String {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    data(
        &rows
            .lines()
            .map(|row| format!("<row>{}</row>", row.split('|').map(cell).collect::<String>()))
            .collect::<String>(),
    )
}

fn data(rows: &str) -> String {
    format!("<sheetData>{rows}</sheetData>")
}

fn one_sheet(xml: String, more: &[(&str, &str)]) -> Vec<u8> {
    workbook(&[("Sheet1", xml)], more)
}

#[test]
fn every_way_to_lay_out_a_sheet_gives_the_same_entries() {
    let server = Server::start();
    for rows in [
        "otter|Swims, dives\ncafé|Coffee place\nice cream|Cold treat",
        "|Pond\n\n|Clue|Word\n|Swims,&#10;dives|otter\n\n|Coffee place|café\n|Cold treat|ice cream",
        "1. otter - Swims, dives\n2. café - Coffee place\n3. ice cream - Cold treat",
        "word;clue\notter;Swims, dives\ncafé;Coffee place\nice cream;Cold treat",
    ] {
        assert_eq!(summary(&upload(&server, "", one_sheet(sheet(rows), &[])).ok()), POND, "{rows}");
    }
    let cities = upload(&server, "", one_sheet(sheet("Paris, France\nRome, Italy"), &[])).ok();
    assert_eq!(summary(&cities), "Paris, France|Rome, Italy");
    assert_eq!(
        summary(&upload(&server, "", one_sheet(sheet("ox|hen|pig"), &[])).ok()),
        "ox|hen|pig"
    );
}

#[test]
fn a_list_typed_into_one_cell_is_read_by_its_lines() {
    let server = Server::start();
    for (rows, expected, note) in [
        ("otter&#10;heron&#10;newt", "otter|heron|newt", "cell in row 1"),
        ("Word\notter&#10;heron&#13;&#10;newt", "otter|heron|newt", "cell in row 2"),
        ("otter\nice&#10;cream", "otter|ice cream", "within a cell, on line 2"),
    ] {
        let read = upload(&server, "", one_sheet(sheet(rows), &[])).ok();
        assert_eq!(summary(&read), expected);
        assert_says(&read["reading"]["notes"], &[note]);
    }
}

#[test]
fn cells_that_are_not_text_are_read_as_they_look() {
    let cells = [
        r#"<c t="s"><v>0</v></c>"#,
        "<c><v>1776</v></c>",
        "<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>",
        r#"<c s="1"><v>46207</v></c>"#,
        r#"<c s="1"><v>0.5625</v></c>"#,
        r#"<c t="b"><v>1</v></c>"#,
        r#"<c t="e"><v>#N/A</v></c>"#,
        "<c><f>A1</f></c>",
    ];
    let file = one_sheet(
        data(&cells.map(|cell| format!("<row>{cell}</row>")).concat()),
        &[("styles.xml", DATE_STYLE), ("sharedStrings.xml", "<sst><si><t>otter</t></si></sst>")],
    );
    let read = upload(&Server::start(), "", file).ok();
    assert_eq!(summary(&read), "otter|1776|0.3|2026-07-04|13:30|TRUE");
    assert_says(&read["reading"]["notes"], &["empty, on lines 7 and 8"]);
}

#[test]
fn formulas_that_all_saved_zero_were_never_worked_out() {
    let server = Server::start();
    for (last, expected) in [(0, "ox|hen"), (7, "ox=0|hen=7")] {
        let row = |(word, saved)| {
            format!(r#"<row><c t="str"><v>{word}</v></c><c><f>Z1</f><v>{saved}</v></c></row>"#)
        };
        let file = one_sheet(data(&[("ox", 0), ("hen", last)].map(row).concat()), &[]);
        let read = upload(&server, "", file).ok();
        assert_eq!(summary(&read), expected);
        assert_eq!(read["reading"]["cautions"].to_string().contains("no saved result"), last == 0);
    }
}

#[test]
fn every_alternative_of_a_sheet_with_gaps_can_be_chosen() {
    let server = Server::start();
    let mut rng = Rng::with_seed(5);
    let diagonal = upload(&server, "", one_sheet(sheet("ox\n|hen\n||ant"), &[])).ok();
    assert_eq!(summary(&diagonal), "ox|hen|ant");
    let mut chosen = 0;
    for _ in 0..150 {
        let words = ["ox", "hen", "ant", "bee", "It is big", "3", "Word", "fig, pear"];
        let mut cell = |_| if rng.u8(..5) < 3 { "" } else { words[rng.usize(..words.len())] };
        let rows = [(); 4].map(|()| [(); 3].map(&mut cell).join("|")).join("\n");
        let file = one_sheet(sheet(&rows), &[]);
        for other in alternatives(&upload(&server, "", &file).json()) {
            let read = upload(&server, &query_of(&other["options"]), &file).json();
            assert!(read["list"].is_array(), "{other} of {rows:?}: {read}");
            assert!(
                items(&read["list"]).starts_with(items(&other["sample"])),
                "{other} of {rows:?}"
            );
            chosen += 1;
        }
    }
    assert!(chosen > 30, "only {chosen} were offered");
}

#[test]
fn the_first_visible_sheet_with_anything_in_it_is_read_and_the_rest_are_named() {
    let server = Server::start();
    let sheets = [("Hidden", "ox"), ("Blank", ""), ("Week 1", "otter"), ("Week 2", "newt")];
    let file = workbook(&sheets.map(|(name, rows)| (name, sheet(rows))), &[]);
    let read = upload(&server, "", &file).ok();
    assert_eq!((&*summary(&read), &read["reading"]["sheet"]), ("otter", &json!("Week 1")));
    assert_eq!(read["reading"]["ignoredSheets"], json!(["Hidden", "Blank", "Week 2"]));
    for query in ["sheet=week+2", "sheet=3"] {
        assert_eq!(summary(&upload(&server, query, &file).ok()), "newt");
    }
    assert_says(&upload(&server, "sheet=Week+9", &file).problem(400, "bad-query"), &["Week 2"]);
    upload(&server, "encoding=utf-8", &file).problem(400, "bad-query");
}

#[test]
fn a_workbook_from_google_sheets_opens() {
    let file = include_bytes!("cases/google-sheets-checksum.xlsx");
    assert_eq!(summary(&upload(&Server::start(), "", file).ok()), "otter=Swims|heron=Wades");
}

#[test]
fn a_sheet_is_found_wherever_the_workbook_keeps_it() {
    let file = workbook_in("", &[("Sheet1", sheet("otter\nnewt"))], &[]);
    assert_eq!(summary(&upload(&Server::start(), "", file).ok()), "otter|newt");
}

#[test]
fn a_time_that_rounds_to_midnight_is_in_the_next_day() {
    let cells = ["0.999999", "46207.999999"]
        .map(|number| format!(r#"<row><c s="1"><v>{number}</v></c></row>"#));
    let file = one_sheet(data(&cells.concat()), &[("styles.xml", DATE_STYLE)]);
    assert_eq!(summary(&upload(&Server::start(), "", file).ok()), "0:00|2026-07-05 0:00");
}

#[test]
fn a_cover_sheet_is_not_taken_for_the_list() {
    let file =
        workbook(&[("Read me", sheet("Fill in the list")), ("List", sheet("Word\nox"))], &[]);
    let problem = upload(&Server::start(), "", file).problem(422, "ambiguous-list");
    assert_says(&problem["detail"], &["Read me", "List", "`sheet`"]);
}

#[test]
fn what_a_workbook_claims_about_its_size_is_not_believed() {
    let corners = r#"<row><c r="A1" t="s"><v>0</v></c></row>
        <row><c r="A1048576" t="s"><v>1</v></c><c r="XFD1048576" t="s"><v>0</v></c></row>"#;
    let strings = r#"<sst uniqueCount="4000000000"><si><t>ox</t></si><si><t>hen</t></si></sst>"#;
    let xml = format!(r#"<dimension ref="A1:XFD1048576"/>{}"#, data(corners));
    let read = upload(&Server::start(), "", one_sheet(xml, &[("sharedStrings.xml", strings)])).ok();
    assert_eq!((&*summary(&read), lines(&read["list"])), ("ox|hen=ox", vec![1, 1_048_576]));
    assert_eq!(read["reading"]["columns"][1]["letter"], "XFD");
}

#[test]
fn a_small_workbook_that_would_grow_huge_is_refused() {
    let server = Server::start();
    let long = "y".repeat(30_000);
    let shared = format!("<sst><si><t>{long}</t></si></sst>");
    let font =
        format!(r#"<styleSheet><fonts><font><name val="{long}"/></font></fonts></styleSheet>"#);
    let styles = format!("<styleSheet><cellXfs>{}</cellXfs></styleSheet>", "<xf/>".repeat(20_000));
    let used_often = data(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(300));
    for (file, cause) in [
        (one_sheet(" ".repeat(9 << 20), &[]), "unpacks to more than 8388608"),
        (one_sheet(used_often, &[("sharedStrings.xml", &shared)]), "unpacks to more than"),
        (one_sheet(sheet("ox"), &[("styles.xml", &font)]), "too many styles"),
        (one_sheet(sheet("ox"), &[("styles.xml", &styles)]), "too many styles"),
        (one_sheet(sheet(&"ox\n".repeat(10_001)), &[]), "10000 rows"),
    ] {
        assert_says(&upload(&server, "", file).problem(422, "unreadable-list"), &[cause]);
    }
}

#[test]
fn other_zip_files_get_advice() {
    let server = Server::start();
    for (part, advice) in [
        ("word/document.xml", ["damaged", "save it again"]),
        ("content.xml", ["OpenDocument", ".docx"]),
        ("Index/Document.iwa", ["Numbers", "Export"]),
        ("words.csv", ["zip archive", "Unpack"]),
        ("xl/workbook.xml", ["damaged", "save it again"]),
    ] {
        let problem = upload(&server, "", zip(&[(part, "")])).problem(422, "unreadable-list");
        assert_says(&problem["detail"], &advice);
    }
}
