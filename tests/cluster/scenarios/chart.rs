//! Installing, upgrading and uninstalling the chart. Each scenario starts and ends with no release.

use std::collections::BTreeSet;

use testbed::CHART;
use testbed::prelude::*;
use testbed::shell::quoted;

pub fn scenarios() -> Vec<Scenario> {
    let all = [scenario(helm_4_removing_the_crd), scenario(helm_3_keeping_the_crd), scenario(template_and_apply)];
    let portable = all.into_iter().chain([scenario(the_diagnosis_left_to_the_user)]).map(Scenario::portable);
    portable.chain([scenario(a_rejected_spec_stalls_the_rollout)]).map(Scenario::alone_at_once).collect()
}

const CRD: &str = "customresourcedefinition.apiextensions.k8s.io/clusterdiagnoses.kube-diagnose.dev";

/// Every object of any kind that bears the product's name or is a diagnosis, but for Events, the namespace, and the
/// APIService that Kubernetes keeps for each CRD.
async fn remains(t: &Test) -> Result<BTreeSet<String>> {
    let kinds = t.sh("kubectl api-resources --verbs=list,delete -o name").await?;
    let exempt = |kind: &str| ["events", "namespaces", "apiservices"].iter().any(|name| kind.starts_with(name));
    let kinds: Vec<_> = kinds.lines().filter(|kind| !exempt(kind)).collect();
    let objects = t.sh(&format!("kubectl get {} --all-namespaces -o name", kinds.join(","))).await?;
    Ok(objects.lines().filter(|name| name.contains(RELEASE)).map(str::to_owned).collect())
}

async fn only_these_remain(t: &Test, expected: &[&str]) -> Result<()> {
    // The garbage collector learns of a new CRD within 30 s.
    eventually(secs(90), || async {
        let found = remains(t).await?;
        ensure!(found.iter().eq(expected), "expected {expected:?} to remain, found {found:#?}");
        Ok(())
    })
    .await
}

/// Installs an "older" chart, whose CRD lacks the short name, and upgrades to this one with another spec.
async fn install_and_upgrade(t: &Test, helm: &str, keep: bool) -> Result<()> {
    let older = t.logs.join(format!("older-chart-{helm}")).display().to_string();
    t.sh(&format!("cp -rL {CHART} {0} && sed -i 's/cdiag$/olddiag/' {0}/files/crd.yaml", quoted(&older))).await?;
    let short_names =
        || async { t.sh(&format!("kubectl get {CRD} -o jsonpath='{{.spec.names.shortNames[*]}}'")).await };
    let options = format!("--set crds.keep={keep} --wait");

    t.create_release_namespace().await?;
    let notes = t.sh(&format!("{helm} install {} {options}", t.chart_arguments(&older)?)).await?;
    ensure!(notes.contains("kubectl get clusterdiagnosis"), "{notes}");
    t.diagnosis_ready().await?;
    t.wait("--for=condition=Healthy clusterdiagnosis/cluster").await?;
    ensure!(short_names().await? == "olddiag");
    let silence = json!({"spec": {"silences": [{"name": "by-hand", "rule": "job-failed"}]}});
    t.sh(&format!("kubectl patch clusterdiagnosis cluster --type=merge -p '{silence}'")).await?;

    t.sh(&format!("{helm} upgrade {} {options} --set diagnosis.spec.unhealthyAt=critical", t.chart_arguments(CHART)?))
        .await?;
    ensure!(short_names().await? == "cdiag");
    eventually(secs(30), || async {
        let diagnosis = t.diagnosis().await?;
        let spec = &diagnosis["spec"];
        ensure!(spec["unhealthyAt"] == "critical" && spec["silences"][0]["name"] == "by-hand", "{spec:#}");
        ensure!(diagnosis["status"]["observedGeneration"] == diagnosis["metadata"]["generation"], "{diagnosis:#}");
        Ok(())
    })
    .await?;
    ensure!(
        remains(t).await?.contains("clusterdiagnosis.kube-diagnose.dev/cluster"),
        "the listing misses the diagnosis"
    );
    Ok(())
}

async fn helm_4_removing_the_crd(t: Test) -> Result<()> {
    ensure!(t.sh("helm version --short").await?.starts_with("v4."));
    install_and_upgrade(&t, "helm", false).await?;
    t.sh(&format!("helm uninstall {RELEASE} --namespace {RELEASE} --wait")).await?;
    only_these_remain(&t, &[]).await
}

async fn helm_3_keeping_the_crd(t: Test) -> Result<()> {
    ensure!(t.sh("helm3 version --short").await?.starts_with("v3."));
    install_and_upgrade(&t, "helm3", true).await?;
    t.sh(&format!("helm3 uninstall {RELEASE} --namespace {RELEASE} --wait")).await?;
    only_these_remain(&t, &[CRD]).await?;
    t.sh(&format!("kubectl delete {CRD}")).await.map(drop)
}

/// With two replicas, which bind the same port.
async fn template_and_apply(t: Test) -> Result<()> {
    t.create_release_namespace().await?;
    let unrestricted =
        t.attempt(&format!("kubectl -n {RELEASE} run plain --image={BUSYBOX} --dry-run=server"), "").await?;
    ensure!(
        unrestricted.stderr.contains("violates PodSecurity \"restricted"),
        "the level is not enforced: {unrestricted:?}"
    );

    let template = format!("helm template {}", t.chart_arguments(CHART)?);
    let typo = t.attempt(&format!("{template} --set replica=2"), "").await?;
    ensure!(typo.code == Some(1) && typo.stderr.contains("replica"), "the values schema let a typo pass");

    t.sh(&format!("{template} --set replicas=2 | kubectl apply -f -")).await?;
    t.rolled_out(&format!("--namespace {RELEASE} deployment/{RELEASE}")).await?;
    t.diagnosis_ready().await?;
    let pods = t.operator_pods().await?;
    ensure!(pods.len() == 2 && !json!(pods).to_string().contains("runAsUser"), "{pods:#?}");
    t.sh(&format!("{template} --set replicas=2 | kubectl delete -f -")).await?;
    only_these_remain(&t, &[]).await
}

async fn the_diagnosis_left_to_the_user(t: Test) -> Result<()> {
    let options = "--create-namespace --set diagnosis.create=false,crds.keep=false --wait";
    let notes = t.sh(&format!("helm install {} {options}", t.chart_arguments(CHART)?)).await?;
    ensure!(t.get("clusterdiagnoses").await?["items"] == json!([]), "the operator made a diagnosis");
    t.sh(notes.lines().find(|line| line.contains("kubectl apply")).context("the notes give no command")?).await?;
    t.diagnosis_ready().await?;
    t.sh(&format!("helm uninstall {RELEASE} --namespace {RELEASE} --wait")).await?;
    only_these_remain(&t, &[]).await
}

/// Only the API server knows that a silence needs a matcher.
async fn a_rejected_spec_stalls_the_rollout(t: Test) -> Result<()> {
    t.install("crds: {keep: false}").await?;
    let old = t.operator_pods().await?.pop().and_then(|pod| pod.metadata.name).context("no pod")?;
    let upgrade = format!("helm upgrade {} --set crds.keep=false", t.chart_arguments(CHART)?);
    t.provoke("exited by itself", t.sh(&format!("{upgrade} --set 'diagnosis.spec.silences[0].name=all'"))).await?;

    let new = t.operator_pods().await?.into_iter().filter_map(|pod| pod.metadata.name).find(|name| *name != old);
    let new = new.context("no new pod")?;
    // The pod may have been restarted just now, and its new process has yet to fail.
    eventually(secs(30), || async {
        let log = std::fs::read_to_string(t.fleet()?.process(&new)?.log)?;
        ensure!(log.contains("diagnosis.spec") && log.contains("a silence needs at least one of"), "{log}");
        Ok(())
    })
    .await?;
    t.wait(&format!("--namespace {RELEASE} pod/{old} --for=condition=Ready")).await?;
    t.diagnosis_ready().await?;
    t.sh(&format!("helm uninstall {RELEASE} --namespace {RELEASE} --wait")).await?;
    only_these_remain(&t, &[]).await
}
