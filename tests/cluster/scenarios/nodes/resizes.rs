//! In-place resizes, and CPU quotas that the kernel refuses.

use testbed::prelude::*;

use super::pool::{self, add, on};

fn limited(cpu: &str) -> Workload {
    on("a", Workload::deployment("api", 1)).container(&format!("resources: {{limits: {{cpu: {cpu}}}}}"))
}

async fn resize(t: &Test, cpu: &str) -> Result<()> {
    t.rolled_out("deployment/api").await?;
    let resources = json!({"limits": {"cpu": cpu}, "requests": {"cpu": cpu}});
    let patch = json!({"spec": {"containers": [{"name": "app", "resources": resources}]}});
    let pod = t.kubectl("get pods -o name").await?;
    t.kubectl(&format!("patch {pod} --subresource=resize -p '{patch}'")).await.map(drop)
}

pub async fn resize_is_infeasible(t: Test) -> Result<()> {
    add(&t, "a").await?;
    limited("500m").apply(&t).await?;
    resize(&t, "64").await?;
    let finding = t.expect_that("resize-stuck Deployment/$NS/api", |finding| finding.must_mention("64")).await?;
    t.fix(&finding).await?;
    t.gone(secs(15)).await?;
    t.rolled_out("deployment/api").await
}

pub async fn quota_is_refused_after_a_resize(t: Test) -> Result<()> {
    let node = t.fleet()?.add(NodeConfig { runtime: "docker://24.0.2".into(), ..pool::config(&t, "a") }).await?;
    node.inject(Fault::StalePodQuota);
    limited("500m").container("resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]").apply(&t).await?;
    resize(&t, "800m").await?;
    let verdict = "cpu-quota-rejected Deployment/$NS/api";
    let tells_all =
        |finding: &Finding| ["800m", "resize", "24.0.2", "path"].iter().try_for_each(|text| finding.must_mention(text));
    let finding = t.allowing(&[verdict], t.expect_that(verdict, tells_all)).await?;
    t.fix(&finding).await?;
    t.rolled_out("deployment/api").await?;
    t.gone(secs(30)).await
}

/// The node itself runs under a CPU limit, so a new pod would fare no better.
pub async fn quota_is_refused_with_no_resize(t: Test) -> Result<()> {
    add(&t, "a").await?.inject(Fault::CpuCap(2000));
    limited("3").apply(&t).await?;
    let verdict = "cpu-quota-rejected Deployment/$NS/api";
    let finding = t.allowing(&[verdict], t.expect(verdict)).await?;
    ensure!(!finding["summary"].to_string().contains("resize"), "it blames a resize: {finding:?}");
    Ok(())
}
