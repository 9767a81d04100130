//! The containers, mounts and sandboxes that fail right now. Most rules start from these, so each pass finds them once.

use crate::analysis::View;
use crate::analysis::pods::containers::{Failing, failing_containers};
use crate::analysis::pods::mounts::{StuckMount, stuck_mounts};
use crate::analysis::pods::sandboxes::{StuckSandbox, stuck_sandboxes};
use crate::model::Pod;
use crate::text::Name;

/// Each list is in the order of its pods' namespaces and names.
pub struct PodFailures<'m> {
    pub containers: Vec<Failing<'m>>,
    pub mounts: Vec<StuckMount<'m>>,
    pub sandboxes: Vec<StuckSandbox<'m>>,
}

impl<'m> PodFailures<'m> {
    pub fn find(view: &View<'m>) -> Self {
        Self { containers: failing_containers(view), mounts: stuck_mounts(view), sandboxes: stuck_sandboxes(view) }
    }

    pub fn has_failing_container(&self, pod: &Pod) -> bool {
        self.containers_of(pod).next().is_some()
    }

    pub fn containers_of(&self, pod: &Pod) -> impl Iterator<Item = &Failing<'m>> {
        let first = self.containers.partition_point(|failing| place(failing.pod) < place(pod));
        self.containers.iter().skip(first).take_while(move |failing| std::ptr::eq(failing.pod, pod))
    }

    pub fn mounts_of(&self, pod: &Pod) -> impl Iterator<Item = &StuckMount<'m>> {
        let first = self.mounts.partition_point(|mount| place(mount.pod) < place(pod));
        self.mounts.iter().skip(first).take_while(move |mount| std::ptr::eq(mount.pod, pod))
    }
}

fn place(pod: &Pod) -> (&Name, &Name) {
    (pod.namespace(), &pod.name)
}
