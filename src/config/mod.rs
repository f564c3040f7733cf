//! The server's settings: defaults, then an optional TOML file, then the environment.
//!
//! No setting may reach a game: every replica must give the same bytes.

mod llm;
mod settings;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

pub use self::llm::Llm;
use self::settings::{POSITIVE, Settings, WHOLE};

pub struct Config {
    pub host: String,
    pub port: u16,
    /// Threads that serve connections.
    pub workers: NonZeroUsize,
    /// Heavy jobs that run at once.
    pub queue_concurrency: NonZeroUsize,
    /// Heavy jobs that may wait for their turn.
    pub queue_capacity: usize,
    /// Empty: any origin, on every route that costs no money.
    pub cors_origins: Vec<String>,
    /// More fonts for printing, such as CJK.
    pub font_folder: Option<PathBuf>,
    pub llm: Llm,
}

impl Config {
    /// The error lists everything that is wrong, a line each.
    pub fn load(file: Option<&Path>) -> Result<Self, String> {
        let mut settings = Settings::gather(file).map_err(|error| error.to_string())?;
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let config = Self {
            host: settings.one("host", "an address").unwrap_or_else(|| "127.0.0.1".into()),
            port: settings.one("port", "a port from 0 to 65535").unwrap_or(8080),
            workers: settings.one("workers", POSITIVE).unwrap_or(cores),
            queue_concurrency: settings.one("queue.concurrency", POSITIVE).unwrap_or(cores),
            queue_capacity: settings.one("queue.capacity", WHOLE).unwrap_or(16 * cores.get()),
            cors_origins: settings.several("cors_origins", "origins"),
            font_folder: settings.one("font_folder", "a path"),
            llm: Llm::read(&mut settings),
        };
        settings.finish().map(|()| config)
    }
}
