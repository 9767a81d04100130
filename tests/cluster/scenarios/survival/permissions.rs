//! What the operators of this cluster have asked of the API server, by its own record.

use std::collections::BTreeSet;

use testbed::audit::Request;
use testbed::monitoring::http_get;
use testbed::prelude::*;

use super::rig::*;

/// Gives the operator every reason to read a Secret: one is missing, one owns a pod, and one holds the namespace.
async fn tempt(t: &Test) -> Result<()> {
    t.apply("{apiVersion: v1, kind: Secret, metadata: {name: held, finalizers: [example.com/hold]}}").await?;
    let uid = t.get("secret held").await?["metadata"]["uid"].take();
    let mut pod: Value = serde_json::from_str(&Workload::new("Pod", "owned").manifest()?)?;
    pod["metadata"]["ownerReferences"] = json!([{"apiVersion": "v1", "kind": "Secret", "name": "held", "uid": uid}]);
    t.apply(&pod.to_string()).await?;
    Workload::deployment("web", 1).container("envFrom: [{secretRef: {name: absent}}]").apply(t).await?;
    t.expect("config-source-missing Secret/$NS/absent").await?;
    eventually(PATIENCE, || super::events::announced(t, &["Warning FindingOpened"])).await?;

    // That finding ends with its pod, in a namespace that is terminating.
    let (_, address) = chart_pod(t).await?;
    let skipped =
        async || anyhow::Ok(sample(&http_get(&address, "/metrics").await?, r#"events_total{result="skipped""#));
    let before = skipped().await?;
    t.sh("kubectl delete namespace $NS --wait=false").await?;
    eventually(PATIENCE, || async {
        ensure!(skipped().await? > before, "no Event is skipped");
        t.findings().await?.pop().context("the namespace is not found stuck")?.must_mention("example.com/hold")
    })
    .await
}

const DOCUMENTED_WRITES: [&str; 5] =
    ["create events", "create leases", "patch clusterdiagnoses", "update clusterdiagnoses/status", "update leases"];

/// Each as its verb and resource.
fn kinds_of_write(requests: &[Request]) -> BTreeSet<String> {
    requests
        .iter()
        .filter(|request| request.is_write())
        .map(|request| format!("{} {}", request.verb, request.resource))
        .collect()
}

pub async fn it_is_not_tempted_by_secrets(t: Test) -> Result<()> {
    installed(&t).await?;
    let _running = CHART_POD.read().await;
    tempt(&t).await?;
    let requests = t.control_plane()?.audit()?;
    let kinds = kinds_of_write(&requests);
    ensure!(kinds.iter().eq(DOCUMENTED_WRITES), "it wrote {kinds:?}");
    let here = format!("/namespaces/{}/events", t.namespace());
    let events: Vec<_> = requests.iter().filter(|request| request.is_write() && request.uri.contains(&here)).collect();
    // One for the missing Secret, and one for the Deployment that needs it.
    ensure!(events.len() == 2, "it tried to write into a terminating namespace: {events:?}");
    read_nothing_private(&requests)
}

/// Runs last, so that the log covers every other scenario's trouble.
pub async fn the_audit_log_shows_what_it_touches(t: Test) -> Result<()> {
    installed(&t).await?;
    let requests = t.control_plane()?.audit()?;
    t.note(&format!("{} requests", requests.len()));
    let kinds = kinds_of_write(&requests);
    ensure!(!kinds.is_empty() && kinds.iter().all(|kind| DOCUMENTED_WRITES.contains(&&**kind)), "it wrote {kinds:?}");
    read_nothing_private(&requests)
}

fn read_nothing_private(requests: &[Request]) -> Result<()> {
    let is_private = |request: &&Request| match request.resource.as_str() {
        "secrets" | "pods/exec" | "nodes/proxy" => true,
        // It learns by asking whether these are granted.
        "configmaps" | "pods/log" => request.code != 403,
        _ => false,
    };
    let read: Vec<_> = requests.iter().filter(is_private).collect();
    ensure!(read.is_empty(), "it asked for {read:?}");
    Ok(())
}
