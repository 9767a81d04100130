//! Kinds of objects, and references to objects.

use std::fmt;

use arcstr::ArcStr;
use serde::{Deserialize, Serialize};

use super::Name;

/// A kind with its group, as kubectl spells it: `Pod`, `Deployment.apps`. Versions are views of the same objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind(Name);

impl Kind {
    /// For the constants, such as `Kind::POD`, which the table in `model/facts/mod.rs` makes.
    pub const fn literal(kind: ArcStr) -> Self {
        Self(Name::literal(kind))
    }

    /// The kind that an `apiVersion` and a `kind` field name. Kinds that two groups serve have one spelling.
    pub fn of(api_version: &str, kind: &str) -> Self {
        Self::in_group(api_version.split_once('/').map_or("", |(group, _)| group), kind)
    }

    pub fn in_group(group: &str, kind: &str) -> Self {
        match (group, kind) {
            ("", _) | ("events.k8s.io", "Event") => Self(kind.into()),
            ("extensions", "Ingress") => Self::INGRESS,
            ("extensions", "Deployment" | "DaemonSet" | "ReplicaSet") => Self::in_group("apps", kind),
            _ => Self(Name::new(&format!("{kind}.{group}"))),
        }
    }

    /// Without the group: `Deployment`.
    pub fn name(&self) -> &str {
        self.0.split_once('.').map_or(&self.0, |(name, _)| name)
    }

    pub fn group(&self) -> &str {
        self.0.split_once('.').map_or("", |(_, group)| group)
    }

    /// With the group: `Deployment.apps`.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Without one of these four, nothing can be called healthy.
    pub fn is_core(&self) -> bool {
        [Self::NAMESPACE, Self::NODE, Self::POD, Self::EVENT].contains(self)
    }

    /// Whether something outside Kubernetes itself defines it. A kind that is not in the catalog counts as custom
    /// if its group has a dot, even where the group is Kubernetes' own. No such kind has a status to misread.
    pub fn is_custom(&self) -> bool {
        self.group().contains('.') && self.resource().is_none_or(|resource| resource.is_optional())
    }

    pub fn is_workload(&self) -> bool {
        self.group() == "apps" && self.name() != "ControllerRevision" || self.group() == "batch"
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// Names one object, which need not exist. A cluster-scoped one has an empty namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ref {
    pub kind: Kind,
    pub namespace: Name,
    pub name: Name,
}

impl Ref {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        Self { kind, namespace: namespace.into(), name: name.into() }
    }

    pub fn global(kind: Kind, name: &str) -> Self {
        Self::new(kind, "", name)
    }

    /// An object in the same namespace as this one.
    pub fn beside(&self, kind: Kind, name: &str) -> Self {
        Self { kind, namespace: self.namespace.clone(), name: name.into() }
    }

    /// The namespace that it belongs to: its own, or itself where it is one.
    pub fn home(&self) -> Option<&Name> {
        if self.kind == Kind::NAMESPACE { Some(&self.name) } else { self.namespace.nonempty() }
    }

    /// `shop/web`, or the name alone.
    pub fn path(&self) -> String {
        if self.namespace.is_empty() { self.name.to_string() } else { format!("{}/{}", self.namespace, self.name) }
    }
}

/// `Deployment shop/web`.
impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.path())
    }
}
