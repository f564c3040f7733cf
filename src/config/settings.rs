//! Gathers settings from their sources, and reads each into its type.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use config::{Environment, File, FileFormat, Source, Value, ValueKind};

use crate::model::words::nearest;

pub const POSITIVE: &str = "a whole number of at least 1";
pub const WHOLE: &str = "a whole number";

/// The values that were set, by dotted key. Each is taken out as it is read.
pub struct Settings {
    unread: BTreeMap<String, Value>,
    known: Vec<&'static str>,
    errors: Vec<String>,
}

impl Settings {
    pub fn gather(file: Option<&Path>) -> Result<Self, config::ConfigError> {
        let file = file.map(|path| File::from(path).format(FileFormat::Toml));
        let environment = Environment::with_prefix("FAIRGRID").prefix_separator("_");
        let merged = config::Config::builder()
            .add_source(Vec::from_iter(file))
            .add_source(environment.separator("__").ignore_empty(true))
            .build()?;
        let mut unread = BTreeMap::new();
        let mut nested = Vec::from_iter(merged.collect()?);
        while let Some((key, value)) = nested.pop() {
            if let ValueKind::Table(table) = value.kind {
                nested.extend(table.into_iter().map(|(name, v)| (format!("{key}.{name}"), v)));
            } else {
                unread.insert(key, value);
            }
        }
        Ok(Self { unread, known: Vec::new(), errors: Vec::new() })
    }

    pub fn one<T: FromStr>(&mut self, key: &'static str, expected: &str) -> Option<T> {
        self.known.push(key);
        let value = self.unread.remove(key)?;
        self.parse(key, value.into_string().ok().as_deref(), expected)
    }

    /// A TOML array, or one string with commas.
    pub fn several<T: FromStr>(&mut self, key: &'static str, expected: &str) -> Vec<T> {
        self.known.push(key);
        let Some(value) = self.unread.remove(key) else { return Vec::new() };
        let items: Vec<Option<String>> = match value.clone().into_array() {
            Ok(items) => items.into_iter().map(|item| item.into_string().ok()).collect(),
            Err(_) => value.to_string().split(',').map(|item| Some(item.to_owned())).collect(),
        };
        let filled = items.iter().filter(|item| item.as_deref().map(str::trim) != Some(""));
        filled.filter_map(|item| self.parse(key, item.as_deref(), expected)).collect()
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
        self.errors.push(format!("{} {why}", both_names(key)));
    }

    pub fn finish(mut self) -> Result<(), String> {
        for key in self.unread.keys() {
            let guess = both_names(nearest(key, &self.known).unwrap_or_default());
            self.errors
                .push(format!("{} is not a setting; the nearest is {guess}", both_names(key)));
        }
        if self.errors.is_empty() {
            return Ok(());
        }
        Err(format!("the configuration is not valid:\n  {}", self.errors.join("\n  ")))
    }
}

fn both_names(key: &str) -> String {
    format!("{key} (FAIRGRID_{})", key.replace('.', "__").to_uppercase())
}
