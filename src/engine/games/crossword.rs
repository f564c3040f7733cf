//! The crossword, as the engine sees it, and the changes that may complete one.

use crate::engine::logic::GameLogic;
use crate::engine::remedy::{Remedies, Remedy, rising, too_long};
use crate::engine::workload::Weighed;
use crate::generate::{self, Intake, Meter};
use crate::model::crossword::{Crossword, MaxSize, Pieces, Settings};
use crate::model::game::{Content, Draft};
use crate::model::limits::{LARGEST_CROSSWORD, LONGEST_ANSWER};
use crate::model::report::{Check, Reason};
use crate::model::request::Request;
use crate::model::work::Halt;
use crate::verify;

const IN_PIECES: &str = "Let answers that cannot connect stand apart.";

impl Weighed for Crossword {
    const ALWAYS_SEARCHES: bool = true;

    fn search_steps(request: &Request<Settings>) -> u64 {
        generate::crossword::search_steps(&request.settings, request.list.len())
    }
}

impl GameLogic for Crossword {
    const OTHER_ADVICE: &str = ", or add longer answers that share their letters";

    fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
        generate::crossword::intake(request, meter)
    }

    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::crossword::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::crossword::checks(content)
    }

    fn hopeless_entries(request: &Request<Settings>, draft: &Draft<Self>) -> Vec<usize> {
        too_long(&request.list, &request.settings.letters, draft).longer_than(LONGEST_ANSWER)
    }

    fn rescues(request: &Request<Settings>) -> Vec<Remedy<Settings>> {
        let (settings, (width, height)) = (&request.settings, request.settings.bounds());
        let longest = request.list.iter().map(|entry| entry.answer().chars().count()).max();
        let more = longest.unwrap_or(0).saturating_sub(width.min(height));
        let larger = |settings: &Settings| {
            let strides = [more, 2 * more].into_iter().filter(|&stride| stride > 0);
            strides.map(|stride| grown(settings, stride)).collect::<Vec<_>>()
        };
        let mut changes = larger(settings);
        if !settings.allows_pieces() {
            let apart = Settings { pieces: Some(Pieces::Several), ..settings.clone() };
            let both = larger(&apart).into_iter();
            changes.push((apart, IN_PIECES.to_owned()));
            changes.extend(both.map(|(settings, size)| (settings, format!("{IN_PIECES} {size}"))));
        }
        changes.into_iter().map(|(settings, message)| Remedy::settings(settings, message)).collect()
    }

    fn remedies(request: &Request<Settings>, draft: &Draft<Self>) -> Remedies<Settings> {
        let settings = &request.settings;
        let longest = too_long(&request.list, &settings.letters, draft).longest();
        let steps = generate::crossword::search_steps(settings, request.list.len());
        let (width, height) = settings.bounds();
        let least = longest.saturating_sub(width.max(height)).max(1);
        let sizes = Vec::from_iter(rising(least, LARGEST_CROSSWORD - width.min(height)));
        // A larger grid may let in a long answer that links the others; nothing else can.
        let is_cut_off = draft.lacks(Reason::NoSharedLetter) || draft.lacks(Reason::NotConnected);
        let can_connect = longest > 0 || !is_cut_off;

        let mut ladder = Vec::new();
        if can_connect {
            let larger = sizes.iter().map(|&more| grown(settings, more));
            ladder.extend(larger.map(|(settings, message)| Remedy::settings(settings, message)));
        }
        if !settings.allows_pieces() {
            let apart = Settings { pieces: Some(Pieces::Several), ..settings.clone() };
            let largest = sizes.last().map(|&more| grown(&apart, more));
            let largest = largest.map(|(settings, size)| (settings, format!("{IN_PIECES} {size}")));
            let as_it_is = (longest == 0).then(|| (apart, IN_PIECES.to_owned()));
            // Whether the pieces fit is known only when the whole search has run.
            let remedy =
                |(settings, message)| Remedy::settings(settings, message).with_steps(2 * steps);
            ladder.extend(as_it_is.into_iter().chain(largest).map(remedy));
        }
        let mut ladders = vec![ladder];
        if longest == 0 && !is_cut_off && draft.count_of(Reason::NoRoom) == 1 {
            ladders.insert(0, Remedy::other_seeds(request, 2));
        }
        Remedies { ladders, steps_per_trial: steps / 8, steps_in_all: steps }
    }
}

/// The settings with up to `more` squares each way, and the words for that.
fn grown(settings: &Settings, more: usize) -> (Settings, String) {
    let (width, height) = settings.bounds();
    let [width, height] = [width, height].map(|side| (side + more).min(LARGEST_CROSSWORD));
    let mut grown = settings.clone();
    match settings.width.or(settings.height) {
        Some(_) => (grown.width, grown.height) = (MaxSize::new(width), MaxSize::new(height)),
        None => grown.max_size = MaxSize::new(width),
    }
    (grown, format!("Allow a grid of up to {width}×{height}."))
}
