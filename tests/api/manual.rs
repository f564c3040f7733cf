//! The manual names everything that a client can be told.

use crate::games::damage::good_games;
use crate::support::{Server, texts};

const API: &str = include_str!("../../docs/api.md");

/// The lines of `source` between the one with `opening` and the next that closes a block.
fn block<'a>(source: &'a str, opening: &'a str) -> Vec<&'a str> {
    let lines = source.lines().skip_while(|line| !line.contains(opening)).skip(1);
    let lines = Vec::from_iter(lines.take_while(|line| !line.starts_with('}')));
    assert!(lines.len() > 5, "{opening} was not found");
    lines
}

#[test]
fn every_error_reason_and_warning_is_listed() {
    let codes = block(include_str!("../../src/model/problem.rs"), "codes! {");
    let mut names =
        Vec::from_iter(codes.iter().map(|row| row.split('"').nth(1).unwrap().to_owned()));
    for opening in ["pub enum Reason", "pub enum Concern"] {
        for line in block(include_str!("../../src/model/report.rs"), opening) {
            let variant = line.trim().chars().take_while(char::is_ascii_alphabetic);
            let kebab = variant
                .map(|c| if c.is_lowercase() { c.into() } else { format!("-{c}").to_lowercase() });
            names.push(String::from_iter(kebab).trim_start_matches('-').to_owned());
        }
    }
    for name in names {
        assert!(API.contains(&format!("| `{name}` |")), "docs/api.md lacks {name}");
    }
}

#[test]
fn every_check_is_listed() {
    for game in good_games(&Server::start()).values() {
        for name in texts(&game["report"]["checks"], "name") {
            assert!(API.contains(&format!("`{name}`")), "docs/api.md lacks {name}");
        }
    }
}
