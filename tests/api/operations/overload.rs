//! More work, or more bytes, than the server will hold.

use std::sync::Barrier;
use std::thread;

use super::{Wire, many_cards, metric, small_game, wait_until};
use crate::support::Server;

const MIB: usize = 1 << 20;

#[test]
fn at_ten_times_capacity_heavy_work_is_shed_and_small_games_get_through() {
    let server =
        Server::with(&[("FAIRGRID_QUEUE__CONCURRENCY", "1"), ("FAIRGRID_QUEUE__CAPACITY", "1")]);
    let together = Barrier::new(21);
    let replies = thread::scope(|scope| {
        let ask = || {
            together.wait();
            server.post("/v1/bingo", &many_cards(10_000))
        };
        let crowd = Vec::from_iter((0..20).map(|_| scope.spawn(ask)));
        together.wait();
        for _ in 0..10 {
            small_game(&server, &[]).ok();
            server.get("/readyz").ok();
        }
        Vec::from_iter(crowd.into_iter().map(|client| client.join().unwrap()))
    });
    let (served, shed): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert!(served.len() >= 2 && !shed.is_empty());
    for reply in &shed {
        reply.problem(503, "overloaded");
        assert_eq!(reply.header("retry-after"), Some("1"));
    }
    assert_eq!(metric(&server, r#"fairgrid_shed_total{reason="queue"}"#), shed.len() as f64);
    assert_eq!(metric(&server, "fairgrid_queue_wait_seconds_count"), served.len() as f64);
    assert_eq!(metric(&server, "fairgrid_queue_running"), 0.0);
    assert_eq!(metric(&server, "fairgrid_queue_waiting"), 0.0);
}

#[test]
fn large_bodies_share_a_budget_that_small_ones_do_not_need() {
    let server =
        Server::with(&[("FAIRGRID_BUFFER_MIB", "36"), ("FAIRGRID_CLIENT_TIMEOUT_SECS", "600")]);
    let held = || metric(&server, "fairgrid_buffered_bytes") as usize;
    let mut uploads = [(); 4].map(|()| Wire::posting(&server, "/v1/verify", 12 * MIB));
    assert_eq!(held(), 0, "a length that is only declared holds nothing");
    for upload in &mut uploads[..3] {
        upload.send(vec![b' '; 9 * MIB]);
    }
    wait_until(|| held() == 36 * MIB);

    let [first, second, third, mut late] = uploads;
    late.send(vec![b' '; 20_000]);
    for refused in [late, Wire::posting(&server, "/v1/verify", MIB)] {
        let reply = refused.rest();
        assert!(reply.starts_with("HTTP/1.1 503") && reply.contains("retry-after: 1"), "{reply}");
    }
    assert_eq!(metric(&server, r#"fairgrid_shed_total{reason="memory"}"#), 2.0);
    small_game(&server, &[]).ok();

    drop((first, second, third));
    wait_until(|| held() == 0);
    server.send("POST", "/v1/verify", &[], &vec![b' '; MIB]).problem(400, "bad-json");
}
