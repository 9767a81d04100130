//! `silence`: adds, lists and removes the silences of a ClusterDiagnosis. Nothing else in the service writes.

use std::sync::Arc;
use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use kube::ResourceExt;
use serde_json::{Value, json};

use super::check::{Filters, check, require_rule};
use super::cluster::{Cluster, Kubeconfig};
use super::error::Error;
use super::load::{Input, Source, load};
use super::show::{has_id, read_stored};
use crate::api::{ClusterDiagnosis, Finding, Silence, Spec};
use crate::diagnosis::silences;
use crate::model::{Time, api_path};
use crate::sources::live::innermost;

/// A diagnosis whose silences are to be read or changed.
pub struct Silences {
    cluster: Cluster,
    name: String,
    timeout: Duration,
}

impl Silences {
    pub async fn of(kubeconfig: &Kubeconfig, name: String, timeout: Duration) -> Result<Self, Error> {
        Ok(Self { cluster: kubeconfig.find_cluster().await?, name, timeout })
    }

    /// Silences a finding, by its ID or the start of that, or a rule. The same silence again replaces the first.
    /// Also gives the tool that may undo it.
    pub async fn add(
        &self,
        target: &str,
        namespace: Option<String>,
        seconds: u32,
        reason: String,
    ) -> Result<(Silence, Option<String>), Error> {
        let until = Some(Time::from(Timestamp::now()).plus(seconds).into());
        self.change(|diagnosis| {
            let id = target.starts_with("f-").then(|| self.whole_id(diagnosis, target)).transpose()?;
            let rule =
                id.is_none().then(|| require_rule(&diagnosis.spec, target).map(|()| target.to_owned())).transpose()?;
            let name = [&id, &rule, &namespace].into_iter().flatten().cloned().collect::<Vec<_>>().join(".");
            let (name, namespace, reason) = (name.chars().take(63).collect(), namespace.clone(), Some(reason.clone()));
            let silence = Silence { name, id, rule, namespace, until: until.clone(), reason, ..Silence::default() };
            let step = match place_of(diagnosis, &silence.name) {
                Some(place) => json!({"op": "replace", "path": format!("/spec/silences/{place}"), "value": silence}),
                None if diagnosis.spec == Spec::default() => {
                    json!({"op": "add", "path": "/spec", "value": {"silences": [silence]}})
                }
                None if diagnosis.spec.silences.is_empty() => {
                    json!({"op": "add", "path": "/spec/silences", "value": [silence]})
                }
                None => json!({"op": "add", "path": "/spec/silences/-", "value": silence}),
            };
            let undoer = undoer(diagnosis, &silence.name);
            Ok((step, (silence, undoer)))
        })
        .await
    }

    /// Gives the tool that may put it back.
    pub async fn remove(&self, silence: &str) -> Result<Option<String>, Error> {
        self.change(|diagnosis| {
            let unknown = || Error::NoSuchSilence { name: self.name.clone(), silence: silence.into() };
            let place = place_of(diagnosis, silence).ok_or_else(unknown)?;
            Ok((json!({"op": "remove", "path": format!("/spec/silences/{place}")}), undoer(diagnosis, silence)))
        })
        .await
    }

    /// Each silence with the findings that it matches, and the time. A status has only their number, so this diagnoses.
    pub async fn list(&self) -> Result<(Vec<(Silence, Vec<Arc<Finding>>)>, Time), Error> {
        let mut spec = read_stored(&self.cluster, &self.name, self.timeout).await?.spec;
        let all = std::mem::take(&mut spec.silences);
        if all.is_empty() {
            return Ok((Vec::new(), Timestamp::now().into()));
        }
        let (input, kubeconfig) = (Input::Cluster { request_timeout: self.timeout }, self.cluster.kubeconfig.clone());
        let source = Source { input, kubeconfig, namespace: None, ignore_spec: false, spec: Some(spec) };
        let answer = check(&load(&source, &|_| {}).await?, None, &Filters::default())?;
        let hidden =
            |silence: &Silence| answer.status.findings.iter().filter(|it| silences(silence, it)).cloned().collect();
        Ok((all.iter().map(|silence| (silence.clone(), hidden(silence))).collect(), answer.now))
    }

    /// A whole ID is taken as it is, since its finding may be silenced already, or may not have fitted the status.
    fn whole_id(&self, diagnosis: &ClusterDiagnosis, start: &str) -> Result<String, Error> {
        let open = diagnosis.status.iter().flat_map(|status| &status.findings).map(|finding| &finding.id);
        match open.filter(|id| has_id(id, start)).collect::<Vec<_>>()[..] {
            [only] => Ok(only.clone()),
            [] if start.len() == "f-0123456789ab".len() => Ok(start.into()),
            [] => Err(Error::NoSuchFinding { name: self.name.clone(), id: start.into() }),
            _ => Err(Error::AmbiguousFinding { id: start.into() }),
        }
    }

    /// Applies one step of a JSON patch, which leaves the rest alone. Tries again where the spec has changed meanwhile.
    async fn change<T>(&self, step: impl Fn(&ClusterDiagnosis) -> Result<(Value, T), Error>) -> Result<T, Error> {
        let failed = |cause: String| Error::Change { name: self.name.clone(), cause };
        let path = format!(
            "/apis/kube-diagnose.dev/v1alpha1/clusterdiagnoses/{}?fieldManager=kubectl-diagnose",
            api_path::escape(&self.name)
        );
        let mut tries = 0;
        loop {
            let diagnosis = read_stored(&self.cluster, &self.name, self.timeout).await?;
            let (step, result) = step(&diagnosis)?;
            let patch =
                json!([{"op": "test", "path": "/metadata/generation", "value": diagnosis.metadata.generation}, step]);
            let request = http::Request::patch(&path).header("content-type", "application/json-patch+json");
            let request = request.body(patch.to_string().into_bytes()).map_err(|cause| failed(cause.to_string()))?;
            tries += 1;
            match tokio::time::timeout(self.timeout, self.cluster.connect()?.request_text(request)).await {
                Ok(Ok(_)) => return Ok(result),
                Ok(Err(kube::Error::Api(status))) if [409, 422].contains(&status.code) && tries < 5 => {}
                Ok(Err(kube::Error::Api(status))) => return Err(failed(status.message)),
                Ok(Err(cause)) => return Err(failed(innermost(&cause))),
                Err(_) => return Err(failed("no answer in time; it may have been changed".into())),
            }
        }
    }
}

fn place_of(diagnosis: &ClusterDiagnosis, silence: &str) -> Option<usize> {
    diagnosis.spec.silences.iter().position(|it| it.name == silence)
}

/// The tool that deploys the diagnosis, or that has applied this one silence.
fn undoer(diagnosis: &ClusterDiagnosis, silence: &str) -> Option<String> {
    let marks = [("argocd.argoproj.io/", "Argo CD"), ("toolkit.fluxcd.io/", "Flux"), ("meta.helm.sh/", "Helm")];
    let keys = || diagnosis.labels().keys().chain(diagnosis.annotations().keys());
    let tool = marks.iter().find(|(mark, _)| keys().any(|key| key.contains(mark))).map(|(_, tool)| tool.to_string());
    let field = format!("k:{}", json!({"name": silence}));
    let mut applied = diagnosis.managed_fields().iter().filter(|it| it.operation.as_deref() == Some("Apply"));
    let owner =
        applied.find(|it| it.fields_v1.as_ref().is_some_and(|it| it.0["f:spec"]["f:silences"].get(&field).is_some()));
    tool.or(owner
        .and_then(|it| it.manager.as_deref())
        .map(|it| if it.starts_with("kube-diagnose") { "the chart's diagnosis.spec" } else { it }.into()))
}
