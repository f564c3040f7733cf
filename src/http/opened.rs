//! The games that were opened lately, so that a class can check its answers without the search
//! being run again for each. It is only a cache: any replica can open any game from its token.

use std::sync::Arc;

use actix_web::HttpRequest;
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};

use super::access::Gate;
use super::client::Client;
use super::queue::Queue;
use crate::base::{Budget, Outcome, reading_json};
use crate::engine::{self, DynGame};

const CAPACITY_BYTES: u64 = 32 << 20;
const EXPECTED_GAMES: usize = 500;
/// A square of a grid is four bytes of JSON and up to 24 of memory, and the rest takes less.
const BYTES_PER_JSON_BYTE: u64 = 6;

#[derive(Clone)]
pub struct Opened {
    pub game: Arc<dyn DynGame>,
    /// The length of its JSON, which is also about the steps that it takes to go through it once.
    pub size: u64,
}

#[derive(Clone)]
struct BySize;

impl Weighter<blake3::Hash, Opened> for BySize {
    fn weight(&self, _: &blake3::Hash, opened: &Opened) -> u64 {
        BYTES_PER_JSON_BYTE * opened.size
    }
}

/// Games are kept by the hash of the host's token, so that all links to one game share an entry.
pub struct OpenedGames(Cache<blake3::Hash, Opened, BySize>);

/// A host's token, with its hash.
pub struct HostToken {
    text: String,
    hash: blake3::Hash,
}

impl HostToken {
    pub fn new(text: String) -> Self {
        Self { hash: blake3::hash(text.as_bytes()), text }
    }
}

impl OpenedGames {
    pub fn new() -> Self {
        // There is only one shard, since a game that is larger than its shard would not be kept.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(EXPECTED_GAMES)
            .weight_capacity(CAPACITY_BYTES)
            .build()
            .expect("the options are whole and in range");
        Self(Cache::with_options(options, BySize, Default::default(), DefaultLifecycle::default()))
    }

    /// Requests for a game that is being opened wait for that one search.
    pub async fn open(
        &self,
        gate: &Gate,
        queue: &Queue,
        request: &HttpRequest,
        token: HostToken,
    ) -> Outcome<Opened> {
        let HostToken { text, hash } = token;
        let opening = async {
            gate.admit_opening(request.match_info().as_str(), Client::of(request))?;
            let reading = reading_json(text.len());
            let work = move |budget: &Budget| {
                let game = engine::open(&text, budget)?;
                Ok(Opened { size: game.to_json().len() as u64, game: game.into() })
            };
            queue.schedule(request, reading, work).await
        };
        self.0.get_or_insert_async(&hash, opening).await
    }
}
