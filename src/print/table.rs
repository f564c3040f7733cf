//! Lists set in columns, which can be split between pages.

use std::collections::VecDeque;

use super::design::{BLACK, Design, GRAY, HAIRLINE};
use super::page::{Align, Area, Paint, Piece, rounded};
use super::section::{Item, Section};
use super::typeset::{SMALLEST, bold, regular};

const COLUMN_GAP: f32 = 18.0;
const MOST_COLUMNS: usize = 8;

pub struct Table {
    /// Repeated on each page.
    heading: Piece,
    rows: VecDeque<Piece>,
    columns: usize,
    width: f32,
}

impl Table {
    /// One column of rows that are already laid out.
    pub fn of_rows(rows: Vec<Piece>, width: f32) -> Self {
        Self { heading: Piece::default(), rows: rows.into(), columns: 1, width }
    }

    pub fn new(design: &Design, section: &Section, size: f32, width: f32) -> Self {
        let ruler = Ruler::new(design, section, size);
        let fitting = ((width + COLUMN_GAP) / (ruler.wanted(section) + COLUMN_GAP)) as usize;
        let most = fitting.min((width / (size * 7.0)) as usize).clamp(1, MOST_COLUMNS);
        // No more columns than the rows fill, so that none stands empty.
        let items = section.items.len().max(1);
        let columns = if items < most { most } else { items.div_ceil(items.div_ceil(most)) };
        let column_width = (width + COLUMN_GAP) / columns as f32 - COLUMN_GAP;
        let rows = section.items.iter().map(|item| ruler.row(item, column_width)).collect();
        Self { heading: heading(design, section.heading, size, width), rows, columns, width }
    }

    /// How many rows go into each column if none may be taller than `height`.
    fn split(&self, height: f32) -> Vec<usize> {
        let mut rows = self.rows.iter().peekable();
        let fill = |_| {
            let mut room = height + 0.01;
            let mut fits = |row: &&Piece| {
                room -= row.height;
                room >= 0.0
            };
            std::iter::from_fn(|| rows.next_if(&mut fits)).count()
        };
        (0..self.columns).map(fill).collect()
    }

    fn holds_all(&self, height: f32) -> bool {
        self.split(height).iter().sum::<usize>() == self.rows.len()
    }

    /// The height of the columns when they are as even as they can be.
    fn balanced(&self) -> f32 {
        let (mut low, mut high) = (0.0, self.rows.iter().map(|row| row.height).sum::<f32>() + 0.25);
        for _ in 0..24 {
            let middle = (low + high) / 2.0;
            *(if self.holds_all(middle) { &mut high } else { &mut low }) = middle;
        }
        high
    }

    fn height(&self) -> f32 {
        if self.rows.is_empty() { 0.0 } else { self.heading.height + self.balanced() }
    }

    fn take(&mut self, room: f32) -> Option<Piece> {
        let room = room - self.heading.height;
        let counts = self.split(if self.holds_all(room) { self.balanced() } else { room });
        counts.first().filter(|&&count| count > 0)?;
        let mut piece = self.heading.clone();
        for (index, count) in counts.into_iter().enumerate() {
            let mut column = Piece::with_height(self.heading.height);
            self.rows.drain(..count).for_each(|row| column.stack(row));
            piece.height = piece.height.max(column.height);
            let x = index as f32 * (self.width + COLUMN_GAP) / self.columns as f32;
            piece.place(column, x, 0.0);
        }
        Some(piece)
    }
}

/// Tables side by side.
pub struct Band(pub Vec<Table>);

impl Band {
    /// The sections share the width of the page.
    pub fn new(design: &Design, sections: &[Section], size: f32) -> Self {
        let width = (design.width + COLUMN_GAP) / sections.len() as f32 - COLUMN_GAP;
        Self(sections.iter().map(|section| Table::new(design, section, size, width)).collect())
    }

    /// A band for each section, one below the other.
    pub fn each(design: &Design, sections: &[Section], size: f32) -> Vec<Self> {
        sections.chunks(1).map(|section| Self::new(design, section, size)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|table| table.rows.is_empty())
    }

    pub fn height(&self) -> f32 {
        self.0.iter().map(Table::height).fold(0.0, f32::max)
    }

    /// Removes as many rows as fit `room`, unless none does.
    pub fn take(&mut self, room: f32) -> Option<Piece> {
        let (mut band, mut x) = (Piece::default(), 0.0);
        for table in &mut self.0 {
            if let Some(piece) = table.take(room) {
                band.height = band.height.max(piece.height);
                band.place(piece, x, 0.0);
            }
            x += table.width + COLUMN_GAP;
        }
        (band.height > 0.0).then_some(band)
    }
}

pub fn height_of(bands: &[Band]) -> f32 {
    bands.iter().map(Band::height).sum()
}

/// The lists at the largest size at which they fit `room`, or else at full size.
pub fn fitted(design: &Design, room: f32, bands: impl Fn(f32) -> Vec<Band>) -> Vec<Band> {
    let mut tries = design.list_sizes().map(|(size, _)| bands(size));
    tries.find(|bands| height_of(bands) <= room).unwrap_or_else(|| bands(design.body))
}

fn heading(design: &Design, text: &str, size: f32, width: f32) -> Piece {
    if text.is_empty() {
        return Piece::default();
    }
    let mut heading = Piece::with_height(size);
    let block =
        design.typesetter.wrap(&text.to_uppercase(), bold((size - 1.5).max(SMALLEST)), width);
    heading.paragraph(block, width, Align::Left, BLACK);
    heading.rule(0.0, width, heading.height + 2.0, HAIRLINE, 0.75);
    heading.height += 2.0 + size * 0.4;
    heading
}

/// Where the parts of a section's rows go.
struct Ruler<'a> {
    design: &'a Design<'a>,
    size: f32,
    /// The size of asides and notes.
    small: f32,
    tick: f32,
    label: f32,
    aside: f32,
}

impl<'a> Ruler<'a> {
    fn new(design: &'a Design, section: &Section, size: f32) -> Self {
        let small = (size * 0.85).max(design.least);
        let widest = |part: fn(&Item) -> &str, style| {
            let parts = section.items.iter().map(part).filter(|part| !part.is_empty());
            parts.map(|part| design.typesetter.width(part, style) + size * 0.6).fold(0.0, f32::max)
        };
        let label = widest(|item| &item.label, bold(size));
        let aside = widest(|item| &item.aside, regular(small));
        Self {
            design,
            size,
            small,
            tick: if section.ticks { size * 1.4 } else { 0.0 },
            label,
            aside,
        }
    }

    /// The width of a column that holds nearly every item on one line; the odd long one wraps.
    fn wanted(&self, section: &Section) -> f32 {
        let typesetter = &self.design.typesetter;
        let mut widths = Vec::from_iter(section.items.iter().map(|item| {
            let note = typesetter.width(&item.note, regular(self.small));
            typesetter.width(&item.text, regular(self.size)).max(note)
        }));
        widths.sort_by(f32::total_cmp);
        let usual = widths.get(widths.len() * 9 / 10).copied().unwrap_or_default();
        let longest = widths.last().copied().unwrap_or_default();
        let text = longest.min(usual.max(self.size * 11.0)).min(self.size * 17.0);
        self.tick + self.label + text + self.aside + 0.5
    }

    fn row(&self, item: &Item, width: f32) -> Piece {
        let (typesetter, size) = (&self.design.typesetter, self.size);
        let left = self.tick + self.label;
        // In a narrow column the aside would leave no room for the text, so it goes below it.
        let is_narrow = width - left - self.aside < size * 4.0;
        let (aside, below) = if is_narrow { ("", &*item.aside) } else { (&*item.aside, "") };
        let room = width - left - if is_narrow { 0.0 } else { self.aside };

        let text = typesetter.wrap(&item.text, regular(size), room);
        let line = size * 1.5;
        let first_baseline = text.lines.first().map_or(0.0, |line| line.baseline);
        let top = (size * 1.1 - first_baseline).max(0.0);
        let first_line = top + first_baseline - size * 1.1;
        let mut body = Piece::with_height(top);
        body.paragraph(text, room, Align::Left, BLACK);
        for note in [&item.note, below].into_iter().filter(|note| !note.is_empty()) {
            body.paragraph(
                typesetter.wrap(note, regular(self.small), room),
                room,
                Align::Left,
                GRAY,
            );
        }

        let mut row = Piece::with_height((body.height + size * 0.15).max(first_line + line));
        if self.tick > 0.0 {
            let tick = Area::new(0.4, first_line + size * 0.35, size * 0.8, size * 0.8);
            row.shape(rounded(tick, size * 0.15), Paint::Stroke(GRAY, 0.7));
        }
        if !item.label.is_empty() {
            let area = Area::new(self.tick, first_line, self.label - size * 0.59, line);
            row.text(
                typesetter.wrap(&item.label, bold(size), area.width),
                area,
                Align::Right,
                BLACK,
            );
        }
        row.place(body, left, 0.0);
        if !aside.is_empty() {
            let area = Area::new(width - self.aside, first_line, self.aside, line);
            let aside = typesetter.wrap(aside, regular(self.small), area.width);
            row.text(aside, area, Align::Right, GRAY);
        }
        row
    }
}
