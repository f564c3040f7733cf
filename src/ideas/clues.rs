//! Clues for the entries that lack one. Those that the user wrote are never sent or replaced.

use std::collections::BTreeMap;

use super::client::ModelClient;
use super::prompt::Prompt;
use super::vetting::Vetter;
use super::{
    Ideas, LanguageChoice, MOST_ASKS, is_without_a_list, library, not_configured, tidy, too_few,
};
use crate::base::{Concern, Entry, Outcome, Warning, count};
use crate::ideas::model::{Rejected, Rejection, Source, Suggestion, Suggestions};

impl Ideas {
    pub async fn write_clues(
        &self,
        entries: Vec<Entry>,
        theme: Option<&str>,
        language: LanguageChoice<'_>,
    ) -> Outcome<Suggestions> {
        let theme = self.screened(theme.unwrap_or_default(), language.named)?;
        let new_list = || ClueList::new(entries.clone(), Vetter::new(&self.screen, language.named));
        let mut clues = new_list();
        if clues.open.is_empty() {
            return Ok(clues.finish(Source::Request));
        }
        let problem = match &self.client {
            Some(client) => {
                let asked = ask(client, &theme, language, &mut clues).await;
                self.metrics.count_rejected(&clues.rejected);
                let Err(problem) = asked else { return Ok(clues.finish(Source::Model)) };
                problem
            }
            None => not_configured(
                "it has clues only for the entries of the built-in English theme that `theme` names",
            ),
        };
        let built_in =
            library::matching(&theme, language.named).filter(|_| is_without_a_list(&problem));
        let mut clues = new_list();
        for offer in built_in.iter().flat_map(|theme| &theme.list) {
            // Most of a theme is not asked for, which is no rejection.
            let _ = clues.take(offer);
        }
        if clues.open.is_empty() { Ok(clues.finish(Source::Library)) } else { Err(problem) }
    }
}

async fn ask(
    client: &ModelClient,
    theme: &str,
    language: LanguageChoice<'_>,
    clues: &mut ClueList<'_>,
) -> Outcome<()> {
    language.check_request(&clues.open_answers().join(" "))?;
    let turn = client.turn()?;
    let wanted = clues.open.len();
    let fewest = wanted.div_ceil(2);
    for _ in 0..MOST_ASKS {
        let reply =
            turn.ask(&Prompt::for_clues(&clues.open_answers(), theme, language.named)).await?;
        clues.vetter.screen_as(language.of_reply(reply.language.as_deref())?);
        for offer in reply.list {
            if let Err(reason) = clues.take(&offer) {
                *clues.rejected.entry(reason).or_default() += 1;
            }
        }
        if wanted - clues.open.len() >= fewest {
            return Ok(());
        }
    }
    let usable = count(wanted - clues.open.len(), "usable clue");
    Err(too_few(&usable, fewest, &clues.rejected, "Try again, with a `theme` or fewer entries."))
}

/// What an answer is known by, from the strictest: as written, without ornaments, and then without
/// spacing and punctuation. Case never counts.
struct MatchKeys([String; 3]);

impl MatchKeys {
    fn new(vetter: &Vetter, text: &str) -> Self {
        let tidied = tidy::entry(text);
        Self([vetter.exact_key(text), vetter.exact_key(&tidied), vetter.loose_key(&tidied)])
    }

    fn exact(&self) -> &str {
        &self.0[0]
    }
}

/// The user's list, while its clues are filled in.
struct ClueList<'a> {
    vetter: Vetter<'a>,
    list: Vec<Suggestion>,
    /// The keys of the entries that came without a clue, by position. The others get none, as there
    /// may be thousands.
    keys: BTreeMap<usize, MatchKeys>,
    /// The entries still to ask about, one for each exact key.
    open: Vec<usize>,
    rejected: Rejected,
}

impl<'a> ClueList<'a> {
    fn new(entries: Vec<Entry>, vetter: Vetter<'a>) -> Self {
        let lacking = entries.iter().enumerate().filter(|(_, entry)| entry.clue.is_none());
        let keys: BTreeMap<_, _> =
            lacking.map(|(at, it)| (at, MatchKeys::new(&vetter, &it.text))).collect();
        let mut open = Vec::new();
        let mut rejected = Rejected::new();
        for (&at, key) in &keys {
            if vetter.blocks(&entries[at].text) {
                // The entry stays, as the user's own word, but no model is asked to define it.
                *rejected.entry(Rejection::Blocked).or_default() += 1;
            } else if open.iter().all(|other: &usize| keys[other].exact() != key.exact()) {
                open.push(at);
            }
        }
        let suggestion = |Entry { text, answer, clue, secret, every_card, id, .. }| Suggestion {
            text,
            answer,
            clue,
            secret,
            every_card,
            id,
        };
        Self { vetter, list: entries.into_iter().map(suggestion).collect(), keys, open, rejected }
    }

    fn open_answers(&self) -> Vec<&str> {
        self.open.iter().map(|&at| self.list[at].text.as_str()).collect()
    }

    /// The exact key of the entry that `answer` stands for. "Well" could be "well" or "we'll" by
    /// its loose key, so a key counts only if it fits one entry.
    fn identify(&self, answer: &str) -> Option<&str> {
        let offered = MatchKeys::new(&self.vetter, answer);
        offered.0.iter().enumerate().filter(|(_, key)| !key.is_empty()).find_map(|(level, key)| {
            let mut fitting =
                self.keys.values().filter(|keys| keys.0[level] == *key).map(MatchKeys::exact);
            let first = fitting.next()?;
            fitting.all(|other| other == first).then_some(first)
        })
    }

    fn take(&mut self, offer: &Suggestion) -> Result<(), Rejection> {
        let Some(key) = self.identify(&offer.text).map(str::to_owned) else {
            let has_its_clue =
                self.list.iter().any(|entry| entry.text.eq_ignore_ascii_case(&offer.text));
            return Err(if has_its_clue { Rejection::Duplicate } else { Rejection::NotAsked });
        };
        let place = self.open.iter().position(|at| self.keys[at].exact() == key);
        let place = place.ok_or(Rejection::Duplicate)?;
        let entry = &self.list[self.open[place]];
        for answer in [&entry.text].into_iter().chain(&entry.answer) {
            self.vetter.check_clue(&tidy::entry(answer), offer.clue.as_deref())?;
        }
        self.open.remove(place);
        for (&at, _) in self.keys.iter().filter(|(_, keys)| keys.exact() == key) {
            self.list[at].clue.clone_from(&offer.clue);
        }
        Ok(())
    }

    fn finish(self, source: Source) -> Suggestions {
        let bare: Vec<_> =
            (0..self.list.len()).filter(|&at| self.list[at].clue.is_none()).collect();
        let message = format!("No usable clue was found for {}.", count(bare.len(), "entry"));
        let shortfall =
            (!bare.is_empty()).then(|| Warning::new(Concern::MissingClue, bare, message));
        Suggestions::new(source, self.list, self.rejected, shortfall)
    }
}
