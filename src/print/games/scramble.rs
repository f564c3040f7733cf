//! A scramble: numbered rows of letter tiles, each with a line to write on.

use crate::bidi;
use crate::catalogue::say;
use crate::input::query::bad_query;
use crate::model::game::Game;
use crate::model::id::{Encoder, GameId};
use crate::model::problem::Outcome;
use crate::model::scramble::{Hint, Scramble, ScrambledItem, SolvedItem};
use crate::print::about::About;
use crate::print::design::{BLACK, Design, GRAY};
use crate::print::heading::Heading;
use crate::print::page::{Align, Area, Paint, Piece, rounded};
use crate::print::page_flow::{Audience, PageFlow};
use crate::print::plain_text::PlainText;
use crate::print::printable::{KeyRoom, Printable};
use crate::print::section::{Item, Section};
use crate::print::table::{Band, Table, fitted, height_of};
use crate::print::typeset::{bold, regular};

type ScrambleGame = Game<Scramble>;

impl Printable for ScrambleGame {
    fn about(&self) -> About<'_> {
        About::of(self, self.puzzle.rtl)
    }

    fn player_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let (design, items) = (flow.design, &self.puzzle.items);
        flow.begin(&instruction(flow.heading))?;
        let bank = [Section::bank(self.puzzle.words.as_deref(), flow.heading)];
        let bank = |size: f32| Band::new(design, &bank, size);
        let rows = |size: f32, air: f32| {
            let rows = TileRows::new(self, design, size);
            let rows = items.iter().map(|item| rows.row(item, air)).collect();
            Band(vec![Table::of_rows(rows, design.width, Some(self.puzzle.rtl))])
        };
        let lists = |size, air| [rows(size, air), bank(size)];
        // Below the middle size there is no room to write, so a second page is better.
        for (size, _) in design.list_sizes().take(3) {
            let spare = flow.room() - height_of(&lists(size, 0.0)) - 1.0;
            if spare >= 0.0 {
                return flow.pour(lists(size, (spare / items.len() as f32).min(size * 2.0)));
            }
        }
        // Every page needs the bank. One too long to repeat comes first, where it is seen.
        let rows = rows(design.body, design.body * 0.5);
        match design.list_sizes().find(|&(size, _)| bank(size).height() <= design.height / 3.0) {
            Some((size, _)) => flow.pour_above(rows, || bank(size)),
            None => {
                flow.pour(fitted(design, flow.room(), |size| vec![bank(size)]))?;
                flow.add(Piece::with_height(design.body));
                flow.pour([rows])
            }
        }
    }

    fn host_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let (design, sections) = (flow.design, key_sections(self, flow.heading));
        flow.begin_key("", 0.0)?;
        flow.pour(fitted(design, flow.room(), |size| Band::each(design, &sections, size)))
    }

    fn grids(&self, _: &mut PageFlow, _: Audience) -> Outcome<()> {
        Err(bad_query("A scramble has no grid, so it cannot be printed with `part=grid`."))
    }

    fn small_key(&self, design: &Design, heading: &Heading, room: KeyRoom) -> Option<Piece> {
        let KeyRoom { width, height, least } = room;
        let answers = Section::bare(self.solution.items.iter().map(|it| answer(self, heading, it)));
        let band = |(size, _)| Band(vec![Table::new(design, &answers, size, width)]);
        let mut bands = design.sizes_down_to(least).skip(1).map(band);
        let mut band = bands.find(|it| it.height() <= height)?;
        Some(band.take(height, self.puzzle.rtl)?.mirrored_if(self.puzzle.rtl, width))
    }

    fn small_key_id(&self) -> GameId {
        let mut answers = Encoder::new();
        answers.each(&self.solution.items, |out, item| out.text(&item.text));
        answers.each(&self.report.unused, |out, unused| out.text(&unused.text));
        answers.finish()
    }

    fn player_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        out.paragraph(&instruction(heading));
        let item = |item: &ScrambledItem| Item {
            aside: "_".repeat(2 * item.tiles.len().min(20)),
            note: item
                .hint
                .as_ref()
                .map(|hint| say!(heading.catalogue, "hint", hint = hint))
                .unwrap_or_default(),
            ..Item::numbered(item.number, spaced(item))
        };
        let bank = Section::bank(self.puzzle.words.as_deref(), heading);
        out.sections(&[Section::bare(self.puzzle.items.iter().map(item)), bank]);
        Ok(())
    }

    fn host_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        out.sections(&key_sections(self, heading));
        Ok(())
    }
}

fn instruction(heading: &Heading) -> String {
    heading.instruction(say!(heading.catalogue, "unscramble"))
}

/// The tiles with spaces between them: run together, the letters of some scripts join.
fn spaced(item: &ScrambledItem) -> String {
    Vec::from_iter(item.tiles.iter().map(|tile| &**tile)).join(" ")
}

fn answer(game: &ScrambleGame, heading: &Heading, item: &SolvedItem) -> Item {
    /// A key shows only this many other answers, or a list of anagrams would repeat itself in every
    /// row.
    const SHOWN: usize = 4;
    let (others, words) = game.alternatives(item.number - 1);
    let entries = others.iter().map(|&other| game.solution.items[other].text.clone());
    // The other words are written as the answer is: in capitals only if it is all capitals.
    let is_in_capitals = !item.text.contains(char::is_lowercase);
    let words = words.iter().map(|word| match is_in_capitals {
        true => word.to_ascii_uppercase(),
        false => word.to_ascii_lowercase(),
    });
    let more = others.len().checked_sub(SHOWN).filter(|&more| more > 0);
    let more = more.map(|count| say!(heading.catalogue, "more-answers", count = count));
    let answers = [item.text.clone()].into_iter().chain(entries.take(SHOWN)).chain(words);
    Item::numbered(item.number, bidi::joined(answers.chain(more), " / "))
}

fn key_sections(game: &ScrambleGame, heading: &Heading) -> [Section; 2] {
    /// A scramble of up to this many tiles stands beside its answer, and a longer one below it.
    const BRIEF_TILES: usize = 14;
    let pairs = game.solution.items.iter().zip(&game.puzzle.items);
    let answers = pairs.map(|(solved, mixed)| {
        let item = answer(game, heading, solved);
        match mixed.tiles.len() {
            ..=BRIEF_TILES => Item { aside: spaced(mixed), ..item },
            _ => Item { note: spaced(mixed), ..item },
        }
    });
    [
        Section { most_columns: 2, ..Section::new(heading.catalogue, "answers", answers) },
        Section::repeats(heading),
    ]
}

/// Where the parts of every row go.
struct TileRows<'a> {
    design: &'a Design<'a>,
    size: f32,
    /// The side of a tile.
    tile: f32,
    /// Where the tiles start.
    left: f32,
    /// Where the line to write on starts, unless the tiles reach past it.
    line_left: f32,
    hints_are_letters: bool,
    rtl: bool,
}

impl<'a> TileRows<'a> {
    fn new(game: &ScrambleGame, design: &'a Design, size: f32) -> Self {
        let items = &game.puzzle.items;
        let left = design.typesetter.width(&items.len().to_string(), bold(size)) + size;
        let longest = items.iter().map(|item| item.tiles.len()).max().unwrap_or(1) as f32;
        let most = (design.width - left) * 0.56;
        let tile = (most / longest / 1.12).clamp(size * 1.4, size * 1.75);
        let line_left = left + (longest * tile * 1.12).clamp(most * 0.55, most) + size;
        let hints_are_letters = game.request.settings.hint == Some(Hint::FirstLetter);
        Self { design, size, tile, left, line_left, hints_are_letters, rtl: game.puzzle.rtl }
    }

    /// `air` is extra height, to spread a short list over its page.
    fn row(&self, item: &ScrambledItem, air: f32) -> Piece {
        let Self { design: Design { typesetter, width, least, .. }, size, tile, left, .. } = *self;
        let mut row = Piece::default();
        let number = typesetter.wrap(&item.number.to_string(), bold(size), left);
        row.text(number, Area::new(0.0, 0.0, left - size * 0.9, tile), Align::Right, BLACK);
        let (tile_rows, end) = self.add_tiles(item, &mut row);
        let mut line = Area::new(self.line_left, 0.0, width - self.line_left, tile);
        if tile_rows > 1 || end > self.line_left - size * 0.5 {
            line = Area::new(left, row.height + size * 0.4, width - left, tile);
        }
        // There are as many lines to write on as there are rows of tiles.
        for index in 0..tile_rows {
            row.height = line.bottom() + index as f32 * (tile + size * 0.4);
            row.rule(line.x, line.right(), row.height, GRAY, 0.6);
        }
        match &item.hint {
            Some(letter) if self.hints_are_letters => {
                let letter = typesetter.letter(letter, regular(size * 1.2), line.width, tile);
                row.text(letter, line, Align::Left, BLACK);
            }
            Some(clue) => {
                let clue = typesetter.wrap(clue, regular((size * 0.85).max(*least)), width - left);
                let area = Area::new(left, row.height + 2.0, width - left, clue.height);
                row.height = area.bottom();
                // A right-to-left sheet is mirrored afterwards, so left is where it starts.
                let align = if clue.rtl == self.rtl { Align::Left } else { Align::Right };
                row.text(clue, area, align, GRAY);
            }
            None => {}
        }
        row.shift(0.0, air / 2.0 + 1.0);
        row.height += air + size * 0.55;
        row
    }

    /// Adds an item's tiles, and gives how many rows they take and where the last one ends.
    fn add_tiles(&self, item: &ScrambledItem, row: &mut Piece) -> (usize, f32) {
        let Self { design, tile, left, .. } = *self;
        let (gap, style) = (tile * 0.12, bold((tile * 0.6).max(design.least)));
        let set = |letter: &str| {
            let block = design.typesetter.letter(letter, style, tile * 1.8, tile * 0.94);
            (tile.max(block.width + tile * 0.2), block)
        };
        let (mut x, mut y, mut rows) = (left, 0.0, 1);
        for word in item.tiles.split(|letter| &**letter == " ") {
            let length: f32 = word.iter().map(|letter| set(letter).0 + gap).sum();
            for (index, letter) in word.iter().enumerate() {
                let (width, block) = set(letter);
                if x > left && x + (if index == 0 { length } else { width }) > design.width {
                    (x, y, rows) = (left, y + tile + 2.0 * gap, rows + 1);
                }
                let area = Area::new(x, y, width, tile);
                if &**letter != "-" {
                    row.shape(rounded(area, tile * 0.16), Paint::Fill(design.tint));
                }
                row.letter(block, area, BLACK);
                x += width + gap;
            }
            x += tile * 0.6;
        }
        row.height = y + tile;
        (rows, x - tile * 0.6)
    }
}
