//! What can stand on a card: the list's distinct entries, or numbers.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::tickets;
use crate::base::limits::SMALLEST_CARD;
use crate::base::{Code, Outcome, Problem, Reason, Request, Unused, count};
use crate::games::bingo::model::{Item, Settings, Variant};
use crate::search::repeats;
use crate::text::{self, Speller};

#[derive(Default)]
pub struct Stock {
    pub items: Vec<Item>,
    /// The entries that repeat an earlier one.
    pub unused: Vec<Unused>,
    /// The clue that is called for each item. Numbers have none.
    pub clues: Vec<Option<String>>,
    /// For each item, the further clues that its repeated entries have.
    pub other_clues: FxHashMap<usize, Vec<String>>,
    /// The items that every card has.
    pub on_every_card: BTreeSet<usize>,
}

pub fn of(request: &Request<Settings>) -> Outcome<Stock> {
    let settings = &request.settings;
    if settings.variant() != Variant::Words {
        let highest = settings.column_range().map_or(tickets::NUMBERS, |n| n * settings.sides().0);
        let numbers = (1..=highest).map(|number| Item { text: number.to_string(), entry: None });
        return Ok(Stock { items: numbers.collect(), ..Stock::default() });
    }
    let stock = distinct(request);
    let squares = settings.items_per_card();
    if stock.items.len() < squares {
        return Err(too_few(settings, stock.items.len(), &stock.unused));
    }
    if stock.on_every_card.len() > squares {
        let message = format!(
            "{} entries have `everyCard`, but a card holds only {squares}. Mark fewer, or raise \
             `size`.",
            stock.on_every_card.len()
        );
        return Err(Problem::field("/list", message));
    }
    Ok(stock)
}

/// The first of each distinct entry is an item.
pub fn distinct(Request { list, settings, .. }: &Request<Settings>) -> Stock {
    let mut stock = Stock { items: Vec::with_capacity(list.len()), ..Stock::default() };
    let mut first_with = FxHashMap::with_capacity_and_hasher(list.len(), Default::default());
    let speller = Speller::for_clues(&settings.common, list);
    for (index, entry) in list.iter().enumerate() {
        let clue = speller.clue(entry);
        let identity = match settings.match_case {
            Some(true) => text::with_plain_apostrophes(entry.text.clone()),
            _ => text::identity(&entry.text, settings.common.language_code()),
        };
        let (first, item) = *first_with.entry(identity).or_insert((index, stock.items.len()));
        stock.on_every_card.extend(entry.every_card.then_some(item));
        if first == index {
            stock.items.push(Item { text: entry.text.clone(), entry: Some(index) });
            stock.clues.push(clue);
            continue;
        }
        let mut message = repeats(list, index, first);
        if let Some(clue) = clue.filter(|_| entry.clue != list[first].clue) {
            let others = stock.other_clues.entry(item).or_default();
            others.extend((!others.contains(&clue)).then_some(clue));
            message += " They are one item, and the caller gets both clues.";
        }
        stock.unused.push(Unused::new(list, index, Reason::Duplicate, message));
    }
    stock
}

fn too_few(settings: &Settings, distinct: usize, repeats: &[Unused]) -> Box<Problem> {
    let ((width, height), needed) = (settings.sides(), settings.items_per_card());
    let mut detail = format!(
        "The list has {}, and each {width}×{height} card needs {needed}.",
        count(distinct, "distinct entry")
    );
    for repeat in repeats.iter().take(5) {
        detail += &format!(" On line {}, {}", repeat.line, repeat.message);
    }
    detail += &format!(" Add {} more", needed - distinct);
    let has_free_square = |side: usize| side % 2 == 1;
    let fits = |&side: &usize| side * side - usize::from(has_free_square(side)) <= distinct;
    detail += &match (SMALLEST_CARD..=width.max(height)).rfind(fits) {
        Some(side) if side * side > distinct => format!(", or use size {side} with a free square."),
        Some(side) => format!(", or use size {side}."),
        None => "; the smallest card, size 3 with a free square, needs 8.".to_owned(),
    };
    Problem::new(Code::TooFewEntries, detail)
}
