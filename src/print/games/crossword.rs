//! A crossword: the grid over Across and Down, and a key with its grid in the same place.

use serde_json::Value;

use crate::catalogue::say;
use crate::model::crossword::{Clue, Crossword, Way};
use crate::model::game::Game;
use crate::model::grid::Cell;
use crate::model::problem::Outcome;
use crate::print::about::About;
use crate::print::design::{BLACK, Design, SMALLEST_IN_A_BOOK, WHITE};
use crate::print::formats::ipuz;
use crate::print::grid::{Grid, GridNeeds};
use crate::print::heading::Heading;
use crate::print::page::{Align, Area, Paint, Piece, Trim, rectangles};
use crate::print::page_flow::{Audience, PageFlow};
use crate::print::plain_text::PlainText;
use crate::print::printable::{KeyRoom, Printable};
use crate::print::section::{Item, Section};
use crate::print::table::{Band, fitted};
use crate::print::typeset::{bold, regular};

type CrosswordGame = Game<Crossword>;

impl Printable for CrosswordGame {
    fn about(&self) -> About<'_> {
        About::of(self, self.puzzle.rtl)
    }

    fn player_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let (grid, clues) = begin(self, flow)?;
        flow.add(draw(self, flow.design, grid, Audience::Player));
        flow.pour(clues)
    }

    fn host_pages(&self, flow: &mut PageFlow) -> Outcome<()> {
        let design = flow.design;
        let discard = &mut |_, _| Ok(());
        let mut players = PageFlow::new(design, flow.heading, Audience::Player, discard);
        let (grid, _) = begin(self, &mut players)?;
        flow.begin_key("", grid.height)?;
        flow.add(Piece::with_height((players.top() - flow.top()).max(0.0)));
        flow.add(draw(self, design, grid, Audience::Host));
        let (answers, left_out) = (answers(self, flow.heading), [Section::repeats(flow.heading)]);
        let lists =
            |size| vec![Band::new(design, &answers, size), Band::new(design, &left_out, size)];
        flow.pour(fitted(design, flow.room(), lists))
    }

    fn grids(&self, flow: &mut PageFlow, audience: Audience) -> Outcome<()> {
        let grid = needs(self, flow.design).alone(flow.design, flow.design.height)?;
        flow.add_page(draw(self, flow.design, grid, audience), Trim::Cropped)
    }

    fn small_key(&self, design: &Design, _: &Heading, room: KeyRoom) -> Option<Piece> {
        // Nobody writes in a key, so its squares need only hold a letter.
        let needs = GridNeeds { least: [room.least * 1.06; 3], ..needs(self, design) };
        Some(draw(self, design, needs.within(design, room.width, room.height)?, Audience::Host))
    }

    fn player_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        out.paragraph(&instruction(self, heading));
        out.grid(&self.puzzle.grid, "", |_, square| match square {
            None => String::new(),
            Some(0) => "[  ]".to_owned(),
            Some(number) => format!("[{number:<2}]"),
        })?;
        out.sections(&clues(self, heading));
        out.sections(&[bank(self, heading)]);
        Ok(())
    }

    fn host_text(&self, heading: &Heading, out: &mut PlainText) -> Outcome<()> {
        out.grid(&self.solution.grid, " ", |_, letter| letter.map_or("·", |it| it).to_owned())?;
        out.sections(&answers(self, heading));
        out.sections(&[Section::repeats(heading)]);
        Ok(())
    }

    fn ipuz(&self, heading: &Heading) -> Option<Value> {
        Some(ipuz::crossword(self, heading))
    }
}

/// Starts the player's page, and works out the grid that goes next.
fn begin(game: &CrosswordGame, flow: &mut PageFlow) -> Outcome<(Grid, Vec<Band>)> {
    let design = flow.design;
    flow.begin(&instruction(game, flow.heading))?;
    let (clues, bank) = (clues(game, flow.heading), [bank(game, flow.heading)]);
    let lists = |size| vec![Band::new(design, &clues, size), Band::new(design, &bank, size)];
    needs(game, design).above(flow, lists)
}

fn needs(game: &CrosswordGame, design: &Design) -> GridNeeds {
    GridNeeds {
        columns: game.puzzle.width,
        rows: game.puzzle.height,
        largest: design.body * 3.0,
        pleasant: design.by_text_size([23.0, 28.0, 32.0]),
        tolerable: design.by_text_size([13.0, 19.0, 23.0]),
        least: [10.0, 17.0, 21.0],
        border: 1.0,
        stretch: 1.0,
    }
}

impl Clue {
    /// The clue, if it has one, and the lengths of its answer's words.
    pub(in crate::print) fn in_full(&self, heading: &Heading) -> String {
        heading.clue_with_lengths(self.clue.as_deref(), &self.enumeration)
    }
}

fn has_clues(game: &CrosswordGame) -> bool {
    game.puzzle.across.iter().chain(&game.puzzle.down).any(|clue| clue.clue.is_some())
}

/// With a word bank and no clues, the words are fitted in by their lengths.
fn is_fill_in(game: &CrosswordGame, heading: &Heading) -> bool {
    !has_clues(game) && !bank(game, heading).items.is_empty()
}

fn instruction(game: &CrosswordGame, heading: &Heading) -> String {
    let usual = if has_clues(game) {
        "solve-clues"
    } else if is_fill_in(game, heading) {
        "fit-words"
    } else {
        "write-clues"
    };
    heading.instruction(say!(heading.catalogue, usual))
}

fn bank(game: &CrosswordGame, heading: &Heading) -> Section {
    Section::bank(game.puzzle.words.as_deref(), heading)
}

fn clues(game: &CrosswordGame, heading: &Heading) -> [Section; 2] {
    let needs_clues = !is_fill_in(game, heading);
    let item = |clue: &Clue| Item {
        has_blank: needs_clues && clue.clue.is_none(),
        ..Item::numbered(clue.number, clue.in_full(heading))
    };
    [("across", &game.puzzle.across), ("down", &game.puzzle.down)].map(|(name, clues)| {
        let mut section = Section::new(heading.catalogue, name, clues.iter().map(item));
        if section.items.iter().any(|item| item.has_blank) {
            section.most_columns = 1;
        }
        section
    })
}

fn answers(game: &CrosswordGame, heading: &Heading) -> [Section; 2] {
    let mut answers = Vec::from_iter(&game.solution.words);
    answers.sort_by_key(|answer| answer.number);
    [("across", Way::Across), ("down", Way::Down)].map(|(name, way)| {
        let answers = answers.iter().filter(|answer| answer.direction == way);
        Section::new(
            heading.catalogue,
            name,
            answers.map(|answer| Item::numbered(answer.number, &answer.text)),
        )
    })
}

fn draw(game: &CrosswordGame, design: &Design, grid: Grid, audience: Audience) -> Piece {
    let (puzzle, typesetter, side) = (&game.puzzle, &design.typesetter, grid.side);
    let squares = Cell::all(puzzle.width, puzzle.height)
        .filter_map(|cell| Some((cell, grid.square(cell), *cell.of(&puzzle.grid)?)));
    let mut piece = Piece::with_height(grid.height);
    let outlines = rectangles(squares.clone().map(|(_, square, _)| square));
    // Every gap is shaded alike, so that one which the squares close in is not taken for a square.
    piece.shape(rectangles([grid.area]), Paint::Fill(design.tint));
    piece.shape(outlines.clone(), Paint::Fill(WHITE));
    piece.shape(outlines, Paint::Stroke(BLACK, (side / 28.0).clamp(0.5, 1.0)));

    let smallest = if design.options.paper.is_book_page() { SMALLEST_IN_A_BOOK } else { 4.5 };
    let number_size = (side * 0.32).clamp(smallest, design.body * 0.7);
    let number_height = number_size * 0.9 + 1.0;
    // On a key with small squares the letters matter more than the numbers.
    let has_numbers = audience == Audience::Player || side - number_height >= design.least * 1.4;
    let letter_top = if has_numbers { number_height } else { 0.0 };
    for (cell, Area { x, y, .. }, number) in squares {
        if has_numbers && number > 0 {
            let area = Area::new(x + 1.3, y + 0.8, side - 2.6, number_height - 0.8);
            let block = typesetter.letter(
                &number.to_string(),
                regular(number_size),
                area.width,
                area.height,
            );
            piece.text(block, area, if puzzle.rtl { Align::Right } else { Align::Left }, BLACK);
        }
        if let Some(letter) = cell.of(&game.solution.grid).filter(|_| audience == Audience::Host) {
            let area = Area::new(x, y + letter_top, side, side - letter_top * 1.15);
            let style = bold((side * 0.52).max(design.least.min(side / 1.06)));
            let block = typesetter.letter(letter, style, side * 0.86, area.height);
            piece.letter(block, area, BLACK);
        }
    }
    piece
}
