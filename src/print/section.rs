//! What a list on a sheet says. Paper and plain text are both made from this.

use crate::model::game::BankWord;
use crate::model::print::{Bank, Options};
use crate::model::report::{Reason, Unused};

pub struct Section {
    pub heading: &'static str,
    pub items: Vec<Item>,
    /// Each item has a box to tick.
    pub ticks: bool,
    /// The texts are bold and the labels are not, rather than the other way round.
    pub bold_texts: bool,
    pub most_columns: usize,
}

#[derive(Default)]
pub struct Item {
    /// A number, before the text.
    pub label: String,
    pub text: String,
    /// A few words at the end of the line.
    pub aside: String,
    /// More, below the text.
    pub note: String,
    /// The text is followed by a line to write on.
    pub has_blank: bool,
}

impl Item {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn numbered(number: usize, text: impl Into<String>) -> Self {
        Self { label: number.to_string(), ..Self::new(text) }
    }
}

impl Section {
    pub fn new(heading: &'static str, items: impl IntoIterator<Item = Item>) -> Self {
        Self {
            heading,
            items: items.into_iter().collect(),
            ticks: false,
            bold_texts: false,
            most_columns: 8,
        }
    }

    /// The word bank of a scramble or a crossword; empty where there is none to show.
    pub fn bank(words: Option<&[BankWord]>, options: &Options) -> Self {
        let words = words.filter(|_| options.bank == Bank::Words).unwrap_or_default();
        Self {
            most_columns: 5,
            ..Self::new("Word bank", words.iter().map(|word| Item::new(&word.text)))
        }
    }

    pub fn left_out(unused: &[Unused]) -> Self {
        let item = |it: &Unused| Item { note: why(it.reason).to_owned(), ..Item::new(&it.text) };
        Self::new("Left out", unused.iter().map(item))
    }

    /// The heading and the texts as one sentence, where there are any.
    pub fn in_brief(&self) -> Option<String> {
        let texts = Vec::from_iter(self.items.iter().map(|item| item.text.as_str()));
        (!texts.is_empty()).then(|| format!("{}: {}", self.heading, texts.join(", ")))
    }
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Duplicate => "repeats an earlier entry",
        Reason::TooShort => "too short",
        Reason::TooLong => "too long",
        Reason::NotLetters => "not all letters",
        Reason::Ambiguous => "found inside other words",
        Reason::Reversed => "would read backwards",
        Reason::NoRoom => "no room",
        Reason::NoSharedLetter => "shares no letter",
        Reason::NotConnected => "does not join the rest",
        Reason::CannotScramble => "cannot be scrambled",
    }
}
