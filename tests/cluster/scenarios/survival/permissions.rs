//! What the operators of this cluster have asked of the API server, by its own record.

use std::collections::BTreeSet;

use testbed::monitoring::http_get;
use testbed::prelude::*;

use super::rig::*;

/// Runs last, so that the log covers every other scenario's trouble.
pub async fn the_audit_log_shows_what_it_touches(t: Test) -> Result<()> {
    installed(&t).await?;
    // The culprit is a Secret, which makes a look at it as tempting as it gets.
    Workload::deployment("web", 1).container("envFrom: [{secretRef: {name: absent}}]").apply(&t).await?;
    t.expect("config-source-missing Secret/$NS/absent").await?;
    eventually(secs(20), || super::events::announced(&t, &["Warning FindingOpened"])).await?;

    // The finding ends with its namespace, which a finalizer keeps in being, and so must end with no Event.
    let (_, address) = chart_pod(&t).await?;
    let skipped =
        async || anyhow::Ok(sample(&http_get(&address, "/metrics").await?, r#"events_total{result="skipped""#));
    let before = skipped().await?;
    t.apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [example.com/hold]}}").await?;
    t.sh("kubectl delete namespace $NS --wait=false").await?;
    eventually(PATIENCE, || async { (skipped().await? > before).then_some(()).context("no Event is skipped") }).await?;

    let requests = t.control_plane()?.audit()?;
    let here = format!("/namespaces/{}/events", t.namespace());
    let events: Vec<_> = requests.iter().filter(|it| it.is_write() && it.uri.contains(&here)).collect();
    ensure!(events.len() == 1, "it tried to write {events:?}");
    let writes: BTreeSet<_> =
        requests.iter().filter(|it| it.is_write()).map(|it| format!("{} {}", it.verb, it.resource)).collect();
    let documented =
        ["create events", "create leases", "patch clusterdiagnoses", "update clusterdiagnoses/status", "update leases"];
    ensure!(writes.iter().eq(documented), "it wrote {writes:?}");
    let private = ["secrets", "configmaps", "pods/log", "pods/exec", "nodes/proxy"];
    let read: Vec<_> = requests.iter().filter(|it| private.contains(&it.resource.as_str())).collect();
    ensure!(read.is_empty(), "it asked for {read:?}");
    t.note(&format!("{} requests", requests.len()));
    Ok(())
}
