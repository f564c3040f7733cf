//! Leads from a kind of game that is known only at run time to the code for that kind.

use std::marker::PhantomData;

use serde_json::Value;

use super::document::{self, Document};
use super::logic::GameLogic;
use super::made::Made;
use super::order::Order;
use super::pipeline::{read_token, reopen};
use super::plan::Plan;
use super::request;
use crate::json_reader::Input;
use crate::model::game::{Game, Kind, for_each_game};
use crate::model::problem::Outcome;
use crate::model::report::Verdict;
use crate::model::work::{Budget, Halt};
use crate::{input, token};

/// The engine for one kind of game.
pub trait Maker: Sync {
    fn make(&self, request: &Value, budget: &Budget) -> Result<Box<dyn Made>, Halt>;

    fn reopen(&self, contents: &token::Contents, budget: &Budget) -> Result<Box<dyn Made>, Halt>;

    fn verify(&self, document: &Document) -> Outcome<Verdict>;

    /// Reads and weighs the request for a book's item, without making anything.
    fn order(&self, request: Input) -> Option<Order>;
}

pub fn maker(kind: Kind) -> &'static dyn Maker {
    static MAKERS: [&dyn Maker; Kind::ALL.len()] = for_each_game!(K => &MakerOf::<K>(PhantomData));
    MAKERS[kind as usize]
}

struct MakerOf<K>(PhantomData<K>);

impl<K: GameLogic + Sync> Maker for MakerOf<K>
where
    Game<K>: Made,
{
    fn make(&self, request: &Value, budget: &Budget) -> Result<Box<dyn Made>, Halt> {
        budget.spend(request::steps_for_pasted_text(request))?;
        let plan = Plan::new(input::read(request, request::read::<K>)?, budget)?;
        Ok(Box::new(plan.make(budget)?))
    }

    fn reopen(&self, contents: &token::Contents, budget: &Budget) -> Result<Box<dyn Made>, Halt> {
        Ok(Box::new(reopen::<K>(contents, budget)?))
    }

    fn verify(&self, document: &Document) -> Outcome<Verdict> {
        document::verify_as::<K>(document)
    }

    fn order(&self, request: Input) -> Option<Order> {
        request::read::<K>(request).map(Order::new)
    }
}

/// The game that a token was issued for.
pub fn open(token: &str, budget: &Budget) -> Result<Box<dyn Made>, Halt> {
    let contents = read_token(token, budget)?;
    maker(contents.kind).reopen(&contents, budget)
}

/// Recounts a game document that a user sent.
pub fn verify(body: &[u8]) -> Outcome<Verdict> {
    let document: Document = input::parse(body)?;
    maker(document.kind()?).verify(&document)
}
