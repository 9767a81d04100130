//! Every pod fails at once, on the replay server.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

use super::start::through_relist;
use crate::{
    operator::Operator,
    population::{Faults, Population, faults},
    process::eventually,
    replay::Replay,
    table::{Row, Unit},
};

/// The chart's memory limit, in MiB.
const LIMIT: f64 = 256.0;
/// The operator stops leading where it has not renewed its Lease for this many seconds.
const TERM: f64 = 10.0;
/// One change a second, for longer than a pass and the wait for it, so that some change comes at the worst moment.
const CHANGES: usize = 20;

/// Gives the peak memory in MiB where the pods fail alike.
pub async fn storm(binary: &Path, divisor: u32) -> Result<f64> {
    let replay = Replay::start(Population::new(divisor, Faults::EveryPod(&faults::CRASH))).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.force_relist().await?;
    let delay = longest_delay(&replay).await?;
    settle(&operator).await?;
    let (peak, unrenewed) = (operator.process.peak_mebibytes()?, longest_time_unrenewed(&replay)?);
    let (passes, seconds) = operator.passes().await?;
    drop((operator, replay));
    Row::new("Replay: peak memory through start-up and a relist, with every pod failing", peak, Unit::Mebibytes)
        .at_most(140.0)
        .print();
    Row::new("Replay: with every pod failing, the Lease is kept: longest time unrenewed", unrenewed, Unit::Seconds)
        .at_most(TERM)
        .print();
    Row::new(format!("Replay: with every pod failing, a change shows: slowest of {CHANGES}"), delay, Unit::Seconds)
        .at_most(15.0)
        .print();
    Row::new("Replay: with every pod failing, a pass", seconds / passes, Unit::Seconds).print();

    for (what, fault) in [("1 kB of last words", &faults::OWN_LAST_WORDS), ("a pull error", &faults::OWN_PULL_ERROR)] {
        let own = through_relist(binary, Population::new(divisor, Faults::EveryPod(fault))).await?;
        Row::new(
            format!("Replay: peak memory with every pod failing, each with {what} of its own"),
            own,
            Unit::Mebibytes,
        )
        .at_most(LIMIT)
        .print();
    }
    Ok(peak)
}

/// Deletes pods of the largest listed workload. Gives the longest time until a status showed one gone, in seconds.
async fn longest_delay(replay: &Replay) -> Result<f64> {
    let (_, diagnosis) = replay.status_writes().pop().context("there is no status")?;
    let (workload, before) = listed(&diagnosis).max_by_key(|(_, count)| *count).context("no finding is listed")?;
    let pods = replay.population().pods_of(workload).context("the culprit is no workload")?;
    ensure!(pods.len() > CHANGES, "no large workload is listed");
    let mut deletions = Vec::new();
    for pod in pods.rev().take(CHANGES) {
        replay.delete(pod);
        deletions.push(Timestamp::now());
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    let mut longest: f64 = 0.0;
    for (gone, deleted) in (1..).zip(deletions) {
        let shows_it =
            |diagnosis: &Value| listed(diagnosis).any(|(name, count)| name == workload && count + gone <= before);
        let first_write = async || Ok(replay.status_writes().into_iter().find(|(_, diagnosis)| shows_it(diagnosis)));
        let (written, _) = eventually("a status without the pod", first_write).await?;
        longest = longest.max(written.duration_since(deleted).as_secs_f64());
    }
    Ok(longest)
}

/// The culprit of each listed finding, and how many objects it affects.
fn listed(diagnosis: &Value) -> impl Iterator<Item = (&str, u64)> {
    let findings = diagnosis["status"]["findings"].as_array().into_iter().flatten();
    findings.filter_map(|finding| Some((finding["culprit"]["name"].as_str()?, finding["affected"]["count"].as_u64()?)))
}

/// Waits until the operator has the logs and lists that it asks for, since their answers take memory too.
async fn settle(operator: &Operator) -> Result<()> {
    eventually("the operator to settle", async || {
        let before = operator.requests().await?;
        tokio::time::sleep(Duration::from_secs(12)).await;
        Ok((operator.requests().await? < before + 5.0).then_some(()))
    })
    .await
}

/// From the first write of the Lease until now, in seconds.
fn longest_time_unrenewed(replay: &Replay) -> Result<f64> {
    let mut moments = replay.lease_writes();
    moments.push(Timestamp::now());
    let gaps = moments.windows(2).map(|pair| pair[1].duration_since(pair[0]).as_secs_f64());
    gaps.reduce(f64::max).context("the operator never took its Lease")
}
