//! Turns a job into a file.

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use parley::fontique::Blob;

use super::edition::Edition;
use super::format::Holds;
use super::formats::{self, Writer};
use super::images;
use super::job::PrintJob;
use super::layout::dry_run::Layout;
use super::options::{Paper, PrintOptions};
use super::problems::failed;
use super::typesetting::font_folder;
use super::typesetting::fonts::Fonts;
use crate::base::{Budget, Halt, Outcome};

pub struct Renderer {
    /// The operator's font files, which were checked at start-up and stay mapped.
    font_files: Vec<Blob<u8>>,
    /// The fonts are indexed for the first sheet, so a server that only sends JSON never pays for
    /// them.
    fonts: OnceLock<Fonts>,
}

impl Renderer {
    pub fn new(font_folder: Option<&Path>) -> io::Result<Self> {
        let font_files = font_folder.map(font_folder::read).transpose()?.unwrap_or_default();
        Ok(Self { font_files, fonts: OnceLock::new() })
    }

    /// Gives the job's title and its file, in any format but the game's own JSON.
    pub fn print(
        &self,
        job: &PrintJob,
        options: &PrintOptions,
        budget: &Budget,
    ) -> Result<(String, Vec<u8>), Halt> {
        budget.leave_inline_lane()?;
        let language = job.parts[0].game.about().language.or(options.locale.as_ref());
        let usual = language.filter(|_| !options.is_paper_chosen).map(Paper::usual_for);
        let options = &PrintOptions { paper: usual.unwrap_or(options.paper), ..options.clone() };
        let edition = Edition::new(job, options, options.format.has_pages().then(|| self.fonts()))?;
        let printed = match formats::writer(options.format) {
            Some(Writer::FromSheets(write)) => write(&edition, budget),
            Some(Writer::FromLayout(write)) => {
                self.lay_out(&edition, budget).and_then(|layout| write(&layout))
            }
            None => Err(failed("file")),
        };
        // A stopped job skips text, so its result must be thrown away.
        budget.check()?;
        Ok((edition.title, printed?))
    }

    fn lay_out<'a>(&self, edition: &'a Edition, budget: &Budget) -> Outcome<Layout<'a>> {
        images::check_all_are_shown(edition)?;
        let layout = Layout::new(edition, self.fonts(), budget)?;
        if edition.options.format.holds != Holds::PageCount {
            layout.check()?;
        }
        Ok(layout)
    }

    pub(super) fn fonts(&self) -> &Fonts {
        self.fonts.get_or_init(|| Fonts::new(&self.font_files))
    }
}
