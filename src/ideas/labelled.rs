//! Reads a plain reply that names its fields: `Word: otter`, and then `Clue: Swims well`.

use super::tidy;

pub const TEXT_FIELDS: [&str; 6] = ["word", "text", "answer", "term", "name", "item"];
pub const CLUE_FIELDS: [&str; 3] = ["clue", "hint", "definition"];

struct Field<'a> {
    label: Option<&'static str>,
    value: &'a str,
}

impl<'a> Field<'a> {
    fn new(part: &'a str) -> Self {
        let labelled = part.split_once(':').and_then(|(name, value)| {
            // A label may be bold and numbered, as in "**Word 2:** otter".
            let name = name.trim_matches(|c: char| c == '*' || c == ' ' || c.is_ascii_digit());
            let mut labels = TEXT_FIELDS.into_iter().chain(CLUE_FIELDS);
            let label = labels.find(|label| label.eq_ignore_ascii_case(name))?;
            Some(Self { label: Some(label), value: value.strip_prefix("** ").unwrap_or(value) })
        });
        labelled.unwrap_or(Self { label: None, value: part })
    }

    fn is_one_of(&self, labels: &[&str]) -> bool {
        self.label.is_some_and(|label| labels.contains(&label))
    }
}

/// Each answer with its clue, or `None` if the lines have no labels.
pub fn read<'a>(lines: &[&'a str]) -> Option<Vec<(&'a str, Option<&'a str>)>> {
    let lines = lines.iter().map(|line| tidy::without_marker(line).unwrap_or(line));
    let parts = lines.flat_map(cut_before_clue).filter(|part| !part.is_empty());
    let fields: Vec<_> = parts.map(Field::new).collect();
    let labels: Vec<_> = fields.iter().filter_map(|field| field.label).collect();
    // Among other answers, "word: A unit of speech" is an answer too.
    let (first, others) = labels.split_first()?;
    if others.is_empty() || !others.contains(first) && labels.len() * 2 <= fields.len() {
        return None;
    }
    let has_text_labels = fields.iter().any(|field| field.is_one_of(&TEXT_FIELDS));
    let clues_lead = has_text_labels && CLUE_FIELDS.contains(first);
    let fields: Vec<_> =
        fields.iter().filter(|field| !has_text_labels || field.label.is_some()).collect();
    let answers = fields.iter().enumerate().filter(|(_, field)| !field.is_one_of(&CLUE_FIELDS));
    let pairs = answers.filter_map(|(at, answer)| {
        let beside = if clues_lead { at.checked_sub(1) } else { Some(at + 1) };
        let clue =
            beside.and_then(|at| fields.get(at)).filter(|field| field.is_one_of(&CLUE_FIELDS));
        // With neither a label nor a clue, the line is chatter.
        (has_text_labels || clue.is_some()).then(|| (answer.value, clue.map(|clue| clue.value)))
    });
    Some(pairs.collect())
}

/// Splits a line such as `Word: otter, Clue: Swims well` in two.
fn cut_before_clue(line: &str) -> [&str; 2] {
    let lower = line.to_ascii_lowercase();
    match CLUE_FIELDS.iter().find_map(|label| lower.find(&format!(" {label}:"))) {
        Some(at) => [line[..at].trim_end_matches([' ', ',', ';', '|', '-', '–', '—']), &line[at..]],
        None => [line, ""],
    }
}
