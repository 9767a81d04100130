//! Installs the product's chart, and finds its pods.

use anyhow::{Context, Result};
use k8s_openapi::api::core::v1::Pod;
use kube::Api;
use serde_json::json;

use crate::cluster::Cluster;
use crate::shell::quoted;
use crate::wait::{eventually, secs};

/// The release's name, and its namespace's.
pub const RELEASE: &str = "kube-diagnose";

/// Replaces the rules' minutes, unless a suite's values say otherwise.
pub const GRACE_SECONDS: u64 = 10;

/// An emulated node may take this long to start a healthy pod.
pub const GRACE_SECONDS_ON_GUESTS: u64 = 60;

impl Cluster {
    /// What follows `helm install`, `upgrade` or `template`: name, chart, namespace, image and grace period.
    pub fn chart_arguments(&self, chart: &str) -> Result<String> {
        self.arguments_for(RELEASE, chart)
    }

    fn arguments_for(&self, release: &str, chart: &str) -> Result<String> {
        let (registry, rest) = self.image.split_once('/').context("the image's name has no registry")?;
        let (repository, tag) = rest.rsplit_once(':').context("the image's name has no tag")?;
        let mut values = json!({"image": {"registry": registry, "repository": repository, "tag": tag}});
        if let Some(grace) = self.grace {
            values["diagnosis"] = json!({"spec": {"gracePeriod": format!("{grace}s")}});
        }
        if self.guests().is_ok() {
            // With the chart's 10m, it would get no turn on an emulated node that is starting pods.
            values["resources"] = json!({"requests": {"cpu": "500m"}});
        }
        let file = self.shell.scratch.join("values.json");
        std::fs::write(&file, values.to_string())?;
        Ok(format!("{release} {} --namespace {release} --values {}", quoted(chart), quoted(file)))
    }

    /// Makes the release's namespace, where the API server refuses any pod that is not `restricted`.
    pub async fn create_release_namespace(&self) -> Result<()> {
        let namespace = json!({
            "apiVersion": "v1", "kind": "Namespace",
            "metadata": {"name": RELEASE, "labels": {"pod-security.kubernetes.io/enforce": "restricted"}},
        });
        self.shell.feed("kubectl apply -f -", &namespace.to_string()).await?;
        Ok(())
    }

    /// Installs or upgrades the release with these values (YAML), and waits for the diagnosis.
    pub async fn install(&self, values: &str) -> Result<()> {
        self.create_release_namespace().await?;
        let arguments = self.chart_arguments(crate::CHART)?;
        let wait = format!("--wait --timeout {}s", self.patience(secs(300)).as_secs());
        self.shell.feed(&format!("helm upgrade --install {arguments} --values - {wait}"), values).await?;
        self.diagnosis_ready().await
    }

    /// Installs a second release, in a namespace of its name. It leaves the CRD and `cluster` to the first.
    pub async fn install_another(&self, release: &str, values: &str) -> Result<()> {
        let arguments = self.arguments_for(release, crate::CHART)?;
        let second = "--create-namespace --set crds.install=false,diagnosis.create=false";
        self.shell.feed(&format!("helm install {arguments} {second} --values - --wait"), values).await?;
        Ok(())
    }

    pub async fn diagnosis_ready(&self) -> Result<()> {
        // It fails at once while the diagnosis does not exist yet.
        let wait = "kubectl wait --for=condition=Ready clusterdiagnosis/cluster --timeout=10s";
        eventually(self.patience(secs(60)), || self.shell.run(wait)).await.map(drop)
    }

    /// The operator's pods that are not being deleted.
    pub async fn operator_pods(&self) -> Result<Vec<Pod>> {
        let pods = Api::<Pod>::namespaced(self.client.clone(), RELEASE).list(&Default::default()).await?;
        Ok(pods.into_iter().filter(|pod| pod.metadata.deletion_timestamp.is_none()).collect())
    }
}
