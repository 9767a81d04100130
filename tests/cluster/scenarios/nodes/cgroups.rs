//! A kubelet and a runtime that use different cgroup drivers, and what only looks like that.

use testbed::prelude::*;

use super::pool::{self, add, available, pooled, recovers, unrelated_workloads};

/// A real node takes about a minute.
const SANDBOX_LIFE: std::time::Duration = secs(3);

/// Only a second lost sandbox points to the node. The usual grace period of the tests is as short as a kubelet's first
/// back-off, so the pods could be blamed before that.
async fn with_a_longer_grace_period(t: &Test) -> Result<Test> {
    t.apply(
        "{apiVersion: kube-diagnose.dev/v1alpha1, kind: ClusterDiagnosis, metadata: {name: $NS},
          spec: {gracePeriod: 45s}}",
    )
    .await?;
    t.wait("--for=condition=Ready clusterdiagnosis/$NS").await?;
    Ok(t.through("$NS"))
}

pub async fn runc_expects_systemd(t: Test) -> Result<()> {
    let node = add(&t, "a").await?;
    node.inject(Fault::RuntimeExpectsSystemd);
    unrelated_workloads(&t, "a").await?;
    let verdict = "cgroup-driver-mismatch Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_affect("Deployment", "web-a"))).await?;
    finding.must_have("confidence", "confirmed")?;
    finding.must_mention("cgroupDriver")?;
    node.repair();
    recovers(&t, verdict).await
}

/// The healthy node has another containerd, which is a coincidence.
pub async fn pods_keep_losing_their_sandboxes(t: Test) -> Result<()> {
    let t = with_a_longer_grace_period(&t).await?;
    let config = |suffix, runtime: &str| NodeConfig {
        runtime: runtime.into(),
        os_image: "Ubuntu 22.04.3 LTS".into(),
        cgroup_v1: false,
        ..pool::config(&t, suffix)
    };
    let node = t.fleet()?.add(config("a", "containerd://1.7.2")).await?;
    t.fleet()?.add(config("b", "containerd://1.6.24")).await?;
    tokio::try_join!(unrelated_workloads(&t, "a"), unrelated_workloads(&t, "b"))?;
    available(&t).await?;
    node.inject(Fault::RuntimeUsesCgroupfs(SANDBOX_LIFE));
    let verdict = "cgroup-driver-mismatch Node/$NS-a";
    let finding =
        t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_affect("Deployment", "web-a"))).await?;
    finding.must_have("confidence", "likely")?;
    finding.must_mention("SystemdCgroup = true")?;
    finding.must_mention("io.containerd.grpc.v1.cri")?;
    ensure!(finding.commands().any(|command| command.contains(&node.name)), "nothing confirms {finding:?}");
    t.holds(&[verdict], secs(GRACE_SECONDS + 5)).await
}

/// containerd 2 tells the kubelet its driver, so the same restarts need another explanation.
pub async fn runtime_reports_its_driver(t: Test) -> Result<()> {
    let t = with_a_longer_grace_period(&t).await?;
    let config = NodeConfig { runtime: "containerd://2.1.4".into(), cgroup_v1: false, ..pool::config(&t, "a") };
    let node = t.fleet()?.add(config).await?;
    unrelated_workloads(&t, "a").await?;
    available(&t).await?;
    node.inject(Fault::RuntimeUsesCgroupfs(SANDBOX_LIFE));
    let verdict = "node-restart-storm Node/$NS-a";
    t.allowing(&[verdict], t.expect_that(verdict, |finding| finding.must_affect("Deployment", "web-a"))).await.map(drop)
}

pub async fn one_daemon_set_crashes(t: Test) -> Result<()> {
    add(&t, "a").await?;
    unrelated_workloads(&t, "a").await?;
    t.tables().command("agent", Program::exits(0).after(secs(1)));
    pooled(Workload::new("DaemonSet", "agent")).container("command: [agent]").apply(&t).await?;
    let verdict = "container-crashing DaemonSet/$NS/agent";
    t.allowing(&[verdict], t.expect(verdict)).await?;
    t.holds(&[verdict], secs(GRACE_SECONDS + 5)).await
}
