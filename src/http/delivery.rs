//! Sends fewer bytes where it can: none if the client has them already, and gzip if they are many.

use std::io::{self, Write};

use actix_web::body::{self, BodySize, MessageBody};
use actix_web::http::header::{
    self, AcceptEncoding, Encoding, EntityTag, HeaderMap, HeaderValue, IfNoneMatch,
    TryIntoHeaderValue,
};
use actix_web::http::{Method, StatusCode};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::buffers::Lease;
use super::client::Client;
use super::problem::Failure;
use super::state::State;
use super::{paths, queue};
use crate::base::{Code, Problem};

/// Up to this size, which covers typical games, compressing costs more than making the reply.
const SMALL_BYTES: usize = 32 * 1024;
/// Hashing is quick enough that only more than this is worth a hop to another thread.
const HASHED_INLINE_BYTES: usize = 256 * 1024;

/// Whether a GET of `path` gets an `ETag`. Probes and metrics are only ever wanted fresh.
pub fn is_tagged(path: &str) -> bool {
    !matches!(path, "/healthz" | "/readyz" | "/metrics")
}

/// A large reply, which counts against its client for as long as Actix holds it.
struct Leased {
    bytes: Bytes,
    _lease: Lease,
}

impl AsRef<[u8]> for Leased {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub async fn prepare(state: &State, request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let (mut head, body) = response.into_parts();
    if body.size() == BodySize::None {
        return head.set_body(body);
    }
    let Ok(mut bytes) = body.try_into_bytes() else {
        let problem = Problem::new(Code::Internal, "A reply must be whole, not a stream.");
        return Box::pin(prepare(state, request, HttpResponse::from_error(Failure(problem)))).await;
    };
    let is_large = bytes.len() > SMALL_BYTES;
    let pool = state.buffers.for_job(queue::had_heavy_job(request));
    let lease_for = |length| pool.lease_for_reply(Client::of(request), length);
    // Files that are compiled in are shared, and take no memory of their own.
    let mut lease = (is_large && bytes.is_unique()).then(|| lease_for(bytes.len()));
    let may_compress = is_large && is_compressible(head.headers());
    if may_compress {
        head.headers_mut().append(header::VARY, HeaderValue::from_static("Accept-Encoding"));
    }

    let path = request.match_info().as_str();
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    if is_read && head.status() == StatusCode::OK && is_tagged(path) {
        add_caching(state, request, &bytes, head.headers_mut()).await;
        if has_already(request, head.headers()) {
            *head.status_mut() = StatusCode::NOT_MODIFIED;
            head.headers_mut().remove(header::CONTENT_TYPE);
            return head.set_body(body::None::new().boxed());
        }
    }

    // Packing frees the memory of a reply that has a lease, but takes more for a shared file.
    let has_room = || lease.is_some() || pool.has_room(Client::of(request), 0);
    if may_compress && accepts_gzip(request) && has_room() {
        let plain = bytes.clone();
        let packing = state.queue.run_chore(request, bytes.len(), move || gzip(&plain));
        if let Ok(Ok(packed)) = packing.await {
            head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            lease = Some(lease_for(packed.len()));
            bytes = packed.into();
        }
    }
    if let Some(lease) = lease {
        bytes = Bytes::from_owner(Leased { bytes, _lease: lease });
    }
    head.set_body(bytes.boxed())
}

async fn add_caching(state: &State, request: &HttpRequest, bytes: &Bytes, headers: &mut HeaderMap) {
    let path = request.match_info().as_str();
    let rule = match path {
        // A game holds its solution and may need a key, so no shared cache may keep it.
        _ if paths::is_guarded(path) => "private, no-cache",
        _ if paths::is_public(path) => "public, max-age=86400",
        _ => "no-cache",
    };
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    }
    let digest = if bytes.len() <= HASHED_INLINE_BYTES {
        Ok(blake3::hash(bytes))
    } else {
        let bytes = bytes.clone();
        state.queue.run_chore(request, bytes.len(), move || blake3::hash(&bytes)).await
    };
    // The tag is weak, because it serves both with and without gzip.
    let tag = digest.ok().map(|digest| EntityTag::new_weak(digest.to_hex()[..32].to_owned()));
    if let Some(Ok(tag)) = tag.map(TryIntoHeaderValue::try_into_value) {
        headers.insert(header::ETAG, tag);
    }
}

fn has_already(request: &HttpRequest, headers: &HeaderMap) -> bool {
    let current = || headers.get(header::ETAG)?.to_str().ok()?.parse::<EntityTag>().ok();
    match request.get_header() {
        None => false,
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(tags)) => {
            tags.iter().any(|tag| current().is_some_and(|current| current.weak_eq(tag)))
        }
    }
}

fn is_compressible(headers: &HeaderMap) -> bool {
    let media_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let is_text = |media_type: &str| {
        ["text/", "json", "svg", "javascript"].iter().any(|kind| media_type.contains(kind))
    };
    media_type.is_some_and(is_text) && !headers.contains_key(header::CONTENT_ENCODING)
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}

/// Actix's middleware would compress small replies too, and drop the length of large ones.
fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain)?;
    encoder.finish()
}
