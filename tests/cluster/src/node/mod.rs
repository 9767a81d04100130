//! The simulated node: writes to the API what a kubelet would, and runs nothing but the product's image.
//!
//! Wording and timing follow `pkg/kubelet` of kubernetes/kubernetes; each file names the source that it imitates.

mod config;
mod events;
mod fault;
mod fleet;
mod heartbeat;
mod logs;
mod machine;
mod pod;
mod process;
mod program;
mod seed;
mod tables;
mod units;

pub use config::NodeConfig;
pub use fault::{Fault, Pressure};
pub use fleet::{Fleet, Objection};
pub use machine::Node;
pub use program::Program;
pub use seed::seed;
pub use tables::{BUSYBOX, HostPath, Image, Mount, Tables};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A scenario that panics must not take the node down for the others.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The present, as the API writes it.
fn now() -> String {
    format!("{:.0}", k8s_openapi::jiff::Timestamp::now())
}
