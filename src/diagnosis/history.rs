//! The findings that have ended, which a status keeps for a week.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use crate::api::{Ended, Finding, Status};
use crate::model::{HOUR, Time, one_copy};

const MOST: usize = 50;
const KEPT: u32 = 7 * 24 * HOUR;

#[derive(Default)]
pub(super) struct History {
    /// What the last pass reported.
    reported: Vec<Arc<Finding>>,
    /// The latest first.
    pub ended: Vec<Arc<Ended>>,
}

impl History {
    pub fn resume(status: &Status) -> Self {
        Self { reported: status.findings.clone(), ended: status.history.clone() }
    }

    /// `reason` says why the finding with an ID is no longer reported.
    pub fn record(
        &mut self,
        reported: &[Arc<Finding>],
        reason: impl Fn(&str) -> &'static str,
        free_text: bool,
        now: Time,
    ) {
        let open: HashSet<&str> = reported.iter().map(|it| it.id.as_str()).collect();
        let mut gone = std::mem::replace(&mut self.reported, reported.to_vec());
        gone.retain(|it| !open.contains(it.id.as_str()));
        gone.sort_by(|a, b| (Reverse(a.severity), &a.id).cmp(&(Reverse(b.severity), &b.id)));
        let ended = gone.into_iter().take(MOST).map(|finding| {
            let Finding { id, rule, severity, culprit, summary, first_seen, .. } = Arc::unwrap_or_clone(finding);
            let (reason, ended_at) = (reason(&id).into(), now.into());
            one_copy(Ended { reason, id, rule, severity, culprit, summary, first_seen, ended_at }.into())
        });
        self.ended.splice(..0, ended);
        self.ended.retain(|it| now.after(Time::from(&it.ended_at)) < KEPT);
        self.ended.truncate(MOST);
        // A summary may have been written while quotes were still allowed.
        for ended in self.ended.iter_mut().filter(|_| !free_text) {
            let summary = format!("{} on {} {}", ended.rule, ended.culprit.kind, ended.culprit.name);
            *ended = one_copy(Ended { summary, ..Ended::clone(ended) }.into());
        }
    }
}
