//! The files that are written: from the layout, or for text and ipuz straight from the game.

pub mod ipuz;
mod palette;
pub mod pdf;
pub mod plain;
pub mod png;
mod raster;
mod stamps;
pub mod svg;

use serde::Serialize;
use serde_json::value::RawValue;

use super::page::{Mark, Page, Text};
use super::problems::failed;
use crate::model::print::{Format, Options, USUAL_DPI};
use crate::model::problem::Outcome;

/// The steps that a format takes to draw.
#[derive(Clone, Copy)]
pub struct DrawingCost {
    page: u64,
    /// The steps for one shape, or for one run of glyphs.
    mark: u64,
    glyph: u64,
    image: u64,
}

impl DrawingCost {
    const PDF: Self = Self { page: 5000, mark: 200, glyph: 15, image: 300 };
    const SVG: Self = Self { page: 20_000, mark: 60, glyph: 50, image: 20_000 };
    /// These figures hold at the usual resolution.
    const PNG: Self = Self { page: 1_500_000, mark: 400, glyph: 400, image: 60_000 };

    pub fn of(options: &Options) -> Self {
        let finer = |steps| steps * options.dpi().pow(2).div_ceil(USUAL_DPI.pow(2)) as u64;
        match options.format {
            Format::Pdf => Self::PDF,
            Format::Svg => Self::SVG,
            Format::Png | Format::Zip => {
                Self { page: finer(Self::PNG.page), image: finer(Self::PNG.image), ..Self::PNG }
            }
            _ => Self { page: 0, mark: 0, glyph: 0, image: 0 },
        }
    }

    pub fn of_page(self, page: &Page) -> u64 {
        self.page + page.marks.iter().map(|mark| self.of_mark(mark)).sum::<u64>()
    }

    fn of_mark(self, mark: &Mark) -> u64 {
        match mark {
            Mark::Shape(_) => self.mark,
            Mark::Image(..) => self.image,
            Mark::Text(Text { block, .. }) => {
                self.mark * block.run_count as u64 + self.glyph * block.glyph_count as u64
            }
        }
    }
}

/// Replaces the characters that XML cannot hold, even as references.
fn fit_for_xml(text: &str) -> String {
    let is_barred =
        |c| matches!(c, '\0'..'\t' | '\u{b}' | '\u{c}' | '\u{e}'..' ' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_barred, "\u{fffd}")
}

/// Makes text safe between tags and inside double quotes, in XML and HTML.
fn escape(text: &str) -> String {
    fit_for_xml(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn raw_json(value: &impl Serialize) -> Outcome<Box<RawValue>> {
    serde_json::value::to_raw_value(value).map_err(|_| failed("JSON"))
}
