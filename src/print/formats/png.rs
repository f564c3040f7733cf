//! One page as PNG, and all of them as a zip file of PNGs.

use std::io::{Cursor, Write};

use tiny_skia::{FillRule, LineCap, LineJoin, Pixmap, Stroke, Transform};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::model::print::Color;
use crate::model::problem::Outcome;
use crate::print::failed;
use crate::print::page::{Mark, Paint, Piece};

const DOTS_PER_INCH: f32 = 150.0;

pub fn write(page: &Piece, paper: (f32, f32)) -> Outcome<Vec<u8>> {
    let png = draw(page, paper).and_then(|pixmap| pixmap.encode_png().ok());
    png.map(with_resolution).ok_or_else(|| failed("PNG"))
}

pub fn write_zip(pages: &[Piece], paper: (f32, f32)) -> Outcome<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // A PNG is compressed already, and a fixed date keeps the bytes the same.
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    for (index, page) in pages.iter().enumerate() {
        zip.start_file(format!("page-{:03}.png", index + 1), options).map_err(|_| failed("zip"))?;
        zip.write_all(&write(page, paper)?).map_err(|_| failed("zip"))?;
    }
    Ok(zip.finish().map_err(|_| failed("zip"))?.into_inner())
}

fn draw(page: &Piece, (width, height): (f32, f32)) -> Option<Pixmap> {
    let scale = DOTS_PER_INCH / 72.0;
    let mut pixmap = Pixmap::new((width * scale).round() as u32, (height * scale).round() as u32)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    for mark in &page.marks {
        match mark {
            Mark::Shape(shape) => {
                let place = Transform::from_translate(shape.x, shape.y).post_scale(scale, scale);
                match shape.paint {
                    Paint::Fill(color) => {
                        pixmap.fill_path(
                            &shape.path,
                            &solid(color),
                            FillRule::Winding,
                            place,
                            None,
                        );
                    }
                    Paint::Stroke(color, width) => {
                        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                        pixmap.stroke_path(&shape.path, &solid(color), &stroke, place, None);
                    }
                }
            }
            Mark::Text(text) => {
                for (run, glyph, place) in text.glyphs() {
                    let Some(outline) = run.face.outline(glyph.id) else { continue };
                    let place = place.post_scale(scale, scale);
                    pixmap.fill_path(&outline, &solid(text.color), FillRule::Winding, place, None);
                }
            }
        }
    }
    Some(pixmap)
}

fn solid(Color([red, green, blue]): Color) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// Adds the `pHYs` chunk, which the encoder leaves out, so that the image prints at its true size.
fn with_resolution(mut png: Vec<u8>) -> Vec<u8> {
    /// The signature and the `IHDR` chunk, which always come first.
    const HEADER_BYTES: usize = 33;
    let per_metre = ((DOTS_PER_INCH / 0.0254).round() as u32).to_be_bytes();
    let body = [&b"pHYs"[..], &per_metre, &per_metre, &[1]].concat();
    let chunk = [&9_u32.to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat();
    png.splice(HEADER_BYTES..HEADER_BYTES, chunk);
    png
}
