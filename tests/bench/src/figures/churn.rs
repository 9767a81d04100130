//! CPU time, the cost of a pass, latency and memory while pods change, on the replay server.

use std::{collections::VecDeque, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use k8s_openapi::jiff::{SignedDuration, Timestamp};

use super::{median, usual};
use crate::{
    baselines,
    operator::{self, GRACE_SECONDS, Operator},
    population::{Faults, Object, Population, SEED, Sort, Stage, whole_second},
    process::Process,
    replay::Replay,
    table::{Row, Unit},
};

/// A replacement is three updates (deleted, created, running), so this gives 200 a second.
const REPLACE_EVERY: Duration = Duration::from_millis(15);
/// A new pod runs after about a second.
const STARTING_AT_ONCE: usize = 67;
const WARM_UP: Duration = Duration::from_secs(2);
const WINDOW: Duration = Duration::from_secs(20);
/// How often a window and its baseline are measured, in turn and each after a new start. The median counts.
const ROUNDS: usize = 3;
const TIMED_FINDINGS: usize = 200;

/// Replaces the healthy pods in turn, in an order that mixes the workloads.
struct Churn<'a> {
    replay: &'a Replay,
    running: VecDeque<Object>,
    starting: VecDeque<Object>,
}

impl<'a> Churn<'a> {
    fn new(replay: &'a Replay) -> Self {
        let population = replay.population();
        let mut running: Vec<_> =
            population.objects(Sort::Pod).filter(|pod| population.is_healthy(pod.index)).collect();
        fastrand::Rng::with_seed(SEED).shuffle(&mut running);
        Self { replay, running: running.into(), starting: VecDeque::new() }
    }

    fn replace_one(&mut self) {
        if let Some(old) = self.running.pop_front() {
            let stage = Stage::Starting(whole_second(Timestamp::now()));
            let new = Object { generation: old.generation + 1, stage, ..old };
            self.replay.delete(old);
            self.replay.put(new);
            self.starting.push_back(new);
        }
        self.start_all_but(STARTING_AT_ONCE);
    }

    fn start_all_but(&mut self, left: usize) {
        for pod in self.starting.drain(..self.starting.len().saturating_sub(left)) {
            let pod = Object { stage: Stage::Settled, ..pod };
            self.replay.put(pod);
            self.running.push_back(pod);
        }
    }

    async fn run_for(&mut self, time: Duration) {
        let mut ticks = tokio::time::interval(REPLACE_EVERY);
        for _ in 0..time.as_millis() / REPLACE_EVERY.as_millis() {
            ticks.tick().await;
            self.replace_one();
        }
    }

    async fn cpu_seconds_of(&mut self, process: &Process) -> Result<f64> {
        self.run_for(WARM_UP).await;
        let before = process.cpu_seconds()?;
        self.run_for(WINDOW).await;
        Ok(process.cpu_seconds()? - before)
    }
}

pub async fn churn(binary: &Path, divisor: u32) -> Result<()> {
    let (mut ours, mut floor) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let replay = Replay::start(usual(divisor)).await?;
        let (drain, _) = baselines::start("drain", &replay.kubeconfig).await?;
        floor.push(Churn::new(&replay).cpu_seconds_of(&drain).await?);
        let drained = replay.watched().await?;
        drop(drain);

        let replay = Replay::start(usual(divisor)).await?;
        let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
        let watched = replay.watched().await?;
        let unequal: Vec<_> = watched.symmetric_difference(&drained).collect();
        ensure!(unequal.is_empty(), "the operator and the baseline differ in whether they read {unequal:?}");
        let mut churn = Churn::new(&replay);
        ours.push(churn.cpu_seconds_of(&operator.process).await?);
        if ours.len() == ROUNDS {
            let figure = "Replay: end of a grace period to the status write, p99 of 200";
            Row::new(figure, latency(&mut churn).await?, Unit::Seconds).at_most(3.0).print();
        }
    }
    Row::new("Replay: CPU time in 20 s of 200 pod updates a second", median(ours), Unit::Seconds)
        .against("parsing to `IgnoredAny`", median(floor), Some(4.0))
        .print();
    replace_thrice(binary, divisor).await?;
    if divisor < 100 { compare_passes(binary, divisor).await } else { Ok(()) }
}

async fn compare_passes(binary: &Path, divisor: u32) -> Result<()> {
    let (same_faults, mut smaller, mut larger) = (Faults::OnePercentOf(divisor * 10), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        smaller.push(pass_milliseconds(binary, Population::new(divisor * 10, same_faults)).await?);
        larger.push(pass_milliseconds(binary, Population::new(divisor, same_faults)).await?);
    }
    Row::new("Replay: a pass, with the faults of a cluster a tenth the size", median(larger), Unit::Milliseconds)
        .against("that cluster", median(smaller), Some(1.5))
        .print();
    Ok(())
}

async fn pass_milliseconds(binary: &Path, population: Population) -> Result<f64> {
    let replay = Replay::start(population).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    let mut churn = Churn::new(&replay);
    let (passes_before, seconds_before) = operator.passes().await?;
    churn.run_for(WARM_UP + WINDOW).await;
    let (passes, seconds) = operator.passes().await?;
    ensure!(passes > passes_before, "the churn caused no pass");
    Ok(1000.0 * (seconds - seconds_before) / (passes - passes_before))
}

/// Adds twenty failing pods a second. The status lists only a hundred findings, so its counts show when each was found.
async fn latency(churn: &mut Churn<'_>) -> Result<f64> {
    let population = churn.replay.population();
    let mut due = Vec::new();
    for index in (population.pods..).take(TIMED_FINDINGS) {
        let since = whole_second(Timestamp::now());
        churn.replay.put(Object { stage: Stage::Stray(since), ..Object::new(Sort::Pod, index) });
        due.push(since + SignedDuration::from_secs(GRACE_SECONDS));
        churn.run_for(4 * REPLACE_EVERY).await;
    }
    churn.run_for(Duration::from_secs(GRACE_SECONDS as u64 + 5)).await;

    let writes = churn.replay.status_writes();
    let mut delays = Vec::new();
    for (count, due) in (population.causes().len() as u64 + 1..).zip(due) {
        let write = writes.iter().find(|(_, diagnosis)| operator::count(diagnosis) >= count);
        let (written, _) = write.with_context(|| format!("no status had {count} findings"))?;
        ensure!(*written >= due, "finding {count} came before its grace period was over");
        delays.push(written.duration_since(due).as_secs_f64());
    }
    delays.sort_by(f64::total_cmp);
    Ok(delays[TIMED_FINDINGS * 99 / 100 - 1])
}

async fn replace_thrice(binary: &Path, divisor: u32) -> Result<()> {
    let replay = Replay::start(usual(divisor)).await?;
    let operator = Operator::start(binary, &replay.kubeconfig, replay.population()).await?;
    replay.deliver().await?;
    let before = operator.process.resident_mebibytes()?;
    let mut churn = Churn::new(&replay);
    for generation in 1..=3 {
        (0..churn.running.len()).for_each(|_| churn.replace_one());
        churn.start_all_but(0);
        replay.population().objects(Sort::Slice).for_each(|slice| replay.put(Object { generation, ..slice }));
        replay.deliver().await?;
    }
    let after = operator.process.resident_mebibytes()?;
    Row::new("Replay: memory after every healthy pod was replaced three times", after, Unit::Mebibytes)
        .against("before", before, Some(1.1))
        .print();
    Ok(())
}
