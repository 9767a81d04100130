//! What the chart's values grant and refuse.

use testbed::prelude::*;

use super::rig::installed;

/// The real authorizer's answers for the roles that each setting renders.
pub async fn values_grant_what_they_say(t: Test) -> Result<()> {
    const ASKED: [&str; 7] = [
        "list secrets",
        "list configmaps",
        "get pods --subresource=log",
        "get nodes --subresource=proxy",
        "create events.events.k8s.io",
        "list priorityclasses",
        "list runtimeclasses",
    ];
    installed(&t).await?;
    // Two built-in kinds stand in for custom resources, of which one is marked as viewable.
    t.apply(
        "apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: $NS-add-on, labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}}
rules: [{apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list]}]",
    )
    .await?;
    for (name, values, granted) in [
        ("default", "", &[4, 5][..]),
        ("none", "rbac: {customResources: none}\nevents: {enabled: false}", &[]),
        ("extra", "rbac: {customResources: none, extraGroups: [node.k8s.io], podLogs: true}", &[2, 4, 6]),
        ("all", "rbac: {customResources: all}", &[0, 1, 4, 5, 6]),
    ] {
        let name = format!("{}-{name}", t.namespace());
        let rendered = t.render(&format!("fullnameOverride: {name}\n{values}")).await?;
        let roles =
            rendered.iter().filter(|it| it["kind"].as_str().is_some_and(|kind| kind.starts_with("ClusterRole")));
        t.apply(&roles.map(|role| format!("---\n{role}\n")).collect::<String>()).await?;
        let ask = |question| format!("kubectl auth can-i -A {question} --as system:serviceaccount:{RELEASE}:{name}");
        let wanted: Vec<_> = granted.iter().map(|index| ASKED[*index]).collect();
        eventually(secs(20), || async {
            let mut allowed = Vec::new();
            for question in ASKED {
                allowed.extend((t.attempt(&ask(question), "").await?.stdout == "yes").then_some(question));
            }
            ensure!(allowed == wanted, "{values:?} allows {allowed:?}");
            Ok(())
        })
        .await?;
    }
    Ok(())
}

pub async fn wrong_values_are_refused(t: Test) -> Result<()> {
    for (values, named) in [
        ("replica: 2", "replica"),
        ("diagnosis: {spec: {gracePeriod: soon}}", "gracePeriod"),
        ("diagnosis: {spec: {gracePeriods: 5m}}", "gracePeriods"),
        ("diagnosis: {spec: {rules: {job-failed: {severity: fatal}}}}", "severity"),
        // The core group holds Secrets.
        ("rbac: {extraGroups: ['']}", "extraGroups"),
        ("rbac: {extraGroups: ['*']}", "extraGroups"),
    ] {
        let refusal = t.render(values).await.err().with_context(|| format!("{values} is accepted"))?.to_string();
        ensure!(refusal.contains(named), "{values}: {refusal}");
    }
    // The objects that are off by default are at least valid.
    let optional = t.render("replicas: 2\nnetworkPolicy: {enabled: true}\ngrafanaDashboard: {enabled: true}").await?;
    installed(&t).await?;
    for kind in ["NetworkPolicy", "PodDisruptionBudget", "ConfigMap"] {
        let object = testbed::monitoring::of_kind(&optional, kind)?.to_string();
        t.shell.feed("kubectl create --dry-run=server -f -", &object).await?;
    }
    Ok(())
}
