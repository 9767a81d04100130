//! Pure functions from the model to faults, one file per rule. A rule never names another, never sees the spec, and keeps no state.

mod account;
mod command;
mod compare;
mod consequences;
mod deletion;
mod failing_containers;
mod fault;
mod faults;
mod gist;
mod hooks;
mod job_runs;
mod nodes;
mod refusals;
mod stuck_mounts;
mod stuck_sandboxes;
mod symptom;
mod view;
mod volumes;
mod workload;
mod workloads;

pub use account::{Account, QUOTE_END, QUOTE_START};
pub use compare::{what_changed, what_differs};
pub use fault::{Fault, Grace};
pub use faults::Faults;
pub use symptom::{Aspect, Symptom};
pub use view::{Doubt, View};

pub struct Rule {
    pub id: &'static str,
    /// It reports a symptom whose cause no other rule found.
    pub fallback: bool,
    /// Which object its findings blame.
    pub culprit: &'static str,
    docs: &'static str,
    find: for<'v> fn(&'v View) -> Faults<'v>,
}

impl Rule {
    /// What it finds, in one line.
    pub fn meaning(&self) -> &'static str {
        self.docs.lines().next().unwrap_or_default().trim()
    }

    /// Its page, in Markdown.
    pub fn page(&self) -> String {
        let body: Vec<&str> = self.docs.lines().skip(1).map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        let fallback = if self.fallback {
            "\n\nThis is a fallback: it reports a symptom whose cause no other rule found."
        } else {
            ""
        };
        format!(
            "# {}\n\n{}{fallback}\n\n**Culprit:** {}.\n{}\n",
            self.id,
            self.meaning(),
            self.culprit,
            body.join("\n")
        )
    }
}

/// Declares the `RULE` of a file that has a `find` function. The doc comment is the rule's page.
macro_rules! rule {
    ($(#[doc = $line:literal])+ id: $id:literal, culprit: $culprit:literal $(, fallback: $fallback:literal)? $(,)?) => {
        pub(in crate::rules) const RULE: crate::rules::Rule = crate::rules::Rule {
            id: $id,
            fallback: false $(|| $fallback)?,
            culprit: $culprit,
            docs: concat!($($line, "\n"),+),
            find,
        };
    };
}

/// What every rule's file imports.
mod prelude {
    pub(super) use serde_json::json;

    pub(super) use super::account::{list, plural, quoted};
    pub(super) use super::command::*;
    pub(super) use super::failing_containers::{Failing, container_name};
    pub(super) use super::gist::gist;
    pub(super) use super::rule;
    pub(super) use super::stuck_mounts::StuckMount;
    pub(super) use super::stuck_sandboxes::StuckSandbox;
    pub(super) use super::view::Lookup;
    pub(super) use super::{Account, Aspect, Fault, Faults, Grace, Symptom, View};
    pub(super) use crate::api::{Risk, Severity};
    pub(super) use crate::model::*;
}

use rule;

/// Every rule. Where causes explain each other in a circle, the earlier rule names the finding.
pub static ALL: &[Rule] = &[
    deletion::admission_webhook_down::RULE,
    deletion::conversion_webhook_down::RULE,
    deletion::api_service_unavailable::RULE,
    deletion::resource_unlistable::RULE,
    deletion::finalizer_stuck::RULE,
    deletion::claim_in_use::RULE,
    deletion::pod_stuck_terminating::RULE,
    deletion::owner_reference_invalid::RULE,
    deletion::objects_stranded::RULE,
    deletion::garbage_collector_stalled::RULE,
    deletion::namespace_stuck::RULE,
    nodes::control_plane_down::RULE,
    nodes::cgroup_driver_mismatch::RULE,
    nodes::runtime_broken::RULE,
    nodes::pod_network_broken::RULE,
    nodes::node_pressure::RULE,
    nodes::node_not_ready::RULE,
    nodes::version_skew::RULE,
    nodes::cpu_quota_rejected::RULE,
    nodes::resize_stuck::RULE,
    nodes::node_restart_storm::RULE,
    volumes::config_source_missing::RULE,
    volumes::hostpath_check_failed::RULE,
    volumes::claim_unbound::RULE,
    volumes::volume_attached_elsewhere::RULE,
    volumes::csi_driver_missing::RULE,
    volumes::mount_helper_missing::RULE,
    volumes::storage_unreachable::RULE,
    volumes::storage_access_denied::RULE,
    volumes::device_busy::RULE,
    volumes::filesystem_damaged::RULE,
    volumes::volume_ownership_slow::RULE,
    volumes::mount_path_invalid::RULE,
    volumes::mount_failed::RULE,
    hooks::poststart_hook_failed::RULE,
    hooks::poststart_hook_hung::RULE,
    hooks::prestop_hook_failed::RULE,
    workloads::image_pull_failed::RULE,
    workloads::container_oom_killed::RULE,
    workloads::container_start_failed::RULE,
    workloads::probe_failing::RULE,
    workloads::pod_create_rejected::RULE,
    workloads::pod_unschedulable::RULE,
    workloads::service_misconfigured::RULE,
    workloads::route_backend_missing::RULE,
    workloads::load_balancer_pending::RULE,
    workloads::autoscaler_inactive::RULE,
    workloads::disruption_budget_blocks::RULE,
    workloads::container_crashing::RULE,
    workloads::job_failed::RULE,
    workloads::rollout_stalled::RULE,
];

pub fn by_id(id: &str) -> Option<&'static Rule> {
    ALL.iter().find(|rule| rule.id == id)
}

/// Every fault that the model shows, however young.
pub fn run<'v>(view: &'v View) -> Faults<'v> {
    let mut faults = Faults::default();
    for (index, rule) in ALL.iter().enumerate() {
        faults.add(index, view.on_behalf_of(index, || (rule.find)(view)));
    }
    faults
}
