//! What operators watch. Labels come from fixed sets, never from users' text.

use prometheus::core::Collector;
use prometheus::{
    HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

use crate::model::game::Kind;

const LATENCY_BUCKETS: [f64; 13] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 60.0];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    latency: HistogramVec,
    games: IntCounterVec,
    pub verification_failures: IntCounter,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        let registry = Registry::new();
        let counters = |name, help, labels: &[&str]| {
            registered(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)
        };
        let build = Opts::new("fairgrid_build_info", "Always 1; the label gives the version.")
            .const_label("version", env!("CARGO_PKG_VERSION"));
        registered(&registry, IntGauge::with_opts(build)?)?.set(1);

        let latency =
            HistogramOpts::new("fairgrid_http_request_duration_seconds", "Time taken to answer.")
                .buckets(LATENCY_BUCKETS.to_vec());
        let failures = IntCounter::new(
            "fairgrid_verification_failures_total",
            "Games held back because they failed their own checks.",
        );
        Ok(Self {
            requests: counters(
                "fairgrid_http_requests_total",
                "Requests answered.",
                &["method", "route", "status"],
            )?,
            latency: registered(&registry, HistogramVec::new(latency, &["route"])?)?,
            games: counters("fairgrid_games_total", "Games sent.", &["kind", "complete"])?,
            verification_failures: registered(&registry, failures?)?,
            registry,
        })
    }

    pub fn count_request(&self, method: &str, route: &str, status: &str, seconds: f64) {
        self.requests.with_label_values(&[method, route, status]).inc();
        self.latency.with_label_values(&[route]).observe(seconds);
    }

    pub fn count_game(&self, kind: Kind, complete: bool) {
        self.games.with_label_values(&[kind.name(), if complete { "true" } else { "false" }]).inc();
    }

    /// Adds a metric that another module keeps.
    pub fn register<M: Collector + Clone + 'static>(&self, metric: M) -> prometheus::Result<M> {
        registered(&self.registry, metric)
    }

    pub fn render(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

fn registered<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: M,
) -> prometheus::Result<M> {
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}
