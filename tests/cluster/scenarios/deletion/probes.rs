//! The bounds on probes, counted at the proxy.

use std::collections::BTreeSet;
use std::time::Instant;

use futures::{StreamExt, TryStreamExt};
use testbed::prelude::*;
use testbed::proxy::{Call, Treatment};

use super::objects::{FINALIZER, WIDGETS, define_widgets, definition, widget};
use super::releases::Releases;

const DEFINITIONS: usize = 500;
const PER_SECOND: f64 = 5.0;
/// How long a busy machine may hold a request up on its way to the proxy.
const LAG_SECONDS: f64 = 2.0;

fn is_probe(call: &Call) -> bool {
    call.path.contains(".example.com/") || call.path == "/api/v1/namespaces/default" || call.path == "/readyz"
}

pub async fn five_hundred_definitions(t: Test) -> Result<()> {
    let releases = Releases::of(&t).await?;
    // Its collector would open a watch on each, which is too much for two cores.
    t.control_plane()?.stop(Component::ControllerManager).await?;
    let began = Instant::now();
    releases.wide_proxy.treat(|call| if call.lists("r0") { Treatment::Swallow } else { Treatment::Forward });
    let create = |number: usize| {
        let (group, client) = (format!("g{}.example.com", number / 10), &t.client);
        let body = definition(&group, &format!("r{number}"), &format!("R{number}"), &["v1"]).to_string();
        let request = http::Request::post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions");
        async move {
            let request = request.header("content-type", "application/json").body(body.into_bytes())?;
            anyhow::Ok(client.request_text(request).await.map(drop)?)
        }
    };
    futures::stream::iter(0..DEFINITIONS).map(create).buffered(4).try_collect::<()>().await?;
    t.note("created the definitions");

    // The newest definition, and the last by name, has the object that is stuck.
    define_widgets(&t, &["v1"]).await?;
    widget(&t, "$NS", "blue", &[FINALIZER]).await?;
    t.sh(&format!("kubectl delete crd {WIDGETS} --wait=false")).await?;
    let deleted = Instant::now();
    let stuck = "finalizer-stuck Widget/$NS/blue";
    let verdicts = [stuck, "resource-unlistable CustomResourceDefinition/r0.g0.example.com"];
    let check = async {
        // Until then, a finalizer that stays may be a controller's lag.
        tokio::time::sleep(secs(31)).await;
        let output = t.attempt("timeout 90 kube-diagnose check --grace 0s -o json", "").await?;
        ensure!(output.code == Some(1), "{output:?}");
        Ok(serde_json::from_str::<Value>(&output.stdout)?)
    };
    let (_, checked) = tokio::try_join!(releases.wide.expect_all(&verdicts), check)?;
    t.note(&format!("check: {:#}", checked["status"]));
    ensure!(t.own_findings(&checked).iter().any(|finding| finding.verdict() == t.expand(stuck)), "{checked:#}");
    ensure!(!checked["status"]["blindSpots"].to_string().contains("NotReached"), "{checked:#}");

    let calls: Vec<Call> = releases.wide_proxy.calls_since(began).into_iter().filter(is_probe).collect();
    let asked: BTreeSet<&str> = calls.iter().map(|call| call.path.as_str()).collect();
    t.note(&format!("{} probes of {} paths in {:?}", calls.len(), asked.len(), began.elapsed()));
    ensure!(asked.len() > 50, "only {} resources were probed", asked.len());
    let suspect = calls.iter().filter(|call| call.at >= deleted).position(|call| call.lists("widgets"));
    let suspect = suspect.context("the suspect was not probed")?;
    ensure!(suspect < DEFINITIONS / 10, "the suspect waited for {suspect} other probes");
    for (place, first) in calls.iter().enumerate() {
        for (count, last) in calls[place..].iter().enumerate() {
            let span = last.at - first.at;
            ensure!(count as f64 <= PER_SECOND * (span.as_secs_f64() + LAG_SECONDS), "{count} probes in {span:?}");
        }
    }
    Ok(())
}
