//! Gathers settings from their sources, and reads each into its type.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use config::{ConfigError, Environment, File, FileFormat, Source, Value, ValueKind};

use crate::base::nearest;

pub const POSITIVE: &str = "a whole number of at least 1";
pub const WHOLE: &str = "a whole number";

/// The values that were set, by dotted key. Each is taken out as it is read.
pub struct Settings {
    unread: BTreeMap<String, Value>,
    in_file: BTreeSet<String>,
    known: Vec<String>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl Settings {
    pub fn gather(file: Option<&Path>) -> Result<Self, ConfigError> {
        let mut unread = file.map(read_file).transpose()?.unwrap_or_default();
        let in_file = unread.keys().cloned().collect();
        let environment = Environment::with_prefix("FAIRGRID").prefix_separator("_");
        let mut warnings = Vec::new();
        for (key, value) in environment.separator("__").ignore_empty(true).collect()? {
            // Kubernetes sets this in every pod near a Service named fairgrid.
            if key == "port" && value.to_string().starts_with("tcp://") {
                warnings.push("FAIRGRID_PORT is ignored: it is a service link, not a port".into());
            } else {
                unread.insert(key, value);
            }
        }
        Ok(Self { unread, in_file, known: Vec::new(), errors: Vec::new(), warnings })
    }

    pub fn one<T: FromStr>(&mut self, key: &str, expected: &str) -> Option<T> {
        self.known.push(key.to_owned());
        let value = self.unread.remove(key)?;
        self.parse(key, value.into_string().ok().as_deref(), expected)
    }

    pub fn within(&mut self, key: &str, range: RangeInclusive<usize>) -> Option<usize> {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        let number = self.one(key, &expected)?;
        if !range.contains(&number) {
            self.reject(key, &format!("must be {expected}"));
            return None;
        }
        Some(number)
    }

    /// A TOML array, or one string with commas.
    pub fn several<T: FromStr>(&mut self, key: &str, expected: &str) -> Vec<T> {
        self.known.push(key.to_owned());
        let Some(value) = self.unread.remove(key) else { return Vec::new() };
        let items: Vec<Option<String>> = match value.clone().into_array() {
            Ok(items) => items.into_iter().map(|item| item.into_string().ok()).collect(),
            Err(_) => value.to_string().split(',').map(|item| Some(item.to_owned())).collect(),
        };
        let is_blank = |item: &&Option<String>| item.as_deref().map(str::trim) == Some("");
        // `$OLD_KEY,$NEW_KEY` gives only blanks when both are unset, and that must not leave the
        // server open.
        if !items.is_empty() && items.iter().all(|item| is_blank(&item)) {
            self.reject(key, &format!("must be {expected}"));
        }
        let filled = items.iter().filter(|item| !is_blank(item));
        filled.filter_map(|item| self.parse(key, item.as_deref(), expected)).collect()
    }

    /// The names that the operator has chosen for the tables within `table`.
    pub fn names_in(&self, table: &str) -> BTreeSet<String> {
        let within =
            self.unread.keys().filter_map(|key| key.strip_prefix(table)?.strip_prefix('.'));
        within.filter_map(|rest| rest.split('.').next()).map(str::to_owned).collect()
    }

    fn parse<T: FromStr>(&mut self, key: &str, text: Option<&str>, expected: &str) -> Option<T> {
        let parsed = text.and_then(|text| text.trim().parse().ok());
        if parsed.is_none() {
            // The value stays out of the message, since it may be a secret.
            self.reject(key, &format!("must be {expected}"));
        }
        parsed
    }

    /// Records that a setting, though readable, will not do.
    pub fn reject(&mut self, key: &str, why: &str) {
        self.errors.push(format!("{key} ({}) {why}", variable(key)));
    }

    /// Makes an error of any unknown variable that looks like a slip for `key`. Read `key` first.
    pub fn forbid_near_misses(&mut self, key: &str) {
        const MOST_SLIPS: usize = 2;
        let letters = |name: &str| name.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let wanted = letters(key);
        let is_near = |name: &&String| {
            let written = letters(name);
            !self.in_file.contains(*name)
                && (strsim::damerau_levenshtein(&written, &wanted) <= MOST_SLIPS
                    || written.starts_with(wanted.trim_end_matches('s')))
        };
        for name in self.unread.keys().filter(is_near) {
            let (name, meant) = (variable(name), variable(key));
            self.errors.push(format!("{name} is not a setting; rename it to {meant} or unset it"));
        }
    }

    /// Reports the faults of the settings that were read, and passes over all others.
    pub fn finish_early(mut self) -> Result<(), String> {
        self.unread.clear();
        self.finish().map(drop)
    }

    /// Gives the warnings. An unknown variable is only that, since others share the environment.
    pub fn finish(mut self) -> Result<Vec<String>, String> {
        let known: Vec<_> = self.known.iter().map(String::as_str).collect();
        for key in self.unread.keys() {
            let guess = nearest(key, &known);
            if self.in_file.contains(key) {
                let advice = guess.map(|guess| format!("; the nearest is {guess}"));
                self.errors.push(format!("{key} is not a setting{}", advice.unwrap_or_default()));
            } else {
                let advice =
                    guess.map(|name| format!("; the nearest setting is {}", variable(name)));
                self.warnings.push(format!(
                    "{} is ignored{}",
                    variable(key),
                    advice.unwrap_or_default()
                ));
            }
        }
        if self.errors.is_empty() {
            return Ok(self.warnings);
        }
        self.errors.dedup();
        Err(format!("the configuration is not valid:\n  {}", self.errors.join("\n  ")))
    }
}

fn read_file(path: &Path) -> Result<BTreeMap<String, Value>, ConfigError> {
    let mut values = BTreeMap::new();
    let table = File::from(path).format(FileFormat::Toml).collect().map_err(without_excerpt)?;
    let mut nested: Vec<_> = table.into_iter().collect();
    while let Some((key, value)) = nested.pop() {
        if let ValueKind::Table(table) = value.kind {
            nested.extend(table.into_iter().map(|(name, value)| (format!("{key}.{name}"), value)));
        } else {
            values.insert(key, value);
        }
    }
    Ok(values)
}

/// Removes the excerpt of the file from a parser's error, since it may hold a key. The parser draws
/// that excerpt behind a gutter of `|`.
fn without_excerpt(error: ConfigError) -> ConfigError {
    let ConfigError::FileParse { uri, cause } = error else { return error };
    let cause = cause.to_string();
    let words: Vec<_> = cause.lines().filter(|line| !line.contains(" |")).collect();
    ConfigError::Message(format!("{}: {}", uri.unwrap_or_default(), words.join(": ")))
}

fn variable(key: &str) -> String {
    format!("FAIRGRID_{}", key.replace('.', "__").to_uppercase())
}
