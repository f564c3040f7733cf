//! Plays each round of a bingo set through.

use super::Recount;
use crate::base::{Cell, Check};
use crate::games::bingo::model::{Call, FirstWin, Goal, NamedPattern, Pattern, Round};
use crate::recount::count;

const FIRST_WINNERS: &str = "first-winners";

/// What a document says of one round.
struct Stated<'a> {
    sets: &'a [Vec<Cell>],
    sets_to_win: usize,
    calls: &'a [Call],
    winning_call: &'a [usize],
    first_win: &'a FirstWin,
}

impl Recount<'_> {
    pub(super) fn first_round(&self) -> [Check; 5] {
        let Self { settings, puzzle, solution, .. } = self;
        let stated = Stated {
            sets: &puzzle.winning_sets,
            sets_to_win: puzzle.sets_to_win,
            calls: &solution.calls,
            winning_call: &solution.winning_call,
            first_win: &solution.first_win,
        };
        self.play(&settings.goal, stated)
    }

    /// Each later round must pass all the checks of the first.
    pub(super) fn later_rounds(&self) -> Vec<Check> {
        let (goals, rounds) = (self.settings.later_goals(), &self.solution.rounds);
        let asked = goals.len();
        if asked == 0 && rounds.is_empty() {
            return Vec::new();
        }
        let played: Vec<_> = goals
            .zip(rounds)
            .map(|(goal, round)| {
                let Round { winning_sets: sets, sets_to_win, calls, winning_call, first_win } =
                    round;
                self.play(
                    goal,
                    Stated { sets, sets_to_win: *sets_to_win, calls, winning_call, first_win },
                )
            })
            .collect();
        let is_tie = |check: &&Check| check.name == FIRST_WINNERS && check.actual > 1;
        vec![
            Check::equal("rounds", asked, rounds.len()),
            Check::none(
                "faulty-rounds",
                count(&played, |checks| checks.iter().any(|check| !check.ok)),
            ),
            Check::figure("tied-rounds", count(played.iter().flatten(), is_tie)),
        ]
    }

    fn winning_sets(&self, goal: &Goal) -> Vec<Vec<Cell>> {
        let (width, height) = self.settings.sides();
        let cell = |row, column| Cell { row, column };
        let rows =
            (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect::<Vec<_>>());
        let columns =
            (0..width).map(|column| (0..height).map(|row| cell(row, column)).collect::<Vec<_>>());
        let falling: Vec<_> = (0..height).map(|row| cell(row, row)).collect();
        let rising: Vec<_> =
            (0..height).zip((0..width).rev()).map(|(row, column)| cell(row, column)).collect();
        let mut only = match goal.pattern() {
            Pattern::Named(NamedPattern::Line) if self.is_ticket() => return rows.collect(),
            Pattern::Named(NamedPattern::Line) => {
                return rows
                    .chain(columns)
                    .chain([falling, rising].into_iter().filter(|_| width == height))
                    .collect();
            }
            Pattern::Named(NamedPattern::Corners) => {
                vec![
                    cell(0, 0),
                    cell(0, width - 1),
                    cell(height - 1, 0),
                    cell(height - 1, width - 1),
                ]
            }
            Pattern::Named(NamedPattern::X) => [falling, rising].concat(),
            Pattern::Named(NamedPattern::Blackout) => rows.flatten().collect(),
            Pattern::Rows(picture) => {
                rows.flatten().filter(|at| picture.has(at.row, at.column)).collect()
            }
        };
        only.sort_unstable();
        only.dedup();
        vec![only]
    }

    fn is_right(&self, Call { item, text, clue, other_clues }: &Call) -> bool {
        self.puzzle.items.get(*item).is_some_and(|item| {
            let own = item.entry.and_then(|entry| self.clues.get(entry)?.as_ref());
            let others = item.entry.and_then(|entry| self.other_clues.get(&entry));
            item.text == *text
                && own == clue.as_ref()
                && others.map_or(&[][..], Vec::as_slice) == other_clues.as_slice()
        })
    }

    fn play(&self, goal: &Goal, stated: Stated) -> [Check; 5] {
        let puzzle = self.puzzle;
        let mut called_on = vec![usize::MAX; puzzle.items.len()];
        for (number, call) in stated.calls.iter().enumerate().rev() {
            if self.is_right(call) {
                called_on[call.item] = number + 1;
            }
        }
        let called = count(&called_on, |&&call| call != usize::MAX);
        let surplus = stated.calls.len().saturating_sub(puzzle.items.len());

        let sets = self.winning_sets(goal);
        let needed = goal.sets_to_win();
        let width = self.settings.sides().0;
        let mut marked_on = Vec::new();
        let mut finishes = Vec::with_capacity(sets.len());
        let wins: Vec<_> = self
            .cards
            .iter()
            .map(|card| {
                let call = |item: u32| called_on.get(item as usize).copied().unwrap_or(usize::MAX);
                marked_on.clear();
                card.cells
                    .iter()
                    .for_each(|row| marked_on.extend(row.iter().map(|cell| cell.map_or(0, call))));
                let finish = |set: &Vec<Cell>| {
                    set.iter().fold(0, |last, at| last.max(marked_on[at.row * width + at.column]))
                };
                finishes.clear();
                finishes.extend(sets.iter().map(finish));
                *finishes.select_nth_unstable(needed - 1).1
            })
            .collect();
        let call = wins.iter().copied().min().unwrap_or(0);
        let winners = self.cards.iter().zip(&wins).filter(|(_, wins_on)| **wins_on == call);
        let first = FirstWin { call, cards: winners.map(|(card, _)| card.number).collect() };
        let right_wins = count(wins.iter().zip(stated.winning_call), |(a, b)| a == b);
        [
            Check::equal("items-called-once", puzzle.items.len(), called.saturating_sub(surplus)),
            Check::holds("winning-sets", stated.sets == sets && stated.sets_to_win == needed),
            Check::equal(
                "winning-calls",
                puzzle.cards.len().max(stated.winning_call.len()),
                right_wins,
            ),
            Check::holds("first-win", *stated.first_win == first),
            Check::figure(FIRST_WINNERS, first.cards.len()),
        ]
    }
}
