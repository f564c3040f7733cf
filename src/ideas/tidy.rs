//! Strips what models put around a word: numbering, bullets, emphasis, quotes and emoji.

use icu_properties::CodePointSetData;
use icu_properties::props::{ExtendedPictographic, RegionalIndicator};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::reading::ListMarker;
use crate::ideas::model::Suggestion;
use crate::{list, text};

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

pub fn ideas(mut ideas: Vec<Suggestion>) -> Vec<Suggestion> {
    let marks = ideas.iter().take(3).map(|idea| list::marked(&idea.text).map(|mark| mark.number));
    // Entries that start with A, B and C in turn are a lettered list, and not names with initials.
    let is_counted = marks.eq([1, 2, 3].map(Some));
    for idea in &mut ideas {
        let mark = list::marked(&idea.text)
            .filter(|marker| is_counted && marker.kind == ListMarker::Letters);
        idea.text = entry(mark.map_or(&idea.text, |mark| mark.rest));
    }
    ideas
}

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

/// What follows a bullet, number or letter, if the line starts with one. "T. rex" has an initial.
pub fn without_marker(line: &str) -> Option<&str> {
    let mark = list::marked(line)?;
    let is_initial = matches!(line.as_bytes(), [b'A'..=b'Z', b'.', ..]);
    let is_a_word = mark.kind == ListMarker::Letters && (is_initial || mark.rest.is_empty());
    (!is_a_word).then_some(mark.rest)
}

fn without_ornaments(raw: &str) -> String {
    let is_emoji = |c| {
        c == '\u{20e3}'
            || CodePointSetData::new::<ExtendedPictographic>().contains(c)
            || CodePointSetData::new::<RegionalIndicator>().contains(c)
    };
    let is_ornament = |c: char| c.is_control() || !c.is_ascii() && is_emoji(c);
    let clusters = raw.graphemes(true);
    let text: String =
        clusters.map(|cluster| if cluster.contains(is_ornament) { " " } else { cluster }).collect();
    // Stars that are not a pair of Markdown's may hide a word, which the screen must get to see.
    let parts: Vec<_> = text.split("**").collect();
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

/// Strips a full stop from the end, though an abbreviation such as "U.S.A." keeps it.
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
            "a. otter",
            "B) otter",
            "iv. otter",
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
        for text in [
            "3 wise men",
            "1.5 miles",
            "-5",
            "T. rex",
            "U.S.A.",
            "farmers'",
            "Jack-o'-lantern",
            "a**b c**",
        ] {
            assert_eq!(entry(text), text);
        }
    }

    #[test]
    fn capitals_are_stripped_only_where_they_count() {
        let list = |texts: [&str; 3]| texts.map(|text| Suggestion::new(text, None)).to_vec();
        assert_eq!(ideas(list(["A. reed", "B. carp", "C. newt"])), list(["reed", "carp", "newt"]));
        let germs = list(["E. coli", "B. cereus", "yeast"]);
        assert_eq!(ideas(germs.clone()), germs);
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
