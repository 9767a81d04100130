//! The memory that many diagnoses and stalled scrapes take, on the replay server.

use std::{collections::BTreeMap, io::Write, net::TcpStream, path::Path};

use anyhow::{Result, ensure};
use k8s_openapi::jiff::SignedDuration;
use serde_json::json;

use super::usual;
use crate::{
    operator::{self, GRACE_SECONDS, Operator},
    population::{Object, Sort, Stage},
    process::eventually,
    replay::Replay,
    table::{Row, Unit},
};

const FAULTS: usize = 500;
/// So many end, which fills each status's history.
const ENDING: usize = 50;

pub async fn diagnoses(binary: &Path, divisor: u32) -> Result<()> {
    let (one, many) = (peak(binary, divisor, 1, 0).await?, peak(binary, divisor, 200, 20).await?);
    Row::new("Replay: peak memory with 200 diagnoses of 500 faults, and 20 stalled scrapes", many, Unit::Mebibytes)
        .against("one diagnosis", one, Some(2.0))
        .print();
    Ok(())
}

async fn peak(binary: &Path, divisor: u32, diagnoses: usize, readers: usize) -> Result<f64> {
    let replay = Replay::start(usual(divisor)).await?;
    let population = replay.population();
    let operator = Operator::start(binary, &replay.kubeconfig, population).await?;
    for name in (1..diagnoses).map(|number| format!("team-{number}")) {
        // No two specs are equal.
        let spec = json!({"gracePeriod": format!("{GRACE_SECONDS}s"), "silences": [{"name": name,
            "namespace": name, "kind": "Job"}]});
        let metadata = json!({"name": name, "uid": name, "generation": 1});
        let version = "kube-diagnose.dev/v1alpha1";
        replay.add(
            "clusterdiagnoses",
            json!({"apiVersion": version, "kind": "ClusterDiagnosis", "metadata": metadata, "spec": spec}),
        );
    }
    let stage = Stage::Stray(population.now - SignedDuration::from_mins(10));
    let strays = (population.pods..).take(FAULTS - population.causes().len());
    let strays: Vec<_> = strays.map(|index| Object { stage, ..Object::new(Sort::Pod, index) }).collect();
    let all_count = async |findings: usize| {
        let counted = async || {
            let writes = replay.status_writes();
            let latest: BTreeMap<_, _> =
                writes.iter().map(|(_, it)| (it["metadata"]["name"].to_string(), operator::count(it))).collect();
            Ok((latest.values().filter(|count| **count == findings as u64).count() == diagnoses).then_some(()))
        };
        eventually("every status", counted).await
    };
    strays.iter().for_each(|pod| replay.put(*pod));
    all_count(FAULTS).await?;

    let mut stalled = Vec::new();
    for _ in 0..readers {
        let mut reader = TcpStream::connect(operator.address)?;
        reader.write_all(b"GET /metrics HTTP/1.1\r\nHost: bench\r\n\r\n")?;
        stalled.push(reader);
    }
    let series = operator.metrics().await?.matches("\nkube_diagnose_finding{").count();
    ensure!(series >= diagnoses * FAULTS, "{series} series");
    strays.iter().take(ENDING).for_each(|pod| replay.delete(*pod));
    all_count(FAULTS - ENDING).await?;
    replay.deliver().await?;
    operator.process.peak_mebibytes()
}
