//! The one place that writes a status: only what changed, not too often, and never over a version that it has not seen.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use kube::api::PostParams;
use kube::runtime::reflector::ObjectRef;
use kube::{Api, Resource, ResourceExt};
use serde_json::json;
use tokio::time::Instant;

use super::request::{self, Failure};
use super::state::State;
use super::stored::{CLUSTER, StoredDiagnosis};
use crate::api::Status;
use crate::diagnosis::fit;
use crate::sources::live::Backoff;

const MIN_GAP: Duration = Duration::from_secs(2);
const HEARTBEAT_SECONDS: i64 = 5 * 60;

pub(super) struct Writer {
    state: Arc<State>,
    diagnoses: Api<StoredDiagnosis>,
    write_states: Mutex<HashMap<String, WriteState>>,
}

/// What is remembered of the writes to one diagnosis.
struct WriteState {
    not_before: Option<Instant>,
    backoff: Backoff,
    /// A cached version, and the newer object that the server has shown since. A watch can lag, or hang for a minute.
    superseded: Option<(Option<String>, Arc<StoredDiagnosis>)>,
    /// The CRD is of a release without `status.memory`, so the server leaves that out.
    drops_memory: bool,
}

impl Default for WriteState {
    fn default() -> Self {
        Self { not_before: None, backoff: request::backoff(), superseded: None, drops_memory: false }
    }
}

impl Writer {
    pub fn new(state: Arc<State>) -> Self {
        Self { diagnoses: Api::all(state.client.clone()), state, write_states: Mutex::default() }
    }

    /// Brings the stored status in line with `status`, or says when to try again.
    pub async fn publish(&self, cached: Arc<StoredDiagnosis>, status: &Status) -> Option<Duration> {
        let name = cached.name_any();
        let (stored, not_before, drops_memory) = {
            let mut write_states = self.write_states();
            let write_state = write_states.entry(name.clone()).or_default();
            write_state.superseded.take_if(|(version, _)| *version != cached.metadata.resource_version);
            (
                write_state.superseded.as_ref().map_or(&cached, |(_, newer)| newer).clone(),
                write_state.not_before,
                write_state.drops_memory,
            )
        };
        let deadline = self.state.write_deadline()?;
        let has_news = name == CLUSTER && self.state.outbox().needs_storing();
        let storable = drops_memory.then(|| Status { memory: None, ..status.clone() });
        if !has_news && !is_due(stored.status.as_ref(), storable.as_ref().unwrap_or(status)) {
            return None;
        }
        if let Some(not_before) = not_before.filter(|at| *at > Instant::now()) {
            return Some(not_before - Instant::now());
        }

        // Nothing has been awaited since the verdict was read, so the outbox is that of the same pass.
        let outbox = (name == CLUSTER).then(|| self.state.outbox().pack());
        let status = with_untold(status, outbox.as_ref().map_or("", |(untold, _)| untold));
        let written = self.write(&stored, &status, deadline).await;
        if let (Ok(_), Some((_, version))) = (&written, outbox) {
            self.state.change_outbox(|outbox| outbox.mark_stored(version));
        }
        let (result, is_written) = match &written {
            Ok(_) => ("ok", true),
            Err(failure) if failure.is_conflict() => ("conflict", false),
            Err(_) => ("error", false),
        };
        self.state.counters.count_status_write(result);
        let newer = match written {
            Err(failure) if failure.is_conflict() => request::send("read the status", self.diagnoses.get(&name)).await,
            other => other,
        };

        let mut write_states = self.write_states();
        if let Some(store) = &*self.state.diagnoses.borrow() {
            write_states.retain(|name, _| store.get(&ObjectRef::new(name)).is_some());
        }
        let write_state = write_states.entry(name.clone()).or_default();
        let pause = match newer {
            Ok(newer) => {
                write_state.backoff.reset();
                if is_written && status.memory.is_some() {
                    write_state.drops_memory = newer.status.as_ref().is_some_and(|status| status.memory.is_none());
                }
                if write_state.drops_memory && !drops_memory {
                    tracing::warn!(diagnosis = name, "the CRD has no status.memory: apply that of this release");
                }
                // Another generation needs another verdict, which comes once the watch has delivered it.
                let is_same_spec = (&newer.metadata.uid, newer.metadata.generation)
                    == (&cached.metadata.uid, cached.metadata.generation);
                write_state.superseded = is_same_spec.then(|| (cached.resource_version(), Arc::new(newer)));
                MIN_GAP
            }
            Err(failure) => {
                tracing::warn!(diagnosis = name, "{failure}");
                write_state.backoff.next(failure.retry_after).max(MIN_GAP)
            }
        };
        write_state.not_before = Some(Instant::now() + pause);
        if is_written { None } else { Some(pause) }
    }

    /// Lets the next write of each diagnosis go at once.
    pub fn hurry(&self) {
        for write_state in self.write_states().values_mut() {
            write_state.not_before = None;
        }
    }

    async fn write(
        &self,
        stored: &StoredDiagnosis,
        status: &Status,
        deadline: Instant,
    ) -> Result<StoredDiagnosis, Failure> {
        let name = stored.name_any();
        let object = json!({
            "apiVersion": StoredDiagnosis::api_version(&()),
            "kind": StoredDiagnosis::kind(&()),
            "metadata": {"name": name, "resourceVersion": stored.metadata.resource_version},
            "status": status,
        });
        let params = PostParams { field_manager: Some("kube-diagnose".into()), ..PostParams::default() };
        let put = self.diagnoses.replace_subresource("status", &name, &params, &object);
        let written = request::send_by(deadline, "write the status", put).await?;
        let counts = status.counts;
        tracing::info!(diagnosis = name, counts.critical, counts.warning, counts.info, "wrote the status");
        Ok(written)
    }

    fn write_states(&self) -> MutexGuard<'_, HashMap<String, WriteState>> {
        self.write_states.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The status as it is stored, with the news that has not been delivered.
fn with_untold(status: &Status, untold: &str) -> Status {
    let mut status = status.clone();
    if !untold.is_empty() {
        Arc::make_mut(status.memory.get_or_insert_default()).untold = untold.into();
        fit(&mut status);
    }
    status
}

/// What the outbox adds to a status, or leaves no room for, makes no difference here.
fn is_due(stored: Option<&Status>, new: &Status) -> bool {
    let Some(stored) = stored else { return true };
    let new = with_untold(new, stored.memory.as_ref().map_or("", |memory| &memory.untold));
    let second = |time: &Option<Time>| time.as_ref().map_or(0, |time| time.0.as_second());
    // A time in the future counts too. It comes from a replica with a wrong clock, and would look fresh for too long.
    let is_old = (second(&new.last_checked_time) - second(&stored.last_checked_time)).abs() >= HEARTBEAT_SECONDS;
    is_old || without_times(stored) != without_times(&new)
}

/// The status without the times that say only when it was made.
fn without_times(status: &Status) -> impl PartialEq {
    let Status {
        last_checked_time: _,
        conditions,
        observed_generation,
        counts,
        top_cause,
        blind_spots,
        silences,
        findings,
        pending: _,
        top_summary,
        history,
        memory,
    } = status;
    let undated =
        |condition: &Condition| Condition { last_transition_time: Time(Default::default()), ..condition.clone() };
    let conditions: Vec<Condition> = conditions.iter().map(undated).collect();
    (conditions, observed_generation, counts, top_cause, blind_spots, silences, findings, top_summary, history, memory)
}

#[cfg(test)]
mod tests {
    use http::Method;
    use k8s_openapi::jiff::Timestamp;
    use tokio::time::sleep;

    use super::super::fake_server::{FakeServer, Reach, Request};
    use super::super::state::Role;
    use super::*;
    use crate::api::{Counts, Memory};

    const PATH: &str = "/apis/kube-diagnose.dev/v1alpha1/clusterdiagnoses/cluster";

    /// A leader whose watch never delivers again: `cached` stays as it is.
    fn leader(term: u64, reach: Reach) -> (FakeServer, Writer, Arc<StoredDiagnosis>) {
        let server = FakeServer::default();
        let cached = serde_json::from_value(server.put(PATH, json!({"metadata": {"name": "cluster"}}))).unwrap();
        let (state, switch) = server.replica(&[]);
        switch.send_replace(reach);
        state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(term) });
        (server, Writer::new(state), Arc::new(cached))
    }

    fn status(second: i64, warning: i32) -> Status {
        Status {
            last_checked_time: Some(Time(Timestamp::from_second(second).unwrap())),
            counts: Counts { warning, ..Counts::default() },
            ..Status::default()
        }
    }

    fn writes(server: &FakeServer) -> Vec<Request> {
        server.log().into_iter().filter(|request| request.method == Method::PUT).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn an_idle_cluster_costs_one_write_in_five_minutes() {
        let (server, writer, cached) = leader(3600, Reach::Whole);
        for second in (0..=900).step_by(10) {
            writer.publish(cached.clone(), &status(second, 1)).await;
            sleep(Duration::from_secs(10)).await;
        }
        let times: Vec<_> = writes(&server).iter().map(|put| put.body["status"]["lastCheckedTime"].clone()).collect();
        assert_eq!(times, ["00", "05", "10", "15"].map(|minute| format!("1970-01-01T00:{minute}:00Z")));
    }

    #[tokio::test(start_paused = true)]
    async fn a_storm_is_written_every_two_seconds_until_the_term_ends() {
        let (server, writer, cached) = leader(10, Reach::Whole);
        for count in 0..200 {
            writer.publish(cached.clone(), &status(0, count)).await;
            sleep(Duration::from_millis(100)).await;
        }
        let writes = writes(&server);
        assert_eq!(writes.iter().map(|put| put.code).collect::<Vec<_>>(), [200; 5]);
        assert!(writes.windows(2).all(|pair| pair[1].at - pair[0].at >= MIN_GAP));
    }

    #[tokio::test(start_paused = true)]
    async fn after_a_conflict_it_writes_on_the_version_that_won() {
        let (server, writer, cached) = leader(3600, Reach::Whole);
        server.put(PATH, json!({"metadata": {"name": "cluster"}}));
        sleep(writer.publish(cached.clone(), &status(0, 1)).await.unwrap()).await;
        assert_eq!(writer.publish(cached, &status(2, 1)).await, None);
        assert_eq!(writes(&server).iter().map(|put| put.code).collect::<Vec<_>>(), [409, 200]);
    }

    #[tokio::test(start_paused = true)]
    async fn an_older_crd_that_drops_the_memory_is_not_written_to_over_and_over() {
        let (server, writer, cached) = leader(3600, Reach::WithoutMemory);
        let memory = Memory { findings: "packed".into(), ..Memory::default() }.unless_empty();
        for second in (0..100).step_by(10) {
            writer.publish(cached.clone(), &Status { memory: memory.clone(), ..status(second, 1) }).await;
            sleep(Duration::from_secs(10)).await;
        }
        assert_eq!(writes(&server).len(), 1);
    }
}
