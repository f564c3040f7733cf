//! Plain text, for terminals.

use crate::catalogue::say;
use crate::model::print::Sheets;
use crate::model::problem::Outcome;
use crate::model::work::Budget;
use crate::print::answer_keys;
use crate::print::edition::{Edition, HeadedPart};
use crate::print::heading::Heading;
use crate::print::plain_text::PlainText;
use crate::print::problems::spend;
use crate::print::section::Section;

const STEPS_PER_ENTRY: u64 = 300;

pub fn write(edition: &Edition, budget: &Budget) -> Outcome<String> {
    let Edition { job, options, games, .. } = edition;
    let mut out = PlainText::new(budget);
    let with_id = |title: String, heading: &Heading| match heading.shown_id() {
        id if id.is_empty() => title,
        id => format!("{title}  [{id}]"),
    };
    for HeadedPart { part, heading } in games.iter().filter(|_| options.has_player_sheets()) {
        out.title(&with_id(heading.in_full(), heading));
        part.game.player_text(heading, &mut out).map_err(|problem| job.blame(part, problem))?;
    }
    let wants = |key: &&HeadedPart| match options.sheets {
        Sheets::CallingCards => key.heading.about.has_cards,
        _ => options.has_host_sheets(),
    };
    for HeadedPart { part, heading } in answer_keys::of(edition).iter().filter(wants) {
        let Heading { about, catalogue, .. } = heading;
        spend(budget, STEPS_PER_ENTRY * about.list.len() as u64)?;
        let name = say!(catalogue, about.key_name);
        let title = say!(catalogue, "list-in-brief", heading = name, items = heading.in_full());
        out.title(&with_id(title, heading));
        if options.sheets != Sheets::CallingCards {
            out.sections(&Section::shortfalls(heading));
        }
        part.game.host_text(heading, &mut out).map_err(|problem| job.blame(part, problem))?;
    }
    let credits = [edition.credit(|it| &it.author), edition.credit(|it| &it.copyright)];
    credits
        .into_iter()
        .chain([options.footer.as_deref()])
        .flatten()
        .for_each(|it| out.paragraph(it));
    Ok(out.finish())
}
