//! Games on paper, and in the other formats that are not the game's own JSON.
//!
//! A game is laid out once, into pages of shapes and set text. PDF, SVG, PNG and the page count
//! are all read from that layout, so they cannot disagree.

#[cfg(test)]
mod audit;
mod design;
mod folio;
mod fonts;
mod formats;
mod games;
mod grid;
mod layout;
mod page;
mod section;
mod shaper;
mod table;
mod typeset;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use self::design::{Design, paper_size};
use self::folio::{Folio, Heading};
use self::fonts::Fonts;
use self::formats::plain::Plain;
use self::formats::{pdf, plain, png, svg};
use self::layout::Layout;
use self::page::Piece;
use self::section::Section;
use self::typeset::Typesetter;
use crate::model::book;
use crate::model::game::{Game, GameKind};
use crate::model::id::GameId;
use crate::model::print::{Format, Options, PDF_PAGES, PNG_PAGES};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::report::Unused;
use crate::model::request::{Entry, Settings};
use crate::model::words::count;

/// A finished game that knows how it looks.
pub trait Printable {
    fn about(&self) -> About<'_>;

    /// The puzzle with only the cards that were asked for; `None` for a game without cards.
    fn chosen_cards(&self, _: &Options) -> Option<Outcome<Box<RawValue>>> {
        None
    }

    fn player_pages(&self, folio: &mut Folio) -> Outcome<()>;

    fn host_pages(&self, folio: &mut Folio) -> Outcome<()>;

    /// The answers alone, for a share of a page at the back of a book, if they fit there.
    fn small_key(&self, _: &Design, _width: f32, _height: f32) -> Option<Piece> {
        None
    }

    /// What a small key must say besides, apart from the entries that were left out.
    fn key_notes(&self) -> Vec<Section> {
        Vec::new()
    }

    fn player_text(&self, options: &Options, out: &mut Plain) -> Outcome<()>;

    fn host_text(&self, options: &Options, out: &mut Plain) -> Outcome<()>;

    fn ipuz(&self, _: &Options) -> Option<Value> {
        None
    }
}

/// What sheets need to know of a game of any kind.
pub struct About<'a> {
    /// Of the kind.
    name: &'static str,
    /// Of the host's sheets.
    key_name: &'static str,
    has_cards: bool,
    id: GameId,
    title: Option<&'a str>,
    rtl: bool,
    language: Option<String>,
    list: &'a [Entry],
    unused: &'a [Unused],
}

impl<'a> About<'a> {
    fn of<K: GameKind>(game: &'a Game<K>, name: &'static str, rtl: bool) -> Self {
        let Game { id, request, report, .. } = game;
        let language = request.settings.common().language.as_ref();
        Self {
            name,
            key_name: "Answer key",
            has_cards: false,
            id: *id,
            title: request.title.as_deref(),
            rtl,
            language: language.map(|language| language.locale().id.to_string()),
            list: &request.list,
            unused: &report.unused,
        }
    }
}

/// One game, or a book of them.
pub struct Job<'a> {
    pub id: GameId,
    /// Of the book.
    pub title: Option<&'a str>,
    pub is_book: bool,
    pub parts: Vec<Part<'a>>,
}

pub struct Part<'a> {
    pub game: &'a dyn Printable,
    /// A pupil's name.
    pub label: Option<&'a str>,
    /// Which of a book's `games` this is a copy of.
    pub source: usize,
}

impl<'a> Job<'a> {
    pub fn of_one(game: &'a dyn Printable) -> Self {
        let parts = vec![Part { game, label: None, source: 0 }];
        Self { id: game.about().id, title: None, is_book: false, parts }
    }

    /// The title of the whole.
    pub fn name(&self) -> &'a str {
        match &self.parts[..] {
            [_] if !self.is_book => self.heading(0).title,
            _ => self.title.unwrap_or("Puzzle Book"),
        }
    }

    fn heading(&self, index: usize) -> Heading<'a> {
        let Part { game, label, .. } = self.parts[index];
        let about = game.about();
        let title = about.title.or(self.title).unwrap_or(about.name);
        Heading { about, title, number: self.is_book.then_some(index + 1), label }
    }

    /// Where the part's request stood in the body.
    fn pointer_to(&self, part: &Part) -> String {
        if self.is_book { format!("/games/{}/request", part.source) } else { String::new() }
    }

    fn blame(&self, part: &Part, problem: Box<Problem>) -> Box<Problem> {
        if self.is_book { book::blame(part.source, problem) } else { problem }
    }
}

pub struct Printer {
    font_folder: Option<PathBuf>,
    /// Loaded for the first sheet, so that a server that only sends JSON never pays for them.
    fonts: OnceLock<Fonts>,
}

impl Printer {
    pub fn new(font_folder: Option<&Path>) -> io::Result<Self> {
        if let Some(folder) = font_folder {
            folder.read_dir().map_err(|error| {
                io::Error::other(format!(
                    "cannot read the font folder {}: {error}",
                    folder.display()
                ))
            })?;
        }
        Ok(Self { font_folder: font_folder.map(Path::to_owned), fonts: OnceLock::new() })
    }

    /// The job in any format but the game's own JSON.
    pub fn print(&self, job: &Job, options: &Options) -> Outcome<Vec<u8>> {
        let paper = paper_size(options.paper);
        let pages = |most| self.drawable_pages(job, options, most);
        let page = || {
            let (mut pages, number) = (pages(usize::MAX)?, options.page.unwrap_or(1));
            if number > pages.len() {
                let all = count(pages.len(), "page");
                let detail = format!("`page` is {number}, but these sheets have {all}.");
                return Err(Problem::new(Code::BadQuery, detail));
            }
            Ok(pages.swap_remove(number - 1))
        };
        match options.format {
            Format::Pdf => pdf::write(pages(PDF_PAGES)?, paper, job.name()),
            Format::Svg => Ok(svg::write(&page()?, paper, job.name()).into_bytes()),
            Format::Png => png::write(&page()?, paper),
            Format::Zip => png::write_zip(&pages(PNG_PAGES)?, paper),
            Format::Text => Ok(plain::write(job, options)?.into_bytes()),
            Format::Ipuz => Ok(formats::ipuz::write(job, options)?.into_bytes()),
            Format::Pages => Ok(raw_json(&self.lay_out(job, options)?.count(job)?)?.get().into()),
            Format::Json => Err(Problem::new(Code::Internal, "A game's own JSON is not printed.")),
        }
    }

    fn lay_out(&self, job: &Job, options: &Options) -> Outcome<Layout> {
        let fonts = self.fonts.get_or_init(|| Fonts::load(self.font_folder.as_deref()));
        Layout::new(job, &Design::new(options, Typesetter::new(fonts), job.title))
    }

    fn drawable_pages(&self, job: &Job, options: &Options, most: usize) -> Outcome<Vec<Piece>> {
        let layout = self.lay_out(job, options)?;
        layout.check_fonts(job)?;
        layout.check_length(job, most)?;
        Ok(layout.pages)
    }
}

fn unprintable(detail: impl Into<String>) -> Box<Problem> {
    Problem::new(Code::Unprintable, detail)
}

/// For failures of the libraries that write files. Their messages may quote users' text.
fn failed(what: &str) -> Box<Problem> {
    Problem::new(Code::Internal, format!("The {what} could not be written."))
}

pub fn raw_json(value: &impl Serialize) -> Outcome<Box<RawValue>> {
    serde_json::value::to_raw_value(value).map_err(|_| failed("JSON"))
}
