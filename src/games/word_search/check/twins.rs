//! Works out which of the entries that fill the same squares the grid holds, and with what clues.

use rustc_hash::FxHashMap;

use crate::base::{Entry, Reason};
use crate::recount::{Reader, Spelled};

/// Sets aside every entry but the first with each spelling, and gives each entry's clue. A later entry
/// with the same text adds its clue to the first one's.
pub fn leave_one_of_each(
    list: &[Entry],
    reader: &Reader,
    spelled: &mut [Spelled],
) -> Vec<Option<String>> {
    let mut clues: Vec<_> = list.iter().map(|entry| reader.clue(entry)).collect();
    let mut first_with = FxHashMap::with_capacity_and_hasher(list.len(), Default::default());
    let mut later = Vec::new();
    for (entry, letters) in spelled.iter().enumerate() {
        let Ok(letters) = letters else { continue };
        let first = *first_with.entry(letters).or_insert(entry);
        later.extend((first < entry).then_some((entry, first)));
    }
    for (entry, first) in later {
        if reader.wording(&list[entry].text) != reader.wording(&list[first].text) {
            spelled[entry] = Err(Reason::SameSpelling);
            continue;
        }
        spelled[entry] = Err(Reason::Duplicate);
        clues[first] = match (clues[first].take(), clues[entry].take()) {
            (Some(one), Some(other)) => Some(one + " / " + &other),
            (one, other) => one.or(other),
        };
    }
    clues
}
