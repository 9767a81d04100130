//! Every pod fails at once, on the replay server.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use k8s_openapi::jiff::{SignedDuration, Timestamp};

use super::start::through_relist;
use crate::{
    operator::{self, Operator},
    population::{Faults, Object, Population, Sort, Stage, faults},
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
const SCRAPES: usize = 6;

/// Gives the peak memory in MiB where the pods fail alike.
pub async fn storm(binary: &Path, divisor: u32) -> Result<f64> {
    let replay = Replay::start(Population::new(divisor, Faults::EveryPod(&faults::CRASH))).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.force_relist().await?;
    let delay = longest_delay(&replay).await?;
    scrape_for_a_while(&operator).await?;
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

/// Adds failing pods that are long past their grace period. Gives the longest time until a status counted one, in
/// seconds.
async fn longest_delay(replay: &Replay) -> Result<f64> {
    let population = replay.population();
    let stage = Stage::Stray(population.now - SignedDuration::from_hours(1));
    let mut arrivals = Vec::new();
    for index in (population.pods..).take(CHANGES) {
        replay.put(Object { stage, ..Object::new(Sort::Pod, index) });
        arrivals.push(Timestamp::now());
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    let mut longest: f64 = 0.0;
    for (findings, arrived) in (population.causes().len() as u64 + 1..).zip(arrivals) {
        let first_write = async || {
            Ok(replay.status_writes().into_iter().find(|(_, diagnosis)| operator::count(diagnosis) >= findings))
        };
        let (written, _) = eventually("a status that counts the pod", first_write).await?;
        ensure!(written > arrived, "a status had {findings} findings before there were as many causes");
        longest = longest.max(written.duration_since(arrived).as_secs_f64());
    }
    Ok(longest)
}

/// Scrapes take memory too, and so do the logs and lists that the operator goes on asking for.
async fn scrape_for_a_while(operator: &Operator) -> Result<()> {
    for _ in 0..SCRAPES {
        tokio::time::sleep(Duration::from_secs(10)).await;
        operator.metrics().await?;
    }
    Ok(())
}

/// From the first write of the Lease until now, in seconds.
fn longest_time_unrenewed(replay: &Replay) -> Result<f64> {
    let mut moments = replay.lease_writes();
    moments.push(Timestamp::now());
    let gaps = moments.windows(2).map(|pair| pair[1].duration_since(pair[0]).as_secs_f64());
    gaps.reduce(f64::max).context("the operator never took its Lease")
}
