//! The kube-runtime `Controller`, which reconciles each ClusterDiagnosis with its latest verdict.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use kube::runtime::controller::{self, Action, Controller};
use kube::runtime::watcher;
use kube::{Api, ResourceExt};
use tokio::time::{Instant, sleep, timeout};

use super::request::{self, Failure};
use super::state::State;
use super::stored::{CLUSTER, StoredDiagnosis};
use super::writer::Writer;

const STEP: &str = "watch the diagnoses";
/// The server ends each watch after this long, so one that is silent for longer is known to be dead.
const WATCH_SECONDS: u32 = 60;

/// Starts a new controller after any failure of its watch. The stock watcher would retry an expired version for ever,
/// wait for ever on a list, and not lengthen its pauses while lists fail.
pub(super) async fn run(state: &Arc<State>, writer: &Arc<Writer>) -> Infallible {
    let mut backoff = request::backoff();
    loop {
        let began = Instant::now();
        let failure = control(state, writer).await;
        tracing::warn!("{failure}");
        if began.elapsed() > 3 * request::TIMEOUT {
            backoff.reset();
        }
        sleep(backoff.next(failure.retry_after)).await;
    }
}

async fn control(state: &Arc<State>, writer: &Arc<Writer>) -> Failure {
    let after_each_pass = stream::unfold(state.verdicts.subscribe(), |mut verdicts| async {
        verdicts.changed().await.ok().map(|()| ((), verdicts))
    });
    let config = watcher::Config::default().timeout(WATCH_SECONDS).page_size(5);
    let controller = Controller::new(Api::<StoredDiagnosis>::all(state.client.clone()), config)
        .with_config(controller::Config::default().concurrency(4))
        .reconcile_all_on(after_each_pass);
    let store = controller.store();
    let reconciler = |stored, writer| reconcile(stored, writer, state.clone());
    let mut results = pin!(controller.run(reconciler, |_, never, _| match *never {}, writer.clone()));

    let watched = async {
        while let Some(result) = results.next().await {
            if let Err(controller::Error::QueueError(error)) = result {
                return describe(error);
            }
        }
        Failure::new(STEP, "the controller ended")
    };
    let listed = async {
        let Ok(Ok(())) = timeout(2 * request::TIMEOUT, store.wait_until_ready()).await else {
            return Failure::new(STEP, "no list in time");
        };
        state.diagnoses.send_replace(Some(store));
        state.pass_wanted.notify_one();
        std::future::pending().await
    };
    tokio::select! {
        failure = watched => failure,
        failure = listed => failure,
    }
}

async fn reconcile(stored: Arc<StoredDiagnosis>, writer: Arc<Writer>, state: Arc<State>) -> Result<Action, Infallible> {
    Ok(publish(stored, &writer, &state).await.map_or_else(Action::await_change, Action::requeue))
}

/// Writes the last verdicts, `cluster` first, for the replica that comes next.
pub(super) async fn write_all(state: &State, writer: &Writer) {
    let mut all: Vec<Arc<StoredDiagnosis>> = state.diagnoses.borrow().iter().flat_map(|store| store.state()).collect();
    all.sort_by_key(|stored| stored.name_any() != CLUSTER);
    for stored in all {
        // A write that was cut short may have arrived, and then the first try here is a conflict.
        for _ in 0..2 {
            writer.hurry();
            if publish(stored.clone(), writer, state).await.is_none() {
                break;
            }
        }
    }
}

/// Writes the latest verdict on the diagnosis. Says when to try again, where that is needed.
async fn publish(stored: Arc<StoredDiagnosis>, writer: &Writer, state: &State) -> Option<Duration> {
    if !state.is_leader() {
        return None;
    }
    let verdict = state.verdicts.borrow().get(&stored.name_any()).cloned();
    let current = verdict.filter(|verdict| {
        verdict.uid == stored.metadata.uid && verdict.status.observed_generation == stored.metadata.generation
    });
    let Some(verdict) = current else {
        state.pass_wanted.notify_one();
        return None;
    };
    writer.publish(stored, &verdict.status).await
}

fn describe(error: watcher::Error) -> Failure {
    use watcher::Error::{InitialListFailed, WatchError, WatchFailed, WatchStartFailed};
    match error {
        InitialListFailed(error) | WatchStartFailed(error) | WatchFailed(error) => Failure::of(STEP, &error),
        WatchError(status) => Failure::of(STEP, &kube::Error::Api(status)),
        other => Failure::new(STEP, &other.to_string()),
    }
}
