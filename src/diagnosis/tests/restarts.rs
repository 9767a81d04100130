//! A new process that takes over a stored status, on every case and in a crowd.

use serde_json::json;

use super::cases::{CASES, noon};
use super::watched::*;
use crate::api::{Finding, Memory};
use crate::diagnosis::{Change, Report};
use crate::model::{Answer, HOUR, Need, Origin, Time};

/// A pass in which nothing is still on its way. What has no other answer is forbidden.
fn answered_report(cluster: &mut Cluster) -> Report {
    // An answer can raise another question.
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for Need { request, .. } in cluster.requests() {
            let answer = cluster.look_up(&request).unwrap_or(Answer::Forbidden);
            has_changed |= cluster.model.answer(request, answer);
        }
    }
    cluster.report()
}

/// Runs a pass whenever a timer is due, up to this time. Gives the last report, and all the news by ID.
fn watch_until(cluster: &mut Cluster, end: Time) -> (Report, Vec<(String, Change)>) {
    let mut news = Vec::new();
    loop {
        let report = answered_report(cluster);
        news.extend(report.news.iter().map(|item| (item.headline.id().to_owned(), item.change)));
        if cluster.now >= end {
            news.sort_by(|a, b| a.0.cmp(&b.0));
            return (report, news);
        }
        cluster.now = report.wake_at.unwrap_or(end).min(end);
    }
}

#[test]
fn in_no_case_does_a_restart_make_news_or_change_a_finding() {
    for case in CASES.iter() {
        let [steady, restarted] = [false, true].map(|restarts| {
            let mut cluster = Cluster::of(Origin::Watch, noon());
            let (last, _) = watch_until(cluster.put(case.objects.clone()), noon().plus(100));
            if restarts {
                cluster.restart(&last);
            }
            let (report, news) = watch_until(&mut cluster, noon().plus(500));
            // A Lease that stops only now must be watched for its whole term, so that date does shift.
            let dated = |finding: &Finding| Time::from(&finding.first_seen).min(noon().plus(100));
            (
                news,
                Vec::from_iter(
                    report.findings.iter().map(|finding| (finding.id.clone(), finding.severity, dated(finding))),
                ),
            )
        });
        assert_eq!(restarted, steady, "{}", case.name);
    }
}

#[test]
fn a_status_remembers_thousands_of_findings_and_counts_the_rest() {
    let (mut cluster, mut random) = (Cluster::new(), fastrand::Rng::with_seed(1));
    for _ in 0..4200 {
        let name: String = std::iter::repeat_with(|| random.lowercase()).take(12).collect();
        cluster.put([stateful_set(&name), pod(&format!("{name}-0"), crashed(noon(), 9, None))]);
    }
    cluster.now = noon().plus(HOUR);
    let last = cluster.report();
    let memory = Memory { findings: cluster.ledger.pack(), ..Memory::default() };
    assert!(json!(last.status(None, None, memory)).to_string().len() <= 256 << 10);
    cluster.restart(&last);
    let remembered = cluster.ledger.entries().count();
    assert!((3000..4200).contains(&remembered), "{remembered}");
    let report = cluster.report();
    assert_eq!((report.findings.len(), report.news.len()), (4200, 0), "the rest are known by their age");
}
