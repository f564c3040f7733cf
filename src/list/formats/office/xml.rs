//! Streams XML by the local names of its tags, so that memory does not depend on their number.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::events::{BytesEnd, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::package::damaged;
use crate::base::Outcome;

pub struct Xml<'a>(Reader<&'a [u8]>);

pub enum Node<'a> {
    Open(Tag<'a>),
    Close(BytesEnd<'a>),
    Text(Cow<'a, str>),
}

pub struct Tag<'a>(BytesStart<'a>);

impl<'a> Xml<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Reader::from_reader(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes));
        reader.config_mut().expand_empty_elements = true;
        Self(reader)
    }

    pub fn node(&mut self) -> Outcome<Option<Node<'a>>> {
        loop {
            return Ok(Some(match self.0.read_event().map_err(damaged)? {
                Event::Start(tag) => Node::Open(Tag(tag)),
                Event::End(tag) => Node::Close(tag),
                Event::Text(text) => Node::Text(text.into_inner()),
                Event::CData(text) => Node::Text(text.into_inner()),
                Event::GeneralRef(name) => {
                    let entity = format!("&{};", name.into_inner());
                    Node::Text(escape::unescape(&entity).map_err(damaged)?.into_owned().into())
                }
                Event::Eof => return Ok(None),
                _ => continue,
            }));
        }
    }

    /// The next tag that opens.
    pub fn tag(&mut self) -> Outcome<Option<Tag<'a>>> {
        while let Some(node) = self.node()? {
            if let Node::Open(tag) = node {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// Passes over all that is within a tag that has just opened.
    pub fn skip(&mut self, tag: &Tag) -> Outcome<()> {
        self.0.read_to_end(tag.0.name()).map(drop).map_err(damaged)
    }
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The local name and the value of each attribute.
    fn attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.0.attributes();
        // The search for repeated names would take quadratic time.
        attributes.with_checks(false);
        attributes.map_while(Result::ok).filter_map(|attribute| {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
            Some((attribute.key.local_name().into_inner(), value))
        })
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.attributes().find(|(key, _)| *key == name)?.1.parse().ok()
    }

    pub fn has(&self, name: &str, values: &[&str]) -> bool {
        self.attributes().any(|(key, value)| key == name && values.contains(&&*value))
    }

    /// Whether every attribute is well formed, and was written in no more than `bytes`.
    pub fn has_only_values_within(&self, bytes: usize) -> bool {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false).all(|read| read.is_ok_and(|read| read.value.len() <= bytes))
    }
}
