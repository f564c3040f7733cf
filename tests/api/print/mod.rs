//! Sheets and books.
