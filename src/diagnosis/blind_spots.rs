//! What could not be read, and what to do about it.

use std::collections::BTreeSet;

use super::prose::prose;
use crate::api::BlindSpot;
use crate::model::{Answer, Catalog, Coverage, Kind, Origin, Probe, Resource, Urgency};
use crate::rules::View;

const MOST: usize = 50;

fn spot(resource: &str, reason: &str, hint: &str) -> BlindSpot {
    BlindSpot { resource: prose(resource, true), reason: reason.into(), hint: Some(prose(hint, true)) }
}

pub fn blind_spots(view: &View) -> Vec<BlindSpot> {
    let unwatched = view.catalog().watched().filter_map(|resource| of_resource(view, resource));
    let undecodable = view.undecodable_kinds().map(|kind| {
        let resource = view.catalog().get(kind).map_or_else(|| kind.as_str().into(), Resource::qualified_plural);
        let objects: Vec<&str> = view.undecodable(kind).map(String::as_str).take(5).collect();
        spot(&resource, "Undecodable", &format!("left out because it did not decode: {}", objects.join(", ")))
    });
    unwatched.chain(undecodable).chain(of_probes(view)).take(MOST).collect()
}

/// Whether the core kinds are all seen, at least in one namespace.
pub fn unseen_core_kinds(view: &View) -> Vec<&'static str> {
    let unseen = |kind: &Kind| kind.is_core() && (!view.has_seen(kind) || view.undecodable(kind).next().is_some());
    Catalog::built_in()
        .watched()
        .filter(|resource| unseen(&resource.kind))
        .map(|resource| resource.plural.as_str())
        .collect()
}

fn of_resource(view: &View, resource: &Resource) -> Option<BlindSpot> {
    let name = resource.qualified_plural();
    Some(match view.coverage(&resource.kind) {
        Some(Coverage::Synced | Coverage::Unserved | Coverage::SyncedIn(_)) => return None,
        Some(Coverage::Forbidden) => spot(&name, "Forbidden", &format!("grant list and watch on {name}")),
        Some(Coverage::Stale) => spot(&name, "Stale", "its watch is not current; what was last seen still counts"),
        Some(Coverage::Pending) => spot(&name, "NotReached", "it has not been listed yet"),
        Some(Coverage::Failed(why)) => spot(&name, "Failed", why),
        None if resource.kind.is_core() && !view.has_seen(&resource.kind) => spot(
            &name,
            "NotInDump",
            &format!("add the output of: kubectl get {name}{} -o json", if resource.namespaced { " -A" } else { "" }),
        ),
        None => return None,
    })
}

fn of_probes(view: &View) -> BTreeSet<BlindSpot> {
    let operator = view.origin() == Origin::Watch;
    let mut spots = BTreeSet::new();
    let (mut unlisted, mut unreached) = (0, 0);
    for wish in view.wishes() {
        let resource = || wish.probe.resource();
        match (view.answers().get(&wish.probe), &wish.probe) {
            (Some(Answer::Forbidden), _) if wish.urgency == Urgency::Routine => {
                unlisted += usize::from(matches!(wish.probe, Probe::List { .. }))
            }
            (Some(Answer::Forbidden), Probe::Log { .. }) if operator => {
                spots.extend([spot(&resource(), "Forbidden", "set rbac.podLogs to quote logs")])
            }
            (Some(Answer::Forbidden), Probe::List { served, .. }) if operator => {
                let hint = match served.kind.group() {
                    "" => "set rbac.customResources to all, which also grants Secrets".into(),
                    group => format!("add {group} to rbac.extraGroups"),
                };
                spots.insert(spot(&resource(), "Forbidden", &hint));
            }
            (Some(Answer::Forbidden), _) => spots.extend([spot(
                &resource(),
                "Forbidden",
                &format!("reading {} would make a finding more precise", resource()),
            )]),
            (None, _) if operator => {}
            (None, _) if wish.urgency == Urgency::Routine => unreached += 1,
            (None, _) => spots.extend([spot(&resource(), "NotReached", "it did not answer before the deadline")]),
            _ => {}
        }
    }
    if unlisted > 0 {
        let how = if operator { "; rbac.extraGroups or rbac.customResources grants more" } else { "" };
        let hint =
            format!("kinds that may not be listed: {unlisted}. Their stuck objects show only through a namespace{how}");
        spots.insert(spot("custom resources", "Forbidden", &hint));
    }
    if unreached > 0 {
        spots.insert(spot(
            "custom resources",
            "NotReached",
            &format!("kinds not checked before the deadline: {unreached}"),
        ));
    }
    spots
}
