//! Bingo cards: how many share a page, and that they stay easy to read.

use serde_json::{Value, json};

use super::{has, request};
use crate::support::Server;

/// A list that just fills a card, so that every card has `word`.
fn set_with(word: &str, size: usize, cards: usize) -> Value {
    let mut list: Vec<_> = (2..size * size).map(|number| format!("bird {number}")).collect();
    list.push(word.to_owned());
    json!({"list": list, "settings": {"size": size, "cards": cards}, "seed": 1})
}

#[test]
fn cards_get_more_room_before_a_word_is_broken_unless_a_count_is_given() {
    let server = Server::start();
    for (word, size, paper) in [("hummingbird", 7, "letter"), ("hummingbird", 5, "6x9")] {
        let is_whole = |query: &str| {
            let query = format!("paper={paper}{query}");
            let glyphs = server.glyphs_of(word, "bingo", &query, &set_with(word, size, 8));
            glyphs.iter().all(|glyph| glyph.y == glyphs[0].y)
        };
        assert_eq!([is_whole(""), is_whole("&perPage=4")], [true, false], "{paper}");
    }
}

#[test]
fn a_word_that_no_card_holds_whole_costs_no_paper() {
    assert_eq!(Server::start().pages("bingo", "", &set_with(&"m".repeat(40), 3, 8))[0], 2);
}

#[test]
fn a_small_set_fills_its_page_and_a_few_cards_of_a_large_one_match_the_rest() {
    let server = Server::start();
    for (cards, chosen, count) in [(1, "1", 1), (2, "1-2", 2), (3, "1-3", 4), (8, "7-8", 4)] {
        let page = |query: &str| {
            let query = format!("format=svg&cards={chosen}{query}");
            server.printed("bingo", &query, &set_with("owl", 3, cards)).bytes
        };
        assert!(page("") == page(&format!("&perPage={count}")), "{cards}");
    }
}

#[test]
fn a_joined_emoji_does_not_shrink_the_other_pictures() {
    let server = Server::start();
    let size_beside = |other: &str| {
        let list = ["🐶", "🐱", "🐭", "🐹", "🐰", "🦊", "🐻", other];
        let request = json!({"list": list, "settings": {"size": 3, "cards": 1}});
        server.glyphs_of("🐶", "bingo", "", &request)[0].size
    };
    assert_eq!(size_beside("👨‍👩‍👧"), size_beside("🐼"));
}

#[test]
fn each_of_six_tickets_on_a_page_says_how_to_win() {
    let request = json!({"settings": {"variant": "90-ball", "cards": 6, "lines": 2}});
    let texts = Server::start().texts_on("bingo", "", &request);
    assert!(has(&texts, "Card 6 of 6"));
    assert_eq!(texts.iter().filter(|text| *text == "Mark 2 full rows to win.").count(), 6);
}

#[test]
fn a_white_card_keeps_all_its_lines_and_its_shading() {
    let mut request = request("bingo");
    request["settings"]["pattern"] = "corners".into();
    let svg =
        Server::start().printed("bingo", "format=svg&color=ffffff&perPage=1", &request).text();
    let shapes: Vec<_> = svg.lines().filter(|line| line.starts_with("<path d=")).collect();
    let last_fill = shapes.iter().rposition(|shape| !shape.contains("stroke")).unwrap();
    // Two between the columns, two between the rows and one under the header.
    assert_eq!(shapes[last_fill + 1].matches('M').count(), 5);
    assert!(shapes[0].contains("fill=\"#e9e9e9\""), "{}", shapes[0]);
}

#[test]
fn a_named_card_has_its_name_and_a_spare_one_a_line_for_it() {
    let server = Server::start();
    let mut request = request("bingo");
    request["settings"]["names"] = json!(["Red table"]);
    let [named, spare] =
        [1, 2].map(|card| server.texts_on("bingo", &format!("cards={card}"), &request));
    assert!(has(&named, "Red table") && !has(&named, "Name"));
    assert!(has(&spare, "Name") && !has(&spare, "Red table"));
}

#[test]
fn squares_to_write_in_are_large_and_each_has_a_line() {
    let server = Server::start();
    let request = set_with("owl", 5, 4);
    let lines = |query: &str| {
        let svg =
            server.printed("bingo", &format!("format=svg&perPage=1&{query}"), &request).text();
        svg.matches("stroke-width").count()
    };
    assert_eq!(lines("writeIn=true") - lines(""), 24);
    assert_eq!(server.pages("bingo", "writeIn=true", &request)[0], 4);
}

#[test]
fn the_host_gets_a_sheet_for_each_round_that_says_which_cards_it_is_for() {
    let server = Server::start();
    let mut request = request("bingo");
    request["settings"]["winners"] = "single".into();
    request["settings"]["rounds"] = json!([{"pattern": ["#.#", "...", ".#."]}]);
    let first = server.game("bingo", &request)["solution"]["rounds"][0]["firstWin"].clone();
    let sheet = server.texts_on("bingo", "sheets=host&page=2", &request);
    let winner = format!("card {}, on call {}.", first["cards"][0], first["call"]);
    for part in ["Round 2 of 2.", "■ □ ■", &winner, "is for cards 1–9"] {
        assert!(has(&sheet, part), "{part} in {sheet:?}");
    }
}

#[test]
fn a_ninety_ball_host_is_told_who_wins_each_prize() {
    let server = Server::start();
    let set = |lines: usize| json!({"settings": {"variant": "90-ball", "lines": lines}, "seed": 3});
    let sheet = server.printed("bingo", "format=text&sheets=host", &set(1)).text();
    for (lines, prize) in [(1, "One line"), (2, "Two lines"), (3, "Full house")] {
        let first = &server.game("bingo", &set(lines))["solution"]["firstWin"];
        let line = sheet.lines().find(|line| line.contains(prize)).unwrap();
        assert!(line.contains(&format!(" {}", first["cards"][0])), "{line}");
        assert!(line.ends_with(&format!("call {}", first["call"])), "{line}");
    }
}
