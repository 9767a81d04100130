//! What a kubelet does to a pod that the simulated node does not.

use testbed::prelude::*;

use super::{recovers, script};
use crate::volumes::{fix_as_printed, mounting};

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(evicted_over_its_own_limit),
        scenario(refused_for_a_sysctl),
        scenario(file_mounted_onto_a_directory),
        scenario(mount_below_a_read_only_volume),
        scenario(infeasible_resize),
        scenario(absent_seccomp_profile),
    ]
}

async fn evicted_over_its_own_limit(t: Test) -> Result<()> {
    let writes = script("head -c 5000000 /dev/zero >/data/cache; sleep 86400");
    mounting("web", 1, "emptyDir: {sizeLimit: 1Mi}").container(&writes).apply(&t).await?;
    let verdict = "pod-evicted Deployment/$NS/web";
    t.expect(verdict).await?.must_mention("1Mi")?;
    mounting("web", 1, "emptyDir: {sizeLimit: 10Mi}").container(&writes).apply(&t).await?;
    recovers(&t, verdict, "deployment/web").await
}

async fn refused_for_a_sysctl(t: Test) -> Result<()> {
    let agent = || Workload::new("DaemonSet", "agent");
    agent().pod("securityContext: {sysctls: [{name: net.core.somaxconn, value: '1024'}]}").apply(&t).await?;
    let verdict = "pod-rejected-by-node DaemonSet/$NS/agent";
    t.expect(verdict).await?.must_mention("allowedUnsafeSysctls")?;
    agent().apply(&t).await?;
    recovers(&t, verdict, "daemonset/agent").await
}

async fn wrong_mount(t: &Test, wrong: Workload, says: &str, right: Workload) -> Result<()> {
    wrong.apply(t).await?;
    let verdict = "mount-path-invalid Deployment/$NS/web";
    t.expect(verdict).await?.must_mention(says)?;
    right.apply(t).await?;
    recovers(t, verdict, "deployment/web").await
}

async fn file_mounted_onto_a_directory(t: Test) -> Result<()> {
    t.kubectl("create configmap settings --from-literal=app.toml=").await?;
    let at = |path| {
        let mount = format!("volumeMounts: [{{name: data, subPath: app.toml, mountPath: {path}}}]");
        mounting("web", 1, "configMap: {name: settings}").container(&mount)
    };
    wrong_mount(&t, at("/tmp"), "puts a file onto a directory", at("/tmp/app.toml")).await
}

async fn mount_below_a_read_only_volume(t: Test) -> Result<()> {
    let at = |path| {
        let mount = format!("volumeMounts: [{{name: data, readOnly: true, mountPath: {path}}}]");
        mounting("web", 1, "emptyDir: {}").container(&mount)
    };
    wrong_mount(&t, at("/var/run/secrets"), "inside read-only volume data", at("/settings")).await
}

async fn infeasible_resize(t: Test) -> Result<()> {
    Workload::deployment("api", 1).container("resources: {requests: {cpu: 10m}}").apply(&t).await?;
    t.rolled_out("deployment/api").await?;
    let patch = json!({"spec": {"containers": [{"name": "app", "resources": {"requests": {"cpu": "64"}}}]}});
    t.kubectl(&format!("patch {} --subresource=resize -p '{patch}'", t.kubectl("get pods -o name").await?)).await?;
    let finding = t.expect("resize-stuck Deployment/$NS/api").await?;
    fix_as_printed(&t, &finding, &["deployment/api"]).await
}

/// The runtime refuses to create the container, which the kubelet calls `CreateContainerError`.
async fn absent_seccomp_profile(t: Test) -> Result<()> {
    let profile = "securityContext: {seccompProfile: {type: Localhost, localhostProfile: absent.json}}";
    Workload::deployment("web", 1).container(profile).apply(&t).await?;
    let verdict = "container-start-failed Deployment/$NS/web";
    t.expect(verdict).await?.must_mention("absent.json")?;
    Workload::deployment("web", 1).apply(&t).await?;
    recovers(&t, verdict, "deployment/web").await
}
