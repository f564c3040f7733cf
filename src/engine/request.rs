//! Reads the request for a game.

use serde_json::Value;

use crate::json_reader::{Fields, FromJson, Input};
use crate::list;
use crate::model::game::GameKind;
use crate::model::limits::{CREDIT_CHARS, INSTRUCTIONS_CHARS, POOL_ENTRIES, TITLE_CHARS};
use crate::model::pick::Pick;
use crate::model::reading::Reading;
use crate::model::request::{Imprint, Request, Seed, Settings};
use crate::model::values::Text;
use crate::model::version::Version;
use crate::model::work::reading_text;
use crate::text;

pub struct Received<K: GameKind> {
    pub request: Request<K::Settings>,
    pub reading: Option<Reading>,
    pub pick: Option<Pick>,
}

/// To be paid before the request is read, since reading cannot be stopped halfway.
pub fn steps_for_pasted_text(request: &Value) -> u64 {
    let list = &request["list"];
    list.as_str().or(list["text"].as_str()).map_or(0, |text| reading_text(text.len()))
}

/// Reads a request for a new game.
pub fn read<K: GameKind>(input: Input) -> Option<Received<K>> {
    input.object(|fields| {
        let pick = fields.optional_with("pick", |pick| Pick::read(pick, K::MOST_ENTRIES));
        // A list that is too long without `pick` is refused by the plan, which can offer a fix.
        let received = read_fields::<K>(fields, POOL_ENTRIES);
        if K::SHOWS_IMAGES {
            fields.allow_images();
        }
        if fields.has("pick") && !received.request.settings.takes_list() {
            fields.reject(
                "pick",
                "This variant is played with numbers, so it has no list to pick from.",
            );
        }
        Some(Received { pick, ..received })
    })
}

/// Reads the request in a token or a game document, whose list has been picked already.
pub fn read_stored<K: GameKind>(input: Input) -> Option<Request<K::Settings>> {
    input.object(|fields| Some(read_fields::<K>(fields, K::MOST_ENTRIES).request))
}

fn read_fields<K: GameKind>(fields: &mut Fields, most_entries: usize) -> Received<K> {
    let version = fields.optional_with("version", read_version).unwrap_or(Version::NEWEST);
    let list = fields.optional_with("list", |input| {
        let list = list::from_json(input, Some(K::KIND), most_entries)?;
        let has_answers = list.entries.iter().any(|entry| entry.answer.is_some());
        if has_answers && K::SPELLS_ENTRIES && !version.spelling.takes_answers {
            reject_answers(input, version);
        }
        Some(list)
    });
    let settings = fields.optional_with("settings", |input| read_settings(input, version));
    let mut settings: K::Settings = settings.unwrap_or_default();
    fields.mind_nested("settings", |fields| drop(K::Settings::read(fields)));
    if settings.takes_list() && !fields.has("list") {
        fields.reject("list", "`list` is required.");
    }
    let list = list.unwrap_or_default();
    if !settings.takes_list() && !list.entries.is_empty() {
        fields.reject("list", "This variant is played with numbers and takes no list.");
    }
    settings.common_mut().version = version;
    let seed = fields.optional::<Seed>("seed").map(|seed| seed.get() as u32);
    let request = Request {
        list: list.entries,
        settings,
        seed: seed.unwrap_or_else(|| fastrand::u32(..)),
        title: fields.optional_with("title", read_printed::<TITLE_CHARS>).flatten(),
        imprint: read_imprint(fields),
    };
    Received { request, reading: list.reading, pick: None }
}

fn read_version(input: Input) -> Option<Version> {
    let newest = Version::NEWEST.number;
    Version::all()
        .find(|version| input.value.as_f64() == Some(version.number.into()))
        .or_else(|| input.expected(format_args!("a rules version no newer than {newest}")))
}

fn read_settings<S: Settings>(input: Input, version: Version) -> Option<S> {
    let settings = input.object(|fields| Some(S::read(fields)))?;
    for name in settings.too_new_for(version) {
        let has_it = |version| !settings.too_new_for(version).contains(&name);
        input.reject_field(name, too_new(&format!("This value of `{name}`"), version, has_it));
    }
    Some(settings)
}

fn reject_answers(list: Input, version: Version) {
    let message = too_new("`answer`", version, |version| version.spelling.takes_answers);
    if !list.value.is_array() {
        list.reject::<()>(message);
        return;
    }
    list.array(POOL_ENTRIES, |_, item| {
        if item.value["answer"].is_string() {
            item.reject_field("answer", &message);
        }
        Some(())
    });
}

fn too_new(what: &str, version: Version, has_it: impl Fn(Version) -> bool) -> String {
    let first = Version::all().find(|&version| has_it(version)).unwrap_or(Version::NEWEST);
    format!(
        "{what} needs rules version {}, but `version` is {}. Raise `version`, or leave it out.",
        first.number, version.number
    )
}

pub fn read_imprint(fields: &mut Fields) -> Imprint {
    let mut text = |name, read: fn(Input) -> _| fields.optional_with(name, read).flatten();
    Imprint {
        instructions: text("instructions", read_printed::<INSTRUCTIONS_CHARS>),
        author: text("author", read_printed::<CREDIT_CHARS>),
        copyright: text("copyright", read_printed::<CREDIT_CHARS>),
    }
}

/// A clean text, or nothing if that leaves it empty.
fn read_printed<const MOST: usize>(input: Input) -> Option<Option<String>> {
    let text = text::clean(&Text::<MOST>::from_json(input)?);
    // Composing can lengthen a text, and the token must be able to bring it back.
    Text::<MOST>::from_json(input.with_value(&text.as_str().into()))?;
    Some(Some(text).filter(|text| !text.is_empty()))
}
