//! From a theme to a list that suits a game.

use super::client::ModelClient;
use super::prompt::Prompt;
use super::vetting::{Shortlist, Vetter};
use super::{
    Ideas, LanguageChoice, MOST_ASKS, is_without_a_list, library, not_configured, tidy, too_few,
};
use crate::base::{Concern, Outcome, Problem, Warning, count};
use crate::ideas::model::{IdeasRequest, Source, Suggestions};

impl Ideas {
    pub async fn suggest(&self, request: &IdeasRequest) -> Outcome<Suggestions> {
        let language = request.language.as_ref();
        let theme = self.screened(&request.theme, language)?;
        if theme.is_empty() {
            return Err(Problem::field(
                "/theme",
                "The theme is blank; say what the list is about.",
            ));
        }
        let new_shortlist = || Shortlist::new(Vetter::new(&self.screen, language), request.game);
        let mut shortlist = new_shortlist();
        let asked = match &self.client {
            Some(client) => ask(client, request, &theme, &mut shortlist).await,
            None => Err(not_configured("it knows only its built-in English themes")),
        };
        self.metrics.count_rejected(&shortlist.rejected);
        let source = match asked {
            Ok(()) => Source::Model,
            Err(problem) => {
                let built_in = library::matching(&theme, language);
                let mut list =
                    built_in.filter(|_| is_without_a_list(&problem)).ok_or(problem)?.list.clone();
                fastrand::shuffle(&mut list);
                shortlist = new_shortlist();
                shortlist.consider(list);
                Source::Library
            }
        };

        let wanted = request.count();
        let shortfall = (shortlist.len() < wanted).then(|| {
            let message = format!("Only {} of the {wanted} ideas were found.", shortlist.len());
            Warning::new(Concern::ShortList, Vec::new(), message)
        });
        let (list, rejected) = shortlist.finish(wanted);
        Ok(Suggestions::new(source, list, rejected, shortfall))
    }
}

async fn ask(
    client: &ModelClient,
    request: &IdeasRequest,
    theme: &str,
    shortlist: &mut Shortlist<'_>,
) -> Outcome<()> {
    let language =
        LanguageChoice { named: request.language.as_ref(), may_be_unscreened: request.unscreened };
    language.check_request(theme)?;
    let turn = client.turn()?;
    for ask in 0..MOST_ASKS {
        let reply = turn.ask(&Prompt::for_ideas(request, theme, ask > 0)).await?;
        shortlist.vetter.screen_as(language.of_reply(reply.language.as_deref())?);
        shortlist.consider(tidy::ideas(reply.list));
        if shortlist.len() >= request.fewest() {
            return Ok(());
        }
    }
    let usable = count(shortlist.len(), "usable idea");
    let advice = "Try again, with a broader theme or a smaller `count` or `size`.";
    Err(too_few(&usable, request.fewest(), &shortlist.rejected, advice))
}
