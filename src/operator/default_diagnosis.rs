//! Creates the diagnosis `cluster`, applies the chart's spec to it, and brings it back if it is deleted.
//!
//! The chart cannot: a custom resource does not fit in the release that templates its CRD.

use std::sync::atomic::Ordering;
use std::time::Duration;

use kube::api::{Patch, PatchParams};
use kube::runtime::reflector::ObjectRef;
use kube::{Api, Resource};
use serde_json::json;
use tokio::time::sleep;

use super::error::Error;
use super::owner;
use super::request::{self, Failure};
use super::state::{Role, State};
use super::stored::{CLUSTER, StoredDiagnosis};

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// The pause after an apply, which shows in the cache only once the watch delivers it.
const PAUSE_AFTER_APPLY: Duration = Duration::from_secs(3);

/// Returns only if the spec is rejected at start-up, so that a rollout with a bad spec stalls and says why.
pub(super) async fn maintain(state: &State) -> Error {
    if state.options.no_create_diagnosis {
        state.spec_applied.store(true, Ordering::Relaxed);
        return std::future::pending().await;
    }
    let mut backoff = request::backoff();
    let mut applied_as_leader = false;
    loop {
        let role = state.role();
        let is_leader = matches!(role, Role::Leader { .. });
        let is_starting = !state.spec_applied.load(Ordering::Relaxed);
        applied_as_leader &= role != Role::Standby;
        // A new leader applies again: during a rollout, a pod of the old release may have applied its own spec last.
        let is_due = is_starting || is_leader && (!applied_as_leader || is_missing(state));
        if !is_due {
            sleep(CHECK_EVERY).await;
            continue;
        }
        match apply(state).await {
            Ok(()) => {
                state.spec_applied.store(true, Ordering::Relaxed);
                applied_as_leader = state.is_leader();
                backoff.reset();
                sleep(if is_starting { CHECK_EVERY } else { PAUSE_AFTER_APPLY }).await;
            }
            Err(failure) if is_starting && failure.code == Some(422) => {
                return Error::SpecRejected(failure.to_string());
            }
            Err(failure) => {
                tracing::warn!("{failure}");
                sleep(backoff.next(failure.retry_after)).await;
            }
        }
    }
}

fn is_missing(state: &State) -> bool {
    state.diagnoses.borrow().as_ref().is_some_and(|store| store.get(&ObjectRef::new(CLUSTER)).is_none())
}

async fn apply(state: &State) -> Result<(), Failure> {
    // Applying nothing under the chart's field manager would remove the chart's fields.
    let (manager, spec) = match &state.options.diagnosis_spec {
        Some(spec) => ("kube-diagnose", spec.clone()),
        None => ("kube-diagnose-create", json!({})),
    };
    let mut object = json!({
        "apiVersion": StoredDiagnosis::api_version(&()),
        "kind": StoredDiagnosis::kind(&()),
        "metadata": {"name": CLUSTER},
        "spec": spec,
    });
    if let Some(owners) = owner::references(state.client.clone(), &state.options).await? {
        object["metadata"]["ownerReferences"] = json!(owners);
    }
    let (diagnoses, params) = (Api::<StoredDiagnosis>::all(state.client.clone()), PatchParams::apply(manager).force());
    request::send("apply the diagnosis `cluster`", diagnoses.patch(CLUSTER, &params, &Patch::Apply(object))).await?;
    tracing::info!("applied the diagnosis `cluster`");
    Ok(())
}
