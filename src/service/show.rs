//! `show`: the findings that the operator has stored.

use std::time::Duration;

use k8s_openapi::jiff::Timestamp;

use super::answer::{Answer, Note, count_by_severity};
use super::cluster::Kubeconfig;
use super::error::Error;
use super::stored::{self, ReadError};
use crate::api::{Counts, Finding, Status};
use crate::model::{MINUTE, Time};

/// An operator that has stopped cannot report that, so the age of its last check is the only sign.
const STALE_AFTER: u32 = 15 * MINUTE;

/// Which findings to keep.
pub struct Filter {
    /// A finding's ID or the start of it, with or without `f-`.
    pub id: Option<String>,
    pub namespace: Option<String>,
}

/// Reads the ClusterDiagnosis `name`.
pub async fn show(
    kubeconfig: &Kubeconfig,
    request_timeout: Duration,
    name: String,
    filter: Filter,
) -> Result<Answer, Error> {
    let cluster = kubeconfig.find_cluster().await?;
    let diagnosis = match stored::get(cluster.connect()?, &name, request_timeout).await {
        Ok(diagnosis) => diagnosis,
        Err(ReadError::Absent) => return Err(Error::NoDiagnosis { name, cluster: cluster.name() }),
        Err(error) => return Err(Error::Diagnosis { name, cause: error.to_string() }),
    };
    let mut status = diagnosis.status.unwrap_or_default();
    let now = Time::from(Timestamp::now());
    let doubt = reason_to_doubt(&status, now);

    if filter.id.is_some() || filter.namespace.is_some() {
        status.findings.retain(|finding| filter.keeps(finding));
        status.counts = Counts { omitted: status.counts.omitted, ..count_by_severity(&status.findings) };
    }
    // What the filter asks for may be among the findings that did not fit the status.
    let may_be_omitted = status.findings.is_empty() && status.counts.omitted > 0;
    if let Some(id) = filter.id.filter(|_| status.findings.is_empty() && !may_be_omitted) {
        return Err(Error::NoSuchFinding { name, id });
    }
    Ok(Answer {
        place: format!("the diagnosis `{name}` of {}", cluster.name()),
        name,
        spec: diagnosis.spec,
        status,
        subject: None,
        conclusive: doubt.is_none() && !may_be_omitted,
        now,
        notes: doubt.into_iter().collect(),
        kubeconfig: cluster.kubeconfig,
    })
}

impl Filter {
    fn keeps(&self, Finding { id, culprit, affected, .. }: &Finding) -> bool {
        let has_id = |start: &String| id.starts_with(start) || id.starts_with(&format!("f-{start}"));
        let involves = |namespace: &String| {
            culprit.namespace.as_ref() == Some(namespace)
                || (culprit.kind == "Namespace" && culprit.name == *namespace)
                || affected.namespaces.contains(namespace)
        };
        self.id.as_ref().is_none_or(has_id) && self.namespace.as_ref().is_none_or(involves)
    }
}

/// Why the stored findings may not be the present ones, if that is so.
fn reason_to_doubt(status: &Status, now: Time) -> Option<Note> {
    let Some(checked) = &status.last_checked_time else { return Some(Note::NeverChecked) };
    let age = now.after(checked.into());
    if age > STALE_AFTER {
        return Some(Note::Stale(age));
    }
    let unknown = status.conditions.iter().find(|it| it.type_ == "Healthy" && it.status == "Unknown");
    unknown.map(|condition| Note::HealthUnknown(condition.message.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnosis_is_doubted_once_its_last_check_is_15_minutes_old() {
        let checked: Time = "2026-06-01T12:00:00Z".parse().unwrap();
        let status = Status { last_checked_time: Some(checked.into()), ..Status::default() };
        assert_eq!(reason_to_doubt(&status, checked.plus(15 * MINUTE)), None);
        assert_eq!(reason_to_doubt(&status, checked.plus(16 * MINUTE)), Some(Note::Stale(16 * MINUTE)));
        assert_eq!(reason_to_doubt(&Status::default(), checked), Some(Note::NeverChecked));
    }

    #[test]
    fn a_filter_takes_the_start_of_an_id_and_any_namespace_that_is_involved() {
        let finding = "{id: f-3f9a, rule: r, severity: info, confidence: likely, summary: s, firstSeen: '2026-06-01T12:00:00Z',
            culprit: {apiVersion: v1, kind: Service, namespace: policy, name: gate}, affected: {count: 1, namespaces: [shop]}}";
        let finding: Finding = serde_saphyr::from_str(finding).unwrap();
        for (id, namespace, kept) in [
            (Some("f-3f"), None, true),
            (Some("3f"), Some("policy"), true),
            (None, Some("shop"), true),
            (Some("9a"), Some("shop"), false),
            (Some("3f"), Some("gate"), false),
        ] {
            let filter = Filter { id: id.map(String::from), namespace: namespace.map(String::from) };
            assert_eq!(filter.keeps(&finding), kept, "{id:?} {namespace:?}");
        }
    }
}
