//! The fonts that are compiled in, those of the operator's folder, and their glyphs' outlines.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use parley::fontique::{Blob, Collection, CollectionOptions};
use parley::{FontData, FontFamilyName};
use rustc_hash::FxHashMap;
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use tiny_skia::{PathBuilder, Transform};

macro_rules! fonts {
    ($($name:literal),* $(,)?) => {
        &[$(include_bytes!(concat!("../../assets/fonts/Noto", $name, ".ttf"))),*]
    };
}

/// A character comes from the first that has it. Arrows look better as maths than as emoji.
static BUILT_IN: &[&[u8]] = fonts![
    "Sans-Regular",
    "Sans-Bold",
    "SansArabic-Regular",
    "SansArabic-Bold",
    "SansHebrew-Regular",
    "SansHebrew-Bold",
    "SansDevanagari-Regular",
    "SansDevanagari-Bold",
    "SansTamil-Regular",
    "SansTamil-Bold",
    "SansThai-Regular",
    "SansThai-Bold",
    "SansMath-Regular",
    "Emoji-Regular",
    "SansSymbols-Regular",
    "SansSymbols2-Regular",
];

pub struct Fonts {
    pub collection: Collection,
    /// In the order in which they are tried.
    pub families: Arc<[FontFamilyName<'static>]>,
}

impl Fonts {
    pub fn load(folder: Option<&Path>) -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut names: Vec<String> = Vec::new();
        for &font in BUILT_IN {
            for (family, _) in collection.register_fonts(Blob::new(Arc::new(font)), None) {
                names.extend(collection.family_name(family).map(str::to_owned));
            }
        }
        names.dedup();

        collection.load_fonts_from_paths(folder);
        let mut more = Vec::from_iter(collection.family_names().map(str::to_owned));
        more.retain(|name| !names.contains(name) && has_outlines(&mut collection, name));
        // The order must not depend on the file system. Sans faces match the built-in ones, and
        // of the regional CJK faces the simplified Chinese one has the most readers.
        more.sort_by_key(|name| (!name.contains("Sans"), !name.ends_with(" SC"), name.clone()));
        let families = names.into_iter().chain(more).map(|name| FontFamilyName::Named(name.into()));
        Self { collection, families: families.collect() }
    }
}

/// A font of pictures, such as colour emoji, would leave blanks in SVG and PNG.
fn has_outlines(collection: &mut Collection, family: &str) -> bool {
    let mut is_drawable = || {
        let family = collection.family_by_name(family)?;
        let font = family.default_font()?;
        let data = font.load(None)?;
        let font = FontRef::from_index(data.as_ref(), font.index()).ok()?;
        let is_colored = font.table_data(Tag::new(b"COLR")).is_some();
        Some(font.outline_glyphs().format().is_some() && !is_colored)
    };
    is_drawable().unwrap_or(false)
}

/// One font, at one weight where it has many.
pub struct Face {
    pub font: FontData,
    pub variations: Vec<([u8; 4], f32)>,
    /// The same for the same face in every document.
    pub tag: u32,
    outlines: RefCell<FxHashMap<u32, Option<Rc<tiny_skia::Path>>>>,
}

impl Face {
    pub fn new(font: FontData, variations: Vec<([u8; 4], f32)>) -> Self {
        let identity = format!("{} {} {variations:?}", font.data.len(), font.index);
        let tag = crc32fast::hash(identity.as_bytes());
        Self { font, variations, tag, outlines: RefCell::default() }
    }

    /// In ems, with y running down. A space has none.
    pub fn outline(&self, glyph: u32) -> Option<Rc<tiny_skia::Path>> {
        let mut outlines = self.outlines.borrow_mut();
        outlines.entry(glyph).or_insert_with(|| self.trace(glyph).map(Rc::new)).clone()
    }

    fn trace(&self, glyph: u32) -> Option<tiny_skia::Path> {
        /// Outlines are rounded to a 64th of a unit, so they are traced large and then scaled.
        const EM: f32 = 1000.0;
        let font = FontRef::from_index(self.font.data.as_ref(), self.font.index).ok()?;
        let variations = self.variations.iter().map(|(axis, value)| (Tag::new(axis), *value));
        let location = font.axes().location(variations);
        let mut pen = Pen(PathBuilder::new());
        let outline = font.outline_glyphs().get(GlyphId::new(glyph))?;
        outline.draw(DrawSettings::unhinted(Size::new(EM), &location), &mut pen).ok()?;
        pen.0.finish()?.transform(Transform::from_scale(1.0 / EM, -1.0 / EM))
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
