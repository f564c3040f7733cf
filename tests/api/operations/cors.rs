//! What pages on other origins may do.

use super::small_game;
use crate::support::{Reply, Server};

const SCHOOL: &str = "https://school.example";
const STRANGER: &str = "https://stranger.example";
const ALLOWED: &str = "access-control-allow-origin";
const COSTLY: [&str; 3] = ["/v1/ideas", "/v1/clues", "/v1/%69deas"];

fn preflight(server: &Server, path: &str, origin: &str) -> Reply {
    let asking = [("origin", origin), ("access-control-request-method", "POST")];
    server.send("OPTIONS", path, &asking, &[])
}

/// Posts plain text, which a browser sends with no preflight.
fn is_turned_away(server: &Server, path: &str, headers: &[(&str, &str)]) -> bool {
    let reply =
        server.send("POST", path, &[headers, &[("content-type", "text/plain")]].concat(), b"{}");
    reply.status == 403 && reply.problem(403, "origin-not-allowed").is_object()
}

#[test]
fn any_origin_may_make_games_and_read_their_headers_and_errors() {
    let server = Server::start();
    let asked = preflight(&server, "/v1/scramble", STRANGER);
    assert_eq!((asked.status, asked.header(ALLOWED)), (204, Some("*")));
    assert!(asked.header("access-control-allow-headers").unwrap().contains("Authorization"));
    let game = small_game(&server, &[("origin", STRANGER)]);
    assert_eq!((game.status, game.header(ALLOWED)), (200, Some("*")));
    assert!(game.header("access-control-expose-headers").unwrap().contains("Fairgrid-Id"));
    assert_eq!(server.get("/v1/games/x").header(ALLOWED), Some("*"));
}

#[test]
fn another_origin_cannot_spend_money_even_without_a_preflight() {
    let server = Server::start();
    let own_over_https = format!("https://{}", server.address);
    let foreign: [&[(&str, &str)]; 6] = [
        &[("origin", STRANGER)],
        &[("origin", "null")],
        &[("origin", "http://127.0.0.1:1")],
        &[("origin", STRANGER), ("sec-fetch-site", "cross-site")],
        &[("origin", STRANGER), ("sec-fetch-site", "same-site")],
        &[("origin", &own_over_https), ("sec-fetch-site", "cross-site")],
    ];
    for path in COSTLY {
        assert_eq!(preflight(&server, path, STRANGER).header(ALLOWED), None);
        for headers in foreign {
            assert!(is_turned_away(&server, path, headers), "{path} {headers:?}");
        }
    }
}

#[test]
fn the_servers_own_pages_and_programs_may_ask_for_ideas() {
    let server = Server::start();
    let own = format!("http://{}", server.address);
    let behind_a_proxy = [("origin", SCHOOL), ("sec-fetch-site", "same-origin")];
    for path in COSTLY {
        for headers in [&[][..], &[("origin", &*own)], &behind_a_proxy] {
            assert!(!is_turned_away(&server, path, headers), "{path} {headers:?}");
        }
    }
}

#[test]
fn a_list_of_origins_replaces_the_default_on_all_routes() {
    let server = Server::with(&[("FAIRGRID_CORS_ORIGINS", "https://School.example/")]);
    for path in ["/v1/scramble", "/v1/ideas"] {
        assert_eq!(preflight(&server, path, SCHOOL).header(ALLOWED), Some(SCHOOL));
        assert_eq!(preflight(&server, path, STRANGER).header(ALLOWED), None);
    }
    assert_eq!(small_game(&server, &[]).header("vary"), Some("Origin"));
    assert!(!is_turned_away(&server, "/v1/ideas", &[("origin", SCHOOL)]));
    assert!(is_turned_away(&server, "/v1/ideas", &[("origin", STRANGER)]));

    let open = Server::with(&[("FAIRGRID_CORS_ORIGINS", "*")]);
    assert!(!is_turned_away(&open, "/v1/ideas", &[("origin", STRANGER)]));
}
