use crate::rules::prelude::*;

rule! {
    /// A DRA driver on a node does not prepare a device that a pod claims.
    ///
    /// The pod stays in ContainerCreating. A claim that no node can meet is `pod-unschedulable`.
    ///
    /// ## Fix
    ///
    /// Start or repair the driver's kubelet plugin on that node. The kubelet retries by itself.
    id: "device-unavailable",
    culprit: "the Node",
    may_pass: Always,
}

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let is_waiting = |pod: &&Pod| pod.is_active() && pod.statuses().all(|(_, status)| status.is_being_created());
    view.model.troubled_pods().filter(is_waiting).filter_map(|pod| fault(view, pod)).collect()
}

fn fault<'v>(view: &'v View, pod: &'v Pod) -> Option<Fault<'v>> {
    let events = || view.model.observations_on(pod);
    let failure = events().find(|event| event.topic.signal == Signal::DeviceNotPrepared)?;
    if events().any(|event| event.topic.signal.follows_sandbox() && event.last >= failure.last) {
        return None;
    }
    let node = Ref::global(Kind::NODE, &pod.node);
    let fault = Fault::new(node.clone(), failure.first, move || explain(pod, failure))
        .explains(&pod.key(), Aspect::Sandbox)
        .explains(&node, Aspect::Serve)
        .caused_by_node(view, pod);
    Some(fault)
}

fn explain(pod: &Pod, failure: &Observation) -> Explanation {
    let on_the_node = kubectl(&["get", "pods", "-A", &format!("--field-selector=spec.nodeName={}", pod.node)]);
    Explanation::new(format!(
        "On node {}, a DRA driver does not prepare a claimed device: {}",
        pod.node,
        quoted(&gist(&failure.text))
    ))
    .observation(&pod.key(), failure)
    .check("Find the driver's kubelet plugin on that node, and read its log.", on_the_node)
    .fix(Fix::by_hand("Start or repair that plugin. The kubelet retries by itself."))
}
