//! Small helpers for the English of messages.

use std::fmt::Display;

/// "1 card", "2 cards", "2 entries".
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ries"),
        _ => format!("{number} {noun}s"),
    }
}

/// The text in quotation marks, cut short so that a message stays readable.
pub fn quote(text: &str) -> String {
    const SHOWN_CHARS: usize = 40;
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((cut, _)) => format!("\"{}…\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// "a, b and c", ending in "and 12 more" when there are many.
pub fn series(items: impl IntoIterator<Item = impl Display>) -> String {
    const SHOWN_ITEMS: usize = 20;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(SHOWN_ITEMS).map(|x| x.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// The known name that `wrong` is likely a slip for: at most a third of their letters differ.
pub fn nearest<'a>(wrong: &str, known: &[&'a str]) -> Option<&'a str> {
    let wrong: String = wrong.chars().take(40).flat_map(char::to_lowercase).collect();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&wrong, &name.to_lowercase());
    let best = known.iter().rev().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|name| likeness(name) > 0.66)
}

/// A sentence to follow the news that `wrong` is unknown.
pub fn nearest_known(wrong: &str, known: &[&str]) -> String {
    match nearest(wrong, known) {
        Some(name) => format!("The nearest known one is \"{name}\"."),
        None => format!("The known ones are {}.", known.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_series_read_as_english() {
        assert_eq!([count(1, "entry"), count(3, "entry")], ["1 entry", "3 entries"]);
        assert_eq!(series([1]), "1");
        assert_eq!(series([1, 2, 3]), "1, 2 and 3");
        assert!(series(1..=25).ends_with("19, 20 and 5 more"));
    }

    #[test]
    fn a_name_is_suggested_only_when_it_is_near() {
        let suggested = |wrong| nearest(wrong, &["line", "paper", "textSize", "seed"]);
        let near = ["lines", "papre", "text_size", "sed"].map(suggested);
        assert_eq!(near, ["line", "paper", "textSize", "seed"].map(Some));
        assert_eq!(["id", "dpi", ""].map(suggested), [None; 3]);
    }
}
