use crate::rules::prelude::*;

rule! {
    /// An owner reference crosses namespaces or scopes, or names a kind that is not served.
    ///
    /// The garbage collector deletes a dependent whose owner is in another namespace, as often as it is created. Only
    /// an Event tells, so that finding lasts an hour. A cluster-scoped object with a namespaced owner, or any object
    /// whose owner's kind is not served, is never collected.
    ///
    /// ## Fix
    ///
    /// Correct whatever writes the reference. An owner must be in the dependent's namespace, or cluster-scoped.
    id: "owner-reference-invalid",
    culprit: "the dependent",
    may_pass: Never,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut faults: Vec<Fault> = reported(view).collect();
    for (kind, owners) in view.model.dangling_owners() {
        let unserved = is_unserved(view, kind);
        if !unserved && view.is_namespaced(kind) != Some(true) {
            continue;
        }
        // Owners sort by namespace, so those that cluster-scoped objects name come first.
        for owner in owners.map(|dangling| dangling.owner).take_while(|owner| unserved || owner.namespace.is_empty()) {
            let objects = view.model.owned_objects(owner).map(|(item, _)| (item.key.clone(), item.meta.created));
            let pods = view.model.owned_replicas(owner).flat_map(|(replicas, _)| replicas.pods());
            for (dependent, created) in objects.chain(pods.map(|pod| (pod.key(), pod.created))) {
                let subject = dependent.clone();
                let fault = Fault::new(dependent.clone(), view.undated(created), move || {
                    never_collected(view, &subject, owner, unserved)
                });
                let fault = fault.explains(&dependent, Aspect::Orphaned);
                faults.push(if unserved { fault.group(kind.as_str()).grace(Grace::Deletion) } else { fault });
            }
        }
    }
    Faults::from_iter(faults)
}

/// Kubernetes' own groups have no dot or end in k8s.io, and may be served with no CRD.
fn is_unserved(view: &View, kind: &Kind) -> bool {
    let group = kind.group();
    let custom = group.contains('.') && !group.ends_with(".k8s.io") && !group.ends_with(".openshift.io");
    let aggregated = || {
        view.model
            .suspects::<ApiService>()
            .any(|api| api.key.name.ends_with(&format!(".{group}")) && api.facts.service.is_some())
    };
    custom
        && !view.model.has_seen(kind)
        && view.crd_of(kind).is_none()
        && view.lacks(&Ref::global(Kind::CRD, ""))
        && !aggregated()
}

fn reported<'v>(view: &'v View) -> impl Iterator<Item = Fault<'v>> {
    let observations = view.model.lasting_observations().filter(|(_, observation)| {
        observation.topic.signal == Signal::OwnerInOtherNamespace && !view.reached(observation.last.plus(EVENT_MEMORY))
    });
    // A dependent that exists, and whose owners all exist, has been corrected.
    let corrected = |dependent: &Ref| {
        view.model.uid_of(dependent).is_some()
            && view.owners_of(dependent).iter().all(|owner| view.model.uid_of(&owner.object).is_some())
    };
    observations.filter(move |(dependent, _)| !corrected(dependent)).map(|(dependent, observation)| {
        Fault::new(dependent.clone(), observation.first, move || explain_reported(dependent, observation))
            .explains(dependent, Aspect::Orphaned)
            .rank(1)
    })
}

fn explain_reported(dependent: &Ref, observation: &Observation) -> Explanation {
    let fate = if dependent.namespace.is_empty() {
        "a namespaced owner, so it is never collected"
    } else {
        "an owner in another namespace, so the garbage collector deletes it"
    };
    Explanation::new(format!("{dependent} names {fate}"))
        .field("metadata.ownerReferences".to_string())
        .observation(dependent, observation)
        .fix(Fix::by_hand(
            "Correct whatever writes this object: an owner must be in the same namespace, or cluster-scoped. Across \
             namespaces, use a label and a finalizer.",
        ))
}

fn never_collected(view: &View, dependent: &Ref, owner: &Ref, unserved: bool) -> Explanation {
    let why = if unserved {
        format!("the kind {} is not served", owner.kind.as_str())
    } else {
        "a cluster-scoped object cannot have a namespaced owner".into()
    };
    let place = view.owners_of(dependent).iter().position(|named| named.object == *owner);
    let removal = place.map(|place| {
        let path = format!("/metadata/ownerReferences/{place}");
        let unchanged = json!({"op": "test", "path": format!("{path}/name"), "value": owner.name});
        Edit::json_patch(dependent, json!([unchanged, {"op": "remove", "path": path}]))
    });
    Explanation::new(format!(
        "{dependent} is never collected: it names {} {} as its owner, and {why}",
        owner.kind, owner.name
    ))
    .field("metadata.ownerReferences".to_string())
    .note(dependent, format!("The garbage collector cannot look up its owner: {why}."))
    .when(unserved, |explanation| {
        explanation.fix(
            Fix::by_hand(
                "Delete it. Installing that kind again makes the collector delete it too, as its owner will not exist.",
            )
            .only_if("the object is a leftover")
            .destructive(),
        )
    })
    .fix(Fix::change(
        "Remove the reference, and correct whatever wrote it. The object stays.",
        dependent,
        removal,
    ))
}
