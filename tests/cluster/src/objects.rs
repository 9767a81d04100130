//! Makes and removes the scenarios' objects with plain requests. A kubectl process for each would crowd the cores.

use anyhow::{Context, Result};
use k8s_openapi::api::core::v1::{Namespace, Pod};
use kube::api::{ApiResource, DeleteParams, DynamicObject, GroupVersionKind, ObjectMeta, Patch, PatchParams};
use kube::discovery::{self, Scope};
use kube::{Api, Client, ResourceExt};
use serde_json::{Value, json};

use crate::wait::{eventually, secs};

/// An object that a scenario has applied, as the API server then stored it.
pub(crate) struct Applied {
    api: Api<DynamicObject>,
    object: DynamicObject,
}

/// Does what `kubectl apply --server-side --force-conflicts --namespace NAMESPACE` does.
pub(crate) async fn apply(client: &Client, namespace: &str, manifest: &Value) -> Result<Applied> {
    let object: DynamicObject = serde_json::from_value(manifest.clone())?;
    let kind = GroupVersionKind::try_from(object.types.as_ref().context("it has no apiVersion and kind")?)?;
    // A new CRD takes a moment to be served.
    let served = eventually(secs(30), || async { Ok(discovery::pinned_kind(client, &kind).await?) });
    let (resource, capabilities) = served.await?;
    let namespace = object.metadata.namespace.as_deref().unwrap_or(namespace);
    let api = match capabilities.scope {
        Scope::Cluster => Api::all_with(client.clone(), &resource),
        Scope::Namespaced => Api::namespaced_with(client.clone(), namespace, &resource),
    };
    let options = PatchParams::apply("kubectl").force().validation_strict();
    let object = api.patch(&object.name_any(), &options, &Patch::Apply(manifest)).await?;
    Ok(Applied { api, object })
}

impl Applied {
    /// Deletes it, past its finalizers. For a CRD, the finalizers of its objects go too.
    pub async fn remove(&self, client: &Client) -> Result<()> {
        self.api.delete(&self.object.name_any(), &DeleteParams::background()).await?;
        if !self.object.finalizers().is_empty() {
            strip_finalizers(&self.api, &self.object).await?;
        }
        let Some(resource) = self.defined_resource() else { return Ok(()) };
        for object in Api::<DynamicObject>::all_with(client.clone(), &resource).list(&Default::default()).await? {
            let api = match object.namespace() {
                Some(namespace) => Api::namespaced_with(client.clone(), &namespace, &resource),
                None => Api::all_with(client.clone(), &resource),
            };
            // It may have gone meanwhile.
            strip_finalizers(&api, &object).await.ok();
        }
        Ok(())
    }

    /// What it defines, if it is a CRD.
    fn defined_resource(&self) -> Option<ApiResource> {
        if self.object.types.as_ref()?.kind != "CustomResourceDefinition" {
            return None;
        }
        let text = |pointer| self.object.data.pointer(pointer)?.as_str();
        let (group, version) = (text("/spec/group")?, text("/spec/versions/0/name")?);
        let kind = GroupVersionKind::gvk(group, version, text("/spec/names/kind")?);
        Some(ApiResource::from_gvk_with_plural(&kind, text("/spec/names/plural")?))
    }
}

async fn strip_finalizers(api: &Api<DynamicObject>, object: &DynamicObject) -> Result<()> {
    let patch = Patch::Merge(json!({"metadata": {"finalizers": null}}));
    api.patch(&object.name_any(), &Default::default(), &patch).await?;
    Ok(())
}

pub(crate) async fn create_namespace(client: &Client, name: &str) -> Result<()> {
    let metadata = ObjectMeta { name: Some(name.to_owned()), ..Default::default() };
    let namespace = Namespace { metadata, ..Default::default() };
    let created = Api::all(client.clone()).create(&Default::default(), &namespace).await;
    created.with_context(|| format!("create namespace {name}"))?;
    Ok(())
}

pub(crate) async fn namespaces(client: &Client) -> Result<Vec<String>> {
    let namespaces = Api::<Namespace>::all(client.clone()).list(&Default::default()).await?;
    Ok(namespaces.iter().map(ResourceExt::name_any).collect())
}

/// Its pods go at once, since one that hangs would hold it.
pub(crate) async fn remove_namespace(client: &Client, name: &str) -> Result<()> {
    // The scenario may have deleted it already.
    Api::<Namespace>::all(client.clone()).delete(name, &DeleteParams::background()).await.ok();
    let at_once = DeleteParams::background().grace_period(0);
    Api::<Pod>::namespaced(client.clone(), name).delete_collection(&at_once, &Default::default()).await?;
    Ok(())
}
