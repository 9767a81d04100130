//! Nodes whose own status shows the fault.

use testbed::prelude::*;

use super::pool::{self, add, available, on, pooled, recovers, unrelated_workloads};

pub async fn node_stops_reporting(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    unrelated_workloads(&t, "a").await?;
    on("a", Workload::new("Pod", "leaving")).apply(&t).await?;
    t.wait("--for=condition=Ready pod/leaving").await?;
    available(&t).await?;
    node.inject(Fault::Silent);
    // Deleted only once the node is marked: until then nothing in the API tells it from a live one.
    t.wait("--for=condition=Ready=Unknown node/$NS-a").await?;
    t.kubectl("delete pod leaving --wait=false").await?;
    let verdict = "node-not-ready Node/$NS-a";
    let absorbs = |finding: &Finding| {
        finding.must_affect("Deployment", "web-a")?;
        finding.must_affect("Pod", "leaving")?;
        finding.must_have("severity", "critical")
    };
    t.allowing(&[verdict], t.expect_that(verdict, absorbs)).await?;
    t.holds(&[verdict], secs(GRACE_SECONDS)).await?;
    let taints = t.get("node $NS-a").await?["spec"]["taints"].to_string();
    ensure!(taints.contains("node.kubernetes.io/unreachable"), "{taints}");
    node.repair();
    recovers(&t, verdict).await
}

pub async fn runtime_is_down(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    unrelated_workloads(&t, "a").await?;
    available(&t).await?;
    node.inject(Fault::RuntimeDown);
    let verdict = "runtime-broken Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_mention("runtime is down"))).await?;
    finding.must_mention("containerd")?;
    node.repair();
    recovers(&t, verdict).await
}

pub async fn three_nodes_lack_a_cni_configuration(t: Test) -> Result<()> {
    let nodes = [add(&t, "a").await?, add(&t, "b").await?, add(&t, "c").await?];
    nodes.iter().for_each(|node| node.inject(Fault::NoCniConfig));
    pooled(Workload::new("DaemonSet", "agent")).pod("tolerations: [{operator: Exists}]").apply(&t).await?;
    let has_all = |finding: &Finding| {
        finding.must_affect("Node", &t.expand("$NS-b"))?;
        finding.must_affect("Node", &t.expand("$NS-c"))?;
        finding.must_affect("DaemonSet", "agent")
    };
    let first = t.expect_that("pod-network-broken Node/$NS-a", has_all).await?;
    first.must_mention("cni plugin not initialized")?;

    nodes[0].repair();
    let verdict = "pod-network-broken Node/$NS-b";
    let second = t.expect(verdict).await?;
    ensure!(second.id() == first.id() && second["firstSeen"] == first["firstSeen"], "{first:?} became {second:?}");
    nodes.iter().for_each(|node| node.repair());
    t.rolled_out("daemonset/agent").await?;
    t.gone(secs(15)).await
}

pub async fn disk_pressure_evicts(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    unrelated_workloads(&t, "a").await?;
    available(&t).await?;
    node.inject(Fault::Pressure(Pressure::Disk));
    let verdict = "node-pressure Node/$NS-a";
    t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_mention("ephemeral-storage"))).await?;
    t.holds(&[verdict], secs(GRACE_SECONDS)).await?;
    node.repair();
    recovers(&t, verdict).await
}

pub async fn kubelet_is_too_old(t: Test) -> Result<()> {
    let minor = t.minor().await?;
    let behind = |minors: u32| format!("v1.{}.0", minor - minors);
    t.fleet()?.add(NodeConfig { kubelet: behind(2), ..pool::config(&t, "a") }).await?;
    let old = t.fleet()?.add(NodeConfig { kubelet: behind(4), ..pool::config(&t, "b") }).await?;
    t.expect_that("version-skew Node/$NS-b", |finding| finding.must_not_mention(&t.expand("$NS-a"))).await?;
    old.reconfigure(|config| config.kubelet = behind(1));
    t.gone(secs(15)).await
}

/// No outage lasts as long as the grace period.
pub async fn a_flapping_node_is_one_finding(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    let flap = async {
        for _ in 0..30 {
            node.inject(Fault::RuntimeDown);
            sleep(secs(3)).await;
            node.repair();
            sleep(secs(3)).await;
        }
        bail!("it is no finding")
    };
    let verdict = "node-not-ready Node/$NS-a";
    let found = async {
        t.expect(verdict).await?;
        t.holds(&[verdict], secs(GRACE_SECONDS + 5)).await
    };
    tokio::select! { found = found => found, never = flap => never }
}
