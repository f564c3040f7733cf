//! Groups answers that could ever be in one crossword.

use rustc_hash::FxHashMap;

use crate::generate::words::Word;

/// The sets of words that chains of shared letters link, largest first, each in list order.
pub fn of(words: &[Word]) -> Vec<Vec<usize>> {
    let mut family_of = Vec::from_iter(0..words.len());
    let mut first_with = FxHashMap::default();
    for (index, word) in words.iter().enumerate() {
        for letter in &word.letters {
            let (a, b) = (family_of[*first_with.entry(letter).or_insert(index)], family_of[index]);
            if a != b {
                let merged = family_of.iter_mut().filter(|family| **family == a.max(b));
                merged.for_each(|family| *family = a.min(b));
            }
        }
    }
    let mut families = vec![Vec::new(); words.len()];
    for (word, &family) in family_of.iter().enumerate() {
        families[family].push(word);
    }
    families.retain(|family| !family.is_empty());
    families.sort_by_key(|family| std::cmp::Reverse(family.len()));
    families
}
