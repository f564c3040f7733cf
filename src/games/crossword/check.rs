//! Recounts a crossword, from the runs of letters in its grid.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Answer, Clue, Content, Settings};
use crate::base::limits::LARGEST_CROSSWORD;
use crate::base::{Cell, Check, Direction, Entry, Letter, Reason, Way};
use crate::recount::{Reader, Spelled, count, entries, letters_of, spelling};

pub const MEANINGS: &[(&str, &str)] = &[
    ("grid-size", "The grid is within its bounds, and has no empty edge"),
    ("words-at-their-answers", "Answers that are a whole run of letters, and its only answer"),
    ("stray-runs", "Runs of letters that are no answer"),
    ("pieces", "Connected pieces; a figure where several are allowed"),
    ("wrong-numbers", "Answers whose number is not that of their first square"),
    ("blank-grid", "The player's grid fits the key, and `digraphs` the language"),
    ("clues", "The clues' numbers, texts, enumerations and cells are right"),
    ("crossings", "A figure: squares that two answers share"),
    ("squares", "A figure: squares that hold a letter"),
];

pub fn checks(Content { request, puzzle, solution }: Content) -> Vec<Check> {
    let (list, settings) = (&request.list, &request.settings);
    let reader = Reader::new(list, &settings.letters);
    let spelled = entries::spell_all(list, &reader, Reader::letters);
    let is_sound = solution.grid.len() == puzzle.height
        && solution.grid.iter().all(|row| row.len() == puzzle.width)
        && puzzle.width.max(puzzle.height) <= LARGEST_CROSSWORD;
    let rows = if is_sound { &solution.grid[..] } else { &[] };
    let grid = Grid::new(rows, spelling::reads_right_to_left(list));

    let runs = grid.runs();
    let numbers = grid.numbers(&runs);
    let is_its_run = |answer: &&Answer| {
        let (Some(run), Some(letters)) =
            (runs.get(&(answer.start, answer.direction)), letters_of(&spelled, answer.entry))
        else {
            return false;
        };
        run.iter().filter_map(|&cell| cell.of(rows)).eq(letters)
            && run.last() == Some(&answer.end)
            && answer.text == list[answer.entry].text
    };
    let mut answers = entries::once_each(&solution.words, list.len(), |answer| answer.entry);
    answers.retain(is_its_run);
    let answered: FxHashSet<_> =
        answers.iter().map(|answer| (answer.start, answer.direction)).collect();

    let blank = |row| {
        (0..grid.width)
            .map(|column| {
                let cell = Cell { row, column };
                cell.of(rows).map(|_| numbers.get(&cell).copied().unwrap_or(0))
            })
            .collect::<Vec<_>>()
    };
    let clues = |way| {
        let clue = |answer: &&Answer| Clue {
            number: numbers[&answer.start],
            clue: reader.clue(&list[answer.entry]),
            enumeration: enumeration(&list[answer.entry], &reader),
            cells: runs[&(answer.start, way)].clone(),
        };
        let mut clues: Vec<_> =
            answers.iter().filter(|answer| answer.direction == way).map(clue).collect();
        clues.sort_by_key(|clue| clue.number);
        clues
    };
    let letters: usize = runs.values().map(Vec::len).sum();
    let judge = ReasonJudge::new(&grid, &spelled, &answers, settings);
    let texts = solution.words.iter().map(|answer| answer.text.as_str());
    let (most_columns, most_rows) = settings.bounds();
    vec![
        Check::holds(
            "grid-size",
            grid.is_cropped() && grid.width <= most_columns && rows.len() <= most_rows,
        ),
        Check::equal("words-at-their-answers", solution.words.len(), answered.len()),
        Check::none("stray-runs", runs.len() - answered.len()),
        match settings.allows_pieces() {
            true => Check::figure("pieces", grid.pieces()),
            false => Check::equal("pieces", 1, grid.pieces()),
        },
        Check::none(
            "wrong-numbers",
            count(&answers, |answer| numbers[&answer.start] != answer.number),
        ),
        Check::holds(
            "blank-grid",
            (0..rows.len()).map(blank).eq(puzzle.grid.iter().cloned())
                && puzzle.digraphs == reader.digraphs(),
        ),
        Check::holds(
            "clues",
            puzzle.across == clues(Way::Across) && puzzle.down == clues(Way::Down),
        ),
        Check::figure("crossings", letters.saturating_sub(grid.squares.len())),
        Check::figure("squares", grid.squares.len()),
        entries::word_bank(settings.word_bank(), puzzle.words.as_deref(), texts),
        entries::title(request, puzzle.title.as_deref()),
        entries::reading_direction(list, puzzle.rtl),
        entries::accounted_for(
            list,
            solution.words.iter().map(|answer| answer.entry),
            &solution.left_out,
        ),
        entries::false_reasons(&spelled, &solution.left_out, |entry, word, reason| {
            judge.is_true(entry, word, reason)
        }),
    ]
}

fn enumeration(entry: &Entry, reader: &Reader) -> String {
    let mut text = String::new();
    let mut run = 0;
    for tile in reader.tiles(&reader.grid_text(entry)).unwrap_or_default() {
        match &*tile {
            " " => text += &format!("{},", std::mem::take(&mut run)),
            "-" => text += &format!("{}-", std::mem::take(&mut run)),
            _ => run += 1,
        }
    }
    format!("{text}{run}")
}

type Runs = FxHashMap<(Cell, Way), Vec<Cell>>;

struct Grid<'a> {
    rows: &'a [Vec<Option<Letter>>],
    width: usize,
    rtl: bool,
    squares: Vec<Cell>,
}

impl<'a> Grid<'a> {
    fn new(rows: &'a [Vec<Option<Letter>>], rtl: bool) -> Self {
        let width = rows.first().map_or(0, Vec::len);
        let squares = Cell::all(width, rows.len()).filter(|cell| cell.of(rows).is_some()).collect();
        Self { rows, width, rtl, squares }
    }

    fn has(&self, cell: Cell) -> bool {
        cell.of(self.rows).is_some()
    }

    fn direction(&self, way: Way) -> Direction {
        match way {
            Way::Down => Direction::S,
            Way::Across if self.rtl => Direction::W,
            Way::Across => Direction::E,
        }
    }

    /// Whether each edge of the grid has a square on it.
    fn is_cropped(&self) -> bool {
        let touches = |edge: &dyn Fn(&Cell) -> bool| self.squares.iter().any(edge);
        touches(&|cell| cell.row == 0)
            && touches(&|cell| cell.column == 0)
            && touches(&|cell| cell.row + 1 == self.rows.len())
            && touches(&|cell| cell.column + 1 == self.width)
    }

    /// Every run of two or more letters, by its first square and its way.
    fn runs(&self) -> Runs {
        let mut runs = Runs::default();
        for way in [Way::Across, Way::Down] {
            let direction = self.direction(way);
            for &start in &self.squares {
                if !self.has(start.toward(direction.opposite(), 1))
                    && self.has(start.toward(direction, 1))
                {
                    let run = (0..).map(|steps| start.toward(direction, steps));
                    runs.insert((start, way), run.take_while(|&cell| self.has(cell)).collect());
                }
            }
        }
        runs
    }

    fn numbers(&self, runs: &Runs) -> BTreeMap<Cell, usize> {
        let mut starts: Vec<_> =
            runs.keys().map(|(start, _)| *start).collect::<BTreeSet<_>>().into_iter().collect();
        if self.rtl {
            starts.sort_by_key(|cell| (cell.row, std::cmp::Reverse(cell.column)));
        }
        starts.into_iter().zip(1..).collect()
    }

    fn pieces(&self) -> usize {
        let mut unseen: FxHashSet<_> = self.squares.iter().copied().collect();
        count(&self.squares, |&&start| {
            let mut reached: Vec<_> = unseen.take(&start).into_iter().collect();
            let is_new = !reached.is_empty();
            while let Some(cell) = reached.pop() {
                let sides = Direction::ALL.into_iter().step_by(2);
                reached.extend(sides.filter_map(|side| unseen.take(&cell.toward(side, 1))));
            }
            is_new
        })
    }

    /// Whether `word` could be added with its letter `index` on `anchor`, running `way`.
    fn could_cross(
        &self,
        word: &[Letter],
        index: usize,
        anchor: Cell,
        way: Way,
        (most_columns, most_rows): (usize, usize),
    ) -> bool {
        let direction = self.direction(way);
        let back = direction.opposite();
        let side = Direction::ALL[(direction as usize + 2) % 8];
        let start = anchor.toward(back, index);
        let (extent, from_edge) = match direction {
            Direction::S => (self.rows.len(), anchor.row),
            Direction::E => (self.width, anchor.column),
            _ => (self.width, self.width - 1 - anchor.column),
        };
        let new_extent = index.max(from_edge) + (word.len() - index).max(extent - from_edge);
        let takes = |(steps, letter): (usize, &Letter)| {
            let cell = start.toward(direction, steps);
            match cell.of(self.rows) {
                Some(there) => there == letter && !self.has(cell.toward(direction, 1)),
                None => {
                    !self.has(cell.toward(side, 1)) && !self.has(cell.toward(side.opposite(), 1))
                }
            }
        };
        new_extent <= if way == Way::Down { most_rows } else { most_columns }
            && !self.has(start.toward(back, 1))
            && !self.has(start.toward(direction, word.len()))
            && word.iter().enumerate().all(takes)
    }
}

/// Judges the reasons for leaving an answer out.
struct ReasonJudge<'a> {
    grid: &'a Grid<'a>,
    settings: &'a Settings,
    /// The usable entries that have each letter.
    holders: FxHashMap<&'a Letter, BTreeSet<usize>>,
    /// The entries that a chain of shared letters links to a placed one.
    linked: FxHashSet<usize>,
}

impl<'a> ReasonJudge<'a> {
    fn new(
        grid: &'a Grid,
        spelled: &'a [Spelled],
        answers: &[&Answer],
        settings: &'a Settings,
    ) -> Self {
        let fits = |word: &&[Letter]| word.len() <= settings.longest_answer();
        let usable = |entry| letters_of(spelled, entry).filter(fits);
        let mut holders: FxHashMap<_, BTreeSet<_>> = FxHashMap::default();
        for entry in 0..spelled.len() {
            for letter in usable(entry).unwrap_or_default() {
                holders.entry(letter).or_default().insert(entry);
            }
        }
        let mut reached: Vec<_> = answers.iter().map(|answer| answer.entry).collect();
        let (mut linked, mut followed) =
            (reached.clone().into_iter().collect::<FxHashSet<_>>(), FxHashSet::default());
        while let Some(entry) = reached.pop() {
            for letter in usable(entry).unwrap_or_default().iter().filter(|&l| followed.insert(l)) {
                reached.extend(holders[letter].iter().filter(|&&other| linked.insert(other)));
            }
        }
        Self { grid, settings, holders, linked }
    }

    fn is_true(&self, entry: usize, word: &[Letter], reason: Reason) -> bool {
        if word.len() > self.settings.longest_answer() {
            return reason == Reason::TooLong;
        }
        if self.settings.allows_pieces() {
            return reason == Reason::NoRoom && !self.has_a_crossing(word);
        }
        let is_alone = word.iter().all(|letter| self.holders[letter].len() == 1);
        match reason {
            Reason::NoSharedLetter => is_alone,
            Reason::NotConnected => !is_alone && !self.linked.contains(&entry),
            Reason::NoRoom => self.linked.contains(&entry) && !self.has_a_crossing(word),
            _ => false,
        }
    }

    fn has_a_crossing(&self, word: &[Letter]) -> bool {
        let grid = self.grid;
        grid.squares.iter().any(|&anchor| {
            let mut indexes =
                (0..word.len()).filter(|&index| anchor.of(grid.rows) == Some(&word[index]));
            indexes.any(|index| {
                [Way::Across, Way::Down]
                    .into_iter()
                    .any(|way| grid.could_cross(word, index, anchor, way, self.settings.bounds()))
            })
        })
    }
}
