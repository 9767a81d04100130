use std::collections::BTreeMap;
use std::rc::Rc;

use super::backends::{Backend, State};
use super::collector::{Effect, backlog};
use super::complaints::{Complaint, complaints};
use crate::rules::prelude::*;

rule! {
    /// A CRD's conversion webhook is missing, has no endpoints or fails TLS, so the resource cannot be listed.
    ///
    /// Namespaces that hold its objects cannot finish. Up to 1.31 the garbage collector stalls in every namespace,
    /// often only at the controller manager's next restart. All CRDs that call one Service are one finding.
    ///
    /// ## Fix
    ///
    /// Bring the webhook back. Only if it is gone for good, set the conversion strategy to `None`. Never delete the
    /// CRD: that deletes all its objects.
    id: "conversion-webhook-down",
    culprit: "the CustomResourceDefinition; the first by name where one Service backs several",
}

struct Dead<'v> {
    crd: Item<'v, Crd>,
    backend: Option<Backend>,
    complaints: Vec<Complaint<'v>>,
    since: Time,
    likely: bool,
}

fn find<'v>(view: &'v View) -> Faults<'v> {
    let all = complaints(view);
    let mut by_server: BTreeMap<String, Vec<Dead>> = BTreeMap::new();
    for crd in view.suspects::<Crd>() {
        let Some(endpoint) = &crd.facts.conversion else { continue };
        let backend = endpoint.service.as_ref().map(|service| Backend::of(view, service));
        let about_it = |complaint: &&Complaint| matches!(&complaint.error, ApiError::Conversion(kind, error) if *kind == crd.kind && !backend.as_ref().is_some_and(|backend| backend.has_recovered_from(*error)));
        let complaints: Vec<Complaint> = all.iter().filter(about_it).cloned().collect();
        let likely = complaints.is_empty()
            && crd.lists_convert
            && backend.as_ref().is_some_and(|backend| is_misplaced(view, backend));
        let down = backend.as_ref().filter(|backend| backend.is_down() || likely);
        let starts = complaints
            .iter()
            .map(|complaint| complaint.since)
            .chain(down.map(|backend| backend.down_since(view, crd.meta.created)));
        let Some(since) = starts.min() else { continue };
        let server = backend.as_ref().map_or_else(|| crd.kind.group().into(), |backend| backend.service.path());
        by_server.entry(server).or_default().push(Dead { crd, backend, complaints, since, likely });
    }
    let mut faults = Vec::new();
    for (server, group) in by_server {
        let unlistable = group.iter().any(|dead| dead.crd.lists_convert || !dead.complaints.is_empty());
        let (effect, group) = (unlistable.then(|| Effect::of_unlistable(view)), Rc::new(group));
        faults.extend(group.iter().map(|dead| {
            let group = group.clone();
            Fault::new(dead.crd.key.clone(), dead.since, move || tell(view, &group, effect))
                .group(&server)
                .explains(dead.crd.key, Aspect::Serve)
                .explains_all(dead.complaints.iter().filter_map(|complaint| complaint.symptom.clone()))
                .explains_all(effect.and_then(Effect::symptom))
                .rests_on_any(dead.backend.as_ref().map(Backend::symptom))
                .likely_if(dead.likely)
        }));
    }
    Faults::from_iter(faults)
}

/// A dump may not show that the Service is absent. Its namesake in another namespace, and a collector that has stopped, do.
fn is_misplaced(view: &View, backend: &Backend) -> bool {
    let unseen = backend.state == State::Unknown && view.uid_of(&backend.service).is_none();
    unseen
        && view.all::<Service>(&Kind::SERVICE).any(|other| other.key.name == backend.service.name)
        && !backlog(view).is_empty()
}

fn tell(view: &View, group: &[Dead], effect: Option<Effect>) -> Account {
    let Some(Dead { backend, likely, .. }) = group.first() else { return Account::default() };
    let complaint = group.iter().flat_map(|dead| &dead.complaints).next();
    let error = complaint
        .and_then(|complaint| if let ApiError::Conversion(_, error) = complaint.error { Some(error) } else { None });
    let error = error.or(likely.then_some(CallError::NoService));
    let problem = match backend {
        Some(backend) if *likely => format!("{} seems not to exist", backend.service),
        Some(backend) => backend.problem(error),
        None => format!("its server {}", error.unwrap_or(CallError::Other).as_predicate()),
    };
    let names: Vec<&str> = group.iter().map(|dead| dead.crd.key.name.as_str()).collect();
    let subject = match names.as_slice() {
        [first, rest @ ..] if !rest.is_empty() => format!("{first} and {} more", rest.len()),
        names => names.concat(),
    };
    let harm = if effect.is_some() { "cannot be listed" } else { "cannot be read in other versions" };
    let account = Account::new(format!(
        "{subject} {harm}{}: the conversion webhook's {problem}",
        effect.map_or("", Effect::clause)
    ))
    .field("spec.conversion.webhook.clientConfig".to_string())
    .with(complaint, |account, complaint| complaint.quoted_in(account))
    .note(
        "The conversion webhook",
        format!(
            "It serves {}. While its {problem}, no namespace that holds such an object can finish deleting.",
            list(&names)
        ),
    )
    .with(effect, |account, effect| effect.noted_in(view, account))
    .with(names.first().filter(|_| complaint.is_none()), |account, name| {
        account.check("A list that fails confirms it.", kubectl(&["get", name, "-A"]))
    })
    .with(backend.as_ref(), |account, backend| backend.repair(view, account, error));
    let none = json!({"spec": {"conversion": {"strategy": "None", "webhook": null}}}).to_string();
    account.step(
        Risk::Destructive,
        "If the webhook is gone for good, turn conversion off. Objects are then relabelled, not converted, so fields \
         that differ between versions can be lost. Never delete the CRD.",
        kubectl(&[&["patch", "customresourcedefinition"], names.as_slice(), &["--type=merge", "-p", &none]].concat()),
    )
}
