//! How Events are written.

use std::time::Duration;

use http::Method;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::api::{Culprit, Finding, Severity};
use crate::diagnosis::Change;
use crate::model::{Catalog, Time};
use crate::operator::events::send;
use crate::operator::fake_server::{FakeServer, finding, news};
use crate::operator::state::{Role, State};
use crate::sources::live::Live;

/// On a server of its own, so that its requests are not in the log under test.
fn live_elsewhere() -> Live {
    Live::start(FakeServer::default().replica(&[]).0.client.clone(), Catalog::built_in(), None)
}

fn leave_in_outbox(state: &State, changes: &[(Finding, Change)]) {
    let all = changes.iter().map(|(finding, change)| news(finding, *change, Time::from_unix(1000)));
    state.change_outbox(|outbox| outbox.add(all.collect(), state.channels));
}

/// The Events that are there after a new leader has had a minute for these changes, as `REASON NAME`.
async fn written(server: &FakeServer, namespace: Value, changes: &[(Finding, Change)]) -> Vec<String> {
    server.put("/api/v1/namespaces/shop", json!({"metadata": namespace}));
    let (state, _) = server.replica(&[]);
    state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(3600) });
    leave_in_outbox(&state, changes);
    tokio::time::timeout(Duration::from_secs(61), send(&state, &live_elsewhere())).await.unwrap_err();
    let written = server.log().into_iter().filter(|request| request.method == Method::POST && request.code == 200);
    written
        .map(|request| format!("{} {}", request.body["reason"], request.body["regarding"]["name"]).replace('"', ""))
        .collect()
}

#[tokio::test(start_paused = true)]
async fn each_change_is_an_event_and_a_successor_repeats_none() {
    let server = FakeServer::default();
    let changes = [Change::Opened, Change::Escalated, Change::Resolved].map(|change| (finding(1, 0), change));
    written(&server, json!({}), &changes[..2]).await;
    let all = written(&server, json!({}), &changes).await;
    assert_eq!(all, ["FindingOpened web-1", "FindingEscalated web-1", "FindingEnded web-1"]);
}

#[tokio::test(start_paused = true)]
async fn nothing_goes_into_a_terminating_namespace() {
    let terminating = json!({"deletionTimestamp": "2026-01-01T00:00:00Z"});
    assert_eq!(written(&FakeServer::default(), terminating, &[(finding(1, 0), Change::Opened)]).await, [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_lapse_of_the_lease_loses_no_event() {
    let server = FakeServer::default();
    server.put("/api/v1/namespaces/shop", json!({"metadata": {}}));
    let ((state, _), live) = (server.replica(&[]), live_elsewhere());
    // It ends between the reads that come before the write.
    state.set_role(Role::Leader { until: Instant::now() + Duration::from_millis(15) });
    leave_in_outbox(&state, &[(finding(1, 0), Change::Opened)]);
    let renewal = async {
        sleep(Duration::from_secs(600)).await;
        assert!(server.log().iter().all(|request| request.method == Method::GET));
        state.set_role(Role::Leader { until: Instant::now() + Duration::from_secs(10) });
        sleep(Duration::from_secs(10)).await;
    };
    tokio::select! {
        never = send(&state, &live) => match never {},
        () = renewal => {}
    }
    assert_eq!(server.log().iter().filter(|request| request.method == Method::POST).count(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_storm_is_paced_with_the_worst_first() {
    let mut storm: Vec<_> = (0..500).map(|number| (finding(number, 0), Change::Opened)).collect();
    storm[499].0.severity = Severity::Critical;
    let written = written(&FakeServer::default(), json!({}), &storm).await;
    assert_eq!((written.len(), written[0].as_str()), (25 + 30, "FindingOpened web-499"));
}

#[tokio::test(start_paused = true)]
async fn a_secret_that_is_the_culprit_is_not_read() {
    let (server, mut missing) = (FakeServer::default(), finding(1, 0));
    missing.culprit = Culprit { api_version: "v1".into(), kind: "Secret".into(), ..missing.culprit };
    assert_eq!(written(&server, json!({}), &[(missing, Change::Opened)]).await, ["FindingOpened web-1"]);
    assert!(server.log().iter().all(|request| !request.path.contains("secrets")));
}
