use std::collections::BTreeMap;
use std::rc::Rc;

use crate::analysis::deletion::collector::{Effect, backlog};
use crate::analysis::deletion::complaints::{Complaint, complaints};
use crate::analysis::traffic::backends::{Backend, State};
use crate::rules::advice::backends::repair;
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
    may_pass: Always,
}

struct Unconvertible<'v> {
    crd: Item<'v, Crd>,
    backend: Option<Backend>,
    complaints: Vec<Complaint<'v>>,
    since: Time,
    likely: bool,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let all = complaints(view);
    let mut by_server: BTreeMap<String, Vec<Unconvertible>> = BTreeMap::new();
    for crd in view.model.suspects::<Crd>() {
        let Some(endpoint) = &crd.facts.conversion else { continue };
        let backend = endpoint.service.as_ref().map(|service| Backend::of(view, service));
        let has_recovered = |error| backend.as_ref().is_some_and(|backend| backend.has_recovered_from(error));
        let about_it = |complaint: &&Complaint| match &complaint.error {
            ApiError::Conversion(kind, error) => *kind == crd.facts.kind && !has_recovered(*error),
            _ => false,
        };
        let complaints: Vec<Complaint> = all.iter().filter(about_it).cloned().collect();
        let likely = complaints.is_empty()
            && crd.facts.lists_convert
            && backend.as_ref().is_some_and(|backend| is_misplaced(view, backend));
        let down = backend.as_ref().filter(|backend| backend.is_down() || likely);
        let starts = complaints
            .iter()
            .map(|complaint| complaint.since)
            .chain(down.map(|backend| backend.down_since(view, crd.meta.created)));
        let Some(since) = starts.min() else { continue };
        let server = backend.as_ref().map_or_else(|| crd.facts.kind.group().into(), |backend| backend.service.path());
        by_server.entry(server).or_default().push(Unconvertible { crd, backend, complaints, since, likely });
    }
    let mut faults = Vec::new();
    for (server, group) in by_server {
        let unlistable = group.iter().any(|each| each.crd.facts.lists_convert || !each.complaints.is_empty());
        let (effect, group) = (unlistable.then(|| Effect::of_unlistable(view)), Rc::new(group));
        faults.extend(group.iter().map(|each| {
            let group = group.clone();
            Fault::new(each.crd.key.clone(), each.since, move || explain(view, &group, effect))
                .group(&server)
                .explains(each.crd.key, Aspect::Serve)
                .explains_all(each.complaints.iter().filter_map(|complaint| complaint.symptom.clone()))
                .explains_all(effect.and_then(Effect::symptom))
                .supported_by_any(each.backend.as_ref().map(Backend::symptom))
                .needs_log(effect.and_then(|effect| effect.log(view)))
                .inferred_if(each.likely)
        }));
    }
    Faults::from_iter(faults)
}

/// A dump may be unable to show that the Service is absent. It probably is where a Service of that name exists in
/// another namespace and the garbage collector has stopped.
fn is_misplaced(view: &View, backend: &Backend) -> bool {
    let unseen = backend.state == State::Unknown && view.model.uid_of(&backend.service).is_none();
    unseen
        && view.model.all::<Service>(&Kind::SERVICE).any(|other| other.key.name == backend.service.name)
        && !backlog(view).is_empty()
}

fn explain(view: &View, group: &[Unconvertible], effect: Option<Effect>) -> Explanation {
    let Some(Unconvertible { backend, likely, .. }) = group.first() else { return Explanation::default() };
    let complaint = group.iter().flat_map(|each| &each.complaints).next();
    let error = complaint
        .and_then(|complaint| if let ApiError::Conversion(_, error) = complaint.error { Some(error) } else { None });
    let error = error.or(likely.then_some(CallError::NoService));
    let problem = match backend {
        Some(backend) if *likely => format!("{} seems not to exist", backend.service),
        Some(backend) => backend.problem(error),
        None => format!("its server {}", error.unwrap_or(CallError::Other).as_predicate()),
    };
    let names: Vec<&str> = group.iter().map(|each| each.crd.key.name.as_str()).collect();
    let subject = match names.as_slice() {
        [first, rest @ ..] if !rest.is_empty() => format!("{first} and {} more", rest.len()),
        names => names.concat(),
    };
    let harm = if effect.is_some() { "cannot be listed" } else { "cannot be read in other versions" };
    let explanation = Explanation::new(format!(
        "{subject} {harm}{}: the conversion webhook's {problem}",
        effect.map_or("", Effect::clause)
    ))
    .field("spec.conversion.webhook.clientConfig".to_string())
    .with(complaint, |explanation, complaint| complaint.quoted_in(explanation))
    .note(
        "The conversion webhook",
        format!(
            "It serves {}. While its {problem}, no namespace that holds such an object can finish deleting.",
            list(&names)
        ),
    )
    .with(effect, |explanation, effect| effect.noted_in(view, explanation))
    .with(names.first().filter(|_| complaint.is_none()), |explanation, name| {
        explanation.check("A list that fails confirms it.", kubectl(&["get", name, "-A"]))
    })
    .with(backend.as_ref(), |explanation, backend| repair(view, explanation, backend, error));
    let no_conversion = json!({"spec": {"conversion": {"strategy": "None", "webhook": null}}});
    let mut edits = group.iter().map(|each| Edit::merge_patch(each.crd.key, no_conversion.clone()));
    let title = "Turn conversion off. Objects are then relabelled, not converted, so fields that differ between \
                 versions can be lost. Never delete the CRD.";
    let turn_off = edits.next().map(|first| edits.fold(Fix::guess(title, first), Fix::then));
    explanation.fix(turn_off.map(|fix| fix.destructive().only_if("the webhook is gone for good")))
}
