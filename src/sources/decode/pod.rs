//! Reads a pod into the part that is its own and the part that it shares with its replicas.

use std::mem::take;

use serde::de::IgnoredAny;

use super::replicas::{self, SpecText};
use super::scan::{Stop, malformed, member, parse_first, walk};
use super::steady::Steady;
use crate::model::Json;
use crate::model::Parts;
use crate::model::PodSpec;
use crate::model::Status;
use crate::model::given_addresses;
use crate::model::{Meta, PER_POD_LABELS, Pod, PodTemplate, Time, shared};
use crate::model::{Metadata, ReplicaMetadata};

/// Also gives the latest timestamp in the pod's status. `whole` is the pod as it arrived.
pub(super) fn read(json: Json, whole: &[u8]) -> serde_json::Result<(Metadata, Pod, Option<Time>)> {
    let (metadata, meta, node, template, status, steady) = match json {
        Json::Text(text) => {
            let PodText { replica, metadata, spec, status, steady } = PodText::split(text)?;
            let digest = replicas::digest(&replica, &spec)?;
            let known = shared::recall(digest);
            let (mut metadata, mut meta) = match known.as_ref().and_then(|_| replica.into_own_part()) {
                Some(own) => own,
                None => serde_json::from_str(metadata).map(|all: Metadata| with_meta(all, json))?,
            };
            let template = match known {
                Some(template) => template,
                None => {
                    shared::keep(digest, template(&mut metadata, &mut meta, serde_json::from_str(spec.text)?, whole))
                }
            };
            (metadata, meta, spec.node, template, status, steady)
        }
        Json::Tree(_) => {
            let Parts::<PodSpec, Status> { metadata, mut spec, status } = json.parse()?;
            let ((mut metadata, mut meta), node) = (with_meta(metadata, json), take(&mut spec.node_name));
            let template = template(&mut metadata, &mut meta, spec, whole).into();
            (metadata, meta, node, template, status, None)
        }
    };
    let latest = steady.as_ref().map_or_else(|| status.latest_change(), |steady| steady.latest_change);
    let pod = Pod::new(metadata.name.clone(), node, template, meta, steady.is_none().then_some(status));
    Ok((metadata, pod, latest))
}

fn with_meta(metadata: Metadata, json: Json) -> (Metadata, Meta) {
    let meta = metadata.to_meta(json);
    (metadata, meta)
}

/// What a known replica has in common with the others stays text, since it need not be parsed.
#[derive(Default)]
struct PodText<'j> {
    replica: ReplicaMetadata<'j>,
    metadata: &'j str,
    spec: SpecText<'j>,
    status: Status,
    /// With this, `status` stays empty.
    steady: Option<Steady>,
}

impl<'j> PodText<'j> {
    fn split(json: &'j str) -> serde_json::Result<Self> {
        let mut pod = Self::default();
        let length = walk(json, |key, rest| match key {
            b"metadata" => parse_first(rest, &mut pod.replica).inspect(|length| pod.metadata = &rest[..*length]),
            b"spec" => {
                pod.spec = SpecText::read(rest)?;
                Ok(pod.spec.text.len())
            }
            b"status" => {
                let stays = !pod.metadata.is_empty() && pod.replica.deletion_timestamp.is_none();
                pod.steady = stays.then(|| Steady::read(rest)).flatten();
                pod.steady.as_ref().map_or_else(|| parse_first(rest, &mut pod.status), |steady| Ok(steady.length))
            }
            _ => parse_first(rest, &mut IgnoredAny),
        })?;
        if json[length..].trim_ascii().is_empty() { Ok(pod) } else { Err(malformed(Stop::Malformed)) }
    }
}

/// Takes the part of the metadata that replicas have in common.
fn template(metadata: &mut Metadata, meta: &mut Meta, spec: PodSpec, whole: &[u8]) -> PodTemplate {
    let from_metadata = PodTemplate {
        namespace: metadata.namespace.clone(),
        labels: take(&mut metadata.labels).without(PER_POD_LABELS),
        owners: take(&mut meta.owners),
        managed_by: meta.managed_by.take(),
        silence: meta.silence.take(),
        addresses: member(whole.trim_ascii_start(), "spec").and_then(given_addresses),
        ..PodTemplate::default()
    };
    spec.into_template(&metadata.name, from_metadata)
}
