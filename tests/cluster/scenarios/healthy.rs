//! A healthy cluster: no finding under churn, and no write at rest.

use testbed::audit::Request;
use testbed::prelude::*;

use crate::volumes::mounting;

pub fn scenarios() -> Vec<Scenario> {
    vec![scenario(churn_is_quiet).alone_at_once().portable(), scenario(idle_cluster_causes_no_write).alone()]
}

async fn churn(t: &Test) -> Result<()> {
    t.kubectl("create configmap settings").await?;
    mounting("web", 6, "configMap: {name: settings}").apply(t).await?;
    for round in 0..2 {
        let namespace = format!("$NS-{round}");
        t.sh(&format!("kubectl create namespace {namespace}")).await?;
        t.kubectl(&format!("-n {namespace} create configmap brief")).await?;
        let job = Workload::new("Job", &format!("report-{round}")).spec("{completions: 3, parallelism: 3}");
        job.container("command: [sleep, '1']").apply(t).await?;
        t.rolled_out("deployment/web").await?;
        t.kubectl("rollout restart deployment/web").await?;
        t.sh(&format!("kubectl delete namespace {namespace} --wait=false")).await?;
    }
    t.rolled_out("deployment/web").await?;
    t.wait("--for=condition=Complete jobs --all").await?;
    t.kubectl("delete job report-0").await?;
    t.kubectl("scale deployment web --replicas=1").await.map(drop)
}

async fn churn_is_quiet(t: Test) -> Result<()> {
    t.gone(secs(10)).await?;
    t.allowing(&[], churn(&t)).await?;
    t.quiet(secs(GRACE_SECONDS + 5)).await
}

async fn idle_cluster_causes_no_write(t: Test) -> Result<()> {
    t.wait("--for=condition=Healthy clusterdiagnosis/cluster").await?;
    let table = t.sh("kubectl get cdiag").await?;
    let header = table.lines().next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(header == "NAME HEALTHY CRITICAL WARNING TOP CAUSE CHECKED AGE SPEC PROBLEM", "{table}");

    // Renewing its own Lease is the election's heartbeat.
    let writes = || -> Result<Vec<Request>> {
        Ok(t.control_plane()?
            .audit()?
            .into_iter()
            .filter(|request| request.is_write() && request.resource != "leases")
            .collect())
    };
    // The Events of the earlier scenarios are paced, and may still be on their way.
    let pod = t.operator_pods().await?.pop().and_then(|pod| pod.status?.pod_ip).context("no operator")?;
    let events = async || {
        let metrics = testbed::monitoring::http_get(&format!("{pod}:8080"), "/metrics").await?;
        anyhow::Ok(metrics.lines().filter(|line| line.starts_with("kube_diagnose_events_total")).collect::<String>())
    };
    eventually(secs(150), || async {
        let so_far = events().await?;
        sleep(secs(4)).await;
        ensure!(events().await? == so_far, "its Events never end");
        Ok(())
    })
    .await?;
    let (earlier, mut before) = (writes()?, t.diagnosis().await?["status"].take());
    ensure!(
        earlier.iter().any(|write| write.resource == "clusterdiagnoses/status"),
        "the audit log misses the operator"
    );
    t.quiet(secs(GRACE_SECONDS + 5)).await?;
    let (later, mut after) = (writes()?.split_off(earlier.len()), t.diagnosis().await?["status"].take());
    let heartbeats = usize::from(before["lastCheckedTime"].take() != after["lastCheckedTime"].take());
    ensure!(later.len() == heartbeats && before == after, "it wrote {later:#?}, turning {before:#} into {after:#}");
    // The heartbeat comes five minutes after the last write.
    let pause = later.first().zip(earlier.last()).map(|(beat, last)| beat.received.duration_since(last.received));
    ensure!(pause.is_none_or(|pause| pause.as_secs() > 120), "a heartbeat came after only {pause:?}");
    Ok(())
}
