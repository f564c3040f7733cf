//! Takes a model's greeting and farewell off a reply that is not JSON.

use super::tidy;

/// How models agree to a task. A longer one stands before any that it starts with.
const GREETINGS: &str = "sure thing, sure, certainly, of course, absolutely, okay, ok, alright, \
    no problem, here you go, here you are, claro, por supuesto, bien sûr, natürlich, gerne, certo, \
    natuurlijk, oczywiście, tabii, elbette, visst, självklart, selvfølgelig, конечно, звичайно";
/// How they start a sentence that leads in to the list.
const LEAD_INS: [&str; 4] = ["here is ", "here are ", "here's ", "here’s "];

pub fn without_pleasantries<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let start = lines.iter().position(|line| !line.is_empty()).unwrap_or_default();
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    let mut lines = lines[start..end].to_vec();
    // An exclamation is a farewell only among lines that are not. One with a clue is an entry.
    if let [_, between @ .., last] = &lines[..]
        && last.ends_with('!')
        && !last.contains([':', '-', '–', '—', '\t'])
        && tidy::without_marker(last).is_none()
        && between.iter().all(|line| !line.ends_with('!'))
    {
        lines.pop();
    }
    while let Some(rest) = lines.first().and_then(|first| after_greeting(first)) {
        if lines[1..].iter().all(|line| line.is_empty()) {
            // The list is on the same line.
            lines[0] = rest;
            break;
        }
        lines.remove(0);
    }
    lines
}

/// What follows the greeting, if the line starts with one. "sure: Certain" is a word and its clue.
fn after_greeting(line: &str) -> Option<&str> {
    let after = |start: &str| {
        let (head, rest) = line.split_at_checked(start.len())?;
        (head.to_lowercase() == start).then_some(rest)
    };
    if LEAD_INS.into_iter().any(|lead_in| after(lead_in).is_some()) {
        return Some(line);
    }
    let rest = GREETINGS.split(", ").find_map(after)?;
    let is_alone = !rest.contains(char::is_alphanumeric);
    (is_alone || rest.starts_with(['!', ',', '.']))
        .then(|| rest.trim_start_matches(['!', ',', '.', ' ']))
}
