//! Marks the lines that a player draws in a word search.

use super::model::{Content, FoundWord, SoughtWord};
use crate::base::{
    Grant, Guess, HintWanted, Mark, Marks, NamedWord, Outcome, PlayerHint, Problem, Span, count,
    nothing_to_hint, read_guesses,
};

pub fn mark(game: Content, guesses: &[Guess], grant: Grant) -> Outcome<Marks> {
    let lines = lines(guesses)?;
    let listed = game.puzzle.listed(grant.bank);
    let name = |word: &FoundWord| NamedWord {
        text: word.text.clone(),
        start: word.start,
        end: word.end,
        position: listed.iter().position(|sought| is_sought(game, word, sought)),
    };
    let mark = |&line: &Span| {
        let words = game.solution.words.iter().filter(|word| lies_on(word, line));
        let words: Vec<_> = words.map(name).collect();
        Mark { correct: !words.is_empty(), words, ..Mark::default() }
    };
    let solved = game.solution.words.iter().all(|word| is_found(word, &lines));
    let hidden_message = game.solution.hidden_message.clone().filter(|_| solved);
    Ok(Marks { results: lines.iter().map(mark).collect(), solved, hidden_message })
}

pub fn hint(game: Content, wanted: &HintWanted, grant: Grant) -> Outcome<PlayerHint> {
    let lines = lines(wanted.guesses())?;
    let listed = game.puzzle.listed(grant.bank);
    let number_of =
        |word| listed.iter().position(|sought| is_sought(game, word, sought)).map(|at| at + 1);
    let words = game.solution.words.iter().map(|word| (number_of(word), word));
    let (number, word) = match wanted.number {
        Some(number) => words
            .into_iter()
            .find(|numbered| numbered.0 == Some(number.get()))
            .ok_or_else(|| {
                Problem::field(
                    "/number",
                    format!("The word bank has {}.", count(listed.len(), "word")),
                )
            })?,
        None => words
            .filter(|(_, word)| !is_found(word, &lines))
            .min_by_key(|(number, _)| number.unwrap_or(usize::MAX))
            .ok_or_else(nothing_to_hint)?,
    };
    Ok(PlayerHint { number, cell: Some(word.start), ..PlayerHint::default() })
}

/// Two entries can have one text and different answers, so the letters are compared too.
fn is_sought(game: Content, word: &FoundWord, sought: &SoughtWord) -> bool {
    let letters = || word.span().cells().filter_map(|cell| cell.of(&game.puzzle.grid));
    word.text == sought.text && letters().eq(&sought.letters)
}

fn lines(guesses: &[Guess]) -> Outcome<Vec<Span>> {
    read_guesses(guesses, |guess| match guess {
        &Guess { start: Some(start), end: Some(end), .. } => Ok(Span { start, end }),
        _ => Err("A guess in a word search has `start` and `end`.".to_owned()),
    })
}

/// Either way round, at its own place or at a copy inside another word.
fn lies_on(word: &FoundWord, line: Span) -> bool {
    let is_line = |start, end| [(start, end), (end, start)].contains(&(line.start, line.end));
    is_line(word.start, word.end) || word.also_at.iter().any(|copy| is_line(copy.start, copy.end))
}

fn is_found(word: &FoundWord, lines: &[Span]) -> bool {
    lines.iter().any(|&line| lies_on(word, line))
}
