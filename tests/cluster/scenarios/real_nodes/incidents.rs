//! The five incidents that the project exists for, under the default grace periods.

use testbed::prelude::*;

use super::{must_hold, own_node, recovers, storage};
use crate::deletion::objects::{WIDGETS, define_widgets, widget};
use crate::hooks;
use crate::nodes::pool::{on, pooled, unrelated_workloads};

const RESIZE: &str = "--feature-gates=InPlacePodVerticalScaling=true";

/// 1.31 is the last version whose garbage collector can stall, and whose resize leaves systemd with the old quota.
pub fn suite() -> Suite {
    Suite::new("incidents")
        .real_nodes()
        .kubernetes("1.31.4")
        .flag(Component::ApiServer, RESIZE)
        .default_grace_periods()
        .values("diagnosis: {spec: {rules: {pod-stuck-terminating: {gracePeriod: 60s}}}}")
        .with([
            scenario(hooks::failing_hook),
            scenario(hooks::hung_hook),
            scenario(hooks::hook_is_not_in_the_image),
            scenario(hooks::mute_hook_is_made_to_report),
            scenario(hooks::slow_hook_is_quiet),
            // These two are no incidents. They wait for minutes, as the first node does here anyway.
            scenario(storage::nfs_mount_hangs),
            scenario(storage::pod_cannot_be_killed),
            scenario(runtime_uses_cgroupfs).boots_guests(),
            scenario(kubelet_uses_cgroupfs).boots_guests(),
            scenario(quota_is_refused_after_a_resize).boots_guests(),
            scenario(older_kubelet_takes_a_socket_for_a_file).boots_guests(),
            scenario(collector_stalls).alone(),
        ])
}

async fn older_kubelet_takes_a_socket_for_a_file(t: Test) -> Result<()> {
    let old = GuestConfig { kubelet: Some("1.18.8"), cgroup_v1: true, ..own_node(&t, "a") };
    t.guests()?.boot(old).await?;
    let socket = "volumes: [{name: data, hostPath: {path: /run/containerd/containerd.sock, type: File}}]";
    let these_two = json!({"key": "kubernetes.io/hostname", "operator": "In", "values": ["node-1", "$NS-a"]});
    let required = json!({"nodeSelectorTerms": [{"matchExpressions": [these_two]}]});
    let affinity = json!({"affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}}});
    let agent = Workload::new("DaemonSet", "agent").pod("tolerations: [{key: reserved}]").pod(&affinity.to_string());
    agent.pod(socket).container("volumeMounts: [{name: data, mountPath: /socket}]").apply(&t).await?;
    t.wait("--for=jsonpath='{.status.numberReady}'=1 daemonset/agent").await?;

    let skew = "version-skew Node/$NS-a";
    let finding = t.expect_all(&["hostpath-check-failed DaemonSet/$NS/agent", skew]).await?.remove(0);
    finding.must_mention("1.18")?;
    must_hold(&t.follow(&finding, "kubectl debug").await?, "socket")?;
    t.fix(&finding).await?;
    t.rolled_out("daemonset/agent").await?;
    t.expect(skew).await.map(drop)
}

async fn runtime_uses_cgroupfs(t: Test) -> Result<()> {
    let prepare = "sed -i 's/SystemdCgroup = true/SystemdCgroup = false/' /etc/containerd/config.toml";
    t.guests()?.boot(GuestConfig { prepare, ..own_node(&t, "a") }).await?;
    unrelated_workloads(&t, "a").await?;
    let verdict = "cgroup-driver-mismatch Node/$NS-a";
    let finding = t.allowing(&[verdict], t.expect(verdict)).await?;
    must_hold(&t.follow(&finding, "configz").await?, r#""cgroupDriver":"systemd""#)?;
    must_hold(&t.follow(&finding, "ssh").await?, "SystemdCgroup = false")?;
    finding.must_mention("SystemdCgroup = true")?;
    let set = "sed -i 's/SystemdCgroup = false/SystemdCgroup = true/' /etc/containerd/config.toml";
    t.on_node("$NS-a", &format!("{set} && systemctl restart containerd kubelet")).await?;
    // The finding lasts until the pods have outlived their earlier runs.
    t.allowing(&[verdict], t.gone(secs(180))).await
}

async fn kubelet_uses_cgroupfs(t: Test) -> Result<()> {
    let prepare = "sed -i 's/cgroupDriver: systemd/cgroupDriver: cgroupfs/' /var/lib/kubelet/config.yaml";
    t.guests()?.boot(GuestConfig { prepare, ..own_node(&t, "a") }).await?;
    pooled(Workload::deployment("web", 1)).apply(&t).await?;
    let verdict = "cgroup-driver-mismatch Node/$NS-a";
    let finding = t.allowing(&[verdict], t.expect(verdict)).await?;
    must_hold(&t.follow(&finding, "configz").await?, r#""cgroupDriver":"cgroupfs""#)?;
    must_hold(&t.follow(&finding, "ssh").await?, "SystemdCgroup = true")?;
    finding.must_mention("cgroupDriver: systemd")?;
    let set = "sed -i 's/cgroupDriver: cgroupfs/cgroupDriver: systemd/' /var/lib/kubelet/config.yaml";
    t.on_node("$NS-a", &format!("{set} && systemctl restart kubelet")).await?;
    recovers(&t, verdict, "deployment/web").await
}

async fn quota_is_refused_after_a_resize(t: Test) -> Result<()> {
    let settings = "featureGates: {InPlacePodVerticalScaling: true}";
    t.guests()?.boot(GuestConfig { cgroup_v1: true, settings, ..own_node(&t, "a") }).await?;
    let resources = |cpu| json!({"limits": {"cpu": cpu}, "requests": {"cpu": cpu}});
    on("a", Workload::deployment("api", 1))
        .container(&json!({"resources": resources("500m")}).to_string())
        .container("resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]")
        .apply(&t)
        .await?;
    t.rolled_out("deployment/api").await?;
    let patch = json!({"spec": {"containers": [{"name": "app", "resources": resources("800m")}]}});
    t.kubectl(&format!("patch {} -p '{patch}'", t.kubectl("get pods -o name").await?)).await?;
    let verdict = "cpu-quota-rejected Deployment/$NS/api";
    let tells_all =
        |finding: &Finding| ["800m", "resize", "containerd"].iter().try_for_each(|text| finding.must_mention(text));
    let finding = t.allowing(&[verdict], t.expect_that(verdict, tells_all)).await?;
    t.fix(&finding).await?;
    recovers(&t, verdict, "deployment/api").await
}

/// A resource that cannot be listed keeps the collector from syncing, so a deleted ReplicaSet's pods run on.
async fn collector_stalls(t: Test) -> Result<()> {
    Workload::new("ReplicaSet", "web").spec("replicas: 2").apply(&t).await?;
    define_widgets(&t, &["v1", "v2"]).await?;
    t.sh("kubectl create namespace $NS-a").await?;
    widget(&t, "$NS-a", "stored", &[]).await?;
    let service = json!({"service": {"namespace": "$NS", "name": "convert"}});
    let webhook =
        json!({"strategy": "Webhook", "webhook": {"conversionReviewVersions": ["v1"], "clientConfig": service}});
    t.sh(&format!("kubectl patch crd {WIDGETS} --type=merge -p '{}'", json!({"spec": {"conversion": webhook}})))
        .await?;
    t.wait("--for=jsonpath='{.status.readyReplicas}'=2 replicaset/web").await?;
    t.control_plane()?.restart(Component::ControllerManager, &[]).await?;
    t.sh("kubectl delete --wait=false -n $NS namespace/$NS-a replicaset/web").await?;

    let verdict = &format!("conversion-webhook-down CustomResourceDefinition/{WIDGETS}");
    let tells_all = |finding: &Finding| {
        finding.must_mention("collector is stalled")?;
        finding.must_affect("Pod", "web-")
    };
    let finding = t.allowing(&[verdict], t.expect_that(verdict, tells_all)).await?;
    t.sh(finding.last_resort()?).await?;
    let collected = async {
        t.wait("--for=delete pods --selector=app=web").await?;
        t.wait("--for=delete namespace/$NS-a").await?;
        t.gone(secs(30)).await
    };
    t.allowing(&[verdict], collected).await
}
