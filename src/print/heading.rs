//! All that one game's sheets say besides the game itself: its title, number and instructions, and
//! the language and options with which they are printed.

use super::about::About;
use crate::bidi;
use crate::catalogue::{Catalogue, say};
use crate::model::print::{Options, SheetDetail};

#[derive(Clone)]
pub struct Heading<'a> {
    pub about: About<'a>,
    pub options: &'a Options,
    pub catalogue: &'static Catalogue,
    pub title: String,
    /// A pupil's name or a note that follows the title. A key that serves several puzzles has none.
    pub label: Option<&'a str>,
    /// Instructions that the game's maker wrote, which replace the usual ones.
    pub instructions: Option<&'a str>,
    /// Its number in a book. A key that serves several puzzles has the numbers of them all.
    pub numbers: Vec<usize>,
}

impl Heading<'_> {
    /// Whether the page starts on the right.
    pub fn is_rtl(&self) -> bool {
        self.about.rtl || self.catalogue.is_rtl()
    }

    /// The language whose forms of letters are wanted. Chinese characters differ most by language,
    /// so a list that has them decides.
    pub fn script_language(&self) -> String {
        let own = self.about.language.filter(|language| {
            self.options.locale.is_none() || matches!(language.code(), "ja" | "ko" | "zh")
        });
        own.map_or(self.catalogue.tag.to_owned(), |language| language.locale().id.to_string())
    }

    pub fn kind_name(&self) -> String {
        say!(self.catalogue, self.about.kind.name())
    }

    /// Gives the maker's instructions, or else `usual`, or nothing if instructions are hidden.
    pub fn instruction(&self, usual: String) -> String {
        match self.options.shows(SheetDetail::Instructions) {
            true => self.instructions.map_or(usual, str::to_owned),
            false => String::new(),
        }
    }

    /// The id as it is printed. It is empty if it is hidden, or if this heading is for several
    /// games.
    pub fn shown_id(&self) -> String {
        let is_shown = self.options.shows(SheetDetail::Id) && self.numbers.len() <= 1;
        if is_shown { self.about.id.to_string() } else { String::new() }
    }

    /// The number, the title and the label on one line.
    pub fn in_full(&self) -> String {
        match self.numbers.is_empty() {
            true => self.title_and_label(),
            false => format!("{}. {}", self.catalogue.list(&self.numbers), self.title_and_label()),
        }
    }

    pub fn title_and_label(&self) -> String {
        match self.label {
            Some(label) => bidi::joined([&self.title, label], " · "),
            None => self.title.clone(),
        }
    }

    /// A clue, if there is one, and how many squares the words of its answer take.
    pub fn clue_with_lengths(&self, clue: Option<&str>, lengths: &str) -> String {
        match clue {
            _ if !self.options.shows(SheetDetail::Lengths) => clue.unwrap_or_default().to_owned(),
            Some(clue) if ends_in_a_sum(clue) => {
                say!(self.catalogue, "clue-with-squares", clue = clue, lengths = lengths)
            }
            Some(clue) => format!("{clue}\u{a0}({lengths})"),
            None => format!("({lengths})"),
        }
    }
}

/// After "7 × 8", lengths such as "(5-3)" would read as more of the sum. After "Born in 1809" not.
fn ends_in_a_sum(clue: &str) -> bool {
    let end = clue.rsplit(|c: char| c.is_alphabetic() && c != 'x').next().unwrap_or(clue);
    let has_a_sign = end.trim_start_matches('x').contains(|c| "=+-−×÷*/^x".contains(c));
    end.contains(char::is_numeric) && (has_a_sign || end.len() == clue.len())
}
