//! Bodies that are too large, compressed or damaged.

use super::{POND, Wire, metric, small_game, wait_until};
use crate::support::{Reply, Server};

const LIMIT: usize = 1 << 20;

fn gzip(plain: &[u8]) -> Vec<u8> {
    let deflated = miniz_oxide::deflate::compress_to_vec(plain, 6);
    let trailer = [crc32fast::hash(plain), plain.len() as u32].map(u32::to_le_bytes).concat();
    [&[0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255], &deflated[..], &trailer].concat()
}

fn padded(length: usize) -> Vec<u8> {
    let mut body = POND.as_bytes().to_vec();
    body.resize(length, b' ');
    body
}

fn post_encoded(server: &Server, encoding: &str, body: &[u8]) -> Reply {
    server.send("POST", "/v1/scramble", &[("content-encoding", encoding)], body)
}

#[test]
fn a_body_at_the_limit_is_taken_and_a_longer_one_refused_before_it_is_sent() {
    let server = Server::start();
    server.send("POST", "/v1/scramble", &[], &padded(LIMIT)).ok();
    let reply = Wire::posting(&server, "/v1/scramble", LIMIT + 1).rest();
    assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("body-too-large"), "{reply}");
    assert!(reply.contains("application/problem+json") && reply.contains(&LIMIT.to_string()));
}

#[test]
fn a_body_of_more_values_than_any_request_is_refused_unparsed() {
    let server = Server::start();
    let message = |path, list: String| {
        let body = format!(r#"{{"list": {list}}}"#);
        let problem = server.send("POST", path, &[], body.as_bytes()).json();
        problem["detail"].as_str().unwrap_or_default().contains("50000 JSON values")
    };
    for path in ["/v1/scramble", "/v1/games", "/v1/bingo/claims"] {
        assert!(message(path, format!("[{}0]", r#"{"":0},"#.repeat(30_000))), "{path}");
        assert!(!message(path, format!(r#""\"{}""#, ",".repeat(60_000))), "{path}");
    }
}

#[test]
fn a_chunked_body_has_the_same_limit() {
    let server = Server::start();
    for (length, status) in [(LIMIT, "HTTP/1.1 200"), (LIMIT + 1, "HTTP/1.1 413")] {
        let mut wire = Wire::open(&server);
        wire.send("POST /v1/scramble HTTP/1.1\r\nhost: test\r\nconnection: close\r\n");
        wire.send(format!("transfer-encoding: chunked\r\n\r\n{length:x}\r\n"));
        wire.send([&padded(length)[..], b"\r\n0\r\n\r\n"].concat());
        assert!(wire.rest().starts_with(status), "{length}");
    }
}

#[test]
fn a_gzip_body_gives_the_same_game_and_cannot_unpack_past_the_limit() {
    let server = Server::start();
    let plain = small_game(&server, &[]).ok();
    assert_eq!(post_encoded(&server, "gzip", &gzip(POND.as_bytes())).ok(), plain);
    assert_eq!(post_encoded(&server, "GZIP", &gzip(&padded(LIMIT))).ok(), plain);
    for length in [LIMIT + 1, 4 * LIMIT] {
        post_encoded(&server, "gzip", &gzip(&padded(length))).problem(413, "body-too-large");
    }
    wait_until(|| metric(&server, "fairgrid_buffered_bytes") == 0.0);
}

#[test]
fn gzip_that_barely_compresses_is_unpacked_whole() {
    let server = Server::start();
    let mut random = fastrand::Rng::with_seed(1);
    let mut body: Vec<_> = (0..200_000).map(|_| b" \t\r\n"[random.usize(..4)]).collect();
    body.extend(POND.as_bytes());
    assert_eq!(post_encoded(&server, "gzip", &gzip(&body)).ok(), small_game(&server, &[]).ok());
}

#[test]
fn damaged_gzip_is_never_read_in_part() {
    let server = Server::start();
    let whole = gzip(POND.as_bytes());
    for damaged in [&whole[..whole.len() - 4], &whole.repeat(2), POND.as_bytes(), &[]] {
        post_encoded(&server, "gzip", damaged).problem(400, "bad-body");
    }
}

#[test]
fn an_unsupported_encoding_is_refused_with_the_one_that_works() {
    let server = Server::start();
    for encoding in ["br", "zstd", "deflate", "gzip, gzip"] {
        let problem = post_encoded(&server, encoding, POND.as_bytes()).problem(400, "bad-body");
        assert!(problem["detail"].as_str().unwrap().contains("not supported. Send"), "{problem}");
    }
    post_encoded(&server, "identity", POND.as_bytes()).ok();
}
