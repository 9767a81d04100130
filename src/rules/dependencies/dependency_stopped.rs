use std::collections::BTreeMap;

use crate::analysis::pods::outlook::keeps_exiting;
use crate::analysis::traffic::calls::{CallBlocker, failed_calls};
use crate::analysis::traffic::resolve::{Peer, resolve, stopped_behind};
use crate::rules::prelude::*;

rule! {
    /// A failing program needs a Service whose workload is scaled to zero, with no autoscaler behind that.
    ///
    /// The program must name the Service in its own error. Where only a route or a healthy program names it, the
    /// finding is `info`. So is one that was stopped within the hour. After that, a workload that nothing names is no
    /// finding.
    ///
    /// ## Fix
    ///
    /// Scale it up. If it was stopped on purpose, stop its callers too, or point them elsewhere.
    id: "dependency-stopped",
    culprit: "that workload",
    may_pass: Unless("the caller has exited three times"),
}

fn find<'v>(view: &'v View, failures: &'v PodFailures) -> Faults<'v> {
    let needed = failed_calls(view, failures).filter_map(|(caller, said, call)| {
        let Some(CallBlocker::Stopped(service, workload)) = &call.blocker else { return None };
        let (stopped, key, is_guess) = (workload.clone(), service.clone(), call.is_guess);
        let fault = caller.fault(workload.clone(), move || {
            let needs = format!("{} fails without it", view.workload_of(caller.pod));
            explain(&stopped, &key, &needs, |it| it.quote_line(caller.container, &said))
        });
        let is_settled = keeps_exiting(caller.pod, caller.container);
        Some(fault.explains(service, Aspect::Serve).inferred_if(is_guess).settled_if(is_settled))
    });
    let mut faults: Vec<Fault> = needed.collect();
    let named: Vec<Fault> =
        only_named(view).filter(|it| faults.iter().all(|needed| needed.culprit() != it.culprit())).collect();
    faults.extend(named);
    faults.into_iter().collect()
}

fn only_named<'v>(view: &'v View) -> impl Iterator<Item = Fault<'v>> {
    let idle = view
        .model
        .suspects::<Service>()
        .filter(|it| !crate::knowledge::is_cluster_dns(it.key) && it.meta.deletion.is_none());
    let mut stopped: BTreeMap<&Ref, Item<Workload>> =
        idle.filter_map(|it| Some((it.key, stopped_behind(view, it)?))).collect();
    let mut named = Vec::new();
    if !stopped.is_empty() {
        for route in view.model.suspects::<Route>() {
            let backends = route.facts.services(route.key);
            named.extend(backends.filter_map(|key| Some((stopped.remove_entry(&key)?, route.key.clone()))));
        }
        let logged = view.model.answers().iter().filter_map(|answered| match answered {
            (Request::Log { pod, .. }, Answer::Output(output)) => {
                Some((view.model.pod(pod)?, output.error.as_ref()?.peers.iter().collect()))
            }
            _ => None,
        });
        let all = view.model.population().flat_map(|(namespace, _)| view.model.replicas_in(namespace));
        let given = all.filter_map(|it| {
            Some((it.pods().next()?, it.template.addresses().map(|given| &given.address).collect::<Vec<_>>()))
        });
        for (pod, addresses) in logged.chain(given).filter(|(pod, _)| pod.is_active()) {
            let services = addresses.into_iter().filter_map(|it| {
                if let Peer::Service(key) = resolve(view, pod.namespace(), it) { Some(key) } else { None }
            });
            named.extend(services.filter_map(|key| Some((stopped.remove_entry(&key)?, view.workload_of(pod)))));
        }
    }
    let named = named.into_iter().map(|(stopped, caller)| (stopped, format!("{caller} names it")));
    let is_recent = move |it: &Observation| it.topic.signal == Signal::Emptied && !view.reached(it.last.plus(HOUR));
    let recent = stopped.into_iter().filter(move |(_, workload)| view.model.observations(workload.key).any(is_recent));
    let recent = recent.map(|stopped| (stopped, "its Service has lost its endpoints within the hour".to_owned()));
    named.chain(recent).map(move |((service, workload), why)| {
        let explain = move || explain(workload.key, service, &why, |it| it);
        Fault::new(workload.key.clone(), view.undated(workload.meta.created), explain)
            .explains(service, Aspect::Serve)
            .severity(Severity::Info)
    })
}

fn explain(workload: &Ref, service: &Ref, needs: &str, evidence: impl Fn(Explanation) -> Explanation) -> Explanation {
    evidence(Explanation::new(format!("{} {} is scaled to zero, and {needs}", workload.kind, workload.name)))
        .field("spec.replicas".to_string())
        .note(service, "It has no endpoints, and no autoscaler targets its workload.")
        .check("See whether someone has said why it was stopped.", describe(workload))
        .fix(Fix::change("Start it again.", workload, Edit::scale(workload, 1)))
}
