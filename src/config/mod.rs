//! The server's settings: defaults, then an optional TOML file, then the environment.
//!
//! No setting may reach a game: every replica must give the same bytes.

mod access;
mod link_key_file;
mod llm;
mod settings;

use std::num::{NonZeroU16, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

pub use self::access::{Access, ApiKey, Network, Origin};
pub use self::link_key_file::LinkKeyFile;
pub use self::llm::{Llm, ResponseFormat, TokenField};
use self::settings::{POSITIVE, Settings, WHOLE};
use crate::base::limits;

const SECONDS: &str = "a whole number of seconds from 0 to 65535";
const SOME_SECONDS: &str = "a whole number of seconds from 1 to 65535";
const THREADS: RangeInclusive<usize> = 1..=512;
const MIB: usize = 1 << 20;
const MAX_CONNECTIONS: NonZeroUsize = NonZeroUsize::new(10_000).expect("it is not zero");

pub struct Config {
    pub host: String,
    pub port: u16,
    pub cores: usize,
    /// Threads that serve connections.
    pub workers: usize,
    pub max_connections: NonZeroUsize,
    /// Heavy jobs that run at once. As many light ones may run beside them.
    pub queue_concurrency: usize,
    /// Heavy jobs that may wait for their turn.
    pub queue_capacity: usize,
    pub queue_light_capacity: usize,
    /// The memory for the large bodies and replies of all requests together.
    pub buffer_bytes: usize,
    /// How long a client may stall.
    pub client_timeout: Duration,
    pub keep_alive: Duration,
    /// How long new requests are still served after SIGTERM.
    pub shutdown_drain: Duration,
    /// How long the requests in flight have to finish after the drain.
    pub shutdown_timeout: Duration,
    pub log_format: LogFormat,
    pub has_web_page: bool,
    pub access: Access,
    /// More fonts for printing, such as CJK.
    pub font_folder: Option<PathBuf>,
    /// Where the server keeps the link key that it makes, if not in the user's state folder.
    pub state_folder: Option<PathBuf>,
    pub llm: Llm,
    /// What was set and ignored, to be logged once there is a log.
    pub warnings: Vec<String>,
}

impl Config {
    /// The error lists everything that is wrong, a line each.
    pub fn load(file: Option<&Path>) -> Result<Self, String> {
        let mut settings = Settings::gather(file).map_err(|error| error.to_string())?;
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let queue_concurrency = settings.within("queue.concurrency", THREADS).unwrap_or(cores);
        Ok(Self {
            host: settings.one("host", "an address").unwrap_or_else(|| "127.0.0.1".into()),
            port: settings.one("port", "a port from 0 to 65535").unwrap_or(8080),
            cores,
            workers: settings.within("workers", THREADS).unwrap_or(cores),
            max_connections: settings.one("max_connections", POSITIVE).unwrap_or(MAX_CONNECTIONS),
            queue_concurrency,
            queue_capacity: settings.one("queue.capacity", WHOLE).unwrap_or(16 * queue_concurrency),
            queue_light_capacity: settings
                .one("queue.light_capacity", WHOLE)
                .unwrap_or(512 * queue_concurrency),
            buffer_bytes: buffer_bytes(&mut settings),
            client_timeout: seconds(
                settings.one("client_timeout_secs", SOME_SECONDS).map_or(10, NonZeroU16::get),
            ),
            // The default is longer than the minute for which load balancers keep an idle
            // connection.
            keep_alive: seconds(settings.one("keep_alive_secs", SECONDS).unwrap_or(75)),
            shutdown_drain: seconds(settings.one("shutdown.drain_secs", SECONDS).unwrap_or(1)),
            shutdown_timeout: seconds(settings.one("shutdown.timeout_secs", SECONDS).unwrap_or(60)),
            log_format: settings.one("log_format", "text or json").unwrap_or(LogFormat::Text),
            has_web_page: settings.one("web_page", "true or false").unwrap_or(true),
            access: Access::read(&mut settings),
            font_folder: settings.one("font_folder", "a path"),
            state_folder: settings.one("state_folder", "a path"),
            llm: Llm::read(&mut settings),
            warnings: settings.finish()?,
        })
    }
}

/// Reads the one setting that commands use, so that no fault in the server's can stop them.
pub fn font_folder(file: Option<&Path>) -> Result<Option<PathBuf>, String> {
    let mut settings = Settings::gather(file).map_err(|error| error.to_string())?;
    let folder = settings.one("font_folder", "a path");
    settings.finish_early().map(|()| folder)
}

fn seconds(count: u16) -> Duration {
    Duration::from_secs(count.into())
}

fn buffer_bytes(settings: &mut Settings) -> usize {
    // The largest body must fit twice: compressed, and unpacked.
    let least = 2 * limits::GAME_BODY_BYTES.div_ceil(MIB);
    settings.within("buffer_mib", least..=65_535).unwrap_or(48).saturating_mul(MIB)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

impl FromStr for LogFormat {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ => Err(()),
        }
    }
}
