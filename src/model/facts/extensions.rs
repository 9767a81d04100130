//! What extends the API server: aggregated APIs, custom resources and admission webhooks.

use std::cmp::Reverse;

use serde::Deserialize;

use super::{Json, Metadata, Parts, Read};
use crate::model::json::clamped;
use crate::model::{AddOnKind, Checks, Condition, Conditions, Resource, Selector, Time};
use crate::text::{Kind, Name, Ref, Text};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ServiceName {
    namespace: Name,
    name: Name,
    /// Empty for 443.
    pub port: Name,
    pub path: Text,
}

impl ServiceName {
    pub fn key(&self) -> Ref {
        Ref::new(Kind::SERVICE, &self.namespace, &self.name)
    }
}

/// Where the API server calls a webhook.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ClientConfig {
    pub service: Option<ServiceName>,
    pub url: Text,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ApiService {
    /// None where the API server itself serves the group.
    pub service: Option<ServiceName>,
    pub unavailable: Option<Condition>,
    pub available_since: Option<Time>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiServiceStatus {
    conditions: Conditions,
}

impl Read for ApiService {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<ClientConfig, ApiServiceStatus> { metadata, spec, status } = json.parse()?;
        let unavailable = status.conditions.get("Available").filter(|available| !available.is_true()).cloned();
        let available_since = status.conditions.when_true("Available").and_then(|available| available.since);
        Ok((metadata, Self { service: spec.service, unavailable, available_since }))
    }

    fn needs_attention(&self) -> bool {
        self.service.is_some() || self.unavailable.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crd {
    pub kind: Kind,
    pub plural: Name,
    pub namespaced: bool,
    /// The table of add-ons says that its objects are of no use. This spares each pass the look-up.
    is_ignored: bool,
    /// The version that discovery prefers, and so the one that the garbage collector lists. None where none is served.
    pub preferred: Option<Name>,
    /// Objects are stored in another version than the preferred one, so listing them needs conversion.
    pub lists_convert: bool,
    /// A version in which objects may still be stored, and that is deprecated or no longer served.
    pub going: Option<Name>,
    /// None where it has no webhook, or only one version, so that the webhook is never called.
    pub conversion: Option<ClientConfig>,
    /// The condition Terminating, if it is True.
    pub conditions: Conditions,
    /// While it is being deleted: when a list last showed that one of its objects had gone.
    pub progressed: Option<Time>,
}

impl Crd {
    /// Where to list its objects. None where they are watched anyway, are ours, or are of no use.
    pub fn resource(&self, checks: &Checks) -> Option<Resource> {
        let is_ignored = self.is_ignored && !checks.read(&self.kind);
        let is_wanted = self.kind.resource().is_none() && self.kind.group() != "kube-diagnose.dev" && !is_ignored;
        let versions = [self.preferred.clone().filter(|_| is_wanted)?].into();
        Some(Resource { kind: self.kind.clone(), plural: self.plural.clone(), versions, namespaced: self.namespaced })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CrdSpec {
    group: Name,
    scope: Name,
    names: CrdNames,
    version: Name,
    versions: Vec<CrdVersion>,
    conversion: Conversion,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CrdNames {
    kind: Name,
    plural: Name,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CrdVersion {
    name: Name,
    served: bool,
    storage: bool,
    deprecated: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Conversion {
    strategy: Name,
    webhook: Option<Webhook>,
    webhook_client_config: ClientConfig,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct CrdStatus {
    stored_versions: Vec<Name>,
    conditions: Conditions,
}

impl Read for Crd {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        let Parts::<CrdSpec, CrdStatus> { metadata, spec, mut status } = json.parse()?;
        let served = spec.versions.iter().filter(|version| version.served).map(|version| &version.name);
        let served_versions = served.clone().count();
        let preferred = served.min_by_key(|name| Reverse(kube::core::Version::parse(name).priority()));
        let preferred = preferred.or(spec.version.nonempty()).cloned();
        let storage = spec.versions.iter().find(|version| version.storage).map(|version| version.name.clone());
        let stored = || status.stored_versions.iter().chain(&storage);
        let lists_convert = stored().any(|version| Some(version) != preferred.as_ref());
        let stays = |name: &&Name| {
            spec.versions.iter().any(|version| version.name == **name && version.served && !version.deprecated)
        };
        let going = status.stored_versions.iter().find(|name| !spec.versions.is_empty() && !stays(name)).cloned();
        let Conversion { strategy, webhook, webhook_client_config } = spec.conversion;
        status.conditions.retain(|condition| condition.kind == "Terminating" && condition.is_true());
        let kind = Kind::in_group(&spec.group, &spec.names.kind);
        let crd = Self {
            is_ignored: AddOnKind::of(&kind).is_some_and(|known| known.ignored),
            kind,
            plural: spec.names.plural,
            namespaced: spec.scope != "Cluster",
            preferred,
            lists_convert,
            going,
            conversion: (strategy == "Webhook" && (lists_convert || served_versions > 1))
                .then(|| webhook.map_or(webhook_client_config, |webhook| webhook.client_config)),
            conditions: status.conditions,
            progressed: None,
        };
        Ok((metadata, crd))
    }

    fn needs_attention(&self) -> bool {
        self.conversion.is_some()
    }
}

/// A Validating- or MutatingWebhookConfiguration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Webhooks(pub Box<[Webhook]>);

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Webhook {
    pub name: Name,
    pub client_config: ClientConfig,
    failure_policy: Name,
    #[serde(deserialize_with = "clamped")]
    pub timeout_seconds: Option<u32>,
    pub namespace_selector: Selector,
    pub rules: Box<[WebhookRule]>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct WebhookRule {
    api_groups: Box<[Name]>,
    operations: Box<[Name]>,
    pub resources: Box<[Name]>,
}

impl Webhook {
    pub fn fails_closed(&self) -> bool {
        self.failure_policy != "Ignore"
    }

    /// Whether it is called for an operation on a resource, which is spelt `plural.group`.
    pub fn intercepts(&self, operation: &str, resource: &str) -> bool {
        let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
        let lists =
            |names: &[Name], wanted: &str| names.iter().any(|name| [wanted, "*", "*/*"].contains(&name.as_str()));
        (self.rules.iter()).any(|rule| {
            lists(&rule.operations, operation) && lists(&rule.api_groups, group) && lists(&rule.resources, plural)
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Configuration {
    metadata: Metadata,
    webhooks: Box<[Webhook]>,
}

impl Read for Webhooks {
    fn read(json: Json) -> serde_json::Result<(Metadata, Self)> {
        json.parse().map(|Configuration { metadata, webhooks }| (metadata, Self(webhooks)))
    }
}
