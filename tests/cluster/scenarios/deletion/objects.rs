//! Custom resources and claims for the scenarios to get stuck on.

use testbed::prelude::*;

/// The API group of a scenario's widgets.
pub const GROUP: &str = "$NS.example.com";
pub const WIDGETS: &str = "widgets.$NS.example.com";
pub const FINALIZER: &str = "$NS.example.com/cleanup";

/// A namespaced CRD, stored at the first of its versions.
pub fn definition(group: &str, plural: &str, kind: &str, versions: &[&str]) -> Value {
    let schema = json!({"openAPIV3Schema": {"type": "object"}});
    let version =
        |name: &&str| json!({"name": name, "served": true, "storage": *name == versions[0], "schema": schema});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group, "scope": "Namespaced", "names": {"plural": plural, "kind": kind},
            "versions": versions.iter().map(version).collect::<Vec<_>>(),
        },
    })
}

pub async fn define_widgets(t: &Test, versions: &[&str]) -> Result<()> {
    t.apply(&definition(GROUP, "widgets", "Widget", versions).to_string()).await?;
    eventually(secs(60), || async { t.sh(&format!("kubectl get --raw /apis/{GROUP}/v1/widgets")).await }).await?;
    Ok(())
}

/// Creates a widget as its operator would have left it, with that field manager's name on its finalizers.
pub async fn widget(t: &Test, namespace: &str, name: &str, finalizers: &[&str]) -> Result<()> {
    let metadata = json!({"name": name, "finalizers": finalizers});
    let widget = json!({"apiVersion": format!("{GROUP}/v1"), "kind": "Widget", "metadata": metadata});
    let path = t.expand(&format!("/apis/{GROUP}/v1/namespaces/{namespace}/widgets?fieldManager=$NS-operator"));
    let request = http::Request::post(path).header("content-type", "application/json");
    t.client.request_text(request.body(t.expand(&widget.to_string()).into_bytes())?).await?;
    Ok(())
}

/// Removes a widget's finalizers, as its operator would.
pub async fn finalize(t: &Test, namespace: &str, name: &str) -> Result<()> {
    let path = t.expand(&format!("/apis/{GROUP}/v1/namespaces/{namespace}/widgets/{name}"));
    let request = http::Request::patch(path).header("content-type", "application/merge-patch+json");
    t.client.request_text(request.body(br#"{"metadata":{"finalizers":null}}"#.to_vec())?).await?;
    Ok(())
}

/// The claim `data`, bound to a volume that mounts.
pub async fn bound_claim(t: &Test, namespace: &str) -> Result<()> {
    t.tables().mount(t.namespace(), Mount::Succeeds);
    t.apply(&format!(
        "
apiVersion: v1
kind: PersistentVolume
metadata: {{name: $NS}}
spec: {{capacity: {{storage: 1Gi}}, accessModes: [ReadWriteMany], nfs: {{server: files.test, path: /data}}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {{name: data, namespace: {namespace}}}
spec: {{volumeName: $NS, accessModes: [ReadWriteMany], resources: {{requests: {{storage: 1Gi}}}}}}"
    ))
    .await?;
    t.wait(&format!("-n {namespace} --for=jsonpath='{{.status.phase}}'=Bound pvc/data")).await?;
    Ok(())
}
