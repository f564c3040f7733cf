//! Goes through all the pages before any is drawn, to learn what must be refused and what the
//! drawing will cost. Only a short job keeps its pages; a long one is laid out again as it is drawn.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::design::{Design, gutter_for};
use super::edition::Edition;
use super::fonts::Fonts;
use super::formats::DrawingCost;
use super::job::{JobPart, PrintJob};
use super::page::{Mark, Page};
use super::problems::{stopped, unprintable};
use super::sequence::{self, PageTally};
use crate::model::print::{Format, Options, PDF_PAGES, PageCount, USUAL_DPI, UnprintableEntry};
use crate::model::problem::{Code, FieldError, Outcome, Problem};
use crate::model::request::Entry;
use crate::model::work::Budget;
use crate::text::fold_case;
use crate::wording::{count, quote, series};

/// More than any one page has, and a few megabytes at most.
const MOST_KEPT_MARKS: usize = 20_000;

pub struct DryRun {
    tally: PageTally,
    /// Each grapheme on the pages that no font has.
    missing: BTreeSet<String>,
    /// The numbers of the pages to draw.
    wanted: RangeInclusive<usize>,
    /// The wanted pages as they were laid out, unless they are too many to keep.
    kept: Option<Vec<Page>>,
    /// The size of the smallest text in a grid, tile or card, and that of the smallest text of any
    /// kind.
    smallest: [f32; 2],
}

impl DryRun {
    /// Unless a gutter is given, a bound book gets the one that its length calls for.
    pub fn with_design<'a>(
        edition: &Edition<'a>,
        fonts: &Fonts,
        budget: &Budget,
        wanted: RangeInclusive<usize>,
    ) -> Outcome<(Design<'a>, Self)> {
        let attempt = |gutter| {
            let design = Design::new(edition.options, edition.footers(), fonts, gutter, budget)?;
            Self::new(edition, &design, wanted.clone()).map(|dry_run| (design, dry_run))
        };
        let given = edition.options.gutter_inches;
        let mut best = attempt(given.unwrap_or(0.0))?;
        while given.is_none() && edition.is_bound() {
            let needed = gutter_for(best.1.page_count());
            // A grid that fits only the wider page still prints.
            match (needed > best.0.gutter_inches).then(|| attempt(needed)) {
                Some(Ok(narrower)) => best = narrower,
                _ => break,
            }
        }
        Ok(best)
    }

    fn new(edition: &Edition, design: &Design, wanted: RangeInclusive<usize>) -> Outcome<Self> {
        let (mut kept, mut marks, mut steps_to_draw) = (Some(Vec::new()), 0, 0);
        let (cost, mut smallest) = (DrawingCost::of(design.options), [f32::INFINITY; 2]);
        let tally = sequence::lay_out(edition, design, &mut |number, page| {
            for mark in &page.marks {
                if let Mark::Text(text) = mark {
                    let sizes = &mut smallest[usize::from(!text.is_in_play)..];
                    sizes.iter_mut().for_each(|size| *size = size.min(text.block.size));
                }
            }
            if wanted.contains(&number) {
                steps_to_draw += cost.of_page(&page);
                design.budget.expect(steps_to_draw).map_err(stopped)?;
                marks += page.marks.len();
                kept.take_if(|_| marks > MOST_KEPT_MARKS);
                if let Some(kept) = &mut kept {
                    kept.push(page);
                }
            }
            Ok(())
        })?;
        Ok(Self { tally, missing: design.typesetter.missing(), wanted, kept, smallest })
    }

    /// Gives `draw` each page that is wanted.
    pub fn each_page(
        &self,
        edition: &Edition,
        design: &Design,
        mut draw: impl FnMut(&Page) -> Outcome<()>,
    ) -> Outcome<()> {
        match &self.kept {
            Some(pages) => pages.iter().try_for_each(draw),
            None => sequence::lay_out(edition, design, &mut |number, page| {
                if self.wanted.contains(&number) { draw(&page) } else { Ok(()) }
            })
            .map(drop),
        }
    }

    pub fn page_count(&self) -> usize {
        self.tally.total()
    }

    pub fn check_has_page(&self, number: usize) -> Outcome<()> {
        if number <= self.tally.total() {
            return Ok(());
        }
        let all = count(self.tally.total(), "page");
        let detail = format!("`page` is {number}, but these sheets have {all}.");
        Err(Problem::new(Code::BadQuery, detail))
    }

    pub fn count(&self, job: &PrintJob, design: &Design) -> Outcome<PageCount> {
        let entries = self.unprintable_entries(job).into_iter();
        let unprintable = Vec::from_iter(entries.map(|(part, entry, _)| UnprintableEntry {
            entry,
            game: job.is_book().then_some(part.source),
        }));
        if unprintable.is_empty() {
            // A title that cannot be drawn has no entry to be listed by.
            self.check_fonts(job)?;
        }
        let [smallest_letter_size, smallest_text_size] =
            self.smallest.map(|size| size.is_finite().then_some((size * 100.0).round() / 100.0));
        Ok(PageCount {
            player_pages: self.tally.player,
            host_pages: self.tally.host,
            smallest_letter_size,
            smallest_text_size,
            gutter: job.is_book().then_some(design.gutter_inches),
            unprintable,
        })
    }

    /// Refuses more than `most` pages, and suggests only the remedies that would work for this job.
    pub fn check_length(&self, job: &PrintJob, options: &Options, most: usize) -> Outcome<()> {
        let pages = self.tally.total();
        if pages <= most {
            return Ok(());
        }
        let mut ways = Vec::new();
        if self.tally.player.max(self.tally.host) <= most {
            ways.push("`sheets=player` and `sheets=host` apart");
        }
        if options.format == Format::Zip && options.dpi() > USUAL_DPI {
            ways.push("a lower `dpi`");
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
    pub fn check_fonts(&self, job: &PrintJob) -> Outcome<()> {
        const LISTED: usize = 100;
        if self.missing.is_empty() {
            return Ok(());
        }
        let entries = self.unprintable_entries(job);
        let lacks_a_font = self.font_test();
        let name = |entry: &Entry| {
            let name = format!("{} (line {})", quote(&entry.text), entry.line);
            match entry.clue.as_deref().filter(|_| !lacks_a_font(&entry.text)) {
                Some(clue) if lacks_a_font(clue) => format!("the clue {} of {name}", quote(clue)),
                _ => name,
            }
        };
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
            message: format!("No font can draw {}.", name(entry)),
        }));
        Err(problem)
    }

    /// Tells whether a text has a grapheme that was found missing.
    fn font_test(&self) -> impl Fn(&str) -> bool {
        // A grid may hold the capital of a letter that the entry has in lower case.
        let missing: BTreeSet<_> =
            self.missing.iter().map(|grapheme| fold_case(grapheme)).collect();
        move |text| fold_case(text).graphemes(true).any(|grapheme| missing.contains(grapheme))
    }

    /// Finds the entries that no font can draw. Copies of one game are searched only once.
    fn unprintable_entries<'a>(
        &self,
        job: &'a PrintJob,
    ) -> Vec<(&'a JobPart<'a>, usize, &'a Entry)> {
        if self.missing.is_empty() {
            return Vec::new();
        }
        let lacks_a_font = self.font_test();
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
                [&it.text].into_iter().chain(&it.answer).chain(&it.clue).any(|it| lacks_a_font(it))
            })
            .collect()
    }
}
