//! A request for many games as one book.
