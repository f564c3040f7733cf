//! Sets text to fit a width or a box. Each text is shaped once, and each setting of it is shared.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::fonts::Fonts;
pub use super::shaper::{Glyph, Run};
use super::shaper::{Shaped, Shaper};

/// Text shrinks no further than this.
pub const SMALLEST: f32 = 8.0;
/// The height of a line, in ems, unless its letters need more.
pub const LEADING: f32 = 1.25;
/// From the middle of a line down to its baseline, in ems: half a capital's height.
const DROP: f32 = 0.35;
/// Text at its smallest is narrowed this far rather than broken inside a word.
const NARROWEST: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
}

pub fn regular(size: f32) -> Style {
    Style { size, bold: false }
}

pub fn bold(size: f32) -> Style {
    Style { size, bold: true }
}

/// Lines of text, ready to draw.
pub struct Block {
    pub text: Rc<str>,
    pub size: f32,
    /// The factor by which the glyphs are narrowed.
    pub squeeze: f32,
    pub width: f32,
    pub height: f32,
    pub lines: Vec<Line>,
    /// The text's own direction, whatever the page's is.
    pub rtl: bool,
    pub breaks_a_word: bool,
}

pub struct Line {
    pub runs: Vec<Run>,
    pub width: f32,
    /// From the top of the block.
    pub baseline: f32,
}

#[derive(Clone, Copy, PartialEq)]
struct Setting {
    size: f32,
    /// Where lines break.
    measure: f32,
    /// What the widest line is then narrowed to.
    width: f32,
    leading: f32,
}

struct Known {
    shaped: Shaped,
    blocks: Vec<(Setting, Rc<Block>)>,
}

pub struct Typesetter {
    shaper: RefCell<Shaper>,
    /// Regular, then bold.
    known: RefCell<[HashMap<Rc<str>, Known>; 2]>,
}

impl Typesetter {
    pub fn new(fonts: &Fonts) -> Self {
        Self { shaper: Shaper::new(fonts).into(), known: RefCell::default() }
    }

    /// Some characters are drawn differently by language, as in Chinese and Japanese.
    pub fn set_language(&self, tag: Option<&str>) {
        let language = tag.and_then(|tag| Some(parley::Language::parse_prefix(tag).ok()?.0));
        if std::mem::replace(&mut self.shaper.borrow_mut().language, language) != language {
            self.known.take();
        }
    }

    /// Each grapheme that was set and that no font has.
    pub fn missing(&self) -> BTreeSet<String> {
        self.shaper.borrow().missing.clone()
    }

    /// On one line.
    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.with(text, style, |known| known.shaped.width * style.size)
    }

    pub fn is_rtl(&self, text: &str, style: Style) -> bool {
        self.with(text, style, |known| known.shaped.rtl)
    }

    /// At the given size, on as many lines as it takes.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Rc<Block> {
        let setting = Setting { size: style.size, measure: width, width, leading: LEADING };
        self.with(text, style, |known| self.set(known, setting))
    }

    /// As large as fits the box, up to the given size. Words are broken only as a last resort.
    pub fn fit(&self, text: &str, style: Style, width: f32, height: f32) -> Option<Rc<Block>> {
        self.with(text, style, |known| {
            let Shaped { width: length, longest_word, .. } = known.shaped;
            let by_area = (width * height / (length * LEADING)).sqrt();
            let mut size = style.size.min(width / longest_word).min(by_area).min(height / LEADING);
            let mut attempt = |size, measure| {
                let block = self.set(known, Setting { size, measure, width, leading: LEADING });
                (block.height <= height + 0.01).then_some(block)
            };
            while size > SMALLEST {
                if let Some(block) = attempt(size, width) {
                    return Some(block);
                }
                size *= 0.94;
            }
            let (word, widest) = (longest_word * SMALLEST, width / NARROWEST);
            let measure = if word <= widest { word.max(width) } else { width };
            attempt(SMALLEST, measure).or_else(|| attempt(SMALLEST, widest))
        })
    }

    /// Within the height of one line where it can be, and else as small as text gets.
    pub fn shrink(&self, text: &str, style: Style, width: f32) -> Rc<Block> {
        (self.fit(text, style, width, style.size * LEADING * 1.2))
            .unwrap_or_else(|| self.wrap(text, Style { size: SMALLEST, ..style }, width))
    }

    /// What one square holds, on one line. It is scaled down only if its ink needs that.
    pub fn letter(&self, text: &str, style: Style, width: f32, height: f32) -> Rc<Block> {
        self.with(text, style, |known| {
            let size = style.size.min(width / NARROWEST / known.shaped.width);
            let setting = Setting { size, measure: f32::INFINITY, width, leading: 0.0 };
            match self.set(known, setting) {
                block if block.height <= height => block,
                block => self.set(known, Setting { size: size * height / block.height, ..setting }),
            }
        })
    }

    fn with<T>(&self, text: &str, style: Style, work: impl FnOnce(&mut Known) -> T) -> T {
        let known = &mut self.known.borrow_mut()[usize::from(style.bold)];
        if let Some(known) = known.get_mut(text) {
            return work(known);
        }
        let shaped = self.shaper.borrow_mut().shape(text, style.bold);
        work(known.entry(shaped.text.clone()).or_insert(Known { shaped, blocks: Vec::new() }))
    }

    fn set(&self, known: &mut Known, mut setting: Setting) -> Rc<Block> {
        if known.shaped.width * setting.size <= setting.width {
            // Every width that holds the whole text gives the same block.
            (setting.measure, setting.width) = (f32::INFINITY, f32::INFINITY);
        }
        if let Some((_, block)) = known.blocks.iter().rfind(|(other, _)| *other == setting) {
            return block.clone();
        }
        let Setting { size, measure, width, leading } = setting;
        let broken = self.shaper.borrow_mut().lines(&mut known.shaped, measure / size);
        let widest = broken.iter().map(|(_, width)| width * size).fold(0.0, f32::max);
        let squeeze = if widest > width { width / widest } else { 1.0 };
        let mut height = 0.0;
        let lines = Vec::from_iter(broken.into_iter().map(|(runs, width)| {
            // A line grows by as much above as below, so that neighbours share a baseline.
            let half = reach(&runs).max(leading / 2.0);
            let baseline = height + (half + DROP) * size;
            height += 2.0 * half * size;
            Line { runs, width: width * size * squeeze, baseline }
        }));
        let block = Rc::new(Block {
            text: known.shaped.text.clone(),
            size,
            squeeze,
            width: widest * squeeze,
            height,
            lines,
            rtl: known.shaped.rtl,
            breaks_a_word: known.shaped.breaks_a_word_at(measure / size),
        });
        known.blocks.push((setting, block.clone()));
        block
    }
}

/// How far the ink of a line gets from its middle, up or down, in ems.
fn reach(runs: &[Run]) -> f32 {
    let edges = runs.iter().flat_map(|run| {
        run.glyphs.iter().filter_map(|glyph| {
            let ink = run.face.outline(glyph.id)?.bounds();
            Some([ink.top(), ink.bottom()].map(|edge| ((edge + glyph.y) * run.scale + DROP).abs()))
        })
    });
    edges.flatten().fold(0.0, f32::max)
}
