//! The little that is kept of containers' variables and arguments, whose values may be credentials.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Shared;
use crate::knowledge::Address;
use crate::text::Name;

const MOST_ADDRESSES: usize = 24;

/// An address that a container is given.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct GivenAddress {
    pub container: Name,
    /// Empty for an argument.
    pub variable: Name,
    pub address: Address,
}

/// One container's variables and arguments. They may have any shape, since people blank them out before they share a
/// dump, and no finding rests on them alone.
#[derive(Hash)]
pub(super) struct Settings<'a> {
    pub container: &'a Name,
    pub env: &'a Value,
    pub args: &'a Value,
    pub command: &'a Value,
}

impl Settings<'_> {
    /// Each value that is text, after the name of its variable. An argument has an empty name.
    fn values(&self) -> Vec<(&str, &str)> {
        let mut values = Vec::new();
        for variable in self.env.as_array().into_iter().flatten() {
            if let Some(value) = variable["value"].as_str() {
                values.push((variable["name"].as_str().unwrap_or_default(), value));
            }
        }
        for words in [self.args, self.command].into_iter().filter_map(Value::as_array) {
            values.extend(words.iter().filter_map(Value::as_str).map(|word| ("", word)));
        }
        values
    }
}

/// The search is slow, so pods with the same settings share its result.
pub(super) fn given_addresses(containers: &[Settings]) -> Shared<Box<[GivenAddress]>> {
    Shared::made_from(containers, find_addresses)
}

fn find_addresses(containers: &[Settings]) -> Box<[GivenAddress]> {
    let mut all: Vec<GivenAddress> = Vec::new();
    for settings in containers {
        let container = settings.container;
        for (variable, value) in settings.values() {
            for address in remote_addresses(variable, value) {
                // Many variables may name one server. The first stands for them all.
                let is_known = all.iter().any(|known| {
                    known.container == *container && known.address == address && !known.variable.is_empty()
                });
                if !is_known && all.len() < MOST_ADDRESSES {
                    all.push(GivenAddress { container: container.clone(), variable: variable.into(), address });
                }
            }
        }
    }
    all.into()
}

/// The addresses in one value, other than the pod's own.
fn remote_addresses(variable: &str, value: &str) -> Vec<Address> {
    let name_has = |words: &[&str]| words.iter().any(|word| variable.contains(word));
    if name_has(&["PASS", "SECRET", "TOKEN", "KEY", "PROXY_SETTINGS", "NO_PROXY", "no_proxy"]) {
        return Vec::new();
    }
    let bare = if name_has(&["HOST", "ADDR", "SERVER", "ENDPOINT"]) { Address::parse(value) } else { None };
    let mut found = bare.map_or_else(|| Address::all_in(value), |address| vec![address]);
    found.retain(|address| {
        address.host != "localhost" && address.ip().is_none_or(|ip| !ip.is_loopback() && !ip.is_unspecified())
    });
    found
}

/// A short digest of each field of a pod template, which is enough to tell what a rollout changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Fingerprint {
    /// Such as `app image` or `app variable PORT`, one on each line. Revisions mostly share them.
    fields: Name,
    digests: Box<[u16]>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ContainerFields {
    pub name: Name,
    image: Option<Box<RawValue>>,
    command: Option<Box<RawValue>>,
    args: Option<Box<RawValue>>,
    liveness_probe: Option<Box<RawValue>>,
    readiness_probe: Option<Box<RawValue>>,
    startup_probe: Option<Box<RawValue>>,
    resources: Option<Box<RawValue>>,
    volume_mounts: Option<Box<RawValue>>,
    security_context: Option<Box<RawValue>>,
    env_from: Option<Box<RawValue>>,
    env: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawVariable<'j> {
    #[serde(borrow)]
    name: Cow<'j, str>,
    #[serde(borrow)]
    value: Option<&'j RawValue>,
    #[serde(borrow)]
    value_from: Option<&'j RawValue>,
}

impl Fingerprint {
    pub(super) fn of<'c>(containers: impl Iterator<Item = &'c ContainerFields>) -> Self {
        let (mut fields, mut digests) = (String::new(), Vec::new());
        for it in containers {
            let mut add = |field: [&str; 2], value: Option<&RawValue>| {
                let mut hasher = std::hash::DefaultHasher::new();
                value.map(RawValue::get).hash(&mut hasher);
                fields.extend([&it.name, " ", field[0], field[1], "\n"]);
                digests.push(hasher.finish() as u16);
            };
            let plain = [
                ("image", &it.image),
                ("command", &it.command),
                ("args", &it.args),
                ("livenessProbe", &it.liveness_probe),
                ("readinessProbe", &it.readiness_probe),
                ("startupProbe", &it.startup_probe),
                ("resources", &it.resources),
                ("volumeMounts", &it.volume_mounts),
                ("securityContext", &it.security_context),
                ("envFrom", &it.env_from),
            ];
            plain
                .into_iter()
                .filter(|(_, value)| value.is_some())
                .for_each(|(field, value)| add([field, ""], value.as_deref()));
            let variables = it.env.as_ref().and_then(|env| serde_json::from_str::<Vec<RawVariable>>(env.get()).ok());
            variables.into_iter().flatten().for_each(|it| add(["variable ", &it.name], it.value.or(it.value_from)));
        }
        // A copy has no room to spare, where the list itself would keep up to twice what it needs.
        Self { fields: Name::whole(&fields), digests: digests.as_slice().into() }
    }

    fn entries(&self) -> impl Iterator<Item = (&str, u16)> + Clone {
        self.fields.lines().zip(self.digests.iter().copied())
    }

    /// Each field that differs: its container, its name, and `added`, `removed` or `changed`.
    pub fn changes_since<'f>(&'f self, earlier: &'f Self) -> impl Iterator<Item = (&'f str, &'f str, &'static str)> {
        let of = |it: &Self, field: &str| it.entries().find(|(other, _)| *other == field).map(|(_, digest)| digest);
        let present = self.entries().filter_map(move |(field, digest)| match of(earlier, field) {
            None => Some((field, "added")),
            Some(before) => (before != digest).then_some((field, "changed")),
        });
        let removed =
            earlier.entries().filter(move |(field, _)| of(self, field).is_none()).map(|(field, _)| (field, "removed"));
        present
            .chain(removed)
            .filter_map(|(field, how)| field.split_once(' ').map(|(container, field)| (container, field, how)))
    }
}
