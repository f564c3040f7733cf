//! Finds the row that names the columns.

use super::options::{Header, bad_query};
use super::reader::{Reader, most, word_count};
use super::table::{Cell, Row};
use super::{columns, limits, outline};
use crate::model::problem::Outcome;
use crate::model::reading::SkipReason;
use crate::model::words::quote;
use crate::text;

/// A header further down is found only with `header`.
const ROWS_SEARCHED: usize = 12;

/// What a column's name says about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Text,
    /// Names the entries too, but is as likely to be an entry itself.
    Answer,
    Clue,
    /// Either side of a vocabulary list.
    Language,
    Other,
}

/// In folded case. Of two columns with one meaning, the name that comes first here is preferred.
const NAMES: [(Meaning, &str); 5] = [
    (
        Meaning::Text,
        "word words term terms text entry entries vocabulary vocab palabra palabras término \
         vocabulario mot mots terme vocabulaire wort wörter begriff vokabel vokabeln parola parole \
         termine palavra palavras termo woord woorden słowo słowa wyraz slovo kelime sözcük ord \
         sana слово слова термин λέξη λέξεισ كلمة الكلمة מילה शब्द 単語 单词 單詞 词语 단어",
    ),
    (
        Meaning::Answer,
        "answer answers expression phrase item items front solution respuesta réponse antwort \
         lösung risposta resposta antwoord hasło cevap ответ",
    ),
    (
        Meaning::Clue,
        "clue clues hint hints definition definitions meaning meanings description translation \
         question back pista pistas definición significado traducción pregunta indice définition \
         traduction hinweis bedeutung erklärung übersetzung frage indizio definizione significato \
         dica definição aanwijzing omschrijving betekenis podpowiedź definicja nápověda ipucu anlam \
         ledtråd vihje подсказка определение значение перевод вопрос ορισμόσ تعريف المعنى הגדרה \
         अर्थ ヒント 意味 提示 释义 意思 힌트 뜻",
    ),
    (
        Meaning::Language,
        "english spanish french german italian portuguese dutch russian latin chinese japanese \
         korean arabic englisch deutsch anglais français inglés español",
    ),
    (
        Meaning::Other,
        "# № id no nr num number notes note comment comments tags category level grade week unit \
         topic date example sentence difficulty points reading pronunciation",
    ),
];

/// The meaning of a column's name, and its rank among the names with that meaning.
pub fn meaning(name: &str) -> Option<(Meaning, usize)> {
    const LONGEST_NAME_BYTES: usize = 60;
    if name.len() > LONGEST_NAME_BYTES {
        return None;
    }
    let name = name.split('(').next().unwrap_or_default();
    let name = text::fold_case(name.trim_matches([' ', '*', '_', ':', '.']));
    let name = ["spelling ", "vocabulary ", "vocab ", "key ", "sight ", "crossword "]
        .iter()
        .find_map(|kind| name.strip_prefix(kind))
        .unwrap_or(&name);
    NAMES.iter().find_map(|&(meaning, names)| {
        names.split(' ').position(|known| known == name).map(|rank| (meaning, rank))
    })
}

fn meanings<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Meaning> {
    let known = names.into_iter().take(limits::COLUMNS).filter_map(meaning);
    known.map(|(meaning, _)| meaning).collect()
}

pub fn names_text_and_clue<'a>(names: impl IntoIterator<Item = &'a str>) -> bool {
    let meanings = meanings(names);
    meanings.contains(&Meaning::Clue)
        && (meanings.contains(&Meaning::Text) || meanings.contains(&Meaning::Answer))
}

/// Whether a header names both the entries and their clues.
pub fn is_unmistakable(rows: &[Row]) -> bool {
    recognise(rows).is_some_and(|at| names_text_and_clue(rows[at].texts()))
}

/// The position of the header, going by the names in it.
pub fn recognise(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(ROWS_SEARCHED)];
    let is_wide = |row: &Row| row.cells.len() > 1;
    // With a table below it, a lone "Words" is a title.
    let lone = || lone_header(top).filter(|&at| !most(&top[at + 1..], is_wide));
    top.iter().position(is_wide).and_then(|first| wide_header(top, first)).or_else(lone)
}

/// "Word" at the top, or under a title that is set apart. Above "work", "word" is an entry.
fn lone_header(top: &[Row]) -> Option<usize> {
    let mut content = outline::content(top);
    let (first, second) = (content.next()?, content.next());
    let is_under_title = |row: &&Row| word_count(first.first()) > 1 && row.line > first.line + 1;
    let row = [Some(first), second.filter(is_under_title)]
        .into_iter()
        .flatten()
        .find(|row| is_lone_name(row))?;
    let at = top.iter().position(|other| other.line == row.line)?;
    let is_like_the_rest = is_lower(row.first())
        && word_count(row.first()) == 1
        && top[at + 1..].iter().any(|row| is_lower(row.first()));
    (!is_like_the_rest).then_some(at)
}

fn is_lone_name(row: &Row) -> bool {
    row.cells.len() == 1 && meanings(row.texts()) == [Meaning::Text]
}

fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// Whether a row has one known name, or one and its translation, as a row of entries may have.
fn has_one_name(row: &Row) -> bool {
    match meanings(row.texts())[..] {
        [Meaning::Text | Meaning::Clue] => row.texts().all(|name| word_count(name) <= 3),
        [first @ (Meaning::Text | Meaning::Answer | Meaning::Clue), second] => {
            first == second && row.cells.len() == 2 && row.cells[0].text != row.cells[1].text
        }
        _ => false,
    }
}

/// Whether a row is written unlike those below it: in capitals, or as words above numbers or
/// phrases.
fn stands_out(row: &Row, below: &[Row]) -> bool {
    let is_above = |cell: &Cell, test: &dyn Fn(&str) -> bool| {
        most(below.iter().filter_map(|row| row.get(cell.column)), test)
    };
    let has_no_letters = |text: &str| !text.contains(char::is_alphabetic);
    let has_capitals = row.texts().all(|name| name.starts_with(char::is_uppercase));
    row.cells.iter().enumerate().any(|(at, cell)| {
        // An editor may have put a capital on the first entry alone.
        let may_be_an_entry = at == 0 && meaning(&cell.text).is_some();
        // Clues in their usual place need less to show that they are clues.
        let names_clues = at > 0 && meanings([cell.text.as_str()]) == [Meaning::Clue];
        let is_phrase = |text: &str| word_count(text) > if names_clues { 1 } else { 2 };
        (has_capitals && !may_be_an_entry && is_above(cell, &is_lower))
            || (!has_no_letters(&cell.text) && is_above(cell, &has_no_letters))
            || (word_count(&cell.text) == 1 && is_above(cell, &is_phrase))
    })
}

fn wide_header(top: &[Row], first_wide: usize) -> Option<usize> {
    // Only the surest names may be further down: "front, back" is also in a list of opposites.
    let is_sure = |row: &Row| {
        let meanings = meanings(row.texts());
        meanings.contains(&Meaning::Text) && meanings.contains(&Meaning::Clue)
    };
    let is_likely = |row: &Row| match has_one_name(row) {
        true => stands_out(row, &top[first_wide + 1..]),
        false => meanings(row.texts()).len() > 1,
    };
    // Markdown underlines a header.
    let is_underlined =
        top.get(first_wide + 1).is_some_and(|row| row.cells.len() > 1 && outline::is_rule_row(row));
    let first = (is_underlined || is_likely(&top[first_wide])).then_some(first_wide);
    let is_sure_first = first.is_some_and(|at| meanings(top[at].texts()).contains(&Meaning::Text));
    if is_sure_first { first } else { top.iter().position(is_sure).or(first) }
}

/// Takes the header out of `rows`, with any title above it and any copy of it below.
pub fn take(reader: &mut Reader, rows: &mut Vec<Row>) -> Outcome<Option<Row>> {
    let Some(position) = locate(reader, rows)? else {
        note_possible_header(reader, rows);
        return Ok(None);
    };
    for above in rows.drain(..position) {
        let is_markup = outline::furniture(above.first()) == Some(SkipReason::Markup);
        above.skip(reader, if is_markup { SkipReason::Markup } else { SkipReason::Title });
    }
    let header = rows.remove(0);
    let is_copy = |row: &mut Row| header.cells.len() > 1 && row.texts().eq(header.texts());
    rows.extract_if(.., is_copy).for_each(|copy| copy.skip(reader, SkipReason::Header));
    header.skip(reader, SkipReason::Header);
    reader.reading.header_line = Some(header.line);
    Ok(Some(header))
}

fn note_possible_header(reader: &mut Reader, rows: &[Row]) {
    let top = &rows[..rows.len().min(ROWS_SEARCHED)];
    let wide = top.iter().find(|row| row.cells.len() > 1).filter(|row| has_one_name(row));
    let is_after_gap = |pair: &&[Row]| pair[0].line + 1 < pair[1].line;
    let after_gaps = top.windows(2).filter(is_after_gap).map(|pair| &pair[1]);
    let mut starts = outline::content(top).take(1).chain(after_gaps);
    let lone = || starts.find(|row| is_lone_name(row) && word_count(row.first()) == 1);
    if let Some(row) = wide.or_else(lone).filter(|_| reader.options.header.is_none()) {
        let (line, text) = (row.line, quote(&Vec::from_iter(row.texts()).join(" | ")));
        reader.guess(
            format_args!("Kept line {line} {text} as an entry, though it may be a header."),
            &format!("`header={line}` skips it."),
        );
    }
}

fn locate(reader: &Reader, rows: &[Row]) -> Outcome<Option<usize>> {
    let is_wide = |row: &Row| row.cells.len() > 1;
    let guessed = || naming_a_picked_column(reader, rows).or_else(|| recognise(rows));
    Ok(match reader.options.header {
        Some(Header::Absent) => None,
        Some(Header::Present) if rows.is_empty() => None,
        Some(Header::Present) => guessed().or_else(|| rows.iter().position(is_wide)).or(Some(0)),
        Some(Header::OnLine(line)) => {
            let position = rows.iter().position(|row| row.line == line);
            Some(position.ok_or_else(|| {
                bad_query(format!("`header` is {line}, but no row starts on that line."))
            })?)
        }
        // A pasted list may well start with the word "word", and has no parameter to say so.
        None => guessed().filter(|&at| reader.is_file || is_wide(&rows[at])),
    })
}

/// A column that is picked by name shows where the names are.
fn naming_a_picked_column(reader: &Reader, rows: &[Row]) -> Option<usize> {
    let labels = reader.options.picked_columns().into_iter().flatten();
    let names = labels.filter(|label| columns::position(label).is_none());
    let names: Vec<String> = names.map(text::fold_case).collect();
    if names.is_empty() {
        return None;
    }
    let has_name = |row: &Row| row.texts().any(|cell| names.contains(&text::fold_case(cell)));
    rows.iter().take(ROWS_SEARCHED).position(has_name)
}
