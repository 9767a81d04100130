use std::rc::Rc;

use crate::analysis::deletion::finalizers::{
    CLAIM_PROTECTION, CRD_CLEANUP, ControllerState, FOREGROUND, VOLUME_PROTECTION,
};
use crate::analysis::deletion::stuck_finalizers::{StuckFinalizer, stuck_finalizers};
use crate::analysis::deletion::terminating::Terminating;
use crate::analysis::resources::custom::{custom_resource, failing_users_of};
use crate::rules::advice::finalizers::{last_resort, repair};
use crate::rules::prelude::*;

rule! {
    /// A deleted object keeps a finalizer that nothing removes.
    ///
    /// The rule looks for the controller that should remove it, by well-known finalizers, the field manager that set it
    /// and its API group. Where that controller is gone or broken, the finalizer is one finding; otherwise there is one
    /// for each namespace. Where the objects may not be read, a namespace's conditions still name the finalizer.
    ///
    /// A controller is not called gone, and removing its finalizer is not offered, while it shows any sign of running:
    /// a running pod, a Lease that is renewed, or an Event or a change of status in the last 20 minutes.
    ///
    /// ## Fix
    ///
    /// Repair or reinstall the controller, so that it cleans up. Removing the finalizer leaks whatever it guarded: do
    /// so only when the controller is gone for good. Reinstalling Argo CD, Flux or Crossplane deletes everything that
    /// the objects manage.
    id: "finalizer-stuck",
    culprit: "the oldest object that holds it; the Namespace where the objects may not be read",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let mut faults = Vec::new();
    for (group, stuck) in stuck_finalizers(view) {
        let stuck = Rc::new(stuck);
        for held in &stuck.holders {
            let fault = fault(view, &stuck, &held.key, held.stuck_since(view)).rank(held.created.after(Time::EPOCH));
            let own_resource = (held.key.kind == Kind::CRD).then(|| held.key.name.to_string());
            let unlistable =
                held.resource(view).into_iter().chain(own_resource).map(|resource| Symptom::unlistable(&resource));
            faults.push(fault.group(&group).caused_by_any(unlistable));
        }
        // An object that can be seen is a better culprit than a namespace, so these rank last.
        for (namespace, since) in &stuck.namespaces {
            let fault = fault(view, &stuck, namespace.key, *since).rank(Time::NEVER.after(Time::EPOCH));
            let unlistable = namespace.facts.remaining.iter().map(|(resource, _)| Symptom::unlistable(resource));
            faults.push(fault.group(&group).caused_by_any(unlistable));
        }
    }
    Faults::from_iter(faults)
}

fn fault<'v>(view: &'v View, stuck: &Rc<StuckFinalizer<'v>>, object: &Ref, since: Time) -> Fault<'v> {
    let controller = &stuck.controller;
    let in_controller_manager = controller.known.is_some_and(|known| known.in_controller_manager);
    // Nothing in the API names a finalizer's controller, so only an error of its own is more than a guess.
    let is_guess = !matches!(controller.state, ControllerState::Outside)
        && clean_up_error(view, object).is_none()
        && own_error(view, object).is_none();
    // A controller may hold an object for the sake of one of its own resources, as a snapshot holds its claim.
    let domain = stuck.finalizer.split('/').next().unwrap_or_default().replace(".kubernetes.io", ".k8s.io");
    let held_for = failing_users_of(view, object).filter(|user| domain == user.kind.group());
    let held_for: Vec<Symptom> = held_for.map(|user| Symptom::new(&user, Aspect::Serve)).collect();
    let (shared, culprit) = (stuck.clone(), object.clone());
    let mut fault = Fault::new(object.clone(), since, move || explain(view, &shared, &culprit))
        .of_deletion()
        .inferred_if(is_guess)
        .explains(object, Aspect::Delete)
        .caused_by(object, Aspect::Update)
        .caused_by_any(held_for)
        .supported_by_any(controller.broken.iter().map(|workload| Symptom::new(workload, Aspect::Ready)))
        .caused_by_any(in_controller_manager.then(Symptom::controller_manager_down));
    // A node's finalizer is there to drain it first, so a controller that runs waits for whatever holds that up.
    if object.kind == Kind::NODE {
        fault = fault.grace(Grace::Disruption);
        if controller.may_be_running() {
            fault = fault.caused_by(object, Aspect::Drain).caused_by(object, Aspect::Host);
        }
    }
    // A pod that is still stopping holds its claim by right.
    if stuck.finalizer == CLAIM_PROTECTION {
        fault = fault.likely_if_dump_lacks(view, Kind::POD).likely_if_dump_lacks(view, Kind::CLAIM);
    }
    let waits_for_others =
        [CLAIM_PROTECTION, VOLUME_PROTECTION, CRD_CLEANUP, FOREGROUND].contains(&stuck.finalizer.as_str());
    if waits_for_others { fault.unless_explained() } else { fault }
}

/// What a custom resource's status has said is wrong since it was deleted.
fn own_error<'v>(view: &'v View, object: &Ref) -> Option<&'v Statement> {
    let (resource, deletion) = (custom_resource(view, object)?, view.deletion_of(object)?);
    let statement = &resource.details().statement;
    let is_since = statement.since.is_none_or(|since| since >= deletion.requested());
    (resource.health == Health::Failing && is_since && !statement.message.is_empty()).then_some(statement)
}

fn clean_up_error<'v>(view: &'v View, object: &Ref) -> Option<&'v Observation> {
    view.model.observations(object).find(|observation| observation.topic.signal == Signal::CleanupFailed)
}

fn explain(view: &View, stuck: &StuckFinalizer, culprit: &Ref) -> Explanation {
    let holder = stuck.holders.iter().find(|held| held.key == *culprit);
    let failure = clean_up_error(view, culprit);
    let status = own_error(view, culprit);
    let said = failure.map(|observation| &observation.text).or(status.map(|status| &status.message));
    let error = said.filter(|_| stuck.controller.may_be_running()).map(|text| quoted(&gist(text)));
    let why = why_it_stays(stuck, error.as_deref());
    let explanation = match holder {
        Some(held) => of_object(stuck, held, &why),
        None => of_namespace(view, stuck, culprit, &why),
    };
    // A status that only repeats the Event is left out.
    let status = status
        .filter(|status| failure.is_none_or(|event| event.text.is_empty() || !status.message.contains(&*event.text)));
    let explanation = explanation
        .observation(culprit, failure)
        .with(status, |explanation, status| {
            explanation.quote(format!("{culprit}, {}", status.title()), &status.message)
        })
        .fix(error.map(|_| Fix::by_hand("Put right what the clean-up's error names.")));
    let explanation = repair(view, explanation, stuck, culprit);
    // An error that is quoted above already shows that the controller runs.
    let sign =
        stuck.sign_of_life.as_ref().filter(|_| said.is_none() && stuck.controller.state == ControllerState::Unknown);
    let explanation = explanation.with(sign, |explanation, sign| {
        explanation.note(&sign.object, format!("{}, so the controller probably runs.", sign.what))
    });
    if may_run(view, stuck) { explanation } else { explanation.fix(last_resort(view, stuck, culprit, holder)) }
}

/// Whether anything shows that the controller runs. One whose pod is not ready may still be at work.
fn may_run(view: &View, stuck: &StuckFinalizer) -> bool {
    let has_running_pod =
        |workload: &Ref| view.pods_of(workload).iter().any(|pod| pod.is_active() && pod.phase == Phase::Running);
    stuck.sign_of_life.is_some()
        || matches!(stuck.controller.state, ControllerState::Running(_) | ControllerState::Hosted)
        || stuck.controller.broken.iter().any(has_running_pod)
}

fn why_it_stays(StuckFinalizer { finalizer, controller, .. }: &StuckFinalizer, error: Option<&str>) -> String {
    let name = controller.name_or("its controller");
    match (finalizer.as_str(), &controller.state) {
        (CRD_CLEANUP, _) => "its objects are not all gone".into(),
        (FOREGROUND, _) => "its dependents are not all gone".into(),
        (VOLUME_PROTECTION, _) => "it is still bound to a claim".into(),
        _ if let Some(error) = error => format!("its clean-up fails: {error}"),
        (_, ControllerState::Running(workload)) => format!("{workload} runs but does not remove it"),
        (_, ControllerState::Broken(workload)) => format!("{workload}, which should remove it, has no ready pod"),
        (_, ControllerState::Gone) if controller.known.is_some() => format!("{name} is gone"),
        (_, ControllerState::Gone) => "no controller for it is found".into(),
        (_, ControllerState::Outside | ControllerState::Hosted | ControllerState::Unknown) => {
            format!("{name} does not remove it")
        }
    }
}

fn of_object(StuckFinalizer { finalizer, holders, .. }: &StuckFinalizer, held: &Terminating, why: &str) -> Explanation {
    let keep = if holders.len() > 1 { format!("and {} more keep", holders.len() - 1) } else { "keeps".into() };
    let (deleted, finalizers) = (held.deletion.requested(), list(&held.deletion.finalizers));
    let added_by =
        held.deletion.manager_of(finalizer).map(|manager| format!(" The field manager {manager} set {finalizer}."));
    Explanation::new(format!("{} {keep} the finalizer {finalizer}: {why}", held.key))
        .field("metadata.finalizers".to_string())
        .note(
            &held.key,
            format!(
                "It was deleted at {deleted}, and has the finalizers {finalizers}.{}",
                added_by.unwrap_or_default()
            ),
        )
}

/// Explains from the namespace's conditions, where the objects themselves may not be read.
fn of_namespace(view: &View, stuck: &StuckFinalizer, key: &Ref, why: &str) -> Explanation {
    let Some(namespace) = view.model.get::<Namespace>(key) else { return Explanation::default() };
    let resources: Vec<&str> = namespace.facts.remaining.iter().map(|(resource, _)| resource.as_str()).collect();
    let what = if resources.is_empty() { "Objects".into() } else { list(&resources) };
    let columns = "custom-columns=KIND:.kind,NAME:.metadata.name,FINALIZERS:.metadata.finalizers";
    Explanation::new(format!("{what} in namespace {} keep the finalizer {}: {why}", key.name, stuck.finalizer))
        .condition(key, namespace.facts.conditions.get("NamespaceFinalizersRemaining"))
        .condition(key, namespace.facts.conditions.get("NamespaceContentRemaining"))
        .when(!resources.is_empty(), |explanation| {
            explanation.check(
                "List these objects, which could not be read, with their finalizers.",
                kubectl(&["get", &resources.join(","), "-n", &key.name, "-o", columns]),
            )
        })
        .when(view.model.origin() == Origin::Watch, |explanation| {
            explanation.check(
                "Diagnose with your own access, which names the objects and gives the commands for them.",
                Look::Why(key.clone()),
            )
        })
}
