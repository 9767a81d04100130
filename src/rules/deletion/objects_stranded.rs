use crate::rules::prelude::*;

rule! {
    /// Objects remain in a namespace that was forced away.
    ///
    /// Calling a namespace's `/finalize` removes the Namespace alone. Its objects stay in storage, cannot be changed,
    /// and come back when a namespace of that name is created. The finding is `info`, and covers the watched kinds.
    ///
    /// ## Fix
    ///
    /// Create the namespace again, clear what held it, and delete it in the ordinary way.
    id: "objects-stranded",
    culprit: "that Namespace",
}

fn find<'v>(view: &'v View) -> Vec<Fault<'v>> {
    let faults = view.population().filter(|(name, _)| view.lacks_namespace(name)).filter_map(|(name, count)| {
        let namespace = Ref::global(Kind::NAMESPACE, name);
        let read = view.probe(Probe::Exists { served: view.served(&Kind::NAMESPACE)?, object: namespace.clone() }, Urgency::Detail);
        if read.map_or(view.origin() != Origin::Dump, |answer| *answer != Answer::NotFound) {
            return None;
        }
        let objects = WATCHED.iter().flat_map(|resource| view.all_in::<Facts>(&resource.kind, name)).map(|item| (item.key.clone(), item.meta.created));
        let objects: Vec<(Ref, Time)> = objects.chain(view.families_in(name).flat_map(Family::pods).map(|pod| (pod.key(), pod.created))).collect();
        let since = view.undated(objects.iter().map(|(_, created)| *created).max().unwrap_or(view.now));
        let fault = Fault::new(namespace.clone(), since, move || {
            Account::new(format!("Namespace {name} no longer exists, but {} of it remain in storage", plural(count as usize, "object")))
                .note(format!("Namespace {name}"), "That happens when its /finalize is called while it has content.")
                .act(
                    "Create the namespace again, so that its objects can be changed. Its workloads may start again. Then clear what held it, and delete it.",
                    kubectl(&["create", "namespace", name]),
                )
        });
        let stranded = objects.iter().map(|(key, _)| Symptom::new(key, Aspect::Orphaned));
        Some(fault.severity(Severity::Info).grace(Grace::Deletion).explains(&namespace, Aspect::Orphaned).explains_all(stranded))
    });
    faults.collect()
}
