//! `why`: from one object to its root cause.

use std::collections::BTreeSet;

use super::args::Why;
use super::render::{Link, tally, words};
use super::source::Loaded;
use super::{Error, Exit, short_names};
use crate::api::Status;
use crate::diagnosis::{self, Chain};
use crate::model::{Facts, Kind, Model, Origin, Ref, WATCHED};
use crate::rules::{self, Faults, View};

pub(super) async fn run(flags: Why) -> Result<Exit, Error> {
    let typed = flags.name.as_ref().map_or(flags.object.clone(), |name| format!("{}/{name}", flags.object));
    let parts =
        typed.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty() && !name.contains('/'));
    let (word, name) = parts.ok_or_else(|| Error::NotAnObject(typed.clone()))?;

    let loaded = flags.source.load(None).await?;
    let kind = short_names::resolve(word, &loaded, flags.source.cluster.request_timeout).await;
    let (kind, namespaced) =
        kind.ok_or_else(|| Error::UnknownKind { word: word.into(), place: loaded.place.clone() })?;
    let view = View::new(&loaded.model, loaded.now);
    let faults = rules::run(&view);
    let object = if namespaced { locate(kind, name, &loaded, &faults)? } else { Ref::global(kind, name) };

    let spec = loaded.spec.clone().unwrap_or_default();
    let chains = diagnosis::why(&view, &faults, &spec, &object);
    let findings: Vec<_> = chains.iter().map(|chain| chain.finding.clone()).collect();
    let status =
        Status { counts: tally(&findings), findings, last_checked_time: Some(loaded.now.into()), ..Status::default() };
    let mut answer = loaded.answer(spec, status);
    answer.chains = chains.iter().map(links).collect();
    if chains.is_empty() {
        let doubt = doubt(&object, &loaded)?;
        answer.conclusive = doubt.is_none();
        answer.verdict =
            Some(doubt.as_ref().map_or(format!("{object} is fine"), |_| format!("No cause found for {object}")));
        answer.notes.extend(doubt);
    } else {
        answer.verdict = Some(format!("{object} has {}", words::count(chains.len() as i64, "root cause")));
    }
    answer.print(flags.output)?;
    Ok(if chains.is_empty() { Exit::Clear } else { Exit::Findings })
}

fn links(Chain { steps, finding }: &Chain) -> Vec<Link> {
    let steps = steps.iter().map(|step| Link { object: step.object.clone(), state: step.symptom.clone() });
    let cause = Link { object: words::culprit(&finding.culprit), state: format!("the root cause ({})", finding.rule) };
    steps.chain([cause]).collect()
}

/// Without `-n`: in the context's namespace, as for kubectl; failing that, in the only one that has it.
fn locate(kind: Kind, name: &str, loaded: &Loaded, faults: &Faults) -> Result<Ref, Error> {
    let within = |namespace: &str| Ref::new(kind.clone(), namespace, name);
    if let Some(namespace) = &loaded.namespace {
        return Ok(within(namespace));
    }
    let existing = loaded.model.population().map(|(namespace, _)| within(namespace));
    let existing = existing.filter(|object| loaded.model.uid_of(object).is_some());
    // A culprit need not exist, nor be of a kind that is listed.
    let blamed = faults.iter().map(|fault| &fault.culprit).filter(|it| it.kind == kind && it.name == name).cloned();
    let candidates: BTreeSet<Ref> = existing.chain(blamed).collect();
    let usual = within(loaded.usual_namespace.as_deref().unwrap_or("default"));
    match candidates.first() {
        Some(only) if candidates.len() == 1 => Ok(only.clone()),
        Some(_) if !candidates.contains(&usual) => {
            let namespaces: Vec<&str> = candidates.iter().take(20).map(|object| object.namespace.as_str()).collect();
            Err(Error::Ambiguous { object: format!("{kind} {name}"), namespaces: namespaces.join(", ") })
        }
        _ => Ok(usual),
    }
}

/// Why an object that no fault touches cannot be called fine.
fn doubt(object: &Ref, Loaded { model, place, .. }: &Loaded) -> Result<Option<String>, Error> {
    if model.uid_of(object).is_some() {
        return Ok(unexplained(object, model));
    }
    let (name, place) = (object.to_string(), place.clone());
    if model.origin() == Origin::Dump || model.is_complete(&object.kind, &object.namespace) {
        return Err(Error::NoSuchObject { object: name, place });
    }
    match WATCHED.iter().find(|resource| resource.kind == object.kind) {
        Some(resource) => Err(Error::UnseenObject { object: name, place, resource: resource.qualified_plural() }),
        None => Ok(Some(format!(
            "No finding involves it. Objects of kind {} are not read, so it may not exist.",
            object.kind
        ))),
    }
}

fn unexplained(object: &Ref, model: &Model) -> Option<String> {
    let state = match (model.pod(object), model.get::<Facts>(object)) {
        (Some(pod), _) if pod.deletion().is_some() => "is being deleted",
        (Some(pod), _) if pod.trouble.is_some() && !pod.ready => "is not ready",
        (_, Some(item)) if item.meta.deletion.is_some() => "is being deleted",
        (_, Some(item)) => match item.facts {
            Facts::Workload(workload) if workload.batch.is_none() && workload.ready < workload.desired => {
                "is not ready"
            }
            Facts::Claim(claim) if claim.is_unbound() => "is not bound",
            Facts::Service(_) if model.has_ready_endpoints(object) == Some(false) => "has no ready endpoints",
            _ => return None,
        },
        _ => return None,
    };
    Some(format!("It {state}, and no rule finds a fault behind that."))
}
