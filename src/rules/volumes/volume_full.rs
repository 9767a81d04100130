use crate::analysis::pods::outlook::keeps_exiting;
use crate::analysis::pods::outputs::unready_containers;
use crate::rules::prelude::*;

rule! {
    /// A volume has no space left, or its expansion fails.
    ///
    /// A full volume is read from the error of a program that fails on it. A volume that is only nearly full is no
    /// finding, since the API does not show that.
    ///
    /// ## Fix
    ///
    /// Ask for more in the claim, where its class allows expansion, or free space in it. Deleting the claim loses the
    /// data.
    id: "volume-full",
    culprit: "the PersistentVolumeClaim",
    may_pass: Unless("the program has exited three times for want of space"),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let full = unready_containers(view, failures).filter_map(|(writer, said)| {
        let path = &said.error.as_ref().filter(|error| error.problem == Problem::NoSpace)?.subject;
        let is_written = |volume: &Name| match path.nonempty() {
            Some(path) => writer.container.mount_at(path).is_some_and(|mount| mount.name == *volume),
            None => writer.container.volume_mounts.iter().any(|mount| mount.name == *volume && !mount.read_only),
        };
        let claims: Vec<Ref> =
            writer.pod.claims().filter(|(volume, _)| is_written(volume)).map(|(_, claim)| claim).collect();
        let claim = claims.first()?.clone();
        let is_guess = path.is_empty();
        let fault = writer
            .fault(claim.clone(), move || explain_full(view, &claim, writer.pod).quote_line(writer.container, &said));
        Some(fault.inferred_if(is_guess).settled_if(keeps_exiting(writer.pod, writer.container)))
    });
    let growing =
        view.model.suspects::<Claim>().filter(|claim| claim.facts.is_growing && claim.meta.deletion.is_none());
    full.chain(growing.filter_map(|claim| failed_expansion(view, claim))).collect()
}

fn failed_expansion<'v>(view: &'v View, claim: Item<'v, Claim>) -> Option<Fault<'v>> {
    let event = view.model.observations(claim.key).find(|event| event.topic.reason == "VolumeResizeFailed");
    let condition = claim.facts.resize_error.as_ref();
    let since = condition.and_then(|condition| condition.since).or(event.map(|event| event.first))?;
    let fault = Fault::new(claim.key.clone(), since, move || explain_stuck(claim, event));
    Some(fault.explains(claim.key, Aspect::Serve).variant("resize").rank(1))
}

fn explain_full(view: &View, key: &Ref, pod: &Pod) -> Explanation {
    let claim = view.model.get::<Claim>(key).map(|claim| claim.facts).filter(|claim| !claim.size.is_empty());
    let doubled = claim
        .filter(|claim| !claim.is_growing)
        .and_then(|claim| quantity(&claim.size))
        .map(|bytes| format_quantity("storage", 2.0 * bytes));
    let size = claim.map(|claim| format!(" ({})", claim.size)).unwrap_or_default();
    let workload = view.workload_of(pod);
    Explanation::new(format!(
        "Claim {}{size} has no space left, so {} {} fails",
        key.name, workload.kind, workload.name
    ))
    .field("spec.resources.requests.storage".to_string())
    .check("See its class, which must allow volume expansion, and its Events.", describe(key))
    .fix(Fix::change(
        "Expand it; double is a first guess, and it cannot shrink again. Do not delete a database's files to make \
         room.",
        key,
        doubled.map(|size| Edit::merge_patch(key, json!({"spec": {"resources": {"requests": {"storage": size}}}}))),
    ))
}

fn explain_stuck(claim: Item<Claim>, event: Option<&Observation>) -> Explanation {
    let condition = claim.facts.resize_error.as_deref();
    let said = condition
        .map(|condition| &condition.message)
        .or(event.map(|event| &event.text))
        .map(|text| quoted(&gist(text)))
        .unwrap_or_default();
    Explanation::new(format!("Claim {} does not grow to {}: {said}", claim.key.name, claim.facts.size))
        .condition(claim.key, condition)
        .observation(claim.key, event)
        .check("Read its Events.", describe(claim.key))
        .fix(Fix::by_hand(
            "Raise the storage system's quota or free its pool. From 1.34 you may also ask for less, as long as that \
             is more than it has.",
        ))
}
