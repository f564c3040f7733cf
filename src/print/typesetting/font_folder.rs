//! Reads the operator's fonts at start-up, and names each file that cannot be used.

use std::io;
use std::path::Path;

use parley::FontData;
use parley::fontique::{Blob, SourceCache, SourceId, SourceInfo, SourceKind};
use skrifa::raw::FileRef;
use skrifa::{FontRef, MetadataProvider, Tag};
use walkdir::WalkDir;

use super::fonts::Face;

const EXTENSIONS: [&str; 4] = ["ttf", "otf", "ttc", "otc"];

/// The usable font files in `folder` and below it. They stay mapped, so none is opened again.
pub fn read(folder: &Path) -> io::Result<Vec<Blob<u8>>> {
    folder.read_dir().map_err(|error| {
        io::Error::other(format!("cannot read the font folder {}: {error}", folder.display()))
    })?;
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => match open(entry.path()) {
                Ok(file) => files.push(file),
                Err(fault) if is_named_as_a_font(entry.path()) => {
                    log::warn!("the font {} is not used: {fault}", entry.path().display());
                }
                // Licences and notes often lie beside fonts.
                Err(_) => {}
            },
            Ok(_) => {}
            Err(error) => log::warn!("a part of the font folder is not used: {error}"),
        }
    }
    if files.is_empty() {
        log::warn!("the font folder {} has no font that can be used", folder.display());
    }
    Ok(files)
}

fn is_named_as_a_font(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

fn open(path: &Path) -> Result<Blob<u8>, &'static str> {
    let source = SourceInfo::new(SourceId::new(), SourceKind::Path(path.into()));
    let file = SourceCache::default().get(&source).ok_or("it cannot be read")?;
    let fonts = FileRef::new(file.as_ref()).map_err(|_| "it is not a TrueType or OpenType font")?;
    for (font, index) in fonts.fonts().zip(0..) {
        let face = Face::new(FontData::new(file.clone(), index), Vec::new());
        check(&font.map_err(|_| "it is damaged")?, &face)?;
    }
    Ok(file)
}

fn check(font: &FontRef, face: &Face) -> Result<(), &'static str> {
    let has_table = |tag| font.table_data(tag).is_some();
    let mut tables = font.table_directory.table_records().iter();
    if !tables.all(|table| table.length() == 0 || has_table(table.tag())) {
        return Err("it is cut short");
    }
    // Pictures, such as colour emoji, would leave blanks in SVG and PNG.
    if has_table(Tag::new(b"COLR")) || font.outline_glyphs().format().is_none() {
        return Err("it has pictures or colours in place of plain outlines");
    }
    if !font.charmap().mappings().any(|(_, glyph)| face.outline(glyph.to_u32()).is_some()) {
        return Err("its characters have no outlines");
    }
    Ok(())
}
