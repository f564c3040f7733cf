//! Sizes a grid of squares so that the lists below it share its page where they can.

use super::design::{Design, LEAST_SIZES};
use super::page::Area;
use super::page_flow::PageFlow;
use super::table::{Band, fitted, height_of};
use crate::base::{Cell, Outcome};
use crate::print::problems::unprintable;

/// How many squares a grid has, and how large or small they may be.
#[derive(Clone, Copy)]
pub struct GridNeeds {
    pub columns: usize,
    pub rows: usize,
    pub largest: f32,
    /// The lists start to shrink before the squares get smaller than this.
    pub pleasant: f32,
    /// The lists move to another page before the squares get smaller than this.
    pub tolerable: f32,
    /// Below this the grid is refused, for standard, large and extra-large text.
    pub least: [f32; 3],
    /// This much room is kept free on every side of the grid.
    pub border: f32,
    /// How many times as wide as high, or as high as wide, a square may get to use spare room.
    pub stretch: f32,
}

/// A grid that has been sized, and centred in the width that it was given.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Area,
    /// The shorter side of a square.
    pub side: f32,
    /// The top left square.
    pub first: Area,
    /// The height of the grid together with its border.
    pub height: f32,
}

impl Grid {
    pub fn square(&self, cell: Cell) -> Area {
        self.first.repeated_at(cell)
    }
}

impl GridNeeds {
    /// The largest grid within this room, unless its squares would be too small.
    pub fn within(self, design: &Design, width: f32, height: f32) -> Option<Grid> {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let share = |length: f32, parts: f32| (length - 2.0 * self.border) / parts;
        let (across, down) = (share(width, columns), share(height, rows));
        let side = across.min(down).min(self.largest);
        let [across, down] = [across, down].map(|length| length.min(side * self.stretch));
        let first = Area::new((width - across * columns) / 2.0, self.border, across, down);
        let area = Area { width: across * columns, height: down * rows, ..first };
        (side >= design.by_text_size(self.least)).then_some(Grid {
            area,
            side,
            first,
            height: area.height + 2.0 * self.border,
        })
    }

    /// Sizes the grid as if it had all of `room` to itself, and refuses it if even that is too
    /// little.
    pub fn alone(self, design: &Design, room: f32) -> Outcome<Grid> {
        let grid = self.within(design, design.width, room);
        grid.ok_or_else(|| unprintable(self.refusal(design, room)))
    }

    /// The grid for the rest of this page, and the lists that follow it.
    pub fn above(
        self,
        flow: &PageFlow,
        lists: impl Fn(f32) -> Vec<Band>,
    ) -> Outcome<(Grid, Vec<Band>)> {
        let (design, room) = (flow.design, flow.room());
        let alone = self.alone(design, room)?;
        for (size, shrunk) in design.list_sizes() {
            let wanted = self.pleasant + (self.tolerable - self.pleasant) * shrunk;
            let lists = lists(size);
            let grid = self.within(design, design.width, room - height_of(&lists) - 0.1);
            if let Some(grid) = grid.filter(|grid| grid.side >= wanted.min(alone.side)) {
                return Ok((grid, lists));
            }
        }
        Ok((alone, fitted(design, 0.0, lists)))
    }

    fn refusal(self, design: &Design, room: f32) -> String {
        let most = |least: f32| {
            [design.width, room].map(|length| ((length - 2.0 * self.border) / least) as usize)
        };
        let Self { columns, rows, .. } = self;
        let fits = |least| most(least)[0] >= columns && most(least)[1] >= rows;
        let other_way = match self.least {
            [_, large, _] if fits(large) => ", or use `textSize=large`",
            [standard, ..] if fits(standard) => ", or use `textSize=standard`",
            _ if design.options.paper.is_small() => {
                ", or use `paper=letter` and `textSize=standard`"
            }
            _ => "",
        };
        let [wide, high] = most(design.by_text_size(self.least));
        format!(
            "A {columns}×{rows} grid is too large for this paper and text size. \
             Make it at most {wide} wide and {high} high{other_way}."
        )
    }
}

/// The least side of a square that only has to hold a printed letter.
pub fn least_for_letters() -> [f32; 3] {
    LEAST_SIZES.map(|size| size * 1.06)
}

/// The room that a small answer key must keep within.
#[derive(Clone, Copy)]
pub struct KeyRoom {
    pub width: f32,
    pub height: f32,
    /// The size of its smallest letters.
    pub least: f32,
}
