//! A bingo set: the players' cards, and the host's sheets or calling cards.

mod gallery;
mod host;
mod wording;

use self::gallery::Gallery;
use self::wording::{announced, how_to_win};
use super::model::{Content, FreeSpace, NamedPattern, Pattern, Variant};
use crate::base::{Cell, Outcome};
use crate::sheet::{CardSet, Figure, Item, Section, Sheet, SheetContext, SheetDetail, bidi, say};

pub fn for_player(game: Content, context: &SheetContext) -> Sheet {
    let (settings, puzzle) = (&game.request.settings, game.puzzle);
    let gallery = Gallery::of(game, context.images);
    let items = puzzle.items.iter().zip(gallery.items);
    let free = puzzle.free_space.as_ref().map(|FreeSpace { row, column, text }| {
        // The game's own word for it is English unless its maker chose it.
        let is_chosen = settings.free_text.is_some();
        let text = if is_chosen { text.clone() } else { say!(context.catalogue, "free-square") };
        (Cell { row: *row, column: *column }, Item { image: gallery.free, ..Item::new(text) })
    });
    // The squares that must be marked are shaded, where those are the same few for everyone.
    let shaded = match (&puzzle.winning_sets[..], settings.goal.pattern()) {
        ([set], pattern) if *pattern != Pattern::Named(NamedPattern::Blackout) => set.clone(),
        _ => Vec::new(),
    };
    let has_header = !settings.has_tickets() || settings.header.is_some();
    let set = CardSet {
        width: puzzle.width,
        height: puzzle.height,
        header: if has_header { puzzle.header.clone() } else { Vec::new() },
        items: items.map(|(item, image)| Item { image, ..Item::new(&item.text) }).collect(),
        are_numbers: settings.variant() != Variant::Words,
        are_tickets: settings.has_tickets(),
        free,
        shaded,
        needs_shading: matches!(settings.goal.pattern(), Pattern::Rows(_)),
        cards: puzzle.cards.clone(),
        total: settings.card_count(),
        has_names: !settings.names().is_empty(),
    };
    // Nobody can play without knowing what wins, so that follows even the maker's own instructions.
    let goal = how_to_win(game, context.catalogue, &settings.goal);
    let sentences = context.instructions.into_iter().chain([&*goal]);
    let instructions =
        bidi::joined(sentences.filter(|_| context.shows(SheetDetail::Instructions)), " ");
    Sheet { instructions, figure: Some(Figure::Cards(set)), ..Sheet::default() }
}

pub fn for_host(game: Content, context: &SheetContext) -> Outcome<Vec<Sheet>> {
    if !context.wants_calling_cards {
        return host::sheets(game, context);
    }
    // They are in the order of the list, so that they do not show the order of play.
    let mut calls: Vec<_> = game.solution.calls.iter().collect();
    calls.sort_by_key(|call| call.item);
    let gallery = Gallery::of(game, context.images);
    let items = calls.into_iter().map(|call| Item {
        note: bidi::joined(call.clue.iter().chain(&call.other_clues), " · "),
        image: gallery.items[call.item],
        ..Item::new(announced(game, call.item))
    });
    let cards = Figure::CutOuts(Section::new(context.catalogue, "calling-cards", items));
    Ok(vec![Sheet { figure: Some(cards), ..Sheet::default() }])
}
