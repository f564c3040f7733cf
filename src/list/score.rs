//! Rates how little a reading looks like a word list. The reading that costs least is taken.
//!
//! A separator costs more the less certain it is. An entry costs for each sign within it that it
//! should have been divided. So a separator is used only where it removes more cost than it adds.

use super::measure::{is_capital, most, weigh};
use super::row::{Cut, Item, Row};
use super::signs::{self, COMMAS, Divider, Halves, SEMICOLONS, reads_as_clue, reads_as_name};
use super::vocabulary::{parts_forms, without_forms};
use crate::base::reading::Separator;

/// A reading whose cost is within this of the best one's is offered as an alternative.
pub const CLOSE: i32 = 20;
/// The cost of a reading that is worth offering, but clearly the less likely.
pub const DOUBTFUL: i32 = 10;
/// With no more than this between two readings, there is no telling which was meant.
pub const TIED: i32 = 4;

/// The first number is what a sign costs if every entry has it. The second is added as soon as two
/// entries do, which makes a few obvious clues count however long the list is.
type Weight = (usize, usize);
const CERTAIN: Weight = (60, 60);
const STRONG: Weight = (40, 40);
const FAIR: Weight = (22, 20);
const POSSIBLE: Weight = (44, 0);
const WEAK: Weight = (20, 0);

/// Each sign that an entry should have been divided, with whether this one has it.
fn flaws(
    Item { row, text, clue, .. }: &Item,
    divider: &Divider,
    has_forms: bool,
) -> [(bool, Weight); 11] {
    let text = &*if has_forms { without_forms(text) } else { (*text).into() };
    let clue = clue.filter(|_| !row.typed.ends_with('"')).unwrap_or_default();
    let sign = signs::at_any_sign(text);
    let spaced = sign.filter(|(entry, clue): &Halves| entry.len() + clue.len() + 1 < text.len());
    let is_clue = spaced.is_some_and(reads_as_clue);
    let is_pair = !is_clue && spaced.is_some_and(|halves| !reads_as_name(halves));
    let commas = text.matches(COMMAS).take(3).count();
    // After a capital, a comma is more likely that of a sentence.
    let at_comma = text.split_once(", ").or(text.split_once('，')).filter(|_| !is_capital(text));
    let is_series = commas == 2 || (commas == 1 && at_comma.is_some_and(reads_as_clue));
    let goes_on = |rest| signs::at_gap(rest).is_some() || signs::unmarked(rest) != rest;
    let has_gap = signs::at_gap(text).is_some_and(|parts| reads_as_clue(parts) || goes_on(parts.1));
    let has_symbols = signs::symbols(text).is_some_and(|run| !"-–/_+&:".contains(run));
    let is_csv = signs::at_tight(text, ',').is_some();
    // Before a typed clue, "heron,egret" is two words for one thing.
    let may_be_csv = clue.is_empty() || divider.is(Separator::Semicolon);
    let hides_semicolon = divider.is(Separator::Comma) && signs::at_tight(clue, ';').is_some();
    [
        (text.contains('\t') || clue.contains('\t'), CERTAIN),
        ((is_csv && may_be_csv) || text.contains('|'), STRONG),
        (text.contains(SEMICOLONS) || hides_semicolon, STRONG),
        (is_clue, STRONG),
        (is_pair, FAIR),
        (sign.is_some() && !is_clue && !is_pair, POSSIBLE),
        (commas > 2, (60, 10)),
        (sign.is_none() && signs::at_sentence(text).is_some(), (30, 0)),
        (is_series, POSSIBLE),
        (if is_csv { !may_be_csv } else { commas == 1 && !is_series }, WEAK),
        (has_gap || signs::at_script(text).is_some() || has_symbols && sign.is_none(), POSSIBLE),
    ]
}

pub fn entries(items: &[Item], divider: &Divider) -> i32 {
    let is_mixed =
        |item: &&Item| item.clue.is_some() || !item.text.chars().all(char::is_alphanumeric);
    let texts: Vec<_> = items.iter().map(|item| item.text).collect();
    let has_forms = [',', ';'].into_iter().any(|sign| parts_forms(&texts, sign));
    let flaws: Vec<_> =
        items.iter().filter(is_mixed).map(|item| flaws(item, divider, has_forms)).collect();
    let cost = |(at, &(_, (everywhere, at_all))): (usize, &(bool, Weight))| {
        let count = flaws.iter().filter(|flaws| flaws[at].0).count();
        everywhere * count / items.len() + at_all * count.min(2) / items.len().min(2)
    };
    let cost: usize = flaws.first().into_iter().flatten().enumerate().map(cost).sum();
    // One entry is no list.
    cost as i32 + weigh([(items.len() == 1, 25)])
}

/// The cost of using `divider` on rows, of which `undivided` in a hundred lack it and need it.
pub fn divider(divider: &Divider, rows: &[Row], undivided: i32, runs_on: bool) -> i32 {
    let divided = || rows.iter().filter(|row| row.cut != Cut::Whole);
    match divider {
        Divider::Named(Separator::None | Separator::Tab) => 0,
        Divider::Named(Separator::Comma | Separator::Semicolon | Separator::Pipe) => {
            let is_prose = !runs_on && most(divided(), |row| row.cut == Cut::Loose);
            let has_clue = |row: &Row| row.texts().skip(1).flat_map(signs::at_any_sign).count() > 0;
            let is_before_clues = is_prose && rows.len() > 1 && most(rows, has_clue);
            10 + undivided / 5 + weigh([(is_prose, 12), (is_before_clues, 40)])
        }
        Divider::Literal(sign) if sign == " " => 40,
        Divider::Literal(sign) if sign != signs::GAP => 18,
        _ => 18 + undivided / 4,
    }
}
