//! Every pod fails at once, on the replay server.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{median, start::through_relist};
use crate::{
    operator::Operator,
    population::{Faults, Population, faults},
    process::eventually,
    replay::Replay,
    table::{Row, Unit},
};

/// The chart's memory limit, in MiB.
const LIMIT: f64 = 256.0;

/// Gives the peak memory in MiB where the pods fail alike.
pub async fn storm(binary: &Path, divisor: u32) -> Result<f64> {
    let replay = Replay::start(Population::new(divisor, Faults::EveryPod(&faults::CRASH))).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    let (passes, seconds) = operator.passes().await?;
    replay.force_relist().await?;
    let after_a_change = pass_after_one_change(&replay, &operator).await?;
    let peak = operator.process.peak_mebibytes()?;
    drop((operator, replay));
    Row::new("Replay: peak memory through start-up and a relist, with every pod failing", peak, Unit::Mebibytes)
        .at_most(128.0)
        .print();
    Row::new("Replay: a pass after one of those pods changes", 1000.0 * after_a_change, Unit::Milliseconds)
        .against("the first pass", 1000.0 * seconds / passes, (divisor == 1).then_some(0.1))
        .print();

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

/// Deletes a pod of a listed finding, and times the passes until the status shows that. The median of three, in seconds.
async fn pass_after_one_change(replay: &Replay, operator: &Operator) -> Result<f64> {
    let listed = || {
        let findings = replay.status_writes().last().map(|(_, diagnosis)| diagnosis["status"]["findings"].clone());
        let each = |it: &Value| Some((it["culprit"]["name"].as_str()?.to_owned(), it["affected"]["count"].as_u64()?));
        Vec::from_iter(findings.iter().filter_map(Value::as_array).flatten().filter_map(each))
    };
    // At first it asks for logs and lists, five a second, and their answers call for passes too.
    eventually("the operator to settle", async || {
        let before = operator.requests().await?;
        tokio::time::sleep(Duration::from_secs(12)).await;
        Ok((operator.requests().await? < before + 5.0).then_some(()))
    })
    .await?;
    let mut times = Vec::new();
    for (workload, count) in listed().into_iter().filter(|(_, count)| *count > 4).take(3) {
        // A whole pass runs every 20 s, whatever changes. Just after one, the next is not due.
        let (passes, _) = operator.passes().await?;
        let next_pass = async || {
            // A scrape of 5,000 findings is no small thing.
            tokio::time::sleep(Duration::from_millis(500)).await;
            Ok(Some(operator.passes().await?).filter(|(now, _)| *now > passes))
        };
        let (_, before) = eventually("a pass", next_pass).await?;
        replay.delete(replay.population().last_pod_of(&workload).context("the culprit is no workload")?);
        let has_shrunk = async || Ok(listed().contains(&(workload.clone(), count - 1)).then_some(()));
        eventually("a status without the pod", has_shrunk).await?;
        times.push(operator.passes().await?.1 - before);
    }
    ensure!(times.len() == 3, "too few large workloads are listed");
    Ok(median(times))
}
