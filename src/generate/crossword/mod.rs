//! Free-form crosswords.
//!
//! Answers that are linked by shared letters form a family, and only one family can be used. Its
//! layout is built greedily and then improved by annealing.

mod anneal;
mod canvas;
mod draft;
mod families;
mod ruin;
mod word_set;

use self::canvas::Slot;
use super::rng::Rng;
use super::words::{Alphabet, Word, nothing_to_place, spell_list};
use super::{Halt, Meter};
use crate::model::crossword::{Crossword, Settings};
use crate::model::game::Draft;
use crate::model::limits;
use crate::model::report::{Reason, Unused};
use crate::model::request::{Effort, Request};
use crate::model::words::quote;
use crate::text::Speller;

/// The numbers that belong to a rules version. Scores are in hundredths of a crossing.
struct Tuning {
    /// Steps of search for each answer, at quick, normal and thorough effort.
    steps_per_answer: [u64; 3],
    /// A shorter list gets the steps of this many answers, unless it stops improving.
    fewest_answers_budgeted: u64,
    /// A list of n answers stops after n³ in this many of its steps without a gain.
    patience: u64,
    /// With fewer answers than this, a seed may count an area as up to this many percent larger.
    short_list: usize,
    most_whim: usize,
    /// The temperature at the first step and the last. Fitting more answers in takes a hotter one.
    temperature: [i64; 2],
    crowded_temperature: [i64; 2],
    /// The cost of an answer left out.
    missing_answer: i64,
    /// The cost of a square of the bounding box, times the answers plus ten; and the extra cost of
    /// each square that takes the density, in percent, under the aim.
    area: i64,
    sparse_area: i64,
    density_aim: usize,
    /// While building, the worth of a letter, so that long answers go in while they can.
    early_letter: i64,
    /// The random part of a place's worth, and of a word's rank in sixteenths of a letter.
    place_noise: usize,
    order_noise: usize,
    /// A move lifts the answers found by fewer than this many probes within reach of one answer.
    most_probes: usize,
    reach: usize,
    most_orphans: usize,
    /// How many of the answers left out a move tries to bring in.
    most_retried: usize,
}

const V1: Tuning = Tuning {
    steps_per_answer: [2_900, 25_000, 240_000],
    fewest_answers_budgeted: 60,
    patience: 8000,
    short_list: 20,
    most_whim: 20,
    temperature: [36, 13],
    crowded_temperature: [68, 42],
    missing_answer: 100,
    area: 20,
    sparse_area: 80,
    density_aim: 40,
    early_letter: 10,
    place_noise: 40,
    order_noise: 96,
    most_probes: 10,
    reach: 3,
    most_orphans: 6,
    most_retried: 6,
};

pub fn search_steps(effort: Option<Effort>, answers: usize) -> u64 {
    let answers = V1.fewest_answers_budgeted.max(answers as u64);
    V1.steps_per_answer[effort.unwrap_or_default() as usize] * answers
}

pub fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Crossword>, Halt> {
    meter.begin_search()?;
    let Request { list, settings, .. } = request;
    let speller = Speller::new(&settings.letters);
    let (mut words, mut unused) = spell_list(list, meter, |text| speller.letters(text))?;
    let side = settings.largest_side();
    let longest = side.min(limits::LONGEST_ANSWER);
    for word in words.extract_if(.., |word| word.letters.len() > longest) {
        let (text, length) = (quote(&list[word.entry].text), word.letters.len());
        let message = format!("{text} has {length} letters, and at most {longest} fit in a line.");
        unused.push(Unused::new(list, word.entry, Reason::TooLong, message));
    }

    let families = families::of(&words);
    let (chosen, slots) = best_layout(request, &words, &families, meter)?;
    let mut placed = Vec::new();
    for (index, family) in families.iter().enumerate() {
        for (member, word) in family.iter().map(|&word| &words[word]).enumerate() {
            let (reason, why) = match slots.get(member).filter(|_| index == chosen) {
                Some(&Some(slot)) => {
                    placed.push((word, slot));
                    continue;
                }
                Some(None) => (
                    Reason::NoRoom,
                    format!("has nowhere left to cross, in a grid of up to {side}×{side}"),
                ),
                None if family.len() == 1 => {
                    (Reason::NoSharedLetter, "shares no letter with another answer".to_owned())
                }
                None => {
                    (Reason::NotConnected, "shares no letter with the placed answers".to_owned())
                }
            };
            let message = format!("{} {why}.", quote(&list[word.entry].text));
            unused.push(Unused::new(list, word.entry, reason, message));
        }
    }
    if placed.is_empty() {
        return Err(nothing_to_place("A crossword needs two answers that cross.", &unused));
    }
    Ok(draft::assemble(request, &speller, placed, unused))
}

/// The index of the family that places the most answers, and a slot or none for each member.
fn best_layout(
    request: &Request<Settings>,
    words: &[Word],
    families: &[Vec<usize>],
    meter: &mut Meter,
) -> Result<(usize, Vec<Option<Slot>>), Halt> {
    let mut rng = Rng::new(request.seed);
    let (mut best, mut most_placed) = ((0, Vec::new()), 1);
    let mut steps = search_steps(request.settings.effort, words.len());
    for (index, family) in families.iter().enumerate() {
        if family.len() <= most_placed {
            break;
        }
        let mut alphabet = Alphabet::default();
        let members =
            Vec::from_iter(family.iter().map(|&word| alphabet.numbers(&words[word].letters)));
        let slots =
            anneal::lay_out(&members, request.settings.largest_side(), steps, &mut rng, meter)?;
        let placed = slots.iter().flatten().count();
        if placed > most_placed {
            (best, most_placed) = ((index, slots), placed);
        }
        steps /= 2;
    }
    Ok(best)
}
