//! The one conversion from an object's JSON to what the model keeps of it.

use serde_json::Value;

use super::bulk::without_bulk;
use super::facts::{Parts, Read};
use super::leads::Sighting;
use super::meta::Metadata;
use super::*;

/// One object, ready for [`Model::apply`] or [`Model::remove`].
pub struct Decoded {
    pub key: Ref,
    pub resource_version: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    Object(Meta, Facts),
    /// With the latest moment that its status tells of.
    Pod(Pod, Option<Time>),
    Event(Sighting),
}

/// It never quotes the object, whose values may be secret.
#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("it is not valid JSON (line {0}, column {1})")]
    Syntax(usize, usize),
    #[error("a field has an unexpected type or format")]
    Field,
    #[error("it has no metadata.name")]
    Unnamed,
}

/// Reads one object of the given kind. Of a kind that no rule knows, only the metadata is kept.
pub fn decode(kind: &Kind, json: &[u8]) -> Result<Decoded, DecodeError> {
    let first_try = str::from_utf8(&without_bulk(json)).ok().and_then(|json| read(kind, json).ok());
    // Servers and dumps put `null` in any field. That is rare, so it is met by a second try and not in every type.
    let (metadata, content) = first_try.map(Ok).unwrap_or_else(|| {
        let mut object: Value =
            serde_json::from_slice(json).map_err(|error| DecodeError::Syntax(error.line(), error.column()))?;
        drop_nulls(&mut object);
        read(kind, &object.to_string()).map_err(|_| DecodeError::Field)
    })?;
    if metadata.name.is_empty() && *kind != Kind::EVENT {
        return Err(DecodeError::Unnamed);
    }
    let mut key = metadata.key(kind);
    // Other objects' names recur, in their dependents and in what refers to them.
    if let Content::Object(..) = content {
        key.name = Name::new(&key.name);
    }
    if kind.resource().is_some_and(|resource| !resource.namespaced) {
        key.namespace = Name::EMPTY;
    }
    Ok(Decoded { key, resource_version: metadata.resource_version, content })
}

type Reader = fn(&str) -> serde_json::Result<(Metadata, Content)>;

fn read(kind: &Kind, json: &str) -> serde_json::Result<(Metadata, Content)> {
    static READERS: &[(&[Kind], Reader)] = &[
        (&[Kind::POD], |json| Pod::read(json).map(|(metadata, pod, latest)| (metadata, Content::Pod(pod, latest)))),
        (&[Kind::EVENT], |json| Sighting::read(json).map(|(metadata, event)| (metadata, Content::Event(event)))),
        (&[Kind::REPLICA_SET, Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::DAEMON_SET], object::<Workload>),
        (&[Kind::JOB, Kind::CRON_JOB, Kind::REPLICATION_CONTROLLER], object::<Workload>),
        (&[Kind::NAMESPACE], object::<Namespace>),
        (&[Kind::NODE], object::<Node>),
        (&[Kind::LEASE], object::<Lease>),
        (&[Kind::AUTOSCALER], object::<Autoscaler>),
        (&[Kind::BUDGET], object::<Budget>),
        (&[Kind::SERVICE], object::<Service>),
        (&[Kind::ENDPOINT_SLICE, Kind::ENDPOINTS], object::<Endpoints>),
        (&[Kind::INGRESS, Kind::HTTP_ROUTE], object::<Route>),
        (&[Kind::CLAIM], object::<Claim>),
        (&[Kind::VOLUME], object::<Volume>),
        (&[Kind::STORAGE_CLASS], object::<StorageClass>),
        (&[Kind::CSI_DRIVER], object::<CsiDriver>),
        (&[Kind::ATTACHMENT], object::<Attachment>),
        (&[Kind::API_SERVICE], object::<ApiService>),
        (&[Kind::CRD], object::<Crd>),
        (&[Kind::VALIDATING_WEBHOOKS, Kind::MUTATING_WEBHOOKS], object::<Webhooks>),
    ];
    READERS.iter().find(|(kinds, _)| kinds.contains(kind)).map_or(metadata_only as Reader, |(_, reader)| *reader)(json)
}

fn object<T: Read + Into<Facts>>(json: &str) -> serde_json::Result<(Metadata, Content)> {
    let (metadata, facts) = T::read(json)?;
    let content = Content::Object(metadata.to_meta(json), facts.into());
    Ok((metadata, content))
}

fn metadata_only(json: &str) -> serde_json::Result<(Metadata, Content)> {
    let Parts::<serde::de::IgnoredAny, serde::de::IgnoredAny> { metadata, .. } = serde_json::from_str(json)?;
    let content = Content::Object(metadata.to_meta(json), Facts::None);
    Ok((metadata, content))
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => {
            items.retain(|item| !item.is_null());
            items.iter_mut().for_each(drop_nulls);
        }
        _ => {}
    }
}
