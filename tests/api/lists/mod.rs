//! Pasted text and saved files.
