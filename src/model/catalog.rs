//! The kinds that are known without asking the cluster, where the API serves them, and which of them are watched.

use std::sync::LazyLock;

use super::facts::{self, KindRow, Scope, Use};
use crate::text::{Kind, Name};

/// Where the API serves one kind.
#[derive(Clone, Debug)]
pub struct Resource {
    pub kind: Kind,
    pub plural: Name,
    /// The preferred one comes first. A server offers at least one, unless the resource is optional.
    pub versions: Box<[Name]>,
    pub namespaced: bool,
}

impl Resource {
    fn of_row(row: &KindRow) -> Self {
        Self {
            kind: row.kind.clone(),
            plural: row.plural.into(),
            versions: row.versions.iter().copied().map(Name::new).collect(),
            namespaced: row.scope == Scope::Namespaced,
        }
    }

    pub fn group(&self) -> &str {
        self.kind.group()
    }

    /// Whether it is served only where someone has installed it, as are Gateway API's kinds and any added one.
    pub fn is_optional(&self) -> bool {
        self.group() == "gateway.networking.k8s.io" || self.kind.resource().is_none()
    }

    /// The one namespace to read, where the rest is of no use: 5,000 nodes renew 500 Leases a second.
    pub fn only_namespace(&self) -> Option<&'static str> {
        (self.kind == Kind::LEASE).then_some("kube-system")
    }

    /// As RBAC and error messages spell it: `pods`, `deployments.apps`.
    pub fn qualified_plural(&self) -> String {
        if self.group().is_empty() { self.plural.to_string() } else { format!("{}.{}", self.plural, self.group()) }
    }
}

/// A set of resources. Each model has its own, which starts as the built-in one and can grow.
#[derive(Clone, Debug)]
pub struct Catalog {
    watched: Vec<Resource>,
    /// Findings may name these, and a dump may hold them, but no live source lists them.
    unwatched: Vec<Resource>,
}

impl Catalog {
    /// The resources that Kubernetes or Gateway API defines.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| {
            let all = |usage| facts::rows().filter(|row| row.usage == usage).map(Resource::of_row).collect();
            Catalog { watched: all(Use::Watched), unwatched: all(Use::Unwatched) }
        });
        &BUILT_IN
    }

    /// Adds a resource to the watched ones. Says whether it is new among them; if not, nothing changes.
    pub fn watch(&mut self, resource: Resource) -> bool {
        let is_new = self.watched_kind(&resource.kind).is_none();
        if is_new {
            self.unwatched.retain(|other| other.kind != resource.kind);
            self.watched.push(resource);
        }
        is_new
    }

    pub fn unwatch(&mut self, kind: &Kind) {
        self.watched.retain(|resource| resource.kind != *kind);
    }

    /// What a live source lists and watches, in the order in which it was added.
    pub fn watched(&self) -> impl Iterator<Item = &Resource> {
        self.watched.iter()
    }

    pub fn watched_kind(&self, kind: &Kind) -> Option<&Resource> {
        self.watched().find(|resource| resource.kind == *kind)
    }

    /// Every resource, watched or not.
    pub fn all(&self) -> impl Iterator<Item = &Resource> {
        self.watched.iter().chain(&self.unwatched)
    }

    pub fn get(&self, kind: &Kind) -> Option<&Resource> {
        self.all().find(|resource| resource.kind == *kind)
    }

    /// Like [`Kind::of`], for references and hand-written objects, which may leave `apiVersion` out.
    pub fn kind_named(&self, api_version: &str, kind: &str) -> Kind {
        let known = self.watched().find(|resource| api_version.is_empty() && resource.kind.name() == kind);
        known.map_or_else(|| Kind::of(api_version, kind), |resource| resource.kind.clone())
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl Kind {
    /// See [`Catalog::kind_named`]. Only built-in kinds are recognised without an `apiVersion`.
    pub fn named(api_version: &str, kind: &str) -> Self {
        Catalog::built_in().kind_named(api_version, kind)
    }

    /// Its resource, where it is a built-in kind.
    pub fn resource(&self) -> Option<&'static Resource> {
        Catalog::built_in().get(self)
    }
}

/// The built-in resource that `pods` or `deployments.apps` names.
pub fn built_in(qualified_plural: &str) -> Option<&'static Resource> {
    let (plural, group) = qualified_plural.split_once('.').unwrap_or((qualified_plural, ""));
    Catalog::built_in().all().find(|resource| resource.plural == plural && resource.group() == group)
}

/// The plural of the built-in resource with this short name: `deployments` for `deploy`.
pub fn plural_for(short_name: &str) -> Option<&'static str> {
    let row = facts::rows().find(|row| row.short_names.iter().any(|name| name.eq_ignore_ascii_case(short_name)))?;
    Some(row.plural)
}

/// A custom resource, for tests of a catalog that has grown.
#[cfg(test)]
pub fn widgets() -> Resource {
    let kind = Kind::in_group("example.com", "Widget");
    Resource { kind, plural: "widgets".into(), versions: ["v1".into()].into(), namespaced: true }
}
