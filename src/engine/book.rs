//! Makes the games of a book.

use std::collections::HashSet;

use serde_json::Value;

use super::batch::Batch;
use super::game::DynGame;
use super::maker::maker;
use super::request;
use crate::base::book::{
    BookReport, BookWarning, Copies, Cover, GAMES, Labels, SQUARES, STEPS, blame,
};
use crate::base::{
    Budget, Check, Encoder, Fields, GameId, Halt, Outcome, Problem, Title, Verdict, count, input,
};
use crate::games::Kind;
use crate::search::Cost;
use crate::text;

/// How many copies of one game may be made again for repeating an earlier one. Only games with few
/// possible puzzles repeat. Both numbers are frozen, as the seeds are.
const REDRAWS: u32 = 100;
const REDRAW_STRIDE: u32 = 1 << 16;
/// Whether copies repeat is known only once they are made, so redraws have a limit of their own.
const STEPS_WITH_REDRAWS: u64 = 2 * STEPS;

const REPEATED: &str = "repeated-copies";
const UNEQUAL: &str = "copies-with-other-entries";

pub struct Book {
    pub id: GameId,
    pub cover: Cover,
    pub copies: Vec<BookGame>,
    pub report: BookReport,
}

pub struct BookGame {
    pub game: Box<dyn DynGame>,
    pub label: Option<String>,
    /// An index into the request's `games`.
    pub source: usize,
    /// An earlier copy has the same puzzle.
    is_repeat: bool,
    is_picked: bool,
}

/// One item of a request's `games`.
struct BookItem {
    batch: Batch,
    /// One for each copy.
    labels: Vec<Option<String>>,
}

pub fn make(body: &Value, budget: &Budget) -> Result<Book, Halt> {
    make_with_progress(body, budget, |_, _| {})
}

/// After each game, `tell` is given how many are made, and how many there will be.
pub fn make_with_progress(
    body: &Value,
    budget: &Budget,
    tell: impl Fn(usize, usize),
) -> Result<Book, Halt> {
    let (cover, items) = input::read(body, |input| input.object(read))?;
    check_limits(&items)?;
    budget.expect(total(&items, Cost::usual_steps))?;
    let mut copies = Vec::new();
    let all = total(&items, |_| 1) as usize;
    for (source, item) in items.into_iter().enumerate() {
        let made = make_copies(source, item, budget, &|made| tell(copies.len() + made, all));
        copies.extend(made.map_err(|halt| halt.map(|problem| blame(source, problem)))?);
    }
    let mut id = Encoder::new();
    id.text("book");
    for copy in copies.iter() {
        id.text(&copy.game.id().to_string());
    }
    Ok(Book { id: id.finish(), cover, report: report(&copies), copies })
}

fn make_copies(
    source: usize,
    item: BookItem,
    budget: &Budget,
    tell: &dyn Fn(usize),
) -> Result<Vec<BookGame>, Halt> {
    let BookItem { batch: Batch { seed, is_picked, start, .. }, labels } = item;
    let copier = start(budget)?;
    let wanted = labels.len() as u64;
    let mut copies = Vec::new();
    let mut puzzles = HashSet::new();
    let mut redraws = REDRAWS;
    for (label, number) in labels.into_iter().zip(1..) {
        let mut draw = 0;
        let before = budget.spent();
        let (drawn, is_repeat) = loop {
            let seed = seed_of_copy(seed, number + draw * REDRAW_STRIDE);
            let drawn = copier(seed, (number - 1).into(), budget)?;
            let is_repeat = !puzzles.insert(drawn.puzzle);
            if !is_repeat || redraws == 0 {
                break (drawn, is_repeat);
            }
            check_redraws(budget.spent())?;
            (draw, redraws) = (draw + 1, redraws - 1);
        };
        copies.push(BookGame {
            game: (drawn.finish)(budget)?,
            label,
            source,
            is_repeat,
            is_picked,
        });
        tell(copies.len());
        // The other copies will probably take as long as this one.
        budget.expect((budget.spent() - before) * (wanted - u64::from(number)))?;
    }
    Ok(copies)
}

fn check_redraws(spent: u64) -> Outcome<()> {
    if spent <= STEPS_WITH_REDRAWS {
        return Ok(());
    }
    let message = format!(
        "Copies keep repeating, and drawing them again has taken this book past \
         {STEPS_WITH_REDRAWS} steps of work. Make fewer copies, lower `effort`, or use lists that \
         allow more puzzles."
    );
    Err(Problem::field("", message))
}

/// Frozen: a book that was printed must come out the same again. Copies count from 1.
fn seed_of_copy(seed: u32, number: u32) -> u32 {
    if number == 1 {
        return seed;
    }
    let hash = blake3::hash(&[seed.to_le_bytes(), number.to_le_bytes()].concat());
    let [a, b, c, d, ..] = *hash.as_bytes();
    u32::from_le_bytes([a, b, c, d])
}

fn read(fields: &mut Fields) -> Option<(Cover, Vec<BookItem>)> {
    let title = fields.optional::<Title>("title").and_then(|title| printed(&title));
    fields.allow_images();
    let imprint = request::read_imprint(fields);
    let front_matter = fields.optional("frontMatter").unwrap_or_default();
    let items = fields.required_with("games", |games| {
        let items = games.array(GAMES, |_, game| game.object(read_item))?;
        if items.is_empty() { games.expected("at least one game") } else { Some(items) }
    });
    Some((Cover { title, imprint, front_matter }, items?))
}

fn read_item(fields: &mut Fields) -> Option<BookItem> {
    let kind: Option<Kind> = fields.required("kind");
    let batch = fields.required_with("request", |request| maker(kind?).batch(request));
    let copies = fields.optional("copies").map(Copies::get);
    let labels = match fields.optional::<Labels>("labels") {
        Some(labels) => labels.iter().map(|label| printed(label)).collect(),
        None => vec![None; copies.unwrap_or(1)],
    };
    if let Some(copies) = copies.filter(|&copies| copies != labels.len()) {
        let labels = count(labels.len(), "label");
        let message = format!(
            "`copies` is {copies}, but there is a list of {labels}. Omit `copies`, or give one label a copy; \"\" leaves one unnamed."
        );
        fields.reject("labels", message);
    }
    Some(BookItem { batch: batch?, labels })
}

fn printed(text: &str) -> Option<String> {
    Some(text::clean(text)).filter(|text| !text.is_empty())
}

fn total(items: &[BookItem], of_one: fn(Cost) -> u64) -> u64 {
    items.iter().map(|item| of_one(item.batch.cost) * item.labels.len() as u64).sum()
}

fn check_limits(items: &[BookItem]) -> Outcome<()> {
    let total = |of_one| total(items, of_one);
    let limits = [
        (total(|_| 1), GAMES as u64, "games, copies included", ""),
        (
            total(|cost| cost.squares as u64),
            SQUARES as u64,
            "squares",
            ", or make its games smaller",
        ),
        (total(Cost::most_steps), STEPS, "steps of work", ", lower `effort`, or use shorter lists"),
    ];
    let Some((needed, limit, unit, other_ways)) = limits.into_iter().find(|row| row.0 > row.1)
    else {
        return Ok(());
    };
    let message = format!(
        "This book needs {needed} {unit}, and the limit is {limit}. Split it into {} books{other_ways}.",
        needed.div_ceil(limit)
    );
    Err(Problem::field("/games", message))
}

fn report(copies: &[BookGame]) -> BookReport {
    let mut repeated = 0;
    let mut unequal = 0;
    let mut warnings = Vec::new();
    for copies in copies.chunk_by(|a, b| a.source == b.source) {
        let left_out = |copy: &BookGame| {
            copy.game.report().unused.iter().map(|unused| unused.entry).collect::<Vec<_>>()
        };
        let mut warn = |code, is_faulty: &dyn Fn(&BookGame) -> bool, message: &str| {
            let faulty = copies.iter().zip(1..).filter(|(copy, _)| is_faulty(copy));
            let faulty: Vec<_> = faulty.map(|(_, number)| number).collect();
            let total = faulty.len();
            let game = copies[0].source;
            let message = message.to_owned();
            warnings.extend((total > 0).then_some(BookWarning {
                code,
                game,
                copies: faulty,
                message,
            }));
            total
        };
        repeated += warn(
            REPEATED,
            &|copy| copy.is_repeat,
            "Too few different puzzles were found. Add entries, or make fewer copies; a crossword \
             also varies more with `effort: \"quick\"`.",
        );
        unequal += warn(
            UNEQUAL,
            &|copy| !copy.is_picked && left_out(copy) != left_out(&copies[0]),
            "These copies leave out other entries than the first. Apply a fix from the report of \
             an incomplete one.",
        );
    }
    let incomplete = copies.iter().filter(|copy| !copy.game.report().complete).count();
    let Verdict { verified, checks } = Verdict::from(vec![
        Check::figure("games", copies.len()),
        Check::figure("incomplete-games", incomplete),
        Check::none(REPEATED, repeated),
        Check::none(UNEQUAL, unequal),
    ]);
    BookReport { verified, complete: verified && incomplete == 0, checks, warnings }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::base::Lane;

    #[test]
    fn a_book_that_is_far_past_its_budget_may_redraw_no_more() {
        let book_of = |word| {
            let budget = Budget::new(Lane::Patient);
            budget.spend(STEPS_WITH_REDRAWS).unwrap();
            let request = json!({"list": [word], "seed": 1});
            make(
                &json!({"games": [{"kind": "scramble", "request": request, "copies": 2}]}),
                &budget,
            )
        };
        assert!(book_of("dragonfly").is_ok());
        let Err(Halt::Refused(problem)) = book_of("ox") else { panic!("it was not refused") };
        assert_eq!(problem.errors[0].pointer, "/games/0/request");
        assert!(problem.detail.contains("Copies keep repeating"), "{}", problem.detail);
    }
}
