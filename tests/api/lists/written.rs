//! Lists are written in every mix of habits, and must be read as they were written or with a doubt.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{alternatives, query_of, summary, upload};
use crate::support::{Server, items};

/// Model-written: an entry, a clue and a translation.
const WORDS: [[&str; 3]; 20] = [
    ["otter", "Swims, dives and plays", "nutria"],
    ["heron", "A tall wading bird", "garza"],
    ["ice cream", "Cold treat", "helado"],
    ["newt", "It looks like a wet lizard", "tritón"],
    ["café", "Where coffee is served", "cafetería"],
    ["T-shirt", "A top with short sleeves", "camiseta"],
    ["magma", "Hot rock", "magma"],
    ["crater", "Bowl at the top", "cráter"],
    ["noon", "It comes at 12:00", "mediodía"],
    ["duck", "It says \"quack\"", "pato"],
    ["polar bear", "Large, white and furry", "oso polar"],
    ["willow", "A tree that weeps.", "sauce"],
    ["pebble", "Small stone; often smooth", "guijarro"],
    ["o'clock", "On the hour", "en punto"],
    ["snail", "It carries its home", "caracol"],
    ["moon", "What shines at night?", "luna"],
    ["bridge", "A well-built way across", "puente"],
    ["apple", "A fruit (red or green)", "manzana"],
    ["winter", "The cold season", "invierno"],
    ["violin", "It has four strings", "violín"],
];
const SEPARATORS: [&str; 13] =
    [",", ",", ";", "\t", "\t", "|", " | ", " - ", " – ", ": ", " = ", "#", "/////"];
const HEADERS: [[&str; 2]; 8] = [
    ["Word", "Clue"],
    ["word", "definition"],
    ["TERM", "MEANING"],
    ["Wort", "Hinweis"],
    ["English", "Spanish"],
    ["Vocabulary Word", "Student-friendly definition"],
    ["Key word", "What it means"],
    ["Thing", "About"],
];
const TITLES: [&str; 5] =
    ["# Pond life\n", "Pond life:\n", "Week 3 spelling words\n", "Unit 4\n\n", "Pond Life\n\n"];

struct Written {
    text: String,
    /// As `summary` gives it.
    entries: String,
    is_plain: bool,
}

fn write(rng: &mut Rng) -> Written {
    let mut words = WORDS;
    rng.shuffle(&mut words);
    let (count, separator) = (rng.usize(4..=14), *rng.choice(&SEPARATORS).unwrap());
    // With 0 the list has no clues.
    let clues = rng.usize(..3);
    let is_csv = clues > 0 && [",", ";", "\t"].contains(&separator);
    let has_capitals = rng.u8(..4) == 0;
    let quotes_all = is_csv && rng.u8(..5) == 0;
    let cell = |text: &str| match quotes_all || is_csv && text.contains(separator) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.to_owned(),
    };
    let mut text = if rng.u8(..3) == 0 { rng.choice(TITLES).unwrap() } else { "" }.to_owned();
    let numbering = if quotes_all { 9 } else { rng.u8(..10) };
    if rng.u8(..3) == 0 {
        let [word, clue] = rng.choice(HEADERS).unwrap().map(cell);
        text += &match clues {
            0 => "Word\n".to_owned(),
            _ if numbering == 0 && is_csv => format!("No.{separator}{word}{separator}{clue}\n"),
            _ => format!("{word}{separator}{clue}\n"),
        };
    }
    let is_plain = text.is_empty() && clues == 0;
    let odd_row = rng.usize(..2 * count);
    let mut entries = Vec::new();
    for (at, word) in words[..count].iter().enumerate() {
        let entry = match has_capitals {
            true => word[0][..1].to_uppercase() + &word[0][1..],
            false => word[0].to_owned(),
        };
        let mut clue = (clues > 0).then(|| word[clues]);
        let mut sign = separator;
        let mut end = "\n".to_owned();
        match rng.u8(..5) {
            _ if at != odd_row => {}
            // A first row with no clue cannot be told from a title.
            0 if at > 0 => clue = None,
            1 if clues == 1 && !quotes_all => sign = if separator == ": " { " - " } else { ": " },
            2 if is_csv => end = format!("{separator}check\n"),
            3 if at > 0 => end += "\n",
            _ => end = " \n".to_owned(),
        }
        text += &match numbering {
            0 if is_csv => format!("{}{separator}", at + 1),
            1 => format!("{}. ", at + 1),
            2 => format!("{}) ", at + 1),
            3 => "- ".to_owned(),
            _ => String::new(),
        };
        let shown = |clue| if sign == separator { cell(clue) } else { clue.to_owned() };
        text += &cell(&entry);
        text += &clue.map(|clue| format!("{sign}{}", shown(clue))).unwrap_or_default();
        text += if clue.is_none() && end.contains("check") { "\n" } else { &end };
        entries.push(clue.map_or(entry.clone(), |clue| format!("{entry}={clue}")));
    }
    let text = if rng.bool() { text.trim_end() } else { &text };
    let text = text.replace('\n', rng.choice(["\n", "\n", "\r\n", "\r"]).unwrap());
    Written { text, entries: entries.join("|"), is_plain }
}

#[test]
fn a_list_is_read_as_it_was_written_or_has_that_reading_among_its_alternatives() {
    const LISTS: usize = 500;
    let server = Server::start();
    let mut rng = Rng::with_seed(15);
    let mut right_first = 0;
    let mut doubted = 0;
    let mut wrong = Vec::new();
    for _ in 0..LISTS {
        let Written { text, entries, is_plain } = write(&mut rng);
        let as_file = |options: &Value| upload(&server, &query_of(options), &text).json();
        let as_text = |options: &Value| {
            let mut list = options.clone();
            list["text"] = json!(text);
            let reply = server.post("/v1/scramble", &json!({"list": list})).json();
            json!({"list": reply["request"]["list"], "reading": reply["reading"], "code": reply["code"]})
        };
        for read in [&as_file as &dyn Fn(&Value) -> Value, &as_text] {
            let first = read(&json!({}));
            let is_right = |read: &Value| read["list"].is_array() && summary(read) == entries;
            let others = alternatives(&first);
            let chosen: Vec<_> = others.iter().map(|other| read(&other["options"])).collect();
            // A wrong reading may leave a sign in every entry, and then no game shows its list.
            let has_list = |(_, read): &(_, &Value)| read["code"] != "nothing-to-place";
            for (other, chosen) in others.iter().zip(&chosen).filter(has_list) {
                let list = items(&chosen["list"]);
                assert_eq!(other["entries"], list.len(), "{other} of {text:?}");
                assert_eq!(items(&other["sample"]), &list[..list.len().min(3)], "{text:?}");
                assert_eq!(chosen["reading"]["alternatives"], json!([]), "{other} of {text:?}");
            }
            right_first += usize::from(is_right(&first));
            doubted += usize::from(!others.is_empty());
            if !(is_right(&first) || chosen.iter().any(is_right)) || is_plain && !others.is_empty()
            {
                wrong.push(format!("{text:?}"));
            }
        }
    }
    println!("Of {} readings, {right_first} are right at once; {doubted} have a doubt.", 2 * LISTS);
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(right_first * 100 >= 2 * LISTS * 99, "only {right_first} are right at once");
}
