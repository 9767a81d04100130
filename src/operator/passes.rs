//! Starts a pass when the cluster has changed or a timer is due.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::atomic::Ordering;

use k8s_openapi::jiff::Timestamp;
use tokio::time::{Instant, sleep_until};

use super::events::Announcer;
use super::pace::{MAX_GAP, Pace};
use super::state::{Role, State};
use super::term::Term;
use crate::sources::live::Live;

pub(super) async fn run(state: &State, live: &Live, mut announcer: Announcer) -> Infallible {
    let (mut term, mut pace) = (None, Pace::default());
    loop {
        let began = Instant::now();
        let (mut changes_from, mut timer) = (began, began + MAX_GAP);
        if live.synced() && !state.caches_filled.swap(true, Ordering::Relaxed) {
            tracing::info!("listed the cluster");
        }
        if state.role() == Role::Standby {
            if term.take().is_some() {
                state.verdicts.send_replace(BTreeMap::new());
                live.set_needs(Vec::new());
                announcer.stand_by();
            }
        } else if state.caches_filled.load(Ordering::Relaxed) && state.diagnoses.borrow().is_some() {
            let now = Timestamp::now();
            let wake_at = term.get_or_insert_with(Term::new).pass(state, live, &mut announcer, now.into());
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
