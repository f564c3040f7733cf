//! The operator's font folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::Server;

const HEBREW: &[u8] = include_bytes!("../../../assets/fonts/NotoSansHebrew-Regular.ttf");
/// No built-in font has the first Gothic letter.
const GOTHIC: u32 = 0x10330;

fn start_of_table(font: &[u8], tag: &[u8]) -> usize {
    let entry = (12..).step_by(16).find(|&at| font[at..].starts_with(tag)).unwrap();
    u32::from_be_bytes(font[entry + 8..][..4].try_into().unwrap()) as usize
}

/// The Hebrew font under another name, with `glyphs` as the first Gothic letters.
fn gothic_font(glyphs: [u32; 2]) -> Vec<u8> {
    let mut font = HEBREW.to_vec();
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (old, new) = (wide("Hebrew"), wide("Gothic"));
    while let Some(at) = font.windows(old.len()).position(|bytes| bytes == old) {
        font[at..][..new.len()].copy_from_slice(&new);
    }
    // One subtable of format 12, with a group for each letter.
    let mut cmap = vec![1, 3 << 16 | 10, 12, 12 << 16, 40, 0, 2];
    cmap.extend([GOTHIC, GOTHIC, glyphs[0], GOTHIC + 1, GOTHIC + 1, glyphs[1]]);
    let (cmap, start) =
        (cmap.into_iter().flat_map(u32::to_be_bytes), start_of_table(&font, b"cmap"));
    font[start..].iter_mut().zip(cmap).for_each(|(old, new)| *old = new);
    font
}

/// A glyph of the Hebrew font that has an outline, and one that has none.
fn inked_and_blank() -> [u32; 2] {
    let font = skrifa::FontRef::new(HEBREW).unwrap();
    ['א', ' '].map(|letter| skrifa::MetadataProvider::charmap(&font).map(letter).unwrap().to_u32())
}

fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fonts-{name}"));
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    folder
}

fn server(folder: &Path) -> Server {
    Server::with(&[("FAIRGRID_FONT_FOLDER", folder.to_str().unwrap())])
}

fn titled(title: &str) -> Value {
    json!({"list": ["otter"], "title": title})
}

#[test]
fn each_bad_file_is_named_at_start_up_and_the_good_ones_are_used() {
    let [inked, blank] = inked_and_blank();
    let files: [(&str, &[u8]); 5] = [
        ("good.ttf", &gothic_font([inked; 2])),
        ("blank.ttf", &gothic_font([blank; 2])),
        ("cut.ttf", &HEBREW[..HEBREW.len() / 2]),
        ("text.OTF", b"not a font"),
        ("LICENSE.txt", b"not a font, and not meant as one"),
    ];
    let server = server(&folder("mixed", &files));
    assert_eq!(server.post("/v1/scramble?format=pdf", &titled("𐌰𐌱")).status, 200);
    let log = server.log();
    for fault in [
        "blank.ttf is not used: its characters have no outlines",
        "cut.ttf is not used: it is cut short",
        "text.OTF is not used: it is not a TrueType or OpenType font",
    ] {
        assert!(log.contains(fault), "{log}");
    }
    assert_eq!(log.lines().count(), 3, "{log}");
}

#[test]
fn a_letter_with_an_empty_outline_is_refused_and_not_left_blank() {
    let server = server(&folder("half", &[("half.ttf", &gothic_font(inked_and_blank()))]));
    assert_eq!(server.post("/v1/scramble?format=svg", &titled("𐌰")).status, 200);
    let problem = server.post("/v1/scramble?format=svg", &titled("𐌱")).problem(422, "unprintable");
    assert!(problem["detail"].as_str().unwrap().contains('𐌱'), "{problem}");
}

#[test]
#[cfg(unix)]
fn fonts_that_were_there_at_start_up_need_no_file_later() {
    let folder = folder("gone", &[("good.ttf", &gothic_font([inked_and_blank()[0]; 2]))]);
    let server = server(&folder);
    fs::remove_dir_all(folder).unwrap();
    assert_eq!(server.post("/v1/scramble?format=pdf", &titled("𐌰𐌱")).status, 200);
}
