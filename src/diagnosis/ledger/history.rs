//! The findings that have ended, which a status keeps for a week.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::api::{Ended, Finding};
use crate::diagnosis::headline::bare_summary;
use crate::model::{HOUR, Time, one_copy};

const MOST_ENDED: usize = 50;
const KEPT_FOR: u32 = 7 * 24 * HOUR;

/// Puts the findings that are `gone`, each with the reason, at the start of the history.
pub(super) fn record(history: &mut Vec<Arc<Ended>>, mut gone: Vec<(Arc<Finding>, &str)>, free_text: bool, now: Time) {
    gone.sort_by(|(a, _), (b, _)| (Reverse(a.severity), &a.id).cmp(&(Reverse(b.severity), &b.id)));
    let ended = gone.into_iter().take(MOST_ENDED).map(|(finding, reason)| {
        let Finding { id, rule, severity, culprit, summary, first_seen, .. } = Arc::unwrap_or_clone(finding);
        let (reason, ended_at) = (reason.into(), now.into());
        one_copy(Ended { reason, id, rule, severity, culprit, summary, first_seen, ended_at }.into())
    });
    history.splice(..0, ended);
    history.retain(|ended| now.after(Time::from(&ended.ended_at)) < KEPT_FOR);
    history.truncate(MOST_ENDED);
    if free_text {
        return;
    }
    // A summary may have been written while quotes were still allowed.
    for ended in history {
        let summary = bare_summary(&ended.rule, &ended.culprit);
        *ended = one_copy(Ended { summary, ..Ended::clone(ended) }.into());
    }
}
