//! Reads what a model wrote: the JSON that was asked for, or the fenced JSON and plain lists of
//! servers that ignore the schema.

use serde_json::Value;

use super::tidy;
use crate::model::ideas::{MOST_IDEAS, Suggestion};

/// Far more than is ever asked for. It bounds the work that a runaway reply can cause.
const MOST_READ: usize = 3 * MOST_IDEAS;
const TEXT_FIELDS: [&str; 6] = ["word", "text", "answer", "term", "name", "item"];
const CLUE_FIELDS: [&str; 3] = ["clue", "hint", "definition"];
const CLUE_SEPARATORS: [&str; 6] = ["\t", ": ", " - ", " – ", " — ", " = "];

/// `None` if the reply is JSON that is broken or holds no list.
pub fn read(content: &str) -> Option<Vec<Suggestion>> {
    let content = content.rsplit("</think>").next().unwrap_or(content);
    // The first line of a fence names its language.
    let fenced = content.split("```").nth(1);
    let content = fenced.map_or(content, |block| block.split_once('\n').map_or(block, |it| it.1));
    let Some(start) = json_start(content) else { return Some(from_lines(content)) };
    // Whatever follows the first value is chatter.
    let mut values = serde_json::Deserializer::from_str(&content[start..]).into_iter();
    from_json(&values.next()?.ok()?)
}

/// The first bracket that opens a string, an object or nothing, unlike that of "cat [animal]".
fn json_start(content: &str) -> Option<usize> {
    let mut brackets = content.match_indices(['{', '[']).map(|(at, _)| at);
    brackets.find(|&at| content[at + 1..].trim_start().starts_with(['"', '{', '}', ']']))
}

fn from_json(json: &Value) -> Option<Vec<Suggestion>> {
    let fields = json.as_object();
    let list = json.as_array().or_else(|| json["words"].as_array());
    match list.or_else(|| fields?.values().find_map(Value::as_array)) {
        Some(items) => Some(items.iter().take(MOST_READ).map(from_item).collect()),
        None if json["word"].is_string() => Some(vec![from_item(json)]),
        None => (fields?.iter().take(MOST_READ))
            .map(|(word, clue)| Some(suggestion(word, Some(clue.as_str()?))))
            .collect(),
    }
}

fn from_item(item: &Value) -> Suggestion {
    let field = |names: &[&str]| names.iter().find_map(|name| item[name].as_str());
    match item {
        Value::String(text) => suggestion(text, None),
        Value::Number(number) => suggestion(&number.to_string(), None),
        _ => suggestion(field(&TEXT_FIELDS).unwrap_or_default(), field(&CLUE_FIELDS)),
    }
}

fn from_lines(content: &str) -> Vec<Suggestion> {
    let lines = Vec::from_iter(content.lines().map(str::trim));
    let marked = Vec::from_iter(lines.iter().copied().filter_map(tidy::without_marker));
    let mut items = if marked.is_empty() { without_chatter(&lines) } else { marked };
    if let [line] = items[..]
        && line.matches(',').count() > 1
        && !line.contains(" - ")
    {
        items = line.rsplit(": ").next().unwrap_or(line).split(',').collect();
    }
    items.into_iter().take(MOST_READ).map(from_line).collect()
}

/// Where some lines stand together, those that stand alone are a greeting or a farewell.
fn without_chatter<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_gap = |line: &&str| line.is_empty() || line.ends_with(':') || line.starts_with('#');
    let has_block = lines.split(is_gap).any(|block| block.len() > 1);
    lines.split(is_gap).filter(|block| block.len() > 1 || !has_block).flatten().copied().collect()
}

fn from_line(line: &str) -> Suggestion {
    let line = line.replace(":**", "**:");
    let splits = CLUE_SEPARATORS.iter().filter_map(|separator| line.split_once(separator));
    match splits.min_by_key(|(text, _)| text.len()) {
        Some((text, clue)) => suggestion(text, Some(clue)),
        None => suggestion(&line, None),
    }
}

fn suggestion(text: &str, clue: Option<&str>) -> Suggestion {
    Suggestion { text: tidy::entry(text), clue: clue.and_then(tidy::clue), secret: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_in_every_shape_that_models_give_it() {
        let expected = ["otter", "heron", "newt"].map(|text| Suggestion::new(text, None));
        for content in [
            r#"{"words": ["otter", "heron", "newt"]}"#,
            r#"["otter", "heron", "newt"]"#,
            r#"{"theme": "pond", "ideas": [{"text": "otter"}, {"name": "heron"}, "newt"]}"#,
            "Sure!\n```json\n{\"words\": [\"otter\", \"heron\", \"newt\"]}\n```\nEnjoy!",
            "Here [as asked]: [\"otter\", \"heron\", \"newt\"] Enjoy!",
            "<think>Maybe [\"frog\"]?</think>\n[\"otter\", \"heron\", \"newt\"]",
            "Here you are\n1. otter\n2. heron\n3. newt\nHave fun!",
            "Sure!\n\n## Pond\notter\r\nheron\nnewt\n\nHave fun!",
            "```\notter\nheron\nnewt\n```",
            "otter\n\nheron\n\nnewt",
            "Some words: otter, heron, newt.",
        ] {
            assert_eq!(read(content).unwrap(), expected, "{content}");
        }
    }

    #[test]
    fn clues_are_read_in_every_shape_too() {
        let expected = [Suggestion::new("otter", Some("Swimmer: it floats - and dives"))];
        for content in [
            r#"{"words": [{"clue": "Swimmer: it floats - and dives", "word": "otter"}]}"#,
            r#"{"word": "otter", "clue": "Swimmer: it floats - and dives"}"#,
            r#"{"otter": "Swimmer: it floats - and dives"}"#,
            "1. **otter:** Swimmer: it floats - and dives",
            "otter – Swimmer: it floats - and dives",
        ] {
            assert_eq!(read(content).unwrap(), expected, "{content}");
        }
    }

    #[test]
    fn json_that_is_broken_or_holds_no_list_is_not_taken_for_lines() {
        assert_eq!(read("{\"words\": [\n\"otter\",\n\"her"), None);
        assert_eq!(read(r#"{"words": 3}"#), None);
    }

    #[test]
    fn whatever_is_read_is_clean_text() {
        let pieces =
            ["[", "{", "\"", "]", "```", "\n", "1.", "- ", ": ", "**", "é", "🦦", "\0", ",", "'"];
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..3000 {
            let content: String =
                (0..rng.usize(..14)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
            for Suggestion { text, .. } in read(&content).unwrap_or_default() {
                assert_eq!(crate::text::clean(&text), text, "{content:?}");
                assert!(!text.contains(['\0', '🦦']), "{content:?}");
            }
        }
    }
}
