//! Builds a container's environment and checks its user (`kubelet_pods.go`, `kuberuntime/security_context_others.go`).

use k8s_openapi::api::core::v1::{Container, EnvVarSource, ResourceFieldSelector};
use kube::ResourceExt;

use super::Worker;
use super::container::{limit, request};
use super::sources::{Data, Source};
use crate::node::units::amount;

impl Worker {
    /// The variables, or the message of a `CreateContainerConfigError`.
    pub(super) async fn environment(&self, container: &Container) -> Result<Data, String> {
        let mut env = Data::new();
        for from in container.env_from.iter().flatten() {
            let data = match (&from.config_map_ref, &from.secret_ref) {
                (Some(map), _) => self.read(Source::ConfigMap, &map.name, map.optional).await?,
                (_, Some(secret)) => self.read(Source::Secret, &secret.name, secret.optional).await?,
                _ => None,
            };
            let prefix = from.prefix.as_deref().unwrap_or_default();
            env.extend(data.into_iter().flatten().map(|(key, value)| (format!("{prefix}{key}"), value)));
        }
        for variable in container.env.iter().flatten() {
            let value = match &variable.value_from {
                Some(source) => self.resolve(container, source).await?,
                None => Some(variable.value.clone().unwrap_or_default()),
            };
            env.extend(value.map(|value| (variable.name.clone(), value)));
        }
        Ok(env)
    }

    async fn resolve(&self, container: &Container, from: &EnvVarSource) -> Result<Option<String>, String> {
        let (source, name, key, optional) = match from {
            EnvVarSource { config_map_key_ref: Some(from), .. } => {
                (Source::ConfigMap, &from.name, &from.key, from.optional)
            }
            EnvVarSource { secret_key_ref: Some(from), .. } => (Source::Secret, &from.name, &from.key, from.optional),
            EnvVarSource { field_ref: Some(field), .. } => return Ok(self.field(&field.field_path)),
            _ => return Ok(from.resource_field_ref.as_ref().and_then(|selector| self.resource(container, selector))),
        };
        match self.read(source, name, optional).await?.and_then(|mut data| data.remove(key)) {
            None if optional != Some(true) => {
                Err(format!("couldn't find key {key} in {source:?} {}/{name}", self.namespace()))
            }
            value => Ok(value),
        }
    }

    fn field(&self, path: &str) -> Option<String> {
        match path.strip_suffix("']").and_then(|path| path.split_once("['")).unwrap_or((path, "")) {
            ("metadata.name", _) => Some(self.pod.name_any()),
            ("metadata.namespace", _) => self.pod.namespace(),
            ("metadata.uid", _) => self.pod.uid(),
            ("metadata.labels", key) => Some(self.pod.labels().get(key).cloned().unwrap_or_default()),
            ("metadata.annotations", key) => Some(self.pod.annotations().get(key).cloned().unwrap_or_default()),
            ("spec.nodeName", _) => self.spec.node_name.clone(),
            ("spec.serviceAccountName", _) => self.spec.service_account_name.clone(),
            ("status.hostIP" | "status.hostIPs", _) => Some(self.node.ip.clone()),
            ("status.podIP" | "status.podIPs", _) => self.sandbox.ip.clone(),
            _ => None,
        }
    }

    fn resource(&self, container: &Container, selector: &ResourceFieldSelector) -> Option<String> {
        let value = |resource| match selector.resource.starts_with("limits") {
            true => limit(container, resource)
                .or_else(|| Some(amount(resource, self.node.config().capacity.get(resource)?))),
            false => request(container, resource).or(Some(0)),
        };
        let (_, resource) = selector.resource.split_once('.')?;
        let divisor = selector
            .divisor
            .as_ref()
            .map(|divisor| divisor.0.as_str())
            .filter(|divisor| *divisor != "0")
            .unwrap_or("1");
        Some(value(resource)?.div_ceil(amount(resource, divisor).max(1)).to_string())
    }

    pub(super) fn check_non_root(&self, container: &Container, image_user: &str) -> Result<(), String> {
        let (own, pods) = (
            container.security_context.clone().unwrap_or_default(),
            self.spec.security_context.clone().unwrap_or_default(),
        );
        if own.run_as_non_root.or(pods.run_as_non_root) != Some(true) {
            return Ok(());
        }
        let complaint = match (own.run_as_user.or(pods.run_as_user), image_user.split(':').next().unwrap_or_default()) {
            (Some(0), _) => "container's runAsUser breaks non-root policy".to_owned(),
            (None, "" | "0") => "container has runAsNonRoot and image will run as root".to_owned(),
            (None, name) if name.parse::<u32>().is_err() => {
                format!(
                    "container has runAsNonRoot and image has non-numeric user ({name}), cannot verify user is non-root"
                )
            }
            _ => return Ok(()),
        };
        Err(format!("{complaint} (pod: \"{}\", container: {})", self.title(), container.name))
    }
}
