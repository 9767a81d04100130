use std::collections::BTreeMap;

use crate::rules::prelude::*;

rule! {
    /// Nothing approves the kubelets' certificate requests.
    ///
    /// Without a serving certificate, `kubectl logs`, `exec` and `top` fail for a node. Without a client certificate,
    /// it cannot join or stay. A request that a later, decided one has replaced, or whose node is gone, is no finding.
    ///
    /// ## Fix
    ///
    /// Check each request and approve it. Kubernetes never approves serving certificates by itself, so install an
    /// approver for them.
    id: "node-certificate-pending",
    culprit: "the oldest CertificateSigningRequest",
    may_pass: Always,
}

/// A kubelet that still waits makes a new request every 15 minutes.
const ABANDONED: u32 = HOUR;

fn find<'v>(view: &'v View, _: &PodFailures) -> Faults<'v> {
    let pending: Vec<_> = view
        .model
        .suspects::<CertificateRequest>()
        .filter(|request| request.facts.is_kubelets() && !request.facts.decided)
        .collect();
    if pending.is_empty() {
        return Faults::default();
    }
    let requester = |request: &Item<'v, CertificateRequest>| (&request.facts.signer_name, &request.facts.username);
    let mut newest = BTreeMap::new();
    for request in view.model.all::<CertificateRequest>(&Kind::CERTIFICATE_REQUEST) {
        let known = newest.entry(requester(&request)).or_insert((request.meta.created, request.facts.decided));
        *known = (request.meta.created, request.facts.decided).max(*known);
    }
    let still_waits = |request: &Item<'v, CertificateRequest>| {
        newest.get(&requester(request)).is_some_and(|(at, decided)| !decided && !view.reached(at.plus(ABANDONED)))
    };
    let node_is_gone = |request: &CertificateRequest| {
        request.is_for_serving() && view.lacks(&Ref::global(Kind::NODE, node_of(request)))
    };
    let faults =
        pending.into_iter().filter(|request| still_waits(request) && !node_is_gone(request.facts)).map(|request| {
            Fault::new(request.key.clone(), request.meta.created, move || explain(request))
                .group(&request.facts.signer_name)
                .rank(request.meta.created.after(Time::EPOCH))
                .exactly_dated()
                .likely_if_dump_lacks(view, Kind::NODE)
                .grace(Grace::Deletion)
                .may_be_lag_if(true)
                .explains(request.key, Aspect::Serve)
                .caused_by_any((!request.facts.is_for_serving()).then(Symptom::controller_manager_down))
        });
    faults.collect()
}

fn node_of(request: &CertificateRequest) -> &str {
    request.username.trim_start_matches("system:node:")
}

fn explain(request: Item<CertificateRequest>) -> Explanation {
    let (kind, harm) = if request.facts.is_for_serving() {
        ("serving", "so kubectl logs and exec fail once a node has no valid one")
    } else {
        ("client", "so their nodes cannot join, or will drop out")
    };
    Explanation::new(format!("Nothing approves the kubelets' requests for {kind} certificates, {harm}"))
        .note(request.key, format!("{} made it, and it is Pending.", node_of(request.facts)))
        .check("Check that the requester and the names in it are those of a real node.", describe(request.key))
        .fix(Fix::by_hand(
            "Install an approver for these requests, or repair the one that you have: kubelets renew their \
             certificates.",
        ))
        .fix(
            Fix::guess(
                "Approve it. Do the same for each node's newest request.",
                Edit::Patch(request.key.clone(), Patch::Approval),
            )
            .only_if("it comes from your node"),
        )
}
