//! Whether a fault may yet pass with nobody's help: what has had its chances, and what is still on its way.

use std::collections::{HashMap, HashSet};

use super::pod_failures::PodFailures;
use super::view::View;
use crate::knowledge::is_pull_reason;
use crate::model::{AddOnKind, Container, Custom, Health, Item, MINUTE, Origin, Pod, Time, Workload, controller};
use crate::text::{Kind, Name, Ref};

/// Whatever was made this recently may still be setting things up for others.
const SET_UP: u32 = 10 * MINUTE;

/// For each namespace, the Jobs and custom resources that are new and at work.
struct Installers(HashMap<Name, Vec<Ref>>);
/// The nodes on which a DaemonSet's pod is still starting.
struct NodesInSetUp(HashSet<Name>);

impl View<'_> {
    /// Whether the container has ended three runs in a row, and is down now. One that runs again may have recovered.
    pub fn keeps_exiting(&self, pod: &Pod, container: &Container) -> bool {
        pod.statuses().any(|(other, status)| {
            other.name == container.name && status.restarts >= 2 && status.running_since().is_none()
        })
    }

    /// Whether it keeps exiting, and does not say that it waits for something else.
    pub fn fails_by_itself(&self, pod: &Pod, container: &Container) -> bool {
        self.keeps_exiting(pod, container) && !self.may_be_waiting(pod, container)
    }

    /// Whether a controller or a Job may be about to make this object, which `user` needs. A chart's Job often makes a
    /// Secret, and an operator a Service, with nothing in the API to announce it.
    pub fn may_be_on_its_way(&self, object: &Ref, user: &Ref) -> bool {
        let installers = self.shared(|| self.installers());
        let mut at_work = installers.0.get(&object.namespace).into_iter().flatten();
        !self.makers_failing(object).is_empty()
            || at_work.any(|installer| self.with_controllers(user).all(|owner| owner != *installer))
    }

    fn installers(&self) -> Installers {
        let jobs = self.model.suspects::<Workload>().filter(|job| {
            job.key.kind == Kind::JOB && !job.facts.is_finished() && !job.facts.paused && self.is_new(job.meta.created)
        });
        let resources = self.notable_resources().filter(|resource| {
            let is_at_work = match resource.facts.health {
                Health::Working | Health::Behind => true,
                Health::Untouched => AddOnKind::of(&resource.key.kind).is_some_and(|known| known.gets_status),
                _ => false,
            };
            is_at_work && self.is_new(resource.meta.created)
        });
        let mut by_namespace: HashMap<Name, Vec<Ref>> = HashMap::new();
        for key in jobs.map(|job| job.key).chain(resources.map(|resource| resource.key)) {
            by_namespace.entry(key.namespace.clone()).or_default().push(key.clone());
        }
        Installers(by_namespace)
    }

    /// Whether an agent is still starting on the node. It may install a program there, or open a socket.
    pub fn is_being_set_up(&self, failures: &PodFailures, node: &Name) -> bool {
        let nodes = self.shared(|| {
            let starting = self.model.troubled_pods().filter(|pod| {
                pod.is_active()
                    && !pod.ready
                    && controller(&pod.template.owners).is_some_and(|owner| owner.object.kind == Kind::DAEMON_SET)
                    && !failures.has_failing_container(pod)
                    && !pod.statuses().any(|(_, status)| is_pull_reason(status.waiting_reason()))
                    && failures.mounts_of(pod).next().is_none()
                    && self.is_new(pod.created)
            });
            NodesInSetUp(starting.map(|pod| pod.node.clone()).collect())
        });
        nodes.0.contains(node)
    }

    /// Whether a fault's age is known well enough to call it a controller's lag. A dump with neither Events nor Leases is
    /// read at the time of its last change, which may be the fault's own start, however long ago that was.
    pub fn can_tell_lag(&self) -> bool {
        self.model.origin() != Origin::Dump
            || self.model.newest_observation() != Some(self.now)
            || [Kind::EVENT, Kind::LEASE].iter().any(|kind| self.model.has_seen(kind))
    }

    /// It sets no timer, since no finding depends on the answer.
    fn is_new(&self, created: Time) -> bool {
        self.now < created.plus(SET_UP)
    }
}

/// Whether a failing resource's controller says that it does not try again. A phase such as `Error` says so only in a
/// well-known kind: many operators go on retrying in it.
pub fn has_given_up(resource: Item<Custom>) -> bool {
    let statement = &resource.facts.details().statement;
    ["Stalled=True", "Succeeded=False", "Failed=True"].contains(&statement.state.as_str())
        || statement.is_final && AddOnKind::of(&resource.key.kind).is_some()
}
