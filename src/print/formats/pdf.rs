//! PDF, with real text in subsetted fonts. The same request gives the same bytes.

use std::ops::Range;
use std::sync::Arc;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::{Location, Surface};
use krilla::text::{Font, GlyphId, Tag};
use krilla::{Document, SerializeSettings};
use rustc_hash::FxHashMap;
use tiny_skia::PathSegment;

use super::xml::fit_for_xml;
use crate::base::{Outcome, image};
use crate::print::edition::Edition;
use crate::print::format::{DrawingCost, Format, Holds};
use crate::print::layout::design::Design;
use crate::print::layout::dry_run::Layout;
use crate::print::layout::page::{Area, Element, Look, Page, Paint, Shape, TextBox};
use crate::print::options::{Color, PDF_PAGES};
use crate::print::problems::{failed, spend};
use crate::print::typesetting::fonts::Face;
use crate::print::typesetting::shaper::Glyph;

const COST: DrawingCost = DrawingCost { page: 5000, mark: 200, glyph: 15, image: 300 };

pub const FORMAT: Format = Format {
    name: "pdf",
    media_type: "application/pdf",
    extension: Some("pdf"),
    holds: Holds::Pages { most: PDF_PAGES },
    is_binary: true,
    cost: COST,
    ..Format::JSON
};

pub fn write(layout: &Layout) -> Outcome<Vec<u8>> {
    let mut pdf = PdfWriter::new(&layout.design, layout.edition);
    layout.each_page(|page| pdf.add(page))?;
    pdf.finish()
}

/// Each page is compressed as soon as it is added.
struct PdfWriter<'a> {
    document: Document,
    texts: TextWriter<'a>,
    /// By their index in the options. Each goes into the file once.
    images: FxHashMap<usize, Option<Image>>,
}

impl<'a> PdfWriter<'a> {
    fn new(design: &'a Design, edition: &Edition) -> Self {
        let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
        let mut document = Document::new_with(settings);
        document.set_metadata(metadata(edition));
        let (fonts, long_texts, images) = Default::default();
        Self { document, texts: TextWriter { design, fonts, long_texts }, images }
    }

    fn add(&mut self, page: &Page) -> Outcome<()> {
        let Design { options, budget, .. } = self.texts.design;
        let settings =
            PageSettings::from_wh(page.width, page.height).ok_or_else(|| failed("PDF"))?;
        spend(budget, COST.page)?;
        let mut pdf_page = self.document.start_page_with(settings);
        let mut surface = pdf_page.surface();
        // No shape ever covers text. With all text last, more lines come together in one path.
        let mut marks: Vec<_> = page.marks.iter().collect();
        marks.sort_by_key(|mark| matches!(mark, Element::Text(_)));
        for marks in marks.chunk_by(|a, b| are_letters_of_one_row(a, b) || are_lines_alike(a, b)) {
            spend(budget, marks.iter().map(|mark| mark.steps(COST)).sum())?;
            let drawn = match marks {
                [Element::Shape(first), ..] => draw_shapes(&mut surface, first.paint, marks),
                [Element::Text(text)] => self.texts.draw(&mut surface, text),
                [Element::Image(index, area)] => {
                    let image =
                        self.images.entry(*index).or_insert_with(|| embed(&options.images[*index]));
                    image.clone().and_then(|image| draw_image(&mut surface, image, *area))
                }
                letters => self.texts.draw_row(&mut surface, letters),
            };
            drawn.ok_or_else(|| failed("PDF"))?;
        }
        Ok(())
    }

    fn finish(self) -> Outcome<Vec<u8>> {
        self.document.finish().map_err(|_| failed("PDF"))
    }
}

/// PDF's properties have no field for a copyright notice, so it is a keyword. They are also
/// written as XML.
fn metadata(edition: &Edition) -> Metadata {
    let credit = |part| edition.credit(part).map(fit_for_xml);
    Metadata::new()
        .title(fit_for_xml(&edition.title))
        .creator("Fairgrid".into())
        .language(edition.catalogue.tag.into())
        .authors(credit(|imprint| &imprint.author).into_iter().collect::<Vec<_>>())
        .description(credit(|imprint| &imprint.instructions).unwrap_or_default())
        .keywords(credit(|imprint| &imprint.copyright).into_iter().collect::<Vec<_>>())
}

pub fn embed(image: &image::Image) -> Option<Image> {
    let read = if image.is_jpeg { Image::from_jpeg } else { Image::from_png };
    read(image.file.clone().into(), true).ok()
}

fn draw_image(surface: &mut Surface, image: Image, area: Area) -> Option<()> {
    let size = Size::from_wh(area.width, area.height)?;
    surface.push_transform(&Transform::from_translate(round(area.x), round(area.y)));
    surface.draw_image(image, size);
    surface.pop();
    Some(())
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    let solid = |Color([red, green, blue])| rgb::Color::new(red, green, blue).into();
    let (fill, stroke) = match paint {
        Paint::Fill(color) => (Some(Fill { paint: solid(color), ..Fill::default() }), None),
        Paint::Stroke(color, width) => {
            let line_cap = LineCap::Round;
            let line_join = LineJoin::Round;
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

/// Fills stay apart, because two that overlap in one path could leave a hole.
fn are_lines_alike(first: &Element, second: &Element) -> bool {
    let (Element::Shape(first), Element::Shape(second)) = (first, second) else { return false };
    matches!(first.paint, Paint::Stroke(..)) && first.paint == second.paint
}

fn draw_shapes(surface: &mut Surface, paint: Paint, marks: &[&Element]) -> Option<()> {
    let mut path = PathBuilder::new();
    for mark in marks {
        if let Element::Shape(shape) = mark {
            trace(shape, &mut path);
        }
    }
    set_paint(surface, paint);
    surface.draw_path(&path.finish()?);
    Some(())
}

fn trace(shape: &Shape, path: &mut PathBuilder) {
    let x = |point: tiny_skia::Point| round(point.x + shape.x);
    let y = |point: tiny_skia::Point| round(point.y + shape.y);
    for segment in shape.path.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(x(to), y(to)),
            PathSegment::LineTo(to) => path.line_to(x(to), y(to)),
            PathSegment::QuadTo(a, to) => path.quad_to(x(a), y(a), x(to), y(to)),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathSegment::Close => path.close(),
        }
    }
}

/// What a square holds, if that is one glyph.
fn as_simple_letter(mark: &Element) -> Option<&TextBox> {
    let Element::Text(text) = mark else { return None };
    (text.is_in_play && text.block.lone_glyph_face.is_some()).then_some(text)
}

fn are_letters_of_one_row(first: &Element, second: &Element) -> bool {
    let letters = as_simple_letter(first).zip(as_simple_letter(second));
    letters.is_some_and(|(first, second)| first.area.center().1 == second.area.center().1)
}

struct TextWriter<'a> {
    design: &'a Design<'a>,
    fonts: FxHashMap<u32, Option<Font>>,
    /// Each long text that was drawn, and from its second time on the form that holds it.
    long_texts: FxHashMap<Look, Option<Graphic>>,
}

impl TextWriter<'_> {
    /// A long text that is on many cards goes into the file once, and the cards refer to it.
    fn draw(&mut self, surface: &mut Surface, text: &TextBox) -> Option<()> {
        if !text.block.is_long() {
            return self.draw_glyphs(surface, text);
        }
        let form = match self.long_texts.get(&text.look()) {
            Some(Some(form)) => form.clone(),
            Some(None) => {
                let full = form(surface, |form| self.draw_glyphs(form, &text.at_origin()))?;
                // A form holds its content uncompressed, so keep one that only refers to it.
                let brief = form(surface, |form| {
                    form.draw_graphic(full);
                    Some(())
                })?;
                self.long_texts.insert(text.look(), Some(brief.clone()));
                brief
            }
            None => {
                self.long_texts.insert(text.look(), None);
                return self.draw_glyphs(surface, text);
            }
        };
        let (x, y) = text.corner();
        surface.push_transform(&Transform::from_translate(round(x), round(y)));
        surface.draw_graphic(form);
        surface.pop();
        Some(())
    }

    /// Draws the letters of a row that look alike as one text with wide gaps, in far fewer bytes.
    fn draw_row(&mut self, surface: &mut Surface, marks: &[&Element]) -> Option<()> {
        let look =
            |text: &TextBox| (text.block.lone_glyph_face, text.block.size.to_bits(), text.color.0);
        let mut letters: Vec<_> = marks.iter().copied().filter_map(as_simple_letter).collect();
        letters.sort_by_key(|letter| look(letter));
        let mut groups = letters.chunk_by(|first, second| look(first) == look(second));
        groups.try_for_each(|alike| self.draw_spaced(surface, alike))
    }

    fn draw_spaced(&mut self, surface: &mut Surface, alike: &[&TextBox]) -> Option<()> {
        let first = alike.first()?;
        let lines = self.design.typesetter.lines(&first.block);
        let ((run, left, baseline), size) = (first.runs(&lines).next()?, round(first.block.size));
        let (mut letters, mut glyphs) = (String::new(), Vec::<Glyph>::with_capacity(alike.len()));
        let mut pen = 0.0;
        for text in alike {
            let lines = self.design.typesetter.lines(&text.block);
            let (own, x, _) = text.runs(&lines).next()?;
            // The file counts in thousandths of an em.
            let place = (1000.0 * (x - left) / size).round();
            if let Some(last) = glyphs.last_mut() {
                last.advance = (place - pen) / 1000.0;
            }
            let start = letters.len();
            letters += &text.block.text;
            glyphs.push(Glyph { text: start..letters.len(), ..*own.glyphs.first()? });
            pen = place;
        }
        set_paint(surface, Paint::Fill(first.color));
        let start = Point::from_xy(round(left), round(baseline));
        let font = self.font(&run.face)?;
        surface.draw_glyphs(start, &glyphs, font, &letters, size, false);
        Some(())
    }

    fn font(&mut self, face: &Face) -> Option<Font> {
        self.fonts.entry(face.tag).or_insert_with(|| font(face)).clone()
    }

    fn draw_glyphs(&mut self, surface: &mut Surface, text: &TextBox) -> Option<()> {
        let (block, is_narrowed) = (&text.block, text.block.squeeze < 1.0);
        set_paint(surface, Paint::Fill(text.color));
        for (run, x, y) in text.runs(&self.design.typesetter.lines(block)) {
            let font = self.font(&run.face)?;
            let mut start = Point::from_xy(round(x), round(y));
            if is_narrowed {
                let narrowing = Transform::from_row(block.squeeze, 0.0, 0.0, 1.0, start.x, 0.0);
                surface.push_transform(&narrowing);
                start.x = 0.0;
            }
            let size = round(block.size * run.scale);
            surface.draw_glyphs(start, &run.glyphs, font, &block.text, size, false);
            if is_narrowed {
                surface.pop();
            }
        }
        Some(())
    }
}

fn form(surface: &mut Surface, draw: impl FnOnce(&mut Surface) -> Option<()>) -> Option<Graphic> {
    let mut stream = surface.stream_builder();
    draw(&mut stream.surface())?;
    Some(Graphic::new(stream.finish(), false))
}

fn font(face: &Face) -> Option<Font> {
    let data: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(face.font.data.clone());
    let variations: Vec<_> =
        face.variations.iter().map(|(axis, at)| (Tag::new(axis), *at)).collect();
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
