//! Whether a fault may yet pass with nobody's help: what has had its chances, and what is still on its way.

use std::collections::{HashMap, HashSet};

use crate::analysis::View;
use crate::analysis::pods::failures::PodFailures;
use crate::analysis::resources::custom::{failing_producers, notable_resources};
use crate::analysis::traffic::calls::may_be_waiting;
use crate::knowledge::is_pull_reason;
use crate::model::{AddOnKind, Container, Custom, Health, Item, MINUTE, Origin, Pod, Time, Workload, controller};
use crate::text::{Kind, Name, Ref};

/// Whatever was made this recently may still be setting things up for others.
const SET_UP: u32 = 10 * MINUTE;

/// For each namespace, the Jobs and custom resources that are new and at work.
struct Installers(HashMap<Name, Vec<Ref>>);
/// The nodes on which a DaemonSet's pod is still starting.
struct NodesInSetUp(HashSet<Name>);

/// Whether the container has ended three runs in a row, and is down now. One that runs again may have recovered.
pub fn keeps_exiting(pod: &Pod, container: &Container) -> bool {
    pod.statuses()
        .any(|(other, status)| other.name == container.name && status.restarts >= 2 && status.running_since().is_none())
}

/// Whether it keeps exiting, and does not say that it waits for something else.
pub fn fails_by_itself(view: &View, pod: &Pod, container: &Container) -> bool {
    keeps_exiting(pod, container) && !may_be_waiting(view, pod, container)
}

/// Whether a controller or a Job may be about to make this object, which `user` needs. A chart's Job often makes a
/// Secret, and an operator a Service, with nothing in the API to announce it.
pub fn may_be_on_its_way(view: &View, object: &Ref, user: &Ref) -> bool {
    let installers = view.shared(|| find_installers(view));
    let mut at_work = installers.0.get(&object.namespace).into_iter().flatten();
    !failing_producers(view, object).is_empty()
        || at_work.any(|installer| view.with_controllers(user).all(|owner| owner != *installer))
}

fn find_installers(view: &View) -> Installers {
    let jobs = view.model.suspects::<Workload>().filter(|job| {
        job.key.kind == Kind::JOB && !job.facts.is_finished() && !job.facts.paused && is_new(view, job.meta.created)
    });
    let resources = notable_resources(view).filter(|resource| {
        let is_at_work = match resource.facts.health {
            Health::Working | Health::Behind => true,
            Health::Untouched => AddOnKind::of(&resource.key.kind).is_some_and(|known| known.gets_status),
            _ => false,
        };
        is_at_work && is_new(view, resource.meta.created)
    });
    let mut by_namespace: HashMap<Name, Vec<Ref>> = HashMap::new();
    for key in jobs.map(|job| job.key).chain(resources.map(|resource| resource.key)) {
        by_namespace.entry(key.namespace.clone()).or_default().push(key.clone());
    }
    Installers(by_namespace)
}

/// Whether an agent is still starting on the node. It may install a program there, or open a socket.
pub fn is_being_set_up(view: &View, failures: &PodFailures, node: &Name) -> bool {
    let nodes = view.shared(|| {
        let starting = view.model.troubled_pods().filter(|pod| {
            pod.is_active()
                && !pod.ready
                && controller(&pod.template.owners).is_some_and(|owner| owner.object.kind == Kind::DAEMON_SET)
                && !failures.has_failing_container(pod)
                && !pod.statuses().any(|(_, status)| is_pull_reason(status.waiting_reason()))
                && failures.mounts_of(pod).next().is_none()
                && is_new(view, pod.created)
        });
        NodesInSetUp(starting.map(|pod| pod.node.clone()).collect())
    });
    nodes.0.contains(node)
}

/// Whether a fault's age is known well enough to call it a controller's lag. A dump with neither Events nor Leases is
/// read at the time of its last change, which may be the fault's own start, however long ago that was.
pub fn can_tell_lag(view: &View) -> bool {
    view.model.origin() != Origin::Dump
        || view.model.newest_observation() != Some(view.now)
        || [Kind::EVENT, Kind::LEASE].iter().any(|kind| view.model.has_seen(kind))
}

/// It sets no timer, since no finding depends on the answer.
fn is_new(view: &View, created: Time) -> bool {
    view.now < created.plus(SET_UP)
}

/// Whether a failing resource's controller says that it does not try again. A phase such as `Error` says so only in a
/// well-known kind: many operators go on retrying in it.
pub fn has_given_up(resource: Item<Custom>) -> bool {
    let statement = &resource.facts.details().statement;
    ["Stalled=True", "Succeeded=False", "Failed=True"].contains(&statement.state.as_str())
        || statement.is_final && AddOnKind::of(&resource.key.kind).is_some()
}
