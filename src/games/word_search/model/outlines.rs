//! Which squares each shape of a word search has. Released rules versions depend on it.

use super::shape::{Outline, Shape};
use crate::base::Cell;

/// Whether `cell` is a square of `shape`, drawn `width` by `height`.
pub fn has_square(shape: &Shape, Cell { row, column }: Cell, width: usize, height: usize) -> bool {
    match shape {
        Shape::Rows(rows) => rows.has(row, column),
        &Shape::Named(outline) => {
            covers(outline, centred(column, width).abs(), centred(row, height))
        }
    }
}

/// The middle of square `index` of `count`, on a scale from -1000 to 1000.
fn centred(index: usize, count: usize) -> i64 {
    (2 * index as i64 + 1 - count as i64) * 1000 / count as i64
}

/// Whether the point `x` right of the centre and `y` below it is inside the outline. Outlines are
/// symmetric, so each polygon is a right half, clockwise from the top. They are drawn plump, to
/// leave room for words.
fn covers(outline: Outline, x: i64, y: i64) -> bool {
    #[rustfmt::skip]
    let half: &[(i64, i64)] = match outline {
        Outline::Circle => return x * x + y * y <= 1010 * 1010,
        Outline::Diamond => return x + y.abs() <= 1005,
        Outline::Triangle => &[(0, -1100), (1040, 1000), (0, 1000)],
        Outline::Heart => &[
            (0, -620), (170, -880), (360, -1000), (620, -1000), (850, -860), (1000, -580),
            (1000, -230), (860, 130), (520, 550), (0, 1080),
        ],
        Outline::Star => &[
            (0, -1080), (300, -390), (1100, -330), (520, 230), (700, 1060), (0, 610),
        ],
        Outline::Tree => &[
            (0, -1080), (560, -400), (330, -400), (820, 160), (540, 160), (1080, 740), (220, 740),
            (220, 1000), (0, 1000),
        ],
    };
    // A ray from the point to the right crosses the outline an odd number of times if it is inside.
    let crosses = |edge: &&[(i64, i64)]| {
        let ((x1, y1), (x2, y2)) = (edge[0], edge[1]);
        (y1 > y) != (y2 > y) && x <= x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    };
    half.windows(2).filter(crosses).count() % 2 == 1
}
