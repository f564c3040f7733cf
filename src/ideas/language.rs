//! Keeps the model to the languages that the screen covers, unless the request waives that.

use icu_locale::LocaleExpander;
use icu_locale::subtags::script;

use crate::base::{Code, Language, Outcome, Problem};
use crate::ideas::screening::coverage::{self, LANGUAGES};

/// What a request says about the language of its reply.
#[derive(Clone, Copy)]
pub struct LanguageChoice<'a> {
    /// Without this, the model writes in the language of the theme or the words.
    pub named: Option<&'a Language>,
    pub may_be_unscreened: bool,
}

impl LanguageChoice<'_> {
    /// Refuses what can be told before any call. `text` is what the model would take its language
    /// from.
    pub(super) fn check_request(self, text: &str) -> Outcome<()> {
        match self.named {
            Some(language) if is_covered(language) => Ok(()),
            Some(language) => self.refuse(&format!("`language` is {}", language.locale().id)),
            None if coverage::looks_uncovered(text) => self.refuse(
                "The request has no `language`, and its letters are those of another language",
            ),
            None => Ok(()),
        }
    }

    /// Where the request names no language: the code of the one that the model says it wrote in.
    pub(super) fn of_reply(self, reported: Option<&str>) -> Outcome<Option<&'static str>> {
        // Models give a code, a whole tag or an English name.
        let words = reported.unwrap_or_default().split(|c: char| !c.is_alphabetic());
        let mut words = words.filter(|word| !word.is_empty());
        let Some(word) = words.next().filter(|_| self.named.is_none()) else { return Ok(None) };
        let is_meant = |names: &&(&str, &str)| {
            word.eq_ignore_ascii_case(names.0) || word.eq_ignore_ascii_case(names.1)
        };
        match LANGUAGES.iter().find(is_meant) {
            Some(&(code, _)) => Ok(Some(code)),
            None => self
                .refuse("The request has no `language`, and the model wrote in another language")
                .map(|()| None),
        }
    }

    fn refuse(self, finding: &str) -> Outcome<()> {
        if self.may_be_unscreened {
            return Ok(());
        }
        let detail = format!(
            "{finding}, which the screen for unsuitable words does not cover. Set `language` to \
             one of {}, or send `unscreened: true` and have an adult read the list.",
            LANGUAGES.map(|(code, _)| code).join(", ")
        );
        Err(Problem::new(Code::UnscreenedLanguage, detail))
    }
}

/// The screen knows a language in its own script, so Russian in Latin letters is not covered.
fn is_covered(language: &Language) -> bool {
    let asked = &language.locale().id;
    let latin = Some(script!("Latn"));
    let mut usual = asked.language.into();
    LocaleExpander::new_common().maximize(&mut usual);
    coverage::name_of(language.code()).is_some() && (asked.script != latin || usual.script == latin)
}
