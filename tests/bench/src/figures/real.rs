//! Start-up, `check` and the idle load, on a real API server.

use std::{path::Path, time::Duration};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::{ROUNDS, median, start::through_relist, usual};
use crate::{
    baselines,
    control_plane::ControlPlane,
    operator::{Operator, ensure_causes},
    population::Population,
    process::{eventually, usage},
    resources::WATCHED,
    table::{Row, Unit},
};

/// Long enough for every watch to end once and be renewed.
const IDLE_SECONDS: u64 = 70;

pub async fn real(binary: &Path, divisor: u32, tools: &Path) -> Result<()> {
    let population = usual(divisor);
    let plane = ControlPlane::start(tools, &population).await?;
    let admin = plane.kubeconfig("admin");

    // The first reading finds the server still busy with its own start.
    baselines::start("drain", &admin).await?;
    plane.idle(&population, 10).await?;
    let start = async || Operator::start(binary, &plane.kubeconfig("operator"), &population).await;
    let (mut ours, mut floor) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (drain, seconds) = baselines::start("drain", &admin).await?;
        floor.push([seconds, drain.cpu_seconds()?]);
        drop(drain);
        let operator = start().await?;
        ours.push([operator.first_diagnosis_seconds, operator.first_diagnosis_cpu_seconds]);
        operator.remove(&admin).await?;
    }
    let medians = |runs: Vec<[f64; 2]>| [0, 1].map(|figure| median(runs.iter().map(|run| run[figure]).collect()));
    let ([seconds, cpu_seconds], [drain_seconds, drain_cpu_seconds]) = (medians(ours), medians(floor));
    Row::new("Real: time to the first diagnosis", seconds, Unit::Seconds)
        .against("draining the same lists", drain_seconds, Some(1.2))
        .print();
    Row::new("Real: CPU time to the first diagnosis", cpu_seconds, Unit::Seconds)
        .against("parsing to `IgnoredAny`", drain_cpu_seconds, Some(4.0))
        .print();

    let operator = start().await?;
    settle(&plane).await?;
    // Others read the cluster meanwhile, which is no change to it.
    let (before, idle_until) = (plane.audit()?.len(), tokio::time::Instant::now() + Duration::from_secs(IDLE_SECONDS));
    let output = admin.with_file_name("output");
    let check = usage(binary, &["check", "-o", "json"], &admin, &output)?;
    ensure_causes(&serde_json::from_slice(&std::fs::read(&output)?)?, &population)?;
    let served = WATCHED.iter().filter(|resource| resource.is_read_everywhere());
    let kinds = served.map(|resource| resource.plural).collect::<Vec<_>>().join(",");
    let kubectl = usage(&tools.join("kubectl"), &["get", "-A", "-o", "json", &kinds], &admin, &output)?;
    Row::new("Real: CPU time of `check`", check.cpu_seconds, Unit::Seconds)
        .against("`kubectl get -o json`", kubectl.cpu_seconds, Some(0.2))
        .print();
    while tokio::time::Instant::now() < idle_until {
        plane.idle(&population, 10).await?;
    }
    idle_load(&plane.audit()?[before..])?;

    // kubectl would take minutes to print more.
    if divisor == 100 {
        read_each_form(binary, &tools.join("kubectl"), &admin, &kinds, &population)?;
    }

    let scheduler = plane.scheduler()?;
    eventually("the scheduler to settle", async || {
        let before = scheduler.cpu_seconds()?;
        tokio::time::sleep(Duration::from_secs(3)).await;
        Ok((scheduler.cpu_seconds()? - before < 0.05).then_some(()))
    })
    .await?;
    let peak = operator.process.peak_mebibytes()?;
    Row::new("Real: peak memory", peak, Unit::Mebibytes)
        .against("kube-scheduler", scheduler.peak_mebibytes()?, None)
        .print();
    drop((scheduler, operator, plane));

    // The full size is measured only on the replay server, so compare its figure with the real one.
    Row::new("Real: the same", peak, Unit::Mebibytes)
        .against("on the replay server", through_relist(binary, population).await?, Some(1.2))
        .print();
    Ok(())
}

/// `check --from` on the same objects as kubectl prints them in JSON, YAML and KYAML.
fn read_each_form(binary: &Path, kubectl: &Path, admin: &Path, kinds: &str, population: &Population) -> Result<()> {
    let (dump, output) = (admin.with_file_name("dump"), admin.with_file_name("output"));
    let seconds = |form: &str| {
        let get = ["KUBECTL_KYAML=true", &kubectl.to_string_lossy(), "get", "-A", "-o", form, kinds];
        usage(Path::new("env"), &get, admin, &dump)?;
        let check = ["check", "--from", &dump.to_string_lossy(), "--now", &population.now.to_string(), "-o", "json"];
        let runs = (0..ROUNDS).map(|_| Ok(usage(binary, &check, admin, &output)?.seconds)).collect::<Result<_>>()?;
        ensure_causes(&serde_json::from_slice(&std::fs::read(&output)?)?, population)?;
        anyhow::Ok(median(runs))
    };
    let json = seconds("json")?;
    for form in ["yaml", "kyaml"] {
        Row::new(format!("Real: time of `check --from` kubectl's `-o {form}`"), seconds(form)?, Unit::Seconds)
            .against("its `-o json`", json, Some(8.0))
            .print();
    }
    Ok(())
}

/// Waits until the operator has tried each CRD's list once, five a second, and has written what it may not read.
async fn settle(plane: &ControlPlane) -> Result<()> {
    let work =
        || Ok::<_, anyhow::Error>(count(&plane.audit()?, |verb, resource| verb == "list" || is_write(verb, resource)));
    eventually("the operator to settle", async || {
        let before = work()?;
        tokio::time::sleep(Duration::from_secs(8)).await;
        Ok((work()? == before).then_some(()))
    })
    .await
}

/// The requests with such a verb and resource.
fn count(requests: &[Value], wanted: impl Fn(&str, &str) -> bool) -> f64 {
    let text = |value: &'_ Value| value.as_str().unwrap_or_default().to_owned();
    requests.iter().filter(|request| wanted(&text(&request["verb"]), &text(&request["objectRef"]["resource"]))).count()
        as f64
}

fn is_write(verb: &str, resource: &str) -> bool {
    !["get", "list", "watch"].contains(&verb) && resource != "leases"
}

fn idle_load(requests: &[Value]) -> Result<()> {
    ensure!(
        count(requests, |verb, resource| (verb, resource) == ("watch", "pods")) > 0.0,
        "the audit log lacks the watches"
    );
    let is_watched = |plural: &str| plural != "events" && WATCHED.iter().any(|resource| resource.plural == plural);
    let relists = count(requests, |verb, resource| verb == "list" && is_watched(resource));
    let writes = count(requests, is_write);
    Row::new(format!("Real: relists in {IDLE_SECONDS} idle seconds"), relists, Unit::Count).at_most(0.0).print();
    Row::new("Real: writes in that time, but for the Lease", writes, Unit::Count).at_most(0.0).print();
    Row::new("Real: all requests in that time", requests.len() as f64, Unit::Count).print();
    Ok(())
}
