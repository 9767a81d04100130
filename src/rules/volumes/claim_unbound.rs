use std::collections::HashMap;

use crate::analysis::pods::drivers;
use crate::analysis::pods::outlook::may_be_on_its_way;
use crate::rules::prelude::*;

rule! {
    /// A claim is missing or cannot bind: it has no class, no provisioner acts, or no volume matches.
    ///
    /// A claim that waits for its first consumer is not a finding.
    ///
    /// ## Fix
    ///
    /// Create what the finding names. A claim's class cannot be changed once it is set, so a wrong one takes a new
    /// claim.
    id: "claim-unbound",
    culprit: "the PersistentVolumeClaim",
    may_pass: Unless(
        "the claim has lost its volume, or it or its class does not exist and nothing is about to make it"
    ),
}

/// For each provisioner, the Deployments that may run it.
type Provisioners<'v> = HashMap<&'v Name, Vec<Item<'v, Workload>>>;

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut provisioners = Provisioners::new();
    let claims =
        view.model.suspects::<Claim>().filter(|claim| claim.facts.is_unbound() && claim.meta.deletion.is_none());
    claims.filter_map(|claim| unbound(view, claim, &mut provisioners)).chain(missing(view)).collect()
}

fn unbound<'v>(view: &'v View, claim: Item<'v, Claim>, provisioners: &mut Provisioners<'v>) -> Option<Fault<'v>> {
    let mut waiting = view.users_of(claim.key);
    waiting.retain(|pod| pod.is_active() && !pod.ready);
    let class = match &claim.facts.class {
        Some(name) => view.lookup::<StorageClass>(&Ref::global(Kind::STORAGE_CLASS, name)),
        None => Lookup::Unknown,
    };
    if !should_be_bound(view, claim, &class, &waiting) {
        return None;
    }
    let mut stopped_provisioners = Vec::new();
    if let Lookup::Found(class) = &class {
        let name = &class.facts.provisioner;
        let all = provisioners.entry(name).or_insert_with(|| drivers::workloads(view, name, &Kind::DEPLOYMENT));
        let stopped = all.iter().filter(|workload| workload.facts.ready == 0);
        stopped_provisioners.extend(stopped.map(|workload| Symptom::new(workload.key, Aspect::Ready)));
    }
    let asked = waiting.iter().map(|pod| pod.created).min().filter(|_| claim.facts.has_node);
    let since = claim.meta.created.max(asked.unwrap_or_default());
    let is_lost = claim.facts.phase == "Lost";
    let is_silent = !is_lost && warning(view, claim).is_none();
    let lacks_class = matches!(class, Lookup::Absent);
    let fault = Fault::new(claim.key.clone(), since, move || explain(view, claim, &class))
        .inferred_if(is_silent && !lacks_class)
        .may_be_lag_if(is_silent && !lacks_class)
        .likely_in_dump_if(view, is_silent && lacks_class)
        .settled_if(lacks_class || is_lost)
        .may_be_early_if(lacks_class)
        .explains(claim.key, Aspect::Serve)
        .explains_all(waiting.iter().flat_map(|pod| held_up(pod, claim.key)))
        .caused_by_any([Symptom::controller_manager_down()])
        .supported_by_any(stopped_provisioners);
    Some(fault)
}

/// A claim that waits for its first consumer is unbound by right.
fn should_be_bound(view: &View, claim: Item<Claim>, class: &Lookup<Item<StorageClass>>, waiting: &[&Pod]) -> bool {
    if claim.facts.phase == "Lost" || claim.facts.has_node {
        return true;
    }
    let scheduler_says = |problems: &[ClaimProblem]| waiting.iter().any(|pod| is_held_by(pod, problems));
    match class {
        Lookup::Found(class) if class.facts.waits_for_consumer => {
            scheduler_says(&[ClaimProblem::NoVolume, ClaimProblem::NoStorage])
        }
        Lookup::Found(_) | Lookup::Absent => true,
        Lookup::Unknown => {
            claim.facts.class.is_none()
                || view.model.observations(claim.key).next().is_some()
                || scheduler_says(&[ClaimProblem::Unbound, ClaimProblem::NoVolume])
        }
    }
}

/// The Event that says why the claim does not bind.
fn warning<'v>(view: &'v View, claim: Item<Claim>) -> Option<&'v Observation> {
    view.model
        .observations(claim.key)
        .find(|event| matches!(event.topic.signal, Signal::Warning | Signal::ClassMissing))
}

fn is_held_by(pod: &Pod, problems: &[ClaimProblem]) -> bool {
    pod.obstacles().iter().any(|obstacle| matches!(obstacle, Obstacle::Claim(problem) if problems.contains(problem)))
}

fn held_up(pod: &Pod, claim: &Ref) -> Vec<Symptom> {
    let volume = pod.claims().find(|(_, used)| used == claim).map(|(volume, _)| volume.clone()).unwrap_or_default();
    let aspects = if pod.node.is_empty() {
        vec![Aspect::Schedule]
    } else {
        vec![Aspect::Mount(volume), Aspect::Mount(Name::EMPTY)]
    };
    aspects.into_iter().map(|aspect| Symptom::new(&pod.key(), aspect)).collect()
}

/// The claims that pending pods name and that do not exist.
fn missing<'v>(view: &'v View) -> impl Iterator<Item = Fault<'v>> {
    let pending = view.model.troubled_pods().filter(|pod| pod.is_active() && pod.phase == Phase::Pending);
    pending.flat_map(move |pod| {
        let absent = move |claim: &Ref| {
            view.lacks(claim)
                || view.model.uid_of(claim).is_none() && is_held_by(pod, &[ClaimProblem::Missing(claim.name.clone())])
        };
        pod.claims().filter(move |(_, claim)| absent(claim)).map(move |(_, claim)| {
            let symptoms = held_up(pod, &claim);
            let is_ephemeral = pod.template.volumes.iter().any(|(_, source)| *source == VolumeSource::Ephemeral);
            let is_coming = is_ephemeral || may_be_on_its_way(view, &claim, &pod.key());
            let is_said = is_held_by(pod, &[ClaimProblem::Missing(claim.name.clone())]);
            Fault::new(claim.clone(), pod.created, move || explain_missing(view, &claim, pod))
                .likely_in_dump_if(view, !is_said)
                .may_be_lag_if(is_ephemeral || !is_said)
                .explains_all(symptoms)
                .settled_if(!is_coming)
                .may_be_early_if(true)
                .caused_by_any(is_ephemeral.then(Symptom::controller_manager_down))
        })
    })
}

fn explain_missing(view: &View, claim: &Ref, pod: &Pod) -> Explanation {
    let search = kubectl(&["get", "pvc", "-A", &format!("--field-selector=metadata.name={}", claim.name)]);
    let limit = view.model.all_in::<Quota>(&Kind::QUOTA, &claim.namespace).find_map(|quota| {
        let (used, hard) = quota.facts.of("requests.storage")?;
        Some(format!("; quota {} may have refused it ({used} of {hard} storage used)", quota.key.name))
    });
    let limit = limit.unwrap_or_default();
    Explanation::new(format!("Claim {} does not exist, so {} cannot start{limit}", claim.path(), view.workload_of(pod)))
        .condition(&pod.key(), pod.when_false("PodScheduled"))
        .check("See whether it was created in another namespace: a pod uses only its own.", search)
        .fix(Fix::by_hand("Create the claim, or correct claimName in the workload."))
}

fn explain(view: &View, claim: Item<Claim>, class: &Lookup<Item<StorageClass>>) -> Explanation {
    let warning = warning(view, claim);
    let awaited = view
        .model
        .observations(claim.key)
        .find(|observation| matches!(observation.topic.signal, Signal::AwaitingProvisioner(_)));
    let explanation = |problem: String| {
        Explanation::new(format!("Claim {} {problem}", claim.key.path())).observation(claim.key, warning.or(awaited))
    };
    let classes = kubectl(&["get", "storageclasses"]);
    let named = claim.facts.class.as_ref().and_then(Name::nonempty);
    let said_absent = warning.is_some_and(|observation| observation.topic.signal == Signal::ClassMissing);
    let no_volume = |explanation: Explanation| {
        let summary = format!("{}{}", explanation.summary, nearest_miss(view, claim.facts).unwrap_or_default());
        Explanation { summary, ..explanation }
            .check(
                "Compare the claim's size, access modes, class and selector with the volumes that are Available.",
                kubectl(&["get", "pv"]),
            )
            .fix(Fix::by_hand(
                "Create a PersistentVolume that matches. One that is Released does not bind again while it has its old \
                 claimRef.",
            ))
    };
    match (named, class) {
        _ if claim.facts.phase == "Lost" => {
            explanation(format!("has lost its PersistentVolume {}", claim.facts.volume))
                .fix(Fix::by_hand("Create the PersistentVolume again, under the same name and for the same storage."))
        }
        _ if !claim.facts.volume.is_empty() => {
            no_volume(explanation(format!("cannot bind to the PersistentVolume that it names, {}", claim.facts.volume)))
        }
        (Some(name), _) if said_absent || matches!(class, Lookup::Absent) => {
            explanation(format!("asks for StorageClass {name}, which does not exist"))
                .field("spec.storageClassName".to_string())
                .check("See which classes exist.", classes)
                .fix(Fix::by_hand(format!(
                    "Create a StorageClass named {name}, or create the claim again with a class that exists: the field \
                     cannot be changed."
                )))
        }
        (None, _) if claim.facts.class.is_none() => {
            let default = view.model.all::<StorageClass>(&Kind::STORAGE_CLASS).any(|class| class.facts.is_default);
            let why = if default { "" } else { "there is no default one, " };
            explanation(format!("names no StorageClass, {why}and no PersistentVolume matches it"))
                .field("spec.storageClassName".to_string())
                .check("See which classes exist.", classes)
                .fix(Fix::by_hand(
                    "Name a class in the claim, mark one as the default, or create a PersistentVolume that matches.",
                ))
        }
        (None, _) => no_volume(explanation("matches no PersistentVolume".into())),
        (_, Lookup::Found(class)) if class.facts.provisioner.ends_with("/no-provisioner") => {
            no_volume(explanation(format!("matches no PersistentVolume, and class {} makes none", class.key.name)))
        }
        (Some(name), _) => {
            let provisioner = match provisioner_name(class, awaited) {
                Some(provisioner) => format!("provisioner {provisioner}"),
                None => format!("the provisioner of class {name}"),
            };
            let events = describe(claim.key);
            match warning {
                Some(observation) => {
                    explanation(format!("is not bound: {provisioner} fails: {}", quoted(&gist(&observation.text))))
                        .check(
                            "Read the provisioner's whole error. It usually lacks a permission or a quota, or the \
                             StorageClass has a wrong parameter. It retries by itself.",
                            events,
                        )
                }
                None => explanation(format!("is not bound: {provisioner} does not act on it"))
                    .check("Read the claim's Events.", events)
                    .check(
                        "Check that this provisioner is installed and running, and that the class spells its name as \
                         the driver does.",
                        None,
                    ),
            }
        }
    }
}

fn provisioner_name(class: &Lookup<Item<StorageClass>>, awaited: Option<&Observation>) -> Option<String> {
    // For a class of an in-tree plugin, only the Event names the driver that has taken over.
    match (awaited.map(|event| &event.topic.signal), class) {
        (Some(Signal::AwaitingProvisioner(name)), _) if !name.is_empty() => Some(quoted(name)),
        (_, Lookup::Found(class)) => Some(class.facts.provisioner.to_string()),
        _ => None,
    }
}

/// How the largest free volume of the claim's class falls short of it, or who has the volumes if none is free.
fn nearest_miss(view: &View, claim: &Claim) -> Option<String> {
    let volumes = || view.model.all::<Volume>(&Kind::VOLUME).filter(|_| claim.volume.is_empty());
    let free = volumes().filter_map(|volume| Some((&volume.key.name, volume.facts.offer.as_deref()?)));
    let alike = free.filter(|(_, offer)| claim.class.as_ref() == Some(&offer.class));
    let Some((name, offer)) = alike.max_by_key(|(_, offer)| quantity(&offer.size).map(|bytes| bytes as u64)) else {
        let all_taken = volumes().next().is_some() && volumes().all(|volume| volume.facts.offer.is_none());
        return all_taken.then(|| ": every volume is bound to another claim, or reserved for one".into());
    };
    if quantity(&offer.size) < quantity(&claim.size) {
        return Some(format!(": it asks for {}, and the largest free one, {name}, has {}", claim.size, offer.size));
    }
    Some(match claim.access_modes.iter().find(|mode| !offer.access_modes.contains(mode)) {
        Some(mode) => format!(": the free volume {name} does not offer {mode}"),
        None => format!("; {name} is free, with {} as {}", offer.size, list(&offer.access_modes)),
    })
}
