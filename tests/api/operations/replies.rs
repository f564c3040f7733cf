//! What every reply has in common: errors, security headers, ETags and compression.

use super::{many_cards, path_of, small_game};
use crate::support::{Reply, Server};

const GZIP: (&str, &str) = ("accept-encoding", "gzip");

fn gunzip(reply: &Reply) -> Vec<u8> {
    assert_eq!(reply.header("content-encoding"), Some("gzip"));
    let (header, rest) = reply.bytes.split_at(10);
    let (deflated, trailer) = rest.split_at(rest.len() - 8);
    assert_eq!(header[..4], [0x1f, 0x8b, 8, 0]);
    let plain = miniz_oxide::inflate::decompress_to_vec(deflated).unwrap();
    assert_eq!(
        trailer,
        [crc32fast::hash(&plain), plain.len() as u32].map(u32::to_le_bytes).concat()
    );
    plain
}

#[test]
fn unknown_paths_and_methods_are_problems_in_swagger_ui_too() {
    let server = Server::start();
    for path in ["/nowhere", "/v1/nothing", "/v1/games/", "/docs/missing.js"] {
        server.get(path).problem(404, "not-found");
    }
    for (method, path, allowed) in [
        ("GET", "/v1/bingo", "POST"),
        ("OPTIONS", "/v1/bingo", "POST"),
        ("DELETE", "/healthz", "GET, HEAD"),
        ("POST", "/docs", "GET, HEAD"),
        ("POST", "/docs/index.html", "GET, HEAD"),
    ] {
        let reply = server.send(method, path, &[], &[]);
        reply.problem(405, "method-not-allowed");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
}

#[test]
fn every_reply_has_security_headers_and_a_handler_keeps_its_own_policy() {
    let server = Server::start();
    let policy = |reply: Reply| {
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("referrer-policy"), Some("same-origin"));
        reply.header("content-security-policy").unwrap().to_owned()
    };
    for reply in [small_game(&server, &[]), server.get("/healthz"), server.get("/nowhere")] {
        assert_eq!(policy(reply), "default-src 'none'; frame-ancestors 'none'");
    }
    assert!(policy(server.get("/docs/")).starts_with("default-src 'self';"));
}

#[test]
fn a_game_that_the_client_has_is_not_sent_again() {
    let server = Server::start();
    let path = path_of(&small_game(&server, &[]).ok());
    let first = server.get(&path);
    let tag = first.header("etag").unwrap();
    assert_eq!(first.header("cache-control"), Some("private, no-cache"));
    for known in [tag, tag.trim_start_matches("W/"), &format!("\"other\", {tag}"), "*"] {
        let again = server.send("GET", &path, &[("if-none-match", known)], &[]);
        assert_eq!((again.status, again.bytes.len()), (304, 0), "{known}");
        for kept in ["etag", "cache-control", "access-control-allow-origin", "fairgrid-id"] {
            assert_eq!(again.header(kept), first.header(kept), "{kept}");
        }
    }
    assert_eq!(server.send("GET", &path, &[("if-none-match", "\"other\"")], &[]).ok(), first.ok());
    assert_eq!(server.send("HEAD", &path, &[], &[]).header("etag"), Some(tag));
    assert_eq!(Server::start().get(&path).header("etag"), Some(tag), "replicas agree");
}

#[test]
fn a_tag_follows_the_bytes_rather_than_the_games_id() {
    let server = Server::start();
    let [few, more] =
        [2, 3].map(|cards| server.get(&path_of(&server.game("bingo", &many_cards(cards)))));
    assert_eq!(few.header("fairgrid-id"), more.header("fairgrid-id"));
    assert_ne!(few.header("etag"), more.header("etag"));
}

#[test]
fn probes_posts_and_failures_are_never_conditional() {
    let server = Server::start();
    let anything = [("if-none-match", "*")];
    let get = |path| server.send("GET", path, &anything, &[]);
    for reply in [get("/healthz"), get("/metrics"), get("/nowhere"), small_game(&server, &anything)]
    {
        assert!(reply.status != 304 && reply.header("etag").is_none());
    }
}

#[test]
fn large_replies_are_compressed_for_clients_that_accept_it_and_small_ones_are_not() {
    let server = Server::start();
    let small = small_game(&server, &[GZIP]);
    assert_eq!((small.header("content-encoding"), small.header("vary")), (None, None));

    let request = many_cards(1000).to_string();
    let post = |headers: &[_]| server.send("POST", "/v1/bingo", headers, request.as_bytes());
    let plain = post(&[]);
    assert_eq!(plain.header("vary"), Some("Accept-Encoding"));
    for accepted in ["gzip", "gzip, deflate, br, zstd", "br;q=1, GZIP;q=0.5"] {
        let packed = post(&[("accept-encoding", accepted)]);
        assert!(gunzip(&packed) == plain.bytes && packed.bytes.len() < plain.bytes.len() / 2);
    }
    for refused in ["identity", "br", "gzip;q=0"] {
        assert!(post(&[("accept-encoding", refused)]).bytes == plain.bytes, "{refused}");
    }
}

#[test]
fn one_tag_serves_with_and_without_compression_and_for_listed_origins() {
    let origin = ("origin", "https://school.example");
    let server = Server::with(&[("FAIRGRID_CORS_ORIGINS", origin.1)]);
    let path = path_of(&server.game("bingo", &many_cards(3000)));
    let (plain, packed) = (server.get(&path), server.send("GET", &path, &[GZIP], &[]));
    let tag = plain.header("etag").unwrap();
    assert!(gunzip(&packed) == plain.bytes && tag.starts_with("W/"));
    assert_eq!(packed.header("etag"), Some(tag));

    let again = server.send("GET", &path, &[GZIP, origin, ("if-none-match", tag)], &[]);
    assert_eq!((again.status, again.header("content-encoding")), (304, None));
    assert_eq!(again.header("access-control-allow-origin"), Some(origin.1));
    assert_eq!(
        again.headers.get_all("vary").iter().collect::<Vec<_>>(),
        ["Accept-Encoding", "Origin"]
    );
}
