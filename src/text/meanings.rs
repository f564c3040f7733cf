//! Tells a repeated entry from another word that fills the same squares.

use rustc_hash::FxHashMap;

use super::characters::{is_letter_or_number, is_mark};
use super::clean::identity;
use super::spelling::Speller;
use crate::base::Entry;

/// The word with its accents, all of the entry if that says more, and the clue.
type Meaning = (String, Option<String>, Option<String>);

impl Speller {
    /// Equal for texts that differ only in case, spaces and punctuation.
    pub fn wording(&self, text: &str) -> String {
        identity(text, self.language()).replace(|c| !is_letter_or_number(c) && !is_mark(c), "")
    }

    /// For entries that are spelled alike: each that says nothing more than another, with that other.
    /// `Bank` repeats `die Bank` and `Bank - bench`, but `Bank - bank` does not.
    pub fn repeats_among(&self, list: &[Entry], alike: &[usize]) -> Vec<(usize, usize)> {
        let meanings: Vec<_> =
            alike.iter().map(|&entry| (entry, self.meaning(&list[entry]))).collect();
        let mut said_by = FxHashMap::default();
        for (entry, meaning @ (word, whole, clue)) in &meanings {
            for (whole, clue) in [(whole, &None), (&None, clue), (&None, &None)] {
                let lesser = (word.clone(), whole.clone(), clue.clone());
                if lesser != *meaning {
                    said_by.entry(lesser).or_insert(*entry);
                }
            }
        }
        let with_sayer = meanings
            .into_iter()
            .map(|(entry, meaning)| (entry, *said_by.entry(meaning).or_insert(entry)));
        with_sayer.filter(|(entry, other)| entry != other).collect()
    }

    fn meaning(&self, entry: &Entry) -> Meaning {
        let word = self.wording(&self.grid_text(entry));
        let whole = Some(self.wording(&entry.text)).filter(|whole| *whole != word);
        (word, whole, entry.clue.as_deref().map(|clue| identity(clue, self.language())))
    }
}
