//! The API server is down, or refuses everything.

use std::time::Instant;

use testbed::monitoring::http_get;
use testbed::prelude::*;
use testbed::proxy::Treatment;

use super::rig::*;

pub async fn the_api_server_is_down_two_minutes(t: Test) -> Result<()> {
    installed(&t).await?;
    let (pod, address) = chart_pod(&t).await?;
    let process = t.fleet()?.process(&pod)?.log;
    let finding = t.expect(&break_one(&t, "web").await?).await?;
    let (series, history) = (series_of("cluster", &finding), History::record(&t, "cluster"));
    eventually(PATIENCE, || async { history.always_had(&t, &finding, &[]) }).await?;

    // A real controller manager loses its Lease and exits, too.
    let plane = t.control_plane()?;
    plane.stop(Component::ControllerManager).await?;
    plane.stop(Component::ApiServer).await?;
    let frozen = throughout(secs(120), || async {
        http_get(&address, "/healthz").await?;
        expect_sample(&address, &series, Some(1.0)).await
    });
    let stale = async {
        eventually(secs(90), || expect_sample(&address, "stale", Some(1.0))).await?;
        t.note("the metrics say stale");
        Ok(())
    };
    tokio::try_join!(frozen, stale)?;

    plane.restore().await?;
    t.note("the API server is back");
    eventually(PATIENCE, || expect_sample(&address, "stale", Some(0.0))).await?;
    eventually(PATIENCE, || expect_sample(&address, "leader", Some(1.0))).await?;
    t.note("the operator is back");
    t.diagnosis_ready().await?;
    history.always_had(&t, &finding, &[])?;
    mend(&t, "web").await?;
    t.gone(PATIENCE).await?;
    ensure!(t.fleet()?.process(&pod)?.log == process, "the operator restarted");
    Ok(())
}

pub async fn refusals_freeze_the_findings(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({})).await?;
    let operator = rig.start().await?;
    let series = series_of(t.namespace(), &rig.first_finding("a").await?);

    let began = Instant::now();
    operator.proxy.treat(move |_| Treatment::Refuse([429, 500, 503][began.elapsed().as_secs() as usize / 5 % 3]));
    operator.proxy.end_watches().await;
    // It cannot know of this, so it must go on saying what it last saw.
    mend(&t, "a").await?;
    throughout(secs(45), || operator.shows(&series, 1.0)).await?;
    operator.shows("stale", 1.0).await?;
    operator.shows("healthy", 0.0).await?;

    let calls = operator.proxy.calls_since(began);
    let tries = |resource: &str| -> Vec<f32> {
        calls.iter().filter(|call| call.resource() == resource).map(|call| (call.at - began).as_secs_f32()).collect()
    };
    let mut fifth = Vec::new();
    for resource in ["pods", "nodes", "events", "namespaces", "services", "deployments", "clusterdiagnoses", RELEASE] {
        let tries = tries(resource);
        let late = tries.iter().filter(|at| **at > 22.5).count();
        ensure!((5..=12).contains(&tries.len()) && late <= 3, "no backoff for {resource}: tries at {tries:?}");
        fifth.extend(tries.get(4));
    }
    fifth.sort_by(f32::total_cmp);
    let distinct = fifth.windows(2).filter(|pair| pair[1] - pair[0] > 0.1).count();
    ensure!(distinct >= 3, "no jitter: the fifth tries came at {fifth:?}");

    operator.proxy.heal();
    rig.expect(PATIENCE, &[]).await?;
    operator.shows("stale", 0.0).await
}
