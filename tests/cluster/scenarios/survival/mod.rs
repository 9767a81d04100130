//! What must hold while the operator, its connection or the cluster is in trouble, and what it tells Prometheus.
//!
//! Most of these take a minute of waiting, so each has an operator and a proxy of its own, and they run side by side.

mod alerting;
mod api;
mod blindness;
mod chart;
mod election;
mod events;
mod load;
mod outages;
mod permissions;
mod restarts;
mod rig;
mod watches;

use testbed::prelude::*;

const PROMETHEUS: &str = "scripts/monitoring";

pub fn suite() -> Suite {
    Suite::new("survival").without_operator().with([
        // They start in this order, so the longest come first.
        scenario(watches::a_silent_watch_is_replaced),
        scenario(election::one_replica_leads_at_a_time),
        scenario(outages::refusals_freeze_the_findings),
        scenario(blindness::wrong_node_clocks_raise_nothing),
        scenario(restarts::a_kill_and_an_upgrade_change_nothing).needs(PROMETHEUS),
        scenario(alerting::a_fault_pages_once_and_resolves).needs(PROMETHEUS),
        scenario(alerting::the_alert_rules_pass_their_unit_tests).needs(PROMETHEUS),
        scenario(blindness::a_forbidden_kind_is_named),
        scenario(blindness::a_right_that_is_revoked_is_named),
        scenario(blindness::an_undecodable_object_is_named),
        scenario(chart::values_grant_what_they_say),
        scenario(chart::a_namespaces_administrator_grants_its_logs),
        scenario(chart::wrong_values_are_refused),
        scenario(chart::the_usual_values_reach_the_pod),
        scenario(events::the_culprit_gets_an_event_at_each_end),
        scenario(events::credentials_are_redacted_everywhere),
        scenario(permissions::it_is_not_tempted_by_secrets),
        scenario(watches::a_compacted_version_is_relisted),
        // These two would take the cores from those above, which have deadlines to keep.
        scenario(load::five_thousand_faults_keep_true_counts).alone_at_once(),
        scenario(load::an_event_storm_hides_no_fault).alone_at_once(),
        scenario(outages::the_api_server_is_down_two_minutes).alone().limit(secs(420)),
        scenario(restarts::a_deleted_diagnosis_or_crd_comes_back).alone_at_once(),
        scenario(permissions::the_audit_log_shows_what_it_touches).alone_at_once(),
    ])
}

/// What depends on the server's version: the chart, both Event APIs, watches and RBAC.
pub fn on_the_oldest_version() -> Suite {
    Suite::new("oldest").kubernetes("1.25.3").without_operator().with([
        scenario(blindness::a_forbidden_kind_is_named),
        scenario(chart::bad_specs_are_refused),
        scenario(events::the_culprit_gets_an_event_at_each_end),
        scenario(permissions::it_is_not_tempted_by_secrets),
        scenario(watches::a_compacted_version_is_relisted),
        scenario(permissions::the_audit_log_shows_what_it_touches).alone_at_once(),
    ])
}
