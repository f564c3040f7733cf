//! Model-written lists in the many shapes that people keep them in.

use std::path::Path;

use serde_json::{Value, json};

use super::{alternatives, assert_says, query_of, summary, upload};
use crate::support::{Server, items};

/// The text and the clue of each entry.
fn pairs(read: &Value) -> Value {
    let entries = read["list"].as_array().into_iter().flatten();
    entries.map(|entry| json!([entry["text"], entry["clue"]])).collect()
}

#[test]
fn each_saved_list_is_read_as_it_was_meant_or_has_that_as_its_first_alternative() {
    let server = Server::start();
    let mut wrong = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/lists/cases/kept");
    let file = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let cases: Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let read = match case["game"].as_str() {
            Some(kind) => {
                let list = String::from_utf8(file(name)).unwrap();
                let settings = if kind == "bingo" { json!({"size": 3}) } else { json!({}) };
                server.game(kind, &json!({"list": list, "settings": settings}))["request"].clone()
            }
            None => upload(&server, "", file(name)).json(),
        };
        let other = alternatives(&read).first().filter(|_| case["first"] == false);
        let other =
            other.map(|other| upload(&server, &query_of(&other["options"]), file(name)).ok());
        if ![Some(&read), other.as_ref()]
            .into_iter()
            .flatten()
            .any(|read| pairs(read) == case["entries"])
        {
            wrong.push(format!("{name}: {read}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn no_list_in_an_unfamiliar_shape_is_misread_without_a_sign() {
    let server = Server::start();
    let mut right = 0;
    let mut flagged = 0;
    let mut wrong = Vec::new();
    for case in include_str!("cases/unfamiliar.txt").replace('⇥', "\t").split("\n@@ ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (text, meant) = case.trim_end().rsplit_once("\n>> ").unwrap();
        let entry = |entry: &str| json!([entry.split(" → ").next(), entry.split(" → ").nth(1)]);
        let meant: Value = meant.split(" ¦ ").map(entry).collect();
        let game = name.split_once(", for ").map(|(_, game)| format!("game={game}"));
        let read = upload(&server, &game.unwrap_or_default(), text).json();
        if pairs(&read) == meant {
            right += 1;
        } else if read["status"] == 422
            || !alternatives(&read).is_empty()
            || !items(&read["reading"]["cautions"]).is_empty()
        {
            flagged += 1;
        } else {
            wrong.push(format!("{name}: {}", pairs(&read)));
        }
    }
    println!(
        "{right} are right, {flagged} are flagged, and {} are wrong with no sign.",
        wrong.len()
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(right >= 63, "only {right} are right");
}

#[test]
fn a_line_that_does_not_fit_is_set_aside_with_a_caution() {
    let server = Server::start();
    for (text, reason, lost) in [
        ("ox\nhen\nPlease learn these by Friday.\nant\nbee", "remark", json!([])),
        ("ox\nhen\n12\nant\nbee", "misfit", json!([3])),
        ("ox: Big\nhen: Loud\nand it lays an egg\nant: Wee\nbee: Busy", "misfit", json!([3])),
        ("ox - Big\nhen - Loud\n- Pink\nant - Wee\nbee - Busy", "no-text", json!([3])),
    ] {
        let read = upload(&server, "clueColumn=none", text).ok();
        assert_eq!(summary(&read), "ox|hen|ant|bee");
        let reading = &read["reading"];
        assert_eq!(
            [&reading["skipped"][0]["reason"], &reading["lostLines"]],
            [&json!(reason), &lost]
        );
        assert_says(&reading["cautions"], &["line 3"]);
    }
    let glossary = upload(&server, "", "# ox\nIt is big\n# hen\nIt clucks\n# ant\nIt works").ok();
    assert_eq!(glossary["reading"]["lostLines"], json!([1, 3, 5]));
}

#[test]
fn a_number_is_numbering_only_where_it_counts_up_beside_words() {
    let server = Server::start();
    for (text, expected) in [
        ("21 - ox\n22 - hen\n23 - ant", "ox|hen|ant"),
        ("1 - 3 x 4\n2 - 4 x 4\n3 - 9 x 6", "1=3 x 4|2=4 x 4|3=9 x 6"),
        ("15:8+7\n12:5+7\n9:2+7", "15=8+7|12=5+7|9=2+7"),
        ("1066. Hastings\n1415. Agincourt", "1066. Hastings|1415. Agincourt"),
    ] {
        assert_eq!(summary(&upload(&server, "", text).ok()), expected);
    }
}

#[test]
fn the_game_settles_what_only_a_few_lines_have() {
    let server = Server::start();
    let text = "ox\nhen: loud\nant\n1776\nbee\neel\nowl";
    for (game, expected) in [
        ("bingo", "ox|hen: loud|ant|1776|bee|eel|owl"),
        ("crossword", "ox|hen=loud|ant|bee|eel|owl"),
    ] {
        assert_eq!(summary(&upload(&server, &format!("game={game}"), text).ok()), expected);
    }
}

#[test]
fn a_column_of_answers_is_known_by_its_name_or_by_the_option() {
    let server = Server::start();
    let otter = json!([{"text": "an otter", "answer": "otter", "clue": "Swims", "line": 2}]);
    for (query, file) in [
        ("", "text,answer,clue\nan otter,otter,Swims"),
        ("", "Hinweis;Antwort;Wort\nSwims;otter;an otter"),
        ("", r#"[{"text": "an otter", "clue": "Swims", "answer": "otter"}]"#),
        ("answerColumn=grid", "word,grid,clue\nan otter,otter,Swims"),
    ] {
        assert_eq!(upload(&server, query, file).ok()["list"], otter, "{file}");
    }
    let list = json!({"text": "word,grid,clue\nan otter,otter,Swims", "answerColumn": 1});
    assert_eq!(server.game("scramble", &json!({"list": list}))["request"]["list"], otter);
    for (query, file) in
        [("", "Question,Answer\nSwims,otter"), ("answerColumn=none", "word,answer\notter,Swims")]
    {
        let expected = json!([{"text": "otter", "clue": "Swims", "line": 2}]);
        assert_eq!(upload(&server, query, file).ok()["list"], expected, "{file}");
    }
}
