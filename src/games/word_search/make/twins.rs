//! Entries that fill the same squares, of which a word search can hold only one.

use rustc_hash::FxHashMap;

use crate::base::{Entry, Reason, Unused, quote};
use crate::search::{Word, repeats};
use crate::text::Speller;

/// For an entry in the grid, the later ones with its text, whose clues it also has.
#[derive(Default)]
pub struct Twins(FxHashMap<usize, Vec<usize>>);

impl Twins {
    /// Leaves in `words` only the first with each spelling.
    pub fn set_aside(
        list: &[Entry],
        speller: &Speller,
        words: &mut Vec<Word>,
        unused: &mut Vec<Unused>,
    ) -> Self {
        let mut twins = Self::default();
        let mut first_with = FxHashMap::with_capacity_and_hasher(words.len(), Default::default());
        let firsts: Vec<_> = words
            .iter()
            .map(|word| *first_with.entry(&word.letters).or_insert(word.entry))
            .collect();
        let mut firsts = firsts.into_iter();
        words.retain(|&Word { entry, .. }| {
            let Some(first) = firsts.next().filter(|&first| first != entry) else { return true };
            let (text, other) = (&list[entry].text, &list[first]);
            let (reason, message) = if speller.wording(text) == speller.wording(&other.text) {
                twins.0.entry(first).or_default().push(entry);
                (Reason::Duplicate, repeats(list, entry, first) + " They are one word, with both clues.")
            } else {
                let message = format!(
                    "{} fills the same squares as {} of line {}, and a word search can hold only one of them.",
                    quote(text),
                    quote(&other.text),
                    other.line
                );
                (Reason::SameSpelling, message)
            };
            unused.push(Unused::new(list, entry, reason, message));
            false
        });
        twins
    }

    /// The clue that players get for `entry`.
    pub fn clue(&self, list: &[Entry], speller: &Speller, entry: usize) -> Option<String> {
        let Some(twins) = self.0.get(&entry) else { return speller.clue(&list[entry]) };
        let clues: Vec<_> = [&entry]
            .into_iter()
            .chain(twins)
            .filter_map(|&entry| speller.clue(&list[entry]))
            .collect();
        (!clues.is_empty()).then(|| clues.join(" / "))
    }
}
