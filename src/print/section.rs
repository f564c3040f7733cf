//! What a list on a sheet says. Paper and plain text are both made from this.

use super::about::About;
use super::heading::Heading;
use crate::catalogue::{Catalogue, say};
use crate::model::game::BankWord;
use crate::model::print::Bank;
use crate::model::report::{Concern, Reason, Unused, Warning};
use crate::text;

pub struct Section {
    pub heading: String,
    /// The heading is printed in this form.
    pub heading_in_capitals: String,
    pub items: Vec<Item>,
    /// Each item has a box to tick.
    pub ticks: bool,
    /// The texts are bold and the labels are not, rather than the other way round.
    pub bold_texts: bool,
    pub most_columns: usize,
}

#[derive(Default)]
pub struct Item {
    /// A number that stands before the text.
    pub label: String,
    pub text: String,
    /// A few words at the end of the line.
    pub aside: String,
    /// A remark that stands below the text.
    pub note: String,
    /// The text is followed by a line to write on.
    pub has_blank: bool,
    /// An index into the options' `images`, for a picture before the text.
    pub image: Option<usize>,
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
    /// `name` names the catalogue's message for the heading.
    pub fn new(catalogue: &Catalogue, name: &str, items: impl IntoIterator<Item = Item>) -> Self {
        let heading = say!(catalogue, name);
        Self { heading_in_capitals: catalogue.in_capitals(&heading), heading, ..Self::bare(items) }
    }

    /// Makes a section that has no heading.
    pub fn bare(items: impl IntoIterator<Item = Item>) -> Self {
        Self {
            heading: String::new(),
            heading_in_capitals: String::new(),
            items: items.into_iter().collect(),
            ticks: false,
            bold_texts: false,
            most_columns: 8,
        }
    }

    /// The word bank of a scramble or a crossword; empty where there is none to show.
    pub fn bank(words: Option<&[BankWord]>, heading: &Heading) -> Self {
        let words = words.filter(|_| heading.options.bank == Bank::Words).unwrap_or_default();
        let items = words.iter().map(|word| Item::new(&word.text));
        Self { most_columns: 5, ..Self::new(heading.catalogue, "word-bank", items) }
    }

    /// All that an incomplete game lacks. It opens the key, where it cannot be missed.
    pub fn shortfalls(Heading { about, catalogue, .. }: &Heading) -> Vec<Self> {
        if about.report.complete {
            return Vec::new();
        }
        let warnings = about.report.warnings.iter();
        let items = warnings.filter_map(|warning| shortfall(warning, about, catalogue));
        let items = items.chain(lost_lines(about, catalogue));
        vec![
            Self { most_columns: 1, ..Self::new(catalogue, "shortfalls", items) },
            Self::left_out_of(&about.report.unused, catalogue),
        ]
    }

    /// The entries that a complete game left out, which only repeat others. They end the key.
    pub fn repeats(Heading { about, catalogue, .. }: &Heading) -> Self {
        Self::left_out_of(about.repeats(), catalogue)
    }

    pub fn left_out_of<'a>(
        unused: impl IntoIterator<Item = &'a Unused>,
        catalogue: &Catalogue,
    ) -> Self {
        let item =
            |it: &Unused| Item { note: say!(catalogue, why(it.reason)), ..Item::new(&it.text) };
        Self::new(catalogue, "left-out", unused.into_iter().map(item))
    }

    /// The heading and the texts as one sentence, where there are any.
    pub fn in_brief(&self, catalogue: &Catalogue) -> Option<String> {
        let texts = catalogue.list(self.items.iter().map(|item| &item.text));
        (!self.items.is_empty())
            .then(|| say!(catalogue, "list-in-brief", heading = &self.heading, items = texts))
    }
}

/// Each line of a pasted list that may have lost an entry or a clue, with how it starts.
fn lost_lines(about: &About, catalogue: &Catalogue) -> Vec<Item> {
    let Some(reading) = about.reading else { return Vec::new() };
    let item = |&line: &usize| {
        let skipped = reading.skipped.binary_search_by_key(&line, |skipped| skipped.line);
        let kept = about.list.binary_search_by_key(&line, |entry| entry.line);
        let text =
            skipped.map(|at| &reading.skipped[at].text).or(kept.map(|at| &about.list[at].text));
        let said = say!(catalogue, "shortfall-lost-line", line = line);
        Item { note: text.cloned().unwrap_or_default(), ..Item::new(said) }
    };
    reading.lost_lines.iter().map(item).collect()
}

fn shortfall(warning: &Warning, about: &About, catalogue: &Catalogue) -> Option<Item> {
    const SHOWN_CARDS: usize = 12;
    let message = match warning.code {
        Concern::MessageLeftOut => "shortfall-message-left-out",
        Concern::MessageNotExact => "shortfall-message-not-exact",
        Concern::RepeatedSets => "shortfall-repeated-sets",
        Concern::NoSingleWinner => "shortfall-no-single-winner",
        // These get an item for each line.
        Concern::LostLines => return None,
        other => {
            debug_assert!(!other.is_shortfall(), "a key cannot name {other:?}");
            return None;
        }
    };
    let note = warning.cards.first().map(|cards| {
        let shown = cards.iter().take(SHOWN_CARDS).map(usize::to_string);
        let shown = catalogue.list(shown.chain((cards.len() > SHOWN_CARDS).then(|| "…".into())));
        say!(catalogue, "card-numbers", count = cards.len(), cards = shown)
    });
    let hidden = text::clean(about.message.unwrap_or_default());
    Some(Item {
        note: note.unwrap_or_default(),
        ..Item::new(say!(catalogue, message, message = hidden))
    })
}

fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Duplicate => "left-out-duplicate",
        Reason::TooShort => "left-out-too-short",
        Reason::TooLong => "left-out-too-long",
        Reason::NotLetters => "left-out-not-letters",
        Reason::Ambiguous => "left-out-ambiguous",
        Reason::Reversed => "left-out-reversed",
        Reason::NoRoom => "left-out-no-room",
        Reason::NoSharedLetter => "left-out-no-shared-letter",
        Reason::NotConnected => "left-out-not-connected",
        Reason::CannotScramble => "left-out-cannot-scramble",
    }
}
