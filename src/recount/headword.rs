//! The verifier's own reading of which part of an entry is the word, and which is its grammar.

use icu_properties::props::{GeneralCategory as Category, GeneralCategoryGroup as Group};

use super::characters::{APOSTROPHES, category, is_spelled, sameness, without_asides};
use crate::base::{Articles, Entry, LetterSettings};
use crate::data::{Article, GRAMMAR, GrammarWords};

const SLASHES: [char; 2] = ['/', '／'];
const COMMAS: [char; 4] = [',', ';', '，', '、'];

/// Which commas end a word. Each of these takes in those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Commas {
    BeforeAForm,
    BeforeItsInitial,
    BeforeASmallLetter,
    All,
}

/// An entry in three parts: `der`, `/die` and `Angestellte`.
struct WithArticle {
    article: Article,
    first: String,
    has_others: bool,
    noun: String,
}

pub struct Headwords {
    grammar: &'static GrammarWords,
    setting: Articles,
    /// The index of the language whose ambiguous articles count.
    language: Option<usize>,
    takes_capitals: bool,
    has_half_with_articles: bool,
    commas: Commas,
}

impl Headwords {
    pub fn new(list: &[Entry], settings: &LetterSettings) -> Self {
        let grammar = GRAMMAR.of(settings.common.version);
        let mut rules = Self {
            grammar,
            setting: settings.articles(),
            language: None,
            takes_capitals: false,
            has_half_with_articles: false,
            commas: Commas::BeforeAForm,
        };
        let mut with_articles = Vec::new();
        let mut with_grammar = 0;
        for text in list.iter().filter_map(|entry| outside_brackets(&entry.text)) {
            let split = rules.split(&text);
            let noun = split.as_ref().map_or(&text, |split| &split.noun);
            with_grammar +=
                usize::from(rules.first_form(noun, Commas::BeforeItsInitial).1 == Loss::Grammar);
            with_articles.extend(split);
        }
        if with_grammar >= 2 {
            rules.commas = Commas::BeforeASmallLetter;
        }

        let named = settings.common.language_code();
        let votes = |&language: &usize| {
            let mut voters: Vec<_> = with_articles.iter().map(|split| split.article).collect();
            voters.retain(|article| !article.is_weak && article.languages & 1 << language != 0);
            let is_overruled = !named.is_empty()
                && !grammar.article_languages[language].contains(&named)
                && voters.iter().all(|article| article.is_ambiguous);
            if is_overruled { 0 } else { voters.len() }
        };
        let languages = (0..grammar.article_languages.len()).rev();
        rules.language = languages.max_by_key(votes).filter(|language| votes(language) > 0);

        with_articles.retain(|split| rules.counts(split.article));
        let capitals = with_articles.iter().filter(|split| is_capital(&split.first)).count();
        let small = with_articles.len() - capitals;
        rules.takes_capitals = capitals > small;
        let usual = if rules.takes_capitals { capitals + small } else { small };
        rules.has_half_with_articles = usual >= list.len().div_ceil(2);
        rules
    }

    /// The word of `text`, if it has both a word and some grammar.
    pub fn of(&self, text: &str) -> Option<String> {
        let text = outside_brackets(text)?;
        let word = match self.split(&text) {
            None => self.first_form(&text, self.commas).0,
            Some(WithArticle { article, first, has_others, noun }) => {
                let may_go = self.counts(article) && self.setting != Articles::Keep;
                let is_asked = self.has_half_with_articles || self.setting == Articles::Drop;
                let (form, loss) = self.first_form(&noun, self.commas);
                if may_go && is_asked && (self.takes_capitals || !is_capital(&first)) {
                    self.first_form(&noun, Commas::All).0
                } else if may_go && !is_capital(&first) && (has_others || loss != Loss::Nothing) {
                    form
                } else if first.ends_with(APOSTROPHES) {
                    first + &form
                } else {
                    first + " " + &form
                }
            }
        };
        Some(word).filter(|word| word.contains(is_spelled) && *word != text)
    }

    /// What follows the article of `text`, if it has one.
    pub fn noun_of(&self, text: &str) -> Option<String> {
        self.split(text).map(|split| split.noun)
    }

    fn counts(&self, article: Article) -> bool {
        !article.is_ambiguous || self.language.is_some_and(|own| article.languages & 1 << own != 0)
    }

    /// The article that starts `text`, and the text after it.
    fn take_article<'t>(&self, text: &'t str) -> Option<(Article, &'t str)> {
        let after_a_word = |text: &'t str| {
            let text = text.strip_prefix(APOSTROPHES).unwrap_or(text);
            let rest = text.trim_start_matches(|c| !" /,".contains(c) && !APOSTROPHES.contains(&c));
            rest.strip_prefix(APOSTROPHES).unwrap_or(rest)
        };
        let after_one = after_a_word(text);
        let after_two = after_one.strip_prefix(' ').map(after_a_word);
        for rest in after_two.into_iter().chain([after_one]) {
            let start = sameness(&text[..text.len() - rest.len()], "");
            if self.grammar.phrases.contains(&start) {
                return None;
            }
            if let Some(&article) = self.grammar.articles.get(&start) {
                return Some((article, rest));
            }
        }
        None
    }

    fn split(&self, text: &str) -> Option<WithArticle> {
        let (article, after_first) = self.take_article(text)?;
        let after_another = |&rest: &&'_ str| -> Option<usize> {
            let next = rest.trim_start().strip_prefix(['/', ','])?.trim_start();
            Some(self.take_article(next)?.1.len())
        };
        let rests = std::iter::successors(Some(after_first), |rest| {
            Some(&text[text.len() - after_another(rest)?..])
        });
        let rest = rests.last()?;
        let is_elided = text[..text.len() - rest.len()].ends_with(APOSTROPHES);
        let noun = rest.strip_prefix(' ').or(is_elided.then_some(rest))?.trim_start();
        let mut letters = noun.chars();
        (letters.next().is_some_and(is_spelled) && letters.any(is_spelled)).then(|| WithArticle {
            article,
            first: text[..text.len() - after_first.len()].to_owned(),
            has_others: rest.len() < after_first.len(),
            noun: noun.to_owned(),
        })
    }

    fn first_form(&self, text: &str, commas: Commas) -> (String, Loss) {
        let (mut form, mut loss) = (text, Loss::Nothing);
        for (at, sign) in
            text.match_indices(|c| c == ' ' || SLASHES.contains(&c) || COMMAS.contains(&c))
        {
            let (before, after) = (&text[..at], &text[at + sign.len()..]);
            let is_in_a_number =
                ends_in_a_digit(before) && starts_in(after, Category::DecimalNumber);
            if before.is_empty() || is_in_a_number {
                continue;
            }
            let is_slash = sign.starts_with(SLASHES);
            let ends_here = if is_slash {
                let around = [before.rsplit(' ').next(), Some(sign), after.split(' ').next()];
                !is_initialism(&around.into_iter().flatten().collect::<String>())
            } else if sign == " " {
                is_ending(after)
            } else {
                !text.ends_with(['!', '?'])
                    && !before.contains(COMMAS)
                    && self.comma_between(before.trim_end(), after) <= commas
            };
            if ends_here {
                (form, loss) = (before, if is_slash { Loss::Alternative } else { Loss::Grammar });
                break;
            }
        }

        let mut words: Vec<_> = form.split_whitespace().collect();
        let count = words.len();
        let is_trailing_label =
            |&at: &usize| self.is_label(words[at]) && !ends_in_a_digit(words[at - 1]);
        let labels = (1..count).rev().take_while(is_trailing_label).count();
        words.truncate(count - labels);
        let (_, others): (Vec<&str>, Vec<&str>) =
            words.iter().partition(|word| self.grammar.placeholders.contains(*word));
        let words = if others.is_empty() { words } else { others };
        let bare = words.iter().map(|&word| {
            let signs: &[char] = if is_initialism(word) { &SLASHES } else { &['|'] };
            word.trim_matches('*').replace(signs, "")
        });
        (bare.collect::<Vec<_>>().join(" "), if words.len() < count { Loss::Grammar } else { loss })
    }

    fn is_label(&self, word: &str) -> bool {
        [Some(word), word.strip_prefix('+')]
            .iter()
            .flatten()
            .any(|word| self.grammar.labels.contains(word))
    }

    /// The first of the kinds of comma that this one is among.
    fn comma_between(&self, word: &str, rest: &str) -> Commas {
        let parts = rest.split(COMMAS).map(str::trim);
        let next = parts.clone().next().unwrap_or_default();
        let folded: Vec<char> = sameness(word, "").chars().collect();
        let is_refrain = is_capital(word)
            && sameness(next, "").chars().take_while(|&c| c != ' ').eq(folded.iter().copied());
        let shares = |letters: usize| {
            let start: String = folded.iter().take(letters).collect();
            !is_refrain && parts.clone().any(|part| sameness(part, "").starts_with(&start))
        };
        let is_small = |text: &str| starts_in(text, Category::LowercaseLetter);
        let letters: Vec<_> = next.matches(|_| true).collect();
        let is_form = !next.starts_with(is_spelled)
            || word
                .split(' ')
                .chain(parts.clone().flat_map(|part| part.split(' ')))
                .any(|word| self.is_label(word))
            || letters.len() < 3
                && letters.iter().all(|letter| is_small(letter))
                && word.chars().count() >= 3
            || self.take_article(next).is_some_and(|(_, rest)| rest.is_empty())
            || self
                .split(next)
                .is_some_and(|split| !is_capital(&split.first) && !split.noun.contains(' '))
            || shares(folded.len().max(4) - 2);
        if ends_in_a_digit(word) || starts_in(next, Category::DecimalNumber) {
            Commas::All
        } else if is_form {
            Commas::BeforeAForm
        } else if is_refrain || !is_small(next) {
            Commas::All
        } else if shares(1) {
            Commas::BeforeItsInitial
        } else {
            Commas::BeforeASmallLetter
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loss {
    Nothing,
    Alternative,
    Grammar,
}

/// The text with single spaces, no asides and a comma for a lone dash, unless it is one plain word.
fn outside_brackets(text: &str) -> Option<String> {
    let words = || {
        let spaced = without_asides(text).split('—').collect::<Vec<_>>().join(" , ");
        let words = spaced
            .split_whitespace()
            .map(|word| if ["-", "–"].contains(&word) { "," } else { word });
        words.collect::<Vec<_>>().join(" ")
    };
    text.contains(|c: char| !c.is_ascii_alphabetic()).then(words)
}

fn starts_in(text: &str, wanted: Category) -> bool {
    text.starts_with(|c| category(c) == wanted)
}

fn is_capital(text: &str) -> bool {
    starts_in(text, Category::UppercaseLetter)
}

fn ends_in_a_digit(text: &str) -> bool {
    text.ends_with(|c| category(c) == Category::DecimalNumber)
}

/// Whether `word` is groups of up to three capitals, as AC/DC is.
fn is_initialism(word: &str) -> bool {
    let mut groups = word.trim_end_matches(COMMAS).split(SLASHES);
    groups
        .all(|group| matches!(group.len(), 1..=3) && group.chars().all(|c| c.is_ascii_uppercase()))
}

/// Whether `text` starts as `-en`, `"-er` or `¨-er` does.
fn is_ending(text: &str) -> bool {
    let is_dashed = |dash, next| {
        category(dash) == Category::DashPunctuation && Group::Letter.contains(category(next))
    };
    match text.chars().take(3).collect::<Vec<_>>()[..] {
        ['¨' | '⸚' | '~', ..] => true,
        ['"', dash, next] | [dash, next, ..] => is_dashed(dash, next),
        _ => false,
    }
}
