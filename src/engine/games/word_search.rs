//! The word search, as the engine sees it, and the changes that may complete one.

use crate::engine::json::to_json;
use crate::engine::logic::GameLogic;
use crate::engine::remedy::{Remedies, Remedy, rising, too_long};
use crate::engine::workload::{Weighed, characters};
use crate::generate::{self, Intake, Meter};
use crate::model::game::{Content, Draft};
use crate::model::grid::Direction;
use crate::model::limits::{LARGEST_GRID, SMALLEST_GRID};
use crate::model::report::{Check, Concern, Reason};
use crate::model::request::Request;
use crate::model::shape::Shape;
use crate::model::word_search::{Difficulty, NestedWords, Settings, Side, WordSearch};
use crate::model::work::Halt;
use crate::verify;

/// Enough for a plain placement of the longest list, whatever the effort.
const FEWEST_TRIAL_STEPS: u64 = 400_000;

impl Weighed for WordSearch {
    fn squares(request: &Request<Settings>) -> usize {
        // A grid that the server sizes holds the longest word, and is about 60% full.
        let longest = request.list.iter().map(|entry| entry.answer().chars().count()).max();
        let grown = (characters(&request.list) * 5 / 3).max(longest.unwrap_or(0).pow(2));
        let sides = request.settings.sides();
        sides.map_or(grown.min(LARGEST_GRID.pow(2)), |(width, height)| width * height)
    }

    fn search_steps(request: &Request<Settings>) -> u64 {
        generate::word_search::search_steps(&request.settings)
    }
}

impl GameLogic for WordSearch {
    fn intake(request: &Request<Settings>, meter: &mut Meter) -> Result<Intake, Halt> {
        generate::word_search::intake(request, meter)
    }

    fn generate(request: &Request<Settings>, meter: &mut Meter) -> Result<Draft<Self>, Halt> {
        generate::word_search::generate(request, meter)
    }

    fn verify(content: Content<Self>) -> Vec<Check> {
        verify::word_search::checks(content)
    }

    fn counted_concerns(
        Content { request, solution, .. }: Content<Self>,
        _: &[Check],
    ) -> Vec<Concern> {
        match (&request.settings.hidden_message, &solution.hidden_message) {
            (Some(_), None) => vec![Concern::MessageLeftOut],
            (_, Some(message)) if !message.exact => vec![Concern::MessageNotExact],
            _ => Vec::new(),
        }
    }

    fn hopeless_entries(request: &Request<Settings>, draft: &Draft<Self>) -> Vec<usize> {
        too_long(&request.list, &request.settings.letters, draft).longer_than(LARGEST_GRID)
    }

    fn rescues(request: &Request<Settings>) -> Vec<Remedy<Settings>> {
        let unchanged = Change { settings: request.settings.clone(), steps: Vec::new() };
        let longest = request.list.iter().map(|entry| entry.answer().chars().count()).max();
        let side = longest.unwrap_or(0).clamp(SMALLEST_GRID, LARGEST_GRID);
        let mut changes = Vec::from_iter(
            request.settings.sides().map(|_| unchanged.clone().with_sides(side, side)),
        );
        changes.retain(|_| !matches!(request.settings.shape, Some(Shape::Rows(_))));
        changes.push(unchanged.with_any_size());
        changes.into_iter().filter(|it| !it.steps.is_empty()).map(Change::remedy).collect()
    }

    fn remedies(request: &Request<Settings>, draft: &Draft<Self>) -> Remedies<Settings> {
        let longest = too_long(&request.list, &request.settings.letters, draft).longest();
        let unchanged = Change { settings: request.settings.clone(), steps: Vec::new() };
        let (is_ambiguous, is_reversed) =
            (draft.lacks(Reason::Ambiguous), draft.lacks(Reason::Reversed));
        // Every other change builds on this one, which alone can mend an ambiguous word.
        let base = if is_ambiguous || is_reversed {
            unchanged.clone().separated()
        } else {
            unchanged.clone()
        };
        let has_all_directions = draft.puzzle.directions.len() == Direction::ALL.len();
        let has_message = request.settings.hidden_message.is_some();

        let mut ladders = Vec::new();
        let mut add =
            |changes: Vec<Change>| ladders.push(changes.into_iter().map(Change::remedy).collect());
        if is_reversed && !is_ambiguous {
            add(vec![unchanged.clone().in_all_directions()]);
        }
        if is_ambiguous || is_reversed {
            add(vec![base.clone()]);
        }
        let lacks_room = longest > 0 || draft.lacks(Reason::NoRoom);
        let mut sizes = if has_message || !lacks_room {
            Vec::new()
        } else {
            larger_grids(&base, draft, longest)
        };
        // Once a long word fits, others may turn out to be inside it.
        let separated = unchanged.separated();
        sizes.extend(
            [base.clone(), separated.clone(), separated.without_shape()].map(Change::with_any_size),
        );
        add(sizes);
        if lacks_room && !has_all_directions {
            add(vec![base.clone().in_all_directions()]);
        }
        if !request.settings.allows_crossings() {
            add(vec![base.clone().with_crossings()]);
        }
        if request.settings.shape.is_some() {
            add(vec![base.without_shape()]);
        }
        if !is_ambiguous && !is_reversed && longest == 0 && draft.count_of(Reason::NoRoom) <= 1 {
            ladders.insert(0, Remedy::other_seeds(request, 1));
        }
        let steps = generate::word_search::search_steps(&request.settings);
        let steps_per_trial = FEWEST_TRIAL_STEPS.max(steps / 8);
        Remedies { ladders, steps_per_trial, steps_in_all: 6 * steps_per_trial }
    }
}

fn larger_grids(base: &Change, draft: &Draft<WordSearch>, longest: usize) -> Vec<Change> {
    let (width, height) = (draft.puzzle.width, draft.puzzle.height);
    let base = match base.settings.shape {
        Some(Shape::Rows(_)) => base.clone().without_shape(),
        _ => base.clone(),
    };
    // Start where the missing words would about fit as densely as the placed ones do.
    let (placed, missing) = (draft.solution.words.len(), draft.count_of(Reason::NoRoom));
    let area = width * height * (placed + missing) / placed.max(1);
    let least = longest.saturating_sub(width.max(height)).max(1);
    let least = (least..LARGEST_GRID).find(|more| (width + more) * (height + more) >= area);
    let grown = |more: usize| {
        base.clone().with_sides((width + more).min(LARGEST_GRID), (height + more).min(LARGEST_GRID))
    };
    let most = LARGEST_GRID - width.min(height);
    rising(least.unwrap_or(most).min(most).max(1), most).take(3).map(grown).collect()
}

/// Settings, and the words for how they differ from the request's.
#[derive(Clone)]
struct Change {
    settings: Settings,
    steps: Vec<String>,
}

impl Change {
    fn with(mut self, step: &str, change: impl FnOnce(&mut Settings)) -> Self {
        let before = to_json(&self.settings);
        change(&mut self.settings);
        if to_json(&self.settings) != before {
            self.steps.push(step.to_owned());
        }
        self
    }

    fn separated(self) -> Self {
        self.with("Give nested words a place of their own.", |settings| {
            if settings.nesting() == NestedWords::Share {
                settings.nested_words = Some(NestedWords::Separate);
            }
        })
    }

    fn in_all_directions(self) -> Self {
        self.with("Allow all eight directions.", |settings| {
            (settings.difficulty, settings.directions) = (Some(Difficulty::Hard), None);
        })
    }

    fn with_crossings(self) -> Self {
        self.with("Let words cross.", |settings| settings.crossings = Some(true))
    }

    fn without_shape(mut self) -> Self {
        let Some(Shape::Rows(rows)) = &self.settings.shape else {
            return self.with("Use a full rectangle.", |settings| settings.shape = None);
        };
        let sides = (rows.width(), rows.height());
        set_sides(&mut self.settings, Some(sides));
        self.with("Use a full rectangle.", |settings| settings.shape = None)
    }

    fn with_sides(self, width: usize, height: usize) -> Self {
        self.with(&format!("Make the grid {width}×{height}."), |it| {
            set_sides(it, Some((width, height)))
        })
    }

    fn with_any_size(mut self) -> Self {
        if matches!(self.settings.shape, Some(Shape::Rows(_))) {
            self = self.without_shape();
        }
        self.with("Let the server choose the size.", |settings| set_sides(settings, None))
    }

    fn remedy(self) -> Remedy<Settings> {
        Remedy::settings(self.settings, self.steps.join(" "))
    }
}

fn set_sides(settings: &mut Settings, sides: Option<(usize, usize)>) {
    (settings.size, settings.width, settings.height) = match sides {
        Some((width, height)) if width == height => (Side::new(width), None, None),
        Some((width, height)) => (None, Side::new(width), Side::new(height)),
        None => (None, None, None),
    };
}
