//! Shows a number as the format of its cell does.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit.
const LONGEST_CODE_BYTES: usize = 255;
const HALF_A_SECOND: f64 = 0.5 / 86_400.0;

pub struct Formats {
    options: FormatOptions,
    parsed: HashMap<String, Option<NumberFormat>>,
}

impl Formats {
    pub fn new(counts_from_1904: bool) -> Self {
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Self { options, parsed: HashMap::new() }
    }

    /// A format has an `id`, and a `code` too unless it is built in.
    pub fn show(&mut self, number: f64, id: u32, code: Option<&str>) -> String {
        let code = match id {
            // These dates look different on each computer, so they get the form that is clear to all.
            14 | 27..=31 | 34..=36 | 50..=58 => Some("yyyy-mm-dd"),
            22 if number < 1.0 => Some("h:mm"),
            22 if number.fract() == 0.0 => Some("yyyy-mm-dd"),
            22 => Some("yyyy-mm-dd h:mm"),
            _ => code.or(ssfmt::format_code_from_id(id)),
        };
        let is_general = |code: &str| code == "@" || code.eq_ignore_ascii_case("general");
        let code = code.filter(|code| code.len() <= LONGEST_CODE_BYTES && !is_general(code));
        let format = code.filter(|_| number.abs() < 1e15).and_then(|code| {
            let parsed = self.parsed.entry(code.to_owned());
            parsed.or_insert_with(|| NumberFormat::parse(code).ok()).as_ref()
        });
        let shown = format.and_then(|format| {
            // ssfmt rounds a time up to midnight, but leaves it in the day before.
            let is_midnight = format.is_date_format() && number.fract() > 1.0 - HALF_A_SECOND;
            format.try_format(if is_midnight { number.ceil() } else { number }, &self.options).ok()
        });
        shown.unwrap_or_else(|| decimal(number))
    }
}

/// Rounds to the 15 digits that spreadsheets keep, so that 0.1 + 0.2 is 0.3.
fn decimal(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}
