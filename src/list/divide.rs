//! Divides a line at the sign between an entry and its clue: `otter - A playful swimmer`.

use crate::base::reading::Separator;

/// The separators that are taken to lead to a clue without being named.
pub const CLUE_SEPARATORS: [Separator; 3] = [Separator::Dash, Separator::Colon, Separator::Equals];

/// A colon inside Markdown's bold, as in `**otter:** A playful swimmer`.
const BOLD_COLON: &str = ":** ";

fn signs(separator: Separator) -> &'static [&'static str] {
    match separator {
        Separator::Dash => &[" - ", " – ", " -- ", "- ", "– ", "—"],
        Separator::Colon => &[": ", " :: ", BOLD_COLON, "："],
        Separator::Equals => &[" = "],
        Separator::Space => &[" "],
        Separator::Tab => &["\t"],
        _ => &[],
    }
}

/// What stands before and after the first sign of `separator`.
pub fn divide(line: &str, separator: Separator) -> Option<(&str, &str)> {
    let (at, sign) =
        signs(separator).iter().filter_map(|&sign| Some((line.find(sign)?, sign))).min()?;
    let entry = if sign == BOLD_COLON { line[..at].trim_start_matches('*') } else { &line[..at] };
    Some((entry, &line[at + sign.len()..]))
}
