//! Workbooks and Word documents.
//!
//! calamine reads xlsx. Its readers of ods and xls tell of neither hidden cells nor formats, and
//! fill the whole rectangle between two far cells, so those two are read here.

mod biff;
mod docx;
mod number;
mod ods;
mod package;
mod sheet;
mod workbook;
mod xls;
mod xlsx;
mod xml;

use self::package::Package;
use crate::base::{Outcome, bad_query};
use crate::list::options::ListOptions;
use crate::list::refusal;
use crate::list::source::Source;

pub fn open_zip(bytes: &[u8], options: &ListOptions) -> Outcome<Vec<Source>> {
    let mut package = Package::open(bytes)?;
    if package.names.iter().any(|name| docx::is_document(name)) {
        if options.sheet.is_some() || options.encoding.is_some() {
            return Err(bad_query("A Word document takes neither `sheet` nor `encoding`."));
        }
        Ok(vec![docx::open(&mut package)?])
    } else if package.names.iter().any(|name| xlsx::is_workbook(name)) {
        workbook::sources(xlsx::Xlsx::open(&mut package)?, options)
    } else if ods::is_spreadsheet(&mut package)? {
        workbook::sources(ods::Ods::open(&mut package)?, options)
    } else {
        Err(refusal::archive(&package.names))
    }
}

pub fn open_xls(bytes: &[u8], options: &ListOptions) -> Outcome<Vec<Source>> {
    workbook::sources(xls::Xls::open(bytes)?, options)
}
