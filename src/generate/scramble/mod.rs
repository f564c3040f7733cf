//! Word scrambles.

mod mix;

use rustc_hash::{FxHashMap, FxHashSet};

use self::mix::Mixer;
use super::forbidden::{Forbidden, Ways, spell_avoided};
use super::rng::Rng;
use super::words::{Alphabet, missing_clues, nothing_to_place, spell_list, word_bank};
use super::{Halt, Meter};
use crate::model::game::{Draft, left_out};
use crate::model::grid::{Letter, joined};
use crate::model::report::{Concern, Reason, Unused, Warning};
use crate::model::request::{Entry, Request};
use crate::model::scramble::{
    Hint, Puzzle, Scramble, ScrambledItem, Settings, Solution, SolvedItem,
};
use crate::model::words::{quote, series};
use crate::text::{self, Speller};

const ORDER_STREAM: u32 = 1;

pub fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Scramble>, Halt> {
    let Request { list, settings, .. } = request;
    let speller = Speller::new(&settings.letters);
    let avoided = spell_avoided(&speller, settings.avoid.as_ref())?;
    let language = settings.letters.common.language_code();
    let forbidden = Forbidden::new(language, avoided.iter().map(Vec::as_slice), Ways::Forwards);
    let (words, mut unused) = spell_list(list, meter, |text| speller.tiles(text))?;

    let mut alphabet = Alphabet::default();
    let answers = Vec::from_iter(words.iter().map(|word| {
        let mut answer = Vec::with_capacity(word.letters.len());
        let letters = word.letters.iter().filter(|tile| !text::is_separator(tile));
        answer.extend(letters.map(|letter| alphabet.number(letter)));
        answer
    }));
    let likenesses = Vec::from_iter(alphabet.letters().iter().map(|letter| text::likeness(letter)));
    let (groups, group_of) = group_by_letters(&answers);
    let taken = FxHashSet::from_iter(answers.iter().map(Vec::as_slice));
    let mut mixer = Mixer::new(&forbidden, &likenesses, &taken, Rng::new(request.seed));

    let (mut items, mut solved) =
        (Vec::with_capacity(words.len()), Vec::with_capacity(words.len()));
    let mut lengths = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let (entry, source) = (word.entry, &list[word.entry]);
        lengths.clear();
        lengths.extend(word.letters.split(text::is_separator).map(<[_]>::len));
        let group = &groups[group_of[index]];
        let Some(order) = mixer.mix(&answers[index], &lengths, group.len() > 1, meter)? else {
            let message = format!(
                "Every order of the letters of {} is the entry itself, another entry or a \
                 forbidden word.",
                quote(&source.text)
            );
            unused.push(Unused::new(list, entry, Reason::CannotScramble, message));
            continue;
        };
        let mut tiles = word.letters.clone();
        for (tile, letter) in tiles.iter_mut().filter(|tile| !text::is_separator(tile)).zip(order) {
            tile.clone_from(&alphabet.letters()[letter]);
        }
        let (number, hint) = (items.len() + 1, hint(settings, source, &word.letters));
        items.push(ScrambledItem { number, scrambled: joined(&tiles), tiles, hint });
        let others = group.iter().filter(|&&other| other != index);
        solved.push(SolvedItem {
            number,
            entry,
            text: source.text.clone(),
            answer: joined(&word.letters),
            other_answers: others.map(|&other| words[other].entry).collect(),
        });
    }
    if items.is_empty() {
        return Err(nothing_to_place("The list has no entry that can be scrambled.", &unused));
    }

    if settings.is_shuffled() {
        reorder(&mut items, &mut solved, &mut Rng::stream(request.seed, ORDER_STREAM));
    }

    let entries = || solved.iter().map(|item| item.entry);
    let alike = groups.iter().filter(|group| group.len() > 1);
    let mut warnings =
        Vec::from_iter(alike.map(|group| {
            same_letters(list, group.iter().map(|&word| words[word].entry).collect())
        }));
    if settings.hint == Some(Hint::Clue) {
        warnings.extend(missing_clues(list, entries()));
    }
    let bank = (settings.word_bank == Some(true))
        .then(|| word_bank(list, entries(), &settings.letters.common));
    let puzzle =
        Puzzle { title: request.title.clone(), rtl: text::is_rtl(list), items, words: bank };
    let solution = Solution { items: solved, left_out: left_out(&mut unused) };
    Ok(Draft { puzzle, solution, unused, warnings })
}

/// Sattolo's shuffle, which leaves no item where it was.
fn reorder(items: &mut [ScrambledItem], solved: &mut [SolvedItem], rng: &mut Rng) {
    for last in (0..items.len()).rev() {
        let other = rng.below(last);
        items.swap(last, other);
        solved.swap(last, other);
        (items[last].number, solved[last].number) = (last + 1, last + 1);
    }
}

/// The groups of answers that have the same letters, and the group of each answer.
fn group_by_letters(answers: &[Vec<usize>]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let mut groups: Vec<Vec<usize>> = Vec::with_capacity(answers.len());
    let mut numbers = FxHashMap::with_capacity_and_hasher(answers.len(), Default::default());
    let group_of = Vec::from_iter(answers.iter().enumerate().map(|(index, answer)| {
        let mut sorted = answer.clone();
        sorted.sort_unstable();
        let group = *numbers.entry(sorted).or_insert(groups.len());
        groups.resize(groups.len().max(group + 1), Vec::new());
        groups[group].push(index);
        group
    }));
    (groups, group_of)
}

fn hint(settings: &Settings, entry: &Entry, tiles: &[Letter]) -> Option<String> {
    match settings.hint? {
        Hint::None => None,
        Hint::FirstLetter => tiles.first().map(|letter| letter.to_string()),
        Hint::Clue => entry.clue.clone(),
    }
}

fn same_letters(list: &[Entry], entries: Vec<usize>) -> Warning {
    let names = series(entries.iter().map(|&entry| quote(&list[entry].text)));
    let message = format!("{names} have the same letters, so each answers the others' puzzles.");
    Warning::new(Concern::SameLetters, entries, message)
}
