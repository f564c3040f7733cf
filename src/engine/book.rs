//! Makes the games of a book.

use std::collections::HashSet;

use serde_json::Value;

use super::Made;
use super::workload::Workload;
use crate::model::book::{BookReport, Copies, GAMES, Labels, SQUARES, STEPS, blame};
use crate::model::game::Kind;
use crate::model::id::{Encoder, GameId};
use crate::model::input::{self, Fields, Input};
use crate::model::problem::{Outcome, Problem};
use crate::model::report::{Check, Verdict};
use crate::model::request::Title;
use crate::model::words::count;
use crate::text;

pub struct Book {
    pub id: GameId,
    pub title: Option<String>,
    pub copies: Vec<Copy>,
    pub report: BookReport,
}

pub struct Copy {
    pub game: Box<dyn Made>,
    pub label: Option<String>,
    /// An index into the request's `games`.
    pub source: usize,
}

/// One item of a request's `games`.
struct Order {
    kind: Kind,
    request: Value,
    seed: u32,
    /// Of one copy.
    workload: Workload,
    /// One for each copy.
    labels: Vec<Option<String>>,
}

pub fn make(body: &Value) -> Outcome<Book> {
    let (title, orders) = input::read(body, |input| input.object(read))?;
    check_limits(&orders)?;
    let (mut copies, mut id) = (Vec::new(), Encoder::new());
    id.text("book");
    for (source, Order { kind, mut request, seed, labels, .. }) in orders.into_iter().enumerate() {
        for (label, number) in labels.into_iter().zip(1..) {
            request["seed"] = seed_of_copy(seed, number).into();
            let game = super::patiently(|lane| super::maker(kind).make(&request, lane));
            let game = game.map_err(|problem| blame(source, problem))?;
            id.text(&game.id().to_string());
            copies.push(Copy { game, label, source });
        }
    }
    Ok(Book { id: id.finish(), title, report: report(&copies)?, copies })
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

fn read(fields: &mut Fields) -> Option<(Option<String>, Vec<Order>)> {
    let title = fields.optional::<Title>("title").and_then(|title| printed(&title));
    let orders = fields.required_with("games", |games| {
        let orders = games.array(GAMES, |_, game| game.object(read_order))?;
        if orders.is_empty() { games.expected("at least one game") } else { Some(orders) }
    });
    Some((title, orders?))
}

fn read_order(fields: &mut Fields) -> Option<Order> {
    let kind: Option<Kind> = fields.required("kind");
    let request = fields.required_with("request", |request: Input| {
        Some((super::maker(kind?).weigh(request)?, request.value.clone()))
    });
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
    let ((seed, workload), request) = request?;
    Some(Order { kind: kind?, request, seed, workload, labels })
}

fn printed(text: &str) -> Option<String> {
    Some(text::clean(text)).filter(|text| !text.is_empty())
}

fn check_limits(orders: &[Order]) -> Outcome<()> {
    let total = |of_one: fn(Workload) -> u64| -> u64 {
        orders.iter().map(|order| of_one(order.workload) * order.labels.len() as u64).sum()
    };
    let limits = [
        (total(|_| 1), GAMES as u64, "games, copies included", ""),
        (total(|it| it.squares as u64), SQUARES as u64, "squares", ", or make its games smaller"),
        (total(|it| it.steps), STEPS, "steps of work", ", lower `effort`, or use shorter lists"),
    ];
    let Some((needed, limit, unit, other_ways)) = limits.into_iter().find(|it| it.0 > it.1) else {
        return Ok(());
    };
    let message = format!(
        "This book needs {needed} {unit}, and the limit is {limit}. Split it into {} books{other_ways}.",
        needed.div_ceil(limit)
    );
    Err(Problem::field("/games", message))
}

fn report(copies: &[Copy]) -> Outcome<BookReport> {
    let (mut repeated, mut unequal) = (0, 0);
    for copies in copies.chunk_by(|a, b| a.source == b.source) {
        let mut puzzles = HashSet::new();
        let left_out =
            |copy: &Copy| Vec::from_iter(copy.game.report().unused.iter().map(|it| it.entry));
        for copy in copies {
            let puzzle = blake3::hash(copy.game.puzzle_json()?.get().as_bytes());
            repeated += usize::from(!puzzles.insert(puzzle));
            unequal += usize::from(left_out(copy) != left_out(&copies[0]));
        }
    }
    let incomplete = copies.iter().filter(|copy| !copy.game.report().complete).count();
    let Verdict { verified, checks } = Verdict::from(vec![
        Check::figure("games", copies.len()),
        Check::figure("incomplete-games", incomplete),
        Check::none("repeated-copies", repeated),
        Check::none("copies-with-other-entries", unequal),
    ]);
    Ok(BookReport { verified, complete: verified && incomplete == 0, checks })
}
