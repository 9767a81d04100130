//! The lines that `check --watch` prints.

use super::escape;
use crate::api::Finding;
use crate::model::Time;
use crate::service::Update;

pub fn line(update: &Update, now: Time) -> String {
    let about = |Finding { severity, id, rule, culprit, summary, .. }: &Finding| {
        format!("{:8}  {id}  {rule}  {culprit}: {summary}", severity.as_str())
    };
    let (what, text) = match update {
        Update::Opened(finding) => ("open", about(finding)),
        Update::Ended(finding) => ("ended", about(finding)),
        Update::Problem(problem) => ("note", format!("Findings may be missed, since {problem}.")),
        Update::Unseen([]) => ("note", "The cluster is in sight again.".into()),
        Update::Unseen(resources) => {
            ("note", format!("Not in sight, so findings may be missed: {}.", resources.join(", ")))
        }
    };
    format!("{now}  {what:6}  {}\n", escape::line(&text))
}
