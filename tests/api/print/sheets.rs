//! What is on the players' sheets and the host's, and what must not be.

use serde_json::json;

use super::{WORDS, has, request};
use crate::support::{KINDS, Server, items};

#[test]
fn the_title_and_the_id_are_on_every_page() {
    let server = Server::start();
    for kind in KINDS {
        let (request, query) = (request(kind), "textSize=extra-large");
        let id = server.game(kind, &request)["id"].clone();
        for page in 1..=server.pages(kind, query, &request).iter().sum() {
            let texts = server.texts_on(kind, &format!("{query}&page={page}"), &request);
            assert!(has(&texts, "Pond life") && has(&texts, id.as_str().unwrap()), "{kind} {page}");
        }
    }
}

#[test]
fn only_the_host_sees_answers_secret_words_and_entries_left_out() {
    let server = Server::start();
    for kind in ["word-search", "scramble", "crossword"] {
        let mut request = request(kind);
        request["list"].as_array_mut().unwrap().push("July 4th".into());
        let mut hidden = vec!["July 4th"];
        if kind == "word-search" {
            request["list"][0]["secret"] = true.into();
            request["settings"]["hiddenMessage"] = "Splash about".into();
            hidden.extend(["otter", "Splash about", "row "]);
        } else {
            hidden.extend(WORDS);
        }
        for (sheets, is_shown) in [("player", false), ("host", true)] {
            let query = format!("sheets={sheets}");
            let text = server.printed(kind, &format!("format=text&{query}"), &request).text();
            let pages = 1..=server.pages(kind, &query, &request).iter().sum();
            let on = |page| server.texts_on(kind, &format!("{query}&page={page}"), &request);
            let on_paper = Vec::from_iter(pages.flat_map(on));
            for part in &hidden {
                assert_eq!(
                    [text.contains(part), has(&on_paper, part)],
                    [is_shown; 2],
                    "{kind} {part}"
                );
            }
        }
    }
}

#[test]
fn the_bingo_host_is_told_who_wins_first() {
    let (server, mut request) = (Server::start(), request("bingo"));
    request["settings"]["winners"] = "single".into();
    let first = server.game("bingo", &request)["solution"]["firstWin"].clone();
    let texts = server.texts_on("bingo", "sheets=host", &request);
    assert!(has(&texts, &format!("card {}, on call {}.", first["cards"][0], first["call"])));
    assert!(has(&texts, "Clue number 0") && !has(&server.texts_on("bingo", "", &request), "Clue"));
}

#[test]
fn a_crosswords_key_has_its_grid_where_the_puzzle_has() {
    let (server, request) = (Server::start(), request("crossword"));
    let [puzzle, key] = ["player", "host"].map(|sheets| {
        let svg =
            server.printed("crossword", &format!("format=svg&sheets={sheets}"), &request).text();
        svg.lines().find(|line| line.contains("stroke=\"#000000\"")).unwrap().to_owned()
    });
    assert_eq!(puzzle, key);
}

#[test]
fn a_bank_with_no_room_under_the_grid_gets_its_own_page() {
    let (server, mut request) = (Server::start(), request("word-search"));
    assert_eq!(server.pages("word-search", "", &request), [1, 1]);
    request["settings"] = json!({"width": 12, "height": 60});
    assert!(!has(&server.texts_on("word-search", "page=1", &request), "beaver"));
    assert!(has(&server.texts_on("word-search", "page=2", &request), "beaver"));
}

#[test]
fn scrambled_letters_are_drawn_apart() {
    let (server, request) = (Server::start(), json!({"list": ["زرافة"], "seed": 1}));
    let game = server.game("scramble", &request);
    let texts = server.texts_on("scramble", "", &request);
    for tile in items(&game["puzzle"]["items"][0]["tiles"]) {
        assert!(texts.iter().any(|text| tile == text), "{tile} in {texts:?}");
    }
}

#[test]
fn the_built_in_fonts_draw_these_scripts_and_any_other_is_refused_by_entry() {
    let server = Server::start();
    let list =
        ["Việt", "Ελλάδα", "Москва", "زرافة", "שָׁלוֹם", "बिल्ली", "தமிழ்", "ผีเสื้อ", "🎉👩‍🚀❤️", "x ≤ √2"];
    let mut request = json!({"list": list, "settings": {"size": 3, "cards": 1}});
    server.printed("bingo", "format=pdf", &request);

    request["list"][4] = "熊猫".into();
    let count = server.printed("bingo", "format=pages", &request).json();
    assert_eq!(count["unprintable"], json!([{"entry": 4}]));
    let problem = server.post("/v1/bingo?format=pdf", &request).problem(422, "unprintable");
    assert_eq!(problem["errors"][0]["pointer"], "/list/4");
    assert!(problem["detail"].as_str().unwrap().contains("\"熊猫\" (line 5)"));
    assert!(server.printed("bingo", "format=text", &request).text().contains("熊猫"));

    let titled = json!({"list": ["otter"], "title": "猫"});
    assert!(server.refusal("scramble", "format=png", &titled, "unprintable").contains('猫'));
}
