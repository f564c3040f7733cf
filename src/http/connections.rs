//! The open connections of one worker. When it is full, one that is idle makes way for a new one.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use actix_web::http::header::HeaderMap;
use actix_web::rt;
use actix_web::web::Data;
use tokio::time::{Instant, sleep};

use super::client;
use super::state::State;

/// A connection that is new, or has just been answered, probably has a request on its way.
const GRACE: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(50);
/// An address with no more transfers than this keeps them, however few places there are.
const FEW_TRANSFERS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Idle,
    /// A handler is waiting for a body, of which this many bytes are to come, if that is known.
    Receiving(Option<usize>),
    Working,
    /// The last reply is made, but Actix may still be reading the rest of a refused body.
    Closing,
}

/// What one connection is doing, as its socket and its requests tell each other.
pub struct Connection {
    pub address: IpAddr,
    is_proxy: bool,
    pub phase: Cell<Phase>,
    /// The client has yet to take some of a reply.
    pub is_sending: Cell<bool>,
    /// When the phase began, or the client last took some of a reply.
    pub since: Cell<Instant>,
    /// How much has been read of the next request's head.
    pub head_bytes: Cell<usize>,
    pub is_evicted: Cell<bool>,
    /// The task to wake if the connection is evicted.
    pub task: RefCell<Waker>,
}

impl Connection {
    pub fn enter(&self, phase: Phase) {
        self.phase.set(phase);
        self.head_bytes.set(0);
        self.since.set(Instant::now());
    }

    fn is_idle(&self) -> bool {
        matches!(self.phase.get(), Phase::Idle | Phase::Closing) && !self.is_sending.get()
    }

    fn is_transferring(&self) -> bool {
        matches!(self.phase.get(), Phase::Receiving(_)) || self.is_sending.get()
    }
}

pub struct Connections {
    pub state: Data<State>,
    /// How many the worker may hold. Actix accepts one more, which shows that somebody is waiting.
    places: usize,
    open: RefCell<Vec<Rc<Connection>>>,
    is_making_room: Cell<bool>,
}

impl Connections {
    /// A worker has one list for all the addresses that it listens on.
    pub fn of_this_worker(state: &Data<State>, places: usize) -> Rc<Self> {
        thread_local!(static OWN: OnceCell<Rc<Connections>> = const { OnceCell::new() });
        let new = || {
            Rc::new(Self {
                state: state.clone(),
                places,
                open: RefCell::default(),
                is_making_room: Cell::new(false),
            })
        };
        OWN.with(|connections| connections.get_or_init(new).clone())
    }

    pub fn add(self: &Rc<Self>, peer: Option<SocketAddr>) -> Rc<Connection> {
        let proxies = &self.state.config.access.trusted_proxies;
        let connection = Rc::new(Connection {
            address: client::identify(&[], peer, &HeaderMap::new()),
            is_proxy: peer.is_some_and(|peer| client::is_proxy(proxies, peer.ip().to_canonical())),
            phase: Cell::new(Phase::Idle),
            is_sending: Cell::new(false),
            since: Cell::new(Instant::now()),
            head_bytes: Cell::new(0),
            is_evicted: Cell::new(false),
            task: RefCell::new(Waker::noop().clone()),
        });
        self.open.borrow_mut().push(connection.clone());
        self.state.metrics.connections.inc();
        if self.is_overfull() && !self.is_making_room.replace(true) {
            rt::spawn(self.clone().make_room());
        }
        connection
    }

    pub fn remove(&self, closed: &Rc<Connection>) {
        self.open.borrow_mut().retain(|connection| !Rc::ptr_eq(connection, closed));
        self.state.metrics.connections.dec();
    }

    fn is_overfull(&self) -> bool {
        self.open.borrow().len() > self.places
    }

    async fn make_room(self: Rc<Self>) {
        while self.is_overfull() {
            if let Some(connection) = self.least_needed() {
                connection.is_evicted.set(true);
                connection.task.borrow().wake_by_ref();
                self.state.metrics.evictions.inc();
                break;
            }
            sleep(RETRY).await;
        }
        self.is_making_room.set(false);
    }

    /// Picks the connection to close: of the address with the most, the one that has been idle
    /// longest. A slow transfer is picked only if one address, which is not a trusted proxy, fills
    /// most places with them.
    fn least_needed(&self) -> Option<Rc<Connection>> {
        let now = Instant::now();
        let mut open = self.open.borrow_mut();
        open.sort_by_key(|connection| connection.address);
        let mut candidates = Vec::new();
        for group in open.chunk_by(|one, other| one.address == other.address) {
            let transfers = group.iter().filter(|connection| connection.is_transferring()).count();
            let is_hogging = transfers > FEW_TRANSFERS.max(self.places / 2) && !group[0].is_proxy;
            for connection in group {
                let is_idle = connection.is_idle();
                let since = connection.since.get();
                if (is_idle || is_hogging && connection.is_transferring()) && since + GRACE <= now {
                    candidates.push(((group.len(), is_idle, Reverse(since)), connection));
                }
            }
        }
        let (_, connection) = candidates.into_iter().max_by_key(|&(order, _)| order)?;
        Some(connection.clone())
    }
}
