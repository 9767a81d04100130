//! Reads the ConfigMaps and Secrets that a pod names, from the real cluster.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{ConfigMap, Secret};
use kube::Api;

use super::Worker;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    ConfigMap,
    Secret,
}

pub type Data = BTreeMap<String, String>;

impl Worker {
    /// The object's data, `None` where it is optional and absent, or the kubelet's error.
    pub(super) async fn read(
        &self,
        source: Source,
        name: &str,
        optional: Option<bool>,
    ) -> Result<Option<Data>, String> {
        let (client, namespace) = (self.fleet.client.clone(), self.namespace());
        let text =
            |(key, bytes): (String, k8s_openapi::ByteString)| (key, String::from_utf8_lossy(&bytes.0).into_owned());
        let found = match source {
            Source::ConfigMap => Api::<ConfigMap>::namespaced(client, &namespace).get_opt(name).await.map(|found| {
                found.map(|source| {
                    source
                        .data
                        .into_iter()
                        .flatten()
                        .chain(source.binary_data.into_iter().flatten().map(text))
                        .collect()
                })
            }),
            Source::Secret => Api::<Secret>::namespaced(client, &namespace)
                .get_opt(name)
                .await
                .map(|found| found.map(|source| source.data.into_iter().flatten().map(text).collect())),
        };
        let kind = format!("{source:?}").to_lowercase();
        match found {
            Ok(None) if optional != Some(true) => Err(format!("{kind} \"{name}\" not found")),
            Ok(data) => Ok(data),
            Err(_) => Err(cache_error(&kind)),
        }
    }
}

pub fn cache_error(kind: &str) -> String {
    format!("failed to sync {kind} cache: timed out waiting for the condition")
}
