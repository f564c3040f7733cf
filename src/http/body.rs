//! Reads a request's body within limits: of its size, unpacked too, of time and of shared memory.

use std::io::Write;
use std::rc::Rc;

use actix_web::http::header;
use actix_web::web::{Data, Payload};
use actix_web::{HttpMessage, HttpRequest};
use flate2::write::GzDecoder;
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::buffers::{FREE_BYTES, Lease};
use super::client::Client;
use super::connections::{Connection, Phase};
use super::state::State;
use crate::base::{Budget, Code, Halt, Outcome, Problem};

/// A client must send this much, one stride, within each timeout, so a trickle does not count.
const STRIDE_BYTES: usize = 64 * 1024;
/// Packed bytes can grow a thousandfold, so the limits are checked after every few.
const UNPACK_CHUNK_BYTES: usize = 256;
/// A stream of tiny blocks makes the decoder build its tables again every few bytes.
const STEPS_PER_PACKED_BYTE: u64 = 20;

pub async fn read(request: &HttpRequest, payload: Payload, limit: usize) -> Outcome<Vec<u8>> {
    let state = request.app_data::<Data<State>>();
    let state = state.ok_or_else(|| Problem::new(Code::Internal, "The server has no state."))?;
    let is_gzip = is_gzip(request)?;
    let pool = &state.buffers.heavy;
    let client = Client::of(request);
    match declared_length(request) {
        Some(length) if length > limit => return Err(too_large(limit)),
        Some(length) if length > FREE_BYTES => pool.check_room(client, length)?,
        _ => {}
    }
    let mut body = Body::new(pool.lease(client));
    receive(state, request, payload, &mut body, limit).await?;
    if is_gzip {
        let pool = pool.clone();
        let work = move |budget: &Budget| {
            budget.expect(STEPS_PER_PACKED_BYTE * body.bytes.len() as u64)?;
            unpack(&body, Body::new(pool.lease(client)), limit, budget)
        };
        body = state.queue.schedule(request, 0, work).await?;
    }
    if !body.lease.is_empty() {
        // The request lives until it is answered, which covers the body's wait in the queue.
        request.extensions_mut().insert(body.lease);
    }
    Ok(body.bytes)
}

fn declared_length(request: &HttpRequest) -> Option<usize> {
    request.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// Bytes, and the shared memory that they take.
struct Body {
    bytes: Vec<u8>,
    lease: Lease,
}

impl Body {
    fn new(lease: Lease) -> Self {
        Self { bytes: Vec::new(), lease }
    }

    /// Grows as bytes arrive, so that a length that is only declared holds nothing.
    fn append(&mut self, chunk: &[u8], most: usize) -> Outcome<()> {
        let needed = self.bytes.len() + chunk.len();
        if needed > most {
            return Err(too_large(most));
        }
        if needed > self.bytes.capacity() {
            let grown = needed.next_power_of_two().min(most);
            if grown > FREE_BYTES {
                self.lease.cover(grown)?;
            }
            self.bytes.reserve_exact(grown - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

async fn receive(
    state: &State,
    request: &HttpRequest,
    mut payload: Payload,
    body: &mut Body,
    limit: usize,
) -> Outcome<()> {
    let declared = declared_length(request);
    // Only the phase is set, so that a trickle of bytes does not make the connection look new.
    let set_phase = |phase| {
        if let Some(connection) = request.conn_data::<Rc<Connection>>() {
            connection.phase.set(phase);
        }
    };
    set_phase(Phase::Receiving(declared));
    let mut deadline = Instant::now() + state.config.client_timeout;
    while let Some(chunk) = timeout_at(deadline, payload.next()).await.map_err(|_| slow(state))? {
        let chunk = chunk.map_err(|_| Problem::new(Code::BadBody, "The body broke off."))?;
        let strides = body.bytes.len() / STRIDE_BYTES;
        body.append(&chunk, declared.unwrap_or(limit))?;
        set_phase(Phase::Receiving(declared.map(|length| length - body.bytes.len())));
        if body.bytes.len() / STRIDE_BYTES > strides {
            deadline = Instant::now() + state.config.client_timeout;
        }
    }
    set_phase(Phase::Working);
    Ok(())
}

fn unpack(packed: &Body, mut body: Body, limit: usize, budget: &Budget) -> Result<Body, Halt> {
    let damaged = |_| {
        let detail = "The body is not the whole gzip stream that its header promises.";
        Problem::new(Code::BadBody, detail)
    };
    let mut decoder = GzDecoder::new(Vec::new());
    for chunk in packed.bytes.chunks(UNPACK_CHUNK_BYTES) {
        decoder.write_all(chunk).map_err(damaged)?;
        let piece = std::mem::take(decoder.get_mut());
        budget.spend(STEPS_PER_PACKED_BYTE * chunk.len() as u64 + piece.len() as u64 / 4)?;
        body.append(&piece, limit)?;
    }
    body.append(&decoder.finish().map_err(damaged)?, limit)?;
    Ok(body)
}

fn is_gzip(request: &HttpRequest) -> Outcome<bool> {
    let lines = request.headers().get_all(header::CONTENT_ENCODING);
    let mut names = lines.map(|name| name.as_bytes().to_ascii_lowercase());
    match (names.next().as_deref(), names.next()) {
        (None | Some(b"" | b"identity"), None) => Ok(false),
        (Some(b"gzip" | b"x-gzip"), None) => Ok(true),
        _ => Err(Problem::new(
            Code::BadBody,
            "This Content-Encoding is not supported. Send the body as it is, or as gzip.",
        )),
    }
}

fn too_large(limit: usize) -> Box<Problem> {
    Problem::new(Code::BodyTooLarge, format!("This route takes at most {limit} bytes."))
}

fn slow(state: &State) -> Box<Problem> {
    state.metrics.body_timeouts.inc();
    let seconds = state.config.client_timeout.as_secs();
    let detail = format!("The body, or each {STRIDE_BYTES} bytes of it, must come in {seconds} s.");
    Problem::new(Code::RequestTimeout, detail)
}
