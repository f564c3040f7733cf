//! Hands game documents, fresh or sent by a user, to the verifier.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use super::request;
use crate::base::{
    Check, Content, Encoder, FromJson, GameId, Input, Outcome, Pointer, Problem, Verdict, input,
    limits,
};
use crate::games::{ContentOf, GameKind, Kind};

const WHOLE: &str = "expected a whole number from 0";

/// The parts of a game that are verified. They stay unparsed until the kind is known.
#[derive(Deserialize)]
#[serde(expecting = "a game document")]
pub struct Document<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    id: Option<&'a RawValue>,
    request: Option<&'a RawValue>,
    puzzle: Option<&'a RawValue>,
    solution: Option<&'a RawValue>,
}

impl Document<'_> {
    pub fn kind(&self) -> Outcome<Kind> {
        read_checked("kind", self.kind, FromJson::from_json)
    }
}

pub(super) fn verify_as<K: GameKind>(document: &Document) -> Outcome<Verdict> {
    let id = read::<String>("id", document.id, 1);
    let request = read_checked("request", document.request, request::read_stored::<K>);
    let (puzzle, solution) = (
        read("puzzle", document.puzzle, limits::GAME_VALUES),
        read("solution", document.solution, limits::GAME_VALUES),
    );
    match (id, request, puzzle, solution) {
        (Ok(id), Ok(request), Ok(puzzle), Ok(solution)) => {
            let request = &request;
            let puzzle = &puzzle;
            let solution = &solution;
            Ok(recount::<K>(Content { request, puzzle, solution }, &id))
        }
        (id, request, puzzle, solution) => {
            let problems = [id.err(), request.err(), puzzle.err(), solution.err()];
            let errors: Vec<_> = problems.into_iter().flatten().flat_map(|p| p.errors).collect();
            let total = errors.len();
            Err(Problem::invalid(errors, total))
        }
    }
}

pub(super) fn recount<K: GameKind>(content: ContentOf<K>, id: &str) -> Verdict {
    let mut checks = K::verify(content);
    checks.push(Check::holds("id-matches", id_of::<K>(content).to_string() == id));
    checks.into()
}

pub(super) fn id_of<K: GameKind>(content: ContentOf<K>) -> GameId {
    let mut out = Encoder::new();
    out.text(K::PROFILE.name);
    out.number(content.request.version().number as usize);
    out.each(&content.request.list, |out, entry| {
        out.text(&entry.text);
        out.maybe(entry.clue.as_deref(), Encoder::text);
        // Each flag is a bit, so that adding a flag changes no id of an entry that lacks it.
        let flags = [entry.every_card, entry.answer.is_some(), entry.secret];
        out.number(flags.into_iter().fold(0, |bits, flag| 2 * bits + usize::from(flag)));
        if let Some(answer) = &entry.answer {
            out.text(answer);
        }
    });
    K::encode(content, &mut out);
    out.finish()
}

fn read<T: DeserializeOwned>(
    name: &str,
    part: Option<&RawValue>,
    most_values: usize,
) -> Outcome<T> {
    let missing = || Problem::field(format!("/{name}"), format!("`{name}` is required."));
    let json = part.ok_or_else(missing)?.get();
    if input::has_more_values(json.as_bytes(), most_values) {
        return Err(Problem::field(format!("/{name}"), "This has more values than any game."));
    }
    let mut json = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut json).map_err(|error| {
        let mut pointer = format!("/{name}");
        for segment in error.path() {
            pointer += &match segment {
                Segment::Seq { index } => Pointer::Index(&Pointer::Root, *index).to_string(),
                Segment::Map { key } => Pointer::Field(&Pointer::Root, key).to_string(),
                Segment::Enum { .. } | Segment::Unknown => String::new(),
            };
        }
        // The line and column would count from the start of this part, not of the body.
        let message = error.inner().to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause = cause.replace("expected usize", WHOLE).replace("expected u32", WHOLE);
        Problem::field(pointer, format!("This cannot be read: {cause:.200}."))
    })
}

fn read_checked<T>(
    name: &str,
    part: Option<&RawValue>,
    reader: impl FnOnce(Input) -> Option<T>,
) -> Outcome<T> {
    let request = read::<Value>(name, part, limits::REQUEST_VALUES)?;
    input::read_part(name, &request, reader)
}
