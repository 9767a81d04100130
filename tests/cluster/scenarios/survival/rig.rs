//! The operators under test: the chart's pod, and processes of the same binary that a scenario has to itself.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::StreamExt;
use kube::api::{ApiResource, DynamicObject, GroupVersionKind};
use kube::runtime::{WatchStreamExt, watcher};
use kube::{Api, ResourceExt};
use rustix::process::{Pid, Signal, kill_process};
use testbed::monitoring::{http_get, unused_address};
use testbed::prelude::*;
use testbed::proxy::Proxy;
use testbed::sandbox::HOST;
use tokio::process::Child;
use tokio::sync::{OnceCell, RwLock};
use tokio::task::JoinSet;

use super::api;

pub const PATIENCE: Duration = secs(90);
pub const VALUES: &str = "log: {level: debug}\n";

/// Read by the scenarios that need the chart's pod running, and written by the one that restarts it.
pub static CHART_POD: RwLock<()> = RwLock::const_new(());

/// Installs the chart, once, behind a proxy that hides the diagnoses of the scenarios' own operators.
pub async fn installed(t: &Test) -> Result<&'static Proxy> {
    static FRONT: OnceCell<Result<Proxy, String>> = OnceCell::const_new();
    let install = async {
        let proxy = Proxy::start(t, "%21scenario").await?;
        t.fleet()?.route_api_through(proxy.port);
        t.install(VALUES).await?;
        anyhow::Ok(proxy)
    };
    let front = FRONT.get_or_init(|| async { install.await.map_err(|error| format!("{error:#}")) }).await;
    front.as_ref().map_err(|error| anyhow::anyhow!("install the chart: {error}"))
}

/// The name and metrics address of the chart's only pod.
pub async fn chart_pod(t: &Test) -> Result<(String, String)> {
    let pods = t.operator_pods().await?;
    let [pod] = pods.as_slice() else { bail!("the chart has {} pods", pods.len()) };
    let ip = pod.status.as_ref().and_then(|status| status.pod_ip.as_ref()).context("the pod has no address")?;
    Ok((pod.name_any(), format!("{ip}:8080")))
}

/// Creates a Deployment that lacks the ConfigMap of its own name, and returns the verdict that this deserves.
pub async fn break_one(t: &Test, name: &str) -> Result<String> {
    crate::volumes::mounting(name, 1, &format!("configMap: {{name: {name}}}")).apply(t).await?;
    Ok(format!("config-source-missing ConfigMap/{}/{name}", t.namespace()))
}

/// Ends that fault without the wait for the kubelet's next try.
pub async fn mend(t: &Test, name: &str) -> Result<()> {
    t.kubectl(&format!("create configmap {name}")).await?;
    t.kubectl(&format!("delete pods --selector app={name} --wait=false")).await.map(drop)
}

pub async fn diagnosis_named(t: &Test, name: &str) -> Result<Value> {
    api::get(t, &format!("/apis/kube-diagnose.dev/v1alpha1/clusterdiagnoses/{name}")).await
}

pub fn verdicts(t: &Test, diagnosis: &Value) -> Vec<String> {
    let mut verdicts: Vec<_> = t.own_findings(diagnosis).iter().map(Finding::verdict).collect();
    verdicts.sort();
    verdicts
}

pub fn condition<'a>(diagnosis: &'a Value, name: &str) -> &'a Value {
    let conditions = diagnosis["status"]["conditions"].as_array().into_iter().flatten();
    conditions.into_iter().find(|condition| condition["type"] == name).unwrap_or(&Value::Null)
}

/// The value of the first series whose line starts with `kube_diagnose_` and this.
pub fn sample(metrics: &str, series: &str) -> Option<f64> {
    let line = metrics
        .lines()
        .find(|line| line.strip_prefix("kube_diagnose_").is_some_and(|name| name.starts_with(series)))?;
    line.rsplit(' ').next()?.parse().ok()
}

pub async fn expect_sample(address: &str, series: &str, value: Option<f64>) -> Result<()> {
    let found = sample(&http_get(address, "/metrics").await?, series);
    ensure!(found == value, "kube_diagnose_{series} is {found:?}, not {value:?}");
    Ok(())
}

/// The series of a finding in the diagnosis of that name.
pub fn series_of(diagnosis: &str, finding: &Finding) -> String {
    format!("finding{{diagnosis=\"{diagnosis}\",id=\"{}\"", finding.id())
}

/// Every version that a diagnosis has from now on. Polling could miss one.
pub struct History {
    versions: Arc<Mutex<Vec<Value>>>,
    _task: JoinSet<()>,
}

impl History {
    pub fn record(t: &Test, name: &str) -> Self {
        let kind = GroupVersionKind::gvk("kube-diagnose.dev", "v1alpha1", "ClusterDiagnosis");
        let resource = ApiResource::from_gvk_with_plural(&kind, "clusterdiagnoses");
        let config = watcher::Config::default().fields(&format!("metadata.name={name}"));
        let changes = watcher(Api::<DynamicObject>::all_with(t.client.clone(), &resource), config);
        let (versions, mut task) = (Arc::<Mutex<Vec<Value>>>::default(), JoinSet::new());
        let shared = versions.clone();
        task.spawn(changes.applied_objects().for_each(move |change| {
            let pause = if change.is_err() { secs(1) } else { secs(0) };
            if let (Ok(object), Ok(mut versions)) = (change, shared.lock()) {
                versions.push(json!(object));
            }
            sleep(pause)
        }));
        Self { versions, _task: task }
    }

    /// Fails unless every version lists this finding with its first `firstSeen`, and of this scenario's findings
    /// none but it and the `others`.
    pub fn always_had(&self, t: &Test, finding: &Finding, others: &[&str]) -> Result<()> {
        let versions = self.versions()?;
        ensure!(!versions.is_empty(), "no version was recorded");
        for version in versions {
            let (same, rest): (Vec<_>, Vec<_>) =
                t.own_findings(&version).into_iter().partition(|found| found.id() == finding.id());
            let kept = same.first().is_some_and(|found| found["firstSeen"] == finding["firstSeen"]);
            ensure!(kept, "{} was lost or began anew in {:#}", finding.verdict(), version["status"]);
            ensure!(rest.iter().all(|found| others.contains(&found.verdict().as_str())), "invented: {rest:?}");
        }
        Ok(())
    }

    pub fn versions(&self) -> Result<Vec<Value>> {
        Ok(self.versions.lock().ok().context("the recorder panicked")?.clone())
    }
}

/// A diagnosis of the scenario's namespace, named after it, and a ServiceAccount with a copy of the chart's roles.
pub struct Rig<'a> {
    t: &'a Test,
}

impl<'a> Rig<'a> {
    /// `spec` is more fields for the diagnosis, which win.
    pub async fn new(t: &'a Test, spec: Value) -> Result<Self> {
        installed(t).await?;
        let rig = Self { t };
        rig.grant_all_but("").await?;
        rig.configure(spec).await?;
        Ok(rig)
    }

    pub async fn configure(&self, spec: Value) -> Result<()> {
        let mut whole =
            json!({"gracePeriod": "5s", "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "$NS"}}});
        spec.as_object().into_iter().flatten().for_each(|(field, value)| whole[field] = value.clone());
        self.add_diagnosis("$NS", &whole).await
    }

    pub async fn add_diagnosis(&self, name: &str, spec: &Value) -> Result<()> {
        let metadata = json!({"name": name, "labels": {"scenario": "$NS"}});
        let diagnosis = json!({
            "apiVersion": "kube-diagnose.dev/v1alpha1", "kind": "ClusterDiagnosis", "metadata": metadata, "spec": spec,
        });
        self.t.apply(&diagnosis.to_string()).await
    }

    pub async fn grant_all_but(&self, resource: &str) -> Result<()> {
        const GROUP: &str = "rbac.authorization.k8s.io";
        let (t, version) = (self.t, format!("{GROUP}/v1"));
        t.apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator}}").await?;
        let roles = format!("namespaces/{RELEASE}/roles");
        for (kind, collection) in [("ClusterRole", "clusterroles"), ("Role", &roles)] {
            let mut rules = api::get(t, &format!("/apis/{version}/{collection}/{RELEASE}")).await?["rules"].take();
            for rule in rules.as_array_mut().into_iter().flatten() {
                if let Some(Value::Array(resources)) = rule.get_mut("resources") {
                    resources.retain(|granted| granted != resource);
                }
            }
            let role = json!({"apiVersion": version, "kind": kind, "metadata": {"name": "$NS"}, "rules": rules});
            t.apply(&role.to_string()).await?;
            let binding = json!({
                "apiVersion": version, "kind": format!("{kind}Binding"), "metadata": {"name": "$NS"},
                "roleRef": {"apiGroup": GROUP, "kind": kind, "name": "$NS"},
                "subjects": [{"kind": "ServiceAccount", "name": "operator", "namespace": "$NS"}],
            });
            t.apply(&binding.to_string()).await?;
        }
        Ok(())
    }

    pub async fn proxy(&self) -> Result<Proxy> {
        Proxy::start(self.t, &format!("scenario%3D{}", self.t.namespace())).await
    }

    pub async fn start(&self) -> Result<Operator> {
        self.start_behind(self.proxy().await?, &[]).await
    }

    /// Returns once it is ready.
    pub async fn start_behind(&self, proxy: Proxy, flags: &[&str]) -> Result<Operator> {
        // Ten that list at once would starve the Leases of those that run.
        static STARTING: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
        let (t, _turn) = (self.t, STARTING.lock().await);
        let token =
            api::create(t, "/api/v1/namespaces/$NS/serviceaccounts/operator/token", &json!({"spec": {}})).await?;
        let server = json!({
            "server": format!("https://{HOST}:{}", proxy.port),
            "certificate-authority": t.control_plane()?.credentials.file("ca.crt"),
        });
        let kubeconfig = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "it",
            "clusters": [{"name": "it", "cluster": server}],
            "users": [{"name": "it", "user": {"token": token["status"]["token"]}}],
            "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it", "namespace": t.namespace()}}],
        });
        let (file, address) = (t.folder()?.join("kubeconfig"), unused_address()?);
        std::fs::write(&file, kubeconfig.to_string())?;
        let log = t.logs.join(format!("{}-operator-{}.log", t.namespace(), proxy.port));
        let mut command = t.shell.command("kube-diagnose");
        command.args(["run", "--no-create-diagnosis", "--log-level=debug", "--listen", &address]).args(flags);
        let child = command.env("KUBECONFIG", file).stderr(File::create(&log)?).spawn()?;
        eventually(PATIENCE, || http_get(&address, "/readyz")).await?;
        Ok(Operator { proxy, address, log, child })
    }

    pub async fn diagnosis(&self) -> Result<Value> {
        diagnosis_named(self.t, self.t.namespace()).await
    }

    /// Waits until the diagnosis is current and has exactly these findings, given in alphabetical order.
    pub async fn expect(&self, within: Duration, wanted: &[&str]) -> Result<Vec<Finding>> {
        let diagnosis = eventually(within, || async {
            let diagnosis = self.diagnosis().await?;
            let (found, ready) = (verdicts(self.t, &diagnosis), condition(&diagnosis, "Ready"));
            ensure!(found == wanted, "expected {wanted:?}, found {found:?}");
            ensure!(ready["status"] == "True", "not ready: {ready}");
            Ok(diagnosis)
        });
        let findings = self.t.own_findings(&diagnosis.await?);
        self.t.note(&format!("found {wanted:?}"));
        Ok(findings)
    }

    /// Makes a fault, and waits until it is the only finding.
    pub async fn first_finding(&self, name: &str) -> Result<Finding> {
        self.expect(PATIENCE, &[&break_one(self.t, name).await?]).await?.pop().context("no finding")
    }
}

/// Killed when dropped. Nothing restarts it, so an answer shows that it has not crashed.
pub struct Operator {
    pub proxy: Proxy,
    pub address: String,
    pub log: PathBuf,
    child: Child,
}

impl Operator {
    pub async fn metrics(&self) -> Result<String> {
        http_get(&self.address, "/metrics").await
    }

    pub async fn shows(&self, series: &str, value: f64) -> Result<()> {
        expect_sample(&self.address, series, Some(value)).await
    }

    pub async fn terminate(mut self) -> Result<()> {
        let pid = self.child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)).context("it has ended")?;
        kill_process(pid, Signal::TERM)?;
        let status = self.child.wait().await?;
        ensure!(status.success(), "it ended with {status}");
        Ok(())
    }

    /// A line of `/proc/PID/status`, such as `VmRSS`.
    pub fn mebibytes(&self, field: &str) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id().context("it has ended")?))?;
        let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':')?.strip_suffix("kB"));
        Ok(kibibytes.context("it has ended")?.trim().parse::<f64>()? / 1024.0)
    }
}
