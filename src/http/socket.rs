//! A client's stream, with the two limits for which Actix has no setting.
//!
//! Actix would read thousands of pipelined requests at once, at several kilobytes each, so it is
//! given one at a time. And it would wait for ever for a client that does not read.
//!
//! An error from here ends the connection and drops its request, which stops the request's work.

use std::io::{self, ErrorKind, IoSlice};
use std::net::SocketAddr;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::rt::net::TcpStream;
use memchr::memchr_iter;
use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BufReader, ReadBuf};
use tokio::time::{Instant, Sleep, sleep};

use super::buffers::{FREE_BYTES, Lease};
use super::client::Client;
use super::connections::{Connection, Connections, Phase};

/// A client's system takes in much at once and then nothing for a while, however steadily its
/// program reads. So a reply may stand still for this many client timeouts.
const TIMEOUTS_FOR_A_READER: u32 = 3;

pub struct Socket {
    stream: BufReader<TcpStream>,
    pub connection: Rc<Connection>,
    connections: Rc<Connections>,
    /// Actix reads until it is told to wait, and only then looks at what it has.
    must_pause: bool,
    head_lease: Lease,
    timer: Pin<Box<Sleep>>,
}

impl Socket {
    pub fn new(stream: TcpStream, peer: Option<SocketAddr>, connections: Rc<Connections>) -> Self {
        // These fail only if the client has gone already, which the first read will show.
        let _ = stream.set_nodelay(true);
        // Linux would take megabytes of a reply at once, and hide a slow reader's progress.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(64 * 1024);

        let connection = connections.add(peer);
        let state = &connections.state;
        Self {
            stream: BufReader::new(stream),
            must_pause: false,
            head_lease: state.buffers.heavy.lease(Client::At(connection.address, None)),
            timer: Box::pin(sleep(state.config.client_timeout)),
            connection,
            connections,
        }
    }

    /// While a request is being answered, the ones behind it wait.
    fn wants_input(&self) -> bool {
        self.connection.phase.get() != Phase::Working && !self.connection.is_sending.get()
    }

    /// A long head takes shared memory, as a large body does. There is no request to answer yet,
    /// so without room the connection is closed.
    fn count_head(&mut self, more: usize) -> io::Result<()> {
        let bytes = self.connection.head_bytes.get() + more;
        self.connection.head_bytes.set(bytes);
        if bytes > FREE_BYTES {
            self.head_lease.cover(bytes.next_power_of_two()).map_err(|_| ErrorKind::OutOfMemory)?;
        }
        Ok(())
    }

    /// Whether nothing has happened for `limit`. If not, the task is woken when that is so.
    fn has_waited(&mut self, limit: Duration, context: &mut Context) -> bool {
        let deadline = self.connection.since.get() + limit;
        if self.timer.deadline() != deadline {
            self.timer.as_mut().reset(deadline);
        }
        self.timer.as_mut().poll(context).is_ready()
    }

    fn fail_if_evicted(&self, context: &Context) -> io::Result<()> {
        self.connection.task.borrow_mut().clone_from(context.waker());
        if self.connection.is_evicted.get() {
            return Err(ErrorKind::ConnectionAborted.into());
        }
        Ok(())
    }
}

/// A blank line ends a head, and a body that comes in chunks.
fn end_of_blank_line(bytes: &[u8]) -> Option<usize> {
    // Any number of them may come before a request, and mean nothing.
    let start = bytes.len() - bytes.trim_ascii_start().len();
    memchr_iter(b'\n', bytes).filter(|&end| end > start).find_map(|end| match bytes[end + 1..] {
        [b'\n', ..] => Some(end + 2),
        [b'\r', b'\n', ..] => Some(end + 3),
        _ => None,
    })
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let must_pause = std::mem::take(&mut self.must_pause);
        if ready!(Pin::new(&mut self.stream).poll_fill_buf(context))?.is_empty() {
            return Poll::Ready(Ok(()));
        }
        if must_pause {
            context.waker().wake_by_ref();
            return Poll::Pending;
        }
        if !self.wants_input() {
            let stream = self.stream.get_ref();
            let has_hung_up = ready!(stream.poll_peek(context, &mut ReadBuf::new(&mut [0])))? == 0;
            return if has_hung_up { Poll::Ready(Ok(())) } else { Poll::Pending };
        }
        let phase = self.connection.phase.get();
        let waiting = self.stream.buffer();
        let wanted = match phase {
            Phase::Receiving(Some(left @ 1..)) => left.min(waiting.len()),
            _ => end_of_blank_line(waiting).unwrap_or(waiting.len()),
        };
        let length = wanted.min(out.remaining());
        out.put_slice(&waiting[..length]);
        Pin::new(&mut self.stream).consume(length);
        self.must_pause = true;
        Poll::Ready(if phase == Phase::Idle { self.count_head(length) } else { Ok(()) })
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        pieces: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.fail_if_evicted(context)?;
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, pieces);
        let is_blocked = written.is_pending();
        if self.connection.is_sending.replace(is_blocked) != is_blocked {
            self.connection.since.set(Instant::now());
        }
        let limit = TIMEOUTS_FOR_A_READER * self.connections.state.config.client_timeout;
        if is_blocked && self.has_waited(limit, context) {
            self.connections.state.metrics.reply_timeouts.inc();
            return Poll::Ready(Err(ErrorKind::TimedOut.into()));
        }
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// Actix calls this whenever it has run and has nothing left to send.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.fail_if_evicted(context)?;
        if self.wants_input() && !self.stream.buffer().is_empty() {
            context.waker().wake_by_ref();
        }
        // Actix has timers for an idle connection, but waits for ever for a body that it ignores.
        let config = &self.connections.state.config;
        let limit = match self.connection.phase.get() {
            Phase::Idle => config.keep_alive + 2 * config.client_timeout,
            Phase::Closing => config.client_timeout,
            Phase::Receiving(_) | Phase::Working => return Poll::Ready(Ok(())),
        };
        if self.has_waited(limit, context) {
            return Poll::Ready(Err(ErrorKind::TimedOut.into()));
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if self.connection.phase.get() == Phase::Working {
            self.connections.state.metrics.abandoned.inc();
        }
        self.connections.remove(&self.connection);
    }
}
