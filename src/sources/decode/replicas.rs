//! Recognises a replica by the text of its spec, labels and owners, so that those are parsed once for a workload and
//! not for each pod. With the spec parsed each time, `check --from` takes 25% longer.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde_json::value::RawValue;

use super::scan::{first_value, parse_first, walk};
use crate::model::ReplicaMetadata;
use crate::model::TOKEN_VOLUME;
use crate::model::{Labels, PER_POD_LABELS, PodTemplate, shared};
use crate::text::Name;

/// The length of the token volume's random suffix.
const SUFFIX: usize = 5;

/// A pod's spec, of which only the node has been parsed.
#[derive(Default)]
pub(super) struct SpecText<'j> {
    pub text: &'j str,
    pub node: Name,
    volumes: &'j str,
    /// Of the other members.
    digest: u64,
}

impl<'j> SpecText<'j> {
    /// The spec that `text` starts with.
    pub fn read(text: &'j str) -> serde_json::Result<Self> {
        let (mut node, mut volumes, mut hasher) = (Name::EMPTY, "", shared::hasher::<PodTemplate>());
        let length = walk(text, |key, rest| {
            if key == b"nodeName" {
                return parse_first(rest, &mut node);
            }
            let value = first_value(rest)?;
            match key {
                // A StatefulSet gives each pod its own, and nothing reads it.
                b"hostname" => {}
                b"volumes" => volumes = value,
                _ => {
                    key.hash(&mut hasher);
                    hash_without_token_suffix(value.as_bytes(), &mut hasher);
                }
            }
            Ok(value.len())
        })?;
        Ok(Self { text: &text[..length], node, volumes, digest: hasher.finish() })
    }
}

/// The same for pods that have one template.
pub(super) fn digest(metadata: &ReplicaMetadata, spec: &SpecText) -> serde_json::Result<u64> {
    static PER_POD: LazyLock<Vec<Finder>> = LazyLock::new(|| PER_POD_LABELS.iter().map(Finder::new).collect());
    let mut hasher = shared::hasher::<PodTemplate>();
    (spec.digest, &metadata.namespace, &metadata.annotations).hash(&mut hasher);
    hash_volumes(spec.volumes, &metadata.name, &mut hasher);
    metadata.owner_references.map(RawValue::get).hash(&mut hasher);
    let labels = metadata.labels.map_or("", RawValue::get);
    if PER_POD.iter().any(|label| label.find(labels.as_bytes()).is_some()) {
        serde_json::from_str::<Labels>(labels)?.without(PER_POD_LABELS).hash(&mut hasher);
    } else {
        labels.hash(&mut hasher);
    }
    Ok(hasher.finish())
}

/// Claims that are named after their pods are alike.
fn hash_volumes(mut volumes: &str, pod: &str, hasher: &mut impl Hasher) {
    static CLAIM: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#""claimName""#));
    while let Some((before, after)) =
        CLAIM.find(volumes.as_bytes()).map(|at| volumes.split_at(at + CLAIM.needle().len()))
        && let Some((claim, rest)) = after.split_once('"').and_then(|(_, value)| value.split_once('"'))
    {
        hash_without_token_suffix(before.as_bytes(), hasher);
        claim.strip_suffix(pod).ok_or(claim).hash(hasher);
        volumes = rest;
    }
    hash_without_token_suffix(volumes.as_bytes(), hasher);
}

fn hash_without_token_suffix(mut value: &[u8], hasher: &mut impl Hasher) {
    static TOKEN: LazyLock<Finder> = LazyLock::new(|| Finder::new(TOKEN_VOLUME));
    while let Some((before, after)) = TOKEN.find(value).and_then(|at| value.split_at_checked(at + TOKEN_VOLUME.len())) {
        before.hash(hasher);
        let suffix = after.split_at_checked(SUFFIX).filter(|(suffix, _)| suffix.iter().all(u8::is_ascii_alphanumeric));
        value = suffix.map_or(after, |(_, rest)| rest);
    }
    value.hash(hasher);
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serde_json::{Value, json};

    use crate::model::Content;
    use crate::model::{Pod, Source};
    use crate::sources::decode::decode;
    use crate::text::Kind;

    fn read(metadata: Value, spec: Value) -> Pod {
        let json = json!({"metadata": metadata, "spec": spec}).to_string();
        let Content::Pod(pod, _) = decode(&Kind::POD, json.as_bytes(), &Default::default()).unwrap().content else {
            panic!("not a pod")
        };
        pod
    }

    fn spec(node: &str, token: &str, image: &str) -> Value {
        let volume = format!("kube-api-access-{token}");
        json!({"volumes": [{"name": volume}], "nodeName": node, "containers": [{"image": image}]})
    }

    #[test]
    fn replicas_differ_only_in_what_is_their_own() {
        let labels = |index: &str| json!({"app": "web", "apps.kubernetes.io/pod-index": index});
        let first = read(json!({"name": "web-0", "labels": labels("0")}), spec("one", "bcdfg", "web:1"));
        let mut own = json!({"name": "web-1", "labels": labels("1"), "uid": "a", "annotations": {"ip": "10.0.0.2"}});
        own["creationTimestamp"] = "2026-06-01T12:00:00Z".into();
        let second = read(own.clone(), spec("two", "x2456", "web:1"));
        assert!(Arc::ptr_eq(&first.template, &second.template));
        assert!(second.name == "web-1" && second.node == "two" && second.uid != first.uid);
        assert_eq!(second.created.to_string(), "2026-06-01T12:00:00Z");
        own["deletionTimestamp"] = "2026-06-01T13:00:00Z".into();
        assert!(read(own, spec("two", "x2456", "web:1")).deletion().is_some());
    }

    #[test]
    fn a_pod_that_differs_in_anything_else_has_a_template_of_its_own() {
        let first = read(json!({"name": "web-a"}), spec("one", "bcdfg", "web:1"));
        let newer = read(json!({"name": "web-b"}), spec("one", "bcdfg", "web:2"));
        assert_eq!(newer.template.containers[0].image, "web:2");
        let elsewhere = read(json!({"name": "web-a", "namespace": "blog"}), spec("one", "bcdfg", "web:1"));
        assert_eq!(elsewhere.template.namespace, "blog");
        for (field, value) in [
            ("namespace", json!("blog")),
            ("labels", json!({"app": "web"})),
            ("annotations", json!({"kube-diagnose.dev/silence": "*"})),
            ("ownerReferences", json!([{"kind": "Job", "name": "web"}])),
        ] {
            let other = read(json!({"name": "web-b", field: value}), spec("one", "bcdfg", "web:1"));
            assert_ne!(other.template, first.template, "{field}");
        }
    }

    #[test]
    fn a_claim_named_after_one_pod_is_a_plain_claim_to_another() {
        let spec = json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-0"}}]});
        let pods = ["db-0", "backup", "db-0"].map(|pod| read(json!({"name": pod}), spec.clone()));
        let (own, plain) = (Source::ClaimPerPod("data-".into()), Source::Claim("data-db-0".into()));
        assert_eq!(pods.map(|pod| pod.template.volumes[0].1.clone()), [own.clone(), plain, own]);
    }

    #[test]
    fn the_pods_of_a_stateful_set_share_a_template_unless_their_claims_differ_otherwise() {
        let member = |pod: &str, claim: &str| {
            let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]);
            read(json!({"name": pod}), json!({"hostname": pod, "volumes": volumes})).template
        };
        let first = member("db-0", "data-db-0");
        assert!(Arc::ptr_eq(&first, &member("db-1", "data-db-1")));
        assert!(["logs-db-1", "data-", "data-db-0"].iter().all(|claim| member("db-1", claim) != first));
    }
}
