//! What the operators of this cluster have asked of the API server, by its own record.

use std::collections::BTreeSet;

use testbed::prelude::*;

use super::rig::installed;

/// Runs last, so that the log covers every other scenario's trouble.
pub async fn the_audit_log_shows_what_it_touches(t: Test) -> Result<()> {
    installed(&t).await?;
    // The culprit is a Secret, which makes a look at it as tempting as it gets.
    Workload::deployment("web", 1).container("envFrom: [{secretRef: {name: absent}}]").apply(&t).await?;
    t.expect("config-source-missing Secret/$NS/absent").await?;
    eventually(secs(20), || super::events::announced(&t, &["Warning FindingOpened"])).await?;

    let requests = t.control_plane()?.audit()?;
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
