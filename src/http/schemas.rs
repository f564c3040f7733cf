//! The schemas of requests and games, which are generic over the kind and so cannot be derived.

use std::borrow::Cow;
use std::marker::PhantomData;

use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, OneOfBuilder, Ref, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::model::bingo::Bingo;
use crate::model::crossword::Crossword;
use crate::model::game::{GameKind, Kind};
use crate::model::reading::Reading;
use crate::model::report::Report;
use crate::model::request::{ClueText, Entry, EntryText, Line, Seed, Title};
use crate::model::scramble::Scramble;
use crate::model::word_search::WordSearch;

type Named = Vec<(String, RefOr<Schema>)>;

/// A reference to `T`, after adding it and all that it refers to.
pub fn refer_to<T: ToSchema>(named: &mut Named) -> Ref {
    named.push((T::name().into_owned(), T::schema()));
    T::schemas(named);
    reference::<T>()
}

fn reference<T: ToSchema>() -> Ref {
    Ref::from_schema_name(T::name())
}

/// "WordSearch" for `word-search`.
pub fn type_name(kind: Kind) -> String {
    format!("{kind:?}")
}

/// Turns the function that builds a schema into a type that endpoints can name.
macro_rules! schema_type {
    ($type:ident $(<$kind:ident>)?, $name:expr, $build:expr) => {
        pub struct $type $(<$kind>(PhantomData<$kind>))?;

        impl $(<$kind: GameKind>)? PartialSchema for $type $(<$kind>)? {
            fn schema() -> RefOr<Schema> {
                $build(&mut Vec::new()).into()
            }
        }

        impl $(<$kind: GameKind>)? ToSchema for $type $(<$kind>)? {
            fn name() -> Cow<'static, str> {
                $name.into()
            }

            fn schemas(named: &mut Named) {
                $build(named);
            }
        }
    };
}

schema_type!(RequestFor<K>, type_name(K::KIND) + "Request", request::<K>);
schema_type!(GameOf<K>, type_name(K::KIND) + "Game", game::<K>);
schema_type!(DocumentOf<K>, type_name(K::KIND) + "Document", document::<K>);
schema_type!(AnyGame, "Game", any_game);
schema_type!(AnyDocument, "GameDocument", any_document);
schema_type!(ListItem, "ListItem", list_item);

fn typed(kind: Type, description: &str) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind).description(Some(description))
}

/// An optional field of a request may also be `null`.
fn or_null(schema: impl Into<RefOr<Schema>>, description: &str) -> OneOfBuilder {
    let null = ObjectBuilder::new().schema_type(Type::Null);
    OneOfBuilder::new().item(null).item(schema).description(Some(description))
}

fn closed_object() -> ObjectBuilder {
    ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

fn list_item(_: &mut Named) -> OneOfBuilder {
    let entry = closed_object()
        .property("text", EntryText::schema())
        .required("text")
        .property("clue", or_null(ClueText::schema(), "Shown in place of the text."))
        .property("secret", or_null(bool::schema(), "Keeps a word out of a word search's bank."))
        .property("line", or_null(Line::schema(), "For reports. Default: the position, from 1."));
    OneOfBuilder::new().item(EntryText::schema()).item(entry)
}

/// The `list` of a request.
pub fn list(most_entries: usize, named: &mut Named) -> OneOfBuilder {
    OneOfBuilder::new()
        .item(ArrayBuilder::new().items(refer_to::<ListItem>(named)).max_items(Some(most_entries)))
        .item(typed(Type::String, "Pasted text, one entry a line."))
}

fn version<K: GameKind>() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(K::VERSION))
}

fn request<K: GameKind>(named: &mut Named) -> ObjectBuilder {
    let list = list(K::MOST_ENTRIES, named);
    let request = match K::KIND {
        Kind::Bingo => closed_object().property("list", or_null(list, "Required for word cards.")),
        _ => closed_object().property("list", list).required("list"),
    };
    request
        .property("settings", or_null(refer_to::<K::Settings>(named), "Each has a default."))
        .property("seed", or_null(Seed::schema(), "Omitted: the server picks one."))
        .property("version", or_null(version::<K>(), "The rules version. Default: the newest."))
        .property("title", or_null(Title::schema(), "Printed on every sheet."))
}

fn with_required(
    object: ObjectBuilder,
    fields: impl IntoIterator<Item = (&'static str, RefOr<Schema>)>,
) -> ObjectBuilder {
    fields
        .into_iter()
        .fold(object, |object, (name, field)| object.property(name, field).required(name))
}

fn document<K: GameKind>(named: &mut Named) -> ObjectBuilder {
    let fields = [
        (
            "kind",
            typed(Type::String, "The kind of game.").enum_values(Some([K::KIND.name()])).into(),
        ),
        ("id", typed(Type::String, "A hash of the content; not of the title or lines.").into()),
        ("request", refer_to::<RequestFor<K>>(named).into()),
        ("puzzle", refer_to::<K::Puzzle>(named).into()),
        ("solution", refer_to::<K::Solution>(named).into()),
    ];
    with_required(ObjectBuilder::new(), fields)
}

fn game<K: GameKind>(named: &mut Named) -> ObjectBuilder {
    let request = typed(Type::Object, "Posted again, it gives the same game.");
    let request = with_required(
        request.property("title", Title::schema()),
        [
            ("list", ArrayBuilder::new().items(refer_to::<Entry>(named)).into()),
            ("settings", refer_to::<K::Settings>(named).into()),
            ("seed", Seed::schema()),
            ("version", version::<K>().into()),
        ],
    );
    let token = typed(Type::String, "Opens this game again. Whoever has it has the answers.");
    let game = with_required(
        document::<K>(named),
        [("token", token.into()), ("report", refer_to::<Report>(named).into())],
    );
    game.property("request", request)
        .property("reading", refer_to::<Reading>(named))
        .description(Some("`puzzle` is all that a player may see. Responses may gain fields."))
}

fn any_game(named: &mut Named) -> OneOfBuilder {
    OneOfBuilder::new()
        .item(refer_to::<GameOf<WordSearch>>(named))
        .item(refer_to::<GameOf<Bingo>>(named))
        .item(refer_to::<GameOf<Scramble>>(named))
        .item(refer_to::<GameOf<Crossword>>(named))
}

fn any_document(named: &mut Named) -> OneOfBuilder {
    OneOfBuilder::new()
        .item(refer_to::<DocumentOf<WordSearch>>(named))
        .item(refer_to::<DocumentOf<Bingo>>(named))
        .item(refer_to::<DocumentOf<Scramble>>(named))
        .item(refer_to::<DocumentOf<Crossword>>(named))
        .description(Some("A game, as returned or edited. Any other field is ignored."))
}
