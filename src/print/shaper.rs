//! Turns text into lines of glyphs with parley. Lengths here are in ems.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use parley::{
    Cluster, FontContext, FontFamily, FontFamilyName, FontWeight, Language, Layout, LayoutContext,
    OverflowWrap, StyleProperty,
};

use super::fonts::{Face, Fonts};

/// Text is shaped once, at this size, and scaled to any other.
const EM: f32 = 100.0;
/// The fonts' arrows are too slight to read beside letters of the same size.
const ARROW_SCALE: f32 = 1.45;
/// Added to a line, so that rounding does not break a word that fits exactly.
const SLACK: f32 = 0.001;

pub struct Shaper {
    families: Arc<[FontFamilyName<'static>]>,
    font_context: FontContext,
    layout_context: LayoutContext<()>,
    faces: Vec<Rc<Face>>,
    pub language: Option<Language>,
    /// Each grapheme that was met and that no font has.
    pub missing: BTreeSet<String>,
}

/// A text that is ready to be broken into lines of any width.
pub struct Shaped {
    pub text: Rc<str>,
    /// On one line.
    pub width: f32,
    pub longest_word: f32,
    pub rtl: bool,
    layout: Layout<()>,
}

impl Shaped {
    pub fn breaks_a_word_at(&self, width: f32) -> bool {
        self.longest_word > width + SLACK
    }
}

/// Glyphs of one face, from left to right.
pub struct Run {
    pub face: Rc<Face>,
    /// From the left end of the line.
    pub x: f32,
    /// The size of its glyphs, whose own lengths are in ems of that size.
    pub scale: f32,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u32,
    pub x: f32,
    pub y: f32,
    pub advance: f32,
    /// The bytes of the text that it stands for.
    pub text: Range<usize>,
}

impl Shaper {
    pub fn new(fonts: &Fonts) -> Self {
        let collection = fonts.collection.clone();
        Self {
            families: fonts.families.clone(),
            font_context: FontContext { collection, source_cache: Default::default() },
            layout_context: LayoutContext::new(),
            faces: Vec::new(),
            language: None,
            missing: BTreeSet::new(),
        }
    }

    pub fn shape(&mut self, text: &str, bold: bool) -> Shaped {
        // The first family has all of ASCII, and looking up the rest costs more than shaping.
        let families = &self.families;
        let families = families.get(..1).filter(|_| text.is_ascii()).unwrap_or(families);
        let mut builder =
            self.layout_context.ranged_builder(&mut self.font_context, text, 1.0, false);
        builder.push_default(FontFamily::List(families.into()));
        builder.push_default(StyleProperty::FontSize(EM));
        let weight = if bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        builder.push_default(StyleProperty::FontWeight(weight));
        builder.push_default(StyleProperty::Locale(self.language));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        for (at, arrow) in text.match_indices(|c| matches!(c, '←'..='↓' | '↖'..='↙')) {
            builder.push(StyleProperty::FontSize(EM * ARROW_SCALE), at..at + arrow.len());
        }
        let layout = builder.build(text);
        let widths = layout.calculate_content_widths();
        let (width, longest_word) = (widths.max / EM, widths.min / EM);
        Shaped { text: text.into(), width, longest_word, rtl: layout.is_rtl(), layout }
    }

    /// The runs and the width of each line. A word is broken only if it is wider than a line.
    pub fn lines(&mut self, shaped: &mut Shaped, width: f32) -> Vec<(Vec<Run>, f32)> {
        shaped.layout.break_all_lines(width.is_finite().then_some((width + SLACK) * EM));
        let mut lines = Vec::with_capacity(shaped.layout.len());
        for line in shaped.layout.lines() {
            let content = shaped.text.get(line.text_range()).unwrap_or_default();
            let end = line.text_range().start + content.trim_end().len();
            let (mut runs, mut x) = (Vec::new(), 0.0);
            for run in line.runs() {
                let mut glyphs = Vec::with_capacity(run.len());
                for cluster in run.visual_clusters().filter(|it| it.text_range().start < end) {
                    self.add_glyphs(&cluster, &shaped.text, &mut glyphs);
                }
                let advance: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
                let scale = run.font_size() / EM;
                runs.push(Run { face: self.face(&run), x, scale, glyphs });
                x += advance * scale;
            }
            lines.push((runs, x));
        }
        lines
    }

    fn add_glyphs(&mut self, cluster: &Cluster<()>, text: &str, glyphs: &mut Vec<Glyph>) {
        let mut range = cluster.text_range();
        if cluster.is_ligature_start() {
            let rest = std::iter::successors(cluster.next_logical(), Cluster::next_logical);
            let last = rest.take_while(Cluster::is_ligature_continuation).last();
            range.end = last.map_or(range.end, |last| last.text_range().end);
        }
        for glyph in cluster.glyphs() {
            if glyph.id == 0 {
                self.missing.extend(text.get(range.clone()).map(str::to_owned));
            }
            let em = cluster.run().font_size();
            let (x, y, advance) = (glyph.x / em, glyph.y / em, glyph.advance / em);
            glyphs.push(Glyph { id: glyph.id, x, y, advance, text: range.clone() });
        }
    }

    fn face(&mut self, run: &parley::Run<()>) -> Rc<Face> {
        let (font, synthesis) = (run.font(), run.synthesis());
        let variations = synthesis.variation_settings().iter();
        let variations = Vec::from_iter(variations.map(|(axis, at)| (axis.to_be_bytes(), *at)));
        let known = self.faces.iter().find(|it| it.font == *font && it.variations == variations);
        known.cloned().unwrap_or_else(|| {
            let face = Rc::new(Face::new(font.clone(), variations));
            self.faces.push(face.clone());
            face
        })
    }
}
