//! Bingo on paper and as text: the players' cards, the host's sheets and the calling cards.

mod calling_cards;
mod card;
mod host;
mod pages;
mod set;
mod square;

use serde_json::value::RawValue;

use self::set::{BingoSet, card_label, free_text, header, instruction};
use self::square::Gallery;
use crate::bidi;
use crate::input::query::bad_query;
use crate::model::bingo::{Pattern, Puzzle};
use crate::model::image::Image;
use crate::model::print::{Options, Sheets};
use crate::model::problem::Outcome;
use crate::print::about::About;
use crate::print::formats::raw_json;
use crate::print::heading::Heading;
use crate::print::page_flow::{Audience, PageFlow};
use crate::print::plain_text::PlainText;
use crate::print::printable::Printable;
use crate::print::table::{Band, fitted};

impl Printable for BingoSet {
    fn about(&self) -> About<'_> {
        About { key_name: "host-sheet", has_cards: true, ..About::of(self, self.puzzle.rtl) }
    }

    fn chosen_cards(&self, options: &Options) -> Option<Outcome<Box<RawValue>>> {
        Some(
            options.chosen(&self.puzzle.cards).and_then(|cards| {
                raw_json(&Puzzle { cards: cards.to_vec(), ..self.puzzle.clone() })
            }),
        )
    }

    fn images_shown(&self, images: &[Image]) -> Vec<usize> {
        let Gallery { items, free } = Gallery::of(self, images);
        items.into_iter().chain([free]).flatten().collect()
    }

    fn player_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        pages::add(self, flow)
    }

    fn host_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let design = flow.design;
        if design.options.sheets == Sheets::CallingCards {
            return calling_cards::add(self, flow);
        }
        for (index, sheet) in host::sheets(self, flow.heading)?.enumerate() {
            match index {
                0 => flow.begin_key(&sheet.summary, 0.0)?,
                _ => flow.begin(&sheet.summary)?,
            }
            flow.subtitle = sheet.round;
            flow.pour(fitted(design, flow.room(), |size| Band::each(design, &sheet.lists, size)))?;
        }
        Ok(())
    }

    fn grids(&self, flow: &mut PageFlow, audience: Audience) -> Outcome<()> {
        if audience == Audience::Host {
            return Err(bad_query(
                "Bingo has no key, so `part=grid` gives only the players' cards.",
            ));
        }
        pages::add_cropped(self, flow)
    }

    fn player_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        let (puzzle, Heading { options, catalogue, .. }) = (&self.puzzle, heading);
        out.paragraph(&instruction(self, heading));
        if let Pattern::Rows(rows) = self.request.settings.goal.pattern() {
            let squares = vec![vec![Some(()); puzzle.width]; puzzle.height];
            out.grid(&squares, " ", |at, _| {
                if rows.has(at.row, at.column) { "▓" } else { "·" }.to_owned()
            })?;
        }
        let header = Vec::from_iter(header(self).iter().map(|label| Some(label.as_str())));
        let blank = free_text(self, catalogue).unwrap_or_else(|| "·".to_owned());
        let text =
            |item: &Option<u32>| Some(item.map_or(&*blank, |it| &puzzle.items[it as usize].text));
        for card in options.chosen(&puzzle.cards)? {
            let label = (!options.hides_card_labels).then(|| card_label(self, catalogue, card));
            out.paragraph(&bidi::joined(label.iter().chain(&card.name), " · "));
            let mut rows = Vec::from_iter(Some(header.clone()).filter(|row| !row.is_empty()));
            rows.extend(card.cells.iter().map(|row| row.iter().map(text).collect()));
            out.grid(&rows, " | ", |_, text| text.copied().unwrap_or_default().to_owned())?;
        }
        Ok(())
    }

    fn host_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        if heading.options.sheets == Sheets::CallingCards {
            out.sections(&[calling_cards::as_a_list(self, heading)]);
            return Ok(());
        }
        for sheet in host::sheets(self, heading)? {
            out.paragraph(&sheet.summary);
            out.sections(&sheet.lists);
        }
        Ok(())
    }
}
