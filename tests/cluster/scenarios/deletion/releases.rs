//! The two releases, each behind a proxy that shows it only its own diagnosis.

use testbed::prelude::*;
use testbed::proxy::Proxy;
use tokio::sync::OnceCell;

const WIDE: &str = "wide";

/// One scenario's handles on them.
pub struct Releases {
    /// With the chart's default RBAC.
    pub narrow: Test,
    /// With `rbac.customResources=all` and `rbac.podLogs`.
    pub wide: Test,
    pub wide_proxy: &'static Proxy,
}

async fn install(t: &Test) -> Result<Proxy> {
    t.fleet()?.route_api_through(Proxy::start(t, "%21access").await?.port);
    t.install("").await?;
    let proxy = Proxy::start(t, "access").await?;
    t.fleet()?.route_api_through(proxy.port);
    t.install_another(WIDE, "rbac: {customResources: all, podLogs: true}").await?;
    t.shell.feed("kubectl create -f -", &diagnosis(WIDE, json!({"access": WIDE}), GRACE_SECONDS)).await?;
    t.wait(&format!("--for=condition=Ready clusterdiagnosis/{WIDE}")).await?;
    Ok(proxy)
}

/// The label `access` gives it to the wide release.
fn diagnosis(name: &str, labels: Value, grace_seconds: u64) -> String {
    let (metadata, spec) =
        (json!({"name": name, "labels": labels}), json!({"gracePeriod": format!("{grace_seconds}s")}));
    json!({"apiVersion": "kube-diagnose.dev/v1alpha1", "kind": "ClusterDiagnosis", "metadata": metadata, "spec": spec})
        .to_string()
}

impl Releases {
    /// The first scenario to ask installs them.
    pub async fn of(t: &Test) -> Result<Self> {
        static PROXY: OnceCell<Result<Proxy, String>> = OnceCell::const_new();
        let proxy = PROXY.get_or_init(|| async { install(t).await.map_err(|error| format!("{error:#}")) }).await;
        let wide_proxy = proxy.as_ref().map_err(|error| anyhow::anyhow!("install the chart: {error}"))?;
        Ok(Self { narrow: t.clone(), wide: t.through(WIDE), wide_proxy })
    }

    /// The same, reading a new pair of diagnoses.
    pub async fn with_grace_period(self, seconds: u64) -> Result<Self> {
        let t = &self.narrow;
        let pair = [diagnosis("$NS", json!({}), seconds), diagnosis("$NS-wide", json!({"access": WIDE}), seconds)];
        t.apply(&pair.join("\n---\n")).await?;
        t.wait("--for=condition=Ready clusterdiagnosis/$NS clusterdiagnosis/$NS-wide").await?;
        Ok(Self { narrow: t.through("$NS"), wide: t.through("$NS-wide"), ..self })
    }

    /// Waits until both have only this finding, and it passes the check. Gives the narrow release's.
    pub async fn expect(&self, verdict: &str, check: impl Fn(&Finding) -> Result<()>) -> Result<Finding> {
        Ok(tokio::try_join!(self.narrow.expect_that(verdict, &check), self.wide.expect_that(verdict, &check))?.0)
    }

    /// Does the work, and fails if meanwhile either has any finding but these.
    pub async fn allowing<T>(&self, verdicts: &[&str], work: impl Future<Output = Result<T>>) -> Result<T> {
        self.narrow.allowing(verdicts, self.wide.allowing(verdicts, work)).await
    }

    pub async fn gone(&self) -> Result<()> {
        tokio::try_join!(self.narrow.gone(secs(15)), self.wide.gone(secs(15))).map(drop)
    }

    /// Waits until the objects are deleted and these findings have ended, while no other opens.
    pub async fn clears(&self, verdicts: &[&str], objects: &str) -> Result<()> {
        self.allowing(verdicts, async {
            self.narrow.wait(&format!("--for=delete {objects}")).await?;
            self.gone().await
        })
        .await
    }

    /// Waits until the narrow release, and only it, says that it may not list the resource and how to allow that.
    pub async fn only_narrow_is_blind_to(&self, resource: &str) -> Result<()> {
        let resource = self.narrow.expand(resource);
        let spot = |diagnosis: Value| {
            let mut spots = diagnosis["status"]["blindSpots"].as_array().into_iter().flatten();
            spots.find(|spot| spot["resource"] == resource).cloned()
        };
        eventually(secs(30), || async {
            let (narrow, wide) = (spot(self.narrow.diagnosis().await?), spot(self.wide.diagnosis().await?));
            let helps = |spot: &Value| spot["reason"] == "Forbidden" && spot["hint"].to_string().contains("rbac.");
            ensure!(narrow.as_ref().is_some_and(helps) && wide.is_none(), "for {resource}: {narrow:?} and {wide:?}");
            Ok(())
        })
        .await
    }
}
