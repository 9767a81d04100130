use crate::rules::prelude::*;

rule! {
    /// A Service's selector or target port matches no pod of a workload that is running.
    ///
    /// A Service with nothing behind it is no finding by itself: its workload may be scaled to zero, or its role may be
    /// vacant. There must be running pods that it was evidently meant for. A program may listen on a port that it does not
    /// declare, so a port number that differs is `info`, unless a probe or the Service's own port shows which is meant.
    ///
    /// ## Fix
    ///
    /// Correct the selector or the `targetPort`.
    id: "service-misconfigured",
    culprit: "the Service",
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let services = view.model.suspects::<Service>().filter(|service| {
        !service.selector.is_empty() && service.kind != "ExternalName" && service.meta.deletion.is_none()
    });
    let faults = services.filter_map(|service| {
        let (selected, others): (Vec<Family>, Vec<Family>) = view
            .model
            .families_in(&service.key.namespace)
            .partition(|family| family.shape.is_selected_by(&service.selector));
        let running = |families: &[Family<'v>]| {
            let mut pods: Vec<&Pod> = families
                .iter()
                .filter_map(|family| {
                    family.pods().filter(|pod| pod.ready && pod.is_active()).min_by_key(|pod| &pod.name)
                })
                .collect();
            pods.sort_by_key(|pod| &pod.name);
            pods
        };
        let fault = if selected.is_empty() {
            wrong_selector(view, service, &running(&others))
        } else {
            wrong_port(view, service, &running(&selected))
        };
        Some(fault?.explains(service.key, Aspect::Serve))
    });
    faults.collect()
}

/// Whether two words differ by a slip: a letter, the case, or a separator.
fn is_slip(a: &str, b: &str) -> bool {
    let plain = |word: &str| word.to_lowercase().replace(['-', '_', '.'], "");
    let (a, b) = (plain(a), plain(b));
    let letters = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    a == b || a.len().min(b.len()) >= 4 && strsim::damerau_levenshtein(&a, &b) == 1 && letters(&a) != letters(&b)
}

fn wrong_selector<'v>(view: &'v View, service: Item<'v, Service>, running: &[&'v Pod]) -> Option<Fault<'v>> {
    if view.workloads_behind(service).next().is_some() || view.model.has_ready_endpoints(service.key) == Some(true) {
        return None;
    }
    let misses = |pod: &Pod| {
        service.facts.selector.iter().filter(|(key, value)| pod.label(key) != Some(value)).collect::<Vec<_>>()
    };
    let meant_for = |pod: &&&Pod| {
        let (misses, name) = (misses(pod), view.workload_of(pod).name);
        let slip = misses.iter().all(|(key, value)| pod.label(key).is_some_and(|label| is_slip(label, value)));
        let stem = ["-service", "-svc"]
            .iter()
            .find_map(|suffix| service.key.name.strip_suffix(suffix))
            .unwrap_or(&service.key.name);
        let namesake = name == stem || name.strip_suffix("-deployment") == Some(stem);
        // Such as `web-green`, where the Service `web` still selects the colour that was retired.
        let variant = name.strip_prefix(stem).is_some_and(|rest| rest.starts_with('-'))
            && misses.len() < service.selector.iter().count()
            && misses.iter().all(|(key, _)| pod.label(key).is_some());
        let served = || {
            view.model
                .all_in::<Service>(&Kind::SERVICE, &pod.namespace)
                .any(|other| pod.is_selected_by(&other.selector))
        };
        let other_key = || {
            misses
                .iter()
                .all(|(key, value)| pod.label(key).is_none() && pod.labels.iter().any(|(_, label)| label == *value))
        };
        // An operator's Service may wait for a role that no pod has just now.
        slip || service.meta.owners.is_empty() && (namesake || variant || other_key()) && !served()
    };
    let pod = *running.iter().find(meant_for)?;
    let misses = misses(pod);
    let fault = Fault::new(service.key.clone(), view.undated(service.meta.created.max(pod.created)), move || {
        let workload = view.workload_of(pod);
        let actual = |key: &Name, value: &Name| {
            pod.label(key).map(|label| (key.clone(), label.clone())).or_else(|| {
                pod.labels.iter().find(|(_, label)| *label == value).map(|(key, label)| (key.clone(), label.clone()))
            })
        };
        let has = list(misses.iter().map(|(key, value)| {
            actual(key, value).map_or(format!("no {key}"), |(key, label)| format!("{key}={label}"))
        }));
        let mut selector: serde_json::Map<_, _> =
            misses.iter().map(|(key, _)| (key.to_string(), json!(null))).collect();
        selector.extend(
            misses
                .iter()
                .filter_map(|(key, value)| actual(key, value))
                .map(|(key, label)| (key.to_string(), json!(label))),
        );
        let selects = misses.len() < service.selector.iter().count() || selector.values().any(|value| !value.is_null());
        let wanted = list(misses.iter().map(|(key, value)| format!("{key}={value}")));
        Explanation::new(format!(
            "Service {} selects no pod: it wants {wanted}, and the pods of {} {} have {has}",
            service.key.name, workload.kind, workload.name
        ))
        .field("spec.selector".to_string())
        .note(pod.key(), format!("It is ready, with the labels {}.", pod.labels))
        .check(
            "Confirm that these are the pods that it is meant for.",
            kubectl(&["get", "pods", "-n", &pod.namespace, "--show-labels"]),
        )
        .change(
            view,
            service.key,
            Risk::Disruptive,
            "Make the selector match them. They then get its traffic.",
            selects.then(|| merge_patch(service.key, &json!({"spec": {"selector": selector}}))),
        )
    });
    Some(fault.likely_if(true))
}

fn wrong_port<'v>(view: &'v View, service: Item<'v, Service>, running: &[&'v Pod]) -> Option<Fault<'v>> {
    let pod = *running.first()?;
    let probed = |container: &Container, port: &str| {
        [ProbeKind::Readiness, ProbeKind::Liveness, ProbeKind::Startup]
            .into_iter()
            .filter_map(|kind| container.probe(kind))
            .any(|probe| {
                probe.action.port == port
                    || container.port(&probe.action.port).is_some_and(|declared| declared.container_port == port)
            })
    };
    let served = |target: &Name| {
        running
            .iter()
            .flat_map(|pod| &pod.containers)
            .any(|container| container.port(target).is_some() || probed(container, target))
    };
    if service.ports.iter().any(|port| served(port.target())) {
        return None;
    }
    let port = service.facts.ports.first()?;
    let (target, named) = (port.target(), port.target().parse::<u16>().is_err());
    let incidental = |port: &Port| {
        ["metric", "prom", "health", "admin", "debug", "envoy"].iter().any(|word| port.name.contains(word))
    };
    let taken = |declared: &Port| {
        let mut others = view
            .model
            .all_in::<Service>(&Kind::SERVICE, &pod.namespace)
            .filter(|other| pod.is_selected_by(&other.selector));
        others.any(|other| {
            other.ports.iter().any(|port| [&declared.name, &declared.container_port].contains(&port.target()))
        })
    };
    let offered = pod
        .containers
        .iter()
        .filter(|container| !view.is_injected(pod, container))
        .flat_map(|container| container.ports.iter().map(move |declared| (container, declared)));
    let offered: Vec<_> = offered.filter(|(_, declared)| named || !incidental(declared) && !taken(declared)).collect();
    if offered.is_empty() && !named {
        return None;
    }
    let evident = offered.iter().find(|(container, declared)| {
        declared.container_port == port.port || probed(container, &declared.container_port)
    });
    let meant = evident
        .or(offered.first().filter(|_| offered.len() == 1))
        .and_then(|(_, declared)| declared.container_port.parse::<u16>().ok());
    let severity = if named || evident.is_some() { Severity::Warning } else { Severity::Info };
    let fault = Fault::new(service.key.clone(), view.undated(service.meta.created.max(pod.created)), move || {
        let declared = offered.iter().map(|(_, port)| {
            port.name
                .nonempty()
                .map_or(port.container_port.to_string(), |name| format!("{} ({name})", port.container_port))
        });
        let (declared, workload) =
            (Some(list(declared)).filter(|all| !all.is_empty()).unwrap_or("no port".into()), view.workload_of(pod));
        let patch = meant.map(|meant| json!([{"op": "test", "path": "/spec/ports/0/port", "value": port.port.parse::<u16>().ok()}, {"op": "add", "path": "/spec/ports/0/targetPort", "value": meant}]));
        Explanation::new(format!(
            "Service {} sends to targetPort {target}; the pods of {} {} declare {declared}",
            service.key.name, workload.kind, workload.name
        ))
        .field("spec.ports[0].targetPort".to_string())
        .note(pod.key(), format!("It is ready, and declares {declared}."))
        .when(!named, |explanation| {
            explanation.check(
                "A refused connection confirms it: a program may listen on a port that it does not declare.",
                on("port-forward", &pod.key(), &[&format!(":{target}")]),
            )
        })
        .change(
            view,
            service.key,
            Risk::Disruptive,
            "Set targetPort to the port that the program listens on.",
            patch.map(|patch| json_patch(service.key, &patch)),
        )
    });
    Some(fault.severity(severity).likely_if(!named))
}

#[cfg(test)]
mod tests {
    use super::is_slip;

    #[test]
    fn a_slip_is_not_another_version_or_role() {
        assert!(is_slip("web-app", "webapp") && is_slip("Billing", "billing") && is_slip("fronted", "frontend"));
        assert!(!is_slip("shop-v1", "shop-v2") && !is_slip("master", "replica") && !is_slip("ro", "rw"));
    }
}
