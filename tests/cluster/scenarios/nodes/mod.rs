//! Faults of a node, its runtime or its kernel, and what only looks like them. Each scenario has nodes of its own.

mod cgroups;
mod comparisons;
mod health;
mod planned;
pub mod pool;
mod resizes;

use testbed::prelude::*;

pub fn scenarios() -> Vec<Scenario> {
    vec![
        scenario(cgroups::runc_expects_systemd),
        scenario(cgroups::pods_keep_losing_their_sandboxes),
        scenario(cgroups::runtime_reports_its_driver),
        scenario(cgroups::one_daemon_set_crashes),
        scenario(comparisons::only_the_kernel_differs),
        scenario(comparisons::two_things_differ_alike),
        scenario(comparisons::it_began_with_an_upgrade),
        scenario(health::node_stops_reporting),
        scenario(health::runtime_is_down),
        scenario(health::three_nodes_lack_a_cni_configuration),
        scenario(health::disk_pressure_evicts),
        scenario(health::kubelet_is_too_old),
        scenario(planned::one_reboot_is_quiet),
        scenario(planned::vendors_conditions_are_quiet),
        scenario(resizes::resize_is_infeasible).since(33),
        scenario(resizes::quota_is_refused_after_a_resize).since(33),
        scenario(resizes::quota_is_refused_with_no_resize),
        scenario(planned::replacing_every_node_is_quiet).alone_at_once(),
        // It would be one finding with any node that is silent meanwhile.
        scenario(health::a_flapping_node_is_one_finding).alone(),
    ]
}
