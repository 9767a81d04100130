//! Replicas hand over when the leader is cut off, killed or stopped.

use std::time::{Duration, Instant};

use testbed::prelude::*;
use testbed::proxy::Treatment;

use super::rig::*;

/// Waits until it leads. The limit is the product's, so it does not stretch, and ends when the claim reaches the proxy.
async fn leads_within(t: &Test, operator: &Operator, since: Instant, limit: Duration) -> Result<()> {
    eventually(PATIENCE, || operator.shows("leader", 1.0)).await?;
    let calls = operator.proxy.calls_since(since);
    let claim = calls.iter().find(|call| call.method == "PUT" && call.path.contains("/leases/"));
    let waited = claim.context("it leads without the Lease")?.at - since;
    t.note(&format!("the other claims the Lease after {waited:.1?}"));
    ensure!(waited <= limit, "it claimed the Lease only after {waited:.1?}");
    Ok(())
}

async fn stands_by(operator: &Operator) -> Result<()> {
    let metrics = operator.metrics().await?;
    ensure!(sample(&metrics, "leader") == Some(0.0) && !metrics.contains("diagnosis="), "no standby: {metrics}");
    Ok(())
}

pub async fn one_replica_leads_at_a_time(t: Test) -> Result<()> {
    let began = Instant::now();
    let rig = Rig::new(&t, json!({})).await?;
    let first = rig.start().await?;
    let finding = rig.first_finding("a").await?;
    let (series, history) = (series_of(t.namespace(), &finding), History::record(&t, t.namespace()));
    let second = rig.start().await?;
    stands_by(&second).await?;

    // Cut off from the Lease alone, and with a new spec every second: it could write, and has reason to.
    first.proxy.treat(|call| if call.path.contains("/leases/") { Treatment::Swallow } else { Treatment::Forward });
    let cut = Instant::now();
    let edits = async {
        for second in 1.. {
            rig.configure(json!({"gracePeriod": format!("{}s", 1 + second % 4)})).await?;
            sleep(secs(1)).await;
        }
        anyhow::Ok(())
    };
    tokio::select! {
        led = leads_within(&t, &second, cut, secs(20)) => led?,
        edited = edits => edited?,
    }
    let calls = first.proxy.calls_since(began);
    let renewed = calls.iter().rfind(|call| call.at < cut && call.method == "PUT" && call.path.contains("/leases/"));
    let renewed = renewed.context("it never renewed")?.at;
    let wrote = calls.iter().rfind(|call| call.writes_status()).context("it never wrote")?.at;
    ensure!(cut < wrote && wrote <= renewed + secs(10), "it last wrote {:?} after its last renewal", wrote - renewed);
    let blind = calls.iter().find(|call| call.method == "PUT" && call.version.is_none());
    ensure!(blind.is_none(), "a write has no resourceVersion: {blind:?}");
    first.proxy.heal();
    eventually(PATIENCE, || stands_by(&first)).await?;
    eventually(PATIENCE, || second.shows(&series, 1.0)).await?;

    drop(second);
    leads_within(&t, &first, Instant::now(), secs(20)).await?;
    let third = rig.start().await?;
    stands_by(&third).await?;

    let stopped = Instant::now();
    first.terminate().await?;
    // Well short of the Lease's 15 s.
    leads_within(&t, &third, stopped, secs(5)).await?;
    eventually(PATIENCE, || third.shows(&series, 1.0)).await?;
    history.always_had(&t, &finding, &[])
}
