//! `show`: the findings that the operator has stored.

use k8s_openapi::jiff::Timestamp;

use super::args::Show;
use super::render::{Answer, tally, words};
use super::stored::{self, Unread};
use super::{Error, Exit, program};
use crate::api::{Finding, Status};
use crate::model::{MINUTE, Time};

/// A dead operator cannot say so itself.
const STALE_AFTER: u32 = 15 * MINUTE;

pub(super) async fn run(flags: Show) -> Result<Exit, Error> {
    let (target, name) = (flags.cluster.kubeconfig.target().await?, flags.diagnosis);
    let diagnosis = match stored::get(target.connect()?, &name, flags.cluster.request_timeout).await {
        Ok(diagnosis) => diagnosis,
        Err(Unread::Absent) => return Err(Error::NoDiagnosis { name, cluster: target.name() }),
        Err(unread) => return Err(Error::Diagnosis { name, cause: unread.to_string() }),
    };
    let mut status = diagnosis.status.unwrap_or_default();
    let now = Time::from(Timestamp::now());
    let doubt = doubt(&status, now);

    let namespace = flags.scope.namespace.as_ref();
    if flags.id.is_some() || namespace.is_some() {
        let named =
            |id: &String, finding: &Finding| finding.id.starts_with(id) || finding.id.starts_with(&format!("f-{id}"));
        status.findings.retain(|finding| {
            flags.id.as_ref().is_none_or(|id| named(id, finding)) && namespace.is_none_or(|it| touches(finding, it))
        });
        status.counts = crate::api::Counts { omitted: status.counts.omitted, ..tally(&status.findings) };
    }
    if let Some(id) = flags.id.filter(|_| status.findings.is_empty()) {
        return Err(Error::NoSuchFinding { name, id });
    }

    let failing = status.findings.iter().any(|finding| flags.fail_on.is_reached_by(finding.severity));
    let answer = Answer {
        place: format!("the diagnosis `{name}` of {}", target.name()),
        name,
        spec: diagnosis.spec,
        status,
        chains: Vec::new(),
        verdict: None,
        conclusive: doubt.is_none(),
        now,
        notes: doubt.into_iter().collect(),
        kubectl_flags: flags.cluster.kubeconfig.flags(target.context.as_deref()),
    };
    let exit = match (failing, answer.conclusive) {
        (true, _) => Exit::Findings,
        (false, true) => Exit::Clear,
        (false, false) => Exit::Inconclusive,
    };
    answer.print(flags.output).map(|()| exit)
}

fn touches(finding: &Finding, namespace: &String) -> bool {
    let culprit = &finding.culprit;
    culprit.namespace.as_ref() == Some(namespace)
        || (culprit.kind == "Namespace" && culprit.name == *namespace)
        || finding.affected.namespaces.contains(namespace)
}

/// Why the stored findings may not be the present ones.
fn doubt(status: &Status, now: Time) -> Option<String> {
    let advice = format!("Is the operator running? `{} check` needs none.", program());
    let Some(checked) = &status.last_checked_time else { return Some(format!("It has never been checked. {advice}")) };
    let age = now.after(checked.into());
    if age > STALE_AFTER {
        return Some(format!("It is stale: last checked {} ago. {advice}", words::age(age)));
    }
    let unsure = status.conditions.iter().find(|it| it.type_ == "Healthy" && it.status == "Unknown");
    unsure.map(|condition| condition.message.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnosis_is_doubted_once_its_heartbeat_is_15_minutes_old() {
        let checked: Time = "2026-06-01T12:00:00Z".parse().unwrap();
        let status = Status { last_checked_time: Some(checked.into()), ..Status::default() };
        assert_eq!(doubt(&status, checked.plus(15 * MINUTE)), None);
        assert!(doubt(&status, checked.plus(16 * MINUTE)).unwrap().contains("16m ago"));
        assert!(doubt(&Status::default(), checked).unwrap().contains("never"));
    }
}
