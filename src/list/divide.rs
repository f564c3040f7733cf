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
        signs(separator).iter().filter_map(|&sign| Some((find_sign(line, sign)?, sign))).min()?;
    let entry = if sign == BOLD_COLON { line[..at].trim_start_matches('*') } else { &line[..at] };
    Some((entry, &line[at + sign.len()..]))
}

/// Where `sign` first stands. The dash of an ending, as in `der Bär, -en`, is no sign.
pub fn find_sign(line: &str, sign: &str) -> Option<usize> {
    let is_ending = |&at: &usize| {
        let before = &line[..at + sign.len() - sign.trim_start().len()];
        let before = before.trim_end_matches(['¨', '"', '~']).trim_end();
        sign.contains(['-', '–'])
            && (before.ends_with([',', '(']) || before.ends_with(" /") || before.ends_with("(pl."))
    };
    line.match_indices(sign).map(|(at, _)| at).find(|at| !is_ending(at))
}
