//! Namespaces that cannot finish, and a garbage collector that does not run.

use testbed::prelude::*;

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(held_by_a_finalizer).portable(),
        scenario(held_by_an_unreadable_object).portable(),
        scenario(held_by_a_dead_api_service).alone().portable(),
        scenario(orphans_without_a_collector).alone(),
    ]
}

/// Deletes the namespace `$NS-held`, in which this object has a finalizer that nothing removes.
async fn delete_namespace_with(t: &Test, kind: &str, rest: &str) -> Result<()> {
    t.sh("kubectl create namespace $NS-held").await?;
    let metadata = "{name: guarded, namespace: $NS-held, finalizers: [example.com/$NS]}";
    t.apply(&format!("{{apiVersion: v1, kind: {kind}, metadata: {metadata}, {rest}}}")).await?;
    t.sh("kubectl delete namespace $NS-held --wait=false").await.map(drop)
}

async fn held_by_a_finalizer(t: Test) -> Result<()> {
    delete_namespace_with(&t, "Service", "spec: {type: ExternalName, externalName: db.test}").await?;
    let finding = t.expect("finalizer-stuck Service/$NS-held/guarded").await?;
    t.fix(&finding).await?;
    t.wait("--for=delete namespace/$NS-held").await?;
    t.gone(secs(10)).await
}

/// The chart's default role cannot list ConfigMaps, so only the namespace's conditions tell.
async fn held_by_an_unreadable_object(t: Test) -> Result<()> {
    delete_namespace_with(&t, "ConfigMap", "data: {}").await?;
    let finding = t.expect("finalizer-stuck Namespace/$NS-held").await?;
    finding.must_mention(&format!("example.com/{}", t.namespace()))?;
    let listing = t.sh(finding.commands().next().context("no command lists the objects")?).await?;
    ensure!(listing.contains("guarded"), "the first command of {finding:?} printed {listing:?}");
    t.kubectl(r#"-n $NS-held patch configmap guarded --type=merge -p '{"metadata":{"finalizers":null}}'"#).await?;
    t.wait("--for=delete namespace/$NS-held").await?;
    t.gone(secs(10)).await
}

async fn held_by_a_dead_api_service(t: Test) -> Result<()> {
    t.sh("kubectl create namespace $NS-a && kubectl create namespace $NS-b").await?;
    t.apply(
        "
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.stats.example.com}
spec:
  {group: stats.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100,
   insecureSkipTLSVerify: true, service: {namespace: $NS, name: stats}}",
    )
    .await?;
    t.sh("kubectl delete namespace $NS-a $NS-b --wait=false").await?;
    let verdict = "api-service-unavailable APIService/v1.stats.example.com";
    t.expect(verdict).await?;
    let finding = eventually(secs(30), || async {
        let finding = t.has(&[verdict]).await?.remove(0);
        finding.must_mention(&format!("{}-a", t.namespace()))?;
        finding.must_mention(&format!("{}-b", t.namespace()))?;
        Ok(finding)
    })
    .await?;
    t.fix(&finding).await?;
    t.gone(secs(10)).await?;
    // The namespaces outlast the fix, and no fallback may open on them meanwhile.
    t.allowing(&[], t.wait("--for=delete namespace/$NS-a namespace/$NS-b")).await
}

async fn orphans_without_a_collector(t: Test) -> Result<()> {
    let control_plane = t.control_plane()?;
    control_plane.restart(Component::ControllerManager, &["--controllers=*,-garbagecollector"]).await?;
    Workload::new("ReplicaSet", "web").spec("replicas: 3").apply(&t).await?;
    t.wait("--for=jsonpath='{.status.readyReplicas}'=3 replicaset/web").await?;
    t.kubectl("delete replicaset web").await?;
    t.expect("garbage-collector-stalled Lease/kube-system/kube-controller-manager").await?;
    control_plane.restore().await?;
    t.wait("--for=delete pods --selector=app=web").await?;
    t.gone(secs(10)).await
}
