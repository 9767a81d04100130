//! Owner references that cannot work, and an owner that waits for its dependents.

use testbed::prelude::*;

use super::releases::Releases;

/// The collector finds no such owner beside the dependent, and deletes it each time that its maker creates it again.
pub async fn owner_in_another_namespace(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    t.sh("kubectl create namespace $NS-other").await?;
    Workload::deployment("maker", 0).apply(&t).await?;
    let uid = t.kubectl("get deployment maker -o jsonpath='{.metadata.uid}'").await?;
    let dependent = |owners: &str| {
        format!(
            "{{apiVersion: v1, kind: Service, spec: {{type: ExternalName, externalName: db.test}},
              metadata: {{name: copy, namespace: $NS-other, ownerReferences: [{owners}]}}}}"
        )
    };
    let owned = dependent(&format!("{{apiVersion: apps/v1, kind: Deployment, name: maker, uid: {uid}}}"));
    let maker = async {
        loop {
            // An older kubectl takes whatever starts with a brace for JSON.
            let made = t.attempt("kubectl create -f -", &format!("---\n{owned}")).await?;
            ensure!(made.code == Some(0) || made.stderr.contains("already exists"), "{made:?}");
            sleep(secs(3)).await;
        }
    };
    let names_the_owner = |finding: &Finding| finding.must_mention("maker");
    tokio::select! {
        found = releases.expect("owner-reference-invalid Service/$NS-other/copy", names_the_owner) => found?,
        failed = maker => return failed,
    };
    t.wait("-n $NS-other --for=delete service/copy").await?;
    t.apply(&dependent("")).await?;
    releases.gone().await
}

pub async fn owner_of_an_unserved_kind(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    t.apply(
        "
apiVersion: v1
kind: Service
metadata:
  name: left
  ownerReferences:
  - {apiVersion: gone.example.com/v1, kind: Gadget, name: old, uid: 6f1c2d7e-0000-4000-8000-000000000001}
spec: {type: ExternalName, externalName: db.test}",
    )
    .await?;
    let finding =
        releases.expect("owner-reference-invalid Service/$NS/left", |finding| finding.must_mention("Gadget")).await?;
    t.fix(&finding).await?;
    releases.gone().await
}

pub async fn foreground_deletion_waits_for_a_pod(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    let node =
        t.fleet()?.add(NodeConfig { taints: vec!["reserved".into()], ..NodeConfig::named(t.namespace()) }).await?;
    Workload::new("StatefulSet", "db").spec("serviceName: db").pod("nodeName: $NS").apply(&t).await?;
    t.rolled_out("statefulset/db").await?;
    node.inject(Fault::KillFails("rpc error: code = DeadlineExceeded desc = context deadline exceeded".into()));
    t.kubectl("delete statefulset db --cascade=foreground --wait=false").await?;
    let verdict = "pod-stuck-terminating Pod/$NS/db-0";
    let finding = releases.expect(verdict, |finding| finding.must_affect("StatefulSet", "db")).await?;
    finding.must_mention("KillContainerError")?;
    node.repair();
    releases.clears(&[verdict], "statefulset/db").await
}
