//! What a replica remembers from when it takes over until it stands by, and the pass that makes its verdicts.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::ResourceExt;
use tokio::time::Instant;

use super::events::Announcer;
use super::finding_series::Series;
use super::limits;
use super::state::{State, Verdict};
use super::stored::{CLUSTER, Stored};
use crate::api::{Check, MOST_CHECKS, Spec, Status};
use crate::diagnosis::{Ledger, Passes, Report};
use crate::model::{Kind, Text, Time, Urgency};
use crate::rules::Registry;
use crate::sources::live::Live;

/// How long a new leader's first verdicts wait for the requests that they asked for.
const REQUEST_PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Term {
    registry: Registry,
    /// Those of every diagnosis, for which the registry has rules.
    checks: Vec<Check>,
    diagnoses: BTreeMap<String, Tracked>,
    passes: Passes,
    /// Until the first verdicts are out, the moment at which they go out regardless.
    warming_up: Option<Instant>,
}

struct Tracked {
    stored: Arc<Stored>,
    /// As it applies.
    spec: Result<Spec, Refusal>,
    ledger: Ledger,
}

/// Why a diagnosis is not made, as its conditions say it.
#[derive(PartialEq)]
struct Refusal {
    reason: &'static str,
    message: String,
}

impl Term {
    pub fn new() -> Self {
        Self {
            registry: Registry::built_in(),
            checks: Vec::new(),
            diagnoses: BTreeMap::new(),
            passes: Passes::default(),
            warming_up: Some(Instant::now() + REQUEST_PATIENCE),
        }
    }

    /// Returns when time alone calls for the next.
    pub fn pass(&mut self, state: &State, live: &Live, announcer: &mut Announcer, now: Time) -> Option<Time> {
        self.follow_store(state);
        self.follow_checks(live);
        let served = self.diagnoses.values_mut().filter_map(|it| Some((it.spec.as_ref().ok()?, &mut it.ledger)));
        let reports = live.with_model(|model| {
            model.set_write_error(state.write_error.borrow().clone());
            self.passes.run(model, &self.registry, &mut served.collect::<Vec<_>>(), now)
        });
        live.set_needs(self.passes.requests().to_vec());
        // Stored findings would lose their details for a moment. New ones need not wait for theirs.
        let resumes = |it: &Tracked| it.stored.status.as_ref().is_some_and(|status| !status.findings.is_empty());
        let awaited = if self.diagnoses.values().any(resumes) { Urgency::Detail } else { Urgency::Suspect };
        if self
            .warming_up
            .is_some_and(|until| Instant::now() < until && (live.requests_pending(awaited) || !live.synced()))
        {
            return Some(now);
        }
        self.warming_up = None;

        let (earlier, mut reports) = (state.verdicts.borrow().clone(), reports.into_iter());
        let verdicts = self.diagnoses.iter().filter_map(|(name, Tracked { stored, spec, .. })| {
            let previous = earlier.get(name).map(|verdict| &verdict.status).or(stored.status.as_ref());
            let verdict = match spec {
                Err(refusal) => refused(stored, refusal, previous, now),
                Ok(_) => {
                    let report = reports.next()?;
                    if name == CLUSTER {
                        let announced = stored.status.as_ref().map_or(&[][..], |status| &status.findings);
                        announcer.observe(&report.findings, &report.silenced, announced);
                    }
                    verdict(stored, report, previous)
                }
            };
            Some((name.clone(), Arc::new(verdict)))
        });
        state.verdicts.send_replace(verdicts.collect());
        self.passes.wake_at()
    }

    fn follow_checks(&mut self, live: &Live) {
        let specs = self.diagnoses.values().filter_map(|it| it.spec.as_ref().ok());
        let checks: Vec<Check> = specs.flat_map(|spec| spec.checks.iter().take(MOST_CHECKS).cloned()).collect();
        if checks != self.checks {
            (self.registry, self.checks) = (Registry::with_checks(&checks), checks);
        }
        // Stored findings on custom resources would end for a moment if their kinds were not read first.
        let stored =
            self.diagnoses.values().filter(|_| self.warming_up.is_some()).filter_map(|it| it.stored.status.as_ref());
        let links = stored.flat_map(|status| &status.findings).flat_map(|finding| &finding.chain);
        let expected: Vec<Kind> = links.map(|link| Kind::of(&link.api_version, &link.kind)).collect();
        live.follow_custom_kinds(&self.checks, &expected);
    }

    fn follow_store(&mut self, state: &State) {
        let mut before = std::mem::take(&mut self.diagnoses);
        let all = state.diagnoses.borrow().iter().flat_map(|store| store.state()).collect();
        for (stored, over_limit) in limits::admit(all) {
            let (earlier, spec) = (before.remove(&stored.name_any()), spec_to_apply(state, &stored, over_limit));
            if earlier.as_ref().is_none_or(|earlier| earlier.spec != spec) {
                self.passes.make_the_next_one_whole();
            }
            let resumed = || stored.status.as_ref().map(Ledger::resume).unwrap_or_default();
            let ledger = earlier.map_or_else(resumed, |tracked| tracked.ledger);
            self.diagnoses.insert(stored.name_any(), Tracked { stored, spec, ledger });
        }
        // A `cluster` that is ours to bring back goes on by its last spec, so that its alerts hold meanwhile.
        self.diagnoses.extend(before.remove_entry(CLUSTER).filter(|_| !state.options.no_create_diagnosis));
    }
}

fn spec_to_apply(state: &State, stored: &Stored, over_limit: Option<String>) -> Result<Spec, Refusal> {
    if let Some(message) = over_limit {
        return Err(Refusal { reason: "OverLimit", message });
    }
    let mut spec = stored.spec.clone().map_err(|cause| Refusal {
        reason: "InvalidSpec",
        message: format!("The spec cannot be read: {}.", Text::new(&cause)),
    })?;
    if state.options.no_free_text {
        spec.evidence.get_or_insert_default().free_text = Some(false);
    }
    Ok(spec)
}

fn verdict(stored: &Stored, report: Report, previous: Option<&Status>) -> Verdict {
    Verdict {
        uid: stored.metadata.uid.clone(),
        status: report.status(previous, stored.metadata.generation),
        stale: report.stale || !report.unseen.is_empty(),
        series: Series::of(&report.findings, report.groups).into(),
    }
}

/// Lists nothing, since a spec that cannot be read may have narrowed the scope.
fn refused(stored: &Stored, refusal: &Refusal, previous: Option<&Status>, now: Time) -> Verdict {
    let generation = stored.metadata.generation;
    let condition = |(type_, status): (&str, &str)| {
        let unchanged =
            previous.into_iter().flat_map(|it| &it.conditions).find(|it| it.type_ == type_ && it.status == status);
        Condition {
            type_: type_.into(),
            status: status.into(),
            reason: refusal.reason.into(),
            message: refusal.message.clone(),
            observed_generation: generation,
            last_transition_time: unchanged.map_or(now.into(), |it| it.last_transition_time.clone()),
        }
    };
    let status = Status {
        observed_generation: generation,
        last_checked_time: Some(now.into()),
        conditions: [("Healthy", "Unknown"), ("Ready", "False")].map(condition).into(),
        ..Status::default()
    };
    Verdict { uid: stored.metadata.uid.clone(), status, stale: true, series: Arc::default() }
}

#[cfg(test)]
mod tests {
    use kube::runtime::{reflector, watcher};
    use serde_json::json;

    use super::super::events;
    use super::super::fake_server::FakeServer;
    use super::*;
    use crate::model::Catalog;

    #[tokio::test(start_paused = true)]
    async fn a_diagnosis_that_is_refused_says_why_and_the_others_get_their_own_reports() {
        let ((state, _), (store, mut writer)) = (FakeServer::default().replica(&[]), reflector::store());
        for name in (0..=500).map(|number| format!("team-{number:03}")) {
            let spec = match name.as_str() {
                "team-001" => json!({"unhealthyAt": "fatal"}),
                _ => json!({"silences": [{"name": name, "kind": "Job"}]}),
            };
            let stored = serde_json::from_value(json!({"metadata": {"name": name}, "spec": spec})).unwrap();
            writer.apply_watcher_event(&watcher::Event::Apply(stored));
        }
        state.diagnoses.send_replace(Some(store));
        let (live, mut term) = (Live::start(state.client.clone(), Catalog::built_in(), None), Term::new());
        tokio::time::advance(REQUEST_PATIENCE).await;
        term.pass(&state, &live, &mut events::channel(&state).0, Time::from_unix(1000));

        let verdicts = state.verdicts.borrow();
        let reason = |name: &str| verdicts[name].status.conditions[1].reason.as_str();
        assert_eq!(["team-000", "team-001", "team-500"].map(reason), ["Watching", "InvalidSpec", "OverLimit"]);
        assert_eq!(verdicts["team-499"].status.silences[0].name, "team-499");
    }
}
