//! A request for a game, and the settings that games have in common.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::limits;
use super::values::{Language, Several, Text, Whole};
use super::version::Version;
use crate::json_reader::{Choice, Fields};

pub type Seed = Whole<0, { u32::MAX as usize }>;
pub type Line = Whole<1, { u32::MAX as usize }>;
pub type Title = Text<{ limits::TITLE_CHARS }>;
pub type Instructions = Text<{ limits::INSTRUCTIONS_CHARS }>;
pub type Credit = Text<{ limits::CREDIT_CHARS }>;
pub type EntryText = Text<{ limits::ENTRY_CHARS }>;
pub type ClueText = Text<{ limits::CLUE_CHARS }>;
pub type EntryId = Text<{ limits::ENTRY_ID_CHARS }>;
pub type Avoid = Several<EntryText, 0, { limits::AVOID_WORDS }>;

/// Everything that a game is made from.
#[derive(Clone, Debug)]
pub struct Request<S> {
    pub list: Vec<Entry>,
    pub settings: S,
    pub seed: u32,
    pub title: Option<String>,
    pub imprint: Imprint,
}

/// What the maker of a game or a book has printed on it, besides a title. It is no part of the id.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Imprint {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instructions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copyright: Option<String>,
}

impl<S: Settings> Request<S> {
    pub fn version(&self) -> Version {
        self.settings.common().version
    }

    pub fn is_strict(&self) -> bool {
        self.settings.common().strict == Some(true)
    }

    pub fn with_list(&self, list: Vec<Entry>) -> Self {
        let Self { settings, seed, title, imprint, .. } = self;
        let (settings, title, imprint) = (settings.clone(), title.clone(), imprint.clone());
        Self { list, settings, seed: *seed, title, imprint }
    }
}

impl<S: Settings> Serialize for Request<S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut request = serializer.serialize_struct("Request", 8)?;
        request.serialize_field("list", &self.list)?;
        request.serialize_field("settings", &self.settings)?;
        request.serialize_field("seed", &self.seed)?;
        request.serialize_field("version", &self.version())?;
        let Imprint { instructions, author, copyright } = &self.imprint;
        for (name, text) in [
            ("title", &self.title),
            ("instructions", instructions),
            ("author", author),
            ("copyright", copyright),
        ] {
            text.iter().try_for_each(|text| request.serialize_field(name, text))?;
        }
        request.end()
    }
}

/// One item of a list. In a reply its white space is tidied and its characters are composed (NFC).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    #[schema(max_length = 200)]
    pub text: String,
    /// What stands in the grid or is scrambled, where that is not `text`. Needs rules version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<EntryText>, inline)]
    pub answer: Option<String>,
    /// Shown in place of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<ClueText>, inline)]
    pub clue: Option<String>,
    /// In a word search's grid and solution, but not in its word bank.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(value_type = Option<bool>)]
    pub secret: bool,
    /// In bingo: on every card.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(value_type = Option<bool>)]
    pub every_card: bool,
    /// For reports: the line of the pasted text, or the position in the array, from 1. A game's
    /// entries and a file's always have it.
    #[schema(value_type = Option<Line>, inline)]
    pub line: usize,
    /// The caller's own name for the entry, exactly as it was sent. It never affects the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<EntryId>, inline)]
    pub id: Option<String>,
}

// The schema's attribute takes only a literal.
const _: () = assert!(limits::ENTRY_CHARS == 200);

impl Entry {
    /// The text that a letter game spells.
    pub fn answer(&self) -> &str {
        self.answer.as_deref().unwrap_or(&self.text)
    }
}

/// The settings of one kind of game, as they were sent. Methods supply the defaults.
pub trait Settings: Clone + Default + Serialize + ToSchema + Send + Sync + 'static {
    fn read(fields: &mut Fields) -> Self;

    fn common(&self) -> &CommonSettings;

    fn common_mut(&mut self) -> &mut CommonSettings;

    /// The name of each setting that was sent with a value that `version` does not have.
    fn too_new_for(&self, _version: Version) -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether a game with these settings is made from a list.
    fn takes_list(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct CommonSettings {
    /// A BCP 47 tag. Omitted: neutral rules for the list's script.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub language: Option<Language>,
    /// Refuse an incomplete game with a 422 instead of returning it. Default false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strict: Option<bool>,
    /// It is sent beside the settings, but kept here because it says what they mean.
    #[serde(skip)]
    pub version: Version,
}

impl CommonSettings {
    pub fn read(fields: &mut Fields) -> Self {
        let (language, strict) = (fields.optional("language"), fields.optional("strict"));
        Self { language, strict, version: Version::default() }
    }

    /// The language without its region, or "" where none was given.
    pub fn language_code(&self) -> &str {
        self.language.as_ref().map_or("", Language::code)
    }
}

/// The settings of the games that take entries apart into letters.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LetterSettings {
    #[serde(flatten)]
    pub common: CommonSettings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accents: Option<Accents>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<Case>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter_forms: Option<LetterForms>,
}

impl LetterSettings {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            common: CommonSettings::read(fields),
            accents: fields.optional("accents"),
            case: fields.optional("case"),
            letter_forms: fields.optional("letterForms"),
        }
    }
}

/// Whether É stays É in the puzzle or becomes E. Default `keep`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Accents {
    Keep,
    Strip,
}

/// The case of the puzzle's letters. Default `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Case {
    Upper,
    Lower,
}

/// With `plain`, Hebrew and Greek final letters and small kana take their ordinary form, so that
/// they cross it and give nothing away. Default `keep`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum LetterForms {
    Keep,
    Plain,
}

/// How many steps a search may take. Default `normal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    Quick,
    #[default]
    Normal,
    Thorough,
}

impl Choice for Accents {}
impl Choice for Case {}
impl Choice for LetterForms {}
impl Choice for Effort {}

/// Width and height, from `size`, `width` and `height`.
pub fn sides<const MIN: usize, const MAX: usize>(
    [size, width, height]: [Option<Whole<MIN, MAX>>; 3],
) -> Option<(usize, usize)> {
    Some((size.or(width)?.get(), size.or(height)?.get()))
}

/// Refuses `size` beside `width` or `height`, and either of those alone.
pub fn check_sides(fields: &Fields) {
    fields.exclusive("size", &["width", "height"]);
    for (side, other) in [("width", "height"), ("height", "width")] {
        if fields.has(side) && !fields.has(other) && !fields.has("size") {
            fields
                .reject(other, format_args!("`{side}` needs `{other}`; for a square use `size`."));
        }
    }
}
