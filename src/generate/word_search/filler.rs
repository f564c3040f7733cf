//! Which letters fill the leftover squares, and how often.

use std::iter::repeat_n;
use std::sync::LazyLock;

use super::V1;
use super::job::Sought;
use crate::generate::words::Alphabet;
use crate::model::grid::Letter;
use crate::text::{Speller, script_letters, script_of};

/// Frequencies are in parts of this.
const WHOLE: usize = 1000;
/// A letter of the list is unusual if the language has it less often than this.
const USUAL: usize = 15;
/// How many letters stand in for a script that has no table.
const LETTERS_WITHOUT_TABLE: usize = 25;

pub struct Filler {
    /// Letters by number, each as many times as its weight.
    pub bag: Vec<usize>,
    /// Letters of the list that would give their word away if no filler had them too.
    pub decoys: Vec<usize>,
}

struct Table {
    /// Separated by commas.
    languages: &'static str,
    script: &'static str,
    letters: Vec<(&'static str, usize)>,
}

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/filler/v1.txt").lines();
    let table = |line: &'static str| {
        let mut parts = line.split(' ');
        let (languages, script) = (parts.next()?, parts.next()?);
        let weighted = |part: &'static str| {
            part.split_once(':').and_then(|(letter, weight)| Some((letter, weight.parse().ok()?)))
        };
        Some(Table { languages, script, letters: parts.filter_map(weighted).collect() })
    };
    lines.filter(|line| !line.starts_with('#')).filter_map(table).collect()
});

impl Filler {
    pub fn given(letters: Vec<usize>) -> Self {
        Self { bag: letters, decoys: Vec::new() }
    }

    /// The frequencies of the language, for each script by its share of the list, blended with the
    /// list's own.
    pub fn blended(
        words: &[Sought],
        language: &str,
        speller: &Speller,
        alphabet: &mut Alphabet,
    ) -> Self {
        let mut counts = vec![0; alphabet.letters().len()];
        words.iter().flat_map(|word| &word.letters).for_each(|&letter| counts[letter] += 1);
        let total: usize = counts.iter().sum();

        let mut scripts: Vec<(&str, usize)> = Vec::new();
        for (letter, &count) in alphabet.letters().iter().zip(&counts) {
            let Some(script) = script_of(letter).filter(|_| count > 0) else { continue };
            match scripts.iter_mut().find(|(known, _)| *known == script) {
                Some((_, sum)) => *sum += count,
                None => scripts.push((script, count)),
            }
        }
        let has_kana = scripts.iter().any(|(script, _)| matches!(*script, "Hira" | "Kana"));
        let language = if language.is_empty() && has_kana { "ja" } else { language };

        let mut bag = Vec::with_capacity(WHOLE + 64);
        let mut in_language = vec![0; counts.len()];
        for (script, count) in scripts {
            let table = table_for(script, language, speller, &alphabet.letters()[..counts.len()]);
            each_letter(script, table, |letter, frequency| {
                if let Some(letter) = speller.one_letter(letter) {
                    let letter = alphabet.number(&letter);
                    let weight = frequency * count * (100 - V1.own_letter_share);
                    bag.extend(repeat_n(letter, weight.div_ceil(100 * total)));
                    in_language.get_mut(letter).into_iter().for_each(|sum| *sum += frequency);
                }
            });
        }
        for (letter, count) in counts.iter().enumerate() {
            let weight = count * V1.own_letter_share * (WHOLE / 100);
            bag.extend(repeat_n(letter, weight.div_ceil(total)));
        }
        let is_unusual = |&letter: &usize| counts[letter] > 0 && in_language[letter] < USUAL;
        let mut decoys = Vec::from_iter((0..counts.len()).filter(is_unusual));
        decoys.sort_by_key(|&letter| in_language[letter]);
        Self { bag, decoys }
    }
}

/// The language's table; failing that, the script's first that has all of `letters`, or its first.
fn table_for(
    script: &str,
    language: &str,
    speller: &Speller,
    letters: &[Letter],
) -> Option<&'static Table> {
    let tables = || TABLES.iter().filter(|table| table.script == script);
    let has_them_all = |table: &&Table| {
        let known = Vec::from_iter(table.letters.iter().filter_map(|it| speller.one_letter(it.0)));
        letters.iter().all(|letter| known.contains(letter) || script_of(letter) != Some(script))
    };
    let is_named = |table: &&Table| table.languages.split(',').any(|code| code == language);
    // One CAFÉ must not make an English grid French, nor a few characters a Chinese one Japanese.
    let can_tell = !matches!(script, "Latn" | "Hani");
    let guess = || tables().find(|table| !can_tell || has_them_all(table));
    let named = if language.is_empty() { None } else { tables().find(is_named) };
    named.or_else(guess).or_else(|| tables().next())
}

fn each_letter(script: &str, table: Option<&Table>, mut take: impl FnMut(&str, usize)) {
    match table {
        Some(table) => table.letters.iter().for_each(|&(letter, weight)| take(letter, weight)),
        None => script_letters(script)
            .take(LETTERS_WITHOUT_TABLE)
            .for_each(|letter| take(&letter.to_string(), WHOLE / LETTERS_WITHOUT_TABLE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::request::LetterSettings;

    #[test]
    fn every_table_is_whole_and_each_of_its_letters_fills_one_square() {
        let speller = Speller::new(&LetterSettings::default());
        for Table { languages, letters, .. } in TABLES.iter() {
            assert_eq!(
                letters.iter().map(|(_, weight)| weight).sum::<usize>(),
                WHOLE,
                "{languages}"
            );
            for (letter, _) in letters {
                assert!(speller.one_letter(letter).is_some(), "{languages} {letter}");
            }
        }
    }
}
