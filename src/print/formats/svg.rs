//! One page as SVG. Glyphs are outlines, so it looks the same without any font; each text is also
//! the label of its group, for screen readers.

use std::collections::BTreeMap;

use tiny_skia::{Path, PathSegment, Point, Transform};

use super::escape;
use crate::model::print::Color;
use crate::print::page::{Mark, Paint, Piece, Shape, Text};

/// Outlines are written in whole thousandths of an em.
const EM: f32 = 1000.0;

pub fn write(page: &Piece, (width, height): (f32, f32), title: &str) -> String {
    let (mut body, mut outlines) = (String::new(), BTreeMap::new());
    for mark in &page.marks {
        body += &match mark {
            Mark::Shape(shape) => shape_element(shape),
            Mark::Text(text) => text_element(text, &mut outlines),
        };
    }
    let (title, outlines) = (escape(title), String::from_iter(outlines.into_values()));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<defs>\n{outlines}</defs>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

fn hex(Color([red, green, blue]): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn shape_element(shape: &Shape) -> String {
    let data = path_data(&shape.path, |at| format!("{:.2} {:.2}", at.x + shape.x, at.y + shape.y));
    match shape.paint {
        Paint::Fill(color) => format!("<path d=\"{data}\" fill=\"{}\"/>\n", hex(color)),
        Paint::Stroke(color, width) => format!(
            "<path d=\"{data}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
            hex(color)
        ),
    }
}

/// Adds each glyph that is new to `outlines`. Their ids hold across documents, so that several
/// sheets can be put into one web page.
fn text_element(text: &Text, outlines: &mut BTreeMap<String, String>) -> String {
    let (label, color) = (escape(&text.block.text), hex(text.color));
    let mut group = format!("<g role=\"img\" aria-label=\"{label}\" fill=\"{color}\">");
    for (run, glyph, Transform { sx, sy, tx, ty, .. }) in text.glyphs() {
        let Some(outline) = run.face.outline(glyph.id) else { continue };
        let (id, wide, high) = (format!("g{:x}-{}", run.face.tag, glyph.id), sx / EM, sy / EM);
        group += &format!(
            "<use href=\"#{id}\" transform=\"matrix({wide:.5} 0 0 {high:.5} {tx:.2} {ty:.2})\"/>"
        );
        outlines.entry(id).or_insert_with_key(|id| {
            let data = path_data(&outline, |at| format!("{:.0} {:.0}", at.x * EM, at.y * EM));
            format!("<path id=\"{id}\" d=\"{data}\"/>\n")
        });
    }
    group + "</g>\n"
}

fn path_data(path: &Path, point: impl Fn(Point) -> String) -> String {
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", point(to)),
        PathSegment::LineTo(to) => format!("L{}", point(to)),
        PathSegment::QuadTo(a, to) => format!("Q{} {}", point(a), point(to)),
        PathSegment::CubicTo(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(command).collect()
}
