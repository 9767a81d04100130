use crate::analysis::traffic::services::{is_probed, is_unserved, meant_pod, missed_labels, one_ready_pod_of};
use crate::rules::prelude::*;

rule! {
    /// A Service's selector, target port or protocol matches no pod of a workload that is running.
    ///
    /// A Service with nothing behind it is no finding by itself: its workload may be scaled to zero, or its role may be
    /// vacant. There must be running pods that it was evidently meant for. A program may listen on a port that it does
    /// not declare, so a port number that differs is `info`, unless a probe or the Service's own port shows which is
    /// meant.
    ///
    /// ## Fix
    ///
    /// Correct the selector, the `targetPort` or the `protocol`.
    id: "service-misconfigured",
    culprit: "the Service",
    may_pass: Unless("no pod declares the port that it names, and no rollout is under way"),
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let services = view.model.suspects::<Service>().filter(|service| {
        !service.facts.selector.is_empty() && service.facts.kind != "ExternalName" && service.meta.deletion.is_none()
    });
    let faults = services.filter_map(|service| {
        let selected: Vec<_> = view.replicas_behind(service).collect();
        if selected.is_empty() {
            wrong_selector(view, service)
        } else {
            let pods = one_ready_pod_of(&selected);
            wrong_port(view, service, &pods).or_else(|| wrong_protocol(view, service, pods.first()?))
        }
    });
    faults.collect()
}

fn fault<'v>(view: &View, service: Item<Service>, pod: &Pod, explain: impl Fn() -> Explanation + 'v) -> Fault<'v> {
    let since = view.undated(service.meta.created.max(pod.created));
    Fault::new(service.key.clone(), since, explain).explains(service.key, Aspect::Serve)
}

/// The Service selects no pod and no workload, and one of the other pods is evidently meant.
fn wrong_selector<'v>(view: &'v View, service: Item<'v, Service>) -> Option<Fault<'v>> {
    if view.workloads_behind(service).next().is_some() || view.model.has_ready_endpoints(service.key) == Some(true) {
        return None;
    }
    let pod = meant_pod(view, service)?;
    Some(fault(view, service, pod, move || explain_selector(view, service, pod)).based_on(Basis::Inference))
}

fn explain_selector(view: &View, service: Item<Service>, pod: &Pod) -> Explanation {
    let missed = missed_labels(service.facts, pod);
    let workload = view.workload_of(pod);
    // What the pod has in a wanted label's place: another value for that key, or that value under another key.
    let instead = |&(key, value): &(&Name, &Name)| {
        let same_key = pod.label(key).map(|label| (key.to_string(), label.to_string()));
        same_key.or_else(|| {
            pod.labels().iter().find(|(_, label)| *label == value).map(|(key, _)| (key.to_string(), value.to_string()))
        })
    };
    let wants = list(missed.iter().map(|(key, value)| format!("{key}={value}")));
    let has = list(
        missed
            .iter()
            .map(|wanted| instead(wanted).map_or(format!("no {}", wanted.0), |(key, label)| format!("{key}={label}"))),
    );
    let mut changes: serde_json::Map<_, _> = missed.iter().map(|(key, _)| (key.to_string(), json!(null))).collect();
    changes.extend(missed.iter().filter_map(instead).map(|(key, label)| (key, json!(label))));
    let keeps_a_label =
        missed.len() < service.facts.selector.iter().count() || changes.values().any(|value| !value.is_null());
    let patch = keeps_a_label.then(|| Edit::merge_patch(service.key, json!({"spec": {"selector": changes}})));
    Explanation::new(format!(
        "Service {} selects no pod: it wants {wants}, and the pods of {} {} have {has}",
        service.key.name, workload.kind, workload.name
    ))
    .field("spec.selector".to_string())
    .note(pod.key(), format!("It is ready, with the labels {}.", pod.labels()))
    .check(
        "Confirm that these are the pods that it is meant for.",
        kubectl(&["get", "pods", "-n", pod.namespace(), "--show-labels"]),
    )
    .fix(Fix::change("Make the selector match them. They then get its traffic.", service.key, patch))
}

/// No pod that the Service selects declares or probes any of its target ports.
fn wrong_port<'v>(view: &'v View, service: Item<'v, Service>, selected: &[&'v Pod]) -> Option<Fault<'v>> {
    let containers = || selected.iter().flat_map(|pod| &pod.template.containers);
    let is_served =
        |target: &Name| containers().any(|container| container.port(target).is_some() || is_probed(container, target));
    if service.facts.ports.iter().any(|port| is_served(port.target())) {
        return None;
    }
    let pod = *selected.first()?;
    let port = service.facts.ports.first()?;
    // A name that no container declares is surely wrong. A number may be a port that the program does not declare.
    let by_name = port.target().parse::<u16>().is_err();
    let own = pod.template.containers.iter().filter(|container| !view.is_injected(pod, container));
    let declared = own.flat_map(|container| container.ports.iter().map(move |declared| (container, declared)));
    let offered: Vec<_> = declared.filter(|(_, declared)| by_name || is_unserved(view, pod, declared)).collect();
    if offered.is_empty() && !by_name {
        return None;
    }
    let evident = offered.iter().find(|(container, declared)| {
        declared.container_port == port.port || is_probed(container, &declared.container_port)
    });
    let severity = if by_name || evident.is_some() { Severity::Warning } else { Severity::Info };
    let meant = evident.or(offered.first().filter(|_| offered.len() == 1)).map(|(_, declared)| *declared);
    let offered = offered.iter().map(|(_, declared)| *declared).collect();
    let wrong = WrongPort { service, pod, port, by_name, offered, meant };
    let is_rolling = view
        .workloads_behind(service)
        .any(|workload| workload.facts.unobserved || workload.facts.updated < workload.facts.current);
    let fault = fault(view, service, pod, move || explain_port(view, &wrong)).severity(severity).inferred_if(!by_name);
    Some(fault.settled_if(by_name && !is_rolling).may_be_early_if(true))
}

struct WrongPort<'v> {
    service: Item<'v, Service>,
    pod: &'v Pod,
    /// The Service's first port.
    port: &'v ServicePort,
    by_name: bool,
    /// The pod's ports that it could send to, and the one that is evidently meant.
    offered: Vec<&'v Port>,
    meant: Option<&'v Port>,
}

fn explain_port(view: &View, WrongPort { service, pod, port, by_name, offered, meant }: &WrongPort) -> Explanation {
    let target = port.target();
    let workload = view.workload_of(pod);
    let with_name = |port: &&Port| {
        port.name.nonempty().map_or(port.container_port.to_string(), |name| format!("{} ({name})", port.container_port))
    };
    let declared = if offered.is_empty() { "no port".into() } else { list(offered.iter().map(with_name)) };
    let patch = meant.and_then(|meant| meant.container_port.parse::<u16>().ok()).map(|meant| {
        let unchanged = json!({"op": "test", "path": "/spec/ports/0/port", "value": port.port.parse::<u16>().ok()});
        Edit::json_patch(
            service.key,
            json!([unchanged, {"op": "add", "path": "/spec/ports/0/targetPort", "value": meant}]),
        )
    });
    Explanation::new(format!(
        "Service {} sends to targetPort {target}; the pods of {} {} declare {declared}",
        service.key.name, workload.kind, workload.name
    ))
    .field("spec.ports[0].targetPort".to_string())
    .note(pod.key(), format!("It is ready, and declares {declared}."))
    .when(!by_name, |explanation| {
        explanation.check(
            "See whether the pod refuses a connection to that port: a program may listen on a port that it does not \
             declare.",
            on("port-forward", &pod.key(), &[&format!(":{target}")]),
        )
    })
    .fix(Fix::change("Set targetPort to the port that the program listens on.", service.key, patch))
}

/// The Service's only port is not TCP, while the pod answers probes on that port and declares it for TCP alone.
fn wrong_protocol<'v>(view: &'v View, service: Item<'v, Service>, pod: &'v Pod) -> Option<Fault<'v>> {
    let [port] = &*service.facts.ports else { return None };
    let container = pod.template.containers.iter().find(|container| container.port(port.target()).is_some())?;
    let number = &container.port(port.target())?.container_port;
    let declared =
        container.ports.iter().any(|declared| declared.container_port == *number && declared.protocol == port.protocol);
    if port.is_tcp() || declared || !is_probed(container, number) {
        return None;
    }
    let explain = move || {
        let patch = json!([
            {"op": "test", "path": "/spec/ports/0/protocol", "value": port.protocol},
            {"op": "replace", "path": "/spec/ports/0/protocol", "value": "TCP"},
        ]);
        Explanation::new(format!(
            "Service {} sends {} to port {number}, which its pods serve over TCP",
            service.key.name, port.protocol
        ))
        .field("spec.ports[0].protocol".to_string())
        .note(pod.key(), format!("It declares port {number} for TCP alone, and passes a probe on it."))
        .check("Confirm which protocol its clients use.", describe(service.key))
        .fix(Fix::change("Make the port TCP.", service.key, Edit::json_patch(service.key, patch)))
    };
    Some(fault(view, service, pod, explain).based_on(Basis::Inference))
}
