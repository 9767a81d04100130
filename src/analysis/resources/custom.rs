//! The custom resources that are not well, and how they hang together with each other and with built-in objects.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::analysis::View;
use crate::analysis::traffic::resolve::{Peer, resolve};
use crate::analysis::traffic::webhooks::CONFIGURATIONS;
use crate::cause::{Aspect, Fault, Symptom};
use crate::knowledge::{ApiError, ProgramError};
use crate::model::{
    AddOnKind, Custom, Facts, Health, Item, Reference, Route, Service, Source, Time, Webhooks, Workload, controller,
};
use crate::text::{Kind, Name, Ref};

/// How many resources a chain may pass through that have no fault of their own.
const LONGEST_GAP: usize = 4;

#[derive(Default)]
struct Index {
    by_name: HashMap<Name, Vec<Ref>>,
    /// By the built-in object that they make.
    makers: HashMap<Ref, Vec<Ref>>,
    /// The failing ones, by the name of what they need.
    failing_users: HashMap<Name, Vec<(Reference, Ref)>>,
    /// The workloads that lack pods, by the tool that deploys them.
    deployed: HashMap<String, Vec<Ref>>,
}

/// Those of which more than a verdict is kept: none is simply well.
pub fn notable_resources<'m>(view: &View<'m>) -> impl Iterator<Item = Item<'m, Custom>> + use<'m> {
    let routes = view.model.suspects::<Route>().filter_map(|Item { key, meta, facts }| {
        Some(Item { key, meta, facts: facts.verdict.as_deref().filter(|it| it.needs_attention())? })
    });
    view.model.suspects::<Custom>().chain(routes)
}

pub fn custom_resource<'m>(view: &View<'m>, key: &Ref) -> Option<&'m Custom> {
    view.model.get::<Facts>(key)?.facts.verdict()
}

fn resource_index(view: &View) -> Rc<Index> {
    view.shared(|| {
        let mut index = Index::default();
        for resource in notable_resources(view) {
            index.by_name.entry(resource.key.name.clone()).or_default().push(resource.key.clone());
            for needed in resource.facts.details().needs.iter().filter(|_| resource.facts.health == Health::Failing) {
                index
                    .failing_users
                    .entry(needed.name.clone())
                    .or_default()
                    .push((needed.clone(), resource.key.clone()));
            }
            for made in resource.facts.details().makes.iter().filter_map(Reference::built_in) {
                index.makers.entry(made).or_default().push(resource.key.clone());
            }
        }
        for workload in view.model.suspects::<Workload>().filter(|_| !index.by_name.is_empty()) {
            let Some(tool) = &workload.meta.managed_by else { continue };
            index.deployed.entry(tool.object_name().into()).or_default().push(workload.key.clone());
        }
        index
    })
}

/// That a resource which should make this object, such as a Secret, does not work.
pub fn failing_producers(view: &View, object: &Ref) -> Vec<Symptom> {
    let makers = resource_index(view).makers.get(object).cloned().unwrap_or_default();
    makers.iter().map(|maker| Symptom::new(maker, Aspect::Serve)).collect()
}

/// The same, for every Secret that the pods behind a Service mount.
pub fn failing_secret_producers(view: &View, service: &Ref) -> Vec<Symptom> {
    let Some(service) = view.model.get::<Service>(service) else { return Vec::new() };
    let selected = view.replicas_behind(service);
    let sources = selected
        .flat_map(|it| &it.template.volumes)
        .filter_map(|(_, source)| if let Source::Config(all) = source { Some(all) } else { None });
    sources
        .flatten()
        .filter(|it| it.secret)
        .flat_map(|it| failing_producers(view, &service.key.beside(Kind::SECRET, &it.name)))
        .collect()
}

/// The failing resources that name this built-in object.
pub fn failing_users_of(view: &View, object: &Ref) -> impl Iterator<Item = Ref> {
    let users = resource_index(view).failing_users.get(&object.name).cloned().unwrap_or_default();
    users.into_iter().filter(|(needed, _)| needed.names(object)).map(|(_, user)| user)
}

/// The symptoms of other objects that would explain why this one does not work.
pub fn prerequisites_of(view: &View, resource: Item<Custom>) -> Vec<Symptom> {
    let (index, details) = (resource_index(view), resource.facts.details());
    let (mut symptoms, mut level, mut seen) = (Vec::new(), vec![resource.key.clone()], vec![resource.key.clone()]);
    for _ in 0..LONGEST_GAP {
        let mut next = Vec::new();
        for key in &level {
            let needs = custom_resource(view, key).into_iter().flat_map(|it| &it.details().needs);
            for needed in needs {
                next.extend(
                    index.by_name.get(&needed.name).into_iter().flatten().filter(|it| needed.names(it)).cloned(),
                );
                symptoms.extend(needed.built_in().into_iter().flat_map(|object| failing_producers(view, &object)));
            }
            let owned = view.model.owned_objects(key).map(|(item, _)| item.key);
            next.extend(owned.filter(|it| custom_resource(view, it).is_some_and(|it| it.details.is_some())).cloned());
        }
        // A child names its parent too, but it is the parent that waits for the child.
        next.retain(|key| !seen.contains(key) && !view.with_controllers(resource.key).any(|owner| owner == *key));
        seen.extend(next.iter().cloned());
        symptoms.extend(next.iter().map(|key| Symptom::new(key, Aspect::Serve)));
        next.retain(|key| custom_resource(view, key).is_some_and(|it| it.health != Health::Failing));
        level = next;
    }
    if !details.statement.is_aside {
        let owned = view.model.owned_objects(resource.key).map(|(item, _)| item.key).filter(|it| it.kind.is_workload());
        symptoms.extend(owned.chain([resource.key]).map(|key| Symptom::new(key, Aspect::Ready)));
    }
    if details.statement.follows {
        let labelled = [resource.key.path(), resource.key.name.to_string()].map(|name| index.deployed.get(&name));
        let listed = details.makes.iter().chain(&details.needs).filter_map(Reference::built_in);
        for object in labelled.into_iter().flatten().flatten().cloned().chain(listed) {
            symptoms.extend([Aspect::Ready, Aspect::Serve, Aspect::Admit].map(|aspect| Symptom::new(&object, aspect)));
        }
        let made = details
            .makes
            .iter()
            .flat_map(|made| index.by_name.get(&made.name).into_iter().flatten().filter(|it| made.names(it)));
        symptoms.extend(made.map(|key| Symptom::new(key, Aspect::Serve)));
    }
    symptoms.extend(unreachable_peers_of(view, resource));
    symptoms.retain(|symptom| *symptom != Symptom::new(resource.key, Aspect::Serve));
    symptoms.sort();
    symptoms.dedup();
    symptoms
}

/// The webhooks and Services that its controller says it fails to call.
fn unreachable_peers_of(view: &View, resource: Item<Custom>) -> Vec<Symptom> {
    let event = view.model.observations(resource.key).next().map(|event| &event.text);
    let mut symptoms = Vec::new();
    for text in event.into_iter().chain([&resource.facts.details().statement.message]).filter(|it| !it.is_empty()) {
        for error in ApiError::parse_all(text) {
            let ApiError::Admission(name, _) = error else { continue };
            let all = CONFIGURATIONS.into_iter().flat_map(|kind| view.model.all::<Webhooks>(&kind));
            let named = all.filter(|it| it.facts.0.iter().any(|webhook| webhook.name == name));
            symptoms.extend(named.map(|it| Symptom::new(it.key, Aspect::Serve)));
        }
        let error = ProgramError::parse(text).filter(|error| error.problem.is_no_connection());
        for address in error.iter().flat_map(|error| &error.peers) {
            if let Peer::Service(service) = resolve(view, &resource.key.namespace, address) {
                symptoms.push(Symptom::new(&service, Aspect::Serve));
            }
        }
    }
    symptoms
}

/// Whether it is an attempt that a later one has replaced, or that its owner no longer needs.
pub fn is_superseded(view: &View, run: Item<Custom>) -> bool {
    /// The newest of each series that has ended.
    struct Newest(BTreeMap<(Kind, Name, String), Time>);
    if !run.facts.details().statement.is_final {
        return false;
    }
    let owner = controller(&run.meta.owners).and_then(|owner| custom_resource(view, &owner.object));
    if AddOnKind::of(&run.key.kind).is_some_and(|it| it.one_run)
        && owner.is_some_and(|it| it.health == Health::Well && it.details().expires.is_some())
    {
        return true;
    }
    let newest = view.shared(|| {
        let mut kinds: Vec<&Kind> =
            notable_resources(view).filter(|it| it.facts.details().statement.is_final).map(|it| &it.key.kind).collect();
        kinds.dedup();
        let mut newest = BTreeMap::new();
        let runs = kinds.into_iter().flat_map(|kind| view.model.all::<Custom>(kind));
        for other in runs.filter(|it| matches!(it.facts.health, Health::Well | Health::Failing)) {
            let known: &mut Time = newest.entry(series_of(other)).or_default();
            *known = other.meta.created.max(*known);
        }
        Newest(newest)
    });
    newest.0.get(&series_of(run)).is_some_and(|newest| *newest > run.meta.created)
}

/// The runs of one piece of work differ in a last part of their names that is a date, a number or random.
fn series_of(run: Item<Custom>) -> (Kind, Name, String) {
    let is_random = |part: &str| part.len() == 5 && !part.contains(['a', 'e', 'i', 'o', 'u']);
    let is_serial = |part: &str| part.contains(|c: char| c.is_ascii_digit()) || is_random(part);
    let mut stem = run.key.name.as_str();
    while let Some((rest, _)) = stem.rsplit_once('-').filter(|(_, last)| is_serial(last)) {
        stem = rest;
    }
    (run.key.kind.clone(), run.key.namespace.clone(), stem.into())
}

impl Fault<'_> {
    /// For a custom resource that does not do its job, whatever the reason.
    pub fn of_resource(self, view: &View, resource: Item<Custom>) -> Self {
        let fault = self.explains(resource.key, Aspect::Serve).caused_by_any(prerequisites_of(view, resource));
        // So that a last resort such as `workload-unavailable` on its pods gives way to it.
        if resource.facts.details().statement.is_aside { fault } else { fault.explains(resource.key, Aspect::Ready) }
    }
}
