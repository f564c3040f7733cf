//! Lays out the pages of a game or a book in order, and hands on each as soon as it is done.

use super::design::{Design, Footer};
use super::front_matter::{self, FrontMatterPage, StartPages};
use super::page::{Page, Piece, Trim};
use super::page_flow::{Audience, PageFlow, PageSink};
use super::{answer_keys, sheets};
use crate::base::Outcome;
use crate::print::edition::{Edition, HeadedPart};
use crate::print::heading::Heading;
use crate::print::options::{SheetPart, Sheets};
use crate::print::problems::spend;
use crate::sheet::SheetDetail;

const STEPS_PER_MARK: u64 = 6;

/// How many pages the players and the host have had so far. Front matter counts as the players'.
#[derive(Clone, Copy, Default)]
pub struct PageTally {
    pub player: usize,
    pub host: usize,
}

impl PageTally {
    pub fn total(self) -> usize {
        self.player + self.host
    }
}

/// Gives `take` the players' pages and then the host's, each with its number from 1.
pub fn lay_out(
    edition: &Edition,
    design: &Design,
    take: &mut dyn FnMut(usize, Page) -> Outcome<()>,
) -> Outcome<PageTally> {
    let options = design.options;
    let mut sequence = Sequence { edition, design, take, tally: PageTally::default() };
    if options.sheets == Sheets::CallingCards {
        let sets = edition.games.iter().filter(|game| game.heading.about.profile.has_cards());
        sets.into_iter().try_for_each(|set| sequence.add_own_pages(set, Audience::Host))?;
    } else if options.part == SheetPart::Grid {
        let audience = if options.has_player_sheets() { Audience::Player } else { Audience::Host };
        edition.games.iter().try_for_each(|game| sequence.add_own_pages(game, audience))?;
    } else {
        if options.has_player_sheets() {
            sequence.add_front_matter()?;
            sequence.add_puzzles()?;
        }
        if options.has_host_sheets() {
            sequence.add_keys()?;
        }
    }
    Ok(sequence.tally)
}

struct Sequence<'a> {
    edition: &'a Edition<'a>,
    design: &'a Design<'a>,
    take: &'a mut dyn FnMut(usize, Page) -> Outcome<()>,
    tally: PageTally,
}

impl Sequence<'_> {
    fn add(
        &mut self,
        piece: Piece,
        trim: Trim,
        footer: &Footer,
        audience: Audience,
    ) -> Outcome<()> {
        *(if audience == Audience::Host {
            &mut self.tally.host
        } else {
            &mut self.tally.player
        }) += 1;
        let page = self.design.finish(piece, trim, footer, self.tally.total());
        spend(&self.design.budget, STEPS_PER_MARK * page.marks.len() as u64)?;
        (self.take)(self.tally.total(), page)
    }

    fn footer(&self, game: Option<&Heading>) -> Footer {
        let Edition { job, options, .. } = self.edition;
        let of_book = options.shows(SheetDetail::Id).then(|| job.id.to_string());
        let id = game.map_or(of_book.unwrap_or_default(), Heading::shown_id);
        Footer { id, text: self.edition.footer(game), has_number: job.is_book() }
    }

    fn add_own_pages(&mut self, game: &HeadedPart, audience: Audience) -> Outcome<()> {
        let (edition, design, footer) =
            (self.edition, self.design, self.footer(Some(&game.heading)));
        own_pages(edition, design, game, audience, &mut |piece, trim| {
            self.add(piece, trim, &footer, audience)
        })
    }

    /// Holds all of a game's pages in memory, so it is not for a set of cards, which may have very
    /// many.
    fn gather(&self, game: &HeadedPart, audience: Audience) -> Outcome<Vec<Piece>> {
        let mut pages = Vec::new();
        own_pages(self.edition, self.design, game, audience, &mut |piece, _| {
            pages.push(piece);
            Ok(())
        })?;
        Ok(pages)
    }

    fn add_gathered(
        &mut self,
        pages: Vec<Piece>,
        game: &HeadedPart,
        audience: Audience,
    ) -> Outcome<()> {
        let footer = self.footer(Some(&game.heading));
        pages.into_iter().try_for_each(|piece| self.add(piece, Trim::Upright, &footer, audience))
    }

    fn add_front_matter(&mut self) -> Outcome<()> {
        let Self { edition, design, .. } = *self;
        if edition.front_pages().next().is_none() {
            return Ok(());
        }
        let mut trial = Sequence { edition, design, take: &mut |_, _| Ok(()), tally: self.tally };
        let games = trial.add_puzzles()?;
        let keys = design.options.has_host_sheets().then_some(trial.tally.total() + 1);
        let footer = self.footer(None);
        let bare = Footer::default();
        for FrontMatterPage { piece, has_footer } in
            front_matter::pages(edition, design, &StartPages { games, keys })?
        {
            self.add(
                piece,
                Trim::Upright,
                if has_footer { &footer } else { &bare },
                Audience::Front,
            )?;
        }
        Ok(())
    }

    /// Adds every game's player pages, and gives the page on which each game starts.
    fn add_puzzles(&mut self) -> Outcome<Vec<usize>> {
        let mut starts = Vec::new();
        for game in &self.edition.games {
            if game.heading.about.profile.has_cards() || !self.edition.is_bound() {
                starts.push(self.tally.total() + 1);
                self.add_own_pages(game, Audience::Player)?;
                continue;
            }
            let pages = self.gather(game, Audience::Player)?;
            // An even page faces the next. After an odd one, the words would be on the back.
            if pages.len() > 1 && self.tally.total().is_multiple_of(2) {
                self.add(Piece::default(), Trim::Upright, &self.footer(None), Audience::Player)?;
            }
            starts.push(self.tally.total() + 1);
            self.add_gathered(pages, game, Audience::Player)?;
        }
        Ok(starts)
    }

    /// In a book, keys share pages as far as they fit, and any other key gets one page.
    fn add_keys(&mut self) -> Outcome<()> {
        let Self { edition, design, .. } = *self;
        let keys = answer_keys::of(edition)?;
        let mut rest = &keys[..];
        while let Some(key) = rest.first() {
            let mut placed = 1;
            if key.heading.about.profile.has_cards() || !edition.job.is_book() {
                self.add_own_pages(key, Audience::Host)?;
            } else if let Some((page, keys)) = answer_keys::shared_page(edition, rest, design) {
                self.add(page, Trim::Upright, &self.footer(None), Audience::Host)?;
                placed = keys;
            } else {
                let in_full = self.gather(key, Audience::Host)?;
                let brief =
                    (in_full.len() > 1).then(|| answer_keys::brief_page(edition, key, design));
                self.add_gathered(
                    brief.flatten().map_or(in_full, |section| vec![section]),
                    key,
                    Audience::Host,
                )?;
            }
            rest = &rest[placed..];
        }
        Ok(())
    }
}

fn own_pages(
    edition: &Edition,
    design: &Design,
    game: &HeadedPart,
    audience: Audience,
    sink: PageSink,
) -> Outcome<()> {
    let mut flow = PageFlow::new(design, &game.heading, audience, sink);
    let done = sheets::add(&mut flow, game, audience);
    done.and_then(|()| flow.close()).map_err(|problem| edition.job.blame(&game.part, problem))
}
