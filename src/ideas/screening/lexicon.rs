//! Finds listed words in plain text, through their inflections and disguises.
//!
//! The words form a trie. From each place in the text, every reading of the next character is
//! followed at once, so disguises multiply neither the list nor the time.

use std::ops::Range;

use super::plain::{is_letter, is_mask, plain};
use crate::text::is_unspaced;

/// The root of the words that must start where a word of the text does.
const AT_START: usize = 0;
/// The root of the words that count anywhere, even inside another.
const ANYWHERE: usize = 1;

pub struct Lexicon {
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    next: Vec<(char, usize)>,
    /// A word ends here.
    is_word: bool,
    /// The word that ends here counts whatever follows it.
    is_stem: bool,
    /// The word counts even when it is broken by a space or has a letter doubled.
    may_be_bent: bool,
}

pub struct Found {
    pub bytes: Range<usize>,
    /// Whether the match runs over a space that the listed word does not have.
    pub is_broken: bool,
}

/// One way in which the text so far could be the start of a listed word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PartialMatch {
    node: usize,
    is_bent: bool,
    is_broken: bool,
    /// Whether any character matched as itself and not as a look-alike. Without that rule, 455
    /// would be a word.
    has_true_letter: bool,
}

impl Default for Lexicon {
    fn default() -> Self {
        Self { nodes: vec![Node::default(), Node::default()] }
    }
}

impl Lexicon {
    /// Adds `word`, `stem*` or `*part*`. Only English is inflected in full and may be bent: other
    /// languages' words would turn up in English ones ("put a").
    pub fn add(&mut self, entry: &str, is_english: bool) {
        self.add_as(entry, &plain(entry.trim_matches('*')), is_english);
    }

    /// Adds an entry whose `word` is in plain form already.
    pub fn add_as(&mut self, entry: &str, word: &str, is_english: bool) {
        let word = word.trim();
        if word.is_empty() {
            return;
        }
        let root = if entry.starts_with('*') || is_unspaced(word) { ANYWHERE } else { AT_START };
        let is_stem = root == ANYWHERE || entry.ends_with('*');
        let mut forms = if is_english { inflections(word) } else { vec![format!("{word}s")] };
        // The verb of a phrase may come first.
        if let Some((first, rest)) = word.split_once(' ').filter(|_| is_english) {
            forms.extend(inflections(first).iter().map(|first| format!("{first} {rest}")));
        }
        let forms = forms.iter().map(|form| (form.as_str(), false));
        for (form, is_listed) in forms.chain([(word, true)]) {
            for spelling in [form.to_owned(), form.replace(' ', "")] {
                let node = self.insert(root, &spelling);
                // A stem matches its longer forms by itself. Matching them whole would reach past
                // the innocent phrases that excuse the stem.
                node.is_word |= is_listed || !is_stem || !form.starts_with(word);
                node.is_stem |= is_stem && is_listed;
                node.may_be_bent |= is_english && (is_stem || is_listed);
            }
        }
    }

    fn insert(&mut self, root: usize, word: &str) -> &mut Node {
        let mut at = root;
        for letter in word.chars() {
            let known = self.nodes[at].next.iter().find(|&&(edge, _)| edge == letter);
            at = known.map(|&(_, node)| node).unwrap_or_else(|| {
                let node = self.nodes.len();
                self.nodes[at].next.push((letter, node));
                self.nodes.push(Node::default());
                node
            });
        }
        &mut self.nodes[at]
    }

    pub fn find(&self, plain: &str) -> Vec<Found> {
        let (offsets, text): (Vec<usize>, Vec<char>) = plain.char_indices().unzip();
        let mut found = Vec::new();
        // Plain text has a space at each end, so every character tried has two neighbours.
        for start in
            (1..text.len().saturating_sub(1)).filter(|&at| text[at] != ' ' && !is_mask(text[at]))
        {
            let in_a_number = text[start - 1].is_ascii_digit() && text[start].is_ascii_digit();
            let starts_word = !is_letter(text[start - 1]) && !in_a_number;
            let roots: &[usize] = if starts_word { &[AT_START, ANYWHERE] } else { &[ANYWHERE] };
            let begin = |&node| PartialMatch {
                node,
                is_bent: false,
                is_broken: false,
                has_true_letter: false,
            };
            let mut partials: Vec<_> = roots.iter().map(begin).collect();
            for at in start..text.len() - 1 {
                partials = self.advance(&partials, &text, at, at > start);
                if partials.is_empty() {
                    break;
                }
                let ends_word = !is_letter(text[at + 1]);
                let counted = partials.iter().filter(|r| self.counts(r, starts_word, ends_word));
                let is_broken = counted.map(|partial| partial.is_broken).min();
                if let Some(is_broken) = is_broken.filter(|_| text[at] != ' ') {
                    found.push(Found { bytes: offsets[start]..offsets[at + 1], is_broken });
                }
            }
        }
        found
    }

    fn advance(
        &self,
        partials: &[PartialMatch],
        text: &[char],
        at: usize,
        begun: bool,
    ) -> Vec<PartialMatch> {
        let c = text[at];
        let repeats = begun && text[at - 1] == c && !is_mask(c);
        let is_stretched = repeats && (text[at + 1] == c || text[at - 2] == c);
        let mut next = Vec::new();
        for &partial in partials {
            if repeats || c == ' ' && partial.has_true_letter {
                let is_bent = partial.is_bent || !is_stretched;
                next.push(PartialMatch {
                    is_bent,
                    is_broken: partial.is_broken || c == ' ',
                    ..partial
                });
            }
            for &(letter, node) in &self.nodes[partial.node].next {
                if letter == c || stands_for(c, letter) {
                    let has_true_letter = partial.has_true_letter || letter == c && c != ' ';
                    next.push(PartialMatch { node, has_true_letter, ..partial });
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        next
    }

    fn counts(&self, partial: &PartialMatch, starts_word: bool, ends_word: bool) -> bool {
        let node = &self.nodes[partial.node];
        partial.has_true_letter
            && if partial.is_bent {
                node.may_be_bent && starts_word && ends_word
            } else {
                node.is_stem || node.is_word && ends_word
            }
    }
}

/// Whether `c` is a digit, a symbol, or a Cyrillic or Greek letter that looks like the Latin
/// `letter`.
fn stands_for(c: char, letter: char) -> bool {
    let look_alikes = match letter {
        ' ' => return false,
        'a' => "4@аα",
        'b' => "8",
        'c' => "с",
        'e' => "3€еε",
        'g' => "69",
        'i' => "1!|іι",
        'k' => "кκ",
        'l' => "1|",
        'o' => "0оο",
        'p' => "рρ",
        's' => "5$ѕ",
        't' => "7тτ",
        'u' => "@vυ",
        'x' => "хχ",
        'y' => "у",
        _ => "",
    };
    is_mask(c) || look_alikes.contains(c)
}

/// The English plural, -ed, and -ing with or without its g.
fn inflections(word: &str) -> Vec<String> {
    let is_vowel = |c| "aeiou".contains(c);
    let with = |stem: &str, endings: &[&str]| {
        endings.iter().map(|ending| format!("{stem}{ending}")).collect::<Vec<_>>()
    };
    if let Some(stem) = word.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel)) {
        return with(stem, &["ys", "ies", "ied", "ying"]);
    }
    if let Some(stem) = word.strip_suffix('e') {
        return with(stem, &["es", "ed", "ing", "in"]);
    }
    let mut forms = with(word, &["s"]);
    if ["s", "x", "z", "ch", "sh", "o"].iter().any(|ending| word.ends_with(ending)) {
        forms.extend(with(word, &["es"]));
    }
    // One syllable that ends in one vowel and one consonant doubles it: "spiced" is not "spic".
    let last_word = word.rsplit(' ').next().unwrap_or(word);
    let from_vowel = last_word.trim_start_matches(|c| !is_vowel(c));
    let doubled = from_vowel.get(1..).filter(|last| last.len() == 1 && !"aeiouwxy".contains(last));
    forms.extend(with(&format!("{word}{}", doubled.unwrap_or_default()), &["ed", "ing", "in"]));
    forms
}
