//! Writes the model as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::{CompactFormatter, Formatter};

/// This cannot fail, because every map in the model has strings for keys.
pub fn to_json(value: &impl Serialize) -> String {
    // Room for a typical game, which would otherwise be copied seven times as it grows.
    let mut json = Vec::with_capacity(12 * 1024);
    let mut serializer = Serializer::with_formatter(&mut json, SquaresFirst);
    value.serialize(&mut serializer).expect("model types serialize");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// Compact JSON. Most values of a game are squares, which hold one letter or a small number, and
/// writing those at a fixed length saves a call to copy each.
struct SquaresFirst;

impl Formatter for SquaresFirst {
    #[inline]
    fn write_u64<W: Write + ?Sized>(&mut self, out: &mut W, number: u64) -> io::Result<()> {
        let digit = |place: u64| b'0' + (number / place % 10) as u8;
        match number {
            0..10 => out.write_all(&[digit(1)]),
            10..100 => out.write_all(&[digit(10), digit(1)]),
            _ => CompactFormatter.write_u64(out, number),
        }
    }

    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        match text.as_bytes() {
            &[byte] => out.write_all(&[byte]),
            bytes => out.write_all(bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_is_what_serde_json_writes() {
        let value = ((0..1001_u64).collect::<Vec<_>>(), ["", "A", "\"", "é", "a\nb", "otter"]);
        assert_eq!(to_json(&value), serde_json::to_string(&value).unwrap());
    }
}
