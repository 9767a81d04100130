//! The log that a fault wants read.

use crate::model::{Pod, Request};
use crate::text::{Name, Ref};

/// `P` names the pod.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ContainerLog<P = Ref> {
    pub pod: P,
    pub container: Name,
    /// Whether it is the log of the run before the present one.
    pub previous: bool,
    pub lines: u32,
}

impl ContainerLog {
    pub fn last_lines(pod: &Pod, container: &Name) -> Self {
        Self { pod: pod.key(), container: container.clone(), previous: false, lines: Request::LOG_LINES }
    }

    pub fn request(&self) -> Request {
        let Self { pod, container, previous, lines } = self.clone();
        Request::Log { pod, container, previous, lines }
    }
}

impl<P> ContainerLog<P> {
    pub(super) fn with_pod<Q>(&self, pod: Q) -> ContainerLog<Q> {
        ContainerLog { pod, container: self.container.clone(), previous: self.previous, lines: self.lines }
    }
}
