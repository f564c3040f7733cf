//! Stops the server: without losing a request on SIGTERM, and at once on Ctrl-C.

use std::io;
use std::net::TcpListener;
use std::sync::atomic::Ordering;
use std::time::Duration;

use actix_web::dev::{Server, ServerHandle};
#[cfg(unix)]
use tokio::signal::unix::{Signal as Terminate, Signal as Interrupt, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlBreak as Terminate, CtrlC as Interrupt, ctrl_break, ctrl_c};
use tokio::time::sleep;

use super::state::State;

/// How long the last connections get to send their requests. A client whose attempt to connect was
/// ignored tries again after a second, and by then it is refused.
const LAST_ARRIVALS: Duration = Duration::from_millis(500);

pub struct Signals {
    terminate: Terminate,
    interrupt: Interrupt,
}

impl Signals {
    /// From here on, a signal waits to be handled rather than ending the process.
    pub fn listen() -> io::Result<Self> {
        #[cfg(unix)]
        let (terminate, interrupt) =
            (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
        #[cfg(windows)]
        let (terminate, interrupt) = (ctrl_break()?, ctrl_c()?);
        Ok(Self { terminate, interrupt })
    }

    pub async fn serve_until_told(
        mut self,
        server: Server,
        listeners: Vec<TcpListener>,
        state: &State,
    ) -> io::Result<()> {
        let handle = server.handle();
        let stopped_gently = async {
            self.terminate.recv().await;
            drain(handle, listeners, state).await;
        };
        tokio::select! {
            outcome = server => outcome,
            () = stopped_gently => Ok(()),
            _ = self.interrupt.recv() => Ok(()),
        }
    }
}

async fn drain(server: ServerHandle, listeners: Vec<TcpListener>, state: &State) {
    // Load balancers go on sending for a moment, until they have seen `/readyz` fail.
    state.is_draining.store(true, Ordering::Relaxed);
    log::info!("told to stop; serving for {:?} more", state.config.shutdown_drain);
    sleep(state.config.shutdown_drain).await;
    #[cfg(target_os = "linux")]
    if let Err(error) = listeners.iter().try_for_each(ignore_new_connections) {
        log::warn!("connections that are made as the port closes may be lost: {error}");
    }
    drop(listeners);
    sleep(LAST_ARRIVALS).await;
    log::info!("finishing the requests in flight");
    server.stop(true).await;
}

/// The system completes connections by itself, and closing the port would reset those whose
/// requests are not read yet. So the port first drops the packets that begin a connection.
#[cfg(target_os = "linux")]
fn ignore_new_connections(listener: &TcpListener) -> io::Result<()> {
    use socket2::{SockFilter, SockRef};

    // These are instructions of classic BPF, which reads a packet from its TCP header on.
    const LOAD_BYTE: u16 = 0x30;
    const JUMP_IF_SET: u16 = 0x45;
    const KEEP_BYTES: u16 = 0x06;
    const FLAGS_OFFSET: u32 = 13;
    const SYN: u32 = 0x02;
    SockRef::from(listener).attach_filter(&[
        SockFilter::new(LOAD_BYTE, 0, 0, FLAGS_OFFSET),
        SockFilter::new(JUMP_IF_SET, 0, 1, SYN),
        SockFilter::new(KEEP_BYTES, 0, 0, 0),
        SockFilter::new(KEEP_BYTES, 0, 0, u32::MAX),
    ])
}
