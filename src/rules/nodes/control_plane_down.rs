use crate::rules::prelude::*;

rule! {
    /// The controller manager or the scheduler has stopped renewing its Lease, or a `/readyz` check of the API server fails.
    ///
    /// The component's pod may still read Running, as it does with an expired certificate. A Lease that does not exist,
    /// as on k3s, is no finding.
    ///
    /// ## Fix
    ///
    /// Read the component's log, and restart it. On a managed cluster, ask the provider.
    id: "control-plane-down",
    culprit: "that Lease; the APIService `v1.` for a failed check",
}

/// The parts of a dump may have been read this far apart. So with no other Lease to compare with, only a longer gap
/// shows that renewals have stopped.
const LONGEST_READ: u32 = 10 * MINUTE;

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let components = ["kube-controller-manager", "kube-scheduler"].into_iter().filter_map(|name| {
        let down = Symptom::of_component(name, Aspect::Serve);
        let lease = view.model.get::<Lease>(&down.object).filter(|_| view.is_current(&Kind::LEASE))?;
        let (since, until) = lapse(view, lease)?;
        let pod = view.pod_of_component(name);
        let fault = Fault::new(lease.key.clone(), since, move || explain(view, lease, pod))
            .until(until)
            .needs_log(pod.map(|pod| component_log(pod, lease)))
            .explains_all([down])
            .explains_all(neglected(view, name))
            .supported_by_any(pod.filter(|pod| !pod.ready).map(|pod| Symptom::new(&pod.key(), Aspect::Ready)));
        Some(fault.critical_if(true))
    });
    components.chain(unready_api_server(view)).collect()
}

/// Since when the Lease has not been renewed, and until when that is known.
fn lapse(view: &View, lease: Item<Lease>) -> Option<(Time, Option<Time>)> {
    let (renewed, term) = (lease.facts.renew_time?, lease.facts.lease_duration_seconds.max(15));
    if let Some(seen) = lease.facts.renewal_seen {
        return view
            .reached(seen.plus(term))
            .then_some((if lease.facts.seen_moving { seen } else { renewed.min(seen) }, None));
    }
    // All Leases are read together, so the latest renewal among them shows when this one was read.
    let read_at = view.model.all::<Lease>(&Kind::LEASE).filter_map(|other| other.facts.renew_time).max()?;
    if view.now.after(renewed) > LONGEST_READ && view.now.after(read_at) > LONGEST_READ {
        return Some((renewed, None));
    }
    (read_at.after(renewed) > term).then_some((renewed, Some(read_at)))
}

fn component_log(pod: &Pod, lease: Item<Lease>) -> ContainerLog {
    ContainerLog::last_lines(pod, &lease.key.name)
}

/// What waits for the component.
fn neglected(view: &View, component: &str) -> Vec<Symptom> {
    if component == "kube-scheduler" {
        let waiting = view.model.troubled_pods().filter(|pod| {
            pod.is_active()
                && pod.node.is_empty()
                && ["", "default-scheduler"].contains(&pod.template.scheduler.as_str())
        });
        let unseen = waiting.filter(|pod| {
            pod.trouble.as_ref().is_some_and(|trouble| trouble.state.conditions.get("PodScheduled").is_none())
        });
        unseen.map(|pod| Symptom::new(&pod.key(), Aspect::Schedule)).collect()
    } else {
        view.model
            .suspects::<Workload>()
            .filter(|workload| workload.facts.unobserved)
            .map(|workload| Symptom::new(workload.key, Aspect::Create))
            .collect()
    }
}

fn explain(view: &View, lease: Item<Lease>, pod: Option<&Pod>) -> Explanation {
    let (title, harm) = match lease.key.name.as_str() {
        "kube-scheduler" => ("scheduler", "no pod is scheduled"),
        _ => ("controller manager", "no rollout, Job, deletion or node failure is acted on"),
    };
    let explanation = Explanation::new(format!("The {title} has stopped renewing its Lease, so {harm}")).with(
        lease.facts.renew_time,
        |explanation, at| {
            explanation
                .note(lease.key, format!("It was last renewed at {at}, by {}.", quoted(&lease.facts.holder_identity)))
        },
    );
    match pod {
        Some(pod) => explanation
            .log(pod.key(), view.log(&component_log(pod, lease)))
            .check(
                format!("Read the {title}'s log. \"Unauthorized\" means that it still uses an expired certificate."),
                on("logs", &pod.key(), &["--tail=100"]),
            )
            .act(
                format!(
                    "Restart it on node {}: move its manifest out of /etc/kubernetes/manifests and back. Deleting a \
                     static pod restarts nothing.",
                    pod.node
                ),
                None,
            ),
        None => explanation
            .advise(format!(
                "On a managed cluster, check the provider's status page and control-plane logs, and tell its support \
                 that the {title} holds no Lease."
            ))
            .act(
                format!("On your own control plane, read the {title}'s log, check its certificate, and restart it."),
                None,
            ),
    }
}

fn unready_api_server<'v>(view: &'v View) -> Option<Fault<'v>> {
    let Answer::Text(lines) = view.ask(Request::Readyz, Urgency::Detail)? else { return None };
    let checks = failed_checks(lines);
    let first = *checks.first()?;
    view.ask(Request::Readyz, Urgency::Suspect);
    let api = Ref::global(Kind::API_SERVICE, "v1.");
    let fault = Fault::new(api.clone(), view.now, move || {
        Explanation::new(format!("The API server fails its readiness check {}", list(&checks)))
            .quote("/readyz", lines)
            .check("Ask for the reason.", kubectl(&["get", "--raw", &format!("/readyz/{first}")]))
            .advise(
                "Repair what the check names; for etcd, look at its members' health and its disks. On a managed \
                 cluster, ask the provider.",
            )
    });
    Some(fault.explains(&api, Aspect::Serve).instant_if(view.model.origin() != Origin::Watch).critical_if(true))
}
