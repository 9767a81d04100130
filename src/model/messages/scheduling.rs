//! Why the scheduler finds no node.

use super::{Wording, word_after};
use crate::model::Name;

/// One of the reasons in `0/3 nodes are available: …`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Obstacle {
    /// A claim is missing, unbound or being deleted.
    Claim,
    Insufficient(Name),
    TooManyPods,
    VolumeZone,
    VolumeLimit,
    HostPort,
    PodAffinity,
    Spread,
    /// The nodes lack the label that a spread constraint names.
    SpreadLabel,
    /// A ResourceClaim gets no device.
    Device,
    /// The taint's key, where the scheduler names it.
    Taint(Name),
    Cordoned,
    NodeAffinity,
    NoNodes,
    Other,
}

impl Obstacle {
    /// The obstacles, those that a pod meets last in the scheduler's order first: they are the nearest miss.
    pub fn parse_all(message: &str) -> Box<[Self]> {
        let filtering = message.split("preemption:").next().unwrap_or_default();
        let reasons = filtering.split_once("available: ").map_or(filtering, |(_, reasons)| reasons);
        let mut obstacles: Vec<Self> = reasons.split(", ").filter_map(Self::parse).collect();
        obstacles.sort();
        obstacles.dedup();
        obstacles.into()
    }

    fn parse(reason: &str) -> Option<Self> {
        let wording = Wording::of(reason);
        if let Some(resource) = word_after(reason, "Insufficient ") {
            let resource = resource.trim_end_matches('.');
            return Some(if resource == "pods" { Self::TooManyPods } else { Self::Insufficient(resource.into()) });
        }
        if wording.has("taint") {
            return Some(Self::Taint(word_after(reason, "{").unwrap_or_default().trim_end_matches('}').into()));
        }
        if reason.starts_with("that the pod") || reason.trim().is_empty() {
            return None;
        }
        let known = wording.first(&[
            (Self::VolumeZone, &["volume node affinity", "volume zone", "persistentvolume's node affinity"]),
            (
                Self::Claim,
                &["persistentvolumeclaim", "persistent volumes to bind", "enough free storage", "volumebinding"],
            ),
            (Self::TooManyPods, &["too many pods"]),
            (Self::VolumeLimit, &["max volume count"]),
            (Self::HostPort, &["free ports"]),
            (Self::Device, &["allocate all claims", "resourceclaim", "device class"]),
            (Self::SpreadLabel, &["missing required label"]),
            (Self::Spread, &["topology spread"]),
            (Self::NodeAffinity, &["node affinity", "node selector", "nodeaffinity"]),
            (Self::PodAffinity, &["affinity"]),
            (Self::Cordoned, &["were unschedulable"]),
            (Self::NoNodes, &["no nodes available"]),
        ]);
        Some(known.unwrap_or(Self::Other))
    }
}

#[cfg(test)]
mod tests {
    use super::Obstacle::*;
    use super::*;

    #[test]
    fn messages_parse() {
        let message = "0/5 nodes are available: 1 node(s) had taint {dedicated: db}, that the pod didn't tolerate, \
            2 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 Insufficient cpu.";
        assert_eq!(*Obstacle::parse_all(message), [Insufficient("nvidia.com/gpu".into()), Taint("dedicated".into())]);
        assert_eq!(
            *Obstacle::parse_all("0/1 nodes are available: 1 node(s) had untolerated taint(s)."),
            [Taint(Name::EMPTY)]
        );
        assert_eq!(*Obstacle::parse_all(r#"persistentvolumeclaim "data" not found"#), [Claim]);
    }
}
