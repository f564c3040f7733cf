//! The formats that a game can be sent in, and print options. None of them changes a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::image::Image;
use super::problem::{Code, Outcome, Problem};
use super::values::Language;
use crate::json_reader::Choice;
use crate::wording::count;

pub const PDF_PAGES: usize = 2500;
/// The most PNG pages at the usual resolution. A finer one allows fewer, which have as many pixels
/// together.
pub const PNG_PAGES: usize = 200;
pub const USUAL_DPI: usize = 150;
pub const DPI: RangeInclusive<usize> = 72..=600;
pub const TEXT_BYTES: usize = 32 << 20;
pub const FOOTER_CHARS: usize = 120;
pub const WIDEST_GUTTER_INCHES: f32 = 1.0;
pub const CARDS_PER_PAGE: [usize; 3] = [4, 2, 1];
pub const KEYS_PER_PAGE: [usize; 4] = [6, 4, 2, 1];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    Json,
    Pdf,
    Svg,
    Png,
    Zip,
    Text,
    Ipuz,
    Pages,
}

impl Format {
    pub const FILES: [Self; 6] =
        [Self::Pdf, Self::Svg, Self::Png, Self::Zip, Self::Text, Self::Ipuz];

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Json | Self::Pages => "application/json",
            Self::Pdf => "application/pdf",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Zip => "application/zip",
            Self::Text => "text/plain; charset=utf-8",
            Self::Ipuz => "application/x-ipuz+json",
        }
    }

    /// The extension of a saved file, or `None` for a reply that is read by a program rather than
    /// saved.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Self::Json | Self::Pages => None,
            Self::Pdf => Some("pdf"),
            Self::Svg => Some("svg"),
            Self::Png => Some("png"),
            Self::Zip => Some("zip"),
            Self::Text => Some("txt"),
            Self::Ipuz => Some("ipuz"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    Letter,
    A4,
    #[serde(rename = "6x9")]
    SixByNine,
    #[serde(rename = "8x10")]
    EightByTen,
    #[serde(rename = "8.5x11")]
    LetterBook,
    A5,
}

impl Paper {
    /// The office paper of the language's region, or of its likeliest one, as CLDR has it.
    pub fn usual_for(language: &Language) -> Self {
        const WITH_LETTER: [&str; 14] =
            ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
        let mut tag = language.locale().id.clone();
        icu_locale::LocaleExpander::new_common().maximize(&mut tag);
        let has_letter = tag.region.is_some_and(|region| WITH_LETTER.contains(&region.as_str()));
        if has_letter { Self::Letter } else { Self::A4 }
    }

    /// Whether this is the page of a bound book, rather than a sheet to hand in.
    pub fn is_book_page(self) -> bool {
        !matches!(self, Self::Letter | Self::A4)
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::SixByNine | Self::A5)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    #[default]
    Standard,
    Large,
    ExtraLarge,
}

impl TextSize {
    pub fn pick<T>(self, [standard, large, extra_large]: [T; 3]) -> T {
        match self {
            Self::Standard => standard,
            Self::Large => large,
            Self::ExtraLarge => extra_large,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sheets {
    #[default]
    All,
    Player,
    Host,
    CallingCards,
}

/// Something that sheets have unless they are asked not to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SheetDetail {
    Name,
    Badge,
    Id,
    Instructions,
    Lengths,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum SheetPart {
    #[default]
    Page,
    Grid,
}

/// What keeps a book's puzzles together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Collate {
    #[default]
    Game,
    Label,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bank {
    // From the one that shows the most.
    #[default]
    Words,
    Clues,
    None,
}

impl Choice for Format {}
impl Choice for Paper {}
impl Choice for TextSize {}
impl Choice for Sheets {}
impl Choice for Bank {}
impl Choice for SheetDetail {}
impl Choice for SheetPart {}
impl Choice for Collate {}

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Format,
    pub paper: Paper,
    /// Without a choice, the paper is the usual one where the game's language is spoken.
    pub is_paper_chosen: bool,
    pub text_size: TextSize,
    pub sheets: Sheets,
    pub per_page: Option<usize>,
    /// The bingo cards to print, numbered from 1.
    pub cards: Option<RangeInclusive<usize>>,
    pub hides_card_labels: bool,
    pub bank: Bank,
    pub color: Option<Color>,
    pub footer: Option<String>,
    /// The one page to print, numbered from 1.
    pub page: Option<usize>,
    pub gutter_inches: Option<f32>,
    pub keys_per_page: Option<usize>,
    pub collate: Collate,
    pub locale: Option<Language>,
    pub hidden: Vec<SheetDetail>,
    pub font: Option<String>,
    pub part: SheetPart,
    pub dpi: Option<usize>,
    pub has_room_to_write: bool,
    pub hides_captions: bool,
    /// The pictures come in the body, not in the query.
    pub images: Vec<Image>,
}

impl Options {
    pub fn shows(&self, detail: SheetDetail) -> bool {
        !self.hidden.contains(&detail)
    }

    pub fn dpi(&self) -> usize {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub fn most_pages_in_a_zip(&self) -> usize {
        // Photographs hardly compress, so fewer pages may have them.
        let usual = if self.images.is_empty() { PNG_PAGES } else { PNG_PAGES / 10 };
        (usual * USUAL_DPI.pow(2) / self.dpi().pow(2)).min(usual)
    }

    pub fn has_player_sheets(&self) -> bool {
        matches!(self.sheets, Sheets::All | Sheets::Player)
    }

    pub fn has_host_sheets(&self) -> bool {
        self.sheets != Sheets::Player
    }

    /// Whether JSON is cut down to what a player may see.
    pub fn is_for_a_player(&self) -> bool {
        self.sheets == Sheets::Player || self.cards.is_some()
    }

    /// The cards that were asked for, of a whole set.
    pub fn chosen<'a, T>(&self, cards: &'a [T]) -> Outcome<&'a [T]> {
        let Some(range) = &self.cards else { return Ok(cards) };
        cards.get(range.start() - 1..*range.end()).ok_or_else(|| {
            let (last, all) = (range.end(), count(cards.len(), "card"));
            let detail = format!(
                "`cards` asks for card {last}, but this set has {all}. \
                 A request for more cards keeps the ones that it has."
            );
            Problem::new(Code::BadQuery, detail)
        })
    }
}

/// The answer to `format=pages`.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PageCount {
    /// These come first. 0 with `sheets=host`.
    pub player_pages: usize,
    /// 0 with `sheets=player`.
    pub host_pages: usize,
    /// In points: the smallest letter of any grid or tile, or item of any card, on these pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub smallest_letter_size: Option<f32>,
    /// In points: the smallest text of any kind on these pages.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub smallest_text_size: Option<f32>,
    /// For a book: the `gutter` that was used, in inches.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub gutter: Option<f32>,
    /// Entries that no font can draw. While there are any, nothing is drawn.
    pub unprintable: Vec<UnprintableEntry>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct UnprintableEntry {
    /// An index into the request's `list`.
    pub entry: usize,
    /// In a book: an index into the request's `games`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub game: Option<usize>,
}
