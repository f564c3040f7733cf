//! Work stops when its client has gone.

use std::net::Shutdown;

use serde_json::json;

use super::{Wire, long_book, many_cards, metric, wait_until};
use crate::ideas::stand_in::{Act, StandIn};
use crate::support::Server;

#[test]
fn jobs_end_with_their_clients_and_are_not_counted_as_sent() {
    let zip = "/v1/bingo?format=zip&sheets=player&perPage=1";
    for (path, body) in [("/v1/books", long_book()), (zip, many_cards(200))] {
        let server = Server::with(&[("FAIRGRID_QUEUE__CONCURRENCY", "1")]);
        let jobs = || {
            ["running", "waiting"].map(|state| metric(&server, &format!("fairgrid_queue_{state}")))
        };
        let wires = [(); 16].map(|()| Wire::asking(&server, "192.0.2.1", path, &body));
        wait_until(|| jobs() == [1.0, 15.0]);
        drop(wires);
        wait_until(|| jobs() == [0.0, 0.0]);
        assert_eq!(metric(&server, "fairgrid_abandoned_total"), 16.0);
        assert!(!server.get("/metrics").text().contains("fairgrid_games_total{"));
    }
}

#[test]
fn a_client_that_closes_its_sending_side_is_gone_even_with_another_request_behind() {
    let server = Server::start();
    for (count, behind) in [(1.0, ""), (2.0, "GET /healthz HTTP/1.1\r\nhost: test\r\n\r\n")] {
        let mut wire = Wire::asking(&server, "192.0.2.1", "/v1/books", &long_book());
        wait_until(|| metric(&server, "fairgrid_queue_running") == 1.0);
        wire.send(behind);
        wire.0.shutdown(Shutdown::Write).unwrap();
        assert_eq!(wire.rest(), "");
        wait_until(|| metric(&server, "fairgrid_queue_running") == 0.0);
        assert_eq!(metric(&server, "fairgrid_abandoned_total"), count);
    }
}

#[test]
fn a_call_to_the_model_ends_with_its_client_and_frees_its_place() {
    let settings = [("FAIRGRID_LLM__CONCURRENCY", "1"), ("FAIRGRID_LLM__TIMEOUT_SECS", "600")];
    let (model, server) = StandIn::with_server(&settings);
    let words = || Act::words(&["otter", "heron", "newt"]);
    let (held, _release) = Act::held(words());
    model.will([held, words()]);
    let asked = json!({"theme": "pond", "game": "word-search", "count": 3});
    let wire = Wire::asking(&server, "192.0.2.1", "/v1/ideas", &asked);
    model.next_call();
    server.post("/v1/ideas", &asked).problem(503, "overloaded");
    drop(wire);
    wait_until(|| metric(&server, "fairgrid_abandoned_total") == 1.0);
    server.post("/v1/ideas", &asked).ok();
}
