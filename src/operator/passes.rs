//! Starts a pass when the cluster has changed or a timer is due.

use std::convert::Infallible;
use std::sync::atomic::Ordering;

use k8s_openapi::jiff::Timestamp;
use kube::Api;
use tokio::time::{Instant, sleep_until};

use super::pace::{MAX_GAP, Pace};
use super::request;
use super::state::{Role, State};
use super::stored::{CLUSTER, StoredDiagnosis};
use super::term::Term;
use crate::diagnosis::Keep;
use crate::sources::live::Live;

/// `term` is the caller's, so that it can have a last pass.
pub(super) async fn run(state: &State, live: &Live, term: &mut Option<Term>) -> Infallible {
    let (mut pace, mut interruptions) = (Pace::default(), 0);
    loop {
        if live.synced() && !state.caches_filled.swap(true, Ordering::Relaxed) {
            tracing::info!("listed the cluster");
        }
        let interruptions_before = interruptions;
        interruptions = state.interruptions.load(Ordering::Relaxed);
        let another_has_led = state.role() == Role::Standby || interruptions != interruptions_before;
        if another_has_led && let Some(term) = term.take() {
            term.end(state, live, state.now());
        }
        let is_ready = state.caches_filled.load(Ordering::Relaxed) && state.diagnoses.borrow().is_some();
        if term.is_none() && is_ready && state.role() != Role::Standby {
            *term = Some(Term::new(latest_of_cluster(state).await, Timestamp::now().into()));
        }
        let began = Instant::now();
        let (mut changes_from, mut timer) = (began, began + MAX_GAP);
        if let Some(term) = term {
            let now = Timestamp::now();
            let wake_at = term.pass(state, live, Keep::OnlyOurs, now.into());
            let took = began.elapsed();
            state.counters.count_pass(took);
            let next = pace.after(now, took, wake_at);
            (changes_from, timer) = (began + next.changes, began + next.timer);
            sleep_until(began + next.rest).await;
        }
        let changed = async {
            sleep_until(changes_from).await;
            live.changed().await;
        };
        tokio::select! {
            () = changed => {}
            () = state.pass_wanted.notified() => {}
            () = sleep_until(timer) => {}
        }
    }
}

/// The watch may not have brought the predecessor's last write yet, and that says what has been told.
async fn latest_of_cluster(state: &State) -> Option<StoredDiagnosis> {
    let diagnoses = Api::<StoredDiagnosis>::all(state.client.clone());
    let latest = request::send("read the stored diagnosis", diagnoses.get_opt(CLUSTER)).await;
    latest.inspect_err(|failure| tracing::warn!("{failure}")).ok().flatten()
}
