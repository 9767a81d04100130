//! What a replica remembers from when it takes over until it stands by, and the pass that makes its verdicts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kube::ResourceExt;

use super::finding_series::Series;
use super::limits;
use super::outbox::Channels;
use super::source::Source;
use super::state::{State, Verdict};
use super::stored::{CLUSTER, StoredDiagnosis};
use crate::api::{Check, MOST_CHECKS, Memory, Spec, Status};
use crate::diagnosis::{Audience, Conditions, Dates, Keep, Ledger, News, Pass, Report};
use crate::model::{Time, Urgency};
use crate::rules::Registry;
use crate::text::{Kind, Text};

/// How many seconds a new leader's first verdicts wait for what they asked for. A stored finding is kept for longer,
/// by its ledger.
const WARM_UP: u32 = 5;

pub(super) struct Term {
    registry: Registry,
    /// The checks of every diagnosis. The registry has a rule for each.
    checks: Vec<Check>,
    diagnoses: BTreeMap<String, Tracked>,
    dates: Dates,
    /// Until the first verdicts are out, the moment at which they go out regardless.
    warming_up: Option<Time>,
    /// `cluster` as the API server gave it when the term began, until its ledger has been made.
    latest_of_cluster: Option<StoredDiagnosis>,
}

struct Tracked {
    stored: Arc<StoredDiagnosis>,
    /// The spec as it applies, with the operator's own flags.
    spec: Result<Spec, Refusal>,
    ledger: Ledger,
}

/// Why a diagnosis is not made, as its conditions say it.
struct Refusal {
    reason: &'static str,
    message: String,
}

impl Term {
    pub fn new(latest_of_cluster: Option<StoredDiagnosis>, now: Time) -> Self {
        Self {
            registry: Registry::built_in(),
            checks: Vec::new(),
            diagnoses: BTreeMap::new(),
            dates: Dates::default(),
            warming_up: Some(now.plus(WARM_UP)),
            latest_of_cluster,
        }
    }

    /// Ends the term. Another replica diagnoses and tells from here on.
    pub fn end(self, state: &State, source: &impl Source, now: Time) {
        state.verdicts.send_replace(BTreeMap::new());
        // That replica has written the Lease, so etcd works again. Of an outage that was never stored it may know
        // nothing.
        let last_news = self.diagnoses.get(CLUSTER).and_then(|Tracked { stored, ledger, .. }| {
            let mut listed = stored.status.iter().flat_map(|status| &status.findings);
            ledger.end_of_outage(now).filter(|news| listed.all(|finding| finding.id != news.headline.id()))
        });
        state.change_outbox(|outbox| {
            outbox.resume("", state.channels);
            outbox.add(Vec::from_iter(last_news), Channels { events: false, ..state.channels })
        });
        source.set_needs(Vec::new());
    }

    /// Runs one pass. Gives the moment at which time alone calls for the next.
    pub fn pass(&mut self, state: &State, source: &impl Source, keep: Keep, now: Time) -> Option<Time> {
        self.follow_store(state, now);
        self.follow_checks(source);
        source.with_model(|model| model.set_write_error(state.write_error.borrow().clone()));
        if self.warming_up.is_some_and(|until| now < until) && self.look_ahead(source, now) {
            return Some(now);
        }
        self.warming_up = None;

        let mut served = Vec::new();
        for Tracked { spec, ledger, .. } in self.diagnoses.values_mut() {
            if let Ok(spec) = spec {
                served.push((&*spec, ledger));
            }
        }
        let pass = source.with_model(|model| Pass::run(model, &self.registry, &mut self.dates, served, now));
        let wake_at = pass.wake_at();
        source.set_needs(pass.requests);

        let (earlier, mut reports) = (state.verdicts.borrow().clone(), pass.reports.into_iter());
        let keeper_of_dates = self.keeper_of_dates().cloned();
        let mut verdicts = BTreeMap::new();
        for (name, Tracked { stored, spec, ledger }) in &mut self.diagnoses {
            let previous = earlier.get(name).map(|verdict| &verdict.status).or(stored.status.as_ref());
            let dates = if keeper_of_dates.as_ref() == Some(name) { self.dates.pack(keep) } else { String::new() };
            let memory = Memory { findings: ledger.pack(), dates, untold: String::new() };
            let verdict = match spec {
                Err(refusal) => refused(stored, refusal, previous, memory, now),
                Ok(_) => {
                    let Some(mut report) = reports.next() else { continue };
                    if name == CLUSTER {
                        announce(state, std::mem::take(&mut report.news), report.allows_free_text);
                    }
                    verdict(stored, report, previous, memory)
                }
            };
            verdicts.insert(name.clone(), Arc::new(verdict));
        }
        state.verdicts.send_replace(verdicts);
        wake_at
    }

    /// Asks for what the first pass will need, and says whether any of it is still on its way.
    fn look_ahead(&self, source: &impl Source, now: Time) -> bool {
        source.set_needs(source.with_model(|model| Pass::look_ahead(model, &self.registry, now)));
        // A fault that began while no operator ran would open under another cause without its log.
        let resumes = self.diagnoses.values().any(|tracked| tracked.stored.status.is_some());
        source.is_loading(if resumes { Urgency::Detail } else { Urgency::Suspect })
    }

    /// The dates are the same for all diagnoses, so one stores them.
    fn keeper_of_dates(&self) -> Option<&String> {
        self.diagnoses.get_key_value(CLUSTER).or(self.diagnoses.first_key_value()).map(|(name, _)| name)
    }

    fn follow_checks(&mut self, source: &impl Source) {
        let specs = self.diagnoses.values().filter_map(|tracked| tracked.spec.as_ref().ok());
        let checks: Vec<Check> = specs.flat_map(|spec| spec.checks.iter().take(MOST_CHECKS).cloned()).collect();
        if checks != self.checks {
            (self.registry, self.checks) = (Registry::with_checks(&checks), checks);
        }
        let expected: BTreeSet<&Kind> =
            self.diagnoses.values().flat_map(|tracked| tracked.ledger.awaited_kinds()).collect();
        source.follow_custom_kinds(&self.checks, &Vec::from_iter(expected.into_iter().cloned()));
    }

    fn follow_store(&mut self, state: &State, now: Time) {
        let mut before = std::mem::take(&mut self.diagnoses);
        let all = state.diagnoses.borrow().iter().flat_map(|store| store.state()).collect();
        for (stored, over_limit) in limits::admit(all) {
            let (earlier, spec) = (before.remove(&stored.name_any()), spec_to_apply(state, &stored, over_limit));

            let ledger = earlier.map_or_else(|| self.resume(state, &stored, now), |tracked| tracked.ledger);
            self.diagnoses.insert(stored.name_any(), Tracked { stored, spec, ledger });
        }
        // A `cluster` that is ours to bring back goes on by its last spec, so that its alerts hold meanwhile.
        if !state.options.no_create_diagnosis {
            self.diagnoses.extend(before.remove_entry(CLUSTER));
        }
    }

    /// Takes over what a predecessor has left in the diagnosis's status.
    fn resume(&mut self, state: &State, cached: &StoredDiagnosis, now: Time) -> Ledger {
        let is_cluster = cached.name_any() == CLUSTER;
        let latest = if is_cluster { self.latest_of_cluster.take() } else { None };
        let Some(status) = &latest.as_ref().unwrap_or(cached).status else { return Ledger::default() };
        let memory = status.memory.clone().unwrap_or_default();
        if is_cluster {
            state.change_outbox(|outbox| outbox.resume(&memory.untold, state.channels));
        }
        if self.warming_up.is_some() && (is_cluster || !memory.dates.is_empty()) {
            self.dates = Dates::resume(status, now);
        }
        Ledger::resume(status)
    }
}

/// Logs the news, and leaves it in the outbox.
fn announce(state: &State, news: Vec<News>, allows_free_text: bool) {
    for News { change, headline, .. } in &news {
        let (id, rule, severity) = (headline.id(), headline.rule(), headline.severity().as_str());
        let (culprit, summary) = (headline.culprit().to_string(), headline.summary(Audience::Anyone));
        tracing::info!(id, rule, severity, culprit, summary, "a finding {}", change.word());
    }
    let overflow = state.change_outbox(|outbox| {
        if !allows_free_text {
            outbox.forget_quotes();
        }
        outbox.add(news, state.channels)
    });
    state.counters.count_notifications("dropped", overflow.chat);
    state.counters.count_events("dropped", overflow.events);
}

fn spec_to_apply(state: &State, stored: &StoredDiagnosis, over_limit: Option<String>) -> Result<Spec, Refusal> {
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

fn verdict(stored: &StoredDiagnosis, report: Report, previous: Option<&Status>, memory: Memory) -> Verdict {
    Verdict {
        uid: stored.metadata.uid.clone(),
        status: report.status(previous, stored.metadata.generation, memory),
        stale: report.stale || !report.unseen.is_empty(),
        series: Series::of(&report.findings, report.groups, report.etcd).into(),
    }
}

/// Lists nothing, since a spec that cannot be read may have narrowed the scope. Its findings have not ended, so they
/// stay in its memory.
fn refused(
    stored: &StoredDiagnosis,
    refusal: &Refusal,
    previous: Option<&Status>,
    memory: Memory,
    now: Time,
) -> Verdict {
    let generation = stored.metadata.generation;
    let conditions = Conditions { previous, generation, now };
    let condition = |type_, status| conditions.make(type_, status, refusal.reason, refusal.message.clone());
    let status = Status {
        observed_generation: generation,
        last_checked_time: Some(now.into()),
        conditions: vec![condition("Healthy", "Unknown"), condition("Ready", "False")],
        history: previous.map(|status| status.history.clone()).unwrap_or_default(),
        memory: memory.unless_empty(),
        ..Status::default()
    };
    Verdict { uid: stored.metadata.uid.clone(), status, stale: true, series: Arc::default() }
}

#[cfg(test)]
mod tests {
    use kube::runtime::{reflector, watcher};
    use serde_json::json;

    use super::super::fake_server::FakeServer;
    use super::*;
    use crate::model::Catalog;
    use crate::sources::live::Live;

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
        let (live, began) = (Live::start(state.client.clone(), Catalog::built_in(), None), Time::from_unix(1000));
        Term::new(None, began).pass(&state, &live, Keep::OnlyOurs, began.plus(WARM_UP));

        let verdicts = state.verdicts.borrow();
        let reason = |name: &str| verdicts[name].status.conditions[1].reason.as_str();
        assert_eq!(["team-000", "team-001", "team-500"].map(reason), ["Watching", "InvalidSpec", "OverLimit"]);
        assert_eq!(verdicts["team-499"].status.silences[0].name, "team-499");
    }
}
