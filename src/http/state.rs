//! What every handler shares, and how it is built from the settings.

use std::io;
use std::sync::atomic::AtomicBool;

use actix_web::HttpRequest;

use super::access::Gate;
use super::buffers::Buffers;
use super::metrics::Metrics;
use super::opened::{HostToken, Opened, OpenedGames};
use super::queue::Queue;
use crate::base::Outcome;
use crate::config::{Config, LinkKeyFile};
use crate::engine::token::player::Keyring;
use crate::ideas::{self, Ideas};
use crate::print::Renderer;

pub struct State {
    pub config: Config,
    pub metrics: Metrics,
    pub gate: Gate,
    pub buffers: Buffers,
    pub queue: Queue,
    pub renderer: Renderer,
    pub keyring: Keyring,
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
            renderer: Renderer::new(config.font_folder.as_deref())?,
            keyring: keyring(&config),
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

/// The server's own key is made only where none is given, but it opens its links in any case.
fn keyring(Config { access, state_folder, .. }: &Config) -> Keyring {
    let own = LinkKeyFile::locate(state_folder.as_deref()).and_then(|file| {
        if access.link_keys.is_empty() { file.read_or_make() } else { file.read() }
    });
    let own = own.unwrap_or_else(|error| {
        log::warn!("the server has no key of its own for players' links: {error}");
        None
    });
    Keyring::new(access.link_keys.iter().chain(&own).map(|key| &*key.0), !access.has_keys())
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
