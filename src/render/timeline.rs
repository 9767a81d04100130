//! The part of the outline that says when findings began and ended.

use super::words::age;
use crate::api::{Severity, Status};
use crate::model::Time;

pub(super) const HEADINGS: [&str; 6] = ["TIME", "WHAT", "SEVERITY", "ID", "CULPRIT", "SUMMARY"];

/// The start or the end of a finding.
#[derive(Clone)]
pub(super) struct Moment {
    time: Time,
    what: String,
    severity: Severity,
    id: String,
    culprit: String,
    summary: String,
}

impl Moment {
    /// One cell for each heading.
    pub fn cells(&self) -> Vec<String> {
        let Self { time, what, severity, id, culprit, summary } = self.clone();
        vec![time.to_string(), what, severity.as_str().into(), id, culprit, summary]
    }
}

/// The earliest comes first.
pub(super) fn moments(status: &Status) -> Vec<Moment> {
    let mut moments = Vec::new();
    for ended in &status.history {
        let start = Moment {
            time: Time::from(&ended.first_seen),
            what: "began".into(),
            severity: ended.severity,
            id: ended.id.clone(),
            culprit: ended.culprit.to_string(),
            summary: ended.summary.clone(),
        };
        let time = Time::from(&ended.ended_at);
        let what = format!("{} after {}", ended.reason.to_lowercase(), age(time.after(start.time)));
        let end = Moment { time, what, summary: String::new(), ..start.clone() };
        moments.extend([start, end]);
    }
    for finding in &status.findings {
        moments.push(Moment {
            time: Time::from(&finding.first_seen),
            what: "began, still open".into(),
            severity: finding.severity,
            id: finding.id.clone(),
            culprit: finding.culprit.to_string(),
            summary: finding.summary.clone(),
        });
    }
    moments.sort_by_key(|moment| moment.time);
    moments
}
