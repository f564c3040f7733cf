//! Reads a request's body within limits: of its size, unpacked too, of time and of shared memory.

use actix_web::dev::Decompress;
use actix_web::error::PayloadError;
use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::{Bytes, Data, Payload};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use super::State;
use super::buffers::Lease;
use super::connection::STRIDE_BYTES;
use super::queue::BRISK_INPUT_BYTES;
use crate::model::problem::{Code, Outcome, Problem};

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
        body = unpack(state, body, limit).await?;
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
    fn append(&mut self, state: &State, chunk: &[u8], most: usize) -> Outcome<()> {
        let (needed, capacity) = (self.bytes.len() + chunk.len(), self.bytes.capacity());
        if needed > most {
            return Err(too_large(most));
        }
        if needed > capacity {
            let grown = needed.next_power_of_two().min(most);
            if grown > BRISK_INPUT_BYTES {
                self.leases.push(state.buffers.lease(grown - capacity)?);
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
        body.append(state, &chunk, most)?;
        if body.bytes.len() / STRIDE_BYTES > strides {
            deadline = Instant::now() + state.config.client_timeout;
        }
    }
    Ok(body)
}

async fn unpack(state: &State, packed: Body, limit: usize) -> Outcome<Body> {
    // The decoder makes its output in one piece, so the room for that is taken first.
    let _room = state.buffers.lease(limit)?;
    let packed_bytes = stream::iter([Ok(Bytes::from(packed.bytes))]);
    let mut pieces = Decompress::new(packed_bytes, ContentEncoding::Gzip).limit(limit);
    let mut body = Body::default();
    while let Some(piece) = pieces.next().await {
        let piece = piece.map_err(|error| match error {
            PayloadError::Overflow => too_large(limit),
            _ => Problem::new(Code::BadBody, "The body is not whole gzip, as its header says."),
        })?;
        body.append(state, &piece, limit)?;
    }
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
