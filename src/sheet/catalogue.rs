//! The words of the sheets and of the player, in a Fluent file for each language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_casemap::CaseMapper;
use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander};

use super::bidi;
use crate::base::Language;

macro_rules! sources {
    ($($tag:literal),*) => {
        &[$(($tag, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $tag, ".ftl")))),*]
    };
}

/// The language tag and the text of each file.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// The name of each message that the player shows starts with this.
const FOR_THE_PLAYER: &str = "player-";

static ALL: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| SOURCES.iter().map(|&(tag, source)| Catalogue::new(tag, source)).collect());

/// A message of a catalogue, with its values: `say!(catalogue, "card-of", number = 3, total = 30)`.
macro_rules! say {
    ($catalogue:expr, $message:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $catalogue.format($message, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub struct Catalogue {
    pub tag: &'static str,
    pub source: &'static str,
    /// The catalogue's language, with its usual script and region filled in.
    language: LanguageIdentifier,
    is_rtl: bool,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    fn new(tag: &'static str, source: &'static str) -> Self {
        let language = in_full(tag.parse().expect("a catalogue's file is named for its language"));
        let is_rtl = LocaleDirectionality::new_common().is_right_to_left(&language);
        Self { tag, source, language, is_rtl, bundle: OnceLock::new() }
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        ALL.iter().find(|catalogue| catalogue.tag == "en").expect("there is an English catalogue")
    }

    /// Finds the catalogue in this language and script, and for its region if there is a choice.
    pub fn find(language: &Language) -> Option<&'static Self> {
        let wanted = in_full(language.locale().id.clone());
        let is_readable = |catalogue: &&Self| {
            catalogue.language.language == language.locale().id.language
                && catalogue.language.script == wanted.script
        };
        let distance =
            |catalogue: &&Self| (catalogue.language.region != wanted.region, catalogue.tag.len());
        ALL.iter().filter(is_readable).min_by_key(distance)
    }

    pub fn is_rtl(&self) -> bool {
        self.is_rtl
    }

    /// Puts text in capitals by this language's rules: Turkish keeps the dot of its i, and Greek
    /// drops its accents.
    pub fn in_capitals(&self, text: &str) -> String {
        CaseMapper::new().uppercase_to_string(text, &self.language).into_owned()
    }

    /// Call this through [`say`]. The tests see to it that every catalogue has every message.
    pub fn format(&self, message: &str, values: &[(&str, FluentValue)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(message).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{}.ftl has no message `{message}`", self.tag);
        let values = values.iter().map(|(name, value)| match value {
            FluentValue::String(text) => (*name, bidi::isolated(text, self.is_rtl()).into()),
            number => (*name, number.clone()),
        });
        let values: FluentArgs = values.collect();
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut Vec::new()));
        text.unwrap_or(Cow::Borrowed(message)).into_owned()
    }

    pub fn list(&self, parts: impl IntoIterator<Item = impl ToString>) -> String {
        // Formatting pair after pair would copy a long list over and over.
        let separator = say!(self, "list-pair", first = "", second = "");
        bidi::joined(parts.into_iter().map(|part| part.to_string()), &separator)
    }

    /// The player's messages, with `{name}` where each value goes.
    pub fn player_words(&self) -> BTreeMap<&'static str, String> {
        let messages = message_names(Self::english().source);
        let with_gaps = |message: &'static str| {
            // Fluent writes a value that it was not given as `{$name}`.
            Some((message.strip_prefix(FOR_THE_PLAYER)?, say!(self, message).replace("{$", "{")))
        };
        messages.filter_map(with_gaps).collect()
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.tag.parse().into_iter().collect::<Vec<_>>());
            // Fluent would isolate every value, and `format` does only those that need it.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

fn in_full(mut language: LanguageIdentifier) -> LanguageIdentifier {
    LocaleExpander::new_common().maximize(&mut language);
    language
}

fn message_names(source: &str) -> impl Iterator<Item = &str> {
    let starts = source.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The names of the values that each message uses.
    fn values_by_message(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut message) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            message = message_names(line).next().unwrap_or(message);
            let values = line.split('$').skip(1).flat_map(|rest| rest.split([' ', '}']).next());
            messages.entry(message).or_default().extend(values.filter(|&name| name != "count"));
        }
        messages.remove("");
        messages
    }

    fn named(tag: &str) -> Option<&'static Catalogue> {
        Catalogue::find(&Language::new(tag).unwrap())
    }

    #[test]
    fn every_catalogue_has_every_message_with_the_same_values() {
        let english = values_by_message(Catalogue::english().source);
        assert!(Catalogue::all().len() >= 20);
        for Catalogue { tag, source, .. } in Catalogue::all() {
            assert!(
                FluentResource::try_new((*source).to_owned()).is_ok(),
                "{tag}.ftl is not valid"
            );
            let own = values_by_message(source);
            for message in english.keys().chain(own.keys()) {
                assert_eq!(own.get(message), english.get(message), "{tag}.ftl: {message}");
            }
        }
    }

    #[test]
    fn a_language_finds_the_catalogue_that_its_readers_can_read() {
        for (language, tag) in [
            ("pt-BR", Some("pt")),
            ("DE-ch", Some("de")),
            ("zh-CN", Some("zh")),
            ("zh-TW", None),
            ("hi-Latn", None),
            ("sv", None),
        ] {
            assert_eq!(named(language).map(|found| found.tag), tag, "{language}");
        }
    }

    #[test]
    fn plurals_and_capitals_follow_the_language() {
        let russian = named("ru").unwrap();
        let forms = [1, 2, 5, 21].map(|count| say!(russian, "find-words", count = count));
        let [one, few, many, twenty_one] = forms.map(|form| form.replace(char::is_numeric, ""));
        assert!(one != few && few != many && one == twenty_one);
        assert_eq!(named("tr").unwrap().in_capitals("kelime"), "KELİME");
        assert_eq!(named("el").unwrap().in_capitals("Λέξεις"), "ΛΕΞΕΙΣ");
    }
}
