//! Pages of equal bingo cards, with lines to cut along.

use super::bingo::{Set, is_ticket};
use super::bingo_card::{Misfit, Template};
use crate::model::limits::SMALLEST_CARD;
use crate::model::print::{CARDS_PER_PAGE, Paper, TextSize};
use crate::model::problem::Outcome;
use crate::model::words::quote;
use crate::print::design::{Design, HAIRLINE};
use crate::print::folio::{Folio, Heading};
use crate::print::page::{Area, Paint, Piece, lines};
use crate::print::typeset::{SMALLEST, regular};
use crate::print::unprintable;

/// Unless `perPage` insists, cards get more room before their squares are too small to mark.
const ROOMY_SQUARE: f32 = 20.0;

pub fn add(game: &Set, folio: &mut Folio) -> Outcome<()> {
    let (design, heading) = (folio.design, folio.heading);
    let cards = design.options.chosen(&game.puzzle.cards)?;
    let (slots, template) = choose_layout(game, design, heading)?;
    let cuts = cutting_lines(design, &slots);
    for cards in cards.chunks(slots.len()) {
        let mut page = cuts.clone();
        for (card, slot) in cards.iter().zip(&slots) {
            page.place(template.fill(game, design, card), slot.x, slot.y);
        }
        folio.add_page(page);
    }
    Ok(())
}

/// As many cards a page as were asked for; unasked, as many as the text size and the items allow.
fn choose_layout(game: &Set, design: &Design, heading: &Heading) -> Outcome<(Vec<Area>, Template)> {
    let asked = design.options.per_page;
    let (counts, usual): (&[usize], _) = if is_ticket(game) && asked.is_none() {
        // A strip of six holds every number once, so it stays on one page, or on two or three.
        (&[6, 3, 2, 1], design.by_text_size([6, 3, 2]))
    } else {
        (&CARDS_PER_PAGE, design.by_text_size(CARDS_PER_PAGE))
    };
    let mut misfit = Misfit::Squares(0);
    for &count in counts.iter().filter(|&&count| count <= asked.unwrap_or(usual)) {
        let columns = if count == 4 && !is_ticket(game) { 2 } else { 1 };
        let slots = design.slots(columns, count / columns, 0.0);
        match (Template::new(game, design, heading, slots[0]), asked) {
            (Err(latest), _) => misfit = latest,
            (Ok(_), Some(asked)) if asked != count => {
                let cause = cause(game, &misfit);
                return Err(unprintable(format!("{cause} Use `perPage={count}`.")));
            }
            (Ok(card), None) if count > 1 && card.square_side() < ROOMY_SQUARE => {}
            (Ok(card), _) => return Ok((slots, card)),
        }
    }
    Err(unprintable(format!("{} {}", cause(game, &misfit), advice(game, design, &misfit))))
}

fn cause(game: &Set, misfit: &Misfit) -> String {
    let card = format!("a {}×{} card", game.puzzle.width, game.puzzle.height);
    let Misfit::Text(text) = *misfit else {
        return format!("The squares of {card} would be too small for this text size.");
    };
    let entry = game.request.list.iter().find(|entry| entry.text == text);
    let line = entry.map(|entry| format!(" (line {})", entry.line)).unwrap_or_default();
    format!("{}{line} does not fit its place on {card} at {SMALLEST} points.", quote(text))
}

/// For cards that do not fit even one to a page.
fn advice(game: &Set, design: &Design, misfit: &Misfit) -> String {
    let smaller = |side| format!("cards of at most {side}×{side}");
    let mut ways = Vec::new();
    match *misfit {
        Misfit::Squares(side) => {
            ways.push(smaller(side));
            if design.options.text_size != TextSize::Standard {
                ways.push("`textSize=standard`".to_owned());
            }
        }
        Misfit::Text(text) => {
            let holds_it = |&side: &usize| {
                let room = design.width / side as f32 * 0.88;
                design.typesetter.fit(text, regular(SMALLEST), room, room).is_some()
            };
            let sides = SMALLEST_CARD..game.puzzle.width.max(game.puzzle.height);
            ways.push("a shorter text".to_owned());
            ways.extend(sides.rev().find(holds_it).map(smaller));
        }
    }
    if design.options.paper == Paper::SixByNine {
        ways.push("a larger `paper`".to_owned());
    }
    format!("Use {}.", ways.join(", or "))
}

fn cutting_lines(design: &Design, slots: &[Area]) -> Piece {
    let mut ends = Vec::new();
    for pair in slots.windows(2) {
        if pair[1].y > pair[0].y {
            let y = (pair[0].bottom() + pair[1].y) / 2.0;
            ends.push([(0.0, y), (design.width, y)]);
        } else if pair[0].y == 0.0 {
            let x = (pair[0].right() + pair[1].x) / 2.0;
            ends.push([(x, 0.0), (x, design.height)]);
        }
    }
    let mut piece = Piece::default();
    piece.shape(lines(ends), Paint::Stroke(HAIRLINE, 0.4));
    piece
}
