//! A request, spelled out into what the placement code works on.

use super::filler::Filler;
use super::frame::Frame;
use super::nesting;
use super::sought::Sought;
use super::twins::Twins;
use crate::base::{
    Direction, Halt, Letter, Problem, Reason, Request, Unused, WordSearchRules, limits, quote,
};
use crate::games::word_search::model::Settings;
use crate::search::{
    Alphabet, Forbidden, Meter, Ways, Word, nothing_to_place, spell_avoided, spell_list,
    spell_setting,
};
use crate::text::{self, Speller};

pub struct Setup<'a> {
    pub settings: &'a Settings,
    pub rules: &'static WordSearchRules,
    pub speller: Speller,
    pub twins: Twins,
    pub rtl: bool,
    pub directions: Vec<Direction>,
    /// The words that could fit, longest first.
    pub words: Vec<Sought>,
    /// The words that need a place of their own, as indexes into `words`.
    pub outermost: Vec<usize>,
    letter_count: usize,
    pub message: Option<Vec<usize>>,
    /// Numbers every letter of the grid. The first `word_letter_count` are those of the words.
    pub alphabet: Alphabet,
    pub word_letter_count: usize,
    /// The likeness of each letter of the alphabet.
    pub likenesses: Vec<u32>,
    pub filler: Filler,
    /// What chance must not spell. Besides the blocklist it holds `words` and then `avoid`, in that
    /// order.
    pub forbidden: Forbidden<'a>,
}

/// The spelled text of a request, less the entries that no grid of its size could hold.
pub struct Admitted {
    /// The words that could fit, longest first.
    pub words: Vec<Word>,
    directions: Vec<Direction>,
    speller: Speller,
    twins: Twins,
    pub unused: Vec<Unused>,
    rtl: bool,
    message: Option<Vec<Letter>>,
    own_filler: Option<Vec<Letter>>,
    avoided: Vec<Vec<Letter>>,
}

impl Admitted {
    pub fn new(request: &Request<Settings>, meter: &mut Meter) -> Result<Self, Halt> {
        let Request { list, settings, .. } = request;
        let speller = Speller::new(&settings.letters, list);
        let spell = |name, text: Option<&str>| text.map(|text| spell_setting(&speller, name, text));
        let message = spell("hiddenMessage", settings.hidden_message.as_deref()).transpose()?;
        let own_filler = spell("filler", settings.filler.as_deref()).transpose()?;
        let avoided = spell_avoided(&speller, settings.avoid.as_ref())?;
        if own_filler.as_ref().is_some_and(|letters| letters.len() > limits::FILLER_LETTERS) {
            let message = format!("The limit is {} letters.", limits::FILLER_LETTERS);
            return Err(Problem::field("/settings/filler", message).into());
        }

        let rtl = text::is_rtl(list);
        let directions = settings.allowed_directions(rtl);
        let (mut words, mut unused) = spell_list(list, &speller, Speller::letters, meter)?;
        let twins = Twins::set_aside(list, &speller, &mut words, &mut unused);
        set_aside_too_long(request, &directions, &mut words, &mut unused);
        words.sort_by_key(|word| std::cmp::Reverse(word.letters.len()));
        Ok(Self { words, directions, unused, speller, twins, rtl, message, own_filler, avoided })
    }

    fn sought(&self, alphabet: &mut Alphabet) -> Vec<Sought> {
        let sought = |word: &Word| Sought {
            entry: word.entry,
            letters: alphabet.numbers(&word.letters),
            within: Vec::new(),
            directions: self.directions.clone(),
        };
        self.words.iter().map(sought).collect()
    }
}

impl<'a> Setup<'a> {
    pub fn new(
        request: &'a Request<Settings>,
        meter: &mut Meter,
    ) -> Result<(Self, Vec<Unused>), Halt> {
        let settings = &request.settings;
        let admitted = Admitted::new(request, meter)?;
        let mut alphabet = Alphabet::default();
        let mut words = admitted.sought(&mut alphabet);
        let Admitted { words: spelled, directions, unused, speller, twins, rtl, .. } = admitted;
        if words.is_empty() {
            return Err(nothing_to_place("The list has no word that can go in the grid.", &unused));
        }
        let outermost = nesting::relate(&mut words, settings.nested_words(), meter)?;
        let word_letter_count = alphabet.letters().len();
        let message = admitted.message.map(|letters| alphabet.numbers(&letters));
        let filler = match admitted.own_filler {
            Some(letters) => Filler::given(alphabet.numbers(&letters)),
            None => Filler::blended(&words, settings, &speller, &mut alphabet),
        };
        let likenesses = alphabet.letters().iter().map(|letter| text::likeness(letter)).collect();
        let own =
            spelled.iter().map(|word| &word.letters).chain(&admitted.avoided).map(Vec::as_slice);
        let setup = Self {
            settings,
            rules: settings.rules(),
            speller,
            twins,
            rtl,
            directions,
            letter_count: outermost.iter().map(|&word| words[word].letters.len()).sum(),
            words,
            outermost,
            message,
            alphabet,
            word_letter_count,
            likenesses,
            filler,
            forbidden: Forbidden::new(&settings.letters.common, own, Ways::Both),
        };
        Ok((setup, unused))
    }

    pub fn frame(&self, width: usize, height: usize) -> Frame {
        Frame::new(width, height, self.settings.shape.as_ref())
    }

    pub fn length(&self, word: usize) -> usize {
        self.words[word].letters.len()
    }

    /// How many letters there are in the words that need a place of their own.
    pub fn letter_count(&self) -> usize {
        self.letter_count
    }

    pub fn message_length(&self) -> usize {
        self.message.as_ref().map_or(0, Vec::len)
    }

    /// How many words can pass through one square: one along each allowed axis.
    pub fn words_per_square(&self) -> usize {
        let is_allowed = |&way: &&Direction| {
            self.directions.contains(way) || self.directions.contains(&way.opposite())
        };
        let axes = Direction::ALL[..super::frame::AXES].iter().filter(is_allowed).count();
        if self.settings.crossings() { axes } else { 1 }
    }
}

fn set_aside_too_long(
    Request { list, settings, .. }: &Request<Settings>,
    directions: &[Direction],
    words: &mut Vec<Word>,
    unused: &mut Vec<Unused>,
) {
    let (width, height) = settings.sides().unwrap_or((limits::LARGEST_GRID, limits::LARGEST_GRID));
    let room = match (&settings.shape, settings.sides()) {
        (None, None) => limits::LARGEST_GRID,
        (shape, _) => Frame::new(width, height, shape.as_ref()).longest_line(directions),
    };
    for word in words.extract_if(.., |word| word.letters.len() > room) {
        let message = format!(
            "{} has {} letters, but the longest line of the {width}×{height} grid in these \
             directions holds {room}.",
            quote(&list[word.entry].text),
            word.letters.len(),
        );
        unused.push(Unused::new(list, word.entry, Reason::TooLong, message));
    }
}
