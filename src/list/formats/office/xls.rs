//! The xls of Excel 97 to 2003.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::biff::{Record, records};
use super::number::Formats;
use super::package::{damaged, too_large};
use super::sheet::{Place, Sheet, Tab, Workbook};
use crate::base::Outcome;
use crate::list::limits::UNPACKED_BYTES;
use crate::list::refusal;

const EXCEL_97: u16 = 0x600;

// The kinds of record, by their names in the specification.
const BOF: u16 = 0x809;
const EOF: u16 = 0x0a;
const FILE_PASS: u16 = 0x2f;
const DATE_1904: u16 = 0x22;
const FORMAT: u16 = 0x41e;
const XF: u16 = 0xe0;
const BOUND_SHEET: u16 = 0x85;
const SST: u16 = 0xfc;
const ROW: u16 = 0x208;
const COL_INFO: u16 = 0x7d;
const LABEL: u16 = 0x204;
const LABEL_SST: u16 = 0xfd;
const NUMBER: u16 = 0x203;
const RK: u16 = 0x27e;
const MUL_RK: u16 = 0xbd;
const BOOL_ERR: u16 = 0x205;
const FORMULA: u16 = 0x06;
const STRING: u16 = 0x207;

#[derive(Default)]
pub struct Xls {
    stream: Vec<u8>,
    /// Each with the place in the stream where its sheet starts.
    tabs: Vec<(Tab, usize)>,
    strings: Vec<String>,
    /// The id of each style's number format, and the codes of those that are not built in.
    styles: Vec<u16>,
    codes: HashMap<u16, String>,
    counts_from_1904: bool,
}

/// The cells of one record, each with what it shows.
type Cells = Vec<(Place, Option<String>)>;

impl Xls {
    pub fn open(bytes: &[u8]) -> Outcome<Self> {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
        let workbook = file.open_stream("Workbook").map_err(|_| refusal::old_or_locked())?;
        let mut stream = Vec::new();
        workbook.take(UNPACKED_BYTES as u64 + 1).read_to_end(&mut stream).map_err(damaged)?;
        if stream.len() > UNPACKED_BYTES {
            return Err(too_large());
        }
        let mut xls = Self::default();
        for mut record in records(&stream).take_while(|record| record.kind != EOF) {
            if record.kind == FILE_PASS || record.kind == BOF && record.u16() != Some(EXCEL_97) {
                return Err(refusal::old_or_locked());
            }
            xls.learn(record).ok_or_else(|| damaged(()))?;
        }
        if xls.tabs.is_empty() { Err(damaged(())) } else { Ok(Self { stream, ..xls }) }
    }

    /// Takes in a record that is about the whole workbook.
    fn learn(&mut self, mut record: Record) -> Option<()> {
        match record.kind {
            DATE_1904 => self.counts_from_1904 = record.u16()? == 1,
            FORMAT => drop(self.codes.insert(record.u16()?, record.string()?)),
            XF => self.styles.push((record.u32()? >> 16) as u16),
            BOUND_SHEET => {
                let (start, [state, kind, length]) = (record.u32()?, record.bytes()?);
                let name = record.string_of(length.into())?;
                self.tabs
                    .push((Tab { name, is_shown: state & 3 == 0 && kind == 0 }, start as usize));
            }
            SST => {
                record.bytes::<8>()?;
                self.strings = std::iter::from_fn(|| record.string()).collect();
            }
            _ => {}
        }
        Some(())
    }

    fn cells(&self, record: &mut Record, formats: &mut Formats) -> Option<Cells> {
        let (line, column) = (usize::from(record.u16()?) + 1, usize::from(record.u16()?));
        let mut show = |style: u16, number: f64| {
            let id = self.styles.get(usize::from(style)).copied().unwrap_or_default();
            Some(formats.show(number, id.into(), self.codes.get(&id).map(String::as_str)))
        };
        if record.kind == MUL_RK {
            let count = record.remaining() / 6;
            let cell =
                |at| Some(((line, column + at), show(record.u16()?, record.short_number()?)));
            return (0..count).map(cell).collect();
        }
        let style = record.u16()?;
        let truth = |value: u8| Some(if value == 0 { "FALSE" } else { "TRUE" }.to_owned());
        let shown = match record.kind {
            LABEL => Some(record.string()?),
            LABEL_SST => Some(self.strings.get(record.u32()? as usize)?.clone()),
            RK => show(style, record.short_number()?),
            BOOL_ERR => match record.bytes()? {
                [value, 0] => truth(value),
                _ => None,
            },
            // A formula's result is a number unless it ends in two full bytes.
            _ => match (record.kind, record.bytes::<8>()?) {
                (FORMULA, [1, _, value, .., 0xff, 0xff]) => truth(value),
                (FORMULA, [3, .., 0xff, 0xff]) => Some(String::new()),
                // This is an error, or text that the next `STRING` holds.
                (FORMULA, [.., 0xff, 0xff]) => None,
                (_, number) => show(style, f64::from_le_bytes(number)),
            },
        };
        Some(vec![((line, column), shown)])
    }
}

impl Workbook for Xls {
    fn tabs(&self) -> Vec<Tab> {
        self.tabs.iter().map(|(tab, _)| tab.clone()).collect()
    }

    fn sheet(&mut self, index: usize) -> Outcome<Sheet> {
        let mut sheet = Sheet::default();
        let mut formats = Formats::new(self.counts_from_1904);
        let mut depth = 0;
        let mut last_place = (1, 0);
        let cut_short = || damaged(());
        for mut record in records(self.stream.get(self.tabs[index].1..).unwrap_or_default()) {
            match record.kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return Ok(sheet),
                EOF => depth -= 1,
                // A chart within the sheet has cells of its own.
                _ if depth > 1 => {}
                ROW | COL_INFO => note_hidden(record, &mut sheet).ok_or_else(cut_short)?,
                STRING => {
                    sheet.put(last_place, Some(&record.string().ok_or_else(cut_short)?), true)?
                }
                LABEL | LABEL_SST | NUMBER | RK | MUL_RK | BOOL_ERR | FORMULA => {
                    for (place, shown) in
                        self.cells(&mut record, &mut formats).ok_or_else(cut_short)?
                    {
                        sheet.put(place, shown.as_deref(), record.kind == FORMULA)?;
                        last_place = place;
                    }
                }
                _ => {}
            }
        }
        Err(cut_short())
    }
}

fn note_hidden(mut record: Record, sheet: &mut Sheet) -> Option<()> {
    let first = usize::from(record.u16()?);
    if record.kind == ROW {
        let [.., flags] = record.bytes::<11>()?;
        sheet.hidden_rows.extend((flags & 0x20 != 0).then_some(first + 1..=first + 1));
    } else {
        let (last, width, [.., flags]) = (record.u16()?, record.u16()?, record.bytes::<3>()?);
        sheet.hidden_columns.extend((flags & 1 != 0 || width == 0).then_some(first..=last.into()));
    }
    Some(())
}
