//! What is known of a kind: its CRD, its scope, and where the API serves it.

use std::collections::HashMap;

use super::View;
use crate::model::{Answer, Coverage, Crd, Facts, Item, Request, Served};
use crate::text::{Kind, Name, Ref};

impl<'m> View<'m> {
    pub fn crd_of(&self, kind: &Kind) -> Option<Item<'m, Crd>> {
        struct Definitions(HashMap<Kind, Ref>);
        if kind.resource().is_some() {
            return None;
        }
        let definitions = self.shared(|| {
            let all = self.model.all::<Crd>(&Kind::CRD);
            Definitions(all.map(|crd| (crd.facts.kind.clone(), crd.key.clone())).collect())
        });
        self.model.get(definitions.0.get(kind)?)
    }

    /// Whether the model has every object of the kind as it is now, or has no use for them.
    pub fn knows(&self, kind: &Kind) -> bool {
        if let Some(coverage) = self.model.coverage(kind) {
            return matches!(coverage, Coverage::Synced | Coverage::SyncedIn(_) | Coverage::Unserved);
        }
        let Some(definition) = self.crd_of(kind) else { return self.model.is_complete(&Kind::CRD, "") };
        let Some(served) = definition.facts.resource(self.model.checks()).and(self.served(kind)) else { return true };
        // A custom kind is watched only once a list has shown that it has objects.
        let listed = self.model.answers().get(&Request::List { served, namespace: Name::EMPTY });
        matches!(listed, Some(Answer::Listed { any: false, .. } | Answer::NotFound))
    }

    pub fn is_namespaced(&self, kind: &Kind) -> Option<bool> {
        kind.resource().map(|resource| resource.namespaced).or_else(|| Some(self.crd_of(kind)?.facts.namespaced))
    }

    /// Where the API serves a kind, as far as the built-in table and the CRDs tell.
    pub fn served(&self, kind: &Kind) -> Option<Served> {
        let (version, plural) = match kind.resource() {
            Some(resource) => (resource.versions.first()?.clone(), resource.plural.clone()),
            None => self.crd_of(kind).and_then(|crd| Some((crd.facts.preferred.clone()?, crd.facts.plural.clone())))?,
        };
        Some(Served { kind: kind.clone(), version, plural })
    }

    /// The `apiVersion` of an object. For a custom resource that is not read, it comes from the owner references that
    /// name it.
    pub fn api_version(&self, key: &Ref) -> String {
        let group = key.kind.group();
        let of_dependents = || {
            let objects = self.model.owned_objects(key).map(|(item, _)| &item.meta.owners);
            let mut owners = objects
                .chain(self.model.owned_replicas(key).map(|(replicas, _)| &replicas.template.owners))
                .flat_map(|all| all.iter());
            owners.find(|owner| owner.object == *key).map(|owner| owner.api_version.to_string())
        };
        let qualified = |version: &str| if group.is_empty() { version.into() } else { format!("{group}/{version}") };
        let served = self.served(&key.kind).map(|served| qualified(&served.version));
        let own = || Some(self.model.get::<Facts>(key)?.facts.verdict()?.api_version.nonempty()?.to_string());
        served.or_else(own).or_else(of_dependents).unwrap_or_else(|| qualified("v1"))
    }
}
