//! Faults of a whole node. Each scenario has a guest of its own.

use testbed::prelude::*;

use super::{must_hold, node_with_a_workload, own_node, recovers, script};
use crate::nodes::pool::{on, unrelated_workloads};

pub fn scenarios() -> Vec<Scenario> {
    let all = [
        scenario(runtime_is_stopped),
        scenario(disk_is_full),
        scenario(no_cni_configuration),
        scenario(reboot_is_quiet),
        scenario(kubelet_is_stopped),
        scenario(node_returns_with_its_containers_stopped),
    ];
    all.map(Scenario::boots_guests).into()
}

async fn runtime_is_stopped(t: Test) -> Result<()> {
    node_with_a_workload(&t).await?;
    t.on_node("$NS-a", "systemctl stop containerd").await?;
    let verdict = "runtime-broken Node/$NS-a";
    let finding = t.allowing(&[verdict], t.expect(verdict)).await?;
    must_hold(&t.follow(&finding, "journalctl").await?, "Stopped containerd")?;
    t.follow(&finding, "systemctl restart").await?;
    recovers(&t, verdict, "deployment/web").await
}

async fn kubelet_is_stopped(t: Test) -> Result<()> {
    node_with_a_workload(&t).await?;
    t.on_node("$NS-a", "systemctl stop kubelet").await?;
    let verdict = "node-not-ready Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_affect("Deployment", "web"))).await?;
    must_hold(&t.follow(&finding, "journalctl").await?, "Stopped kubelet")?;
    t.follow(&finding, "systemctl restart").await?;
    recovers(&t, verdict, "deployment/web").await
}

/// The exit is older than the grace period by the time that the kubelet reports it.
async fn node_returns_with_its_containers_stopped(t: Test) -> Result<()> {
    t.guests()?.boot(own_node(&t, "a")).await?;
    let stoppable = script("trap 'exit 143' TERM; sleep 86400 & wait");
    on("a", Workload::deployment("web", 1).container(&stoppable)).apply(&t).await?;
    t.rolled_out("deployment/web").await?;
    t.on_node("$NS-a", "systemctl stop kubelet && pkill -TERM -f '^sh -c trap'").await?;
    let verdict = "node-not-ready Node/$NS-a";
    let finding = t.allowing(&[verdict], t.expect(verdict)).await?;
    t.follow(&finding, "systemctl restart").await?;
    let restarted = t.wait("--for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pod -l app=web");
    t.allowing(&[verdict], restarted).await?;
    recovers(&t, verdict, "deployment/web").await?;
    t.quiet(secs(20)).await
}

async fn disk_is_full(t: Test) -> Result<()> {
    node_with_a_workload(&t).await?;
    t.on_node("$NS-a", "fallocate -l $(($(df -k --output=avail / | tail -1) - 300000))K /var/filler").await?;
    let verdict = "node-pressure Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_mention("ephemeral-storage"))).await?;
    must_hold(&t.follow(&finding, " df ").await?, "95%")?;
    t.on_node("$NS-a", "rm /var/filler").await?;
    recovers(&t, verdict, "deployment/web").await
}

async fn no_cni_configuration(t: Test) -> Result<()> {
    t.guests()?.boot(own_node(&t, "a")).await?;
    t.on_node("$NS-a", "mv /etc/cni/net.d/* /root && mkdir -p /opt/cni/bin && systemctl restart containerd").await?;
    on("a", Workload::new("DaemonSet", "agent")).pod("tolerations: [{operator: Exists}]").apply(&t).await?;
    let verdict = "pod-network-broken Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_affect("DaemonSet", "agent"))).await?;
    must_hold(&t.follow(&finding, "/etc/cni/net.d").await?, "/etc/cni/net.d:\ntotal 0")?;
    t.on_node("$NS-a", "mv /root/*.conflist /etc/cni/net.d && systemctl restart containerd").await?;
    recovers(&t, verdict, "daemonset/agent").await
}

async fn reboot_is_quiet(t: Test) -> Result<()> {
    t.guests()?.boot(own_node(&t, "a")).await?;
    unrelated_workloads(&t, "a").await?;
    t.wait("--for=condition=Available deployments --all").await?;
    // An emulated boot outlasts this suite's grace period, so the node may be a finding while it is away. Its pods,
    // which all restart at once, may not.
    t.sh("kubectl cordon $NS-a").await?;
    t.on_node("$NS-a", "sync && systemd-run --on-active=1 --timer-property=AccuracySec=1 systemctl reboot -ff").await?;
    let away = "node-not-ready Node/$NS-a";
    let back = async {
        t.wait("--for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pods --all").await?;
        t.sh("kubectl uncordon $NS-a").await?;
        t.wait("--for=condition=Ready pods --all").await?;
        t.gone(secs(10)).await
    };
    t.allowing(&[away], back).await?;
    t.quiet(secs(GRACE_SECONDS)).await
}
