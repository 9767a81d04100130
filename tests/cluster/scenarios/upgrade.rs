//! Upgrading from a released chart keeps what users and the released operator have stored.
//!
//! The released operator is not built here. Its pod is simulated, and the scenario stores a diagnosis that it wrote.

use testbed::CHART;
use testbed::prelude::*;
use testbed::shell::quoted;

use crate::volumes::mounting;

const OLD_CHART: &str = "tests/cluster/released/7a8958c/chart.tgz";
const OLD_DIAGNOSIS: &str = include_str!("../released/7a8958c/diagnosis.json");

/// The stored findings whose faults last through the upgrade, in alphabetical order. A fourth one's fault has ended.
const LASTING: [&str; 3] = [
    "container-crashing Deployment/read-only/app",
    "hostpath-check-failed Deployment/socket/app",
    "poststart-hook-failed Deployment/hook-fails/app",
];

pub async fn from_7a8958c_keeps_spec_silences_and_first_seen(t: Test) -> Result<()> {
    let old: Value = serde_json::from_str(OLD_DIAGNOSIS)?;
    // The chart's values hold the spec, except for the silence, which a user added by hand.
    let mut spec = old["spec"].clone();
    let silences = spec.as_object_mut().and_then(|spec| spec.remove("silences")).context("no silences")?;

    make_the_stored_faults(&t).await?;
    install_the_old_chart(&t, &spec).await?;
    let uid = store_as_the_old_operator_did(&t, &spec, &silences, &old["status"]).await?;
    eventually(secs(90), || async {
        let checked: Value = serde_json::from_str(&t.attempt("kube-diagnose check -o json", "").await?.stdout)?;
        let (found, silenced) = (Finding::all_in(&checked), &checked["status"]["counts"]["silenced"]);
        ensure!(found.len() == LASTING.len() && silenced == 1, "some faults are within the grace period: {found:?}");
        Ok(())
    })
    .await?;

    // With --reuse-values, the new templates and schema get the old chart's defaults.
    let (_, tag) = t.image.rsplit_once(':').context("the image's name has no tag")?;
    let options = format!("--namespace {RELEASE} --reuse-values --set image.tag={tag} --wait");
    t.sh(&format!("helm upgrade {RELEASE} {CHART} {options}")).await?;

    // Only the new operator can end the fourth finding, so this status is its own.
    t.expect_all(&LASTING).await?;
    t.diagnosis_ready().await?;
    throughout(secs(5), || async {
        let new = t.diagnosis().await?;
        ensure!(new["metadata"]["uid"] == uid, "the diagnosis was deleted and created again");
        ensure!(new["spec"] == old["spec"], "the spec became {:#}", new["spec"]);
        ensure!(new["status"]["silences"] == old["status"]["silences"], "the silences became {:#}", new["status"]);
        let (now, before) = (identities(&new), identities(&old));
        ensure!(now.len() == LASTING.len() && now == before, "the findings {before:#?} became {now:#?}");
        Ok(())
    })
    .await?;

    t.sh(&format!("helm uninstall {RELEASE} --namespace {RELEASE} --wait")).await?;
    t.sh("kubectl delete crd clusterdiagnoses.kube-diagnose.dev").await?;
    t.sh("kubectl delete namespace socket hook-fails read-only no-configmap --wait=false").await.map(drop)
}

/// The verdict, ID and `firstSeen` of each lasting finding.
fn identities(diagnosis: &Value) -> Vec<String> {
    let lasting =
        Finding::all_in(diagnosis).into_iter().filter(|finding| LASTING.contains(&finding.verdict().as_str()));
    let mut lines: Vec<_> =
        lasting.map(|finding| format!("{} {} {}", finding.verdict(), finding.id(), finding["firstSeen"])).collect();
    lines.sort();
    lines
}

/// Makes the lasting faults and the silenced one. A finding's ID depends on these names.
async fn make_the_stored_faults(t: &Test) -> Result<()> {
    let tables = &t.fleet()?.tables;
    tables.host_path("/run/containerd/containerd.sock", HostPath::Socket);
    tables.command("warm-cache", Program::exits(3).prints("cache is cold\n"));
    let app = |container| Workload::deployment("app", 1).container("name: main").container(container);
    for (namespace, workload) in [
        ("socket", mounting("app", 1, "hostPath: {path: /run/containerd/containerd.sock, type: File}")),
        ("hook-fails", app("lifecycle: {postStart: {exec: {command: [warm-cache]}}}")),
        ("read-only", app("command: ['false']")),
        ("no-configmap", mounting("app", 1, "configMap: {name: absent}")),
    ] {
        t.sh(&format!("kubectl create namespace {namespace}")).await?;
        t.shell.feed(&format!("kubectl apply --namespace {namespace} -f -"), &workload.manifest()?).await?;
    }
    Ok(())
}

async fn install_the_old_chart(t: &Test, spec: &Value) -> Result<()> {
    let (name, _) = t.image.rsplit_once(':').context("the image's name has no tag")?;
    t.fleet()?.tables.image(&format!("{name}:old"), Image::of(Program::runs().listens(8080)).user("65532"));
    t.create_release_namespace().await?;
    let values = json!({"image": {"tag": "old"}, "diagnosis": {"spec": spec}});
    let install = format!("helm install {} --values - --wait", t.chart_arguments(OLD_CHART)?);
    t.shell.feed(&install, &values.to_string()).await.map(drop)
}

/// Writes each part under the field manager that wrote it then, and returns the diagnosis' UID.
async fn store_as_the_old_operator_did(t: &Test, spec: &Value, silences: &Value, status: &Value) -> Result<Value> {
    let role = t.get(&format!("clusterrole {RELEASE}")).await?;
    let owner = json!({
        "apiVersion": role["apiVersion"], "kind": "ClusterRole", "name": RELEASE, "uid": role["metadata"]["uid"],
    });
    let diagnosis = json!({
        "apiVersion": "kube-diagnose.dev/v1alpha1", "kind": "ClusterDiagnosis",
        "metadata": {"name": "cluster", "ownerReferences": [owner]}, "spec": spec,
    });
    t.wait("--for=condition=Established crd/clusterdiagnoses.kube-diagnose.dev").await?;
    t.shell.feed("kubectl apply --server-side --field-manager=kube-diagnose -f -", &diagnosis.to_string()).await?;
    let patch = |body: Value| format!("patch clusterdiagnosis cluster --type=merge -p {}", quoted(body.to_string()));
    t.kubectl(&patch(json!({"spec": {"silences": silences}}))).await?;
    t.kubectl(&format!("{} --subresource=status", patch(json!({"status": status})))).await?;

    let mut stored = t.diagnosis().await?;
    ensure!(stored["status"] == *status, "the old CRD changed the status to {:#}", stored["status"]);
    Ok(stored["metadata"]["uid"].take())
}
