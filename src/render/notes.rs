//! The notes that follow the findings.

use super::words::{age, count, culprit};
use crate::api::{BlindSpot, Status};
use crate::model::Time;
use crate::service::{Answer, Note};

/// The answer's own notes, and then those on what its status leaves out.
pub fn all(answer: &Answer, program: &str) -> Vec<String> {
    answer
        .notes
        .iter()
        .map(|note| sentence(note, program))
        .chain(left_out(&answer.status))
        .chain(pending(&answer.status))
        .collect()
}

/// What the mark on the faults that are still within their grace period means.
fn pending(status: &Status) -> Option<String> {
    let faults = count(status.pending.len() as i64, "fault");
    let meaning = "A new fault does not change the exit code, unless you pass --grace 0s.";
    (!status.pending.is_empty()).then(|| format!("{faults} still within the grace period, marked as new. {meaning}"))
}

/// `program` is what the user types to run this one.
pub fn sentence(note: &Note, program: &str) -> String {
    let ask_about_operator = format!("Is the operator running? `{program} check` needs none.");
    match note {
        Note::SkippedInDump(text) | Note::HealthUnknown(text) => text.clone(),
        Note::SpecUnreadable(cause) => format!("The spec of the diagnosis `cluster` was not read: {cause}."),
        Note::CheckProblem(problem) => format!("The answer is not complete, since {problem}."),
        Note::SpecApplies => "The spec of the diagnosis `cluster` applies; --no-spec ignores it.".into(),
        Note::OnlyNamespaceVisible(only) => {
            format!("Only namespace {only} was visible; a cause in another may be missed.")
        }
        Note::PodsForbidden => "Pods may not be listed here. If you may read one namespace, name it with -n.".into(),
        Note::NotInDump(kinds) => format!("The dump has no {}. A fault in one would not show.", kinds.join(", ")),
        Note::OutputLeftOut { places, is_forbidden } => format!(
            "The snapshot leaves out what programs printed, in {}, and keeps what was understood from it. {}",
            count(*places as i64, "place"),
            if *is_forbidden { "evidence.freeText is false." } else { "`snapshot --with-output` keeps it." }
        ),
        Note::NotInSnapshot(kinds) => format!("The snapshot lacks: {}.", kinds.join(", ")),
        Note::Unexplained(state) => format!("It {state}, and no rule finds a fault behind that."),
        Note::KindNotRead(kind) => {
            format!("No finding involves it. Objects of kind {kind} are not read, so it may not exist.")
        }
        Note::Remark(state) => format!("It {state}."),
        Note::NotJudged(parts) => format!("Not judged: {}.", parts.join("; ")),
        Note::NotWaitedFor { object, state } => format!("{object} was not waited for: it {state}."),
        Note::Filtered(hidden) => format!("{} left out by the filters.", count(*hidden as i64, "more finding")),
Note::Ended(it) => {
let (began, ended) = (Time::from(&it.first_seen), Time::from(&it.ended_at));
format!("{} ({}, {}) lasted from {began} to {ended}. {}. It said: {}", it.id, it.rule, culprit(&it.culprit), it.reason, it.summary)
}
Note::DiagnosedLive => "The stored diagnosis could not give this finding, so the cluster was diagnosed just now.".into(),
Note::TimedOut(seconds) => format!("It is not rolled out and healthy after {}.", age(*seconds)),
Note::UnknownVersion(newest) => format!("What versions after {}.{} change is not known here. Read their release notes.", newest.0, newest.1),
Note::NoMetrics => "The API server's metrics were not read, so a client of a removed API may be missed. To see those: kubectl get --raw /metrics | grep apiserver_requested_deprecated_apis".into(),
Note::NeverChecked => format!("It has never been checked. {ask_about_operator}"),
        Note::Stale(seconds) => format!("It is stale: last checked {} ago. {ask_about_operator}", age(*seconds)),
    }
}

/// Findings that are silenced or did not fit, and resources that could not be read.
fn left_out(status: &Status) -> Vec<String> {
    let mut notes = Vec::new();
    if status.counts.silenced > 0 {
        notes.push(format!("{} silenced.", count(status.counts.silenced, "more finding")));
    }
    if status.counts.omitted > 0 {
        notes.push(format!("{} did not fit the status; `check` lists all.", count(status.counts.omitted, "finding")));
    }
    let mut reasons: Vec<&str> = status.blind_spots.iter().map(|spot| spot.reason.as_str()).collect();
    reasons.sort_unstable();
    reasons.dedup();
    for reason in reasons {
        notes.push(blind_spots(reason, status.blind_spots.iter().filter(|spot| spot.reason == reason).collect()));
    }
    notes
}

fn blind_spots(reason: &str, mut spots: Vec<&BlindSpot>) -> String {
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
        // Each resource has its own hint, and showing only the first would mislead.
        [_, _, ..] if reason == "Forbidden" => None,
        _ => spots.first().and_then(|spot| spot.hint.clone()),
    };
    format!("{what}: {}{}.", names.join(", "), hint.map(|hint| format!(" ({hint})")).unwrap_or_default())
}
