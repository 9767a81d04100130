//! A long run of a healthy, churning cluster, in which any finding at any moment is a failure. Only `make soak` has it.

use std::time::Instant;

use testbed::prelude::*;

use crate::volumes::mounting;
use crate::workloads::server;

/// A quarter of the shortest default grace period, and a thirtieth of the longest.
const VALUES: &str = "diagnosis: {spec: {gracePeriod: 30s}}";

pub fn suite() -> Option<Suite> {
    let soak = scenario(churn_is_quiet).limit(secs(60 * minutes()? + 600));
    Some(Suite::new("soak").values(VALUES).leader_election().with([soak]))
}

fn minutes() -> Option<u64> {
    std::env::var("SOAK_MINUTES").ok()?.parse().ok()
}

async fn churn_is_quiet(t: Test) -> Result<()> {
    t.allowing(&[], churn(&t, minutes().context("SOAK_MINUTES is no number")?)).await
}

async fn churn(t: &Test, minutes: u64) -> Result<()> {
    t.kubectl("create configmap settings").await?;
    mounting("worker", 6, "configMap: {name: settings}").apply(t).await?;
    let probe = "readinessProbe: {httpGet: {path: /, port: http}, periodSeconds: 2}";
    server(t, "web", Program::runs().listens(80).warms_up(secs(4))).container(probe).apply(t).await?;
    Workload::new("StatefulSet", "db").spec("replicas: 2").apply(t).await?;
    Workload::new("DaemonSet", "agent").apply(t).await?;
    t.kubectl("expose deployment web --port=80").await?;
    t.kubectl("create ingress site --rule=shop.test/=web:80").await?;
    t.kubectl("create poddisruptionbudget web --selector=app=web --max-unavailable=1").await?;
    t.kubectl(&format!("create cronjob tick --image={BUSYBOX} --schedule='* * * * *' -- sleep 2")).await?;
    let (started, mut rounds) = (Instant::now(), 0);
    while started.elapsed() < secs(60 * minutes) {
        round(t, rounds).await?;
        rounds += 1;
    }
    t.quiet(secs(35)).await?;
    eprintln!("No finding in {:.0?}, over {rounds} rounds of churn.", started.elapsed());
    Ok(())
}

/// A node joins, everything rolls, a namespace and a Job come and go, and the node is drained and leaves.
async fn round(t: &Test, number: u32) -> Result<()> {
    let name = t.expand(&format!("$NS-{number}"));
    t.fleet()?.add(NodeConfig::named(&name)).await?;
    t.sh(&format!("kubectl create namespace {name}")).await?;
    t.kubectl(&format!("-n {name} create deployment brief --image={BUSYBOX} --replicas=3 -- sleep 3600")).await?;
    t.kubectl(&format!("create job once --image={BUSYBOX} -- sleep 1")).await?;
    t.kubectl(&format!("scale deployment worker --replicas={}", number * 5 % 12)).await?;
    for workload in ["deployment/web", "deployment/worker", "statefulset/db", "daemonset/agent"] {
        t.kubectl(&format!("rollout restart {workload}")).await?;
        t.rolled_out(workload).await?;
    }
    t.wait("--for=condition=Complete job/once").await?;
    t.kubectl(&format!("delete job once --cascade={}", ["background", "foreground"][number as usize % 2])).await?;
    t.sh(&format!("kubectl delete namespace {name} --wait=false")).await?;
    t.until_done(&format!("drain {name} --ignore-daemonsets")).await?;
    t.fleet()?.remove(&name).await
}
