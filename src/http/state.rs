//! What every handler shares, and how it is built from the settings.

use std::io;
use std::sync::atomic::AtomicBool;

use actix_web::HttpRequest;

use super::access::Gate;
use super::buffers::Buffers;
use super::metrics::Metrics;
use super::opened::{HostToken, Opened, OpenedGames};
use super::queue::Queue;
use crate::config::{Access, Config};
use crate::ideas::{self, Ideas};
use crate::model::problem::Outcome;
use crate::print::Printer;
use crate::token::player::Keyring;

pub struct State {
    pub config: Config,
    pub metrics: Metrics,
    pub gate: Gate,
    pub buffers: Buffers,
    pub queue: Queue,
    pub printer: Printer,
    /// This is `None` where the server has API keys but no link keys.
    pub keyring: Option<Keyring>,
    opened: OpenedGames,
    pub ideas: Ideas,
    /// This is set once the server has been told to stop.
    pub is_draining: AtomicBool,
}

impl State {
    pub fn new(config: Config) -> io::Result<Self> {
        let metrics = Metrics::new().map_err(io::Error::other)?;
        let buffers = Buffers::new(config.buffer_bytes, &metrics);
        Ok(Self {
            gate: Gate::new(&config, &metrics),
            queue: Queue::new(&config, &buffers, &metrics),
            printer: Printer::new(config.font_folder.as_deref())?,
            keyring: keyring(&config.access),
            opened: OpenedGames::new(),
            ideas: ideas(&config, &metrics)?,
            is_draining: AtomicBool::new(false),
            buffers,
            metrics,
            config,
        })
    }

    /// Opens the game of a host's token, from the cache if it was opened lately.
    pub async fn open_game(&self, request: &HttpRequest, token: HostToken) -> Outcome<Opened> {
        self.opened.open(&self.gate, &self.queue, request, token).await
    }
}

/// Anyone can seal with the built-in key, so behind API keys it would let anyone make games.
fn keyring(access: &Access) -> Option<Keyring> {
    let own = Keyring::new(access.link_keys.iter().map(|key| key.0.as_str()));
    own.or_else(|| (!access.has_keys()).then(Keyring::built_in))
}

/// Sets up the source of ideas and clues, and registers its metrics with the server's.
fn ideas(config: &Config, registry: &Metrics) -> io::Result<Ideas> {
    let metrics = ideas::Metrics::new().and_then(|metrics| {
        for counters in [&metrics.calls, &metrics.tokens, &metrics.rejected] {
            registry.register(counters.clone())?;
        }
        registry.register(metrics.capped.clone())?;
        registry.register(metrics.latency.clone()).map(|_| metrics)
    });
    Ideas::new(&config.llm, config.access.has_keys(), metrics.map_err(io::Error::other)?)
}
