//! Words that can be read inside other words: CAT in CATALOG, RATS in STAR.

use super::job::Sought;
use crate::generate::{Halt, Meter};

/// One place where a word can be read within another.
#[derive(Clone, Copy)]
pub struct Containment {
    pub host: usize,
    /// How many of the host's letters come before the stretch.
    pub offset: usize,
    /// It reads the way its host does. A palindrome does, and is one place.
    pub forwards: bool,
}

/// Fills in each word's `within`, narrows the hosts' directions to suit their guests, and returns
/// the words that need a place of their own. `words` must be longest first.
pub fn relate(words: &mut [Sought], separate: bool, meter: &mut Meter) -> Result<Vec<usize>, Halt> {
    let letter_set = |word: &Sought| word.letters.iter().fold(0u64, |set, l| set | 1 << (l % 64));
    let sets = Vec::from_iter(words.iter().map(letter_set));
    meter.spend(words.len() * words.len() / 8)?;
    for guest in 0..words.len() {
        for host in (0..words.len()).filter(|&host| host != guest && sets[guest] & !sets[host] == 0)
        {
            meter.spend(words[host].letters.len())?;
            let found = places(&words[guest].letters, &words[host].letters, host);
            words[guest].within.extend(found);
        }
    }
    if separate {
        return Ok((0..words.len()).collect());
    }

    // Of a reversed pair, each is within the other, and the earlier is the host.
    let is_outermost = |word: &usize| words[*word].within.iter().all(|place| place.host > *word);
    let outermost = Vec::from_iter((0..words.len()).filter(is_outermost));
    for guest in 0..words.len() {
        let mut homes =
            words[guest].within.iter().filter(|p| outermost.binary_search(&p.host).is_ok());
        if let (Some(&home), None) = (homes.next(), homes.next())
            && !home.forwards
        {
            let directions = &mut words[home.host].directions;
            let two_way = Vec::from_iter(
                directions.iter().copied().filter(|way| directions.contains(&way.opposite())),
            );
            if !two_way.is_empty() {
                *directions = two_way;
            }
        }
    }
    Ok(outermost)
}

fn places(guest: &[usize], host_letters: &[usize], host: usize) -> Vec<Containment> {
    let stretches = host_letters.windows(guest.len()).enumerate();
    stretches
        .filter(|(_, stretch)| *stretch == guest || stretch.iter().rev().eq(guest))
        .map(|(offset, stretch)| Containment { host, offset, forwards: stretch == guest })
        .collect()
}
