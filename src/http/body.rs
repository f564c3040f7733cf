//! Reads a request's body, up to a limit that holds after decompression too.

use actix_web::HttpRequest;
use actix_web::dev::Decompress;
use actix_web::http::header;
use actix_web::web::Payload;
use futures_util::StreamExt;

use crate::model::problem::{Code, Outcome, Problem};

pub async fn read(request: &HttpRequest, payload: Payload, limit: usize) -> Outcome<Vec<u8>> {
    let too_large =
        || Problem::new(Code::BodyTooLarge, format!("This route takes at most {limit} bytes."));
    let declared = request.headers().get(header::CONTENT_LENGTH);
    let declared = declared.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > limit as u64) {
        return Err(too_large());
    }
    let mut chunks = Decompress::from_headers(payload.into_inner(), request.headers());
    let mut body = Vec::new();
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| {
            Problem::new(Code::BadBody, "The body broke off, or is not in its Content-Encoding.")
        })?;
        if body.len() + chunk.len() > limit {
            return Err(too_large());
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}
