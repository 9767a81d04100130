//! What `preflight` foretells, against what then happens.

use testbed::prelude::*;

use crate::lines::{run, says};
use crate::nodes::pool::{add, config, pooled};

pub async fn a_drain_does_what_was_foretold(t: Test) -> Result<()> {
    const FORECAST: &str = "kubectl diagnose preflight drain $NS-a";
    const DRAIN: &str = "drain $NS-a --ignore-daemonsets";
    add(&t, "a").await?;
    pooled(Workload::deployment("web", 1)).apply(&t).await?;
    t.rolled_out("deployment/web").await?;
    t.kubectl("create poddisruptionbudget web --selector=app=web --min-available=1").await?;
    says(&t, FORECAST, 1, &["[drain-budget-blocks]", "[drain-pod-fits-nowhere]"]).await?;
    let brief_drain = format!("kubectl {DRAIN} --timeout 3s");
    eventually(secs(60), || says(&t, &brief_drain, 1, &["would violate the pod's disruption budget"])).await?;

    add(&t, "b").await?;
    t.kubectl("scale deployment web --replicas=2").await?;
    eventually(secs(60), || says(&t, FORECAST, 0, &["Nothing stands in the way of the drain of $NS-a"])).await?;
    t.until_done(DRAIN).await?;
    t.rolled_out("deployment/web").await
}

pub async fn incident_2_is_foretold(t: Test) -> Result<()> {
    t.tables().host_path("/run/agent.sock", HostPath::Socket);
    let node = t.fleet()?.add(NodeConfig { kubelet: "v1.18.20".into(), ..config(&t, "a") }).await?;
    pooled(Workload::deployment("agent", 1))
        .pod("volumes: [{name: socket, hostPath: {path: /run/agent.sock, type: File}}]")
        .container("volumeMounts: [{name: socket, mountPath: /socket}]")
        .apply(&t)
        .await?;
    t.rolled_out("deployment/agent").await?;
    let minor = t.minor().await?;
    let forecast = run(&t, &format!("kubectl diagnose preflight upgrade --to 1.{minor} -o json"), 1).await?;
    ensure!(!forecast.stderr.contains("metrics were not read"), "{}", forecast.stderr);
    let is_about_the_volume =
        |finding: &Finding| finding.verdict() == t.expand("upgrade-volume-refused Deployment/$NS/agent");
    let foretold = Finding::all_in(&serde_json::from_str(&forecast.stdout)?)
        .into_iter()
        .find(is_about_the_volume)
        .context(forecast.stdout)?;

    node.reconfigure(|config| config.kubelet = format!("v1.{minor}.0"));
    t.kubectl("delete pods --all --wait=false").await?;
    eventually(secs(60), || says(&t, "kubectl diagnose deploy/agent -n $NS", 1, &["[hostpath-check-failed]"])).await?;
    t.fix(&foretold).await?;
    t.rolled_out("deployment/agent").await
}
