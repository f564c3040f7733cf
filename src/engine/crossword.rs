//! The crossword, as the engine sees it, and the changes that may complete one.

use super::fixes::{Remedies, Remedy, rising};
use super::{Halt, Rules};
use crate::generate::{self, Meter};
use crate::model::crossword::{Crossword, MaxSize, Settings};
use crate::model::game::{Content, Draft};
use crate::model::limits;
use crate::model::report::{Check, Reason, Unused};
use crate::model::request::Request;
use crate::verify;

impl Rules for Crossword {
    const OTHER_ADVICE: &str = ", or add longer answers that share their letters";

    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::crossword::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::crossword::checks(content)
    }

    fn hopeless_entries(request: &Request<Settings>, draft: &Draft<Self>) -> Vec<usize> {
        let letters = &request.settings.letters;
        let mut hopeless = super::longer_than(limits::LONGEST_ANSWER, letters, draft);
        // A larger grid may let in a long answer that links the others; nothing else can.
        if draft.count_of(Reason::TooLong) == hopeless.len() {
            hopeless.extend(cut_off(draft));
            hopeless.sort_unstable();
        }
        hopeless
    }

    fn remedies(request: &Request<Settings>, draft: &Draft<Self>) -> Remedies<Settings> {
        let settings = &request.settings;
        let longest = super::longest_too_long(&settings.letters, draft);
        let larger = |side| {
            let settings = Settings { max_size: MaxSize::new(side), ..settings.clone() };
            Remedy::settings(settings, format!("Allow a grid of up to {side}×{side}."))
        };
        let smallest = longest.max(settings.largest_side() + 1);
        let mut ladders = vec![rising(smallest, limits::LARGEST_CROSSWORD).map(larger).collect()];
        if longest == 0 && draft.count_of(Reason::NoRoom) == 1 {
            ladders.insert(0, Remedy::other_seeds(request, 2));
        }
        let steps = generate::crossword::search_steps(settings.effort, request.list.len());
        Remedies { ladders, steps_per_trial: steps / 8, steps_in_all: steps }
    }
}

fn cut_off(draft: &Draft<Crossword>) -> impl Iterator<Item = usize> {
    let is_cut_off =
        |it: &&Unused| matches!(it.reason, Reason::NoSharedLetter | Reason::NotConnected);
    draft.unused.iter().filter(is_cut_off).map(|unused| unused.entry)
}
