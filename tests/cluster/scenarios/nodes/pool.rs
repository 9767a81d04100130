//! Nodes that only one scenario's pods run on.

use std::sync::Arc;

use testbed::node::Node;
use testbed::prelude::*;

/// The node `$NS-SUFFIX`.
pub fn config(t: &Test, suffix: &str) -> NodeConfig {
    let named = NodeConfig::named(&format!("{}-{suffix}", t.namespace()));
    NodeConfig { taints: vec!["reserved".into()], ..named }.label("pool", t.namespace())
}

pub async fn add(t: &Test, suffix: &str) -> Result<Arc<Node>> {
    t.fleet()?.add(config(t, suffix)).await
}

/// For any of the scenario's nodes.
pub fn pooled(workload: Workload) -> Workload {
    workload.pod("{nodeSelector: {pool: $NS}, tolerations: [{key: reserved}]}")
}

/// For the node `$NS-SUFFIX`.
pub fn on(suffix: &str, workload: Workload) -> Workload {
    pooled(workload).pod(&format!("nodeSelector: {{kubernetes.io/hostname: $NS-{suffix}}}"))
}

/// Three Deployments that have nothing in common but the node.
pub async fn unrelated_workloads(t: &Test, suffix: &str) -> Result<()> {
    let manifest = |name| on(suffix, Workload::deployment(&format!("{name}-{suffix}"), 1)).manifest();
    t.apply(&["broker", "dns", "web"].map(manifest).into_iter().collect::<Result<Vec<_>>>()?.join("\n---\n")).await
}

/// Waits until every Deployment of the scenario is available.
pub async fn available(t: &Test) -> Result<()> {
    t.wait("--for=condition=Available deployments --all").await
}

/// Waits until the workloads are back and the finding has ended, while no other opens.
pub async fn recovers(t: &Test, verdict: &str) -> Result<()> {
    t.allowing(&[verdict], async {
        available(t).await?;
        t.gone(secs(30)).await
    })
    .await
}
