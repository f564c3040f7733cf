//! Hangs up on clients that stop reading, for which Actix has no timeout.
//!
//! Actix does not even poll a body while the socket is full. So a task beside each connection
//! holds a second handle to the socket, and shuts it down when the reply makes no progress.

use std::any::Any;
use std::cell::Cell;
use std::convert::Infallible;
use std::io;
use std::net::{Shutdown, TcpStream};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::Extensions;
use actix_web::rt::task::JoinHandle;
use actix_web::rt::{self, net};
use actix_web::web::Bytes;
use prometheus::IntCounter;
use tokio::time::{Instant, sleep_until};

use super::State;
use super::buffers::Lease;

/// A client must send or take this much within each timeout, so a trickle does not count.
pub const STRIDE_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy)]
enum Phase {
    /// Waiting for the first head, or answering. Both have their own limits.
    Working,
    Sending(Instant),
    /// Also covers the rest of a refused chunked body, for which Actix would wait for ever.
    Idle(Instant),
}

pub struct Watch {
    phase: Cell<Phase>,
    timeout: Duration,
    keep_alive: Duration,
}

impl Watch {
    /// Stops the clock while `request` is answered.
    pub fn pause(request: &HttpRequest) -> Option<Rc<Self>> {
        let watch = &request.conn_data::<Watched>()?.watch;
        watch.phase.set(Phase::Working);
        Some(watch.clone())
    }

    fn expect_progress(&self) {
        self.phase.set(Phase::Sending(Instant::now() + self.timeout));
    }

    async fn hang_up_when_stalled(self: Rc<Self>, socket: TcpStream, timeouts: IntCounter) {
        loop {
            // No deadline is set nearer than the timeout, so none is slept through.
            let now = Instant::now();
            let next_look = now + self.timeout;
            match self.phase.get() {
                Phase::Working => sleep_until(next_look).await,
                Phase::Sending(deadline) | Phase::Idle(deadline) if deadline > now => {
                    sleep_until(deadline.min(next_look)).await;
                }
                Phase::Sending(_) => break timeouts.inc(),
                Phase::Idle(_) => break,
            }
        }
        // It fails only if the client has gone already.
        let _ = socket.shutdown(Shutdown::Both);
    }
}

/// Lives as long as the connection.
struct Watched {
    watch: Rc<Watch>,
    task: JoinHandle<()>,
}

impl Drop for Watched {
    fn drop(&mut self) {
        self.task.abort();
    }
}

pub fn watch(state: &State, socket: &dyn Any, data: &mut Extensions) {
    let Some(Ok(socket)) = socket.downcast_ref().map(second_handle) else { return };
    let (timeout, keep_alive) = (state.config.client_timeout, state.config.keep_alive);
    let watch = Rc::new(Watch { phase: Cell::new(Phase::Working), timeout, keep_alive });
    let timeouts = state.metrics.reply_timeouts.clone();
    let task = rt::spawn(watch.clone().hang_up_when_stalled(socket, timeouts));
    data.insert(Watched { watch, task });
}

fn second_handle(socket: &net::TcpStream) -> io::Result<TcpStream> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(socket);
    #[cfg(windows)]
    let handle = std::os::windows::io::AsSocket::as_socket(socket);
    handle.try_clone_to_owned().map(TcpStream::from)
}

/// A reply's body, given out a stride at a time so that its progress shows.
pub struct Outgoing {
    size: BodySize,
    unsent: Bytes,
    watch: Option<Rc<Watch>>,
    is_last: bool,
    _lease: Option<Lease>,
}

impl Outgoing {
    /// `is_last` says that the connection closes after this reply.
    pub fn new(content: Content, watch: Option<Rc<Watch>>, is_last: bool) -> Self {
        watch.as_deref().inspect(|watch| watch.expect_progress());
        let size = content.bytes.as_ref().map_or(BodySize::None, MessageBody::size);
        let unsent = content.bytes.unwrap_or_default();
        Self { size, unsent, watch, is_last, _lease: content.lease }
    }
}

#[derive(Default)]
pub struct Content {
    /// `None` is no body at all, not even an empty one.
    pub bytes: Option<Bytes>,
    pub lease: Option<Lease>,
}

impl MessageBody for Outgoing {
    type Error = Infallible;

    fn size(&self) -> BodySize {
        self.size
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Infallible>>> {
        if self.unsent.len() <= STRIDE_BYTES {
            let rest = std::mem::take(&mut self.unsent);
            return Poll::Ready((!rest.is_empty()).then_some(Ok(rest)));
        }
        self.watch.as_deref().inspect(|watch| watch.expect_progress());
        Poll::Ready(Some(Ok(self.unsent.split_to(STRIDE_BYTES))))
    }
}

impl Drop for Outgoing {
    fn drop(&mut self) {
        if let Some(watch) = &self.watch {
            let idle = if self.is_last { Duration::ZERO } else { watch.keep_alive };
            watch.phase.set(Phase::Idle(Instant::now() + idle + watch.timeout));
        }
    }
}
