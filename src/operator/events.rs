//! Notices when a finding opens and ends, and writes Events for that, so that `kubectl describe` shows the cause.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use k8s_openapi::api::core::v1::{Namespace, ObjectReference};
use k8s_openapi::api::events::v1::Event;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{MicroTime, ObjectMeta};
use k8s_openapi::jiff::Timestamp;
use kube::Api;
use kube::api::{ApiResource, DynamicObject, PostParams};
use kube::core::GroupVersion;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::notifications::Change;
use super::request::{self, Failure};
use super::state::{Role, State};
use crate::api::{AffectedObject, Culprit, Finding, Severity};
use crate::model::{self, Kind, Resource};
use crate::sources::live::Live;

/// After a burst, one Event per `PACE`. What finds the queue full is dropped: status and metrics still have it.
const BURST: u32 = 25;
const PACE: Duration = Duration::from_secs(2);
const QUEUE: usize = 100;
/// A status with this many findings may have left some out.
const MOST_STORED: usize = 50;
const ATTEMPTS: u32 = 6;
/// By then, every default grace period that began before start-up has run out.
const START_UP: Duration = Duration::from_secs(16 * 60);

/// An Event that is still to be written.
pub(super) struct Notice {
    /// As it was when it opened.
    finding: Arc<Finding>,
    opens: bool,
    /// The affected workload that gets it, in place of the culprit.
    workload: Option<Culprit>,
}

impl Notice {
    fn subject(&self) -> &Culprit {
        self.workload.as_ref().unwrap_or(&self.finding.culprit)
    }
}

/// `Deployment shop/web`.
fn path_of(Culprit { kind, namespace, name, .. }: &Culprit) -> String {
    format!("{kind} {}{name}", namespace.as_ref().map(|namespace| format!("{namespace}/")).unwrap_or_default())
}

/// Turns the difference between one pass's findings and the next's into notices.
pub(super) struct Announcer {
    state: Arc<State>,
    queue: mpsc::Sender<Notice>,
    pub to_webhook: Option<mpsc::Sender<Change>>,
    started: (Instant, i64),
    open: Option<HashMap<String, Arc<Finding>>>,
}

pub(super) fn channel(state: &Arc<State>) -> (Announcer, mpsc::Receiver<Notice>) {
    let (queue, notices) = mpsc::channel(QUEUE);
    let started = (Instant::now(), Timestamp::now().as_second());
    (Announcer { state: state.clone(), queue, to_webhook: None, started, open: None }, notices)
}

impl Announcer {
    /// `stored` is what the status listed when this replica took over, which its predecessor has announced.
    pub fn observe(&mut self, findings: &[Arc<Finding>], silenced: &[Arc<Finding>], stored: &[Arc<Finding>]) {
        // What did not fit the stored status has been announced too, and can only be told by its age.
        let is_stored_whole = stored.len() < MOST_STORED;
        let by_id = |finding: &Arc<Finding>| (finding.id.clone(), finding.clone());
        let mut before = self.open.take().unwrap_or_else(|| stored.iter().map(by_id).collect());
        let mut open = HashMap::with_capacity(findings.len());
        for finding in findings {
            // The known finding is kept, so that both Events land on one object though a group's culprit changes.
            let (id, known) = before.remove_entry(&finding.id).unwrap_or_else(|| {
                let is_old = self.predates_start_up(finding);
                if !is_old || is_stored_whole {
                    self.announce(finding, true);
                }
                if !is_old {
                    self.enqueue_opening(finding);
                }
                (finding.id.clone(), finding.clone())
            });
            open.insert(id, known);
        }
        // A silence ends nothing.
        open.extend(silenced.iter().filter_map(|finding| before.remove_entry(&finding.id)));
        for finding in before.into_values() {
            self.announce(&finding, false);
            self.enqueue(Notice { finding, opens: false, workload: None });
        }
        self.open = Some(open);
    }

    /// Another replica announces from here on.
    pub fn stand_by(&mut self) {
        self.open = None;
    }

    fn predates_start_up(&self, finding: &Finding) -> bool {
        let (instant, second) = self.started;
        instant.elapsed() < START_UP && finding.first_seen.0.as_second() < second
    }

    /// To the log and the webhook.
    fn announce(&self, finding: &Arc<Finding>, opens: bool) {
        let Finding { id, rule, severity, culprit, summary, .. } = &**finding;
        let (what, culprit) = (if opens { "opened" } else { "ended" }, path_of(culprit));
        tracing::info!(id, rule, severity = severity.as_str(), culprit, summary, "a finding {what}");
        let webhook = self.to_webhook.as_ref().filter(|_| *severity > Severity::Info);
        if webhook.is_some_and(|queue| queue.try_send(Change { finding: finding.clone(), opens }).is_err()) {
            self.state.counters.count_notification("dropped");
        }
    }

    fn enqueue_opening(&self, finding: &Arc<Finding>) {
        self.enqueue(Notice { finding: finding.clone(), opens: true, workload: None });
        for AffectedObject { kind, namespace, name, .. } in &finding.affected.sample {
            let api_version = match kind.as_str() {
                // Half of the queue is kept for culprits.
                _ if self.queue.capacity() < QUEUE / 2 => break,
                "Deployment" | "StatefulSet" | "DaemonSet" => "apps/v1".into(),
                "CronJob" | "Job" => "batch/v1".into(),
                _ => continue,
            };
            let workload =
                Some(Culprit { api_version, kind: kind.clone(), namespace: namespace.clone(), name: name.clone() });
            self.enqueue(Notice { finding: finding.clone(), opens: true, workload });
        }
    }

    fn enqueue(&self, notice: Notice) {
        if !self.state.options.no_events && self.queue.try_send(notice).is_err() {
            self.state.counters.count_event("dropped");
        }
    }
}

pub(super) async fn send(state: &State, live: &Live, mut notices: mpsc::Receiver<Notice>) -> Infallible {
    // A token bucket, held as the moment at which it is full again.
    let mut full_at = Instant::now();
    while let Some(notice) = notices.recv().await {
        full_at = full_at.max(Instant::now()) + PACE;
        sleep_until(full_at.checked_sub(BURST * PACE).unwrap_or_else(Instant::now)).await;
        let kind = Kind::of(&notice.subject().api_version, &notice.subject().kind);
        let watched = live.with_model(|model| model.catalog().watched_kind(&kind).cloned());
        state.counters.count_event(deliver(state, &notice, watched.as_ref()).await);
    }
    std::future::pending().await
}

/// `watched` is the culprit's resource, where that is watched.
async fn deliver(state: &State, notice: &Notice, watched: Option<&Resource>) -> &'static str {
    let mut backoff = request::backoff();
    for _ in 0..ATTEMPTS {
        while state.role() == Role::Unelected {
            sleep(PACE).await;
        }
        match write(state, notice, watched).await {
            Ok(true) => return "ok",
            Ok(false) => return "skipped",
            Err(failure) if failure.is_conflict() => return "skipped",
            Err(failure) => {
                tracing::warn!(finding = notice.finding.id, "{failure}");
                sleep(backoff.next(failure.retry_after)).await;
            }
        }
    }
    "error"
}

/// False where the Event has nowhere to go, or is no longer this replica's to write.
async fn write(state: &State, notice: &Notice, watched: Option<&Resource>) -> Result<bool, Failure> {
    let culprit = notice.subject();
    // Kubernetes keeps the Events of cluster-scoped objects in `default`.
    let namespace = culprit.namespace.as_deref().unwrap_or("default");
    let namespaces = Api::<Namespace>::all(state.client.clone());
    let home = request::send("read an Event's namespace", namespaces.get_metadata_opt(namespace)).await?;
    if home.is_none_or(|home| home.metadata.deletion_timestamp.is_some()) {
        return Ok(false);
    }
    let event = event(state, notice, uid(state, culprit, watched).await?);
    let deadline = match state.role() {
        Role::Leader { until } => until,
        Role::Unelected => return Err(Failure::new("write an Event", "the Lease ran out meanwhile")),
        Role::Standby => return Ok(false),
    };
    let events = Api::<Event>::namespaced(state.client.clone(), namespace);
    request::send_by(deadline, "write an Event", events.create(&PostParams::default(), &event)).await?;
    Ok(true)
}

/// `kubectl describe` finds Events by UID. Only the watched kinds are asked for, so never a Secret.
async fn uid(state: &State, culprit: &Culprit, watched: Option<&Resource>) -> Result<Option<String>, Failure> {
    let (Some(watched), Ok(version)) = (watched, culprit.api_version.parse::<GroupVersion>()) else { return Ok(None) };
    let resource = ApiResource::from_gvk_with_plural(&version.with_kind(&culprit.kind), &watched.plural);
    let objects: Api<DynamicObject> = match &culprit.namespace {
        Some(namespace) => Api::namespaced_with(state.client.clone(), namespace, &resource),
        None => Api::all_with(state.client.clone(), &resource),
    };
    match request::send("read an Event's culprit", objects.get_metadata(&culprit.name)).await {
        Ok(object) => Ok(object.metadata.uid),
        Err(failure) if matches!(failure.code, Some(403 | 404)) => Ok(None),
        Err(failure) => Err(failure),
    }
}

/// Holds no remediation: an Event is no place for a step that may be destructive.
fn event(state: &State, notice: &Notice, uid: Option<String>) -> Event {
    let Finding { id, rule, culprit: cause, summary, first_seen, .. } = &*notice.finding;
    let culprit = notice.subject();
    let scope = culprit.namespace.as_ref().map(|namespace| format!(" -n {namespace}")).unwrap_or_default();
    let (show, summary) = (format!("kubectl diagnose show {id}{scope}"), model::clip(summary, 700));
    let (type_, reason, note) = match &notice.workload {
        // Who may read this namespace's Events may have no access to the cause.
        Some(_) if cause.namespace != culprit.namespace => {
            ("Warning", "AffectedByFinding", format!("The cause is {} ({show})", path_of(cause)))
        }
        Some(_) => ("Warning", "AffectedByFinding", format!("{rule}: {summary} ({show})")),
        None if notice.opens => ("Warning", "FindingOpened", format!("{rule}: {summary} ({show})")),
        None => ("Normal", "FindingEnded", format!("{rule}: finding {id} is no longer reported")),
    };
    // The same name from every replica and every retry, so the API server refuses a repeat.
    let end = notice.workload.as_ref().map_or(type_.into(), |it| format!("{}.{:.150}.affected", it.kind, it.name));
    let name = format!("kube-diagnose.{id}.{}.{}", first_seen.0.as_second(), end.to_lowercase());
    Event {
        metadata: ObjectMeta { name: Some(name), ..ObjectMeta::default() },
        event_time: Some(MicroTime(Timestamp::now())),
        type_: Some(type_.into()),
        reason: Some(reason.into()),
        action: Some("Diagnose".into()),
        note: Some(note),
        reporting_controller: Some("kube-diagnose".into()),
        reporting_instance: Some(state.options.identity.clone().unwrap_or_else(|| "kube-diagnose".into())),
        regarding: Some(ObjectReference {
            api_version: Some(culprit.api_version.clone()),
            kind: Some(culprit.kind.clone()),
            namespace: culprit.namespace.clone(),
            name: Some(culprit.name.clone()),
            uid,
            ..ObjectReference::default()
        }),
        ..Event::default()
    }
}

#[cfg(test)]
mod tests {
    use http::Method;
    use serde_json::{Value, json};

    use super::super::fake_server::{FakeServer, finding};
    use super::*;

    /// On a server of its own, so that its requests are not in the log under test.
    fn live_elsewhere() -> Live {
        Live::start(FakeServer::default().replica(&[]).0.client.clone(), model::Catalog::built_in(), None)
    }

    /// The Events written in the minute after these passes, as `REASON NAME`.
    async fn announced(
        server: &FakeServer,
        namespace: Value,
        stored: &[Finding],
        passes: &[&[Finding]],
    ) -> Vec<String> {
        server.put("/api/v1/namespaces/shop", json!({"metadata": namespace}));
        let (state, _) = server.replica(&[]);
        state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(3600) });
        let (live, (mut announcer, notices)) = (live_elsewhere(), channel(&state));
        let stored: Vec<_> = stored.iter().cloned().map(Arc::new).collect();
        for findings in passes {
            announcer.observe(&findings.iter().cloned().map(Arc::new).collect::<Vec<_>>(), &[], &stored);
        }
        tokio::time::timeout(Duration::from_secs(61), send(&state, &live, notices)).await.unwrap_err();
        let written = server.log().into_iter().filter(|request| request.method == Method::POST && request.code == 200);
        written.map(|it| format!("{} {}", it.body["reason"], it.body["regarding"]["name"]).replace('"', "")).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn only_what_happens_after_start_up_is_announced() {
        let (old, listed, new) = (finding(1, -60), finding(2, 5), finding(3, 5));
        let all = [old.clone(), listed.clone(), new];
        let events =
            announced(&FakeServer::default(), json!({}), &[listed], &[&all, &all, &[old, all[2].clone()]]).await;
        assert_eq!(events, ["FindingOpened web-3", "FindingEnded web-2"]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_silence_writes_no_event_and_hides_no_repair() {
        let (mut announcer, mut notices) = channel(&FakeServer::default().replica(&[]).0);
        let one = [Arc::new(finding(1, 5))];
        let mut pass = |shown: &[Arc<Finding>], silenced: &[Arc<Finding>]| {
            announcer.observe(shown, silenced, &[]);
            notices.try_recv().ok().map(|notice| notice.opens)
        };
        let opens = [pass(&[], &one), pass(&one, &[]), pass(&[], &one), pass(&one, &[]), pass(&[], &[])];
        assert_eq!(opens, [None, Some(true), None, None, Some(false)]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_successor_does_not_repeat_an_unlisted_finding() {
        let (server, findings) = (FakeServer::default(), [finding(1, 5)]);
        announced(&server, json!({}), &[], &[&findings]).await;
        assert_eq!(announced(&server, json!({}), &[], &[&findings]).await, ["FindingOpened web-1"]);
    }

    #[tokio::test(start_paused = true)]
    async fn nothing_goes_into_a_terminating_namespace() {
        let terminating = json!({"deletionTimestamp": "2026-01-01T00:00:00Z"});
        assert_eq!(announced(&FakeServer::default(), terminating, &[], &[&[finding(1, 5)]]).await, [""; 0]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_lapse_of_the_lease_loses_no_event() {
        let server = FakeServer::default();
        server.put("/api/v1/namespaces/shop", json!({"metadata": {}}));
        let (state, _) = server.replica(&[]);
        // It ends between the reads that come before the write.
        state.set_role(Role::Leader { until: Instant::now() + Duration::from_millis(15) });
        let (live, (mut announcer, notices)) = (live_elsewhere(), channel(&state));
        announcer.observe(&[finding(1, 5).into()], &[], &[]);
        let renewal = async {
            sleep(Duration::from_secs(30)).await;
            assert!(server.log().iter().all(|request| request.method == Method::GET));
            state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(10) });
            sleep(Duration::from_secs(10)).await;
        };
        tokio::select! {
            never = send(&state, &live, notices) => match never {},
            () = renewal => {}
        }
        assert_eq!(server.log().iter().filter(|request| request.method == Method::POST).count(), 1);
    }

    #[tokio::test(start_paused = true)]
    async fn a_storm_is_paced() {
        let storm: Vec<_> = (0..5000).map(|number| finding(number, 5)).collect();
        assert_eq!(announced(&FakeServer::default(), json!({}), &[], &[&storm]).await.len(), 25 + 30);
    }

    #[tokio::test(start_paused = true)]
    async fn a_secret_that_is_the_culprit_is_not_read() {
        let (server, mut missing) = (FakeServer::default(), finding(1, 5));
        missing.culprit = Culprit { api_version: "v1".into(), kind: "Secret".into(), ..missing.culprit };
        assert_eq!(announced(&server, json!({}), &[], &[&[missing]]).await, ["FindingOpened web-1"]);
        assert!(server.log().iter().all(|request| !request.path.contains("secrets")));
    }
}
