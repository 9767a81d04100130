//! The findings and the pending faults of an answer, which every format writes in the same way.

use std::cmp::Reverse;

use super::words::age;
use crate::api::Finding;
use crate::model::Time;
use crate::service::Answer;

#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub finding: &'a Finding,
    /// For a pending fault, the seconds that are left of its grace period.
    grace_left: Option<u32>,
}

/// The findings, and then the pending faults. Each of the two has the worst first.
pub(super) fn all(Answer { status, now, .. }: &Answer) -> Vec<Shown<'_>> {
    let mut shown: Vec<Shown> = status.findings.iter().map(|finding| Shown { finding, grace_left: None }).collect();
    for pending in &status.pending {
        shown.push(Shown { finding: &pending.finding, grace_left: Some(Time::from(&pending.due_at).after(*now)) });
    }
    shown[status.findings.len()..].sort_by_key(|pending| Reverse(pending.finding.severity));
    shown
}

impl Shown<'_> {
    /// Its severity, such as `warning`, or `new warning` for a pending fault.
    pub fn label(&self) -> String {
        format!("{}{}", if self.grace_left.is_some() { "new " } else { "" }, self.finding.severity.as_str())
    }

    /// For a pending fault, what becomes of it.
    pub fn outlook(&self) -> Option<String> {
        Some(match self.grace_left? {
            0 => "it becomes a finding if it lasts".into(),
            seconds => format!("it becomes a finding if it lasts {} more", age(seconds)),
        })
    }
}
