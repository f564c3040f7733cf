//! Unpacks the parts of a zip file within a limit. Each is measured as it is unpacked, and not by
//! what it claims.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::base::{Outcome, Problem};
use crate::list::limits::UNPACKED_BYTES;
use crate::list::refusal::unreadable;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The path of each part, in lower case.
    pub names: Vec<String>,
    room: usize,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Outcome<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let names = archive.file_names().map(|name| plain_path(&name.unwrap_or_default()));
        Ok(Self { names: names.collect(), archive, room: UNPACKED_BYTES })
    }

    pub fn unpack(&mut self, index: usize) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        let part = self.archive.by_index(index).map_err(damaged)?;
        part.take(self.room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        self.room = self.room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        Ok(bytes)
    }

    /// The first part whose path passes `test`. It is empty if there is none.
    pub fn find(&mut self, test: impl Fn(&str) -> bool) -> Outcome<Vec<u8>> {
        let index = self.names.iter().position(|name| test(name));
        index.map_or(Ok(Vec::new()), |index| self.unpack(index))
    }
}

pub fn plain_path(path: &str) -> String {
    path.replace('\\', "/").to_ascii_lowercase()
}

pub fn damaged<E>(_: E) -> Box<Problem> {
    unreadable(
        "The file is damaged, incomplete or locked. Open it, and save it again with no password.",
    )
}

pub fn too_large() -> Box<Problem> {
    too_much(&format!("unpacks to more than {UNPACKED_BYTES} bytes, which is the limit"))
}

pub fn too_much(fault: &str) -> Box<Problem> {
    unreadable(format!(
        "The file {fault}. Copy the list into a new one, or save it as text or CSV."
    ))
}
