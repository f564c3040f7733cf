//! Settles what a request leaves open: the entries that it picks.

use super::fixes;
use super::game::Game;
use super::pipeline::{make_from, refuse_incomplete};
use super::request::Received;
use crate::base::{
    Budget, Code, Concern, Fix, FixCode, GameSettings, Halt, Pick, Problem, Reading, Request,
    Warning, count, quote, series,
};
use crate::games::GameKind;
use crate::search::{Intake, Meter, pick, spell_as_in_pool};
use crate::text::Speller;

/// A request as it was read. With `pick`, its list is still the whole pool.
pub struct Plan<K: GameKind> {
    request: Request<K::Settings>,
    reading: Option<Reading>,
    pool: Option<Pool>,
}

struct Pool {
    pick: Pick,
    /// The entries that may be drawn, in list order.
    usable: Vec<usize>,
    /// Those of them that every turn has.
    required: Vec<usize>,
    /// The rest of them, in the order that they are drawn from.
    others: Vec<usize>,
    /// How a letter game would spell the whole pool.
    speller: Option<Speller>,
}

impl<K: GameKind> Plan<K> {
    pub fn new(received: Received<K>, budget: &Budget) -> Result<Self, Halt> {
        let Received { request, reading, pick } = received;
        if pick.is_none() && request.list.len() > K::PROFILE.most_entries {
            let fix = Self::fix_by_picking(&request, budget);
            budget.check()?;
            return Err(too_long::<K>(request.list.len(), fix, reading).into());
        }
        let meter = &mut Meter::new(budget);
        let pool = pick.map(|pick| Pool::new::<K>(&request, pick, meter)).transpose()?;
        Ok(Self { request, reading, pool })
    }

    /// A `pick` that has been seen to give a complete game.
    fn fix_by_picking(request: &Request<K::Settings>, budget: &Budget) -> Option<Fix> {
        // These suit a puzzle on one page, a bingo set and a small grid.
        const COUNTS: [usize; 3] = [20, 75, 8];
        COUNTS.into_iter().find_map(|count| {
            let pick = Some(Pick::of(count)?);
            let received = Received { request: request.clone(), reading: None, pick };
            let picked = Self::new(received, budget).ok()?.request(0);
            let meter = &mut Meter::allowing_search(budget, K::cost(&picked).search_steps);
            let fix = Fix::new(FixCode::Pick, format!("Pick {count} of the entries at random."));
            let fix = Fix { seed: Some(request.seed), pick, ..fix.with("count", count) };
            K::generate(&picked, meter).ok()?.is_complete().then_some(fix)
        })
    }

    /// The request with only the entries of its own turn, or of one that many turns later.
    pub fn request(&self, turns_later: u64) -> Request<K::Settings> {
        let Request { list, settings, .. } = &self.request;
        let Some(pool) = &self.pool else { return self.request.clone() };
        let drawn = pool.draw(turns_later, &self.request);
        let mut picked: Vec<_> = drawn.into_iter().map(|entry| list[entry].clone()).collect();
        if let Some((speller, letters)) = pool.speller.as_ref().zip(K::letter_settings(settings)) {
            spell_as_in_pool(&mut picked, speller, letters);
        }
        self.request.with_list(picked)
    }

    /// Makes the game of the request's own turn.
    pub fn make(&self, budget: &Budget) -> Result<Game<K>, Halt> {
        let made = make_from(self.request(0), budget).map_err(|halt| {
            halt.map(|mut problem| {
                let of_report = problem.report.as_mut().map(|report| &mut report.fixes);
                of_report
                    .unwrap_or(&mut problem.fixes)
                    .retain(|fix| self.survives_picking(fix, budget));
                problem
            })
        });
        budget.check()?;
        self.annotate(made)
    }

    /// A refusal's fix is applied to the whole pool, from which it may draw other entries than those
    /// that it was tried on.
    fn survives_picking(&self, fix: &Fix, budget: &Budget) -> bool {
        let Some(Pool { pick, .. }) = self.pool else { return true };
        let Some(request) = fixes::applied(fix, &self.request) else { return false };
        let meter = &mut Meter::new(budget);
        let Ok(plan) = Self::new(Received { request, reading: None, pick: Some(pick) }, budget)
        else {
            return false;
        };
        let request = plan.request(0);
        K::generate(&request, meter).is_ok_and(|draft| !request.is_strict() || draft.is_complete())
    }

    /// Tells the caller of the way from what was sent to the list of the game.
    pub fn annotate(&self, made: Result<Game<K>, Halt>) -> Result<Game<K>, Halt> {
        let mut game = made.map_err(|halt| self.explain(halt))?;
        game.report.warnings.extend(self.warnings());
        if let Some(loss) = self.reading.as_ref().and_then(Reading::loss) {
            game.report.warnings.push(Warning::new(Concern::LostLines, Vec::new(), loss));
            game.report.complete = false;
            if self.request.is_strict() {
                return Err(self.explain(refuse_incomplete(game.report).into()));
            }
        }
        Ok(Game { reading: self.reading.clone(), is_picked: self.pool.is_some(), ..game })
    }

    /// A list that was split wrongly is often why there is no game.
    pub fn explain(&self, halt: Halt) -> Halt {
        halt.map(|problem| Box::new(Problem { reading: self.reading.clone(), ..*problem }))
    }

    fn warnings(&self) -> impl Iterator<Item = Warning> + use<K> {
        let doubt = self.reading.as_ref().and_then(Reading::doubt);
        let doubt = doubt.map(|doubt| Warning::new(Concern::DoubtfulReading, Vec::new(), doubt));
        doubt.into_iter().chain(self.pool.as_ref().and_then(|pool| pool.skipped(&self.request)))
    }
}

fn too_long<K: GameKind>(
    entries: usize,
    fix: Option<Fix>,
    reading: Option<Reading>,
) -> Box<Problem> {
    let message = format!(
        "The list has {entries} entries, and the limit for this game is {}. Shorten it, or use \
         `pick` to draw some of them.",
        K::PROFILE.most_entries
    );
    let problem = Problem::field("/list", message);
    Box::new(Problem { fixes: fix.into_iter().collect(), reading, ..*problem })
}

impl Pool {
    fn new<K: GameKind>(
        request: &Request<K::Settings>,
        pick: Pick,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let Intake { usable, required } = K::intake(request, meter)?;
        if required.len() >= pick.count.get() {
            let entries = count(required.len(), "entry");
            let message =
                format!("The list has {entries} with `everyCard`, so pick more than that.");
            return Err(Problem::field("/pick/count", message).into());
        }
        let mut others = usable.clone();
        others.retain(|entry| required.binary_search(entry).is_err());
        if request.version().picks_by_text {
            pick::order_by_text(&mut others, &request.list, request.seed);
        }
        let speller = K::letter_settings(&request.settings)
            .map(|letters| Speller::new(letters, &request.list));
        let pool = Self { pick, usable, required, others, speller };
        if pool.usable.len() >= pick.count.get() {
            return Ok(pool);
        }
        let detail = format!(
            "`pick` asks for {}, but the list has only {} that this game can use. Lower `count`, \
             or add entries. {}",
            count(pick.count.get(), "entry"),
            pool.usable.len(),
            pool.skipped(request).map(|warning| warning.message).unwrap_or_default()
        );
        Err(Problem::new(Code::TooFewEntries, detail.trim_end()).into())
    }

    fn draw<S: GameSettings>(&self, turns_later: u64, request: &Request<S>) -> Vec<usize> {
        let Self { pick, required, others, .. } = self;
        let wanted = pick.count.get() - required.len();
        let turn = pick.turn() + turns_later;
        let mut drawn = match request.version().picks_by_text {
            true => pick::draw_in_order(others, wanted, turn),
            false => pick::draw(others, wanted, turn, request.seed),
        };
        drawn.extend(required);
        drawn.sort_unstable();
        drawn
    }

    /// Names the entries that are never drawn.
    fn skipped<S>(&self, Request { list, .. }: &Request<S>) -> Option<Warning> {
        let skipped = (0..list.len()).filter(|entry| self.usable.binary_search(entry).is_err());
        let skipped = skipped.map(|entry| &list[entry]);
        (self.usable.len() < list.len()).then(|| {
            let names = skipped
                .clone()
                .map(|entry| format!("{} (line {})", quote(&entry.text), entry.line));
            let message = format!(
                "Repeats and entries that this game cannot use are never picked: {}.",
                series(names)
            );
            let lines: Vec<_> = skipped.map(|entry| entry.line).collect();
            Warning::new(Concern::SkippedEntries, Vec::new(), message).with("lines", lines)
        })
    }
}
