//! Reads what a model wrote: the JSON that was asked for, or the fenced JSON and plain lists of
//! servers that ignore the schema.

use serde_json::Value;

use super::labelled::{self, CLUE_FIELDS, TEXT_FIELDS};
use super::{chatter, tidy};
use crate::base::reading::Separator;
use crate::ideas::model::{MOST_IDEAS, Suggestion};
use crate::list::{self, CLUE_SEPARATORS};
use crate::text;

/// At most this many entries are read, far more than are ever asked for. That bounds the work that
/// a runaway reply can cause.
const MOST_READ: usize = 3 * MOST_IDEAS;
/// What a model calls the parts of a message that is no list.
const MESSAGE_FIELDS: [&str; 11] = [
    "error", "errors", "refusal", "message", "reason", "detail", "status", "note", "response",
    "result", "words",
];
const COMPLAINT_FIELDS: [&str; 3] = ["error", "errors", "refusal"];
/// What models put before and after their reasoning, which may hold drafts of the list.
const THOUGHT_TAGS: [(&str, &str); 6] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>", "<channel|>"),
];

pub struct Reply {
    pub list: Vec<Suggestion>,
    /// The language that the model says it wrote in.
    pub language: Option<String>,
}

/// `None` if the reply is broken JSON or holds no list. Answers are left as they were written, so
/// that they can be matched with those that were asked about.
///
/// JSON shows by itself that it is whole. Any other list loses its last entry, which may be half a
/// word, unless the reply `is_whole`.
pub fn read(content: &str, is_whole: bool) -> Option<Reply> {
    let content = Some(without_thoughts(content)).filter(|rest| !rest.trim().is_empty())?;
    // The first line of a fence names its language.
    let fenced = content.split("```").nth(1);
    let content =
        fenced.map_or(content, |block| block.split_once('\n').map_or(block, |parts| parts.1));
    let Some(start) = json_start(content) else {
        let mut list = unless_a_message(from_lines(content))?;
        list.pop_if(|_| !is_whole);
        return Some(Reply { list, language: None });
    };
    // Whatever follows the first value is chatter.
    let mut values = serde_json::Deserializer::from_str(&content[start..]).into_iter();
    let json: Value = values.next()?.ok()?;
    let list = from_json(&json)?;
    // Without `words`, "language" is an answer with its clue.
    let fields = json.as_object().filter(|fields| fields.contains_key("words"));
    let language = fields.and_then(|fields| Some(fields.get("language")?.as_str()?.to_owned()));
    Some(Reply { list, language })
}

/// Either tag may be missing: the first if the server's template wrote it, and the second if the
/// model never came to an answer.
fn without_thoughts(content: &str) -> &str {
    THOUGHT_TAGS.iter().fold(content, |text, (open, close)| {
        let rest = text.rsplit_once(close).map_or(text, |(_, after)| after);
        rest.split_once(open).map_or(rest, |(before, _)| before)
    })
}

/// The first bracket that opens a string, an object or nothing, unlike that of "cat [animal]".
fn json_start(content: &str) -> Option<usize> {
    let mut brackets = content.match_indices(['{', '[']).map(|(at, _)| at);
    brackets.find(|&at| content[at + 1..].trim_start().starts_with(['"', '{', '}', ']']))
}

fn is_one_of(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// "Error: I cannot help with that" is not an answer with its clue.
fn unless_a_message(list: Vec<Suggestion>) -> Option<Vec<Suggestion>> {
    let is_field =
        |idea: &Suggestion| idea.clue.is_some() && is_one_of(&MESSAGE_FIELDS, &idea.text);
    (list.is_empty() || !list.iter().all(is_field)).then_some(list)
}

fn from_json(json: &Value) -> Option<Vec<Suggestion>> {
    let fields = json.as_object();
    let any_list = || {
        let mut others = fields?.iter().filter(|(name, _)| !is_one_of(&COMPLAINT_FIELDS, name));
        others.find_map(|(_, value)| value.as_array())
    };
    if let Some(items) = json.as_array().or_else(|| json["words"].as_array()).or_else(any_list) {
        return Some(items.iter().take(MOST_READ).map(from_item).collect());
    }
    let has = |names: &[&str]| field(json, names).is_some();
    if has(&["word"]) || has(&TEXT_FIELDS) && (has(&CLUE_FIELDS) || fields?.len() == 1) {
        return Some(vec![from_item(json)]);
    }
    let pairs = fields?.iter().take(MOST_READ);
    let pairs = pairs.map(|(word, clue)| Some(suggestion(word, Some(clue.as_str()?))));
    unless_a_message(pairs.collect::<Option<_>>()?)
}

fn field<'a>(item: &'a Value, names: &[&str]) -> Option<&'a str> {
    let fields = item.as_object()?;
    let named = |name: &&str| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    names.iter().filter_map(named).find_map(|(_, value)| value.as_str())
}

fn from_item(item: &Value) -> Suggestion {
    match item {
        Value::String(text) => suggestion(text, None),
        Value::Number(number) => suggestion(&number.to_string(), None),
        _ => suggestion(field(item, &TEXT_FIELDS).unwrap_or_default(), field(item, &CLUE_FIELDS)),
    }
}

fn from_lines(content: &str) -> Vec<Suggestion> {
    let lines: Vec<_> = content.lines().map(str::trim).collect();
    let lines = chatter::without_pleasantries(&lines);
    if let Some(pairs) = labelled::read(&lines) {
        let read = |(text, clue): (&str, Option<&str>)| match clue {
            Some(_) => suggestion(text, clue),
            None => from_line(text),
        };
        return pairs.into_iter().take(MOST_READ).map(read).collect();
    }
    let marked: Vec<_> = lines.iter().copied().filter_map(tidy::without_marker).collect();
    let plain = without_chatter(&lines);
    // "1. FC Köln" among several plain lines does not make chatter of them.
    let is_plain = marked.is_empty() || marked.len() == 1 && plain.len() > 3;
    let mut items = if is_plain { plain } else { marked };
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
    let separators = CLUE_SEPARATORS.into_iter().chain([Separator::Tab]);
    let splits = separators.filter_map(|separator| list::divide(line, separator));
    match splits.min_by_key(|(text, _)| text.len()) {
        Some((text, clue)) => suggestion(text, Some(clue)),
        None => suggestion(line, None),
    }
}

fn suggestion(text: &str, clue: Option<&str>) -> Suggestion {
    Suggestion { text: text::clean(text), clue: clue.and_then(tidy::clue), ..Suggestion::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(content: &str) -> Option<Vec<Suggestion>> {
        super::read(content, true).map(|reply| tidy::ideas(reply.list))
    }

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
            "a. otter\nb. heron\nc. newt",
            "Word: otter\nWord: heron\nWord: newt",
            "Sure\notter\nheron\nnewt",
            "Sure!\notter\nheron\nnewt\nHave fun!",
            "Sure, I can help.\nHere are three words.\notter\nheron\nnewt",
            "Sure, otter, heron, newt",
            "Sure! otter, heron, newt\n\nEnjoy!",
            "Of course!\n\notter, heron, newt",
            "Sure! Here you go: otter, heron, newt",
            "Конечно!\notter\nheron\nnewt",
            "Some words: otter, heron, newt.",
        ] {
            assert_eq!(read(content).unwrap(), expected, "{content}");
        }
    }

    #[test]
    fn a_word_that_could_be_a_greeting_stays_where_it_is_an_entry() {
        for (content, first) in [
            ("1. sure\n2. pure", "sure"),
            ("sure: Certain\npure: Clean!", "sure"),
            (r#"["sure", "pure"]"#, "sure"),
            ("okra\nsure", "okra"),
        ] {
            let list = read(content).unwrap();
            assert_eq!((&*list[0].text, list.len()), (first, 2), "{content}");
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
    fn labels_are_not_answers() {
        let both = [("otter", "Swims well"), ("heron", "Wades")];
        let both = both.map(|(text, clue)| Suggestion::new(text, Some(clue)));
        for content in [
            "Sure!\nWord: otter\nClue: Swims well\n\nWord: heron\nClue: Wades",
            "1. **Word:** otter\n   **Clue:** Swims well\n2. **Word:** heron\n   **Clue:** Wades",
            "Clue 1: Swims well\nAnswer 1: otter\nClue 2: Wades\nAnswer 2: heron",
            "Word: otter, Clue: Swims well\nWord: heron - Clue: Wades",
            "Sure!\n1. **otter**\n   - Clue: Swims well\n2. **heron**\n   - Clue: Wades",
            r#"[{"Word": "otter", "Clue": "Swims well"}, {"Word": "heron", "Clue": "Wades"}]"#,
        ] {
            assert_eq!(read(content).unwrap(), both, "{content}");
        }
        for content in
            ["Word: otter\nClue: Swims well", r#"{"Answer": "otter", "Clue": "Swims well"}"#]
        {
            assert_eq!(read(content).unwrap(), both[..1], "{content}");
        }
        let grammar = read("word: A unit of speech\nerror: A slip\nverb: It acts").unwrap();
        assert_eq!(
            grammar.iter().map(|idea| &idea.text).collect::<Vec<_>>(),
            ["word", "error", "verb"]
        );
    }

    #[test]
    fn a_complaint_is_not_a_list() {
        for content in [
            r#"{"error": "I cannot help with that"}"#,
            r#"{"status": "refused", "message": "I cannot help with that"}"#,
            r#"{"errors": ["Sorry"]}"#,
            "Error: I cannot help with that",
        ] {
            assert_eq!(read(content), None, "{content}");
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
