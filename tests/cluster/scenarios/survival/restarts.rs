//! The chart's operator is killed, upgraded, or loses its diagnosis.

use std::time::Instant;

use testbed::monitoring::{Monitoring, http_get};
use testbed::prelude::*;
use testbed::proxy::Treatment;

use super::alerting::notified;
use super::events::{announced, break_hook};
use super::rig::*;

pub async fn a_kill_and_an_upgrade_change_nothing(t: Test) -> Result<()> {
    let proxy = installed(&t).await?;
    let verdict = break_hook(&t, "register", "the registry said no").await?;
    let monitoring = Monitoring::start(&t, t.namespace()).await?;
    eventually(PATIENCE, || async { t.expect(&verdict).await?.must_mention("the registry said no") }).await?;
    let finding = t.expect(&verdict).await?;
    eventually(PATIENCE, || notified(&t, &monitoring, &["firing"])).await?;
    eventually(PATIENCE, || announced(&t, &["Warning FindingOpened"])).await?;

    let _restarting = CHART_POD.write().await;
    let history = History::record(&t, "cluster");
    let (pod, address) = chart_pod(&t).await?;
    // The new process leads at once, and has every kind but pods for a while.
    proxy.treat(|call| if call.lists("pods") { Treatment::Delay(secs(6)) } else { Treatment::Forward });
    let killed = Instant::now();
    t.fleet()?.process(&pod)?.kill();
    let listing =
        || async { proxy.calls_since(killed).into_iter().find(|call| call.lists("pods")).context("no restart") };
    let listed = eventually(PATIENCE, listing).await?.at;
    ensure!(http_get(&address, "/readyz").await.is_err(), "ready with no pods");
    let series = series_of("cluster", &finding);
    eventually(PATIENCE, || expect_sample(&address, &series, Some(1.0))).await?;
    let early = proxy.calls_since(listed).into_iter().find(|call| call.writes_status() && call.at < listed + secs(6));
    ensure!(early.is_none(), "it wrote from half-filled caches: {early:?}");
    proxy.heal();

    t.install(&format!("{VALUES}podAnnotations: {{release: next}}")).await?;
    let (next, address) = eventually(PATIENCE, || chart_pod(&t)).await?;
    ensure!(next != pod, "the upgrade replaced no pod");
    eventually(PATIENCE, || expect_sample(&address, &series, Some(1.0))).await?;
    let scraped = format!("kube_diagnose_{series},pod=\"{next}\"}}");
    eventually(PATIENCE, || async { monitoring.query(&scraped).await?.pop().context("the new pod is not scraped") })
        .await?;
    throughout(secs(5), || notified(&t, &monitoring, &["firing"])).await?;

    history.always_had(&t, &finding, &[])?;
    for version in history.versions()? {
        t.own_findings(&version).iter().try_for_each(|finding| finding.must_mention("the registry said no"))?;
    }
    announced(&t, &["Warning FindingOpened"]).await
}

pub async fn a_deleted_diagnosis_or_crd_comes_back(t: Test) -> Result<()> {
    installed(&t).await?;
    let (pod, _) = chart_pod(&t).await?;
    let process = t.fleet()?.process(&pod)?.log;
    let verdict = break_one(&t, "web").await?;
    let before = t.expect(&verdict).await?;
    let is_back = || async {
        let found = t.own_findings(&t.diagnosis().await?).pop().context("no finding")?;
        ensure!(
            (found.id(), &found["firstSeen"]) == (before.id(), &before["firstSeen"]),
            "{before:?} became {found:?}"
        );
        Ok(())
    };

    t.kubectl("delete clusterdiagnosis cluster --wait=false").await?;
    eventually(PATIENCE, is_back).await?;

    t.kubectl("delete crd clusterdiagnoses.kube-diagnose.dev").await?;
    sleep(secs(3)).await;
    t.sh("kubectl create -f crds/").await?;
    eventually(PATIENCE, is_back).await?;
    let spec = t.diagnosis().await?["spec"].take();
    ensure!(spec["gracePeriod"] == format!("{GRACE_SECONDS}s"), "the chart's spec is lost: {spec}");
    ensure!(t.fleet()?.process(&pod)?.log == process, "the operator restarted");
    announced(&t, &["Warning FindingOpened"]).await
}
