//! Saved text, CSV and TSV files.

use encoding_rs::{
    GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};
use serde_json::{Value, json};

use super::{POND, alternatives, assert_says, lines, query_of, summary, upload};
use crate::support::{Server, items, texts};

const ROWS: &str = "otter,\"Swims, dives\"\ncafé,Coffee place\nice cream,Cold treat\n";

#[test]
fn every_way_to_save_a_table_gives_the_same_entries() {
    let server = Server::start();
    for file in [
        ROWS.to_owned(),
        format!("word,clue\n{ROWS}"),
        format!("\u{feff}Word ,CLUE \n{ROWS},\n,\n").replace('\n', "\r\n"),
        format!("Wort,Erklärung\n{ROWS}\u{1a}").replace('\n', "\r"),
        format!("Animal,Hint\n{ROWS}"),
        format!("Pond life,\n,\nword,clue\n{ROWS}"),
        format!("Pond life,\n,\n{ROWS}"),
        format!("Saved by,Room 4\nDate,Monday\n\nword,clue\n{ROWS}word,clue\n"),
        format!("sep=,\n{ROWS}"),
        format!("```csv\nword,clue\n{ROWS}```"),
        ROWS.replace('"', ""),
        ROWS.replace('\n', ",,\n"),
        "otter;Swims, dives\ncafé;Coffee place\nice cream;Cold treat".into(),
        "word, clue\notter, \"Swims, dives\" \ncafé, Coffee place\nice cream, Cold treat".into(),
        ",1,otter,\"Swims, dives\"\n,2,café,Coffee place\n,3,ice cream,Cold treat".into(),
        "#;Question;Level;Answer\n1;Swims, dives;A;otter\n2;Coffee place;B;café\n\
         3;Cold treat;A;ice cream"
            .into(),
    ] {
        assert_eq!(summary(&upload(&server, "", &file).ok()), POND, "{file:?}");
    }
}

#[test]
fn a_spreadsheet_of_one_column_loses_its_header_and_quotes() {
    let server = Server::start();
    for (above, line) in [("", 1), ("# Saved on Monday\n", 2), ("Our summer\n\n", 3)] {
        let file = format!("{above}Word\nflag\n\"Red, white and blue\"\nparade\n");
        let read = upload(&server, "", file).ok();
        assert_eq!(summary(&read), "flag|Red, white and blue|parade");
        assert_eq!(read["reading"]["headerLine"], line);
    }
}

#[test]
fn the_reading_names_all_that_was_left_out() {
    let file =
        "Pond\n\nid,word,clue,notes\n7,otter,\"Swims,\ndives\",x\n\n8,,Lost,\n9,newt,Small,\n";
    let read = upload(&Server::start(), "", file).ok();
    assert_eq!(lines(&read["list"]), [4, 8]);
    let reading = &read["reading"];
    assert_eq!(lines(&reading["skipped"]), [1, 3, 7]);
    assert_eq!(texts(&reading["skipped"], "reason"), ["title", "header", "no-text"]);
    assert_eq!(texts(&reading["columns"], "role"), ["ignored", "text", "clue", "ignored"]);
    assert_eq!(
        reading["columns"][3],
        json!({"index": 3, "letter": "D", "name": "notes", "sample": "x", "role": "ignored"})
    );
    assert_eq!(
        [&reading["layout"], &reading["separator"], &reading["encoding"]],
        ["table", "comma", "utf-8"]
    );
    assert_says(&reading["notes"], &["Ignored columns A", "Pond", "Lost", "line 4"]);
}

#[test]
fn the_list_of_a_file_makes_a_game_as_it_is_whatever_the_content_type() {
    let server = Server::start();
    for media_type in ["application/json", "application/x-www-form-urlencoded", "text/csv"] {
        let read =
            server.send("POST", "/v1/lists", &[("content-type", media_type)], ROWS.as_bytes());
        let list = &read.ok()["list"];
        assert_eq!(&server.game("crossword", &json!({"list": list}))["request"]["list"], list);
    }
}

#[test]
fn utf_16_and_windows_1252_are_recognised() {
    let server = Server::start();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for (encoding, file) in [
        ("utf-16le", utf16(&format!("\u{feff}{ROWS}"), u16::to_le_bytes)),
        ("utf-16be", utf16(&format!("\u{feff}{ROWS}"), u16::to_be_bytes)),
        ("utf-16le", utf16(ROWS, u16::to_le_bytes)),
        ("utf-16be", utf16(ROWS, u16::to_be_bytes)),
        ("windows-1252", WINDOWS_1252.encode(ROWS).0.into()),
    ] {
        let read = upload(&server, "", file).ok();
        assert_eq!((&*summary(&read), &read["reading"]["encoding"]), (POND, &json!(encoding)));
    }
    let western = "Größe\nl’été\n¿Qué?\ncœur\nação\ncréée\npääsiäinen\n“così”\n20 °C";
    let read = upload(&server, "", WINDOWS_1252.encode(western).0).ok();
    assert_eq!(summary(&read), western.replace('\n', "|"));
}

#[test]
fn another_code_page_is_read_with_its_language_and_never_misread_in_silence() {
    let server = Server::start();
    for (encoding, language, text) in [
        (WINDOWS_1251, "ru", "кот\nсобака"),
        (WINDOWS_1250, "pl", "żółw\nkoń"),
        (WINDOWS_1250, "cs-CZ", "medvěd\nkůň"),
        (WINDOWS_1254, "tr", "kuş\nbalık"),
        (MACINTOSH, "fr", "café\nBär"),
        (SHIFT_JIS, "ja", "ねこ\nいぬ"),
        (GBK, "zh-CN", "熊猫\n老虎"),
    ] {
        let file = encoding.encode(text).0;
        let expected = text.replace('\n', "|");
        let read = |query: &str| upload(&server, query, &file).json();
        let is_right = |read: &Value| read["list"].is_array() && summary(read) == expected;
        assert!(is_right(&read(&format!("encoding={}", encoding.name()))), "{text}");
        // The detector does not know the old Macintosh encoding.
        let is_known = encoding != MACINTOSH;
        assert!(!is_known || is_right(&read(&format!("language={language}"))), "{text}");
        let unhinted = read("");
        let others = alternatives(&unhinted).iter();
        let mut others = others.map(|other| read(&query_of(&other["options"])));
        assert!(is_right(&unhinted) || others.any(|other| is_right(&other)), "{text}: {unhinted}");
    }
}

#[test]
fn a_guessed_encoding_is_a_caution_that_shows_its_letters() {
    let server = Server::start();
    let file = WINDOWS_1250.encode("alma\ntűz").0;
    let cautions = |query| upload(&server, query, &file).ok()["reading"]["cautions"].clone();
    assert_says(&cautions(""), &["windows-1252", "tûz"]);
    assert_says(&cautions("language=hu"), &["tűz"]);
    assert_eq!(cautions("encoding=windows-1250"), json!([]));
}

#[test]
fn a_table_is_split_into_groups_by_a_column_or_by_its_header() {
    let server = Server::start();
    for (file, query, first) in [
        ("Theme,Word,Clue\nPond,otter,Swims\nFarm,hen,\npond,newt,", "Theme", "otter=Swims|newt"),
        ("Pond\totter\n\tnewt\nFarm\then", "A", "otter|newt"),
        ("Pond,Farm\notter,hen\nnewt,", "header", "otter|newt"),
    ] {
        let read = upload(&server, &format!("groupColumn={query}"), file).ok();
        assert_eq!(texts(&read["groups"], "title"), ["Pond", "Farm"]);
        assert_eq!([summary(&read["groups"][0]), summary(&read["groups"][1])], [first, "hen"]);
        assert_eq!(items(&read["list"]).len(), 3);
    }
}

#[test]
fn a_pool_of_5000_entries_is_read() {
    let file: String = (0..5000).map(|number| format!("word{number},Clue {number}\n")).collect();
    assert_eq!(items(&upload(&Server::start(), "", file).ok()["list"]).len(), 5000);
}

#[test]
fn an_ambiguous_file_names_the_parameter_that_settles_it() {
    let server = Server::start();
    let cities = "Paris, France\nRome, Italy";
    let verbs = "go,went,gone\nsee,saw,seen";
    for (file, query, expected) in [
        (cities, "separator=none", "Paris, France|Rome, Italy"),
        (cities, "separator=comma", "Paris=France|Rome=Italy"),
        (cities, "separator=comma&textColumn=all", "Paris|France|Rome|Italy"),
        ("a,b;c\nd,e;f", "separator=%3B", "a,b=c|d,e=f"),
        (verbs, "textColumn=B&clueColumn=0", "went=go|saw=see"),
        (verbs, "textColumn=all", "go|went|gone|see|saw|seen"),
        ("verb,past,participle\ngo,went,gone", "textColumn=Past&clueColumn=verb", "went=go"),
        ("1,5\n2,5", "separator=none", "1,5|2,5"),
        ("word,word\ncat,dog", "textColumn=all", "cat|dog"),
        ("It swims and dives\totter", "textColumn=1", "otter=It swims and dives"),
        ("word,clue\notter,Swims,dives", "clueColumn=B", "otter=Swims"),
    ] {
        let parameter = query.split('=').next().unwrap();
        assert_says(&upload(&server, "", file).problem(422, "ambiguous-list"), &[parameter]);
        assert_eq!(summary(&upload(&server, query, file).ok()), expected, "{query}");
    }
}

#[test]
fn parameters_override_the_guesses() {
    let server = Server::start();
    for (file, query, expected) in [
        ("Word\nsearch", "header=false", "Word|search"),
        ("word\nsearch", "header=1", "search"),
        ("Animal,Sound\ncat,meow", "header=true", "cat=meow"),
        ("Room,4\nAnimal,Sound\ncat,meow", "header=2", "cat=meow"),
        ("word,clue\ncat,meow", "clueColumn=none", "cat"),
        ("word,sound\ncat,meow", "clueColumn=sound", "cat=meow"),
        ("cat - pet\ndog - pet", "separator=none", "cat - pet|dog - pet"),
        ("1. cat - pet\n2. dog\n3. pig", "separator=dash", "cat=pet|dog|pig"),
        ("cat a small pet\ndog it barks", "separator=space", "cat=a small pet|dog=it barks"),
        ("pet: cat\nbird: hen", "separator=colon&textColumn=B", "cat=pet|hen=bird"),
        ("pet: cat\nbird: hen", "textColumn=B", "cat=pet|hen=bird"),
        ("otter,Swims", "textColumn=A", "otter=Swims"),
    ] {
        assert_eq!(summary(&upload(&server, query, file).ok()), expected, "{query}");
    }
}

#[test]
fn a_bad_parameter_is_refused_with_what_would_do() {
    let server = Server::start();
    for (query, advice) in [
        ("seperator=comma", "separator"),
        ("separator=slash", "semicolon"),
        ("header=yes", "true, false"),
        ("header=0", "from 1"),
        ("header=9", "no row"),
        ("header=true&header=false", "twice"),
        ("encoding=klingon", "windows-1252"),
        ("textColumn=", "a name"),
        ("textColumn=Z", "columns A"),
        ("textColumn=A&clueColumn=0", "must not be"),
        ("textColumn=all&clueColumn=B", "no column"),
        ("sheet=0", "text file"),
        ("delimiter=", "1 to 20"),
        ("language=polish!", "BCP 47"),
        ("groupColumn=A&textColumn=A", "must not be"),
    ] {
        assert_says(&upload(&server, query, ROWS).problem(400, "bad-query")["detail"], &[advice]);
    }
}

#[test]
fn a_file_that_is_no_list_gets_advice() {
    let server = Server::start();
    let cases: [(&[u8], &[&str]); 15] = [
        (b"", &["no entries", "save it again"]),
        (b"word,clue\n", &["no entries", "header"]),
        (b"%PDF-1.7\n", &["PDF", "copy the list"]),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", &["damaged", "password"]),
        (b"{\\rtf1 otter}", &["Rich Text", ".txt"]),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>", &["binary", "CSV"]),
        (&b"\xe9\xa7\xc3".repeat(300_000), &["binary"]),
        (b"<!DOCTYPE html><p>otter", &["web page"]),
        (b"[\"otter\",\n\"newt]", &["JSON", "line 2"]),
        (b"--x\r\nContent-Disposition: form-data\r\n\r\notter", &["--data-binary"]),
        (b"PK\x03\x04 cut short", &["damaged"]),
        (b"word,clue\notter,\"Swims\nnewt,Small\n", &["Line 2", "quotation mark"]),
        (b"caf\xc3\xa9\n\xc3\xa9t\xc3\xa9\nna\xefve\n", &["Line 3", "utf-8"]),
        (b"otter\nne\x07wt\n", &["line 2", "U+0007"]),
        (&b"ox\n".repeat(5001), &["5000 entries"]),
    ];
    for (file, advice) in cases {
        assert_says(&upload(&server, "", file).problem(422, "unreadable-list")["detail"], advice);
    }
}
