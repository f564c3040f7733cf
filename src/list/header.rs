//! Finds the row that names the columns.

use super::options::{Header, bad_query};
use super::reader::{Reader, most, word_count};
use super::table::Row;
use super::{columns, limits, outline};
use crate::model::problem::Outcome;
use crate::model::reading::SkipReason;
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

/// "Word" at the top, or under a title that is set apart from it.
fn lone_header(top: &[Row]) -> Option<usize> {
    let first_line = outline::content(top).next()?.line;
    top.iter().enumerate().position(|(at, row)| {
        let is_under_title = || word_count(top[0].first()) > 1 && row.line > top[at - 1].line + 1;
        (row.line == first_line || (at > 0 && is_under_title()))
            && row.cells.len() == 1
            && meanings(row.texts()) == [Meaning::Text]
    })
}

fn wide_header(top: &[Row], first_wide: usize) -> Option<usize> {
    // Only the surest names may be further down: "front, back" is also in a list of opposites.
    let is_sure = |row: &Row| {
        let meanings = meanings(row.texts());
        meanings.contains(&Meaning::Text) && meanings.contains(&Meaning::Clue)
    };
    let is_likely = |row: &Row| match meanings(row.texts())[..] {
        [] => false,
        [Meaning::Text | Meaning::Clue] => row.texts().all(|name| word_count(name) <= 3),
        [_] => false,
        _ => true,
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
    let Some(position) = locate(reader, rows)? else { return Ok(None) };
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
