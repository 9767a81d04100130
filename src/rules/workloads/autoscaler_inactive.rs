use crate::rules::prelude::*;

rule! {
    /// An autoscaler has no target or no metrics, so it does not scale.
    ///
    /// One at its minimum or maximum, or whose target is scaled to zero, is no finding. All autoscalers that lack the same
    /// metrics API are one finding.
    ///
    /// ## Fix
    ///
    /// Give every container, sidecars too, a request for the resource that it scales on; correct the target; or install
    /// the metrics API.
    id: "autoscaler-inactive",
    culprit: "the HorizontalPodAutoscaler",
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let faults = view
        .model
        .suspects::<Autoscaler>()
        .filter(|autoscaler| autoscaler.meta.deletion.is_none())
        .filter_map(|autoscaler| {
            let broken = |condition: &&Condition| {
                ["FailedGet", "Invalid", "Ambiguous"].iter().any(|start| condition.reason.starts_with(start))
            };
            let condition = autoscaler.facts.conditions.iter().find(broken)?;
            let target = autoscaler
                .key
                .beside(Kind::named(&autoscaler.target.api_version, &autoscaler.target.kind), &autoscaler.target.name);
            let own_fault = condition.reason == "FailedGetScale" || condition.message.contains("missing request");
            // Pods that are not ready have no metrics; what keeps them so is the finding.
            if !own_fault && view.model.get::<Workload>(&target).is_some_and(|workload| workload.ready == 0) {
                return None;
            }
            let group = match condition.reason.as_str() {
                "FailedGetExternalMetric" => "external.metrics.k8s.io",
                "FailedGetPodsMetric" | "FailedGetObjectMetric" => "custom.metrics.k8s.io",
                _ => "metrics.k8s.io",
            };
            let apis = ["v1beta1", "v1beta2", "v1"].map(|version| {
                Symptom::new(&Ref::global(Kind::API_SERVICE, &format!("{version}.{group}")), Aspect::Serve)
            });
            let no_api = !own_fault
                && [
                    "could not find the requested resource (get pods.metrics",
                    "unable to handle the request",
                    "no known available metric",
                    "no custom metrics API",
                ]
                .iter()
                .any(|words| condition.message.contains(words));
            let fault =
                Fault::new(autoscaler.key.clone(), condition.since.unwrap_or(autoscaler.meta.created), move || {
                    explain(view, autoscaler.key, &target, condition, no_api.then_some(group))
                })
                .explains(autoscaler.key, Aspect::Serve)
                .caused_by_any(apis.into_iter().filter(|_| !own_fault));
            Some(if no_api { fault.group(group) } else { fault })
        });
    faults.collect()
}

fn explain(
    view: &View,
    autoscaler: &Ref,
    target: &Ref,
    condition: &Condition,
    absent_api: Option<&str>,
) -> Explanation {
    let explanation = |why: String| {
        Explanation::new(format!("Autoscaler {} does not scale: {why}", autoscaler.name))
            .condition(autoscaler, condition)
    };
    let resource = condition.message.split_once("missing request for ").and_then(|(_, rest)| rest.split(' ').next());
    match (resource, absent_api) {
        (Some(resource), _) => {
            let pods = view.pods_of(target);
            let lacking = pods
                .first()
                .into_iter()
                .flat_map(|pod| &pod.containers)
                .filter(|container| !container.runs_once() && container.resources.requests.get(resource).is_none());
            let who = Some(list(lacking.map(container_name)))
                .filter(|names| !names.is_empty())
                .unwrap_or("a container".into());
            explanation(format!("{who} of {} {} has no {resource} request", target.kind, target.name)).change(
                view,
                target,
                Risk::Disruptive,
                &format!(
                    "Set a {resource} request on every container, sidecars too: utilisation is measured against it."
                ),
                None,
            )
        }
        (_, Some(group)) => explanation(format!("the API {group} is not served"))
            .check("See whether it is registered and Available.", kubectl(&["get", "apiservices"]))
            .advise(if group == "metrics.k8s.io" {
                "Install or repair metrics-server."
            } else {
                "Install or repair the metrics adapter."
            }),
        _ if condition.reason == "FailedGetScale" => {
            explanation(format!("its target, {} {}, is not found", target.kind, target.name))
                .field("spec.scaleTargetRef".to_string())
                .advise(
                    "Correct the target's name, kind and apiVersion, or delete the autoscaler if its workload is gone.",
                )
        }
        _ => {
            explanation(quoted(condition.message.split_once("count: ").map_or(&condition.message, |(_, cause)| cause)))
                .check("Read its Events.", describe(autoscaler))
                .advise("Check the metric's name and selector, and that its source has values for these pods.")
        }
    }
}
