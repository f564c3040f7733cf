//! Loose comparisons of words, such as whether a clue gives its answer away.
//!
//! They decide warnings and what is screened out, never a game's id, so they may improve at any time.

use super::script::is_unspaced;
use crate::base::Version;
use crate::data::GRAMMAR;
use crate::text::identity;

/// Answers longer than this are not found inside other words by chance.
const CHANCE_LETTERS: usize = 3;

/// Whether `word` is an article in any language.
pub fn is_article(word: &str) -> bool {
    GRAMMAR.of(Version::NEWEST).articles.contains_key(word)
}

/// Equal for texts that differ only in case, spacing or punctuation.
pub fn loose_identity(text: &str, language: &str) -> String {
    let identity = identity(text, language);
    let loose = identity.replace(|c: char| c.is_whitespace() || "-'.,!?\"".contains(c), "");
    if loose.is_empty() { identity } else { loose }
}

/// Whether `clue` holds `answer`. "Cats" gives CAT away and "sunflower" FLOWER, but "catches" holds
/// CAT only by chance.
pub fn gives_away(clue: &str, answer: &str, language: &str) -> bool {
    let (clue, answer_words) = (words(clue, language), words(answer, language));
    let answer = answer_words.concat();
    if answer.is_empty() {
        return false;
    }
    let is_telling = answer.chars().count() > CHANCE_LETTERS || is_unspaced(&answer);
    let forms = with_plurals(&answer);
    let may_span_words = is_telling || answer_words.len() > 1;
    clue.iter().enumerate().any(|(at, word)| {
        let words = if may_span_words { &clue[at..] } else { &clue[at..=at] };
        (is_telling && word.contains(&answer)) || forms.iter().any(|form| spell(words, form))
    })
}

/// Splits `text` into words, each in its loose form. No word is empty.
fn words(text: &str, language: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "-/–—(“‘,;:".contains(c));
    let words = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).map(|word| loose_identity(word, language)).collect()
}

/// The word and its English plurals. Only some endings take -es: "cares" is no plural of CAR.
fn with_plurals(word: &str) -> Vec<String> {
    let takes_es = ["s", "x", "z", "ch", "sh", "o"].iter().any(|ending| word.ends_with(ending));
    let mut forms = vec![word.to_owned(), format!("{word}s")];
    forms.extend(takes_es.then(|| format!("{word}es")));
    forms.extend(
        word.strip_suffix('y').filter(|stem| stem.len() > 1).map(|stem| format!("{stem}ies")),
    );
    forms
}

/// Whether the first few words, each of them whole, make up `letters`.
fn spell(words: &[String], letters: &str) -> bool {
    let mut rests = words.iter().scan(letters, |rest, word| {
        *rest = rest.strip_prefix(word.as_str())?;
        Some(*rest)
    });
    rests.any(str::is_empty)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_its_plural_or_a_word_that_holds_a_long_one_gives_it_away() {
        for (answer, clue) in [
            ("cat", "Cats purr"),
            ("cat", "A pet (cat); it purrs"),
            ("cat", "The cat’s name"),
            ("fox", "Foxes are sly"),
            ("fly", "Flies buzz"),
            ("flower", "A sunflower is one"),
            ("ice cream", "Two ice-creams"),
            ("seahorse", "A sea horse"),
            ("кот", "Это кот!"),
            ("猫", "小猫很可爱"),
        ] {
            assert!(gives_away(clue, answer, ""), "{answer}: {clue}");
        }
    }

    #[test]
    fn letters_that_meet_by_chance_do_not() {
        for (answer, clue) in [
            ("cat", "Pet that catches mice"),
            ("bee", "It has been making honey"),
            ("car", "It carries people, and nobody cares"),
            ("one", "Number found on every die"),
            ("toe", "Used to eat"),
            ("heat", "He ate it warm"),
            ("кот", "Зверь, который мурлычет"),
            ("", "Anything"),
        ] {
            assert!(!gives_away(clue, answer, ""), "{answer}: {clue}");
        }
    }
}
