//! Reads the body or the query of a request, and turns whatever is wrong with it into a problem.

use serde::de;
use serde_json::Value;

use super::json_reader::{self, Faults, FromJson, Input};
use super::limits;
use super::problem::{Code, FieldError, Outcome, Problem};

/// Parses a body, with or without a byte order mark.
pub fn parse<'a, T: de::Deserialize<'a>>(body: &'a [u8]) -> Outcome<T> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    serde_json::from_slice(body).map_err(|error| {
        let detail = match body {
            [] => "The body is empty; send a JSON object.".to_owned(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, ..] => {
                "The body looks like UTF-16; JSON must be sent as UTF-8.".to_owned()
            }
            _ if str::from_utf8(body).is_err() => {
                format!("JSON must be sent as UTF-8, and this is another encoding: {error}.")
            }
            _ if error.is_data() => return Problem::field("", format!("{error}.")),
            _ => format!("The body is not valid JSON: {error}."),
        };
        Problem::new(Code::BadJson, detail)
    })
}

/// Whether `json` has more than about `most` values. Parsed, each takes far more memory than its
/// text, so this is asked first.
pub fn has_more_values(json: &[u8], most: usize) -> bool {
    if json.len() <= most {
        return false;
    }
    let mut values = 0;
    let mut is_in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' | b',' if !is_in_string => values += 1,
            _ => {}
        }
    }
    values > most
}

pub fn parse_request(body: &[u8]) -> Outcome<Value> {
    if has_more_values(body, limits::REQUEST_VALUES) {
        let message = format!("A request may hold at most {} JSON values.", limits::REQUEST_VALUES);
        return Err(Problem::field("", message));
    }
    parse(body)
}

pub fn from_body<T: FromJson>(body: &[u8]) -> Outcome<T> {
    read(&parse_request(body)?, T::from_json)
}

/// Runs `reader` on a whole document; any fault that it finds makes an `invalid-request`.
pub fn read<T>(value: &Value, reader: impl FnOnce(Input) -> Option<T>) -> Outcome<T> {
    json_reader::read(value, reader).map_err(invalid_request)
}

/// Like [`read`], for the field `name` of a game document, where unknown fields are no fault.
pub fn read_part<T>(
    name: &str,
    value: &Value,
    reader: impl FnOnce(Input) -> Option<T>,
) -> Outcome<T> {
    json_reader::read_part(name, value, reader).map_err(invalid_request)
}

fn invalid_request(Faults { listed, total }: Faults) -> Box<Problem> {
    let errors = listed.into_iter().map(|(pointer, message)| FieldError { pointer, message });
    Problem::invalid(errors.collect(), total)
}
