//! `preflight`: what a drain or an upgrade would break.

use std::collections::BTreeSet;

use serde_json::Value;

use super::answer::{Answer, Note, Topic};
use super::engine::{self, Diagnosis};
use super::error::Error;
use super::load::{Progress, Source, load, load_and_copy};
use super::loaded::Loaded;
use crate::analysis::placement::maintenance::{Maintenance, RequestedApi, Use};
use crate::api::Spec;
use crate::knowledge::{NEWEST_KNOWN, Removal};
use crate::model::{Node, Origin, Selector};
use crate::text::{Kind, Name, Ref, Version, list};

/// The drain of the nodes that are named, and of those that the selector picks.
pub async fn drain(
    source: &Source,
    progress: &dyn Fn(Progress),
    names: &[String],
    selector: Option<&Selector>,
) -> Result<Answer, Error> {
    let loaded = load(source, progress).await?;
    let Loaded { model, place, .. } = &loaded;
    let is_selected = |node: &Node| selector.is_some_and(|selector| selector.matches(|key| node.labels.get(key)));
    let mut nodes: BTreeSet<Name> =
        model.all(&Kind::NODE).filter(|node| is_selected(node.facts)).map(|node| node.key.name.clone()).collect();
    for name in names {
        let node = Ref::global(Kind::NODE, name.rsplit('/').next().unwrap_or(name));
        match model.uid_of(&node) {
            Some(_) => nodes.insert(node.name),
            None if model.has_seen(&Kind::NODE) => {
                return Err(Error::NoSuchObject { object: node.to_string(), place: place.clone() });
            }
            None => {
                return Err(Error::UnseenObject {
                    object: node.to_string(),
                    place: place.clone(),
                    resource: "nodes".into(),
                });
            }
        };
    }
    if nodes.is_empty() {
        return Err(Error::NoNodeSelected { place: place.clone() });
    }
    Ok(answer(&loaded, format!("the drain of {}", list(&nodes)), Maintenance { nodes, ..Maintenance::default() }))
}

pub async fn upgrade(source: &Source, progress: &dyn Fn(Progress), to: Version) -> Result<Answer, Error> {
    let mut uses = Vec::new();
    let loaded = load_and_copy(
        source,
        progress,
        Some(&mut |kind: &Kind, _: &str, json: &[u8]| uses.extend(old_uses(kind, json, to))),
    )
    .await?;
    if let Some(now) = loaded.model.server_version().filter(|now| Version(now.0, now.1, 0) > to) {
        return Err(Error::Downgrade { place: loaded.place, version: now.to_string() });
    }
    let metrics = metrics(&loaded).await;
    let requested = metrics.iter().flat_map(|text| text.lines()).filter_map(requested_api).collect();
    let nodes = loaded.model.all::<Node>(&Kind::NODE).map(|node| node.key.name.clone()).collect();
    let plan = Maintenance { nodes, upgrade_to: Some(to), uses, requested };
    let mut answer = answer(&loaded, format!("the upgrade to {}.{}", to.0, to.1), plan);
    if metrics.is_none() {
        answer.notes.push(Note::NoMetrics);
    }
    if Version(to.0, to.1, 0) > NEWEST_KNOWN {
        answer.conclusive = false;
        answer.notes.push(Note::UnknownVersion(NEWEST_KNOWN));
    }
    Ok(answer)
}

fn answer(loaded: &Loaded, what: String, plan: Maintenance) -> Answer {
    let Diagnosis { status, conclusive, .. } = engine::preflight(loaded, plan);
    let needed =
        [(Kind::BUDGET, "poddisruptionbudgets"), (Kind::VOLUME, "persistentvolumes"), (Kind::SERVICE, "services")];
    let unseen: Vec<String> =
        needed.into_iter().filter(|(kind, _)| !loaded.model.has_seen(kind)).map(|(_, plural)| plural.into()).collect();
    let mut answer = Answer {
        topic: Topic::Preflight(what),
        conclusive: conclusive && unseen.is_empty(),
        ..loaded.answer(Spec::default(), status)
    };
    if !unseen.is_empty() && loaded.model.origin() == Origin::Dump {
        answer.notes.push(Note::NotInDump(unseen));
    }
    answer
}

async fn metrics(loaded: &Loaded) -> Option<String> {
    let connection = loaded.connection.as_ref()?;
    let request = connection.client.request_text(http::Request::get("/metrics").body(Vec::new()).ok()?);
    tokio::time::timeout(connection.request_timeout, request).await.ok()?.ok()
}

fn requested_api(line: &str) -> Option<RequestedApi> {
    let labels = line.strip_prefix("apiserver_requested_deprecated_apis{")?.split('}').next()?;
    let label =
        |name: &str| labels.split(',').find_map(|pair| pair.strip_prefix(name)?.strip_prefix("=\"")?.strip_suffix('"'));
    let (group, version, resource) = (label("group")?.into(), label("version")?.into(), label("resource")?.into());
    Some(RequestedApi { group, version, resource, removed_in: Version::parse(label("removed_release")?)? })
}

/// The beta APIs through which the object was written, and the removed volume plugins that it names.
fn old_uses(kind: &Kind, json: &[u8], to: Version) -> Vec<(Ref, Use)> {
    let has = |word: &str| memchr::memmem::find(json, word.as_bytes()).is_some();
    let has_volumes = *kind == Kind::POD || *kind == Kind::VOLUME;
    let removed =
        Removal::between(Version::FIRST, to).filter(|_| has_volumes).filter_map(|removal| removal.volume.as_ref());
    let plugins: Vec<&String> = removed.filter(|plugin| has(plugin)).collect();
    if plugins.is_empty() && (*kind == Kind::POD || !has("beta")) {
        return Vec::new();
    }
    let object: Value = serde_json::from_slice(json).unwrap_or_default();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let key = Ref::new(kind.clone(), &text(&object["metadata"]["namespace"]), &text(&object["metadata"]["name"]));
    let sources = || object["spec"]["volumes"].as_array().into_iter().flatten().chain([&object["spec"]]);
    let volumes = plugins
        .into_iter()
        .filter(|plugin| sources().any(|source| source.get(plugin).is_some()))
        .cloned()
        .map(Use::Volume);
    // Kubernetes' own controllers are upgraded with it.
    let writes = object["metadata"]["managedFields"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|entry| !text(&entry["manager"]).starts_with("kube-"));
    let apis = writes.map(|entry| Use::Api(text(&entry["apiVersion"]), text(&entry["manager"])));
    volumes.chain(apis).map(|used| (key.clone(), used)).collect()
}

#[test]
fn only_an_api_that_a_release_removes_counts() {
    let line = |release: &str| {
        format!(
            "apiserver_requested_deprecated_apis{{group=\"policy\",removed_release=\"{release}\",\
             resource=\"podsecuritypolicies\",subresource=\"\",version=\"v1beta1\"}} 1"
        )
    };
    assert_eq!(
        requested_api(&line("1.25")).map(|api| (api.resource, api.removed_in)),
        Some(("podsecuritypolicies".into(), Version(1, 25, 0)))
    );
    assert_eq!(requested_api(&line("")), None);
}
