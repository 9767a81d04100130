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

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Containers {
    containers: Vec<Given>,
    init_containers: Vec<Given>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Given {
    name: Name,
    env: Option<Vec<Variable>>,
    args: Option<Vec<Value>>,
    command: Option<Vec<Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Variable {
    name: String,
    value: Value,
}

/// From a pod's spec. None where it has none, or cannot be read: no finding rests on these alone.
pub fn given_addresses(spec: &[u8]) -> Option<Shared<Box<[GivenAddress]>>> {
    let spec: Containers = serde_json::from_slice(spec).ok()?;
    let mut all = Vec::new();
    for container in spec.containers.iter().chain(&spec.init_containers) {
        let variables = container.env.iter().flatten().map(|it| (it.name.as_str(), &it.value));
        let arguments = [&container.args, &container.command].into_iter().flatten().flatten().map(|word| ("", word));
        for (variable, value) in variables.chain(arguments).filter_map(|(name, value)| Some((name, value.as_str()?))) {
            let has = |words: &[&str]| words.iter().any(|word| variable.contains(word));
            if has(&["PASS", "SECRET", "TOKEN", "KEY", "PROXY_SETTINGS", "NO_PROXY", "no_proxy"]) {
                continue;
            }
            let bare = has(&["HOST", "ADDR", "SERVER", "ENDPOINT"]).then(|| Address::parse(value)).flatten();
            let found = bare.map_or_else(|| Address::all_in(value), |address| vec![address]);
            let remote = found.into_iter().filter(|it| {
                it.host != "localhost" && it.ip().is_none_or(|ip| !ip.is_loopback() && !ip.is_unspecified())
            });
            for address in remote {
                // Many variables may name one server. The first stands for them all.
                let is_same = |it: &GivenAddress| {
                    it.container == container.name && it.address == address && !it.variable.is_empty()
                };
                if all.len() < MOST_ADDRESSES && !all.iter().any(is_same) {
                    all.push(GivenAddress { container: container.name.clone(), variable: variable.into(), address });
                }
            }
        }
    }
    (!all.is_empty()).then(|| Box::<[_]>::from(all).into())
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
