//! Takes a dictionary's label off an entry: `apple (n.)`.

use super::reader::{Reader, on_lines};
use crate::model::reading::Separator;
use crate::model::request::Entry;

const LABELS: &str = "n v vb vt vi adj adv prep pron conj interj pl noun verb adjective adverb \
                      preposition pronoun conjunction interjection";

/// The label goes before the clue, where there is one.
pub fn remove(reader: &mut Reader, entries: &mut [Entry]) {
    if reader.options.separator == Some(Separator::None) {
        return;
    }
    let mut lines = Vec::new();
    for entry in entries {
        if let Some((text, label)) = divide(&entry.text) {
            let clue = entry.clue.as_ref().map(|clue| format!("({label}) {clue}"));
            *entry = super::entry(text, clue.as_deref(), entry.line);
            lines.push(entry.line);
        }
    }
    lines.dedup();
    if !lines.is_empty() {
        reader.guess(
            format_args!("Took the part of speech out of the entry on {}.", on_lines(&lines)),
            "`separator=none` keeps each line whole.",
        );
    }
}

fn divide(text: &str) -> Option<(&str, &str)> {
    let (text, label) = text.strip_suffix(')')?.rsplit_once(" (")?;
    let mut names = label.split(['.', ',', '/', ' ']).filter(|name| !name.is_empty()).peekable();
    let is_known = |name: &str| LABELS.split(' ').any(|known| known == name);
    // The capital of "Henry (V)" or "nitrogen (N)" is no label.
    let is_label =
        |name: &str| is_known(name) || name.len() > 2 && is_known(&name.to_ascii_lowercase());
    (names.peek().is_some() && names.all(is_label)).then_some((text, label))
}
