//! A word search: the grid over its word bank, and a key that lists each word.

mod drawing;

use serde_json::Value;

use self::drawing::{PADDING, RULER, WordSearchGame, found_cells, needs};
use crate::bidi;
use crate::catalogue::say;
use crate::model::game::GameKind;
use crate::model::grid::{Cell, Direction};
use crate::model::print::{Bank, SheetDetail};
use crate::model::problem::Outcome;
use crate::model::report::Concern;
use crate::model::view::View;
use crate::model::word_search::{FoundWord, SoughtClue, WordSearch};
use crate::print::about::About;
use crate::print::design::{BLACK, Design, GRAY};
use crate::print::formats::ipuz;
use crate::print::grid::{Grid, GridNeeds};
use crate::print::heading::Heading;
use crate::print::page::{Align, Piece, Trim};
use crate::print::page_flow::{Audience, PageFlow};
use crate::print::plain_text::PlainText;
use crate::print::printable::{KeyRoom, Printable};
use crate::print::section::{Item, Section};
use crate::print::table::{Band, Table, height_of};
use crate::print::typeset::{SMALLEST, regular};

impl Printable for WordSearchGame {
    fn about(&self) -> About<'_> {
        let message = self.request.settings.hidden_message.as_deref();
        About { message, ..About::of(self, self.puzzle.rtl) }
    }

    fn player_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let (grid, lists) = begin(self, flow)?;
        flow.add(drawing::puzzle(self, flow.design, grid));
        add_lists(flow, lists)
    }

    fn host_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let (design, discard) = (flow.design, &mut |_, _| Ok(()));
        // A key is never larger than its puzzle.
        let players =
            begin(self, &mut PageFlow::new(design, flow.heading, Audience::Player, discard));
        let largest = players.map(|(grid, _)| grid.side);
        let needs = |border| {
            let needs = needs(self, design, border);
            GridNeeds { largest: *largest.as_ref().unwrap_or(&needs.largest), ..needs }
        };
        let GridNeeds { rows, tolerable, largest, .. } = needs(RULER);
        flow.begin_key("", rows as f32 * tolerable.min(largest) + 2.0 * RULER)?;
        let has_rulers = needs(RULER).within(design, design.width, flow.room()).is_some();
        let needs = needs(if has_rulers { RULER } else { PADDING });
        let sections = key_sections(self, flow.heading);
        let (grid, lists) = needs.above(flow, |size| Band::each(design, &sections, size))?;
        let mut piece = drawing::key(self, design, grid);
        if has_rulers {
            drawing::add_rulers(self, design, grid, &mut piece);
        }
        flow.add(piece);
        add_lists(flow, lists)
    }

    fn grids(&self, flow: &mut PageFlow, audience: Audience) -> Outcome<()> {
        let design = flow.design;
        let grid = GridNeeds { stretch: 1.0, ..needs(self, design, PADDING) }
            .alone(design, design.height)?;
        let draw = if audience == Audience::Host { drawing::key } else { drawing::puzzle };
        flow.add_page(draw(self, design, grid), Trim::Cropped)
    }

    fn small_key(&self, design: &Design, _: &Heading, room: KeyRoom) -> Option<Piece> {
        let needs = GridNeeds { least: [SMALLEST * 1.06; 3], ..needs(self, design, PADDING) };
        let grid = needs.within(design, room.width, room.height)?;
        (drawing::letter_size(design, grid) >= room.least).then(|| drawing::key(self, design, grid))
    }

    fn key_notes(&self, heading: &Heading) -> Vec<Section> {
        let secrets =
            self.solution.words.iter().filter(|word| self.request.list[word.entry].secret);
        let secrets = secrets.map(|word| Item::new(&word.text));
        vec![Section::new(heading.catalogue, "secret-words", secrets), message(self, heading)]
    }

    fn player_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        out.paragraph(&instruction(self, heading));
        out.grid(&self.puzzle.grid, " ", |_, letter| letter.map_or("", |it| it).to_owned())?;
        out.sections(&[bank(self, heading)]);
        Ok(())
    }

    fn host_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        let found = found_cells(self);
        out.grid(&self.puzzle.grid, " ", |cell, letter| match letter {
            Some(letter) if found.contains(&cell) => letter.to_string(),
            Some(_) => "·".to_owned(),
            None => String::new(),
        })?;
        out.sections(&key_sections(self, heading));
        Ok(())
    }

    fn ipuz(&self, heading: &Heading) -> Option<Value> {
        Some(ipuz::word_search(self, heading, &bank(self, heading)))
    }
}

/// Starts the player's page, and works out the grid and the lists that go next.
fn begin(game: &WordSearchGame, flow: &mut PageFlow) -> Outcome<(Grid, Vec<Band>)> {
    let (design, heading) = (flow.design, flow.heading);
    flow.begin(&instruction(game, heading))?;
    let bank = [bank(game, heading)];
    let lists = |size| {
        let mut lists = Band::each(design, &bank, size);
        let message = game.solution.hidden_message.as_ref();
        lists.extend(message.map(|_| message_line(design, heading, size)));
        lists
    };
    needs(game, design, PADDING).above(flow, lists)
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::E => "→",
        Direction::SE => "↘",
        Direction::S => "↓",
        Direction::SW => "↙",
        Direction::W => "←",
        Direction::NW => "↖",
        Direction::N => "↑",
        Direction::NE => "↗",
    }
}

fn instruction(game: &WordSearchGame, heading: &Heading) -> String {
    let (Heading { catalogue, options, .. }, puzzle) = (heading, &game.puzzle);
    if !options.shows(SheetDetail::Instructions) {
        return String::new();
    }
    let (listed, secret) = (puzzle.words.len() + puzzle.clues.len(), puzzle.secret_count);
    let mut sentences = vec![match options.bank {
        Bank::Clues if listed > 0 => say!(catalogue, "find-clued-words", count = listed),
        Bank::Words if listed > 0 => say!(catalogue, "find-words", count = listed),
        _ => say!(catalogue, "find-hidden-words", count = listed + secret),
    }];
    if secret > 0 && listed > 0 && options.bank != Bank::None {
        sentences.push(say!(catalogue, "find-secret-words", count = secret));
    }
    sentences.extend(puzzle.has_copies.then(|| say!(catalogue, "words-inside-words")));
    sentences.extend(game.solution.hidden_message.iter().map(|message| match message.exact {
        true => say!(catalogue, "message-in-leftovers"),
        false => say!(catalogue, "message-in-first-leftovers"),
    }));
    // Nobody can solve it without the directions, so they are given even after the maker's own
    // instructions.
    let arrows = Vec::from_iter(puzzle.directions.iter().map(|&it| arrow(it))).join("\u{a0}");
    let directions = say!(catalogue, "words-run", arrows = arrows);
    bidi::joined([heading.instruction(sentences.join(" ")), directions], " ")
}

fn bank(game: &WordSearchGame, heading: &Heading) -> Section {
    let puzzle = WordSearch::shown(&game.puzzle, View::of_sheets(heading.options));
    let words = puzzle.words.iter().map(|word| Item::new(&word.text));
    let clues = puzzle.clues.iter().map(|SoughtClue { clue, length }| {
        let clue = clue.as_deref().unwrap_or("?");
        Item::new(heading.clue_with_lengths(Some(clue), &length.to_string()))
    });
    let items = words.chain(clues);
    let name = if puzzle.words.is_empty() { "clues" } else { "words-to-find" };
    Section { ticks: true, most_columns: 5, ..Section::new(heading.catalogue, name, items) }
}

fn message(game: &WordSearchGame, heading: &Heading) -> Section {
    let message = game.solution.hidden_message.iter();
    let message = message.map(|it| Item::new(crate::text::clean(&it.text)));
    Section::new(heading.catalogue, "hidden-message", message)
}

fn key_sections(game: &WordSearchGame, heading: &Heading) -> [Section; 3] {
    let (mut words, catalogue) = (Vec::from_iter(&game.solution.words), heading.catalogue);
    crate::text::sort_alphabetically(&mut words, heading.about.language, |word| &word.text);
    let item = |word: &FoundWord| {
        let (Cell { row, column }, arrow) = (word.start, arrow(word.direction));
        let secret = game.request.list[word.entry].secret.then(|| say!(catalogue, "secret-word"));
        let note = catalogue.list(secret.into_iter().chain(nesting_note(game, heading, word)));
        let aside =
            say!(catalogue, "word-place", row = row + 1, column = column + 1, arrow = arrow);
        Item { aside, note, ..Item::new(&word.text) }
    };
    let answers = Section::new(catalogue, "answers", words.into_iter().map(item));
    [answers, message(game, heading), Section::repeats(heading)]
}

/// Names the words within which `word` can be read.
fn nesting_note(game: &WordSearchGame, heading: &Heading, word: &FoundWord) -> Option<String> {
    /// The key rings every copy, so the note need not name every host.
    const SHOWN: usize = 3;
    let mut nested = game.report.warnings.iter().filter(|it| it.code == Concern::Nested);
    let hosts = &nested.find(|warning| warning.entries[0] == word.entry)?.entries[1..];
    let names = hosts.iter().take(SHOWN).map(|&host| game.request.list[host].text.as_str());
    let names = heading.catalogue.list(names.chain((hosts.len() > SHOWN).then_some("…")));
    let message = if word.inside.is_some() { "inside-words" } else { "also-in-words" };
    Some(say!(heading.catalogue, message, words = names))
}

fn message_line(design: &Design, heading: &Heading, size: f32) -> Band {
    let mut row = Piece::with_height(size * 1.6);
    let caption = say!(heading.catalogue, "message");
    let caption = design.typesetter.wrap(&caption, regular(size), design.width);
    let left = caption.width + 6.0;
    row.paragraph(caption, left, Align::Left, BLACK);
    row.rule(left, design.width, row.height - 0.5, GRAY, 0.6);
    Band(vec![Table::of_rows(vec![row], design.width, None)])
}

/// Lists that do not fit under the grid get a page of their own.
fn add_lists(flow: &mut PageFlow, lists: Vec<Band>) -> Outcome<()> {
    if height_of(&lists) > flow.room().max(0.0) {
        flow.turn()?;
    }
    flow.pour(lists)
}
