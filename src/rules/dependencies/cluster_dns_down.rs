use crate::analysis::traffic::resolve::{cluster_dns, is_serving};
use crate::rules::prelude::*;

rule! {
    /// The cluster's DNS Service has no ready backend, and no fault of its pods says why.
    ///
    /// Programs that fail to resolve a name are part of this finding.
    ///
    /// ## Fix
    ///
    /// Scale the DNS workload up, or make its Service select its pods.
    id: "cluster-dns-down",
    culprit: "the DNS workload, or else its Service",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let down = cluster_dns(view).filter(|dns| is_serving(view, *dns) == Some(false));
    down.into_iter().map(|dns| fault(view, dns)).collect()
}

fn fault<'v>(view: &'v View, dns: Item<'v, Service>) -> Fault<'v> {
    let workload = view.workloads_behind(dns).max_by_key(|workload| workload.facts.desired);
    let pods = || view.replicas_behind(dns).flat_map(Replicas::pods);
    // A pod that is being deleted may still be Ready.
    let lost_at = |pod: &Pod| pod.unready_since().or(pod.deletion().map(Deletion::requested)).unwrap_or(pod.created);
    let unavailable_since = workload.and_then(|workload| workload.facts.unavailable_since);
    let since = pods().map(lost_at).max().or(unavailable_since).unwrap_or(view.undated(dns.meta.created));
    let awaits_endpoints = pods().any(|pod| pod.ready && pod.is_active());
    let culprit = workload.map_or(dns.key, |workload| workload.key);
    let wants_pods = workload.is_some_and(|workload| workload.facts.desired > 0);
    Fault::new(culprit.clone(), since, move || explain(dns, workload))
        .explains(dns.key, Aspect::Serve)
        .caused_by(dns.key, Aspect::Serve)
        // Any fault of its pods says more than this one.
        .caused_by_any(wants_pods.then(|| Symptom::new(culprit, Aspect::Ready)))
        .likely_in_dump_if(view, workload.is_none())
        .may_be_lag_if(awaits_endpoints)
        .critical_if(true)
}

fn explain(dns: Item<Service>, workload: Option<Item<Workload>>) -> Explanation {
    let because = |why: String| {
        Explanation::new(format!("No pod can resolve a name: {why}")).note(dns.key, "It has no ready endpoints.")
    };
    match workload {
        Some(stopped) if stopped.facts.desired == 0 && stopped.key.kind != Kind::DAEMON_SET => {
            because(format!("the cluster's DNS, {}, is scaled to zero", stopped.key))
                .field("spec.replicas".to_string())
                .fix(Fix::change("Start it again.", stopped.key, Edit::scale(stopped.key, 2)))
        }
        Some(workload) => because(format!("the cluster's DNS, {}, has no ready pod", workload.key))
            .check("Read its conditions and Events.", describe(workload.key)),
        None => because(format!("the cluster's DNS, {}, selects no pod", dns.key))
            .check(
                "See whether a DNS workload exists, and which labels its pods have.",
                kubectl(&["get", "pods", "-n", &dns.key.namespace, "--show-labels"]),
            )
            .fix(Fix::by_hand("Reinstall the DNS add-on, or correct the Service's selector.")),
    }
}
