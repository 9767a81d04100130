//! Runs a real Prometheus and Alertmanager on what the chart renders, and receives their notifications.
//!
//! It stands in for the Prometheus Operator alone: targets come from the ServiceMonitor, rules from the PrometheusRule.

use std::fs::File;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Empty};
use hyper_util::rt::TokioIo;
use k8s_openapi::api::core::v1::Service;
use k8s_openapi::api::discovery::v1::EndpointSlice;
use kube::api::ListParams;
use kube::{Api, ResourceExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Child;
use tokio::task::JoinSet;

use crate::cluster::Cluster;
use crate::shell::quoted;
use crate::wait::{eventually, secs};

const FAST: &str = "serviceMonitor: {enabled: true, interval: 1s}\nprometheusRule: {enabled: true, interval: 1s}";

/// The body of an answer with status 200.
pub async fn http_get(address: &str, path: &str) -> Result<String> {
    let socket = TokioIo::new(TcpStream::connect(address).await.with_context(|| format!("connect to {address}"))?);
    let (mut sender, connection) = hyper::client::conn::http1::handshake(socket).await?;
    tokio::spawn(connection);
    let request = http::Request::get(path).header(http::header::HOST, address).body(Empty::<Bytes>::new())?;
    let (head, body) = sender.send_request(request).await?.into_parts();
    let body = String::from_utf8(body.collect().await?.to_bytes().into())?;
    ensure!(head.status == 200, "{path} answers {}: {body}", head.status);
    Ok(body)
}

impl Cluster {
    /// The objects that the chart renders with these values (YAML).
    pub async fn render(&self, values: &str) -> Result<Vec<Value>> {
        let line = format!("helm template {0} {1} --namespace {0} --values -", crate::release::RELEASE, crate::CHART);
        Ok(serde_saphyr::from_multiple(&self.shell.feed(&line, values).await?)?)
    }

    pub async fn promtool(&self, arguments: &str, input: &str) -> Result<String> {
        self.shell
            .feed(&format!("{} {arguments}", quoted(self.packages().await?.join("usr/bin/promtool"))), input)
            .await
    }

    /// A new folder that vanishes with the cluster.
    pub fn folder(&self) -> Result<PathBuf> {
        Ok(tempfile::tempdir_in(&self.shell.scratch)?.keep())
    }

    async fn packages(&self) -> Result<PathBuf> {
        Ok(self.shell.run("scripts/monitoring").await?.into())
    }
}

pub fn of_kind<'a>(objects: &'a [Value], kind: &str) -> Result<&'a Value> {
    objects.iter().find(|object| object["kind"] == kind).with_context(|| format!("the chart renders no {kind}"))
}

/// Stops when dropped.
pub struct Monitoring {
    prometheus: String,
    received: Arc<Mutex<Vec<Value>>>,
    _processes: [Child; 2],
    _tasks: JoinSet<Result<()>>,
}

impl Monitoring {
    /// Returns once the operator has been scraped. `name` tells the logs apart.
    pub async fn start(cluster: &Cluster, name: &str) -> Result<Self> {
        let (packages, folder, rendered) = (cluster.packages().await?, cluster.folder()?, cluster.render(FAST).await?);
        let monitor = of_kind(&rendered, "ServiceMonitor")?["spec"].clone();
        let (receiver, received) = (TcpListener::bind("127.0.0.1:0").await?, Arc::default());
        let (prometheus, alertmanager) = (unused_address()?, unused_address()?);

        let scrape = json!({
            "job_name": "kube-diagnose",
            "metrics_path": monitor["endpoints"][0]["path"],
            "scrape_interval": monitor["endpoints"][0]["interval"],
            "file_sd_configs": [{"files": ["targets.json"], "refresh_interval": "1s"}],
        });
        let alerting = json!({"alertmanagers": [{"static_configs": [{"targets": [alertmanager]}]}]});
        let routing = json!({
            "route": {"receiver": "test", "group_by": ["..."], "group_wait": "0s", "group_interval": "1s"},
            "receivers": [{
                "name": "test", "webhook_configs": [{"url": format!("http://{}/", receiver.local_addr()?)}],
            }],
        });
        for (file, contents) in [
            ("rules.json", &of_kind(&rendered, "PrometheusRule")?["spec"]),
            (
                "prometheus.json",
                &json!({"rule_files": ["rules.json"], "scrape_configs": [scrape], "alerting": alerting}),
            ),
            ("alertmanager.json", &routing),
        ] {
            std::fs::write(folder.join(file), contents.to_string())?;
        }
        let mut tasks = JoinSet::new();
        tasks.spawn(discover(cluster.client.clone(), monitor, folder.join("targets.json")));
        tasks.spawn(receive(receiver, Arc::clone(&received)));

        let usr = quoted(packages.join("usr"));
        let spawn = |program: &str, line: String| -> Result<Child> {
            let log = File::create(cluster.logs.join(format!("{name}-{program}.log")))?;
            let mut command = cluster.shell.command("unshare");
            // Debian's builds look for their templates in /usr/share.
            let line = format!("mount --bind {usr}/share /usr/share && exec {usr}/bin/{program} {line}");
            Ok(command
                .args(["--mount", "sh", "-c", &line])
                .current_dir(&folder)
                .stdout(log.try_clone()?)
                .stderr(log)
                .spawn()?)
        };
        let processes = [
            spawn(
                "prometheus",
                format!("--config.file=prometheus.json --storage.tsdb.path=series --web.listen-address={prometheus}"),
            )?,
            spawn(
                "prometheus-alertmanager",
                format!(
                    "--config.file=alertmanager.json --storage.path=alerts --web.listen-address={alertmanager} \
                     --cluster.listen-address="
                ),
            )?,
        ];
        let monitoring = Self { prometheus, received, _processes: processes, _tasks: tasks };
        eventually(secs(60), || async {
            http_get(&alertmanager, "/-/ready").await?;
            ensure!(!monitoring.query("kube_diagnose_leader").await?.is_empty(), "nothing is scraped");
            Ok(())
        })
        .await?;
        Ok(monitoring)
    }

    /// The series of an instant query. Fails on one that Prometheus refuses.
    pub async fn query(&self, expression: &str) -> Result<Vec<Value>> {
        let encoded: String = expression.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let answer = http_get(&self.prometheus, &format!("/api/v1/query?query={encoded}")).await?;
        Ok(serde_json::from_str::<Value>(&answer)?["data"]["result"].as_array().cloned().unwrap_or_default())
    }

    /// Every notification so far whose alert has this `namespace` label, oldest first.
    pub fn notifications(&self, namespace: &str) -> Vec<Value> {
        let received = self.received.lock().unwrap_or_else(PoisonError::into_inner);
        received.iter().filter(|alert| alert["labels"]["namespace"] == namespace).cloned().collect()
    }
}

pub fn unused_address() -> Result<String> {
    // Below the range from which outgoing connections take their ports; the network is the cluster's own.
    static NEXT: std::sync::atomic::AtomicU16 = std::sync::atomic::AtomicU16::new(20_000);
    let address = SocketAddr::from(([127, 0, 0, 1], NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed)));
    Ok(std::net::TcpListener::bind(address)?.local_addr()?.to_string())
}

async fn discover(client: kube::Client, monitor: Value, file: PathBuf) -> Result<()> {
    loop {
        if let Ok(targets) = targets(&client, &monitor).await {
            replace(&file, &json!(targets))?;
        }
        tokio::time::sleep(secs(1)).await;
    }
}

fn replace(file: &Path, contents: &Value) -> Result<()> {
    let next = file.with_extension("next");
    std::fs::write(&next, contents.to_string())?;
    Ok(std::fs::rename(next, file)?)
}

/// The endpoints of the selected Services at the named port, with the labels that the Prometheus Operator adds.
async fn targets(client: &kube::Client, monitor: &Value) -> Result<Vec<Value>> {
    let namespace = monitor["namespaceSelector"]["matchNames"][0].as_str().context("no namespace is selected")?;
    let labels = monitor["selector"]["matchLabels"].as_object().context("no labels are selected")?;
    let selector: Vec<_> =
        labels.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.as_str()?))).collect();
    let with = |labels: &str| ListParams::default().labels(labels);
    let mut targets = Vec::new();
    for service in Api::<Service>::namespaced(client.clone(), namespace).list(&with(&selector.join(","))).await? {
        let slices = Api::<EndpointSlice>::namespaced(client.clone(), namespace);
        for slice in slices.list(&with(&format!("kubernetes.io/service-name={}", service.name_any()))).await? {
            let slice = json!(slice);
            let all = |field: &str| slice[field].as_array().cloned().unwrap_or_default();
            for port in all("ports").iter().filter(|port| port["name"] == monitor["endpoints"][0]["port"]) {
                targets.extend(all("endpoints").iter().filter_map(|endpoint| {
                    let address = format!("{}:{}", endpoint["addresses"][0].as_str()?, port["port"]);
                    let labels = json!({"namespace": namespace, "pod": endpoint["targetRef"]["name"]});
                    Some(json!({"targets": [address], "labels": labels}))
                }));
            }
        }
    }
    Ok(targets)
}

async fn receive(listener: TcpListener, received: Arc<Mutex<Vec<Value>>>) -> Result<()> {
    loop {
        let (socket, _) = listener.accept().await?;
        let service = hyper::service::service_fn(|request: http::Request<hyper::body::Incoming>| async {
            let notification: Value = serde_json::from_slice(&request.into_body().collect().await?.to_bytes())?;
            let alerts = notification["alerts"].as_array().cloned().unwrap_or_default();
            received.lock().unwrap_or_else(PoisonError::into_inner).extend(alerts);
            anyhow::Ok(http::Response::new(Empty::<Bytes>::new()))
        });
        let mut server = hyper::server::conn::http1::Builder::new();
        server.keep_alive(false).serve_connection(TokioIo::new(socket), service).await.ok();
    }
}
