//! Reads the request for a game.

use crate::list;
use crate::model::game::GameKind;
use crate::model::input::{FromJson, Input};
use crate::model::reading::Reading;
use crate::model::request::{Request, Seed, Settings, Title};
use crate::text;

pub struct Received<K: GameKind> {
    pub request: Request<K::Settings>,
    pub reading: Option<Reading>,
}

pub fn read<K: GameKind>(input: Input) -> Option<Received<K>> {
    input.object(|fields| {
        let list = fields.optional_with("list", |list| list::from_json(list, K::MOST_ENTRIES));
        let settings: K::Settings = fields
            .optional_with("settings", |input| input.object(|fields| Some(Settings::read(fields))))
            .unwrap_or_default();
        fields.mind_nested("settings", |fields| drop(K::Settings::read(fields)));
        if settings.takes_list() && !fields.has("list") {
            fields.reject("list", "`list` is required.");
        }
        let list = list.unwrap_or_default();
        if !settings.takes_list() && !list.entries.is_empty() {
            fields.reject("list", "This variant is played with numbers and takes no list.");
        }
        let seed = fields.optional::<Seed>("seed").map(|seed| seed.get() as u32);
        let request = Request {
            list: list.entries,
            settings,
            seed: seed.unwrap_or_else(|| fastrand::u32(..)),
            version: fields.optional_with("version", read_version::<K>).unwrap_or(K::VERSION),
            title: fields.optional_with("title", read_title).filter(|title| !title.is_empty()),
        };
        Some(Received { request, reading: list.reading })
    })
}

fn read_version<K: GameKind>(input: Input) -> Option<u32> {
    (1..=K::VERSION)
        .find(|&version| input.value.as_f64() == Some(version.into()))
        .or_else(|| input.expected(format_args!("a rules version no newer than {}", K::VERSION)))
}

fn read_title(input: Input) -> Option<String> {
    let title = text::clean(&Title::from_json(input)?);
    // Composing can lengthen a text, and the token must be able to bring it back.
    Title::from_json(input.with_value(&title.as_str().into())).map(|_| title)
}
