//! What is on paper agrees with the game and its report.

use serde_json::json;

use super::{WORDS, has, request};
use crate::support::{KINDS, Server, items};

#[test]
fn a_sum_keeps_its_order_within_a_right_to_left_sentence() {
    let server = Server::start();
    let list = json!([{"text": "שלום", "clue": "60 − 3"}, {"text": "עולם", "clue": "כדור"}]);
    let request = json!({"list": list, "settings": {"language": "he"}, "seed": 1});
    let svg = server.printed("crossword", "format=svg", &request).text();
    // Where the first glyph of `text` stands within the clue.
    let place = |text: &str| {
        let page = json!({"list": ["otter"], "instructions": text, "settings": {"language": "he"}});
        let sample = server.printed("scramble", "format=svg", &page).text();
        let group = sample.lines().rfind(|line| line.contains(&format!("aria-label=\"{text}\"")));
        let glyph = group.unwrap().split("href=").nth(1).unwrap().split(' ').next().unwrap();
        let clue = svg.lines().find(|line| line.contains("60 − 3")).unwrap();
        clue.split("<use href=").position(|part| part.starts_with(glyph)).unwrap()
    };
    assert!(place("6") < place("3"));
    let text = server.printed("crossword", "format=text", &request).text();
    assert!(text.contains("\u{2068}60 − 3\u{2069}"), "{text}");
    assert!(server.printed("crossword", "format=pdf", &request).bytes.starts_with(b"%PDF"));
}

#[test]
fn the_first_page_of_a_key_names_every_shortfall() {
    let server = Server::start();
    let many: Vec<_> =
        (0..200).map(|number| format!("word{number}")).chain(["C++".into()]).collect();
    let message = "Far too long a message for so small a grid as this one is";
    let tie = json!({"size": 3, "cards": 5, "pattern": "blackout", "winners": "single"});
    for (kind, request, named) in [
        (
            "word-search",
            json!({"list": ["otter"], "settings": {"size": 5, "hiddenMessage": message}}),
            vec![message],
        ),
        (
            "word-search",
            json!({"list": ["otter"], "settings": {"size": 9, "hiddenMessage": "Hi"}}),
            vec!["Other letters follow"],
        ),
        ("word-search", json!({"list": many[150..], "settings": {"size": 45}}), vec!["C++"]),
        ("scramble", json!({"list": many}), vec!["C++"]),
        ("crossword", json!({"list": ["otter", "heron", "xyz"]}), vec!["xyz"]),
        (
            "bingo",
            json!({"list": WORDS[..8], "settings": tie}),
            vec!["same items", "win on the same call"],
        ),
    ] {
        let first_page = server.texts_on(kind, "sheets=host&textSize=standard", &request);
        let text = server.printed(kind, "format=text&sheets=host", &request).text();
        let book = json!({"games": [{"kind": kind, "request": request}]});
        let in_book = server.texts_on("books", "sheets=host", &book);
        let for_players = server.printed(kind, "format=text&sheets=player", &request).text();
        for name in named {
            assert!(has(&first_page, name) && has(&in_book, name), "{name}: {first_page:?}");
            assert!(text.contains(name) && !for_players.contains(name), "{name}");
        }
    }
}

#[test]
fn the_usual_paper_is_that_of_the_languages_region() {
    let server = Server::start();
    for (language, query, is_letter) in [
        (None, "", true),
        (Some("de"), "", false),
        (Some("de"), "&paper=letter", true),
        (Some("en"), "", true),
        (Some("en-GB"), "", false),
        (Some("es"), "", false),
        (Some("es-CO"), "", true),
        (Some("fr-CA"), "", true),
        (None, "&locale=pl", false),
    ] {
        let request = json!({"list": ["otter"], "settings": {"language": language}});
        let svg = server.printed("scramble", &format!("format=svg{query}"), &request).text();
        assert_eq!(svg.contains("width=\"612pt\""), is_letter, "{language:?} {query}");
    }
}

#[test]
fn characters_that_xml_cannot_hold_reach_no_svg_and_no_properties_of_a_pdf() {
    let server = Server::start();
    let request =
        json!({"list": ["otter"], "title": "a\u{ffff}\u{fffe}", "instructions": "b\u{ffff}"});
    for format in ["svg", "pdf"] {
        let file = server.printed("word-search", &format!("format={format}&part=grid"), &request);
        assert!(file.text().contains("a\u{fffd}\u{fffd}<"), "{format}");
        assert!(!file.text().contains(['\u{ffff}', '\u{fffe}']), "{format}");
    }
}

#[test]
fn a_clue_that_no_font_can_draw_is_blamed_and_not_its_entry() {
    let request = json!({"list": ["heron", {"text": "otter", "clue": "ဖျံ"}]});
    let detail = Server::start().refusal("crossword", "format=pdf", &request, "unprintable");
    assert!(detail.contains("the clue \"ဖျံ\" of \"otter\" (line 2)"), "{detail}");
}

#[test]
fn flags_and_emoji_that_need_their_color_get_a_warning() {
    let server = Server::start();
    for kind in KINDS {
        let mut request = request(kind);
        for (entry, clue) in ["🇫🇷", "🐸 hops", "A 🔴 ball"].into_iter().enumerate() {
            request["list"][entry]["clue"] = clue.into();
        }
        let game = server.game(kind, &request);
        let warning = items(&game["report"]["warnings"])
            .iter()
            .find(|warning| warning["code"] == "color-emoji");
        assert_eq!(warning.unwrap()["entries"], json!([0, 2]));
    }
}
