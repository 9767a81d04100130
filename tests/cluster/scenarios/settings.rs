//! The spec of a ClusterDiagnosis: validation, scope, per-rule settings and silences.

use testbed::prelude::*;

use crate::volumes::mounting;

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(bad_specs_are_refused).portable(),
        scenario(unknown_rule_shows_in_a_condition).portable(),
        scenario(scope).portable(),
        scenario(per_rule_settings).portable(),
        scenario(silences).portable(),
    ]
}

const MISSING: &str = "config-source-missing ConfigMap/$NS/settings";

fn manifest(spec: &str) -> String {
    format!("apiVersion: kube-diagnose.dev/v1alpha1\nkind: ClusterDiagnosis\nmetadata: {{name: $NS}}\nspec: {{{spec}}}")
}

/// Gives the scenario's own diagnosis this spec, and waits until its status reflects it.
async fn configure(t: &Test, spec: &str) -> Result<Test> {
    let scope = "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}";
    t.apply(&manifest(&format!("{scope}, gracePeriod: {GRACE_SECONDS}s, {spec}"))).await?;
    let own = t.through("$NS");
    eventually(secs(20), || async {
        let diagnosis = own.diagnosis().await?;
        ensure!(diagnosis["status"]["observedGeneration"] == diagnosis["metadata"]["generation"], "{diagnosis:#}");
        Ok(())
    })
    .await?;
    Ok(own)
}

async fn condition(t: &Test, kind: &str) -> Result<Value> {
    let diagnosis = t.diagnosis().await?;
    let mut conditions = diagnosis["status"]["conditions"].as_array().into_iter().flatten();
    conditions
        .find(|condition| condition["type"] == kind)
        .cloned()
        .with_context(|| format!("no condition {kind} in {diagnosis:#}"))
}

async fn break_a_workload(t: &Test) -> Result<Finding> {
    mounting("web", 1, "configMap: {name: settings}").apply(t).await?;
    t.expect(MISSING).await
}

pub async fn bad_specs_are_refused(t: Test) -> Result<()> {
    let bad = [
        ("gracePeriod: five minutes", "gracePeriod"),
        ("unhealthyAt: fatal", "unhealthyAt"),
        ("rules: {job-failed: {severity: loud}}", "severity"),
        ("rules: {job-failed: {gracePeriod: '-1h'}}", "gracePeriod"),
        ("namespaceSelector: {matchExpressions: [{key: team, operator: Near, values: [a]}]}", "namespaceSelector"),
        ("namespaceSelector: {matchExpressions: [{key: team, operator: In}]}", "namespaceSelector"),
        ("namespaceSelector: {matchLabels: {'not a key': a}}", "namespaceSelector"),
        ("namespaceSelector: {matchLabels: {team: 'not a value'}}", "namespaceSelector"),
        ("silences: [{name: everything}]", "silences"),
        ("silences: [{name: twice, kind: Job}, {name: twice, kind: Pod}]", "silences"),
        ("silences: [{name: soon, kind: Job, until: tomorrow}]", "until"),
    ];
    for (spec, field) in bad {
        let applied = t.attempt("kubectl apply --dry-run=server -f -", &manifest(spec)).await?;
        ensure!(applied.code == Some(1) && applied.stderr.contains(field), "{spec}: {applied:?}");
    }
    let good = "gracePeriod: 1h30m, unhealthyAt: info, silences: [{name: old, namespace: archive}], \
        namespaceSelector: {matchLabels: {example.com/tier: gold}, matchExpressions: [{key: team, operator: Exists}]}";
    let applied = t.attempt("kubectl apply --dry-run=server -f -", &manifest(good)).await?;
    ensure!(applied.code == Some(0), "{applied:?}");
    let explained = t.sh("kubectl explain clusterdiagnosis.spec").await?;
    ensure!(explained.contains("gracePeriod") && !explained.contains("<no description>"), "{explained}");
    Ok(())
}

async fn unknown_rule_shows_in_a_condition(t: Test) -> Result<()> {
    let own = configure(&t, "rules: {job-faild: {enabled: false}}").await?;
    let ready = condition(&own, "Ready").await?;
    ensure!(ready["status"] == "False" && ready["message"].to_string().contains("job-faild"), "{ready}");
    configure(&t, "rules: {job-failed: {enabled: false}}").await?;
    ensure!(condition(&own, "Ready").await?["status"] == "True");
    Ok(())
}

async fn scope(t: Test) -> Result<()> {
    t.sh("kubectl create namespace $NS-other").await?;
    let outside = mounting("web", 1, "configMap: {name: settings}").manifest()?;
    t.attempt("kubectl apply -n $NS-other -f -", &outside).await?;
    t.apply(&outside).await?;
    t.expect_all(&[MISSING, "config-source-missing ConfigMap/$NS-other/settings"]).await?;
    let own = configure(&t, "").await?;
    own.expect(MISSING).await?;
    let status = own.diagnosis().await?["status"].take();
    ensure!(status["counts"]["warning"] == 1 && !status.to_string().contains("-other"), "{status:#}");
    Ok(())
}

async fn per_rule_settings(t: Test) -> Result<()> {
    break_a_workload(&t).await?;
    let own = configure(&t, "rules: {config-source-missing: {severity: info}}").await?;
    ensure!(own.expect(MISSING).await?["severity"] == "info");
    ensure!(condition(&own, "Healthy").await?["status"] == "True");

    configure(&t, "unhealthyAt: info, rules: {config-source-missing: {severity: info}}").await?;
    ensure!(condition(&own, "Healthy").await?["status"] == "False");

    // A disabled rule absorbs nothing, so the fallback may speak in its place.
    configure(&t, "rules: {config-source-missing: {enabled: false}, mount-failed: {enabled: false}}").await?;
    own.gone(secs(5)).await?;

    configure(&t, "rules: {config-source-missing: {gracePeriod: 1h}}").await?;
    own.quiet(secs(GRACE_SECONDS + 2)).await?;
    t.has(&[MISSING]).await.map(drop)
}

async fn silences(t: Test) -> Result<()> {
    let id = break_a_workload(&t).await?.id().to_owned();
    let own = configure(&t, &format!("silences: [{{name: known, id: {id}}}]")).await?;
    let status = own.diagnosis().await?["status"].take();
    ensure!(status["counts"]["silenced"] == 1 && status["silences"][0]["matches"] == 1, "{status:#}");
    ensure!(condition(&own, "Healthy").await?["status"] == "True");
    own.gone(secs(5)).await?;

    // It must expire on time with nothing else happening.
    let until = format!("{:.0}", k8s_openapi::jiff::Timestamp::now() + secs(10));
    configure(&t, &format!("silences: [{{name: known, rule: config-source-missing, until: '{until}'}}]")).await?;
    own.has(&[]).await?;
    eventually(secs(15), || own.has(&[MISSING])).await?;
    ensure!(own.diagnosis().await?["status"]["silences"][0]["expired"] == true);

    t.kubectl("annotate deployment web kube-diagnose.dev/silence=config-source-missing").await?;
    t.gone(secs(10)).await
}
