//! API keys, rate limits and trusted proxies.

use super::{POND, metric, small_game};
use crate::support::Server;

const KEYS: (&str, &str) = ("FAIRGRID_API_KEYS", "first-key, second-key");
const ONE_A_MINUTE: (&str, &str) = ("FAIRGRID_REQUESTS_PER_MINUTE", "1");

#[test]
fn any_configured_key_opens_the_api_and_nothing_else_does() {
    let server = Server::with(&[KEYS]);
    for right in ["Bearer first-key", "Bearer second-key", "bearer  first-key"] {
        small_game(&server, &[("authorization", right)]).ok();
    }
    for wrong in ["Bearer first", "Bearer first-keys", "Bearer ", "Basic first-key", "first-key"] {
        small_game(&server, &[("authorization", wrong)]).problem(401, "unauthorized");
    }
    let refusal = small_game(&server, &[]);
    refusal.problem(401, "unauthorized");
    assert_eq!(refusal.header("www-authenticate"), Some("Bearer"));
    assert_eq!(refusal.header("access-control-allow-origin"), Some("*"));
}

#[test]
fn keys_guard_all_of_v1_however_it_is_spelled_and_nothing_else() {
    let server = Server::with(&[KEYS]);
    for path in ["/%761/scramble", "/v%31/scramble", "/v1/%73cramble"] {
        let key = [("authorization", "Bearer first-key")];
        server.send("POST", path, &key, POND.as_bytes()).ok();
        server.send("POST", path, &[], POND.as_bytes()).problem(401, "unauthorized");
    }
    for path in ["/v1", "/v1/games/x", "/v1/unknown"] {
        server.get(path).problem(401, "unauthorized");
    }
    for path in ["//v1/scramble", "/v1%2Fscramble", "/docs/../v1/games/x", "/v10"] {
        server.get(path).problem(404, "not-found");
    }
    for path in ["/healthz", "/readyz", "/metrics", "/openapi.json", "/docs/"] {
        assert_eq!(server.get(path).status, 200, "{path}");
    }
}

#[test]
fn a_preflight_needs_no_key_and_spends_no_allowance() {
    let server = Server::with(&[KEYS, ONE_A_MINUTE]);
    let asking = [("origin", "https://school.example"), ("access-control-request-method", "POST")];
    assert_eq!(server.send("OPTIONS", "/v1/scramble", &asking, &[]).status, 204);
    small_game(&server, &[("authorization", "Bearer first-key")]).ok();
}

#[test]
fn the_document_says_which_operations_take_a_key() {
    let document = Server::start().get("/openapi.json").ok();
    assert_eq!(document["components"]["securitySchemes"]["apiKey"]["scheme"], "bearer");
    for (path, methods) in document["paths"].as_object().unwrap() {
        for operation in methods.as_object().unwrap().values() {
            let documented = [
                operation["security"].to_string().contains("apiKey"),
                operation["responses"]["401"].is_object(),
                operation["responses"]["429"]["headers"]["Retry-After"].is_object(),
            ];
            let (needs_key, is_public) = (path.starts_with("/v1/"), path.starts_with("/public/"));
            assert_eq!(documented, [needs_key, needs_key, needs_key || is_public], "{path}");
        }
    }
}

#[test]
fn a_client_over_the_limit_is_told_when_to_return() {
    let server = Server::with(&[ONE_A_MINUTE]);
    small_game(&server, &[]).ok();
    let refusal = small_game(&server, &[]);
    refusal.problem(429, "rate-limited");
    assert!((1..=60).contains(&refusal.header("retry-after").unwrap().parse::<u32>().unwrap()));
    server.get("/healthz").ok();
    assert_eq!(metric(&server, r#"fairgrid_rate_limited_total{limit="api"}"#), 1.0);
}

#[test]
fn ideas_and_clues_share_a_limit_that_is_on_by_default_and_spares_games() {
    let refusals = |server: &Server| {
        let paths = ["/v1/ideas", "/v1/clues", "/v1/%69deas"].into_iter().cycle().take(40);
        paths.map(|path| server.send("POST", path, &[], b"{}").status == 429).collect::<Vec<_>>()
    };
    let server = Server::start();
    let refused = refusals(&server);
    assert!(!refused[..20].contains(&true) && refused[20..].contains(&true));
    for _ in 0..40 {
        small_game(&server, &[]).ok();
    }
    let unlimited = Server::with(&[("FAIRGRID_LLM__REQUESTS_PER_MINUTE", "0")]);
    assert!(!refusals(&unlimited).contains(&true));
}

#[test]
fn a_forwarded_address_counts_for_nothing_unless_the_peer_is_a_trusted_proxy() {
    let server = Server::with(&[ONE_A_MINUTE, ("FAIRGRID_TRUSTED_PROXIES", "10.0.0.0/8")]);
    small_game(&server, &[("x-forwarded-for", "192.0.2.1")]).ok();
    small_game(&server, &[("x-forwarded-for", "192.0.2.2")]).problem(429, "rate-limited");
}

#[test]
fn behind_trusted_proxies_the_client_is_the_nearest_stranger() {
    let proxies = ("FAIRGRID_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8");
    let server = Server::with(&[ONE_A_MINUTE, proxies]);
    let cases: [(&[&str], u16); 11] = [
        (&["192.0.2.1"], 200),
        (&["192.0.2.2"], 200),
        (&["198.51.100.7, 192.0.2.1"], 429),
        (&["198.51.100.7", "192.0.2.1"], 429),
        (&["192.0.2.1:5000, 10.1.2.3"], 429),
        (&["::ffff:192.0.2.1"], 429),
        (&["2001:db8:0:1::1"], 200),
        (&["[2001:db8:0:1:ffff::2]:443"], 429),
        (&["2001:db8:0:2::1"], 200),
        (&[], 200),
        (&["198.51.100.7, unknown"], 429),
    ];
    for (lines, status) in cases {
        let headers: Vec<_> = lines.iter().map(|line| ("x-forwarded-for", *line)).collect();
        assert_eq!(small_game(&server, &headers).status, status, "{lines:?}");
    }
}

#[test]
fn each_named_key_has_its_own_limit_and_its_name_in_the_metrics_and_the_log() {
    let server = Server::with(&[
        KEYS,
        ONE_A_MINUTE,
        ("FAIRGRID_KEYS__LIBRARY__SECRET", "old-wombat, new-wombat"),
        ("FAIRGRID_KEYS__LIBRARY__REQUESTS_PER_MINUTE", "2"),
        ("FAIRGRID_KEYS__SCHOOL__SECRET", "third-wombat"),
        ("RUST_LOG", "debug"),
    ]);
    let status = |key| small_game(&server, &[("authorization", &format!("Bearer {key}"))]).status;
    assert_eq!(["old-wombat", "new-wombat", "old-wombat"].map(status), [200, 200, 429]);
    assert_eq!(["third-wombat", "third-wombat"].map(status), [200, 429]);
    assert_eq!(["first-key", "second-key", "first-key"].map(status), [200, 200, 429]);
    for (labels, count) in
        [(r#"key="library",status="200""#, 2.0), (r#"key="school",status="429""#, 1.0)]
    {
        assert_eq!(metric(&server, &format!("fairgrid_key_requests_total{{{labels}}}")), count);
    }
    let log = server.log();
    assert_eq!(log.matches("key=library").count(), 3, "{log}");
    assert!(!log.contains("wombat"), "{log}");
}

#[test]
fn a_named_key_alone_closes_the_api() {
    let server = Server::with(&[("FAIRGRID_KEYS__SCHOOL__SECRET", "a-key")]);
    small_game(&server, &[]).problem(401, "unauthorized");
    small_game(&server, &[("authorization", "Bearer a-key")]).ok();
}

#[test]
fn wrong_keys_use_up_the_allowance_of_their_address() {
    let server = Server::with(&[KEYS, ONE_A_MINUTE]);
    let status = |key| small_game(&server, &[("authorization", &format!("Bearer {key}"))]).status;
    assert_eq!(["a-guess", "another", "first-key"].map(status), [401, 429, 429]);
}
