//! A bingo set: pages of cards, and the host's calls, list and winners.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::bingo_pages;
use crate::model::bingo::{Bingo, Call, NamedPattern, Pattern, Puzzle, Variant};
use crate::model::game::Game;
use crate::model::print::Options;
use crate::model::problem::Outcome;
use crate::model::words::series;
use crate::print::folio::Folio;
use crate::print::formats::plain::Plain;
use crate::print::section::{Item, Section};
use crate::print::table::{Band, fitted};
use crate::print::{About, Printable, raw_json};

pub type Set = Game<Bingo>;

impl Printable for Set {
    fn about(&self) -> About<'_> {
        About {
            key_name: "Host sheet",
            has_cards: true,
            ..About::of(self, "Bingo", self.puzzle.rtl)
        }
    }

    fn chosen_cards(&self, options: &Options) -> Option<Outcome<Box<RawValue>>> {
        Some(
            options.chosen(&self.puzzle.cards).and_then(|cards| {
                raw_json(&Puzzle { cards: cards.to_vec(), ..self.puzzle.clone() })
            }),
        )
    }

    fn player_pages(&self, folio: &mut Folio) -> Outcome<()> {
        bingo_pages::add(self, folio)
    }

    fn host_pages(&self, folio: &mut Folio) -> Outcome<()> {
        let design = folio.design;
        let (summary, sections) = host_sheet(self, design.options)?;
        folio.begin(&summary);
        folio.pour(fitted(design, folio.room(), |size| Band::each(design, &sections, size)))
    }

    fn player_text(&self, options: &Options, out: &mut Plain) -> Outcome<()> {
        let puzzle = &self.puzzle;
        out.paragraph(&goal(self));
        if let Pattern::Rows(rows) = self.request.settings.goal.pattern() {
            let squares = vec![vec![Some(()); puzzle.width]; puzzle.height];
            out.grid(&squares, " ", |at, _| {
                if rows.has(at.row, at.column) { "▓" } else { "·" }.to_owned()
            })?;
        }
        let header = Vec::from_iter(header(self).iter().map(|label| Some(label.as_str())));
        let blank = puzzle.free_space.as_ref().map_or("·", |free| &free.text);
        let text =
            |item: &Option<u32>| Some(item.map_or(blank, |it| &puzzle.items[it as usize].text));
        for card in options.chosen(&puzzle.cards)? {
            if !options.hides_card_labels {
                out.paragraph(&card_label(self, card.number));
            }
            let mut rows = Vec::from_iter(Some(header.clone()).filter(|row| !row.is_empty()));
            rows.extend(card.cells.iter().map(|row| row.iter().map(text).collect()));
            out.grid(&rows, " | ", |_, text| text.copied().unwrap_or_default().to_owned())?;
        }
        Ok(())
    }

    fn host_text(&self, options: &Options, out: &mut Plain) -> Outcome<()> {
        let (summary, sections) = host_sheet(self, options)?;
        out.paragraph(&summary);
        out.sections(&sections);
        Ok(())
    }
}

pub fn is_ticket(game: &Set) -> bool {
    game.request.settings.variant() == Variant::Ball90
}

pub fn card_label(game: &Set, number: usize) -> String {
    format!("Card {number} of {}", game.puzzle.cards.len())
}

/// A 90-ball ticket has no column labels, unless some were asked for.
pub fn header(game: &Set) -> &[String] {
    if is_ticket(game) && game.request.settings.header.is_none() {
        &[]
    } else {
        &game.puzzle.header
    }
}

/// As a caller says it: "B 12" in 75-ball.
fn announced(game: &Set, call: &Call) -> String {
    let settings = &game.request.settings;
    let range = settings.column_range().filter(|_| settings.variant() == Variant::Ball75);
    let column = range.and_then(|range| game.puzzle.header.get(call.item / range));
    column.map_or_else(|| call.text.clone(), |label| format!("{label} {}", call.text))
}

/// What a player must do to win.
pub fn goal(game: &Set) -> String {
    let (puzzle, settings) = (&game.puzzle, &game.request.settings);
    let (one, many) = match settings.variant() {
        Variant::Ball90 => ("row", "rows"),
        _ if puzzle.width == puzzle.height => {
            ("row, column or diagonal", "rows, columns or diagonals")
        }
        _ => ("row or column", "rows or columns"),
    };
    let target = match (settings.goal.pattern(), puzzle.sets_to_win) {
        (Pattern::Named(NamedPattern::Line), 1) => format!("a full {one}"),
        (Pattern::Named(NamedPattern::Line), lines) => format!("{lines} full {many}"),
        (Pattern::Named(NamedPattern::Corners), _) => "all four corners".to_owned(),
        (Pattern::Named(NamedPattern::X), _) => "both diagonals".to_owned(),
        (Pattern::Named(NamedPattern::Blackout), _) => "the whole card".to_owned(),
        (Pattern::Rows(_), _) => "every shaded square".to_owned(),
    };
    format!("Mark {target} to win.")
}

/// A line that says who wins first, and the lists below it.
fn host_sheet(game: &Set, options: &Options) -> Outcome<(String, [Section; 4])> {
    /// Longer rows would be hard to search, and could outgrow a page.
    const CARDS_A_ROW: usize = 12;
    let (puzzle, solution) = (&game.puzzle, &game.solution);
    let mut winners: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for card in options.chosen(&puzzle.cards)? {
        winners.entry(solution.winning_call[card.number - 1]).or_default().push(card.number);
    }
    let noun = |cards: &[usize]| if cards.len() == 1 { "card" } else { "cards" };
    let mut summary = goal(game);
    if let Some((call, cards)) = winners.first_key_value() {
        let among =
            options.cards.as_ref().map(|it| format!(" of cards {}–{}", it.start(), it.end()));
        let among = among.unwrap_or_default();
        summary +=
            &format!(" First to win{among}: {} {}, on call {call}.", noun(cards), series(cards));
    }
    let winners = winners.iter().flat_map(|(call, cards)| {
        cards.chunks(CARDS_A_ROW).map(move |cards| {
            let numbers = Vec::from_iter(cards.iter().map(usize::to_string)).join(", ");
            Item {
                label: format!("Call {call}"),
                ..Item::new(format!("{} {numbers}", noun(cards)))
            }
        })
    });

    let call = |(index, call): (usize, &Call)| match &call.clue {
        Some(clue) => Item { note: call.text.clone(), ..Item::numbered(index + 1, clue) },
        None => Item::numbered(index + 1, announced(game, call)),
    };
    let mut called_at = vec![0; puzzle.items.len()];
    for (index, call) in solution.calls.iter().enumerate() {
        called_at[call.item] = index + 1;
    }
    let list = puzzle.items.iter().zip(called_at).enumerate().map(|(index, (item, call))| {
        let label = item.entry.map(|_| (index + 1).to_string()).unwrap_or_default();
        Item { label, aside: format!("call {call}"), ..Item::new(&item.text) }
    });
    // A number to call must stand out from the number of its call.
    let bold_texts = solution.calls.iter().all(|call| call.clue.is_none());
    let sections = [
        Section {
            ticks: true,
            bold_texts,
            ..Section::new("Call order", solution.calls.iter().enumerate().map(call))
        },
        Section::new("Who wins when", winners),
        Section::new("The full list", list),
        Section::left_out(&game.report.unused),
    ];
    Ok((summary, sections))
}
