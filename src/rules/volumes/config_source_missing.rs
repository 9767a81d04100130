use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::analysis::pods::mended::{MOST_LOOKED_UP, is_known_to_exist};
use crate::analysis::pods::outlook::may_be_on_its_way;
use crate::analysis::resources::custom::failing_producers;
use crate::rules::prelude::*;

rule! {
    /// A ConfigMap or Secret, or a key of it, that a volume or an environment variable needs does not exist.
    ///
    /// It is read from the kubelet's errors, so it needs no access to ConfigMaps or Secrets. Every workload that waits
    /// for the same object is part of one finding. A command that may read the object's metadata sees when it has been
    /// created, and then says that the pods only wait for the kubelet's next try.
    ///
    /// ## Fix
    ///
    /// Create the object or the key in the pods' own namespace, or correct the reference. The kubelet retries by
    /// itself, within about two minutes.
    id: "config-source-missing",
    culprit: "that ConfigMap or Secret",
    may_pass: Unless("no controller or Job may be about to make the object"),
}

/// What the pods that wait for one object want of it.
#[derive(Default)]
struct Wanted {
    absent: bool,
    /// It was absent at the kubelet's last try, and exists now.
    has_come: bool,
    keys: BTreeSet<Name>,
    workloads: BTreeSet<Ref>,
}

/// How a pod uses the object.
#[derive(Clone, Copy)]
enum Use<'v> {
    Volume(&'v StuckMount<'v>),
    Environment(&'v Failing<'v>),
}

impl<'v> Use<'v> {
    fn pod(self) -> &'v Pod {
        match self {
            Self::Volume(mount) => mount.pod,
            Self::Environment(failing) => failing.pod,
        }
    }
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults =
        missing_objects(view, failures).into_iter().enumerate().flat_map(|(place, (object, (mut wanted, uses)))| {
            wanted.has_come = wanted.absent && is_known_to_exist(view, &object, place < MOST_LOOKED_UP);
            let shared = Rc::new((object, wanted));
            uses.into_iter().map(move |used_by| fault(view, shared.clone(), used_by))
        });
    faults.collect()
}

/// The objects that pods wait for, each with what they want of it and how they use it.
fn missing_objects<'v>(view: &'v View, failures: &'v PodFailures) -> BTreeMap<Ref, (Wanted, Vec<Use<'v>>)> {
    let of_volumes = failures.mounts.iter().filter_map(|mount| {
        let VolumeError::Config(missing) = mount.error()? else { return None };
        let mut sources =
            if let Some(VolumeSource::Config(sources)) = mount.source { sources.iter() } else { [].iter() };
        // The message for a missing key does not name its object.
        let source = sources.find(|source| {
            let by_key = || missing.key.as_ref().is_some_and(|key| source.keys.contains(key));
            let is_named = if missing.name.is_empty() { by_key() } else { source.name == missing.name };
            is_named && source.secret == missing.secret
        });
        let name = missing.name.nonempty().or(source.map(|source| &source.name))?;
        let keys = source.filter(|_| missing.key.is_none()).map_or(&[][..], |source| &source.keys);
        Some((Use::Volume(mount), missing, name, keys))
    });
    let of_environments = failures.containers.iter().filter_map(|failing| {
        let StartError::Config(missing) = failing.start_error(view)? else { return None };
        Some((Use::Environment(failing), missing, &missing.name, &[][..]))
    });
    let mut by_object: BTreeMap<Ref, (Wanted, Vec<Use>)> = BTreeMap::new();
    for (used_by, missing, name, keys) in of_volumes.chain(of_environments) {
        let object = used_by.pod().key().beside(missing.kind(), name);
        let (wanted, uses) = by_object.entry(object).or_default();
        wanted.absent |= missing.key.is_none();
        wanted.keys.extend(missing.key.iter().chain(keys).cloned());
        wanted.workloads.insert(view.workload_of(used_by.pod()));
        uses.push(used_by);
    }
    by_object
}

fn fault<'v>(view: &'v View, shared: Rc<(Ref, Wanted)>, used_by: Use<'v>) -> Fault<'v> {
    let (object, wanted) = &*shared;
    // The controller manager publishes this ConfigMap in every namespace.
    let is_published = object.name == "kube-root-ca.crt";
    let producers = failing_producers(view, object);
    let missing = Symptom::new(object, Aspect::Serve);
    let is_coming = wanted.has_come || is_published || may_be_on_its_way(view, object, &used_by.pod().key());
    let culprit = object.clone();
    let explain = move || explain(view, used_by, &shared.0, &shared.1);
    let fault = match used_by {
        Use::Volume(mount) => mount.fault(culprit, explain),
        Use::Environment(failing) => failing.fault(culprit, explain),
    };
    fault
        .explains_all([missing])
        .settled_if(!is_coming)
        .may_be_lag_if(is_published)
        .may_be_early_if(true)
        .caused_by_any(is_published.then(Symptom::controller_manager_down).into_iter().chain(producers))
}

fn explain(view: &View, used_by: Use, object: &Ref, wanted: &Wanted) -> Explanation {
    let pod = used_by.pod();
    let explanation = |summary: String| match used_by {
        Use::Volume(mount) => mount.explanation(summary),
        Use::Environment(failing) => failing.explain_start(view, summary),
    };
    let users = list(wanted.workloads.iter().map(|workload| format!("{} {}", workload.kind, workload.name)));
    if wanted.has_come {
        let is_replaced = view.workload_of(pod).kind.group() == "apps";
        return explanation(format!("{object} exists now, and the pods of {users} wait for the kubelet's next try"))
            .fix(Fix::wait("Wait: the kubelet tries again within about two minutes."))
            .when(is_replaced, |explanation| {
                explanation
                    .fix(Fix::exact("Delete the pod, whose replacement is tried at once.", Edit::Delete(pod.key())))
            });
    }
    let problem =
        if wanted.absent { "does not exist".into() } else { format!("has no key named {}", list(&wanted.keys)) };
    let explanation = explanation(format!("{object} {problem}, so the pods of {users} cannot start"));
    let kind = kind_argument(&object.kind);
    let is_config_map = object.kind == Kind::CONFIG_MAP;
    let may_be_empty = "the pods can start with empty values";
    if wanted.absent {
        let create = Edit::Create(object.clone(), NewObject::EmptyKeys(wanted.keys.iter().cloned().collect()));
        let search = kubectl(&["get", &kind, "-A", &format!("--field-selector=metadata.name={}", object.name)]);
        let lag = "The operator does not read it, so it learns of its arrival from the kubelet's next try. That takes \
                   up to two minutes, or a new pod.";
        return explanation
            .when(!view.has_users_rights, |explanation| explanation.note(object, lag))
            .check("See whether it was created in another namespace: a pod reads only its own.", search)
            .fix(
                Fix::by_hand(format!(
                    "Create {object} with its real content, or correct its name in the workload. The kubelet retries \
                     by itself."
                ))
                .needs_value("data"),
            )
            .when(is_config_map && object.name != "kube-root-ca.crt", |explanation| {
                explanation.fix(Fix::guess("Create it empty.", create).only_if(may_be_empty))
            });
    }
    // The test fails once the key is there, so a real value is never overwritten.
    let add = |key: &Name| {
        let path = format!("/data/{key}");
        [json!({"op": "test", "path": path, "value": null}), json!({"op": "add", "path": path, "value": ""})]
    };
    let keys = list(&wanted.keys);
    let add_value =
        format!("Add {keys} with the real value, or correct the key in the workload. The kubelet retries by itself.");
    let add_empty = Edit::json_patch(object, wanted.keys.iter().flat_map(add).collect());
    let add_empty = Fix::guess("Add it empty. That fails where the ConfigMap has no keys at all.", add_empty);
    explanation
        .field("data".to_string())
        .check("See which keys it has.", describe(object))
        .fix(Fix::by_hand(add_value).needs_value(&keys))
        .fix(is_config_map.then(|| add_empty.only_if(may_be_empty)))
}
