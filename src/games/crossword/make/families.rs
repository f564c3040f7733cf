//! Groups answers that could ever be in one piece.

/// The sets of words that chains of shared letters link, largest first, each in list order.
pub fn of(words: &[Vec<usize>]) -> Vec<Vec<usize>> {
    among(words, 0..words.len())
}

/// Like [`of`], for only the words with the rising indexes `chosen`.
pub fn among(words: &[Vec<usize>], chosen: impl Iterator<Item = usize> + Clone) -> Vec<Vec<usize>> {
    // Each word points to an earlier one of its family, and the first to itself.
    let mut earlier: Vec<_> = (0..words.len()).collect();
    let mut first_with = vec![None; words.iter().flatten().max().map_or(0, |last| last + 1)];
    for word in chosen.clone() {
        for &letter in &words[word] {
            let a = first_of_family(&mut earlier, *first_with[letter].get_or_insert(word));
            let b = first_of_family(&mut earlier, word);
            earlier[a.max(b)] = a.min(b);
        }
    }
    let mut families = vec![Vec::new(); words.len()];
    for word in chosen {
        families[first_of_family(&mut earlier, word)].push(word);
    }
    families.retain(|family| !family.is_empty());
    families.sort_by_key(|family| std::cmp::Reverse(family.len()));
    families
}

/// Shortens the chain as it follows it.
fn first_of_family(earlier: &mut [usize], mut word: usize) -> usize {
    while earlier[word] != word {
        earlier[word] = earlier[earlier[word]];
        word = earlier[word];
    }
    word
}
