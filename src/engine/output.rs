//! A finished game or book in the format that was asked for.

use serde::Serialize;
use serde_json::value::RawValue;

use super::book::Book;
use super::json::to_json;
use super::made::Made;
use crate::model::bingo::RoundGoal;
use crate::model::book::{BookReport, blame};
use crate::model::game::Kind;
use crate::model::id::GameId;
use crate::model::play::Grant;
use crate::model::print::{Format, Options, Sheets};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::view::View;
use crate::model::work::{Budget, Halt};
use crate::print::{JobPart, PrintJob, Printer};

pub struct Output {
    pub id: GameId,
    pub complete: bool,
    pub games: Games,
    pub format: Format,
    /// The title, for a file's name. JSON has none.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What was made, for the metrics. One game needs no allocation.
pub enum Games {
    One(Kind),
    /// The kind of each, and whether it is complete.
    Many(Vec<(Kind, bool)>),
}

#[derive(Serialize)]
struct PlayerGame<'a> {
    kind: Kind,
    id: GameId,
    puzzle: Box<RawValue>,
    /// Only for the holder of a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instructions: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rounds: Vec<RoundGoal>,
}

#[derive(Serialize)]
struct BookJson<'a> {
    id: GameId,
    title: Option<&'a str>,
    games: Vec<Box<RawValue>>,
    labels: Vec<Option<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<&'a BookReport>,
}

/// Makes a game, and gives it in the format that was asked for.
pub fn game(
    make: impl FnOnce() -> Result<Box<dyn Made>, Halt>,
    printer: &Printer,
    options: &Options,
    budget: &Budget,
) -> Result<Output, Halt> {
    if options.format != Format::Json {
        // Printing will, so a game that was made in that lane would only be made again.
        budget.leave_inline_lane()?;
    }
    one(&*make()?, None, printer, options, budget)
}

/// Gives what the holder of a link may see of `game`, whatever `options` ask for.
pub fn granted(
    game: &dyn Made,
    grant: Grant,
    printer: &Printer,
    options: &Options,
    budget: &Budget,
) -> Result<Output, Halt> {
    let only = grant.card.map(|card| card..=card);
    if let Some(card) = grant.card.filter(|_| options.cards.is_some() && options.cards != only) {
        return Err(
            Problem::new(Code::BadQuery, format!("This link is for card {card} only.")).into()
        );
    }
    let options = Options {
        sheets: Sheets::Player,
        bank: options.bank.max(grant.bank),
        cards: only.or_else(|| options.cards.clone()),
        ..options.clone()
    };
    if options.format != Format::Json {
        budget.leave_inline_lane()?;
    }
    let view = View { bank: options.bank, ..grant.view() };
    one(&*game.for_player(view), Some(grant.hints), printer, &options, budget)
}

fn one(
    game: &dyn Made,
    hints: Option<bool>,
    printer: &Printer,
    options: &Options,
    budget: &Budget,
) -> Result<Output, Halt> {
    check_cards([game], options)?;
    let (name, bytes) = match options.format {
        Format::Json => (String::new(), json(game, hints, options)?.into_bytes()),
        _ => printer.print(&PrintJob::of_one(game), options, budget)?,
    };
    let (id, complete) = (game.id(), game.report().complete);
    Ok(Output { id, complete, games: Games::One(game.kind()), format: options.format, name, bytes })
}

pub fn book(
    book: &Book,
    printer: &Printer,
    options: &Options,
    budget: &Budget,
) -> Result<Output, Halt> {
    let games = book.copies.iter().map(|copy| &*copy.game);
    check_cards(games.clone(), options)?;
    let (name, bytes) = match options.format {
        Format::Json => (String::new(), book_json(book, options)?.into_bytes()),
        _ => printer.print(&job(book), options, budget)?,
    };
    Ok(Output {
        id: book.id,
        complete: book.report.complete,
        games: Games::Many(games.map(|game| (game.kind(), game.report().complete)).collect()),
        format: options.format,
        name,
        bytes,
    })
}

pub(super) fn job(book: &Book) -> PrintJob<'_> {
    let parts = book.copies.iter().map(|copy| JobPart {
        game: &*copy.game,
        label: copy.label.as_deref(),
        source: copy.source,
    });
    PrintJob { id: book.id, cover: Some(&book.cover), parts: parts.collect() }
}

fn check_cards<'a>(
    games: impl IntoIterator<Item = &'a dyn Made>,
    options: &Options,
) -> Outcome<()> {
    let asked = match options {
        Options { cards: Some(_), .. } => "`cards`",
        Options { sheets: Sheets::CallingCards, .. } => "`sheets=calling-cards`",
        _ => return Ok(()),
    };
    if games.into_iter().any(|game| game.kind() == Kind::Bingo) {
        return Ok(());
    }
    let detail = format!("{asked} is for bingo, and there is no bingo set here.");
    Err(Problem::new(Code::BadQuery, detail))
}

fn json(game: &dyn Made, hints: Option<bool>, options: &Options) -> Outcome<String> {
    if !options.is_for_a_player() {
        return Ok(game.to_json());
    }
    // A link's game has been cut down already.
    let cut_down = hints.is_none().then(|| game.for_player(View::of_sheets(options)));
    let game = cut_down.as_deref().unwrap_or(game);
    let puzzle = game.chosen_cards(options).unwrap_or_else(|| raw(game.puzzle_json()))?;
    let (instructions, rounds) = (game.imprint().instructions.as_deref(), game.later_rounds());
    Ok(to_json(&PlayerGame {
        kind: game.kind(),
        id: game.id(),
        puzzle,
        hints,
        instructions,
        rounds,
    }))
}

fn book_json(book: &Book, options: &Options) -> Outcome<String> {
    let games = book.copies.iter().map(|copy| {
        let json =
            json(&*copy.game, None, options).map_err(|problem| blame(copy.source, problem))?;
        raw(json)
    });
    Ok(to_json(&BookJson {
        id: book.id,
        title: book.cover.title.as_deref(),
        games: games.collect::<Outcome<_>>()?,
        labels: book.copies.iter().map(|copy| copy.label.as_deref()).collect(),
        report: (!options.is_for_a_player()).then_some(&book.report),
    }))
}

fn raw(json: String) -> Outcome<Box<RawValue>> {
    RawValue::from_string(json).map_err(|_| Problem::new(Code::Internal, "A game is not JSON."))
}
