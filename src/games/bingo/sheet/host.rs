//! What the host of a bingo set gets for each round: the calls, the winners and the list.

use std::collections::{BTreeMap, HashSet};

use super::gallery::Gallery;
use super::wording::{announced, how_to_win};
use crate::base::{Card, Outcome, Unused, View};
use crate::games::bingo::model::{Call, Content, Goal, Pattern};
use crate::sheet::{Catalogue, Item, Section, Sheet, SheetContext, bidi, say};
use crate::text::Speller;

/// Longer rows would be hard to search, and could outgrow a page.
const CARDS_A_ROW: usize = 12;
/// More could outgrow a page. The game's JSON and the caller's screen have them all.
const MOST_OTHER_CLUES: usize = 6;

pub fn sheets(game: Content, context: &SheetContext) -> Outcome<Vec<Sheet>> {
    let (catalogue, cards) = (context.catalogue, context.view.chosen(&game.puzzle.cards)?);
    let gallery = Gallery::of(game, context.images);
    let rounds = game.request.settings.goals().zip(game.solution.plays()).zip(1..);
    let sheets = rounds.map(|((goal, (calls, winning_call)), number)| {
        let mut called_on = vec![0; game.puzzle.items.len()];
        for (call, number) in calls.iter().zip(1..) {
            called_on[call.item] = number;
        }
        let round = Round { game, catalogue, cards, number, goal, calls, called_on };
        let winners = round.winners(|card| winning_call[card.number - 1]);
        let mut sections = vec![round.pattern(), round.prizes(), round.call_order(&gallery)];
        sections.extend([round.who_wins_when(&winners), round.full_list()]);
        sections.extend((number == 1).then(|| round.repeats(context)));
        let instructions = round.summary(&context.view, &winners);
        Sheet { subtitle: round.name(), instructions, sections, ..Sheet::default() }
    });
    Ok(sheets.collect())
}

/// The cards that win on each call.
type Winners<'a> = BTreeMap<usize, Vec<&'a Card>>;

struct Round<'a> {
    game: Content<'a>,
    catalogue: &'static Catalogue,
    /// The cards that are printed, which may be only a part of the set.
    cards: &'a [Card],
    number: usize,
    goal: &'a Goal,
    calls: &'a [Call],
    /// For each item, the number of its call.
    called_on: Vec<usize>,
}

impl<'a> Round<'a> {
    fn winners(&self, wins_on: impl Fn(&Card) -> usize) -> Winners<'a> {
        let mut winners = Winners::new();
        for card in self.cards {
            winners.entry(wins_on(card)).or_default().push(card);
        }
        winners
    }

    /// Lists the first few cards by number, each with its name if it has one.
    fn named(&self, cards: &[&Card]) -> String {
        let named = cards.iter().take(CARDS_A_ROW).map(|card| match &card.name {
            Some(name) => format!("{} ({name})", card.number),
            None => card.number.to_string(),
        });
        self.catalogue.list(named.chain((cards.len() > CARDS_A_ROW).then(|| "…".to_owned())))
    }

    fn name(&self) -> Option<String> {
        let total = self.game.solution.plays().count();
        (total > 1).then(|| say!(self.catalogue, "round-of", number = self.number, total = total))
    }

    fn summary(&self, view: &View, winners: &Winners) -> String {
        let Self { game, catalogue, .. } = *self;
        let mut sentences: Vec<_> = self.name().into_iter().collect();
        sentences.push(how_to_win(game, catalogue, self.goal));
        if let Some((&call, cards)) = winners.first_key_value() {
            let range = view.cards.as_ref();
            let message = if range.is_some() { "first-to-win-among" } else { "first-to-win" };
            let (first, last) = range.map_or((0, 0), |range| (*range.start(), *range.end()));
            let count = cards.len();
            let cards = self.named(cards);
            sentences.push(say!(
                catalogue,
                message,
                count = count,
                cards = cards,
                call = call,
                first = first,
                last = last
            ));
        }
        if game.request.settings.wants_single_winner() {
            sentences.push(say!(catalogue, "order-is-for-cards", last = game.puzzle.cards.len()));
        }
        sentences.join(" ")
    }

    /// The rows of a pattern that the cards do not show.
    fn pattern(&self) -> Section {
        let first = self.game.request.settings.goal.pattern();
        let rows = match self.goal.pattern() {
            own @ Pattern::Rows(rows) if own != first => {
                let square = |row, column| if rows.has(row, column) { "■" } else { "□" };
                let row =
                    |row| (0..rows.width()).map(|at| square(row, at)).collect::<Vec<_>>().join(" ");
                (0..rows.height()).map(row).map(Item::new).collect()
            }
            _ => Vec::new(),
        };
        Section { most_columns: 1, ..Section::bare(rows) }
    }

    /// A 90-ball game is played on from one line to a full house.
    fn prizes(&self) -> Section {
        let catalogue = self.catalogue;
        let prizes = ["one-line", "two-lines", "full-house"].into_iter().enumerate();
        let prizes = prizes.filter(|_| self.game.request.settings.has_tickets()).filter_map(
            |(lines_before, prize)| {
                let (call, cards) =
                    self.winners(|card| self.rows_done(card)[lines_before]).pop_first()?;
                let cards = say!(
                    catalogue,
                    "card-numbers",
                    count = cards.len(),
                    cards = self.named(&cards)
                );
                let aside = say!(catalogue, "called-on", number = call);
                Some(Item { label: say!(catalogue, prize), aside, ..Item::new(cards) })
            },
        );
        Section { most_columns: 1, ..Section::new(catalogue, "prizes", prizes) }
    }

    /// The calls that finish a row of the card, in order.
    fn rows_done(&self, card: &Card) -> Vec<usize> {
        let done = |row: &Vec<Option<u32>>| {
            row.iter().flatten().map(|&item| self.called_on[item as usize]).max()
        };
        let mut calls: Vec<_> = card.cells.iter().filter_map(done).collect();
        calls.sort_unstable();
        calls
    }

    fn call_order(&self, gallery: &Gallery) -> Section {
        let catalogue = self.catalogue;
        let item = |(call, number): (&Call, usize)| {
            let mut clues = call.clue.iter().chain(&call.other_clues);
            let (text, mut note) = match clues.next() {
                Some(clue) => (clue.clone(), call.text.clone()),
                None => (announced(self.game, call.item), String::new()),
            };
            let others = catalogue.list(clues.by_ref().take(MOST_OTHER_CLUES));
            if !others.is_empty() {
                let others =
                    catalogue.list([&*others].into_iter().chain(clues.next().map(|_| "…")));
                note = bidi::joined([note, say!(catalogue, "other-clues", clues = others)], " · ");
            }
            Item { note, image: gallery.items[call.item], ..Item::numbered(number, text) }
        };
        let calls = Section::new(catalogue, "call-order", self.calls.iter().zip(1..).map(item));
        // A number to call must stand out from the number of its call.
        let bold_texts = calls.items.iter().all(|item| item.note.is_empty());
        Section { ticks: true, bold_texts, ..calls }
    }

    fn who_wins_when(&self, winners: &Winners) -> Section {
        let catalogue = self.catalogue;
        let rows = winners.iter().flat_map(|(&call, cards)| {
            cards.chunks(CARDS_A_ROW).map(move |cards| Item {
                label: say!(catalogue, "call-label", number = call),
                ..Item::new(say!(
                    catalogue,
                    "card-numbers",
                    count = cards.len(),
                    cards = self.named(cards)
                ))
            })
        });
        Section::new(catalogue, "who-wins-when", rows)
    }

    fn full_list(&self) -> Section {
        let items = self.game.puzzle.items.iter().zip(&self.called_on).zip(1..);
        let items = items.map(|((item, &call), number): (_, usize)| Item {
            label: item.entry.map(|_| number.to_string()).unwrap_or_default(),
            aside: say!(self.catalogue, "called-on", number = call),
            ..Item::new(&item.text)
        });
        Section::new(self.catalogue, "full-list", items)
    }

    /// A repeated entry whose clue was kept is not among these.
    fn repeats(&self, context: &SheetContext) -> Section {
        let request = self.game.request;
        let kept: HashSet<&String> = self.calls.iter().flat_map(|call| &call.other_clues).collect();
        let speller = Speller::for_clues(&request.settings.common, &request.list);
        let clue_of = |unused: &Unused| speller.clue(&request.list[unused.entry]);
        let unused = context.repeats().iter();
        Section::left_out(
            unused.filter(|repeat| clue_of(repeat).is_none_or(|clue| !kept.contains(&clue))),
            self.catalogue,
        )
    }
}
