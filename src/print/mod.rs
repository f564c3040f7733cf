//! Games on paper, and in the other formats that are not the game's own JSON.
//!
//! A game is laid out into pages of shapes and set text, one page at a time. PDF, SVG, PNG and the
//! page count are all read from that layout, so they cannot disagree.

mod about;
mod answer_keys;
#[cfg(test)]
mod audit;
mod block;
mod cache;
mod design;
mod dry_run;
mod edition;
mod font_folder;
mod fonts;
mod formats;
mod front_matter;
mod games;
mod grid;
mod heading;
mod images;
mod job;
pub mod options;
mod page;
mod page_flow;
mod plain_text;
mod printable;
mod problems;
mod row;
mod section;
mod sequence;
mod shaper;
mod table;
mod type_stock;
mod typeset;

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use parley::fontique::Blob;

use self::dry_run::DryRun;
use self::edition::Edition;
use self::fonts::Fonts;
use self::formats::{pdf, plain, png, raw_json, svg};
pub use self::images::take_images;
pub use self::job::{JobPart, PrintJob};
pub use self::printable::Printable;
use crate::model::print::{Format, Options, PDF_PAGES, Paper};
use crate::model::problem::{Code, Outcome, Problem};
use crate::model::work::{Budget, Halt};

pub struct Printer {
    /// The operator's font files, which were checked at start-up and stay mapped.
    font_files: Vec<Blob<u8>>,
    /// The fonts are indexed for the first sheet, so a server that only sends JSON never pays for
    /// them.
    fonts: OnceLock<Fonts>,
}

impl Printer {
    pub fn new(font_folder: Option<&Path>) -> io::Result<Self> {
        let font_files = font_folder.map(font_folder::read).transpose()?.unwrap_or_default();
        Ok(Self { font_files, fonts: OnceLock::new() })
    }

    /// Gives the job's title and its file, in any format but the game's own JSON.
    pub fn print(
        &self,
        job: &PrintJob,
        options: &Options,
        budget: &Budget,
    ) -> Result<(String, Vec<u8>), Halt> {
        budget.leave_inline_lane()?;
        let language = job.parts[0].game.about().language.or(options.locale.as_ref());
        let usual = language.filter(|_| !options.is_paper_chosen).map(Paper::usual_for);
        let options = &Options { paper: usual.unwrap_or(options.paper), ..options.clone() };
        let needs_fonts = !matches!(options.format, Format::Text | Format::Ipuz);
        let edition = Edition::new(job, options, needs_fonts.then(|| self.fonts()))?;
        let printed = match options.format {
            Format::Text => plain::write(&edition, budget).map(String::into_bytes),
            Format::Ipuz => formats::ipuz::write(&edition).map(String::into_bytes),
            _ => draw(&edition, self.fonts(), budget),
        };
        // A stopped job skips text, so its result must be thrown away.
        budget.check()?;
        Ok((edition.title, printed?))
    }

    fn fonts(&self) -> &Fonts {
        self.fonts.get_or_init(|| Fonts::new(&self.font_files))
    }
}

/// Everything that can be refused is refused before a page is drawn.
fn draw(edition: &Edition, fonts: &Fonts, budget: &Budget) -> Outcome<Vec<u8>> {
    let Edition { job, options, title, .. } = edition;
    let (format, page) = (options.format, options.page.unwrap_or(1));
    let (wanted, most) = match format {
        Format::Pdf => (1..=PDF_PAGES, PDF_PAGES),
        Format::Zip => (1..=options.most_pages_in_a_zip(), options.most_pages_in_a_zip()),
        _ => (page..=page, usize::MAX),
    };
    images::check_all_are_shown(job, &options.images)?;
    let (design, dry_run) = &DryRun::with_design(edition, fonts, budget, wanted.clone())?;
    if format == Format::Pages {
        return Ok(raw_json(&dry_run.count(job, design)?)?.get().into());
    }
    dry_run.check_fonts(job)?;
    dry_run.check_length(job, options, most)?;
    dry_run.check_has_page(*wanted.start())?;

    match format {
        Format::Pdf => {
            let mut pdf = pdf::Writer::new(design, edition);
            dry_run.each_page(edition, design, |page| pdf.add(page))?;
            pdf.finish()
        }
        Format::Zip => {
            let mut zip = png::Archive::new(design, dry_run.page_count());
            dry_run.each_page(edition, design, |page| zip.add(page))?;
            zip.finish()
        }
        Format::Svg | Format::Png => {
            let mut file = Vec::new();
            dry_run.each_page(edition, design, |page| {
                file = match format {
                    Format::Svg => svg::write(page, design, title)?.into_bytes(),
                    _ => png::Writer::new(design).write(page)?,
                };
                Ok(())
            })?;
            Ok(file)
        }
        _ => Err(Problem::new(Code::Internal, "This format has no pages.")),
    }
}
