//! Fills one game's pages from the top, for its players or its host, and starts another under the
//! game's title when one is full.

use super::design::{BLACK, Design, GRAY};
use super::page::{Align, Area, Paint, Piece, Trim, rounded};
use super::table::{Band, fitted, height_of};
use crate::base::Outcome;
use crate::print::heading::Heading;
use crate::print::options::Sheets;
use crate::print::problems::unprintable;
use crate::print::typesetting::typeset::{LEADING, bold, regular};
use crate::sheet::{Section, Sheet, SheetDetail, bidi, say};

/// Whom a page is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Player,
    Host,
    /// The front matter of a book.
    Front,
}

/// Takes each page as soon as it is full.
pub type PageSink<'a> = &'a mut dyn FnMut(Piece, Trim) -> Outcome<()>;

pub struct PageFlow<'a> {
    pub design: &'a Design<'a>,
    pub heading: &'a Heading<'a>,
    subtitle: Option<String>,
    has_begun: bool,
    audience: Audience,
    sink: PageSink<'a>,
    page: Piece,
}

impl<'a> PageFlow<'a> {
    pub fn new(
        design: &'a Design,
        heading: &'a Heading,
        audience: Audience,
        sink: PageSink<'a>,
    ) -> Self {
        design.typesetter.set_language(&heading.script_language());
        Self {
            design,
            heading,
            subtitle: None,
            has_begun: false,
            audience,
            sink,
            page: Piece::default(),
        }
    }

    /// Starts a page with the title, a line for the name and the date, and an instruction.
    pub fn begin(&mut self, instruction: &str) -> Outcome<()> {
        self.hand_on()?;
        let (design, options) = (self.design, self.design.options);
        let mut top = self.title_bar(None, 12.0 + design.body * 1.1);
        // Nobody hands in the page of a bound book.
        let asks_name = self.audience == Audience::Player && !options.paper.is_book_page();
        if asks_name && options.shows(SheetDetail::Name) {
            top.stack(self.name_line());
        }
        if !instruction.is_empty() {
            top.height += design.body * 0.3;
            let style = regular((design.body - 1.5).max(design.least));
            let block = design.typesetter.wrap(instruction, style, design.width);
            top.paragraph(block, design.width, Align::Left, GRAY);
        }
        top.height += design.body;
        self.add_in_reading_order(top);
        Ok(())
    }

    /// Starts a key, and the first with whatever the game lacks. If that leaves less than `needed`,
    /// what follows starts on the next page.
    pub fn begin_key(&mut self, key: &Sheet, needed: f32) -> Outcome<()> {
        self.begin(&key.instructions)?;
        self.subtitle.clone_from(&key.subtitle);
        let Self { design, heading, .. } = *self;
        if std::mem::replace(&mut self.has_begun, true) || heading.about.report.complete {
            return Ok(());
        }
        self.pour_fitted(&Section::shortfalls(&heading.about, heading.catalogue))?;
        self.add(Piece::with_height(design.body));
        if self.room() < needed { self.turn() } else { Ok(()) }
    }

    /// Lays out the start of the players' pages only to measure it.
    pub fn trial<T>(&self, lay_out: impl FnOnce(&mut PageFlow) -> Outcome<T>) -> Outcome<T> {
        lay_out(&mut PageFlow::new(self.design, self.heading, Audience::Player, &mut |_, _| Ok(())))
    }

    /// Starts another page, under a smaller title.
    pub fn turn(&mut self) -> Outcome<()> {
        self.hand_on()?;
        self.add_in_reading_order(self.title_bar(self.subtitle.as_deref(), self.design.body + 3.0));
        Ok(())
    }

    fn hand_on(&mut self) -> Outcome<()> {
        let page = std::mem::take(&mut self.page);
        if page.marks.is_empty() { Ok(()) } else { (self.sink)(page, Trim::Upright) }
    }

    /// How far down the page the next piece will start.
    pub fn top(&self) -> f32 {
        self.page.height
    }

    pub fn room(&self) -> f32 {
        self.design.height - self.top()
    }

    pub fn add(&mut self, piece: Piece) {
        self.page.stack(piece);
    }

    fn add_in_reading_order(&mut self, piece: Piece) {
        self.add(piece.mirrored_if(self.heading.is_rtl(), self.design.width));
    }

    /// Adds a page that has a layout of its own.
    pub fn add_page(&mut self, page: Piece, trim: Trim) -> Outcome<()> {
        (self.sink)(page, trim)
    }

    /// Adds lists, on as many pages as they take.
    pub fn pour(&mut self, bands: impl IntoIterator<Item = Band>) -> Outcome<()> {
        for mut band in bands {
            // A few lines at the foot of a page are harder to use than a list in one piece.
            let mut is_fresh =
                band.height() > self.room() && self.room() < self.design.height / 5.0;
            if is_fresh {
                self.turn()?;
            }
            while !band.is_empty() {
                match band.take(self.room(), self.heading.is_rtl()) {
                    Some(piece) => self.add_in_reading_order(piece),
                    None if is_fresh => {
                        return Err(unprintable(
                            "An entry or its clue is taller than a page. Shorten it, \
                             or use a smaller `textSize` or a larger `paper`.",
                        ));
                    }
                    None => {}
                }
                is_fresh = true;
                if !band.is_empty() {
                    self.turn()?;
                }
            }
        }
        Ok(())
    }

    /// Adds lists at the size at which they take the fewest pages.
    pub fn pour_fitted(&mut self, sections: &[Section]) -> Outcome<()> {
        let design = self.design;
        self.pour(fitted(design, self.room(), |size| Band::each(design, sections, size)))
    }

    /// Adds a list with another, such as its word bank, below it on every page.
    pub fn pour_above(&mut self, mut band: Band, foot: impl Fn() -> Vec<Band>) -> Outcome<()> {
        let kept = height_of(&foot()) + 1.0;
        while let Some(piece) = band.take(self.room() - kept, self.heading.is_rtl()) {
            self.add_in_reading_order(piece);
            self.pour(foot())?;
            if band.is_empty() {
                return Ok(());
            }
            self.turn()?;
        }
        // The next row is too tall to share a page.
        self.pour([band].into_iter().chain(foot()))
    }

    /// Hands on the last page.
    pub fn close(mut self) -> Outcome<()> {
        self.hand_on()
    }

    fn title_bar(&self, subtitle: Option<&str>, size: f32) -> Piece {
        let Heading { catalogue, options, title, numbers, .. } = self.heading;
        let kind = self.heading.kind_name();
        let badge = match (self.audience, &numbers[..]) {
            (Audience::Front, _) => String::new(),
            (Audience::Player, &[number]) => say!(catalogue, "puzzle-number", number = number),
            (Audience::Player, _) if *title == kind => String::new(),
            (Audience::Player, _) => kind,
            _ if options.sheets == Sheets::CallingCards => say!(catalogue, "calling-cards"),
            (Audience::Host, &[number]) => say!(catalogue, "key-number", number = number),
            (Audience::Host, _) => self.heading.key_name(),
        };
        // Puzzles and keys are matched by number, so the title has it where the badge does not.
        let title = match options.shows(SheetDetail::Badge) && numbers.len() == 1 {
            true => self.heading.title_and_label(),
            false => self.heading.in_full(),
        };
        let title = bidi::joined([&*title].into_iter().chain(subtitle), " · ");
        title_bar(self.design, &title, &catalogue.in_capitals(&badge), size)
    }

    fn name_line(&self) -> Piece {
        let Design { ref typesetter, width, body, .. } = *self.design;
        let mut line = Piece::with_height(body * 2.4);
        let split = width * 0.66;
        for (message, left, right) in [("name", 0.0, split - body), ("date", split, width)] {
            let caption = say!(self.heading.catalogue, message);
            let caption = typesetter.wrap(&caption, regular(body - 1.5), width);
            let area = Area::new(left, body * 0.5, caption.width + 6.0, body * 1.5);
            line.text(caption, area, Align::Left, BLACK);
            line.rule(area.right(), right, area.bottom(), GRAY, 0.6);
        }
        line
    }
}

/// A title, a badge at its side, and a rule below both.
pub fn title_bar(design: &Design, title: &str, badge: &str, size: f32) -> Piece {
    let Design { typesetter, width, options, .. } = design;
    let style = bold(design.by_text_size([9.0, 10.0, 11.0]));
    let badge = if options.shows(SheetDetail::Badge) { badge } else { "" };
    let badge = typesetter.shrink(badge, style, width * 0.4);
    let badge_width = badge.width + 20.0;
    let badge_height = style.size * 2.0;
    // Most badges fit the same room, so that a puzzle and its key have the same bar.
    let room = width - (style.size * 11.0).max(badge_width + 6.0);
    let title = typesetter.shrink(title, bold(size), room);
    let height = title.height.max(size * LEADING * 1.2);
    let mut bar = Piece::with_height(height + 9.0);
    bar.text(title, Area::new(0.0, 0.0, room, height), Align::Left, BLACK);
    if !badge.text.is_empty() {
        let area = Area::new(
            width - badge_width,
            (height - badge_height) / 2.0,
            badge_width,
            badge_height,
        );
        bar.shape(rounded(area, badge_height / 2.0), Paint::Fill(design.accent));
        bar.text(badge, area, Align::Center, design.on_accent());
    }
    bar.rule(0.0, *width, height + 2.0, design.accent, 2.0);
    bar
}
