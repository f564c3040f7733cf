//! PDF, with real text in subsetted fonts. The same request gives the same bytes.

use std::ops::Range;
use std::sync::Arc;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::{Location, Surface};
use krilla::text::{Font, GlyphId, Tag};
use krilla::{Document, SerializeSettings};
use rustc_hash::FxHashMap;
use tiny_skia::PathSegment;

use crate::model::print::Color;
use crate::model::problem::Outcome;
use crate::print::failed;
use crate::print::fonts::Face;
use crate::print::page::{Mark, Paint, Piece, Shape, Text};
use crate::print::typeset::Glyph;

/// Takes the pages, so that each is freed once it is written.
pub fn write(pages: Vec<Piece>, paper: (f32, f32), title: &str) -> Outcome<Vec<u8>> {
    document(pages, paper, title).ok_or_else(|| failed("PDF"))
}

fn document(pages: Vec<Piece>, (width, height): (f32, f32), title: &str) -> Option<Vec<u8>> {
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Fairgrid".to_owned()));
    let mut fonts = FxHashMap::default();
    for Piece { marks, .. } in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height)?);
        let mut surface = page.surface();
        for mark in &marks {
            match mark {
                Mark::Shape(shape) => draw_shape(&mut surface, shape)?,
                Mark::Text(text) => draw_text(&mut surface, text, &mut fonts)?,
            }
        }
    }
    document.finish().ok()
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    let solid = |Color([red, green, blue])| rgb::Color::new(red, green, blue).into();
    let (fill, stroke) = match paint {
        Paint::Fill(color) => (Some(Fill { paint: solid(color), ..Fill::default() }), None),
        Paint::Stroke(color, width) => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            (
                None,
                Some(Stroke {
                    paint: solid(color),
                    width,
                    line_cap,
                    line_join,
                    ..Stroke::default()
                }),
            )
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}

/// Hundredths of a point are finer than any printer, and make a much smaller file.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn draw_shape(surface: &mut Surface, shape: &Shape) -> Option<()> {
    set_paint(surface, shape.paint);
    surface.draw_path(&path(shape)?);
    Some(())
}

fn path(shape: &Shape) -> Option<Path> {
    let x = |point: tiny_skia::Point| round(point.x + shape.x);
    let y = |point: tiny_skia::Point| round(point.y + shape.y);
    let mut path = PathBuilder::new();
    for segment in shape.path.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(x(to), y(to)),
            PathSegment::LineTo(to) => path.line_to(x(to), y(to)),
            PathSegment::QuadTo(a, to) => path.quad_to(x(a), y(a), x(to), y(to)),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathSegment::Close => path.close(),
        }
    }
    path.finish()
}

fn draw_text(
    surface: &mut Surface,
    text: &Text,
    fonts: &mut FxHashMap<u32, Option<Font>>,
) -> Option<()> {
    let (block, is_narrowed) = (&text.block, text.block.squeeze < 1.0);
    set_paint(surface, Paint::Fill(text.color));
    for (run, x, y) in text.runs() {
        let font = fonts.entry(run.face.tag).or_insert_with(|| font(&run.face)).clone()?;
        let mut start = Point::from_xy(round(x), round(y));
        if is_narrowed {
            surface.push_transform(&Transform::from_row(
                block.squeeze,
                0.0,
                0.0,
                1.0,
                start.x,
                0.0,
            ));
            start.x = 0.0;
        }
        surface.draw_glyphs(
            start,
            &run.glyphs,
            font,
            &block.text,
            round(block.size * run.scale),
            false,
        );
        if is_narrowed {
            surface.pop();
        }
    }
    Some(())
}

fn font(face: &Face) -> Option<Font> {
    let data: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(face.font.data.clone());
    let variations = Vec::from_iter(face.variations.iter().map(|(axis, at)| (Tag::new(axis), *at)));
    Font::new_variable(data.into(), face.font.index, &variations)
}

impl krilla::text::Glyph for Glyph {
    fn glyph_id(&self) -> GlyphId {
        GlyphId::new(self.id)
    }

    fn text_range(&self) -> Range<usize> {
        self.text.clone()
    }

    fn x_advance(&self, size: f32) -> f32 {
        self.advance * size
    }

    fn x_offset(&self, size: f32) -> f32 {
        self.x * size
    }

    /// Here alone, y runs up.
    fn y_offset(&self, size: f32) -> f32 {
        -self.y * size
    }

    fn y_advance(&self, _: f32) -> f32 {
        0.0
    }

    fn location(&self) -> Option<Location> {
        None
    }
}
