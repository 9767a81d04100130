//! Checks the simulated node itself against what real kubelets write, with no operator installed.

use testbed::prelude::*;

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(crate::likeness::it_says_what_a_real_node_said),
        scenario(init_container_and_sidecar).since(29),
        scenario(crash_loop_and_its_logs),
        scenario(image_pull),
        scenario(claim_fails_then_mounts),
        scenario(silent_node),
        scenario(runtime_and_network),
        scenario(pressure_evicts),
        scenario(cgroup_drivers),
        scenario(resizes).since(33),
        scenario(failing_kill),
        scenario(real_pod_is_watched),
        scenario(image_matches_the_dockerfile),
        scenario(unknown_command_fails_the_test),
        scenario(memory_limit_is_enforced),
        scenario(real_pod_is_rerouted_and_killed).alone_at_once(),
    ]
}

/// Waits until `kubectl get` prints the text.
async fn shows(t: &Test, get: &str, text: &str) -> Result<()> {
    eventually(secs(60), || async {
        let printed = t.kubectl(&format!("get {get}")).await?;
        ensure!(printed.contains(text), "`get {get}` does not show {text:?}:\n{printed}");
        Ok(())
    })
    .await
}

async fn event(t: &Test, text: &str) -> Result<()> {
    shows(t, r#"events -o jsonpath='{range .items[*]}{.type} {.reason} {.message}{"\n"}{end}'"#, text).await
}

const STATES: &str = "pods -o jsonpath='{.items[*].status.containerStatuses}'";

/// A tainted node named after the namespace, and a pod `app` on it.
async fn own_node(t: &Test) -> Result<(std::sync::Arc<testbed::node::Node>, Workload)> {
    let node =
        t.fleet()?.add(NodeConfig { taints: vec!["reserved".into()], ..NodeConfig::named(t.namespace()) }).await?;
    Ok((node, Workload::new("Pod", "app").pod("nodeName: $NS")))
}

async fn init_container_and_sidecar(t: Test) -> Result<()> {
    let early = format!(
        "initContainers:
         - {{name: setup, image: '{BUSYBOX}', command: ['true']}}
         - {{name: proxy, image: '{BUSYBOX}', command: [sleep, '999'], restartPolicy: Always}}"
    );
    Workload::new("Job", "report").pod(&early).container("command: [sleep, '1']").apply(&t).await?;
    t.wait("--for=condition=Complete job/report").await?;
    shows(&t, "pods -o jsonpath='{.items[0].status.initContainerStatuses[*].state.terminated.exitCode}'", "0 143")
        .await?;
    event(&t, "Normal Killing Stopping container proxy").await
}

async fn crash_loop_and_its_logs(t: Test) -> Result<()> {
    t.tables().command("serve", Program::exits(2).after(secs(1)).prints("starting\nno database\n"));
    Workload::new("Pod", "app").container("command: [serve]").apply(&t).await?;
    shows(&t, STATES, "restarting failed container=app pod=app_").await?;
    event(&t, "Warning BackOff Back-off restarting failed container").await?;
    ensure!(t.kubectl("logs app --previous --tail=1").await? == "no database");
    Ok(())
}

async fn image_pull(t: Test) -> Result<()> {
    t.tables().image("shop/web:2", Image::not_found());
    Workload::new("Pod", "app").container("image: shop/web:2").apply(&t).await?;
    shows(&t, STATES, "ImagePullBackOff").await?;
    event(&t, "docker.io/shop/web:2: not found").await?;
    ensure!(t.attempt("kubectl -n $NS logs app", "").await?.stderr.contains("is waiting to start"));
    t.kubectl(&format!("set image pod/app app={BUSYBOX}")).await?;
    shows(&t, "pod app", "Running").await
}

async fn claim_fails_then_mounts(t: Test) -> Result<()> {
    t.tables().mount(t.namespace(), Mount::Fails("mount failed: exit status 32".into()));
    t.apply(
        "
apiVersion: v1
kind: PersistentVolume
metadata: {name: $NS}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteMany], nfs: {server: files.test, path: /data}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {volumeName: $NS, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}",
    )
    .await?;
    let pod = Workload::new("Pod", "app").pod("volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]");
    pod.container("volumeMounts: [{name: data, mountPath: /data}]").apply(&t).await?;
    event(&t, &format!("MountVolume.SetUp failed for volume \"{}\" : mount failed", t.namespace())).await?;
    t.tables().mount(t.namespace(), Mount::Succeeds);
    shows(&t, "pod app", "Running").await
}

async fn silent_node(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    pod.apply(&t).await?;
    let ready = r#"pod app -o jsonpath='{.status.conditions[?(@.type=="Ready")].status}'"#;
    shows(&t, ready, "True").await?;
    node.inject(Fault::Silent);
    shows(&t, "node $NS -o jsonpath='{.spec.taints}'", "node.kubernetes.io/unreachable").await?;
    shows(&t, ready, "False").await?;
    node.repair();
    shows(&t, "node $NS", " Ready").await?;
    shows(&t, ready, "True").await
}

async fn runtime_and_network(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    node.inject(Fault::NoCniConfig);
    pod.apply(&t).await?;
    event(&t, "Warning NetworkNotReady network is not ready: container runtime network not ready").await?;
    node.inject(Fault::RuntimeDown);
    shows(&t, "node $NS -o jsonpath='{.status.conditions}'", "[container runtime is down, container runtime network")
        .await?;
    node.repair();
    shows(&t, "pod app", "Running").await?;
    node.reboot();
    shows(&t, STATES, r#""exitCode":255"#).await
}

async fn pressure_evicts(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    pod.apply(&t).await?;
    shows(&t, "pod app", "Running").await?;
    node.inject(Fault::Pressure(Pressure::Disk));
    shows(
        &t,
        "pod app -o jsonpath='{.status.phase} {.status.reason} {.status.message}'",
        "Failed Evicted The node was low",
    )
    .await?;
    shows(&t, "node $NS -o jsonpath='{.spec.taints}'", "node.kubernetes.io/disk-pressure").await?;
    Workload::new("Pod", "late").pod("nodeName: $NS").apply(&t).await?;
    shows(&t, "pod late -o jsonpath='{.status.message}'", "The node had condition: [DiskPressure].").await
}

async fn cgroup_drivers(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    node.inject(Fault::RuntimeExpectsSystemd);
    pod.apply(&t).await?;
    event(&t, "expected cgroupsPath to be of format \"slice:prefix:name\"").await?;
    node.repair();
    node.inject(Fault::RuntimeUsesCgroupfs(secs(3)));
    event(&t, "Normal SandboxChanged").await?;
    shows(&t, STATES, r#""exitCode":143"#).await
}

async fn resizes(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    node.inject(Fault::StalePodQuota);
    let restarting = "resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]";
    pod.container("resources: {limits: {cpu: 500m}}").container(restarting).apply(&t).await?;
    shows(&t, "pod app", "Running").await?;
    let resize = |cpu: &str| {
        let resources = json!({"limits": {"cpu": cpu}, "requests": {"cpu": cpu}});
        format!(
            "patch pod app --subresource=resize -p '{}'",
            json!({"spec": {"containers": [{"name": "app", "resources": resources}]}})
        )
    };
    t.kubectl(&resize("64")).await?;
    shows(&t, "pod app -o jsonpath='{.status.conditions}'", "enough capacity: cpu, requested: 64000, capacity: 8000")
        .await?;
    t.kubectl(&resize("800m")).await?;
    event(&t, "/app/cpu.cfs_quota_us: invalid argument").await?;
    ensure!(!t.get("pod app").await?["status"].to_string().contains("PodResizePending"));
    Ok(())
}

async fn failing_kill(t: Test) -> Result<()> {
    let (node, pod) = own_node(&t).await?;
    pod.container("lifecycle: {preStop: {exec: {command: ['false']}}}").apply(&t).await?;
    shows(&t, "pod app", "Running").await?;
    node.inject(Fault::KillFails("rpc error: code = DeadlineExceeded desc = context deadline exceeded".into()));
    t.kubectl("delete pod app --wait=false").await?;
    event(&t, "Warning FailedKillPod error killing pod: ").await?;
    node.repair();
    t.wait("--for=delete pod/app").await?;
    event(&t, "Warning FailedPreStopHook").await
}

async fn unknown_command_fails_the_test(t: Test) -> Result<()> {
    let provocation = Workload::new("Pod", "app").container("command: [mystery]").apply(&t);
    t.provoke("no table says what the command `mystery` does", provocation).await
}

/// `--help` prints and exits, which an operator must never do.
async fn real_pod_is_watched(t: Test) -> Result<()> {
    let container = format!("{{image: '{}', command: null, args: [--help]}}", t.image);
    let pod = Workload::new("Pod", "app").pod("restartPolicy: Never").container(&container);
    t.provoke("it exited by itself, with 0", pod.apply(&t)).await?;
    shows(&t, "pod app", "Completed").await?;
    ensure!(t.kubectl("logs app").await? == t.sh("kube-diagnose --help").await?);
    Ok(())
}

async fn image_matches_the_dockerfile(t: Test) -> Result<()> {
    let (dockerfile, image) = (t.sh("cat Dockerfile").await?, testbed::image::BuiltImage::read()?);
    let settings = format!("USER {}\nENTRYPOINT {}\nCMD {}", image.user, json!(image.entrypoint), json!(image.cmd));
    ensure!(dockerfile.ends_with(&settings), "the Dockerfile does not end with\n{settings}");
    Ok(())
}

/// The API server comes back with a flag that turns a resource off, and the node carries on.
pub async fn control_plane_restarts(t: Test) -> Result<()> {
    shows(&t, "leases -n kube-system", "kube-controller-manager").await?;
    t.control_plane()?.restart(Component::ApiServer, &["--runtime-config=autoscaling/v2=false"]).await?;
    ensure!(!t.sh("kubectl api-versions").await?.lines().any(|version| version == "autoscaling/v2"));
    Workload::new("Pod", "app").pod("nodeName: node-1").apply(&t).await?;
    shows(&t, "pod app", "Running").await
}

/// With no chart and no permissions, the operator runs and keeps asking, which is all that these need.
fn bare_operator(t: &Test) -> Workload {
    Workload::new("Pod", "operator").container(&format!("{{image: '{}', command: null}}", t.image))
}

async fn memory_limit_is_enforced(t: Test) -> Result<()> {
    let pod = bare_operator(&t).container("resources: {limits: {memory: 100Ki}}");
    t.provoke("above its limit of 102400", pod.apply(&t)).await
}

async fn real_pod_is_rerouted_and_killed(t: Test) -> Result<()> {
    let proxy = tokio::net::TcpListener::bind((testbed::sandbox::HOST, 0)).await?;
    t.fleet()?.route_api_through(proxy.local_addr()?.port());
    bare_operator(&t).apply(&t).await?;
    let (stream, peer) = within(secs(30), async { Ok(proxy.accept().await?) }).await?;
    let _trusted = t.control_plane()?.credentials.acceptor("server")?.accept(stream).await?;
    shows(&t, "pod operator -o wide", &peer.ip().to_string()).await?;
    t.fleet()?.process("operator")?.kill();
    shows(&t, STATES, r#""lastState":{"terminated":{"#).await?;
    shows(&t, STATES, r#""exitCode":137"#).await
}
