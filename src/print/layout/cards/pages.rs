//! Pages of equal cards, with lines to cut along.

use super::template::{CardFace, Misfit, Template};
use crate::base::limits::SMALLEST_CARD;
use crate::base::{Outcome, Problem, quote};
use crate::print::layout::design::{Design, HAIRLINE};
use crate::print::layout::page::{Area, Paint, Piece, Trim, lines};
use crate::print::layout::page_flow::PageFlow;
use crate::print::options::{CARDS_PER_PAGE, TextSize};
use crate::print::problems::unprintable;
use crate::print::typesetting::typeset::{SMALLEST, regular};
use crate::sheet::CardSet;

/// Unless `perPage` insists, cards get more room before their squares are too small to mark.
const ROOMY_SQUARE: f32 = 20.0;
const SQUARE_TO_WRITE_IN: f32 = 68.0;

/// A page divided among some cards, and the card that fits each part.
struct PageDivision<'a> {
    trim: Trim,
    slots: Vec<Area>,
    template: Template<'a>,
}

impl<'a> PageDivision<'a> {
    fn new(
        face @ CardFace { set, design, heading, .. }: CardFace<'a>,
        count: usize,
    ) -> Result<Self, Misfit<'a>> {
        let columns = if count == 4 && !set.are_tickets { 2 } else { 1 };
        // A ticket is as wide as an upright page already. Only a book's pages must all stand alike.
        let (trim, slots) = match count == 1 && set.are_tickets && heading.numbers.is_empty() {
            true => (Trim::Sideways, vec![design.room(Trim::Sideways)]),
            false => (Trim::Upright, design.slots(columns, count / columns, 0.0)),
        };
        Ok(Self { template: Template::new(face, slots[0])?, trim, slots })
    }
}

pub fn add(flow: &mut PageFlow, instructions: &str, set: &CardSet) -> Outcome<()> {
    let (design, heading) = (flow.design, flow.heading);
    let face = CardFace { set, design, heading, instructions };
    let PageDivision { trim, slots, template } = match design.options.per_page {
        Some(count) => asked_division(face, count)?,
        None => best_division(face)?,
    };
    let cuts = cutting_lines(design, &slots);
    for cards in set.cards.chunks(slots.len()) {
        let mut page = cuts.clone();
        for (card, slot) in cards.iter().zip(&slots) {
            page.place(template.fill(card), slot.x, slot.y);
        }
        flow.add_page(page, trim)?;
    }
    Ok(())
}

/// Puts each card on a page of its own, which is cropped to the card.
pub fn add_cropped(flow: &mut PageFlow, set: &CardSet) -> Outcome<()> {
    let design = flow.design;
    let face = CardFace { set, design, heading: flow.heading, instructions: "" };
    let template = Template::new(face, design.room(Trim::Upright));
    let template = template.map_err(|misfit| refusal(face, &misfit))?;
    set.cards.iter().try_for_each(|card| flow.add_page(template.fill(card), Trim::Cropped))
}

/// Divides a page among `asked` cards, or refuses and names a count that fits.
fn asked_division(face: CardFace<'_>, asked: usize) -> Outcome<PageDivision<'_>> {
    let mut misfit = Misfit::Squares(0);
    for count in CARDS_PER_PAGE.into_iter().filter(|&count| count <= asked) {
        match PageDivision::new(face, count) {
            Ok(division) if count == asked => return Ok(division),
            Ok(_) => {
                let cause = cause(face, &misfit);
                return Err(unprintable(format!("{cause} Use `perPage={count}`.")));
            }
            Err(latest) => misfit = latest,
        }
    }
    Err(refusal(face, &misfit))
}

/// The first count at which the squares are roomy and the fewest words are broken.
fn best_division(face: CardFace<'_>) -> Outcome<PageDivision<'_>> {
    let mut misfit = Misfit::Squares(0);
    let mut usable = Vec::new();
    let roomy =
        if face.design.options.has_room_to_write { SQUARE_TO_WRITE_IN } else { ROOMY_SQUARE };
    for count in counts_to_try(face.set, face.design) {
        match PageDivision::new(face, count) {
            Ok(division) if count > 1 && division.template.square_side() < roomy => {}
            Ok(division) if division.template.broken_texts() == 0 => return Ok(division),
            Ok(division) => usable.push(division),
            Err(latest) if count == 1 => misfit = latest,
            Err(_) => {}
        }
    }
    let best = usable.into_iter().min_by_key(|division| division.template.broken_texts());
    best.ok_or_else(|| refusal(face, &misfit))
}

/// From the most that the text size allows down to 1, but a set that fits one page fills it.
fn counts_to_try(set: &CardSet, design: &Design) -> Vec<usize> {
    let (mut counts, most) = if set.are_tickets {
        // A strip of six holds every number once, so it stays on one page, or on two or three.
        (vec![6, 3, 2, 1], design.by_text_size([6, 3, 2]))
    } else {
        (CARDS_PER_PAGE.to_vec(), design.by_text_size(CARDS_PER_PAGE))
    };
    counts.retain(|&count| count <= most);
    // The whole set is counted, so that a few `cards` that are printed later match the rest.
    let empty_slots = |count: usize| count.checked_sub(set.total);
    counts.sort_by_key(|&count| empty_slots(count).unwrap_or(usize::MAX));
    counts
}

fn cause(CardFace { set, heading, .. }: CardFace, misfit: &Misfit) -> String {
    let card = format!("a {}×{} card", set.width, set.height);
    let Misfit::Text(text) = *misfit else {
        return format!("The squares of {card} would be too small for this text size.");
    };
    let entry = heading.about.list.iter().find(|entry| entry.text == text);
    let line = entry.map(|entry| format!(" (line {})", entry.line)).unwrap_or_default();
    format!("{}{line} does not fit its place on {card} at {SMALLEST} points.", quote(text))
}

/// Refuses cards that do not fit even one to a page, and says what would help.
fn refusal(face @ CardFace { set, design, .. }: CardFace, misfit: &Misfit) -> Box<Problem> {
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
            let sides = SMALLEST_CARD..set.width.max(set.height);
            ways.push("a shorter text".to_owned());
            ways.extend(sides.rev().find(holds_it).map(smaller));
        }
    }
    if design.options.paper.is_small() {
        ways.push("a larger `paper`".to_owned());
    }
    unprintable(format!("{} Use {}.", cause(face, misfit), ways.join(", or ")))
}

fn cutting_lines(design: &Design, slots: &[Area]) -> Piece {
    let mut ends = Vec::new();
    for pair in slots.windows(2) {
        if pair[1].y > pair[0].y {
            let y = (pair[0].bottom() + pair[1].y) / 2.0;
            ends.push([(0.5, y), (design.width - 0.5, y)]);
        } else if pair[0].y == 0.0 {
            let x = (pair[0].right() + pair[1].x) / 2.0;
            ends.push([(x, 0.5), (x, design.height)]);
        }
    }
    let mut piece = Piece::default();
    piece.shape(lines(ends), Paint::Stroke(HAIRLINE, 0.4));
    piece
}
