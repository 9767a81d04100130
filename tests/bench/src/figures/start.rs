//! Memory and CPU time through start-up and a relist, on the replay server.

use std::path::Path;

use anyhow::Result;

use super::{ROUNDS, median, usual};
use crate::{
    baselines,
    operator::Operator,
    plot::Point,
    population::{Faults, Population},
    replay::Replay,
    table::{Row, Unit},
};

pub async fn start(binary: &Path, divisor: u32) -> Result<Point> {
    let (mut ours, mut floor) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let replay = Replay::start(usual(divisor)).await?;
        floor.push(baselines::start("drain", &replay.kubeconfig).await?.0.cpu_seconds()?);
        ours.push(Operator::start(binary, &replay.kubeconfig, replay.population()).await?.first_diagnosis_cpu_seconds);
    }
    let (cpu_seconds, floor_cpu_seconds) = (median(ours), median(floor));
    Row::new("Replay: CPU time to the first diagnosis", cpu_seconds, Unit::Seconds)
        .against("parsing to `IgnoredAny`", floor_cpu_seconds, Some(2.0))
        .print();

    // At full size the reflectors would need tens of gigabytes.
    let fitting = divisor.max(10);
    let replay = Replay::start(usual(fitting)).await?;
    let (reflectors, _) = baselines::start("reflect", &replay.kubeconfig).await?;
    replay.force_relist().await?;
    let reflected = reflectors.peak_mebibytes()? * f64::from(fitting / divisor);
    drop(reflectors);
    let name = if fitting == divisor { "kube-rs reflectors" } else { "kube-rs reflectors at 15,000 pods, times ten" };

    let (peak, _) = through_relist(binary, usual(divisor)).await?;
    Row::new("Replay: peak memory through start-up and a relist", peak, Unit::Mebibytes)
        .at_most(if divisor == 100 { 24.0 } else { 64.0 })
        .against(name, reflected, (divisor == 1).then_some(0.05))
        .print();
    let (failing, pass) = through_relist(binary, Population::new(divisor, Faults::EveryPod)).await?;
    Row::new("Replay: the same with every pod failing", failing, Unit::Mebibytes).at_most(128.0).print();
    Row::new("Replay: a pass with every pod failing", pass, Unit::Milliseconds).print();
    Ok(Point {
        pods: 150_000 / divisor,
        mebibytes: peak,
        failing_mebibytes: failing,
        reflector_mebibytes: reflected,
        cpu_seconds,
        floor_cpu_seconds,
    })
}

/// The peak memory in MiB, and the milliseconds that a pass took meanwhile.
pub(super) async fn through_relist(binary: &Path, population: Population) -> Result<(f64, f64)> {
    let replay = Replay::start(population).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.force_relist().await?;
    let (passes, seconds) = operator.passes().await?;
    Ok((operator.process.peak_mebibytes()?, 1000.0 * seconds / passes))
}
