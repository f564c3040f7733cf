//! Lays out a game or a book once, for every format that has pages.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::design::{BLACK, Design, GRAY};
use super::folio::{Folio, Heading, Side, title_bar};
use super::page::{Align, Area, Piece};
use super::section::Section;
use super::typeset::{SMALLEST, bold, regular};
use super::{Job, Part, unprintable};
use crate::model::id::GameId;
use crate::model::print::{KEYS_PER_PAGE, PDF_PAGES, PageCount, UnprintableEntry};
use crate::model::problem::{FieldError, Outcome, Problem};
use crate::model::request::Entry;
use crate::model::words::{quote, series};
use crate::text::fold_case;

/// For standard, large and extra-large text.
const USUAL_KEYS_PER_PAGE: [usize; 3] = [4, 2, 1];

pub struct Layout {
    /// The players' pages, then the host's.
    pub pages: Vec<Piece>,
    player_pages: usize,
    /// Each grapheme on them that no font has.
    missing: BTreeSet<String>,
}

/// Pages without their footers, each with the id that goes there.
type Drafts = Vec<(GameId, Piece)>;

impl Layout {
    pub fn new(job: &Job, design: &Design) -> Outcome<Self> {
        let mut drafts = Drafts::new();
        if design.options.has_player_sheets() {
            for index in 0..job.parts.len() {
                drafts.extend(own_pages(job, index, design, Side::Player)?);
            }
        }
        let player_pages = drafts.len();
        if design.options.has_host_sheets() {
            add_keys(job, design, &mut drafts)?;
        }
        let finish = |(index, (id, mut page))| {
            design.finish(&mut page, id, index + 1, job.is_book);
            page
        };
        let pages = drafts.into_iter().enumerate().map(finish).collect();
        Ok(Self { pages, player_pages, missing: design.typesetter.missing() })
    }

    pub fn count(&self, job: &Job) -> Outcome<PageCount> {
        let entries = self.unprintable_entries(job).into_iter();
        let unprintable = Vec::from_iter(entries.map(|(part, entry, _)| UnprintableEntry {
            entry,
            game: job.is_book.then_some(part.source),
        }));
        if unprintable.is_empty() {
            // A title that cannot be drawn has no entry to be listed by.
            self.check_fonts(job)?;
        }
        let (player_pages, host_pages) = (self.player_pages, self.pages.len() - self.player_pages);
        Ok(PageCount { player_pages, host_pages, unprintable })
    }

    /// Refuses more than `most` pages, with only those ways out that this job has.
    pub fn check_length(&self, job: &Job, most: usize) -> Outcome<()> {
        let pages = self.pages.len();
        if pages <= most {
            return Ok(());
        }
        let mut ways = Vec::new();
        if self.player_pages.max(pages - self.player_pages) <= most {
            ways.push("`sheets=player` and `sheets=host` apart");
        }
        if pages <= PDF_PAGES {
            ways.push("`format=pdf`");
        }
        ways.push(match &job.parts[..] {
            [part] if part.game.about().has_cards => "fewer `cards`",
            [_] => "a shorter list",
            _ => "a book of fewer games",
        });
        Err(unprintable(format!(
            "These sheets have {pages} pages, and one request draws at most {most} in this format. \
             Use {}.",
            ways.join(", or ")
        )))
    }

    /// Refuses text that would print as boxes.
    pub fn check_fonts(&self, job: &Job) -> Outcome<()> {
        const LISTED: usize = 100;
        if self.missing.is_empty() {
            return Ok(());
        }
        let entries = self.unprintable_entries(job);
        let name = |entry: &Entry| format!("{} (line {})", quote(&entry.text), entry.line);
        let what = match entries.len() {
            0 => format!(
                "{}, which is on the sheets",
                series(self.missing.iter().map(|it| quote(it)))
            ),
            _ => series(entries.iter().map(|(.., entry)| name(entry))),
        };
        let mut problem = unprintable(format!(
            "No font can draw {what}. The server's operator can add fonts, such as Noto Sans CJK, \
             with FAIRGRID_FONT_FOLDER."
        ));
        problem.errors.extend(entries.iter().take(LISTED).map(|(part, index, entry)| FieldError {
            pointer: format!("{}/list/{index}", job.pointer_to(part)),
            message: format!("No font can draw {}, or its clue.", name(entry)),
        }));
        Err(problem)
    }

    /// Once for all the copies of a game.
    fn unprintable_entries<'a>(&self, job: &'a Job) -> Vec<(&'a Part<'a>, usize, &'a Entry)> {
        if self.missing.is_empty() {
            return Vec::new();
        }
        // A grid may hold the capital of a letter that the entry has in lower case.
        let missing = BTreeSet::from_iter(self.missing.iter().map(|it| fold_case(it)));
        let lacks_a_font =
            |text: &str| fold_case(text).graphemes(true).any(|it| missing.contains(it));
        let firsts = job.parts.chunk_by(|a, b| a.source == b.source).flat_map(<[_]>::first);
        let entries = firsts.flat_map(|part| {
            part.game
                .about()
                .list
                .iter()
                .enumerate()
                .map(move |(index, entry)| (part, index, entry))
        });
        entries
            .filter(|(.., it)| {
                lacks_a_font(&it.text) || it.clue.as_deref().is_some_and(lacks_a_font)
            })
            .collect()
    }
}

fn own_pages(job: &Job, index: usize, design: &Design, side: Side) -> Outcome<Drafts> {
    let (part, heading) = (&job.parts[index], job.heading(index));
    let mut folio = Folio::new(design, &heading, side);
    let done = match side {
        Side::Player => part.game.player_pages(&mut folio),
        Side::Host => part.game.host_pages(&mut folio),
    };
    done.map_err(|problem: Box<Problem>| job.blame(part, problem))?;
    Ok(folio.into_pages().into_iter().map(|page| (heading.about.id, page)).collect())
}

/// In a book, keys share pages as far as they fit; any other key gets pages of its own.
fn add_keys(job: &Job, design: &Design, drafts: &mut Drafts) -> Outcome<()> {
    let most = design.options.keys_per_page.unwrap_or(design.by_text_size(USUAL_KEYS_PER_PAGE));
    let mut next = 0;
    while next < job.parts.len() {
        let mut shares = KEYS_PER_PAGE.windows(2).filter(|pair| job.is_book && pair[0] <= most);
        let shared = shares.find_map(|pair| {
            let (page, keys) = shared_page(job, next, design, pair[0]);
            // Keys that would all fit a page of fewer are better there, where they are larger.
            (keys > pair[1] || next + keys == job.parts.len()).then_some((page, keys))
        });
        match shared {
            Some((page, keys)) => {
                drafts.push((job.id, page));
                next += keys;
            }
            None => {
                drafts.extend(own_pages(job, next, design, Side::Host)?);
                next += 1;
            }
        }
    }
    Ok(())
}

/// A page of up to `count` keys from `first` on, and how many it has.
fn shared_page(job: &Job, first: usize, design: &Design, count: usize) -> (Piece, usize) {
    let mut page =
        title_bar(design, job.title.unwrap_or("Answers"), "ANSWER KEYS", design.body + 3.0);
    let columns = if count > 2 { 2 } else { 1 };
    let mut keys = 0;
    for (index, slot) in
        (first..job.parts.len()).zip(design.slots(columns, count / columns, page.height + 4.0))
    {
        let Some(key) = small_key(&job.parts[index], &job.heading(index), design, slot) else {
            break;
        };
        page.place(key, slot.x, slot.y);
        keys += 1;
    }
    (page, keys)
}

fn small_key(part: &Part, heading: &Heading, design: &Design, slot: Area) -> Option<Piece> {
    let (typesetter, width) = (&design.typesetter, slot.width);
    typesetter.set_language(heading.about.language.as_deref());
    let (mut key, mut notes) = (Piece::default(), Piece::with_height(3.0));
    let title = typesetter.shrink(&heading.in_full(), bold(design.body - 1.0), width);
    key.paragraph(title, width, Align::Center, BLACK);
    let id = typesetter.wrap(&heading.about.id.to_string(), regular(SMALLEST), width);
    key.paragraph(id, width, Align::Center, GRAY);
    key.height += 4.0;

    let mut sections = part.game.key_notes();
    sections.push(Section::left_out(heading.about.unused));
    for note in sections.iter().filter_map(Section::in_brief) {
        notes.paragraph(
            typesetter.wrap(&note, regular(design.least), width),
            width,
            Align::Center,
            BLACK,
        );
    }
    key.stack(part.game.small_key(design, width, slot.height - key.height - notes.height)?);
    key.stack(notes);
    Some(key)
}
