//! Points out the entries that are unlike the rest, or may not be what was meant. Nothing here
//! changes what is read.

use std::collections::HashSet;

use super::marker::marked;
use super::measure::{has_letters, is_capital, is_lower, most, percent, word_count};
use super::names::{name, title_words};
use super::options::ListOptions;
use super::row::Item;
use super::vocabulary::without_forms;
use super::{shape, signs};
use crate::base::reading::ListLayout;
use crate::base::{Entry, Reading};

/// These are in few words, and are mostly left over from another format.
const ODD_SIGNS: &str = "*#_/\\|<>@{}~^•·→※";

type TextTest<'a> = dyn Fn(&str) -> bool + 'a;

/// `entries` are those of `items` once finished, when they have lost their labels and emphasis.
pub fn add(items: &[Item], entries: &[Entry], options: &ListOptions, reading: &mut Reading) {
    let has_gap = |item: &Item| signs::at_gap(item.text).is_some();
    let note = "Kept the words around a run of spaces on {} as part of the entry.";
    reading.caution_lines(note, lines(items, has_gap));
    let finished =
        items.iter().zip(entries).map(|(item, entry)| Item { text: &entry.text, ..*item });
    let items = &finished.collect::<Vec<_>>()[..];
    note_kept_signs(items, reading);
    note_odd_lines(items, reading);
    note_other_shapes(items, options, reading);
    let note = "Letters on {} look garbled. Save the original again, as .xlsx or CSV UTF-8.";
    let is_garbled = |item: &Item| item.clue.into_iter().chain([item.text]).any(is_garbled);
    reading.caution_lines(note, lines(items, is_garbled));
}

fn lines(items: &[Item], test: impl Fn(&Item) -> bool) -> Vec<usize> {
    items.iter().filter(|item| test(item)).map(|item| item.row.line).collect()
}

fn note_kept_signs(items: &[Item], reading: &mut Reading) {
    // A dash in the first word may lead to a clue, as in `apple-a red fruit`, or not, as in
    // `T-shirt day`.
    let runs_on =
        |text: &str| text.split_once(' ').is_some_and(|(word, _)| word.contains(['-', '–']));
    let most_run_on = items.len() > 1 && most(items, |item| runs_on(item.text));
    let has_sign = |text: &str| signs::at_any_sign(text).is_some() || most_run_on && runs_on(text);
    let is_lines = reading.layout == ListLayout::Lines;
    let has_marker = |text: &str| {
        let opens_with_sign = text
            .split_once(' ')
            .is_some_and(|(first, rest)| !has_letters(first) && rest.split(' ').all(has_letters));
        marked(text).is_some() || opens_with_sign
    };
    let has_odd_sign = |text: &str| {
        let is_odd =
            text.contains(|c| ODD_SIGNS.contains(c)) || text.contains("..") || text.contains("? ");
        is_odd && has_letters(text)
    };
    let tests: [(&str, &TextTest); 5] = [
        ("a comma or semicolon", &|text| is_lines && without_forms(text).contains([',', ';'])),
        ("a dash, colon or equals sign", &has_sign),
        ("what is in brackets", &|text| text.contains(['(', '[', '（'])),
        ("what may be a number, letter or bullet", &has_marker),
        ("an unusual sign", &has_odd_sign),
    ];
    for (what, test) in tests {
        let note = format!("Kept {what} on {{}} as part of the entry.");
        reading.caution_lines(&note, lines(items, |item| test(item.text)));
    }
}

/// The lines that lack what most of the others have.
fn note_odd_lines(items: &[Item], reading: &mut Reading) {
    let has_clue = |item: &Item| item.clue.is_some();
    if most(items, has_clue) {
        reading.caution_lines("Found no clue on {}.", lines(items, |item| !has_clue(item)));
    }
    let are_marked = most(items, shape::is_marked);
    let are_words = percent(items, |item| word_count(item.text) <= 2) > 60;
    let are_wordy = percent(items, |item| has_letters(item.text)) >= 50;
    let are_lower = percent(items, |item| is_lower(item.text)) > 60;
    let is_shouted = |item: &Item| is_capital(item.text) && !item.text.contains(char::is_lowercase);
    let are_shouted = most(items, is_shouted);
    let is_odd = |at: usize| {
        let item = &items[at];
        let opens_block = at == 0 || items[at - 1].row.line + 1 < item.row.line;
        let is_at_edge = opens_block || at + 1 == items.len();
        let stands_out = are_lower && is_capital(item.text) || is_shouted(item) && !are_shouted;
        let is_name = name(item.text).is_some() || title_words(item.text) > 1;
        are_marked && !shape::is_marked(item)
            || are_words && word_count(item.text) > 4
            || are_wordy && !has_letters(item.text)
            || is_at_edge && stands_out
            || opens_block && is_name && is_capital(item.text)
    };
    let odd = (0..items.len()).filter(|&at| !has_clue(&items[at]) && is_odd(at));
    let note =
        "Kept what is on {}, though it is unlike the rest. To skip a heading, put # before it.";
    reading.caution_lines(note, odd.map(|at| items[at].row.line));
}

/// Lists that have a shape of their own, which no reading follows.
fn note_other_shapes(items: &[Item], options: &ListOptions, reading: &mut Reading) {
    let is_run = |item: &Item| word_count(&without_forms(item.text)) > 2 && item.clue.is_none();
    let are_runs = items.len() == 1
        || !options.takes_any_text() && most(items, |item| is_run(item) && is_lower(item.text));
    let note = "Read the words on {} as one entry. Put commas between them if they are several, or a dash before a clue.";
    reading.caution_lines(note, lines(items, |item| are_runs && is_run(item)));
    let note = "Read {} as entries of their own. If they are clues, put each on its word's line, \
                after a dash.";
    reading.caution_lines(note, clues_below_their_words(items));
    let is_series = |clue: &str| {
        clue.matches(", ").count() > 1 && clue.split(", ").all(|part| word_count(part) <= 2)
    };
    let has_series = |item: &Item| item.clue.is_some_and(is_series);
    let are_series = most(items, has_series);
    let note = "Read the words on {} as a clue. If they are entries, put their label on a line of its own.";
    reading.caution_lines(note, lines(items, |item| are_series && has_series(item)));
    let texts: HashSet<&str> = items.iter().map(|item| item.text).collect();
    if texts.len() * 2 <= items.len() && most(items, |item| item.clue.is_some()) {
        reading.caution("The same few entries come again and again, so they may be labels. Put each word on one line with its clue.".to_owned());
    }
}

/// Every second line, if nearly all of those are far wordier than the lines above them, or end a
/// block of two.
fn clues_below_their_words(items: &[Item]) -> Vec<usize> {
    let (pairs, _) = items.as_chunks::<2>();
    let is_wordier = |[word, clue]: &[Item; 2]| word_count(clue.text) >= word_count(word.text) + 2;
    let is_block = |two: &[[Item; 2]]| {
        two[0][0].row.line + 1 == two[0][1].row.line && two[0][1].row.line + 1 < two[1][0].row.line
    };
    let is_alternating = pairs.len() > 2
        && !most(items, |item| item.clue.is_some())
        && (percent(pairs, is_wordier) >= 80 || percent(pairs.windows(2), is_block) >= 80);
    pairs.iter().filter(|_| is_alternating).map(|[_, clue]| clue.row.line).collect()
}

/// Whether `text` has letters that an encoding could not hold, or UTF-8 that was once read as
/// Windows-1252.
fn is_garbled(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    text.starts_with("??")
        || text.contains(char::REPLACEMENT_CHARACTER)
        || pairs.any(|pair| matches!(pair, ('Ã' | 'Ð', '\u{a1}'..='\u{bf}') | ('â', '€')))
}
