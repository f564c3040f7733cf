//! The log: a line an event on standard error, as text or JSON, with none of the users' text.

use std::io::{self, Write};

use actix_web::http::header::HeaderMap;
use env_logger::fmt::Formatter;
use log::{Level, LevelFilter, Log, Metadata, Record};
use serde::Serialize;
use serde_json::json;

use crate::base::to_json;
use crate::config::LogFormat;

const REQUESTS: &str = "fairgrid::request";

pub fn start(format: LogFormat) {
    let mut builder = env_logger::Builder::new();
    builder.filter_level(LevelFilter::Info).parse_default_env().format_timestamp_millis();
    if format == LogFormat::Json {
        builder.format(write_json);
    }
    let logger = builder.build();
    let most = logger.filter();
    // A program that embeds the server may have a logger of its own.
    if log::set_boxed_logger(Box::new(OursOnly(logger))).is_ok() {
        log::set_max_level(most);
    }
}

/// Libraries log paths, bodies and parts of files, so they are silent whatever `RUST_LOG` says.
struct OursOnly(env_logger::Logger);

impl Log for OursOnly {
    fn enabled(&self, metadata: &Metadata) -> bool {
        let is_trusted = match metadata.target().split("::").next() {
            Some("fairgrid") => true,
            // It tells of connections that could not be accepted, and never sees a request.
            Some("actix_server") => metadata.level() <= Level::Warn,
            _ => false,
        };
        is_trusted && self.0.enabled(metadata)
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            self.0.log(record);
        }
    }

    fn flush(&self) {}
}

fn write_json(out: &mut Formatter, record: &Record) -> io::Result<()> {
    let time = out.timestamp_millis();
    let (level, target) = (record.level(), record.target());
    let message = record.args().to_string();
    // A request's message is an object already, and its fields join the line's own.
    let fields = if target == REQUESTS { message } else { json!({"message": message}).to_string() };
    let fields = fields.trim_start_matches('{');
    writeln!(out, r#"{{"time":"{time}","level":"{level}","target":"{target}",{fields}"#)
}

/// All that the log may know of a request.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RequestRecord<'a> {
    pub request_id: &'a str,
    pub method: &'static str,
    pub route: &'a str,
    pub status: u16,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<&'static str>,
    /// The name of its API key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traceparent: Option<&'a str>,
}

impl RequestRecord<'_> {
    pub fn log(&self, level: Level, format: LogFormat) {
        let Self { request_id, method, route, status, seconds, code, key, traceparent } = self;
        let field = |name, value: &Option<_>| value.map(|value| format!(" {name}={value}"));
        match format {
            LogFormat::Json => log::log!(target: REQUESTS, level, "{}", to_json(self)),
            LogFormat::Text => log::log!(
                target: REQUESTS,
                level,
                "{request_id} {method} {route} {status} {} {seconds:.6}s{}{}",
                code.unwrap_or("-"),
                field("key", key).unwrap_or_default(),
                field("traceparent", traceparent).unwrap_or_default(),
            ),
        }
    }
}

/// The request's `traceparent`, if it is valid by W3C Trace Context, and so holds no user's text.
pub fn traceparent(headers: &HeaderMap) -> Option<&str> {
    const LENGTH: usize = 55;
    let mut lines = headers.get_all("traceparent");
    let line = lines.next().filter(|_| lines.next().is_none())?.to_str().ok()?;
    let (known, rest) = line.split_at_checked(LENGTH)?;
    let fields: Vec<_> = known.split('-').collect();
    let [version, trace, parent, flags] = fields[..] else { return None };
    let is_hex = |(field, digits): (&str, usize)| {
        field.len() == digits && field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    };
    let is_zero = |id: &str| id.bytes().all(|byte| byte == b'0');
    // A later version may add fields, which are left out.
    let ends_well = rest.is_empty() || version != "00" && rest.starts_with('-');
    let is_valid = [(version, 2), (trace, 32), (parent, 16), (flags, 2)].into_iter().all(is_hex)
        && version != "ff"
        && !is_zero(trace)
        && !is_zero(parent);
    (is_valid && ends_well).then_some(known)
}
