use crate::analysis::pods::outlook::keeps_exiting;
use crate::analysis::traffic::calls::{Call, CallBlocker, failed_calls};
use crate::analysis::traffic::network_policies::{Block, Direction, End};
use crate::rules::prelude::*;

rule! {
    /// NetworkPolicies forbid a connection, or the DNS look-up, on which a program is seen to fail.
    ///
    /// The policies are evaluated for that one connection, with the target port and not the Service's. A default-deny
    /// policy by itself is no finding. It is `likely`, since a network add-on's own policies are not read.
    ///
    /// ## Fix
    ///
    /// Add the rule that the finding names, if the connection is meant to be allowed.
    id: "network-policy-blocks",
    culprit: "the NetworkPolicy",
    may_pass: Unless("the caller has exited three times"),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let faults = failed_calls(view, failures).filter_map(|(caller, said, call)| {
        let Some(CallBlocker::Policy(block)) = &call.blocker else { return None };
        let (block, variant) = (block.clone(), format!("{} {}", block.protocol, block.port));
        let fault = caller.fault(block.policy.clone(), move || {
            explain(view, caller.pod, &call, &block).quote_line(caller.container, &said)
        });
        let is_settled = keeps_exiting(caller.pod, caller.container);
        Some(fault.variant(&variant).based_on(Basis::Inference).settled_if(is_settled))
    });
    faults.collect()
}

fn explain(
    view: &View,
    pod: &Pod,
    call: &Call,
    Block { policy, direction, other, protocol, port }: &Block,
) -> Explanation {
    let is_dns = *protocol == "UDP";
    let (field, peers) = if *direction == Direction::Egress { ("egress", "to") } else { ("ingress", "from") };
    let target = if is_dns { "the cluster's DNS".into() } else { call.target() };
    let summary = format!(
        "NetworkPolicy {} has no {field} rule that lets {} reach {target} on {protocol} port {port}",
        policy.name,
        view.workload_of(pod)
    );
    let peer = match other {
        End::Pods { namespace, labels } => {
            let named = ["k8s-app", "app.kubernetes.io/name", "app"]
                .into_iter()
                .find_map(|key| Some(json!({key: labels.get(key)?})));
            let in_namespace = json!({"matchLabels": {"kubernetes.io/metadata.name": namespace}});
            named
                .or(is_dns.then(|| json!({})))
                .map(|labels| json!({"namespaceSelector": in_namespace, "podSelector": {"matchLabels": labels}}))
        }
        End::Outside(_) => None,
    };
    let ports: Vec<_> = [*protocol]
        .into_iter()
        .chain(is_dns.then_some("TCP"))
        .map(|it| json!({"protocol": it, "port": port}))
        .collect();
    let rules = view
        .model
        .get::<NetworkPolicy>(policy)
        .and_then(|it| if field == "egress" { &it.facts.egress } else { &it.facts.ingress }.as_deref());
    let path = format!("/spec/{field}");
    let patch = peer.map(|peer| json!({peers: [peer], "ports": ports})).map(|rule| match rules.unwrap_or_default() {
        [] => json!([{"op": "test", "path": path, "value": null}, {"op": "add", "path": path, "value": [rule]}]),
        _ => json!([{"op": "add", "path": format!("{path}/-"), "value": rule}]),
    });
    Explanation::new(summary)
        .field(format!("spec.{field}"))
        .note(policy, format!("It limits these pods' {field}, and no policy of its namespace allows this connection."))
        .check("Confirm what the policies allow.", kubectl(&["describe", "networkpolicies", "-n", &policy.namespace]))
        .fix(
            Fix::change(
                "Add that rule. It opens the way for every pod that the policy selects.",
                policy,
                patch.map(|steps| Edit::json_patch(policy, steps)),
            )
            .destructive()
            .only_if("the connection is meant to be allowed"),
        )
}
