use std::collections::BTreeMap;
use std::rc::Rc;

use crate::analysis::collector::waits_for_collector;
use crate::analysis::deletions::terminating_namespaces;
use crate::analysis::deletions::waits_for_kubelet;
use crate::analysis::deletions::{Terminating, can_see, terminating_objects};
use crate::analysis::finalizers::*;
use crate::rules::prelude::*;

rule! {
    /// A deleted object keeps a finalizer that nothing removes.
    ///
    /// The rule looks for the controller that should remove it, by well-known finalizers, the field manager that set it
    /// and its API group. Where that controller is gone or broken, the finalizer is one finding; otherwise there is one
    /// for each namespace. Where the objects may not be read, a namespace's conditions still name the finalizer.
    ///
    /// ## Fix
    ///
    /// Repair or reinstall the controller, so that it cleans up. Removing the finalizer leaks whatever it guarded: do so
    /// only when the controller is gone for good. Reinstalling Argo CD or Flux deletes everything that the objects manage.
    id: "finalizer-stuck",
    culprit: "the oldest object that holds it; the Namespace where the objects may not be read",
}

const MOST_PATCHED: usize = 20;

struct Stuck<'v> {
    finalizer: &'v Name,
    keeper: FinalizerController,
    /// The oldest first.
    holders: Vec<Terminating<'v>>,
    /// The terminating namespaces that name the finalizer on objects that cannot be seen.
    namespaces: Vec<(Item<'v, Namespace>, Time)>,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut all = terminating_objects(view);
    all.sort_by_key(|held| held.created);
    let mut keepers = BTreeMap::new();
    let mut groups: BTreeMap<String, Stuck> = BTreeMap::new();
    let mut note = |finalizer: &'v Name,
                    holder: Option<&Terminating<'v>>,
                    namespace: Option<(Item<'v, Namespace>, Time)>| {
        let keeper: &FinalizerController = keepers.entry(finalizer).or_insert_with(|| {
            let added_by = holder.and_then(|held| held.deletion.added_by.iter().find(|(added, _)| added == finalizer));
            let only_resource = namespace.and_then(|(namespace, _)| match namespace.facts.remaining.as_slice() {
                [(resource, _)] => resource.split_once('.').map(|(_, group)| group),
                _ => None,
            });
            let group = holder.map(|held| held.key.kind.group()).or(only_resource).unwrap_or_default();
            FinalizerController::find(view, finalizer, group, added_by.map(|(_, manager)| manager))
        });
        let home = holder.map(|held| &held.key).or(namespace.map(|(namespace, _)| namespace.key)).and_then(Ref::home);
        let key = match (&keeper.state, home) {
            (ControllerState::Gone | ControllerState::Broken(_), _) | (_, None) => finalizer.to_string(),
            (_, Some(home)) => format!("{finalizer}\n{home}"),
        };
        let stuck = groups.entry(key).or_insert_with(|| Stuck {
            finalizer,
            keeper: keeper.clone(),
            holders: Vec::new(),
            namespaces: Vec::new(),
        });
        stuck.holders.extend(holder.cloned());
        stuck.namespaces.extend(namespace);
    };
    for held in &all {
        held.deletion
            .finalizers
            .iter()
            .filter(|finalizer| is_due(view, held, finalizer, &all))
            .for_each(|finalizer| note(finalizer, Some(held), None));
    }
    for (namespace, deletion) in terminating_namespaces(view) {
        let name = &namespace.key.name;
        let seen: Option<Vec<bool>> =
            namespace.remaining.iter().map(|(resource, _)| can_see(view, resource, name)).collect();
        if seen.is_some_and(|seen| seen.is_empty() || seen.contains(&false)) {
            let shown =
                |finalizer: &Name| all.iter().any(|held| held.key.namespace == *name && held.deletion.has(finalizer));
            let since = deletion.due.max(namespace.progressed.unwrap_or_default());
            let hidden = namespace.facts.finalizers.iter().filter(|(finalizer, _)| !shown(finalizer));
            hidden.for_each(|(finalizer, _)| note(finalizer, None, Some((namespace, since))));
        }
    }
    groups.into_iter().flat_map(|(key, stuck)| faults(view, &key, &Rc::new(stuck))).collect()
}

/// False where the finalizer rightly waits for something else, which is another rule's to report.
fn is_due(view: &View, held: &Terminating, finalizer: &str, all: &[Terminating]) -> bool {
    if finalizer == ORPHAN || finalizer == FOREGROUND && waits_for_collector(view, held, all) {
        return false;
    }
    if held.key.kind == Kind::CLAIM {
        return !held.deletion.has(CLAIM_PROTECTION) || view.users_of(&held.key).iter().all(|pod| pod.node.is_empty());
    }
    if held.key.kind == Kind::VOLUME && held.deletion.has(VOLUME_PROTECTION) {
        return finalizer == VOLUME_PROTECTION;
    }

    !(finalizer == FOREGROUND && held.owns_any(all))
        && view.model.pod(&held.key).is_none_or(|pod| !waits_for_kubelet(pod))
}

fn faults<'v>(view: &'v View, key: &str, stuck: &Rc<Stuck<'v>>) -> Vec<Fault<'v>> {
    let waits_for_others =
        [CLAIM_PROTECTION, VOLUME_PROTECTION, CRD_CLEANUP, FOREGROUND].contains(&stuck.finalizer.as_str());
    let objects = stuck
        .holders
        .iter()
        .map(|held| (&held.key, held.stuck_since(view), held.created, Vec::from_iter(held.resource(view))));
    let namespaces = stuck.namespaces.iter().map(|(namespace, since)| {
        (
            namespace.key,
            *since,
            Time::NEVER,
            namespace.remaining.iter().map(|(resource, _)| resource.to_string()).collect(),
        )
    });
    let faults = objects.chain(namespaces).map(|(object, since, created, resources)| {
        let (shared, culprit) = (stuck.clone(), object.clone());
        let own_resource = (object.kind == Kind::CRD).then(|| Symptom::unlistable(&object.name));
        let fault = Fault::new(object.clone(), since, move || explain(view, &shared, &culprit))
            .group(key)
            .rank(created.after(Time::EPOCH))
            .of_deletion()
            .explains(object, Aspect::Delete)
            .caused_by(object, Aspect::Update)
            .caused_by_any(resources.iter().map(|resource| Symptom::unlistable(resource)).chain(own_resource))
            .supported_by_any(stuck.keeper.broken.iter().map(|workload| Symptom::new(workload, Aspect::Ready)))
            .caused_by_any(
                stuck
                    .keeper
                    .known
                    .filter(|known| known.is_controller_manager())
                    .map(|_| Symptom::controller_manager_down()),
            )
            .caused_by_any((*stuck.finalizer == FOREGROUND).then(Symptom::controller_manager_down));
        let fault = if object.kind == Kind::NODE { of_node(fault, object, &stuck.keeper) } else { fault };
        if waits_for_others { fault.unless_explained() } else { fault }
    });
    faults.collect()
}

/// A node's finalizer is there to drain it first, so a controller that may be running waits for whatever holds that up.
fn of_node<'v>(fault: Fault<'v>, node: &Ref, keeper: &FinalizerController) -> Fault<'v> {
    let fault = fault.grace(Grace::Disruption);
    match keeper.state {
        ControllerState::Gone | ControllerState::Broken(_) => fault,
        _ => fault.caused_by(node, Aspect::Drain).caused_by(node, Aspect::Host),
    }
}

fn explain(view: &View, stuck: &Stuck, culprit: &Ref) -> Explanation {
    let Stuck { finalizer, keeper, holders, namespaces } = stuck;
    let holder = holders.iter().find(|held| held.key == *culprit);
    let controller = keeper.known.map_or("its controller", |known| known.name);
    let failure = view.model.leads(culprit).find(|lead| lead.signal == Signal::CleanupFailed);
    let acts = !matches!(keeper.state, ControllerState::Gone | ControllerState::Broken(_));
    let state = match &keeper.state {
        _ if **finalizer == CRD_CLEANUP => "its objects are not all gone".into(),
        _ if **finalizer == FOREGROUND => "its dependents are not all gone".into(),
        _ if **finalizer == VOLUME_PROTECTION => "it is still bound to a claim".into(),
        _ if acts && let Some(lead) = failure => format!("its clean-up fails: {}", quoted(&gist(&lead.text))),
        ControllerState::Running(workload) => format!("{workload} runs but does not remove it"),
        ControllerState::Broken(workload) => format!("{workload}, which should remove it, has no ready pod"),
        ControllerState::Gone if keeper.known.is_some() => format!("{controller} is gone"),
        ControllerState::Gone => "no controller for it is found".into(),
        ControllerState::Outside | ControllerState::Unknown => format!("{controller} does not remove it"),
    };
    let explanation = match (holder, namespaces.iter().find(|(namespace, _)| namespace.key == culprit)) {
        (Some(held), _) => {
            let others =
                if holders.len() > 1 { format!(" and {} more keep", holders.len() - 1) } else { " keeps".into() };
            let added_by = held.deletion.added_by.iter().find(|(added, _)| added == *finalizer);
            let added_by =
                added_by.map_or(String::new(), |(_, manager)| format!(" The field manager {manager} set {finalizer}."));
            let deleted = held.deletion.requested();
            Explanation::new(format!("{culprit}{others} the finalizer {finalizer}: {state}"))
                .field("metadata.finalizers".to_string())
                .note(
                    culprit,
                    format!(
                        "It was deleted at {deleted}, and has the finalizers {}.{added_by}",
                        list(&held.deletion.finalizers)
                    ),
                )
        }
        (None, Some((namespace, _))) => {
            let resources: Vec<&str> = namespace.remaining.iter().map(|(resource, _)| resource.as_str()).collect();
            let columns = "custom-columns=KIND:.kind,NAME:.metadata.name,FINALIZERS:.metadata.finalizers";
            let what = if resources.is_empty() { "Objects".into() } else { list(&resources) };
            Explanation::new(format!("{what} in namespace {} keep the finalizer {finalizer}: {state}", culprit.name))
                .condition(culprit, namespace.conditions.get("NamespaceFinalizersRemaining"))
                .condition(culprit, namespace.conditions.get("NamespaceContentRemaining"))
                .when(!resources.is_empty(), |explanation| {
                    explanation.check(
                        "These could not be read. List them with their finalizers.",
                        kubectl(&["get", &resources.join(","), "-n", &culprit.name, "-o", columns]),
                    )
                })
                .when(view.model.origin() == Origin::Watch, |explanation| {
                    explanation.check(
                        "Diagnose with your own access, which names the objects and gives the commands for them.",
                        kubectl(&["diagnose", "why", &format!("namespace/{}", culprit.name)]),
                    )
                })
        }
        (None, None) => Explanation::default(),
    };
    let explanation = explanation.lead(culprit, failure).with(failure.filter(|_| acts), |explanation, lead| {
        explanation.advise(format!("Clear what the clean-up fails on: {}", quoted(&gist(&lead.text))))
    });
    let explanation = repair(view, explanation, stuck, culprit);
    // A recent Event shows that the controller runs, wherever that is.
    let runs = matches!(keeper.state, ControllerState::Running(_))
        || failure.is_some_and(|lead| view.now.after(lead.last) < 20 * MINUTE);
    let loss = keeper.known.map_or("Whatever the controller would have cleaned up stays behind.", |known| known.loss);
    if loss.is_empty() || runs {
        return explanation;
    }
    let namespace = culprit.home().and_then(|name| view.deletion_of(&Ref::global(Kind::NAMESPACE, name)));
    let warning = namespace.map_or("", |_| " Do not force the namespace: its objects would stay in storage.");
    let description = format!("Only if {controller} is gone for good, remove this one finalizer. {loss}{warning}");
    explanation.step(Risk::Destructive, description, holder.and_then(|held| removal(held, stuck)))
}

fn repair(
    view: &View,
    explanation: Explanation,
    Stuck { finalizer, keeper, .. }: &Stuck,
    culprit: &Ref,
) -> Explanation {
    let controller = keeper.known.map_or("the controller that set it", |known| known.name);
    let cascades = keeper.known.is_some_and(Known::cascades);
    let (risk, warning) = if cascades {
        (Risk::Destructive, " It will then delete everything that these objects manage.")
    } else {
        (Risk::Safe, "")
    };
    let claim = view
        .model
        .get::<Volume>(culprit)
        .map(|volume| Ref::new(Kind::CLAIM, &volume.claim.namespace, &volume.claim.name));
    match (&keeper.state, claim) {
        _ if **finalizer == CRD_CLEANUP => {
            let columns =
                "custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,FINALIZERS:.metadata.finalizers";
            explanation.check(
                "List the objects that remain, with their finalizers.",
                kubectl(&["get", &culprit.name, "-A", "-o", columns]),
            )
        }
        (_, Some(claim)) if **finalizer == VOLUME_PROTECTION && !claim.name.is_empty() => explanation.check(
            "The volume goes once this claim is deleted, and works until then. Do not remove the finalizer while the \
             claim is in use.",
            describe(&claim),
        ),
        (ControllerState::Running(workload), _) => explanation.check(
            "Read the controller's log for why its clean-up fails. Do not remove the finalizer while it runs.",
            on("logs", workload, &["--all-containers", "--tail=100"]),
        ),
        (ControllerState::Broken(workload), _)
            if view.model.get::<Workload>(workload).is_some_and(|found| found.desired == 0)
                && workload.kind != Kind::DAEMON_SET =>
        {
            let description = format!("Start the controller again, so that it cleans up.{warning}");
            explanation.change(
                view,
                workload,
                risk.max(Risk::Disruptive),
                &description,
                on("scale", workload, &["--replicas=1"]),
            )
        }
        (ControllerState::Broken(workload), _) => explanation
            .check(format!("Find why the controller is not ready, and repair it.{warning}"), describe(workload)),
        (ControllerState::Gone, _) => explanation
            .note(
                "Its controller",
                "No Deployment, StatefulSet or DaemonSet has a name, container or image like it. It may run outside \
                 the cluster.",
            )
            .step(
                risk,
                format!("Reinstall {controller}, so that it cleans up and removes the finalizer.{warning}"),
                None,
            ),
        (ControllerState::Outside | ControllerState::Unknown, _) => explanation.check(
            format!("Read the object's Events, and the log of {controller}, for why the clean-up does not finish."),
            describe(culprit),
        ),
    }
}

/// Removes the finalizer from this object and from its like. The test fails if the list has changed meanwhile.
fn removal(held: &Terminating, stuck: &Stuck) -> Option<Command> {
    let place = |held: &Terminating| held.deletion.finalizers.iter().position(|finalizer| finalizer == stuck.finalizer);
    let path = format!("/metadata/finalizers/{}", place(held)?);
    let steps = json!([{"op": "test", "path": path, "value": stuck.finalizer}, {"op": "remove", "path": path}]);
    let alike = stuck.holders.iter().filter(|other| {
        other.key.kind == held.key.kind && other.key.namespace == held.key.namespace && place(other) == place(held)
    });
    let names: Vec<&str> = alike.map(|other| other.key.name.as_str()).take(MOST_PATCHED).collect();
    Some(on_each("patch", &held.key, &names, &["--type=json", "-p", &steps.to_string()]))
}
