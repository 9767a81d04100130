//! Memory and CPU time through start-up and a relist, on the replay server.

use std::path::Path;

use anyhow::Result;

use super::{ROUNDS, median, usual};
use crate::{
    baselines,
    operator::Operator,
    plot::Point,
    population::Population,
    replay::Replay,
    table::{Row, Unit},
};

pub async fn start(binary: &Path, divisor: u32) -> Result<Point> {
    let (mut ours, mut floor) = (Vec::new(), Vec::new());
    // A start that takes a tenth of a second varies the most, and costs the least to repeat.
    for _ in 0..ROUNDS * if divisor == 1 { 1 } else { 3 } {
        let replay = Replay::start(usual(divisor)).await?;
        floor.push(baselines::start("drain", &replay.kubeconfig).await?.0.cpu_seconds()?);
        ours.push(Operator::start(binary, &replay.kubeconfig, replay.population()).await?.first_diagnosis_cpu_seconds);
    }
    let (cpu_seconds, floor_cpu_seconds) = (median(ours), median(floor));
    Row::new("Replay: CPU time to the first diagnosis", cpu_seconds, Unit::Seconds)
        .against("parsing to `IgnoredAny`", floor_cpu_seconds, Some(4.0))
        .print();

    // At full size the reflectors would need tens of gigabytes.
    let fitting = divisor.max(10);
    let replay = Replay::start(usual(fitting)).await?;
    let (reflectors, _) = baselines::start("reflect", &replay.kubeconfig).await?;
    replay.force_relist().await?;
    let reflected = reflectors.peak_mebibytes()? * f64::from(fitting / divisor);
    drop(reflectors);
    let name = if fitting == divisor { "kube-rs reflectors" } else { "kube-rs reflectors at 15,000 pods, times ten" };

    let peak = through_relist(binary, usual(divisor)).await?;
    Row::new("Replay: peak memory through start-up and a relist", peak, Unit::Mebibytes)
        .at_most(if divisor == 100 { 24.0 } else { 70.0 })
        .against(name, reflected, (divisor == 1).then_some(0.05))
        .print();
    Ok(Point {
        pods: 150_000 / divisor,
        mebibytes: peak,
        failing_mebibytes: 0.0,
        reflector_mebibytes: reflected,
        cpu_seconds,
        floor_cpu_seconds,
    })
}

/// The peak memory in MiB.
pub(super) async fn through_relist(binary: &Path, population: Population) -> Result<f64> {
    let replay = Replay::start(population).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.force_relist().await?;
    operator.process.peak_mebibytes()
}
