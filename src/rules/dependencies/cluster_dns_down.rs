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
    let faults = down.into_iter().map(|dns| {
        let workload = view.workloads_behind(dns).max_by_key(|it| it.facts.desired);
        let lost = view
            .replicas_behind(dns)
            .flat_map(Replicas::pods)
            // A pod that is being deleted may still be Ready.
            .map(|pod| pod.unready_since().or(pod.deletion().map(Deletion::requested)).unwrap_or(pod.created))
            .max();
        let since =
            lost.or(workload.and_then(|it| it.facts.unavailable_since)).unwrap_or(view.undated(dns.meta.created));
        let awaits_endpoints =
            view.replicas_behind(dns).flat_map(Replicas::pods).any(|pod| pod.ready && pod.is_active());
        let culprit = workload.map_or(dns.key, |it| it.key);
        // Any fault of its pods says more than this one.
        let faults_of_pods = workload
            .map(|it| Symptom::new(it.key, Aspect::Ready))
            .filter(|_| workload.is_some_and(|it| it.facts.desired > 0));
        Fault::new(culprit.clone(), since, move || explain(dns, workload))
            .explains(dns.key, Aspect::Serve)
            .caused_by(dns.key, Aspect::Serve)
            .caused_by_any(faults_of_pods)
            .likely_in_dump_if(view, workload.is_none())
            .may_be_lag_if(awaits_endpoints)
            .critical_if(true)
    });
    faults.collect()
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
