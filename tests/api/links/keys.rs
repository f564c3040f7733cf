//! Who can make and open a player token.

use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{fs, thread};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tempfile::TempDir;

use super::*;
use crate::support::command;

const NEW_KEY: &str = "another-link-key-of-over-32-characters";
const API_KEY: [(&str, &str); 1] = [("authorization", "Bearer letmein")];

fn with_link_keys(keys: &str) -> Server {
    Server::with(&[("FAIRGRID_LINK_KEYS", keys)])
}

fn ask_with_api_key(server: &Server, path: &str, body: &Value) -> Reply {
    server.send("POST", path, &API_KEY, body.to_string().as_bytes())
}

#[test]
fn a_link_opens_on_another_replica_and_after_a_rotation_but_not_once_its_key_is_gone() {
    let first = with_link_keys(KEY);
    let game = first.game("scramble", &pond("scramble"));
    let link = first.post("/v1/links", &json!({"token": game["token"]})).ok();
    let token = link["playerToken"].as_str().unwrap();
    assert_eq!((&link["secret"], &link["path"]), (&json!(true), &json!(format!("/play#{token}"))));

    let rotated = with_link_keys(&format!("{NEW_KEY},{KEY}"));
    for server in [&with_link_keys(KEY), &rotated] {
        assert_eq!(server.play(token, "").ok()["id"], game["id"]);
    }
    let last = with_link_keys(NEW_KEY);
    last.play(token, "").problem(400, "bad-token");
    assert_eq!(last.play(&rotated.link(&game, json!({})), "").ok()["id"], game["id"]);
}

/// A link that release 0.2.0 sealed with the key in its source.
fn published_link() -> String {
    let lines = include_str!("../../golden-links.jsonl").lines();
    let mut links = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let link = links.find(|link| link["key"].is_null()).unwrap();
    link["playerToken"].as_str().unwrap().to_owned()
}

fn empty_folder() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn keeping_state_in(folder: &Path, more: &[(&str, &str)]) -> Server {
    Server::run(command().env("FAIRGRID_STATE_FOLDER", folder).envs(more.iter().copied()))
}

fn new_link(server: &Server) -> String {
    server.link(&server.game("scramble", &pond("scramble")), json!({}))
}

#[test]
fn a_server_makes_a_private_key_once_and_its_links_outlive_restarts_and_new_keys() {
    let (home, other_home) = (empty_folder(), empty_folder());
    let folder = home.path().join("not/made/yet");
    let token = new_link(&keeping_state_in(&folder, &[]));
    let mode = fs::metadata(folder.join("link-key")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);

    assert_eq!(new_link(&keeping_state_in(&folder, &[])), token);
    let keyed = keeping_state_in(&folder, &[("FAIRGRID_LINK_KEYS", KEY)]);
    keyed.play(&token, "").ok();
    with_link_keys(KEY).play(&new_link(&keyed), "").ok();
    keeping_state_in(&folder, &[("FAIRGRID_API_KEYS", "letmein")]).play(&token, "").ok();
    keeping_state_in(other_home.path(), &[]).play(&token, "").problem(400, "bad-token");
}

#[test]
fn servers_that_start_together_share_one_key() {
    let folder = empty_folder();
    let tokens: BTreeSet<String> = thread::scope(|scope| {
        let start = || scope.spawn(|| new_link(&keeping_state_in(folder.path(), &[])));
        [start(), start(), start(), start()].map(|server| server.join().unwrap()).into()
    });
    assert_eq!(tokens.len(), 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn with_nowhere_lasting_to_keep_a_key_games_work_and_links_are_refused_with_the_cure() {
    let damaged = empty_folder();
    let key_file = damaged.path().join("link-key");
    fs::write(&key_file, "short").unwrap();
    let mut servers =
        vec![keeping_state_in(damaged.path(), &[]), keeping_state_in(&key_file.join("in"), &[])];
    if cfg!(target_os = "linux") {
        let in_memory = [("HOME", "/dev/shm/fairgrid-test")];
        servers.push(Server::run(command().env_remove("FAIRGRID_STATE_FOLDER").envs(in_memory)));
    }
    for server in servers {
        let game = server.game("scramble", &pond("scramble"));
        let reply = server.post("/v1/links", &json!({"token": game["token"]}));
        let detail = reply.problem(503, "links-not-configured")["detail"].to_string();
        assert!(detail.contains("FAIRGRID_LINK_KEYS") && detail.contains("FAIRGRID_STATE_FOLDER"));
        server.play(&published_link(), "").ok();
        assert!(server.log().contains("link-key"));
    }
    assert_eq!(fs::read_to_string(key_file).unwrap(), "short");
}

#[test]
fn links_with_the_published_key_open_on_any_server_without_api_keys() {
    Server::start().play(&published_link(), "").ok();
    with_link_keys(KEY).play(&published_link(), "").ok();
    let guarded = Server::with(&[("FAIRGRID_API_KEYS", "letmein")]);
    guarded.play(&published_link(), "").problem(400, "bad-token");
}

#[test]
fn without_the_web_page_a_link_has_no_path_to_it() {
    let server = Server::with(&[("FAIRGRID_WEB_PAGE", "false")]);
    let token = &server.game("scramble", &pond("scramble"))["token"];
    let link = server.post("/v1/links", &json!({"token": token, "base": "https://a.example"})).ok();
    assert_eq!((link.get("path"), link.get("qrCode")), (None, None));
    server.play(link["playerToken"].as_str().unwrap(), "").ok();
}

#[test]
fn players_need_no_api_key_may_call_from_any_origin_and_may_be_served_by_a_cdn() {
    let server = Server::with(&[
        ("FAIRGRID_API_KEYS", "letmein"),
        ("FAIRGRID_LINK_KEYS", KEY),
        ("FAIRGRID_CORS_ORIGINS", "https://school.example"),
    ]);
    let game = ask_with_api_key(&server, "/v1/scramble", &pond("scramble")).ok();
    let wanted = json!({"token": game["token"]});
    server.post("/v1/links", &wanted).problem(401, "unauthorized");
    let link = ask_with_api_key(&server, "/v1/links", &wanted).ok();
    let path = format!("/public/v1/games/{}?fbclid=x", link["playerToken"].as_str().unwrap());
    let reply = server.send("GET", &path, &[("origin", "https://elsewhere.example")], &[]);
    assert_eq!(reply.ok()["id"], game["id"]);
    assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    assert!(reply.header("cache-control").unwrap().starts_with("public, max-age="));
}

#[test]
fn any_changed_byte_is_a_400() {
    let server = with_link_keys(KEY);
    let game = server.game("scramble", &json!({"list": ["otter"], "seed": 1}));
    let bytes = URL_SAFE_NO_PAD.decode(server.link(&game, json!({}))).unwrap();
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        for token in [&changed[..], &bytes[..at.max(1)]] {
            server.play(&URL_SAFE_NO_PAD.encode(token), "").problem(400, "bad-token");
        }
    }
}

#[test]
fn each_kind_of_token_is_refused_where_the_other_is_wanted() {
    let server = with_link_keys(KEY);
    let game = server.game("bingo", &pond("bingo"));
    let host = game["token"].as_str().unwrap();
    let player = server.link(&game, json!({}));
    for reply in [
        server.get(&format!("/v1/games/{player}")),
        server.post("/v1/games", &json!({"token": player})),
        server.post("/v1/links", &json!({"token": player, "hints": true})),
        server.post("/v1/check", &json!({"token": player, "guesses": []})),
        server.post("/v1/bingo/claims", &json!({"token": player, "card": 1, "called": 1})),
        server.play(host, ""),
        server.post("/public/v1/games", &json!({"playerToken": host})),
        server.check(host, json!([])),
        server.post("/public/v1/hint", &json!({"playerToken": host})),
    ] {
        let problem = reply.problem(400, "bad-token");
        assert!(problem["detail"].as_str().unwrap().contains("player's"), "{problem}");
    }
}

#[test]
fn a_class_behind_one_address_is_counted_only_for_the_games_that_must_be_made() {
    let maker = Server::start();
    let link = |seed: u32| {
        maker.link(&maker.game("scramble", &json!({"list": POND, "seed": seed})), json!({}))
    };
    let server = Server::with(&[("FAIRGRID_REQUESTS_PER_MINUTE", "1")]);
    let token = link(1);
    for _ in 0..30 {
        server.play(&token, "").ok();
        server.check(&token, json!([{"number": 1, "text": "otter"}])).ok();
    }
    server.play(&link(2), "").problem(429, "rate-limited");
}

#[test]
fn a_link_with_its_base_has_a_qr_code() {
    let server = Server::start();
    let token = &server.game("scramble", &pond("scramble"))["token"];
    let link = server.post("/v1/links", &json!({"token": token, "base": "https://a.example"})).ok();
    let rows = crate::support::items(&link["qrCode"]);
    assert!(rows[0].as_str().unwrap().starts_with("#######."));
    assert!(rows.iter().all(|row| row.as_str().unwrap().len() == rows.len()));
}
