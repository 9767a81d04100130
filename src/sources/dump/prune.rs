//! Cuts an object down to what may be shared: no data, no environment, no credentials.

use serde_json::{Map, Value, json};

use crate::model::ANNOTATIONS;
use crate::text::{Kind, redact};

/// The fields of an object that rules read, beyond its metadata. An Event has too many to list.
const BODY: &[&str] =
    &["spec", "status", "webhooks", "provisioner", "volumeBindingMode", "endpoints", "ports", "subsets"];

/// Fields that no rule reads, at any depth, and that hold values of the user's choosing or mere bulk.
const DROPPED: &[&str] = &[
    "env",
    "envFrom",
    "request",
    "certificate",
    "extra",
    "args",
    "httpHeaders",
    "headers",
    "queryParams",
    "filters",
    "options",
    "mountOptions",
    "parameters",
    "gitRepo",
    "caBundle",
    "matchConditions",
    "schema",
    "openAPIV3Schema",
    "images",
    "dnsConfig",
    "hostAliases",
    "ephemeralContainers",
    "attachmentMetadata",
    "inlineVolumeSpec",
    "credentialSpec",
    "gmsaCredentialSpec",
];

/// Maps whose keys are the user's, and so may look like any field.
const LABELS: &[&str] = &["labels", "matchLabels", "nodeSelector"];

/// The attributes of a CSI volume that rules read.
const ATTRIBUTES: &[&str] = &["server", "source", "share", "shareName", "secretName"];

pub(super) fn prune(kind: &Kind, object: &mut Map<String, Value>) {
    // A custom resource can keep a password anywhere, and rules read only the metadata of most.
    let is_read = kind.resource().is_some() && *kind != Kind::GATEWAY;
    object.retain(|field, _| field == "metadata" || *kind == Kind::EVENT || is_read && BODY.contains(&field.as_str()));
    fields(object, "");
}

fn fields(object: &mut Map<String, Value>, parent: &str) {
    // A Service's selector is a bare map of labels.
    if LABELS.contains(&parent) || parent == "selector" && object.values().all(Value::is_string) {
        return;
    }
    let deleting = object.contains_key("deletionTimestamp");
    object.retain(|field, _| match (parent, field.as_str()) {
        ("annotations", key) => ANNOTATIONS.contains(&key),
        ("volumeAttributes", key) => ATTRIBUTES.contains(&key),
        (_, "managedFields") => deleting,
        // Hooks and probes are quoted in findings; a container's own command is not.
        (_, "command") => parent == "exec",
        (_, field) => !DROPPED.contains(&field),
    });
    for (field, value) in object {
        match (field.as_str(), value) {
            ("managedFields", Value::Array(entries)) => *entries = entries.iter().filter_map(finalizer_owner).collect(),
            ("command", Value::Array(words)) => command(words),
            (field, value) => walk(value, field),
        }
    }
}

fn walk(value: &mut Value, field: &str) {
    match value {
        Value::Object(object) => fields(object, field),
        Value::Array(items) => items.iter_mut().for_each(|item| walk(item, field)),
        // A name is never a credential, though it can look like one, and it must still match its references.
        Value::String(text) if !is_name(field) => *text = redact(text).into_owned(),
        _ => {}
    }
}

fn is_name(field: &str) -> bool {
    ["name", "namespace", "uid", "finalizers", "image", "imageID"].contains(&field) || field.ends_with("Name")
}

/// Joined before it is redacted, as the model does, since a credential may be the word after a flag.
fn command(words: &mut Vec<Value>) {
    let text = |word: &Value| word.as_str().map_or_else(|| word.to_string(), String::from);
    *words = vec![redact(&words.iter().map(text).collect::<Vec<_>>().join(" ")).into()];
}

fn finalizer_owner(entry: &Value) -> Option<Value> {
    let finalizers = entry.pointer("/fieldsV1/f:metadata/f:finalizers")?;
    Some(json!({"manager": entry.get("manager")?, "fieldsV1": {"f:metadata": {"f:finalizers": finalizers}}}))
}
