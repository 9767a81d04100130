//! The names in a cluster that a shell can complete.

use std::time::Duration;

use k8s_openapi::api::core::v1::Namespace;
use kube::{Api, ResourceExt};

use super::cluster::Kubeconfig;
use super::stored::{self, DEFAULT_DIAGNOSIS};

/// Someone is waiting at the keyboard.
const PATIENCE: Duration = Duration::from_secs(3);

pub async fn namespaces(kubeconfig: &Kubeconfig) -> Option<Vec<String>> {
    let all = Api::<Namespace>::all(kubeconfig.find_cluster().await.ok()?.connect().ok()?);
    let listed = tokio::time::timeout(PATIENCE, all.list_metadata(&Default::default())).await.ok()?.ok()?;
    Some(listed.iter().map(ResourceExt::name_any).collect())
}

pub async fn finding_ids(kubeconfig: &Kubeconfig) -> Option<Vec<String>> {
    let client = kubeconfig.find_cluster().await.ok()?.connect().ok()?;
    let status = stored::get(client, DEFAULT_DIAGNOSIS, PATIENCE).await.ok()?.status?;
    Some(status.findings.into_iter().map(|finding| finding.id.clone()).collect())
}
