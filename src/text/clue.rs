//! Whether a clue gives its answer away.

use super::identity;

/// Answers longer than this are not found inside other words by chance.
const CHANCE_LETTERS: usize = 3;

/// Equal for texts that differ only in case, spacing or punctuation.
pub fn loose_identity(text: &str, language: &str) -> String {
    let identity = identity(text, language);
    let loose = identity.replace(|c: char| c.is_whitespace() || "-'.,!?\"".contains(c), "");
    if loose.is_empty() { identity } else { loose }
}

/// "Cats" gives CAT away and "sunflower" FLOWER, but "scatter" holds CAT only by chance.
pub fn gives_away(clue: &str, answer: &str, language: &str) -> bool {
    let answer = loose_identity(answer, language);
    let words = clue.split(|c: char| c.is_whitespace() || "-/–—(“‘".contains(c));
    let words = Vec::from_iter(words.map(|word| loose_identity(word, language)));
    let is_telling = answer.len() > CHANCE_LETTERS || !answer.is_ascii();
    (0..words.len()).any(|at| {
        words[at..].concat().starts_with(&answer) || is_telling && words[at].contains(&answer)
    })
}
