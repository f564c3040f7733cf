//! Sizes a grid of squares so that the lists below it share its page where they can.

use super::design::{Design, LEAST_SIZES};
use super::folio::Folio;
use super::page::Area;
use super::table::{Band, fitted, height_of};
use super::unprintable;
use crate::model::grid::Cell;
use crate::model::print::Paper;
use crate::model::problem::Outcome;

/// The sides that a grid's squares may have.
#[derive(Clone, Copy)]
pub struct Needs {
    pub columns: usize,
    pub rows: usize,
    pub largest: f32,
    /// The lists start to shrink before the squares get smaller than this.
    pub pleasant: f32,
    /// The lists move to another page before the squares get smaller than this.
    pub tolerable: f32,
    /// Below this the grid is refused, for standard, large and extra-large text.
    pub least: [f32; 3],
    /// Kept free on every side.
    pub border: f32,
}

/// A grid in the middle of a width.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Area,
    pub side: f32,
    /// With the border.
    pub height: f32,
}

impl Grid {
    pub fn square(&self, cell: Cell) -> Area {
        Area { width: self.side, height: self.side, ..self.area }.repeated_at(cell)
    }
}

impl Needs {
    /// The largest grid within this room, unless its squares would be too small.
    pub fn within(self, design: &Design, width: f32, height: f32) -> Option<Grid> {
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let share = |length: f32, parts: f32| (length - 2.0 * self.border) / parts;
        let side = share(width, columns).min(share(height, rows)).min(self.largest);
        let area =
            Area::new((width - side * columns) / 2.0, self.border, side * columns, side * rows);
        (side >= design.by_text_size(self.least)).then_some(Grid {
            area,
            side,
            height: area.height + 2.0 * self.border,
        })
    }

    /// The grid for the rest of this page, and the lists that follow it.
    pub fn above(
        self,
        folio: &Folio,
        lists: impl Fn(f32) -> Vec<Band>,
    ) -> Outcome<(Grid, Vec<Band>)> {
        let (design, room) = (folio.design, folio.room());
        let Some(alone) = self.within(design, design.width, room) else {
            return Err(unprintable(self.refusal(design, room)));
        };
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
        let most =
            |least: f32| [design.width, room].map(|it| ((it - 2.0 * self.border) / least) as usize);
        let Self { columns, rows, .. } = self;
        let fits = |least| most(least)[0] >= columns && most(least)[1] >= rows;
        let other_way = match self.least {
            [_, large, _] if fits(large) => ", or use `textSize=large`",
            [standard, ..] if fits(standard) => ", or use `textSize=standard`",
            _ if design.options.paper == Paper::SixByNine => {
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
