//! Planned disruption, which must raise no finding.

use testbed::cluster::FIRST_NODE;
use testbed::prelude::*;

use super::pool::{add, available, unrelated_workloads};

pub async fn one_reboot_is_quiet(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    unrelated_workloads(&t, "a").await?;
    available(&t).await?;
    node.reboot();
    let restarted = "--for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pods --all";
    t.allowing(&[], t.wait(restarted)).await?;
    t.quiet(secs(2 * GRACE_SECONDS)).await
}

pub async fn vendors_conditions_are_quiet(t: Test) -> Result<()> {
    add(&t, "a").await?;
    let conditions = [("EtcdIsVoter", "True"), ("SysctlChanged", "True"), ("VMEventScheduled", "False")];
    let conditions = conditions.map(|(name, status)| json!({"type": name, "status": status, "reason": name}));
    let patch = json!({"status": {"conditions": conditions}});
    t.sh(&format!("kubectl patch node $NS-a --subresource=status -p '{patch}'")).await?;
    t.quiet(secs(2 * GRACE_SECONDS)).await
}

/// As an autoscaler does it: the new node's network comes up late, and the old one is tainted, drained and cut off.
async fn replace(t: &Test, old: &str, new: &str) -> Result<()> {
    let joining = t.fleet()?.add(NodeConfig::named(new)).await?;
    joining.inject(Fault::NoCniConfig);
    sleep(secs(2)).await;
    joining.repair();
    t.wait(&format!("--for=condition=Ready node/{new}")).await?;
    t.sh(&format!("kubectl taint node {old} ToBeDeletedByClusterAutoscaler=1:NoSchedule")).await?;
    t.until_done(&format!("drain {old} --ignore-daemonsets --delete-emptydir-data")).await?;
    t.fleet()?.remove(old).await
}

/// The operator's own node goes first, so that the rest is seen by one that has just started.
pub async fn replacing_every_node_is_quiet(t: Test) -> Result<()> {
    for name in
        t.sh("kubectl get nodes --selector=pool -o jsonpath='{.items[*].metadata.name}'").await?.split_whitespace()
    {
        t.fleet()?.remove(name).await?;
    }
    for name in ["node-2", "node-3"] {
        t.fleet()?.add(NodeConfig::named(name)).await?;
    }
    Workload::deployment("web", 4).apply(&t).await?;
    Workload::new("DaemonSet", "agent").apply(&t).await?;
    t.kubectl("create poddisruptionbudget web --selector=app=web --max-unavailable=2").await?;
    t.rolled_out("deployment/web").await?;
    t.gone(secs(30)).await?;
    let replacement = async {
        for (old, new) in [(FIRST_NODE, "node-4"), ("node-2", "node-5"), ("node-3", "node-6")] {
            replace(&t, old, new).await?;
        }
        t.rolled_out("deployment/web").await
    };
    t.allowing(&[], replacement).await?;
    t.quiet(secs(GRACE_SECONDS + 5)).await?;
    // A real fault is still found, so the quiet was not that of a dead operator.
    t.fleet()?.node("node-6")?.reconfigure(|config| config.kubelet = "v1.20.0".into());
    t.expect("version-skew Node/node-6").await.map(drop)
}
