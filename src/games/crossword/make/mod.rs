//! Free-form crosswords.
//!
//! Answers that are linked by shared letters form a family, and a crossword in one piece uses only
//! one family. Its layout is built greedily and then improved by annealing.

mod anneal;
mod canvas;
mod draft;
mod families;
mod fixes;
mod island;
mod pieces;
mod ruin;
mod word_set;

use self::anneal::Allowance;
use self::canvas::Slot;
pub use self::fixes::{remedies, rescues};
use super::model::{Draft, Settings};
use crate::base::{Halt, Reason, Request, Unused, quote};
use crate::search::{Alphabet, Cost, Intake, Meter, Rng, Word, nothing_to_place, spell_list};
use crate::text::Speller;

pub fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
    let speller = Speller::new(&request.settings.letters, &request.list);
    let (words, _) = admit(request, &speller, meter)?;
    let mut families = families::of(&numbered(&words));
    families.retain(|family| family.len() > 1 || request.settings.allows_pieces());
    let usable = families.iter().flatten().map(|&word| &words[word]);
    Ok(Intake::of_words(usable))
}

pub fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft, Halt> {
    meter.begin_search()?;
    let Request { list, settings, .. } = request;
    let speller = Speller::new(&settings.letters, &request.list);
    let (words, mut unused) = admit(request, &speller, meter)?;
    let (letters, (width, height)) = (numbered(&words), settings.bounds());
    let families = families::of(&letters);
    let allowance = Allowance {
        rules: settings.rules(),
        most_lines: [height, width],
        steps: settings.search_steps(words.len()),
        complete_share: settings.rules().complete_share[settings.effort() as usize],
        // The best layout never loses an answer, so a trial need not wait for the polishing.
        stops_when_complete: meter.is_trial() && families.len() == 1,
    };
    let rng = &mut Rng::new(request.seed);
    let slots = match settings.allows_pieces() {
        true => pieces::lay_out(&letters, allowance, rng, meter)?,
        false => in_one_piece(&letters, &families, allowance, rng, meter)?,
    };

    for family in &families {
        let is_in_use = family.iter().any(|&word| slots[word].is_some());
        let (reason, why) = match family.len() {
            _ if is_in_use || settings.allows_pieces() => (
                Reason::NoRoom,
                format!("has nowhere left to cross, in a grid of up to {width}×{height}"),
            ),
            1 => (Reason::NoSharedLetter, "shares no letter with another answer".to_owned()),
            _ => (Reason::NotConnected, "shares no letter with the placed answers".to_owned()),
        };
        for &word in family.iter().filter(|&&word| slots[word].is_none()) {
            let entry = words[word].entry;
            let message = format!("{} {why}.", quote(&list[entry].text));
            unused.push(Unused::new(list, entry, reason, message));
        }
    }
    let placed: Vec<_> =
        words.iter().zip(slots).filter_map(|(word, at)| Some((word, at?))).collect();
    if placed.is_empty() {
        let summary = match words.len() {
            0 | 1 => "A crossword needs two answers that cross.",
            _ => "A crossword needs two answers that cross, or `pieces: \"several\"`.",
        };
        return Err(nothing_to_place(summary, &unused));
    }
    Ok(draft::assemble(request, &speller, placed, unused))
}

/// The words that are short enough for the grid, and the entries that are set aside.
fn admit(
    Request { list, settings, .. }: &Request<Settings>,
    speller: &Speller,
    meter: &mut Meter,
) -> Result<(Vec<Word>, Vec<Unused>), Halt> {
    let (mut words, mut unused) = spell_list(list, speller, Speller::letters, meter)?;
    let longest = settings.longest_answer();
    for word in words.extract_if(.., |word| word.letters.len() > longest) {
        let text = quote(&list[word.entry].text);
        let length = word.letters.len();
        let message = format!("{text} has {length} letters, and at most {longest} fit in a line.");
        unused.push(Unused::new(list, word.entry, Reason::TooLong, message));
    }
    Ok((words, unused))
}

fn numbered(words: &[Word]) -> Vec<Vec<usize>> {
    let mut alphabet = Alphabet::default();
    words.iter().map(|word| alphabet.numbers(&word.letters)).collect()
}

/// Lays out the family that places the most words. The other words get no slot.
fn in_one_piece(
    words: &[Vec<usize>],
    families: &[Vec<usize>],
    mut allowance: Allowance,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Option<Slot>>, Halt> {
    let mut best = Vec::new();
    for family in families {
        if family.len() <= best.len().max(1) {
            break;
        }
        let placed = anneal::lay_out(words, family, allowance, rng, meter)?;
        if placed.len() > best.len().max(1) {
            best = placed;
        }
        allowance.steps /= 2;
    }
    Ok(canvas::slots_by_word(&best, words.len()))
}

pub fn cost(Request { list, settings, .. }: &Request<Settings>) -> Cost {
    let search_steps = settings.search_steps(list.len());
    Cost { search_steps, always_searches: true, ..Cost::of_list(list) }
}
