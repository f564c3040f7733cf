//! Values with bounds, which reach the schema and the message from their type.
//!
//! One that was read from JSON is within them. `From` checks nothing, because a request that is built
//! in Rust is then read as JSON is.

use std::ops::Deref;

use icu_locale_core::Locale;
use serde::Serialize;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::json_reader::{FromJson, Input};
use super::limits;

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Whole<const MIN: usize, const MAX: usize>(usize);

impl<const MIN: usize, const MAX: usize> Whole<MIN, MAX> {
    pub fn new(number: usize) -> Option<Self> {
        (MIN..=MAX).contains(&number).then_some(Self(number))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

impl<const MIN: usize, const MAX: usize> From<usize> for Whole<MIN, MAX> {
    fn from(number: usize) -> Self {
        Self(number)
    }
}

impl<const MIN: usize, const MAX: usize> FromJson for Whole<MIN, MAX> {
    fn from_json(input: Input) -> Option<Self> {
        // JSON Schema counts 12.0 as an integer, and some clients write it so.
        let whole = input.value.as_f64().filter(|x| x.fract() == 0.0 && *x >= 0.0);
        whole
            .and_then(|number| Self::new(usize::try_from(number as u64).ok()?))
            .or_else(|| input.expected(format_args!("a whole number from {MIN} to {MAX}")))
    }
}

impl<const MIN: usize, const MAX: usize> PartialSchema for Whole<MIN, MAX> {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(MIN)).maximum(Some(MAX)).into()
    }
}

impl<const MIN: usize, const MAX: usize> ToSchema for Whole<MIN, MAX> {}

/// Text of at most `MAX` characters, with no control characters but white space.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Text<const MAX: usize>(String);

/// Why `text` cannot be shown on a sheet that allows `most` characters, if it cannot.
pub fn text_fault(text: &str, most: usize) -> Option<String> {
    if text.len() > most && text.chars().count() > most {
        return Some(format!("has {} characters; the limit is {most}", text.chars().count()));
    }
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return None;
    }
    let control = text.chars().find(|c| c.is_control() && !c.is_whitespace())?;
    Some(format!("holds the control character U+{:04X}; remove it", u32::from(control)))
}

impl<const MAX: usize> From<&str> for Text<MAX> {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl<const MAX: usize> FromJson for Text<MAX> {
    fn from_json(input: Input) -> Option<Self> {
        let text = input.string()?;
        match text_fault(text, MAX) {
            Some(fault) => input.reject(format_args!("The text {fault}.")),
            None => Some(Self(text.to_owned())),
        }
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> PartialSchema for Text<MAX> {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::String).max_length(Some(MAX)).into()
    }
}

impl<const MAX: usize> ToSchema for Text<MAX> {}

/// An array of `MIN` to `MAX` items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Several<T, const MIN: usize, const MAX: usize>(Vec<T>);

impl<T, Item: Into<T>, const MIN: usize, const MAX: usize> FromIterator<Item>
    for Several<T, MIN, MAX>
{
    fn from_iter<Items: IntoIterator<Item = Item>>(items: Items) -> Self {
        Self(items.into_iter().map(Into::into).collect())
    }
}

impl<T: FromJson, const MIN: usize, const MAX: usize> FromJson for Several<T, MIN, MAX> {
    fn from_json(input: Input) -> Option<Self> {
        let items = input.array(MAX, |_, item| T::from_json(item))?;
        if items.len() < MIN {
            return input.expected(format_args!("{MIN} to {MAX} items"));
        }
        Some(Self(items))
    }
}

impl<T, const MIN: usize, const MAX: usize> Deref for Several<T, MIN, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: ToSchema, const MIN: usize, const MAX: usize> PartialSchema for Several<T, MIN, MAX> {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new().items(T::schema()).min_items(Some(MIN)).max_items(Some(MAX)).into()
    }
}

impl<T: ToSchema, const MIN: usize, const MAX: usize> ToSchema for Several<T, MIN, MAX> {}

/// A picture as rows of `#` and `.`, all of one length, at most `MAX` a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Picture<const MAX: usize>(Vec<String>);

impl<const MAX: usize> Picture<MAX> {
    const SMALLEST: usize = 3;

    pub fn width(&self) -> usize {
        self.0.first().map_or(0, String::len)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, row: usize, column: usize) -> bool {
        self.0.get(row).and_then(|row| row.as_bytes().get(column)) == Some(&b'#')
    }
}

impl<const MAX: usize> From<&[&str]> for Picture<MAX> {
    fn from(rows: &[&str]) -> Self {
        Self(rows.iter().map(|&row| row.to_owned()).collect())
    }
}

impl<const MAX: usize> FromJson for Picture<MAX> {
    fn from_json(input: Input) -> Option<Self> {
        let mut width = None;
        let rows = input.array(MAX, |_, row| {
            let text = row.string()?;
            if text.contains(|c| c != '#' && c != '.') {
                return row.expected("only # and .");
            }
            if !(Self::SMALLEST..=MAX).contains(&text.len()) {
                return row.expected(format_args!("{} to {MAX} characters", Self::SMALLEST));
            }
            match *width.get_or_insert(text.len()) {
                width if width == text.len() => Some(text.to_owned()),
                width => row.expected(format_args!("{width} characters, as in the first row")),
            }
        })?;
        if rows.len() < Self::SMALLEST {
            return input.expected(format_args!("at least {} rows", Self::SMALLEST));
        }
        if !rows.iter().any(|row| row.contains('#')) {
            return input.reject("The rows need at least one #.");
        }
        Some(Self(rows))
    }
}

impl<const MAX: usize> PartialSchema for Picture<MAX> {
    fn schema() -> RefOr<Schema> {
        let pattern = format!("^[#.]{{{},{MAX}}}$", Self::SMALLEST);
        let row = ObjectBuilder::new().schema_type(Type::String).pattern(Some(pattern));
        ArrayBuilder::new().items(row).min_items(Some(Self::SMALLEST)).max_items(Some(MAX)).into()
    }
}

impl<const MAX: usize> ToSchema for Picture<MAX> {}

/// A BCP 47 language tag, kept as it was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Language {
    tag: String,
    #[serde(skip)]
    locale: Box<Locale>,
}

impl Language {
    pub fn new(tag: &str) -> Option<Self> {
        let locale = Locale::try_from_str(tag).ok().filter(|_| tag.len() <= limits::LANGUAGE_CHARS);
        Some(Self { tag: tag.to_owned(), locale: Box::new(locale?) })
    }

    /// The language alone, in lower case: "pt" for "pt-BR".
    pub fn code(&self) -> &str {
        self.locale.id.language.as_str()
    }

    pub fn locale(&self) -> &Locale {
        &self.locale
    }
}

impl FromJson for Language {
    fn from_json(input: Input) -> Option<Self> {
        (input.value.as_str().and_then(Self::new))
            .or_else(|| input.expected("a BCP 47 language tag such as \"en\" or \"pt-BR\""))
    }
}

impl PartialSchema for Language {
    fn schema() -> RefOr<Schema> {
        let tag = ObjectBuilder::new().schema_type(Type::String).examples(["pt-BR"]);
        tag.pattern(Some("^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$"))
            .max_length(Some(limits::LANGUAGE_CHARS))
            .into()
    }
}

impl ToSchema for Language {}
