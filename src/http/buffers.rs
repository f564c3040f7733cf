//! Bounds the memory that large bodies and replies hold, over all requests together.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use prometheus::{IntCounter, IntGauge};

use super::metrics::Metrics;
use super::problem;
use crate::model::problem::{Outcome, Problem};

#[derive(Clone)]
pub struct Buffers(Arc<Account>);

struct Account {
    limit: usize,
    held: AtomicUsize,
    gauge: IntGauge,
    shed: IntCounter,
}

impl Buffers {
    pub fn new(limit: usize, metrics: &Metrics) -> Self {
        let (gauge, shed) = (metrics.buffered_bytes.clone(), metrics.shed_for_memory.clone());
        Self(Arc::new(Account { limit, held: AtomicUsize::new(0), gauge, shed }))
    }

    pub fn check_room(&self, bytes: usize) -> Outcome<()> {
        if self.0.held.load(Relaxed) + bytes > self.0.limit { Err(self.shed()) } else { Ok(()) }
    }

    pub fn lease(&self, bytes: usize) -> Outcome<Lease> {
        let within_limit = |held: usize| Some(held + bytes).filter(|&held| held <= self.0.limit);
        self.0.held.try_update(Relaxed, Relaxed, within_limit).map_err(|_| self.shed())?;
        Ok(self.leased(bytes))
    }

    /// A reply is already made, so it is never refused, and may take the total past the limit. It
    /// counts for a quarter of the limit at most, so that one long download stops nobody else.
    pub fn lease_for_reply(&self, bytes: usize) -> Lease {
        let bytes = bytes.min(self.0.limit / 4);
        self.0.held.fetch_add(bytes, Relaxed);
        self.leased(bytes)
    }

    fn leased(&self, bytes: usize) -> Lease {
        self.0.gauge.add(bytes as i64);
        Lease { account: self.0.clone(), bytes }
    }

    fn shed(&self) -> Box<Problem> {
        self.0.shed.inc();
        problem::overloaded()
    }
}

/// Bytes that count against the limit until this is dropped.
pub struct Lease {
    account: Arc<Account>,
    bytes: usize,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.account.held.fetch_sub(self.bytes, Relaxed);
        self.account.gauge.sub(self.bytes as i64);
    }
}
