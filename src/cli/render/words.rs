//! The phrases that the terminal and Markdown forms share.

use crate::api::{Affected, BlindSpot, Counts, Culprit, Finding, Status};
use crate::model::Time;

pub(in crate::cli) fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

pub(super) fn object(kind: &str, namespace: Option<&str>, name: &str) -> String {
    namespace.map_or_else(|| format!("{kind} {name}"), |namespace| format!("{kind} {namespace}/{name}"))
}

pub(in crate::cli) fn culprit(culprit: &Culprit) -> String {
    object(&culprit.kind, culprit.namespace.as_deref(), &culprit.name)
}

/// `3d`, `2h5m`, `40s`.
pub(in crate::cli) fn age(seconds: u32) -> String {
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
    match (days, hours, minutes) {
        (0, 0, 0) => format!("{seconds}s"),
        (0, 0, _) => format!("{minutes}m"),
        (0, _, 0) => format!("{hours}h"),
        (0, _, _) => format!("{hours}h{minutes}m"),
        (8.., _, _) | (_, 0, _) => format!("{days}d"),
        _ => format!("{days}d{hours}h"),
    }
}

pub(super) fn since(finding: &Finding, now: Time) -> String {
    let start = Time::from(&finding.first_seen);
    format!("since {start} ({})", age(now.after(start)))
}

/// `214 objects in old-shop, shop`.
pub(super) fn reach(affected: &Affected) -> String {
    let objects = count(affected.count, "object");
    match affected.namespaces.len() {
        0 => objects,
        1..20 => format!("{objects} in {}", affected.namespaces.join(", ")),
        _ => format!("{objects} in 20 or more namespaces"),
    }
}

/// How many affected objects the sample leaves out.
pub(super) fn unlisted(affected: &Affected) -> Option<i64> {
    Some(i64::from(affected.count) - affected.sample.len() as i64).filter(|&more| more > 0)
}

/// `3 findings: 1 critical, 2 warning`.
pub(super) fn tally(counts: &Counts) -> String {
    let parts = [(counts.critical, "critical"), (counts.warning, "warning"), (counts.info, "info")];
    let total: i64 = parts.iter().map(|(number, _)| i64::from(*number)).sum();
    let parts: Vec<String> =
        parts.iter().filter(|(number, _)| *number > 0).map(|(n, name)| format!("{n} {name}")).collect();
    if total == 0 { "No findings".to_owned() } else { format!("{} ({})", count(total, "finding"), parts.join(", ")) }
}

/// What the findings leave out: silenced, omitted and unseen things.
pub(super) fn caveats(status: &Status) -> Vec<String> {
    let mut caveats = Vec::new();
    if status.counts.silenced > 0 {
        caveats.push(format!("{} silenced.", count(status.counts.silenced, "more finding")));
    }
    if status.counts.omitted > 0 {
        caveats.push(format!("{} did not fit the status; `check` lists all.", count(status.counts.omitted, "finding")));
    }
    let mut reasons: Vec<&str> = status.blind_spots.iter().map(|spot| spot.reason.as_str()).collect();
    reasons.sort_unstable();
    reasons.dedup();
    for reason in reasons {
        caveats.push(unseen(reason, status.blind_spots.iter().filter(|spot| spot.reason == reason).collect()));
    }
    caveats
}

fn unseen(reason: &str, mut spots: Vec<&BlindSpot>) -> String {
    const NAMED: usize = 8;
    let is_core = |spot: &BlindSpot| ["pods", "nodes", "events", "namespaces"].contains(&spot.resource.as_str());
    spots.sort_by_key(|spot| !is_core(spot));
    let mut names: Vec<String> = spots.iter().take(NAMED).map(|spot| spot.resource.clone()).collect();
    if spots.len() > NAMED {
        names.push(format!("and {} more", spots.len() - NAMED));
    }
    let what = match reason {
        "NotInDump" => "Not in the dump",
        "Forbidden" => "Not visible (forbidden)",
        "Failed" => "Could not be read",
        "Undecodable" => "Could not be decoded",
        "NotReached" => "Not asked in time",
        other => other,
    };
    let hint = match spots.as_slice() {
        _ if reason == "NotInDump" => Some(format!("add the output of: kubectl get {} -A -o json", names.join(","))),
        // Each has its own, and the first one's would mislead.
        [_, _, ..] if reason == "Forbidden" => None,
        _ => spots.first().and_then(|spot| spot.hint.clone()),
    };
    format!("{what}: {}{}.", names.join(", "), hint.map(|hint| format!(" ({hint})")).unwrap_or_default())
}
