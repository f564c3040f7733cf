//! The queue with real threads, and jobs that end only when they are told to.

use std::pin::pin;
use std::sync::mpsc;
use std::time::Duration;

use actix_web::test::TestRequest;
use futures_util::FutureExt;

use super::*;

const LIGHT: u64 = Lane::Light.most_steps();
const HEAVY: u64 = LIGHT + 1;

fn one_at_a_time() -> (Queue, HttpRequest) {
    let config = Config { queue_concurrency: 1, queue_capacity: 0, ..Config::load(None).unwrap() };
    let metrics = Metrics::new().unwrap();
    let queue = Queue::new(&config, &Buffers::new(100, &metrics), &metrics);
    (queue, TestRequest::default().to_http_request())
}

async fn lane_for(queue: &Queue, request: &HttpRequest, steps: u64) -> Option<Lane> {
    match queue.schedule(request, steps, |budget| Ok(budget.lane())).await {
        Err(problem) if problem.is(Code::Overloaded) => None,
        lane => Some(lane.unwrap()),
    }
}

#[tokio::test(flavor = "local")]
async fn a_job_runs_in_the_first_lane_that_holds_it_and_an_estimate_skips_the_others() {
    let (queue, request) = one_at_a_time();
    let (report, lanes) = mpsc::channel();
    for is_announced in [true, false] {
        let report = report.clone();
        let work = move |budget: &Budget| {
            report.send(budget.lane()).unwrap();
            budget.expect(if is_announced { HEAVY } else { 0 })?;
            // A job that overlooks being stopped must not get away with half a result.
            Ok((0..=LIGHT / 1000).filter(|_| budget.spend(1000).is_ok()).count() as u64)
        };
        assert_eq!(queue.schedule(&request, 0, work).await.unwrap(), LIGHT / 1000 + 1);
    }
    let expected = [Lane::Inline, Lane::Patient, Lane::Inline, Lane::Light, Lane::Patient];
    assert_eq!(lanes.try_iter().collect::<Vec<_>>(), expected);
}

#[tokio::test(flavor = "local")]
async fn an_endless_heavy_job_delays_no_light_one_and_stops_when_its_caller_goes() {
    let (queue, request) = one_at_a_time();
    let (report, progress) = mpsc::channel();
    {
        let mut endless = pin!(queue.schedule(&request, HEAVY, move |budget| {
            report.send("began").unwrap();
            while budget.spend(1).is_ok() {}
            report.send("stopped").map_err(|_| Halt::OutOfSteps)
        }));
        assert!(endless.as_mut().now_or_never().is_none());
        assert_eq!(progress.recv(), Ok("began"));
        assert_eq!(lane_for(&queue, &request, HEAVY).await, None);
        assert_eq!(lane_for(&queue, &request, LIGHT).await, Some(Lane::Light));
        assert_eq!(queue.run_chore(&request, 0, || 7).await.unwrap(), 7);
    }
    assert_eq!(progress.recv(), Ok("stopped"));
}

#[tokio::test(flavor = "local")]
async fn unread_heavy_replies_hold_up_heavy_jobs_alone() {
    let (queue, request) = one_at_a_time();
    let unread = |bytes| queue.buffers.heavy.lease_for_reply(Client::UNKNOWN, bytes);
    let mut replies = vec![unread(1000)];
    assert!(lane_for(&queue, &request, HEAVY).await.is_some(), "one long download stops nobody");
    replies.extend([unread(40), unread(40)]);
    assert_eq!(lane_for(&queue, &request, HEAVY).await, None);
    assert!(lane_for(&queue, &request, LIGHT).await.is_some());
    replies.pop();
    assert!(lane_for(&queue, &request, HEAVY).await.is_some());
}

#[tokio::test(flavor = "local")]
async fn a_thread_that_has_not_looked_at_its_sockets_for_long_hands_small_jobs_on() {
    let (queue, request) = one_at_a_time();
    inline::if_there_is_time(|| std::thread::sleep(Duration::from_millis(10)));
    assert_eq!(lane_for(&queue, &request, 0).await, Some(Lane::Light));
    while inline::if_there_is_time(|| ()).is_none() {
        actix_web::rt::task::yield_now().await;
    }
    assert_eq!(lane_for(&queue, &request, 0).await, Some(Lane::Inline));
}
