//! Custom resources under the chart's default RBAC. The scenario plays their controller, by writing their statuses.

use testbed::prelude::*;

use crate::lines::{follow_guide, says};

pub fn scenarios() -> Vec<Scenario> {
    vec![scenario(a_chain_ends_with_its_head).portable(), scenario(a_teams_own_check).portable()]
}

/// Installs CRDs as an add-on does, with a role that adds them to `view`.
pub async fn install(t: &Test, kinds: &[&str]) -> Result<()> {
    t.apply(
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole,
          metadata: {name: $NS, labels: {rbac.authorization.k8s.io/aggregate-to-view: 'true'}},
          rules: [{apiGroups: [$NS.example.com], resources: ['*'], verbs: [get, list, watch]}]}",
    )
    .await?;
    for kind in kinds {
        let plural = format!("{}s", kind.to_lowercase());
        let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
        let spec = json!({
            "group": "$NS.example.com", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        });
        let name = format!("{plural}.$NS.example.com");
        let crd = json!({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": name}, "spec": spec,
        });
        t.apply(&crd.to_string()).await?;
        t.wait(&format!("--for=condition=Established crd/{name}")).await?;
    }
    Ok(())
}

async fn put(t: &Test, kind: &str, spec: Value, status: Value) -> Result<()> {
    let object = json!({
        "apiVersion": "$NS.example.com/v1", "kind": kind, "metadata": {"name": "main"}, "spec": spec, "status": status,
    });
    t.apply(&object.to_string()).await
}

async fn a_chain_ends_with_its_head(t: Test) -> Result<()> {
    install(&t, &["Store", "Mirror", "Site"]).await?;
    let links = [
        ("Store", json!({"url": "x"}), "the vault is sealed"),
        ("Mirror", json!({"storeRef": {"name": "main"}}), "its store is not ready"),
        ("Site", json!({"mirrorRef": {"name": "main"}}), "there is no content yet"),
    ];
    let report = async |ready: &str| {
        for (kind, spec, message) in &links {
            put(
                &t,
                kind,
                spec.clone(),
                json!({"conditions": [{"type": "Ready", "status": ready, "message": message}]}),
            )
            .await?;
        }
        anyhow::Ok(())
    };
    report("False").await?;
    let has_chain = |finding: &Finding| {
        let kinds = finding["chain"].as_array().into_iter().flatten().map(|link| &link["kind"]);
        ensure!(kinds.eq(["Store", "Mirror", "Site"]), "{finding:?}");
        finding.must_mention("the vault is sealed")
    };
    t.expect_that("resource-failing Store/$NS/main", has_chain).await?;
    report("True").await?;
    t.gone(secs(20)).await
}

async fn a_teams_own_check(t: Test) -> Result<()> {
    install(&t, &["Backup"]).await?;
    put(&t, "Backup", json!({"daily": true}), json!({"phase": "Done", "lastSuccess": "2020-01-01T00:00:00Z"})).await?;
    let printed = follow_guide(&t, "write-a-check", &[]).await?;
    ensure!(printed.contains("last success: 2020-01-01"), "{printed}");
    let finding = t.expect("check-backup-late Backup/$NS/main").await?;
    finding.must_have("runbook", "https://wiki.example.com/backups")?;

    // An object that the check cannot judge is named, and keeps its finding.
    let shows = async |words: &str| {
        eventually(secs(30), || says(&t, "kubectl get clusterdiagnosis cluster", 0, std::slice::from_ref(&words))).await
    };
    put(&t, "Backup", json!({"daily": true}), json!({"phase": "Done", "lastSuccess": "Monday"})).await?;
    shows("\"backup-late\" cannot judge Backup $NS/main").await?;
    let misspelt =
        json!({"name": "typo", "resource": {"group": "$NS.example.com", "kind": "Backup"}, "failed": "kind.lower()"});
    let patch = json!([{"op": "add", "path": "/spec/checks/0", "value": misspelt}]);
    t.kubectl(&format!("patch clusterdiagnosis cluster --type json -p '{patch}'")).await?;
    shows("\"typo\" cannot run: failed: there is no function `lower`").await?;
    let watch = "timeout 10 kube-diagnose check --watch";
    eventually(secs(30), || says(&t, watch, 124, &["\"typo\" cannot run"])).await?;
    let diagnosis = t.get("clusterdiagnosis cluster").await?;
    ensure!(diagnosis["status"]["findings"].to_string().contains(finding.id()), "its finding has ended: {diagnosis}");

    put(&t, "Backup", json!({"daily": true}), json!({"phase": "Done", "lastSuccess": "2100-01-01T00:00:00Z"})).await?;
    t.gone(secs(20)).await?;
    t.sh(r#"kubectl patch clusterdiagnosis cluster --type merge -p '{"spec":{"checks":null}}'"#).await.map(drop)
}
