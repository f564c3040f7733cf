//! Opens each kind of file as text or as rows of cells. Nothing here guesses a list's shape.

mod decode;
mod definitions;
mod json;
#[cfg(feature = "workbooks")]
mod office;
mod text;

pub use self::text::open as open_text;
use super::options::ListOptions;
use super::source::Source;
use crate::base::Outcome;

/// The ways to open a file, whatever it is called. There is at least one, the likeliest first.
pub fn open_file(bytes: &[u8], options: &ListOptions) -> Outcome<Vec<Source>> {
    match bytes {
        #[cfg(feature = "workbooks")]
        [b'P', b'K', 3, 4, ..] => office::open_zip(bytes, options),
        #[cfg(feature = "workbooks")]
        [0xd0, 0xcf, 0x11, 0xe0, ..] => office::open_xls(bytes, options),
        #[cfg(not(feature = "workbooks"))]
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(super::refusal::unreadable(
            "Workbooks and Word documents need the feature `workbooks`. Save the list as CSV or \
             plain text.",
        )),
        _ => decode::sources(bytes, options),
    }
}
