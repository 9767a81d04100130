//! A watch goes silent, or its version is compacted.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Instant;

use testbed::prelude::*;
use testbed::proxy::Treatment;

use super::rig::*;

const SOME_WATCHED: [&str; 6] = ["pods", "nodes", "events", "namespaces", "deployments", "clusterdiagnoses"];

pub async fn a_silent_watch_is_replaced(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({})).await?;
    let operator = rig.start().await?;
    let finding = rig.first_finding("a").await?;
    let history = History::record(&t, t.namespace());

    let frozen = Instant::now();
    operator.proxy.freeze_watches();
    let unseen = break_one(&t, "b").await?;
    eventually(PATIENCE, || async {
        let calls = operator.proxy.calls_since(frozen);
        for resource in SOME_WATCHED {
            let again = calls.iter().find(|call| call.resource() == resource && call.is_watch());
            let again = again.with_context(|| format!("{resource} is not watched again"))?;
            ensure!(again.at <= frozen + secs(90), "{resource} is watched again after {:?}", again.at - frozen);
            let timeout: u32 = again.parameter("timeoutSeconds").context("no time-out")?.parse()?;
            ensure!(timeout <= 66, "{resource} is watched for {timeout} s");
        }
        Ok(())
    })
    .await?;
    t.note(&format!("watching again after {:.0?}", frozen.elapsed()));
    rig.expect(PATIENCE, &[&finding.verdict(), &unseen]).await?;
    history.always_had(&t, &finding, &[&unseen])
}

pub async fn a_compacted_version_is_relisted(t: Test) -> Result<()> {
    let rig = Rig::new(&t, json!({})).await?;
    let operator = rig.start().await?;
    let (stays, ends) = (break_one(&t, "a").await?, break_one(&t, "b").await?);
    let finding = rig.expect(PATIENCE, &[&stays, &ends]).await?.into_iter().find(|found| found.verdict() == stays);
    let (finding, history) = (finding.context("no finding")?, History::record(&t, t.namespace()));
    let relisted = |since| {
        let calls = operator.proxy.calls_since(since);
        let missing = SOME_WATCHED.into_iter().find(|resource| {
            let after_list = calls.iter().skip_while(|call| !call.lists(resource));
            !after_list.into_iter().any(|call| call.resource() == *resource && call.is_watch())
        });
        async move { missing.map_or(Ok(()), |resource| bail!("{resource} is not listed and watched again")) }
    };

    // As an event in the stream, which is how the API server says it.
    let expired = Instant::now();
    operator.proxy.expire_watches().await;
    eventually(PATIENCE, || relisted(expired)).await?;

    // As the answer to every watch until its kind is listed again. Only that list can tell that `b` is gone.
    let listed = Mutex::new(HashSet::new());
    let gone = Instant::now() + secs(5);
    operator.proxy.treat(move |call| {
        let Ok(mut listed) = listed.lock() else { return Treatment::Forward };
        match call.is_watch() {
            true if listed.contains(&call.path) => Treatment::Forward,
            true => Treatment::Refuse(410),
            false if call.parameter("limit").is_some() && listed.insert(call.path.clone()) => {
                Treatment::Delay(gone.saturating_duration_since(Instant::now()))
            }
            false => Treatment::Forward,
        }
    });
    let refused = Instant::now();
    operator.proxy.end_watches().await;
    t.kubectl("delete deployment b").await?;
    let begins = break_one(&t, "c").await?;
    eventually(PATIENCE, || relisted(refused)).await?;
    rig.expect(PATIENCE, &[&stays, &begins]).await?;
    history.always_had(&t, &finding, &[&ends, &begins])
}
