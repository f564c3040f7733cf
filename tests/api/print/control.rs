//! What a teacher can add to a sheet, take off it or have by itself.

use serde_json::json;

use super::{has, request};
use crate::support::{KINDS, Server};

#[test]
fn an_imprint_travels_in_the_token_and_reaches_every_format_but_not_the_id() {
    let server = Server::start();
    let imprint =
        [("instructions", "Work in pairs."), ("author", "Class 4"), ("copyright", "CC BY 4.0")];
    for kind in KINDS {
        let mut signed = request(kind);
        imprint.iter().for_each(|&(field, text)| signed[field] = text.into());
        let game = server.game(kind, &signed);
        assert_eq!(game["id"], server.game(kind, &request(kind))["id"]);
        let token = json!({"token": game["token"]});
        let file = |format| server.printed("games", &format!("format={format}"), &token);
        for (field, text) in imprint {
            assert_eq!(file("json").json()["request"][field], text);
            assert!(
                ["svg", "text", "pdf"].iter().all(|format| file(format).text().contains(text)),
                "{kind} {field}"
            );
            assert!(kind != "crossword" || file("ipuz").text().contains(text));
        }
    }
}

#[test]
fn each_detail_can_be_hidden_alone() {
    let server = Server::start();
    let request = request("crossword");
    let id = server.game("crossword", &request)["id"].as_str().unwrap().to_owned();
    let details = [
        ("name", "Name"),
        ("badge", "CROSSWORD"),
        ("id", &id),
        ("instructions", "Solve each"),
        ("lengths", "(5)"),
    ];
    for (hidden, _) in details {
        let texts = server.texts_on("crossword", &format!("hide={hidden}"), &request);
        for (name, text) in details {
            assert_eq!(has(&texts, text), name != hidden, "{text} with hide={hidden}");
        }
    }
    let card = server.texts_on("bingo", "hide=name,id,instructions", &super::request("bingo"));
    assert!(!has(&card, "Name") && !has(&card, "-") && !has(&card, "to win"), "{card:?}");
    assert!(server.refusal("crossword", "hide=name,date", &request, "bad-query").contains("badge"));
}

#[test]
fn the_school_font_is_embedded_only_when_it_is_asked_for() {
    let server = Server::start();
    let request = request("scramble");
    let has_it = |font| {
        server
            .printed("scramble", &format!("format=pdf&font={font}"), &request)
            .text()
            .contains("Andika")
    };
    assert_eq!([has_it("school"), has_it("sans")], [true, false]);
    let detail = server.refusal("scramble", "format=pdf&font=Comic", &request, "bad-query");
    assert!(detail.contains("sans and school"), "{detail}");
}

#[test]
fn a_grid_alone_is_cropped_and_has_nothing_but_its_squares() {
    let server = Server::start();
    let mut search = request("word-search");
    search["settings"] = json!({"width": 16, "height": 9});
    for query in ["part=grid", "part=grid&sheets=host"] {
        assert_eq!(server.texts_on("word-search", query, &search).len(), 16 * 9);
        assert_eq!(server.pages("word-search", query, &search).iter().sum::<u64>(), 1);
    }
    let size = |dpi: u32| {
        let png =
            server.printed("word-search", &format!("format=png&part=grid&dpi={dpi}"), &search);
        let image = tiny_skia::Pixmap::decode_png(&png.bytes).unwrap();
        // The frame comes within a few points of each edge.
        let is_inked = |x, y| image.pixel(x, y).unwrap().red() < 200;
        let width = image.width();
        let height = image.height();
        let edge = dpi / 18;
        assert!(
            (0..edge)
                .any(|x| is_inked(x, height / 2)
                    && (1..edge).any(|y| is_inked(width / 2, height - y)))
        );
        (width, height)
    };
    let ((width, height), fine) = (size(72), size(576));
    assert!(width > height && fine == (8 * width, 8 * height));
    assert_eq!(server.pages("bingo", "part=grid", &request("bingo")), [9, 0]);
    for (kind, query) in [
        ("scramble", "format=svg"),
        ("bingo", "format=svg&sheets=host"),
        ("crossword", "format=text"),
    ] {
        assert!(
            server
                .refusal(kind, &format!("part=grid&{query}"), &request(kind), "bad-query")
                .contains("part=grid")
        );
    }
}

#[test]
fn a_finer_zip_holds_fewer_pages() {
    let cards = json!({"settings": {"variant": "30-ball", "cards": 13}});
    let query = "format=zip&dpi=600&perPage=1&sheets=player";
    let detail = Server::start().refusal("bingo", query, &cards, "unprintable");
    assert!(detail.contains("at most 12 ") && detail.contains("a lower `dpi`"), "{detail}");
}

#[test]
fn a_sum_is_not_run_together_with_its_number_or_its_lengths() {
    let list = json!([{"text": "fifty-six", "clue": "7 × 8"}, {"text": "sixty", "clue": "6 × 10"}]);
    let text = Server::start().printed("crossword", "format=text", &json!({"list": list})).text();
    assert!(text.contains(") 7 × 8 (squares: 5-3)"), "{text}");
}

#[test]
fn a_hyphen_that_starts_a_word_stays_with_it() {
    let server = Server::start();
    // One of these lengths puts the end of the line just after the hyphen.
    for length in 1..30 {
        let clue = format!("To make a noun, add the suffix {} -ness", "i".repeat(length));
        let request = json!({"list": [{"text": "kind", "clue": clue}, {"text": "dark", "clue": "x"}], "seed": 1});
        let glyphs = server.glyphs_of(&clue, "crossword", "hide=lengths", &request);
        assert_eq!(glyphs[glyphs.len() - 5].y, glyphs[glyphs.len() - 4].y, "{length}");
    }
}

#[test]
fn a_small_grid_is_no_smaller_than_its_key() {
    let server = Server::start();
    let request = json!({"list": ["cat", "dog", "hen", "pig"], "settings": {"size": 6}, "seed": 1});
    for size in ["standard", "large", "extra-large"] {
        let [puzzle, key] = ["player", "host"].map(|sheets| {
            let query = format!("format=pages&textSize={size}&sheets={sheets}");
            server.printed("word-search", &query, &request).json()["smallestLetterSize"]
                .as_f64()
                .unwrap()
        });
        assert!(puzzle >= key, "{size}: {puzzle} and {key}");
    }
}

#[test]
fn one_ticket_to_a_page_is_larger_than_two() {
    let server = Server::start();
    let tickets = json!({"settings": {"variant": "90-ball", "cards": 2}});
    let [one, two] = [1, 2].map(|count| {
        let query = format!("format=pages&perPage={count}");
        server.printed("bingo", &query, &tickets).json()["smallestLetterSize"].as_f64().unwrap()
    });
    assert!(one > 1.25 * two, "{one} and {two}");
}
