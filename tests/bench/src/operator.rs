//! Runs the operator, and checks what it and `check` find.

use std::{
    collections::BTreeSet,
    net::{SocketAddr, TcpListener},
    path::Path,
    pin::pin,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use futures::{AsyncBufReadExt, TryStreamExt};
use kube::{Client, config::Kubeconfig};
use serde_json::Value;

use crate::{
    population::Population,
    process::{self, Process, eventually},
};

pub const GRACE_SECONDS: i64 = 5;
const DIAGNOSES: &str = "/apis/kube-diagnose.dev/v1alpha1/clusterdiagnoses";
const LEASE: &str = "/apis/coordination.k8s.io/v1/namespaces/default/leases/kube-diagnose";

pub struct Operator {
    pub process: Process,
    /// From its start until its first status was stored.
    pub first_diagnosis_seconds: f64,
    pub first_diagnosis_cpu_seconds: f64,
    pub address: SocketAddr,
    metrics: Client,
}

#[allow(deprecated, reason = "ring is the provider that kube is built with")]
pub fn connect(mut config: kube::Config) -> Result<Client> {
    let _ = rustls::crypto::ring::default_provider().install_default();
    (config.proxy_url, config.default_retry) = (None, false);
    Ok(config.try_into()?)
}

pub async fn client(kubeconfig: &Path) -> Result<Client> {
    let config = kube::Config::from_custom_kubeconfig(Kubeconfig::read_from(kubeconfig)?, &Default::default()).await?;
    connect(config)
}

/// Against the replay server.
pub fn plain_client(address: impl std::fmt::Display) -> Result<Client> {
    connect(kube::Config::new(format!("http://{address}").parse()?))
}

pub async fn get(client: &Client, path: &str) -> Result<String> {
    Ok(client.request_text(http::Request::get(path).body(Vec::new())?).await?)
}

impl Operator {
    /// Fails unless its very first status has the population's causes, and nothing else.
    pub async fn start(binary: &Path, kubeconfig: &Path, population: &Population) -> Result<Self> {
        let listen = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let (api, log) = (client(kubeconfig).await?, kubeconfig.with_file_name("operator.log"));
        let mut command = process::command(binary, kubeconfig);
        let spec = format!(r#"{{"gracePeriod":"{GRACE_SECONDS}s"}}"#);
        command.args(["run", "--listen", &listen.to_string(), "--diagnosis-spec", &spec]);

        // Polling would take the server's time, and add its own period to the figure.
        let watch = http::Request::get(format!("{DIAGNOSES}?watch=true&resourceVersion=0")).body(Vec::new())?;
        let mut events = pin!(api.request_stream(watch).await?.lines());
        let first_status = async {
            loop {
                let mut event: Value = serde_json::from_str(&events.try_next().await?.context("the watch ended")?)?;
                ensure!(event["type"] != "ERROR", "watch the diagnoses: {}", event["object"]["message"]);
                if event["object"]["status"]["counts"].is_object() {
                    return anyhow::Ok(event["object"].take());
                }
            }
        };

        let started = Instant::now();
        let mut process = Process::logging_to(&log, &mut command)?;
        let diagnosis = tokio::select! {
            diagnosis = first_status => diagnosis?,
            failure = eventually("the first status", async || process.ensure_running(&log).map(|()| None)) => failure?,
        };
        let (seconds, cpu_seconds) = (started.elapsed().as_secs_f64(), process.cpu_seconds()?);
        ensure_causes(&diagnosis, population)?;
        Ok(Self {
            process,
            first_diagnosis_seconds: seconds,
            first_diagnosis_cpu_seconds: cpu_seconds,
            address: listen,
            metrics: plain_client(listen)?,
        })
    }

    /// Ends it and deletes what it made, so that the next start is a first one too.
    pub async fn remove(self, admin: &Path) -> Result<()> {
        drop(self);
        let api = client(admin).await?;
        for path in [&format!("{DIAGNOSES}/cluster"), LEASE] {
            api.request_text(http::Request::delete(path).body(Vec::new())?).await?;
        }
        Ok(())
    }

    pub async fn metrics(&self) -> Result<String> {
        get(&self.metrics, "/metrics").await
    }

    /// How often the rules have run, and for how many seconds in all.
    pub async fn passes(&self) -> Result<(f64, f64)> {
        let metrics = self.metrics().await?;
        Ok((sample(&metrics, "passes_total")?, sample(&metrics, "pass_seconds_total")?))
    }
}

fn sample(metrics: &str, name: &str) -> Result<f64> {
    let line = metrics.lines().find_map(|line| line.strip_prefix("kube_diagnose_")?.strip_prefix(name));
    Ok(line.with_context(|| format!("no metric {name}"))?.trim().parse()?)
}

/// The number of findings at `warning` or above, listed or not.
pub fn count(diagnosis: &Value) -> u64 {
    ["critical", "warning"].iter().filter_map(|severity| diagnosis["status"]["counts"][severity].as_u64()).sum()
}

/// A figure for a wrong diagnosis would mean nothing.
pub fn ensure_causes(diagnosis: &Value, population: &Population) -> Result<()> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let findings = diagnosis["status"]["findings"].as_array().into_iter().flatten();
    let serious = findings.filter(|finding| finding["severity"] != "info");
    let found: BTreeSet<_> =
        serious.map(|finding| (text(&finding["rule"]), text(&finding["culprit"]["name"]))).collect();
    let due = population.causes();
    let wrong: Vec<_> = found.difference(&due).take(20).collect();
    let missed: Vec<_> = due.difference(&found).take(20).collect();
    let complete = missed.is_empty() || diagnosis["status"]["counts"]["omitted"].as_u64() > Some(0);
    ensure!(
        wrong.is_empty() && complete && count(diagnosis) == due.len() as u64,
        "{} findings for {} causes; wrong: {wrong:?}; not listed: {missed:?}",
        count(diagnosis),
        due.len(),
    );
    Ok(())
}
