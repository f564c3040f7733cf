//! Reads a request's body within limits: of its size, unpacked too, of time and of shared memory.

use actix_web::dev::Decompress;
use actix_web::error::PayloadError;
use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::{Bytes, Data, Payload};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::{FutureExt, StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use super::State;
use super::buffers::{Buffers, Lease};
use super::connection::STRIDE_BYTES;
use super::queue::BRISK_INPUT_BYTES;
use crate::engine::{Halt, Lane};
use crate::model::problem::{Code, Outcome, Problem};

/// Actix unpacks all that it is given in one piece, up to a thousand times as large. Given this
/// little, it also stays on the calling thread.
const SIP_BYTES: usize = 256;

pub async fn read(request: &HttpRequest, payload: Payload, limit: usize) -> Outcome<Vec<u8>> {
    let state = request.app_data::<Data<State>>();
    let state = state.ok_or_else(|| Problem::new(Code::Internal, "The server has no state."))?;
    let is_gzip = is_gzip(request)?;
    let declared = request.headers().get(header::CONTENT_LENGTH);
    let declared = declared.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    match declared {
        Some(length) if length > limit => return Err(too_large(limit)),
        Some(length) if length > BRISK_INPUT_BYTES => state.buffers.check_room(length)?,
        _ => {}
    }
    let mut body = receive(state, payload, declared.unwrap_or(limit)).await?;
    if is_gzip {
        let (buffers, length) = (state.buffers.clone(), body.bytes.len());
        let work = move |lane| unpack(&buffers, &body, limit, lane);
        body = state.queue.run_unless_brief(length, work).await?;
    }
    if !body.leases.is_empty() {
        // The request lives until it is answered, which covers the body's wait in the queue.
        request.extensions_mut().insert(body.leases);
    }
    Ok(body.bytes)
}

/// Bytes, and the shared memory that they take. Small bodies take none, and so always get through.
#[derive(Default)]
struct Body {
    bytes: Vec<u8>,
    leases: Vec<Lease>,
}

impl Body {
    /// Grows as bytes arrive, so that a length that is only declared holds nothing.
    fn append(&mut self, buffers: &Buffers, chunk: &[u8], most: usize) -> Outcome<()> {
        let (needed, capacity) = (self.bytes.len() + chunk.len(), self.bytes.capacity());
        if needed > most {
            return Err(too_large(most));
        }
        if needed > capacity {
            let grown = needed.next_power_of_two().min(most);
            if grown > BRISK_INPUT_BYTES {
                self.leases.push(buffers.lease(grown - capacity)?);
            }
            self.bytes.reserve_exact(grown - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

async fn receive(state: &State, mut payload: Payload, most: usize) -> Outcome<Body> {
    let mut body = Body::default();
    let mut deadline = Instant::now() + state.config.client_timeout;
    while let Some(chunk) = timeout_at(deadline, payload.next()).await.map_err(|_| slow(state))? {
        let chunk = chunk.map_err(|_| Problem::new(Code::BadBody, "The body broke off."))?;
        let strides = body.bytes.len() / STRIDE_BYTES;
        body.append(&state.buffers, &chunk, most)?;
        if body.bytes.len() / STRIDE_BYTES > strides {
            deadline = Instant::now() + state.config.client_timeout;
        }
    }
    Ok(body)
}

fn unpack(buffers: &Buffers, packed: &Body, limit: usize, lane: Lane) -> Result<Body, Halt> {
    let most = if lane == Lane::Brisk { limit.min(BRISK_INPUT_BYTES) } else { limit };
    let sips = packed.bytes.chunks(SIP_BYTES).map(|sip| Ok(Bytes::copy_from_slice(sip)));
    let mut pieces = Decompress::new(stream::iter(sips), ContentEncoding::Gzip).limit(most);
    let mut body = Body::default();
    loop {
        match pieces.next().now_or_never() {
            Some(Some(Ok(piece))) => body.append(buffers, &piece, limit)?,
            Some(None) => return Ok(body),
            Some(Some(Err(PayloadError::Overflow))) if most < limit => {
                return Err(Halt::OutOfSteps);
            }
            Some(Some(Err(PayloadError::Overflow))) => return Err(too_large(limit).into()),
            Some(Some(Err(_))) => {
                let detail = "The body is not the whole gzip stream that its header promises.";
                return Err(Problem::new(Code::BadBody, detail).into());
            }
            None => return Err(Problem::new(Code::Internal, "The decoder stalled.").into()),
        }
    }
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
