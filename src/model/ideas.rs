//! Requests for ideas and clues, and their answers.
