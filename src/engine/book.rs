//! Makes the games of a book.
