//! Strips what models put around a word: numbering, bullets, emphasis, quotes and emoji.

use icu_properties::CodePointSetData;
use icu_properties::props::{ExtendedPictographic, RegionalIndicator};
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

const QUOTES: [(char, char); 10] = [
    ('*', '*'),
    ('_', '_'),
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('「', '」'),
    ('`', '`'),
];

pub fn entry(raw: &str) -> String {
    let text = without_ornaments(raw);
    let text = without_marker(&text).unwrap_or(&text).trim_end_matches([',', ';', ':']);
    let text = unquoted(without_full_stop(text));
    without_full_stop(text).to_owned()
}

pub fn clue(raw: &str) -> Option<String> {
    let text = without_ornaments(raw);
    let text = unquoted(&text);
    text.contains(char::is_alphanumeric).then(|| text.to_owned())
}

/// What follows a bullet or a number such as "1." or "(2)", if the line starts with one.
pub fn without_marker(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(['•', '·', '‣', '◦']).or_else(|| {
        line.strip_prefix(['-', '*', '+', '–', '—']).filter(|rest| rest.starts_with(' '))
    });
    let rest = rest.or_else(|| {
        let number = line.strip_prefix('(').unwrap_or(line);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = rest.strip_prefix(['.', ')', '、']).filter(|_| rest.len() < number.len())?;
        // "1.5 miles" is not numbered.
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
    });
    rest.map(str::trim_start)
}

fn without_ornaments(raw: &str) -> String {
    let is_emoji = |c| {
        c == '\u{20e3}'
            || CodePointSetData::new::<ExtendedPictographic>().contains(c)
            || CodePointSetData::new::<RegionalIndicator>().contains(c)
    };
    let is_ornament = |c: char| c.is_control() || !c.is_ascii() && is_emoji(c);
    let clusters = raw.graphemes(true);
    let text =
        String::from_iter(clusters.map(|it| if it.contains(is_ornament) { " " } else { it }));
    // Stars that are not a pair of Markdown's may hide a word, which the screen must get to see.
    let parts = Vec::from_iter(text.split("**"));
    let is_bold = parts.len() == 3 && !parts[0].ends_with(char::is_alphanumeric);
    text::clean(&if is_bold { parts.concat() } else { text })
}

fn unquoted(text: &str) -> &str {
    let inside = |&(open, close): &(char, char)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (open == '\'' || !inside.contains(open)).then_some(inside)
    };
    QUOTES.iter().find_map(inside).unwrap_or(text).trim()
}

/// "U.S.A." keeps its last one.
fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(text).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_surrounds_an_entry_is_stripped() {
        for raw in [
            "1. otter",
            "12) otter,",
            "(3) otter.",
            "4.otter",
            "- otter",
            "* **otter**",
            "•otter",
            "\"otter\",",
            "5. “otter”.",
            "'otter'",
            "_otter_",
            "🦦 otter 👩‍🚀🇬🇧",
            "1️⃣ otter",
            " otter\u{0}\n",
        ] {
            assert_eq!(entry(raw), "otter", "{raw:?}");
        }
    }

    #[test]
    fn what_belongs_to_an_entry_stays() {
        for text in
            ["3 wise men", "1.5 miles", "-5", "U.S.A.", "farmers'", "Jack-o'-lantern", "a**b c**"]
        {
            assert_eq!(entry(text), text);
        }
    }

    #[test]
    fn a_clue_keeps_its_blanks_and_inner_quotes() {
        for text in ["Jack-o'-___", "\"Moo\" or \"baa\"", "It swims."] {
            assert_eq!(clue(text).as_deref(), Some(text));
        }
        assert_eq!(clue("\"It **swims** 🐟\"").as_deref(), Some("It swims"));
        assert_eq!(clue(" ... "), None);
    }
}
