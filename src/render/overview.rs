//! One line for each finding.

use super::page::{BOLD, PLAIN, Page};
use super::shown::Shown;
use super::words;
use crate::api::Finding;
use crate::model::Time;
use crate::service::Change;

pub(super) const HEADINGS: [&str; 7] = ["SEVERITY", "RULE", "CULPRIT", "AFFECTS", "AGE", "ID", "SUMMARY"];

pub(super) fn cells(shown: &Shown, now: Time) -> [String; 7] {
    let Finding { rule, culprit, affected, first_seen, id, summary, .. } = shown.finding;
    let age = words::age(now.after(first_seen.into()));
    [shown.label(), rule.clone(), words::culprit(culprit), affected.count.to_string(), age, id.clone(), summary.clone()]
}

/// Every column, however long the lines get.
pub(super) fn wide(page: &mut Page, findings: &[Shown], now: Time) {
    table(page, &HEADINGS, findings.iter().map(|it| cells(it, now).into()).collect(), usize::MAX);
}

/// The first three columns, and no more rows than stay on a small screen.
pub(super) fn short(page: &mut Page, findings: &[Shown], now: Time, width: usize) {
    const MOST: usize = 12;
    let rows = findings.iter().take(MOST).map(|it| cells(it, now).into_iter().take(3).collect());
    table(page, &HEADINGS[..3], rows.collect(), width);
    if findings.len() > MOST {
        page.wrap("", "", &[(PLAIN, &format!("and {} more; -o wide lists all", findings.len() - MOST))]);
    }
}

/// Lines that are longer than `width` are cut.
pub(super) fn table(page: &mut Page, headings: &[&str], mut rows: Vec<Vec<String>>, width: usize) {
    if rows.is_empty() {
        return;
    }
    rows.insert(0, headings.iter().map(|heading| heading.to_string()).collect());
    let widest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<usize> = (0..headings.len()).filter_map(widest).collect();
    for (number, row) in rows.iter().enumerate() {
        let padded: Vec<String> = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        let mut line = padded.join("  ").trim_end().to_owned();
        if line.chars().count() > width {
            line = line.chars().take(width - 1).chain(['…']).collect();
        }
        page.verbatim("", if number == 0 { BOLD } else { PLAIN }, &line);
    }
}

/// One line of `check --watch`.
pub fn change(change: &Change, now: Time) -> String {
    let line = |what: &str, it: &Finding| {
        format!(
            "{what:6}  {:8}  {}  {}  {}: {}",
            it.severity.as_str(),
            it.id,
            it.rule,
            words::culprit(&it.culprit),
            it.summary
        )
    };
    let text = match change {
        Change::Opened(finding) => line("open", finding),
        Change::Ended(finding) => line("ended", finding),
        Change::Problem(problem) => format!("note    Findings may be missed, since {problem}."),
        Change::Unseen([]) => "note    The cluster is in sight again.".into(),
        Change::Unseen(resources) => {
            format!("note    Not in sight, so findings may be missed: {}.", resources.join(", "))
        }
    };
    format!("{now}  {}\n", super::escape::line(&text))
}
