//! Games on paper.

use std::io;
use std::path::Path;

pub struct Printer;

impl Printer {
    pub fn new(_font_folder: Option<&Path>) -> io::Result<Self> {
        Ok(Self)
    }
}
