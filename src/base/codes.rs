//! The codes that a client can be told, each written once with its meaning.

use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

/// An enum of codes. The comment on each is its meaning in the OpenAPI document.
macro_rules! codes {
    (
        #[doc = $about:literal]
        pub enum $name:ident { $($(#[doc = $meaning:literal])+ $variant:ident = $code:literal,)* }
    ) => {
        #[doc = $about]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $meaning])+ #[serde(rename = $code)] $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The code as JSON has it.
            pub fn name(self) -> &'static str {
                [$($code),*][self as usize]
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                super::codes::open_enum($about, [$(($code, concat!($($meaning),+))),*])
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}
pub(super) use codes;

/// A string whose values are listed with their meanings. With `enum`, a generated client would refuse
/// any that were added later.
pub fn open_enum<'a>(
    about: &str,
    meanings: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>,
) -> RefOr<Schema> {
    let mut description = format!("{} More may appear.\n", about.trim());
    let mut codes = Vec::new();
    for (code, meaning) in meanings {
        description += &format!("\n- `{code}`: {}", meaning.as_ref().trim());
        codes.extend((!codes.contains(&code)).then_some(code));
    }
    let schema = ObjectBuilder::new().schema_type(Type::String);
    schema.description(Some(description)).examples(codes).into()
}
