//! What the operator's tasks share.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::mem::discriminant;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use kube::runtime::reflector::Store;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep};

use super::counters::Counters;
use super::finding_series::Series;
use super::options::Options;
use super::outbox::{Channels, Outbox};
use super::stored::StoredDiagnosis;
use crate::api::Status;
use crate::model::Time;
use crate::text::Text;

/// The main thread counts as stuck after this long in one computation. That is far beyond the slowest pass.
const STUCK_AFTER: Duration = Duration::from_secs(120);
/// How often the outbox is looked at while something waits in it.
const OUTBOX_TICK: Duration = Duration::from_millis(500);

pub(super) struct State {
    pub client: kube::Client,
    pub options: Options,
    pub counters: Counters,
    /// The stored diagnoses, once listed. It keeps its contents while their watch is down.
    pub diagnoses: watch::Sender<Option<Store<StoredDiagnosis>>>,
    /// The latest pass's result, by diagnosis. It is empty on a standby.
    pub verdicts: watch::Sender<BTreeMap<String, Arc<Verdict>>>,
    /// The news of the diagnosis `cluster` that is still to be told.
    outbox: Mutex<Outbox>,
    outbox_changed: Notify,
    pub channels: Channels,
    /// It is held while a notification is under way.
    pub delivery: tokio::sync::Mutex<()>,
    /// Counts the times that another replica has led in between, whether or not this one saw it do so.
    pub interruptions: AtomicU32,
    /// Asks for a pass although the cluster has not changed.
    pub pass_wanted: Notify,
    /// Why the latest read or write of the Lease failed, if it did.
    pub write_error: watch::Sender<Option<Text>>,
    pub caches_filled: AtomicBool,
    pub spec_applied: AtomicBool,
    role: watch::Sender<Role>,
    /// When the main thread last got round to its other tasks.
    alive_at: watch::Sender<Instant>,
    started: (Timestamp, Instant),
}

/// What one pass made of one diagnosis.
pub(super) struct Verdict {
    pub uid: Option<String>,
    pub status: Status,
    /// A core kind is out of sight, or the spec cannot be read.
    pub stale: bool,
    pub series: Arc<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Another replica leads, or the Lease has not been read yet.
    Standby,
    Leader {
        until: Instant,
    },
    /// Cannot write the Lease, and knows of no replica that can. It still diagnoses and serves metrics, so that alerts
    /// hold through an outage, and fire when the fault is that the cluster takes no writes.
    Unelected,
}

impl State {
    pub fn new(client: kube::Client, options: Options, has_webhook: bool) -> Self {
        Self {
            channels: Channels { chat: has_webhook, events: !options.no_events },
            outbox: Mutex::default(),
            outbox_changed: Notify::new(),
            delivery: Default::default(),
            interruptions: AtomicU32::new(0),
            started: (Timestamp::now(), Instant::now()),
            client,
            options,
            counters: Counters::default(),
            diagnoses: watch::Sender::default(),
            verdicts: watch::Sender::default(),
            pass_wanted: Notify::new(),
            write_error: watch::Sender::default(),
            caches_filled: AtomicBool::new(false),
            spec_applied: AtomicBool::new(false),
            role: watch::Sender::new(Role::Standby),
            alive_at: watch::Sender::new(Instant::now()),
        }
    }

    /// The time of day. It follows the runtime's clock where that is ahead, as it is when a test holds it.
    pub fn now(&self) -> Time {
        let (timestamp, instant) = self.started;
        Timestamp::now().max(timestamp.saturating_add(instant.elapsed()).unwrap_or(timestamp)).into()
    }

    pub fn outbox(&self) -> MutexGuard<'_, Outbox> {
        self.outbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes those who wait for something to send.
    pub fn change_outbox<T>(&self, change: impl FnOnce(&mut Outbox) -> T) -> T {
        let result = change(&mut self.outbox());
        self.outbox_changed.notify_waiters();
        result
    }

    /// Waits until `choose` finds something to send.
    pub async fn next_in_outbox<T>(&self, choose: impl Fn(&Outbox, Time) -> Option<T>) -> T {
        loop {
            let is_empty = {
                let outbox = self.outbox();
                if let Some(chosen) = choose(&outbox, self.now()) {
                    return chosen;
                }
                outbox.is_empty()
            };
            tokio::select! {
                () = self.outbox_changed.notified() => {}
                () = sleep(OUTBOX_TICK), if !is_empty => {}
            }
        }
    }

    pub fn wake_writer(&self) {
        self.verdicts.send_modify(|_| {});
    }

    /// Runs on the main thread, so that `/healthz` can tell when that is stuck.
    pub async fn show_signs_of_life(&self) -> Infallible {
        loop {
            self.alive_at.send_replace(Instant::now());
            sleep(STUCK_AFTER / 10).await;
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.alive_at.borrow().elapsed() > STUCK_AFTER
    }

    /// Leadership runs out by the clock, whether or not the election's task gets to say so.
    pub fn role(&self) -> Role {
        match *self.role.borrow() {
            Role::Leader { until } if until <= Instant::now() => Role::Unelected,
            role => role,
        }
    }

    pub fn set_role(&self, role: Role) {
        // Compares with the stored role and with the one that the clock implies, so that an expired term counts as a
        // change.
        let before = [self.role(), self.role.send_replace(role)];
        if before.iter().any(|before| discriminant(before) != discriminant(&role)) {
            match role {
                Role::Standby => tracing::info!("standing by"),
                Role::Leader { .. } => tracing::info!("leading"),
                Role::Unelected => tracing::warn!("no replica leads: reporting through metrics alone"),
            }
            self.pass_wanted.notify_one();
            // Wakes the writer too, for the verdicts that it could not write before.
            self.wake_writer();
        }
    }

    pub fn set_write_error(&self, error: Option<Text>) {
        if self.write_error.send_replace(error.clone()) != error {
            self.pass_wanted.notify_one();
        }
    }

    pub fn is_leader(&self) -> bool {
        self.write_deadline().is_some()
    }

    /// When a write must have ended, where this replica may write at all.
    pub fn write_deadline(&self) -> Option<Instant> {
        if let Role::Leader { until } = self.role() { Some(until) } else { None }
    }

    /// None where it is ready. A replica that was ready stays so through an outage, and so stays in its Service.
    pub fn unready_because(&self) -> Option<&'static str> {
        if !self.caches_filled.load(Ordering::Relaxed) {
            Some("the cluster has not been listed yet")
        } else if self.diagnoses.borrow().is_none() {
            Some("the diagnoses have not been listed yet; is the CRD installed?")
        } else if !self.spec_applied.load(Ordering::Relaxed) {
            Some("the diagnosis `cluster` has not been applied yet")
        } else {
            None
        }
    }
}
