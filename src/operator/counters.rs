//! The metrics that count the operator's own work.

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::registry::Registry;

type ByResult = Family<[(&'static str, &'static str); 1], Counter>;

#[derive(Default)]
pub(super) struct Counters {
    passes: Counter,
    pass_seconds: Counter<f64, AtomicU64>,
    status_writes: ByResult,
    events: ByResult,
    notifications: ByResult,
}

impl Counters {
    pub fn register(&self, registry: &mut Registry) {
        registry.register("passes", "Runs of the rules", self.passes.clone());
        registry.register("pass_seconds", "Time spent in runs of the rules", self.pass_seconds.clone());
        registry.register("status_writes", "Writes of a status: ok, conflict or error", self.status_writes.clone());
        registry.register("events", "Events on culprits: ok, skipped, retried, dropped or error", self.events.clone());
        let help = "Messages to the webhook: ok, retried, dropped or error";
        registry.register("notifications", help, self.notifications.clone());
        // An alert sees a counter rise only from a value that it has seen before.
        for result in ["dropped", "error"] {
            self.count_events(result, 0);
            self.count_notifications(result, 0);
        }
    }

    pub fn count_pass(&self, took: Duration) {
        self.passes.inc();
        self.pass_seconds.inc_by(took.as_secs_f64());
    }

    pub fn count_status_write(&self, result: &'static str) {
        self.status_writes.get_or_create(&[("result", result)]).inc();
    }

    pub fn count_notifications(&self, result: &'static str, count: usize) {
        self.notifications.get_or_create(&[("result", result)]).inc_by(count as u64);
    }

    pub fn count_events(&self, result: &'static str, count: usize) {
        self.events.get_or_create(&[("result", result)]).inc_by(count as u64);
    }
}
