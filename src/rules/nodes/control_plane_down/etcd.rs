//! An API server that cannot write or is not ready, which usually means that etcd is full or down.

use super::{COMPONENTS, another_lease_stopped_at, api_server, current_lease, last_renewal};
use crate::rules::prelude::*;

const FREE_ETCD: &str = "Find the resource that fills etcd, and delete its objects, which are then lost. Then compact \
                         and defragment etcd, and disarm its NOSPACE alarm. On a managed cluster, ask the provider. \
                         Restarting a controller does not help.";

pub(super) fn etcd_full<'v>(view: &'v View) -> Option<Fault<'v>> {
    let (since, error) = view.model.failed_writes()?;
    if ApiAnswer::parse(error) != Some(ApiAnswer::EtcdFull) {
        return None;
    }
    let fault = Fault::new(api_server(), *since, move || {
        Explanation::new("etcd is full, so the API server accepts no writes")
            .quote("The operator's own write", error)
            .check(
                "See which resource has the most objects, in the metric apiserver_storage_objects.",
                kubectl(&["get", "--raw", "/metrics"]),
            )
            .fix(Fix::by_hand(FREE_ETCD).destructive())
    });
    Some(fault.explains(&api_server(), Aspect::Update).critical_if(true))
}

/// Where both components have lapsed and every other Lease stopped with them, neither is at fault.
pub(super) fn no_writes<'v>(view: &View, lapsed: &[Fault]) -> Option<Fault<'v>> {
    if lapsed.len() < COMPONENTS.len() {
        return None;
    }
    let since = lapsed.iter().map(|fault| fault.since).max()?;
    let renewal = |name| view.model.get::<Lease>(&Symptom::of_component(name, Aspect::Serve).object)?.facts.renew_time;
    let last = last_renewal(view)?;
    let together = COMPONENTS.into_iter().all(|name| renewal(name).is_some_and(|at| last.after(at) <= MINUTE));
    (together && another_lease_stopped_at(view, last)).then(|| frozen_leases(view, since, last))
}

/// From 1.26 each API server renews a Lease of its own every ten seconds, so this needs no component's.
pub(super) fn every_lease_stopped<'v>(view: &View) -> Option<Fault<'v>> {
    let leases = || view.model.all::<Lease>(&Kind::LEASE).filter(|lease| current_lease(view, lease.key).is_some());
    if view.model.origin() == Origin::Dump || !leases().any(|lease| lease.key.name.starts_with("apiserver-")) {
        return None;
    }
    let last = leases().filter_map(|lease| lease.facts.renewal_seen.or(lease.facts.renew_time)).max()?;
    view.reached(last.plus(30)).then(|| frozen_leases(view, last, last))
}

fn frozen_leases<'v>(view: &View, since: Time, last: Time) -> Fault<'v> {
    let explain = move || {
        Explanation::new(
            "Every Lease stopped at the same moment, so the API server probably accepts no writes: etcd is full or \
             down",
        )
        .note("The Leases", format!("None has been renewed since {last}, whoever holds it."))
        .check("See whether etcd answers.", kubectl(&["get", "--raw", "/readyz/etcd"]))
        .fix(Fix::by_hand(FREE_ETCD).destructive().only_if("writes fail with \"database space exceeded\""))
    };
    let fault = Fault::new(api_server(), since, explain).rank(1).explains(&api_server(), Aspect::Update);
    fault.likely_if_dump_lacks(view, Kind::NODE).based_on(Basis::Inference).critical_if(true)
}

pub(super) fn unready_api_server<'v>(view: &'v View, urgency: Urgency) -> Option<Fault<'v>> {
    let Answer::Text(lines) = view.ask(Request::Readyz, urgency)? else { return None };
    let checks = failed_checks(lines);
    let first = *checks.first()?;
    // A check has failed, so the question is now an urgent one.
    view.ask(Request::Readyz, Urgency::Suspect);
    let api = api_server();
    let blames_etcd = checks.iter().any(|check| check.starts_with("etcd"));
    let since = view.model.failed_writes().map_or(view.now, |(since, _)| *since);
    let fault = Fault::new(api.clone(), since, move || {
        let cause = if blames_etcd { "etcd does not answer: the" } else { "The" };
        Explanation::new(format!("{cause} API server fails its readiness check {}", list(&checks)))
            .quote("/readyz", lines)
            .check("Ask for the reason.", kubectl(&["get", "--raw", &format!("/readyz/{first}")]))
            .fix(Fix::by_hand(
                "Repair what the check names; for etcd, look at its members' health and its disks. On a managed \
                 cluster, ask the provider.",
            ))
    });
    let fault =
        fault.explains(&api, Aspect::Serve).explains_all(blames_etcd.then(|| Symptom::new(&api, Aspect::Update)));
    Some(fault.instant_if(view.model.origin() != Origin::Watch).critical_if(true))
}
