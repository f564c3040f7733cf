//! Limits that bound the time and memory of reading. Like the others, they may never tighten.

/// The most lines or rows that are not blank. It leaves room for headings between the entries.
pub const LINES: usize = 10_000;
/// The most cells that are not empty.
pub const CELLS: usize = 100_000;
/// The most columns that are not empty.
pub const COLUMNS: usize = 256;
pub const DELIMITER_CHARS: usize = 20;

/// The most bytes of the parts that are read of a workbook or a document, once unpacked. It also
/// limits the text of one sheet's cells.
pub const UNPACKED_BYTES: usize = 8 << 20;
/// The most XML tags in a workbook's styles, and in its list of sheets.
pub const WORKBOOK_INDEX_TAGS: usize = 20_000;
/// The longest XML attribute in those two parts.
pub const WORKBOOK_ATTRIBUTE_BYTES: usize = 512;
/// How many sheets are looked at when none is named.
pub const SHEETS_SEARCHED: usize = 8;
