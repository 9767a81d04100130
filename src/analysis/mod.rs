//! The questions that several rules ask of the model: which containers fail, what a deletion waits for, and so on.

pub mod backends;
pub mod calls;
pub mod collector;
pub mod compare;
pub mod complaints;
mod consequences;
mod containers;
mod control_plane;
pub mod controllers;
pub mod deletions;
pub mod drivers;
mod evictions;
pub mod finalizers;
pub mod network_policies;
pub mod outlook;
pub mod outputs;
pub mod resolve;

pub mod job_runs;
mod kinds;
pub mod lost_sandboxes;
pub mod mended;
mod mounts;
mod namespace_index;
mod needs;
pub mod nodes;
pub mod placement;
pub mod plan;
mod pod_failures;
pub mod recovery;
pub mod refusals;
mod resources;
mod revisions;
pub mod runtimes;
mod sandboxes;
mod selection;
pub mod services;
pub mod signs_of_life;
pub mod state;
pub mod stuck_finalizers;
mod view;
pub mod webhooks;
mod workloads;

pub use containers::{Failing, container_name};

pub use mounts::StuckMount;
pub use needs::{Doubt, Needs, Timer};
pub use pod_failures::PodFailures;
pub use sandboxes::StuckSandbox;
pub use view::{Lookup, View};

use crate::model::{Model, Time};

/// What the rules of one pass are given.
pub struct Analysis<'m> {
    pub view: View<'m>,
    pub failures: PodFailures<'m>,
    /// When time alone changes `failures`.
    pub timer: Timer,
}

impl<'m> Analysis<'m> {
    pub fn new(model: &'m Model, now: Time) -> Self {
        let view = View::new(model, now);
        let (failures, needs) = view.recording(|| PodFailures::find(&view));
        Self { view, failures, timer: needs.timer }
    }
}
