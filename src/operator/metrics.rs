//! The Prometheus metrics. Those about findings are made from the latest verdicts at each scrape, so none outlives its
//! finding.

use std::fmt;
use std::sync::Arc;

use kube::runtime::reflector::ObjectRef;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, prometheus_text};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::registry::Registry;

use super::finding_series;
use super::state::{Role, State, Verdict};
use crate::api::Severity;
use crate::sources::live::{Freshness, Health, KindHealth, Live};

pub(super) fn registry(state: &Arc<State>, live: &Live) -> Registry {
    let mut registry = Registry::with_prefix(finding_series::PREFIX);
    state.counters.register(&mut registry);
    registry.register_collector(Box::new(Scrape(state.clone(), live.clone())));
    registry
}

/// The answer to a scrape, in pieces.
pub(super) fn text(state: &State, registry: &Registry) -> impl Iterator<Item = String> + use<> {
    let mut start = String::new();
    // Writing to a String does not fail.
    prometheus_text::encode(&mut start, registry).ok();
    let mut findings = None;
    if state.role() != Role::Standby {
        let verdicts = state.verdicts.borrow();
        let series = verdicts.iter().map(|(name, verdict)| (name.clone(), verdict.series.clone()));
        findings = Some(finding_series::text(series.collect()));
    }
    std::iter::once(start).chain(findings.into_iter().flatten())
}

/// What is read at each scrape.
struct Scrape(Arc<State>, Live);

impl fmt::Debug for Scrape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Scrape")
    }
}

impl Collector for Scrape {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let (state, out) = (&self.0, &mut encoder);
        gauge(out, "build_info", "The operator's version.", [([("version", env!("CARGO_PKG_VERSION"))], 1)])?;
        gauge(out, "leader", "1 while this replica holds the Lease.", [([], state.is_leader().into())])?;
        sources(out, &self.1.health())?;
        if state.role() == Role::Standby {
            return Ok(());
        }
        let verdicts = state.verdicts.borrow();
        let verdicts: Vec<_> = verdicts.iter().map(|(name, verdict)| (name.as_str(), &**verdict)).collect();
        diagnoses(out, state, &verdicts)
    }
}

fn sources(out: &mut DescriptorEncoder, health: &Health) -> fmt::Result {
    let served = health.kinds.iter().filter(|kind| kind.freshness != Freshness::Unserved);
    let kinds: Vec<_> = served.map(|kind| (kind.resource.qualified_plural(), kind)).collect();
    let each =
        |value: fn(&KindHealth) -> u64| kinds.iter().map(move |(name, kind)| ([("resource", &**name)], value(kind)));
    let current =
        each(|kind| (kind.freshness == Freshness::Current).into()).map(|(labels, value)| (labels, value as i64));
    gauge(out, "watch_current", "1 while the resource is listed and its watch works.", current)?;
    let confirmed = kinds.iter().filter_map(|(name, kind)| Some(([("resource", &**name)], kind.confirmed?.unix())));
    gauge(out, "watch_confirmed_timestamp_seconds", "When a list or a watch last showed it current.", confirmed)?;
    counter(out, "watch_changes", "Changes that the watch has brought.", each(|kind| kind.changes))?;
    counter(out, "watch_errors", "Failed lists and watches.", each(|kind| kind.errors))?;
    counter(out, "watch_relists", "Lists after the first.", each(|kind| kind.relists))?;
    let conclusive = health.requests.saturating_sub(health.inconclusive_requests);
    let requests = [([("result", "ok")], conclusive), ([("result", "inconclusive")], health.inconclusive_requests)];
    counter(out, "probes", "Single requests that rules asked for.", requests)
}

fn diagnoses(out: &mut DescriptorEncoder, state: &State, verdicts: &[(&str, &Verdict)]) -> fmt::Result {
    let each = |value: fn(&Verdict) -> i64| {
        verdicts.iter().map(move |(name, verdict)| ([("diagnosis", *name)], value(verdict)))
    };
    let healthy = each(|verdict| {
        let mut conditions = verdict.status.conditions.iter();
        conditions.any(|condition| condition.type_ == "Healthy" && condition.status == "True").into()
    });
    gauge(out, "healthy", "1 while the Healthy condition is True; 0 while it is False or Unknown.", healthy)?;
    gauge(
        out,
        "stale",
        "1 while a core kind is out of sight, or the spec is unreadable.",
        each(|verdict| verdict.stale.into()),
    )?;
    gauge(
        out,
        "blind_spots",
        "Resources that cannot be read.",
        each(|verdict| verdict.status.blind_spots.len() as i64),
    )?;
    gauge(
        out,
        "findings_silenced",
        "Findings that a silence hides.",
        each(|verdict| verdict.status.counts.silenced.into()),
    )?;
    gauge(
        out,
        "findings_unexported",
        "Findings that have no series.",
        each(|verdict| verdict.series.unexported as i64),
    )?;

    // This comes from the stored status, so that it ages where writes fail.
    let store = state.diagnoses.borrow();
    let checked = verdicts.iter().map(|(name, _)| {
        let stored = store.as_ref().and_then(|store| store.get(&ObjectRef::new(name)));
        let time = stored.and_then(|stored| stored.status.as_ref()?.last_checked_time.clone());
        ([("diagnosis", *name)], time.map_or(0, |time| time.0.as_second()))
    });
    gauge(out, "last_checked_timestamp_seconds", "The stored lastCheckedTime; 0 where there is none.", checked)?;

    let counts = verdicts.iter().flat_map(|(name, verdict)| {
        let counts = verdict.status.counts;
        [(Severity::Critical, counts.critical), (Severity::Warning, counts.warning), (Severity::Info, counts.info)]
            .map(|(severity, count)| ([("diagnosis", *name), ("severity", severity.as_str())], count.into()))
    });
    gauge(out, "findings", "Unsilenced findings, with or without a series.", counts)
}

fn gauge<'a, const N: usize>(
    out: &mut DescriptorEncoder,
    name: &str,
    help: &str,
    samples: impl IntoIterator<Item = ([(&'a str, &'a str); N], i64)>,
) -> fmt::Result {
    let mut metric = out.encode_descriptor(name, help, None, MetricType::Gauge)?;
    for (labels, value) in samples {
        if labels.is_empty() {
            metric.encode_gauge(&value)?;
        } else {
            metric.encode_family(&labels)?.encode_gauge(&value)?;
        }
    }
    Ok(())
}

fn counter<'a>(
    out: &mut DescriptorEncoder,
    name: &str,
    help: &str,
    samples: impl IntoIterator<Item = ([(&'a str, &'a str); 1], u64)>,
) -> fmt::Result {
    let mut metric = out.encode_descriptor(name, help, None, MetricType::Counter)?;
    for (labels, value) in samples {
        ConstCounter::new(value).encode(metric.encode_family(&labels)?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::fake_server::{FakeServer, finding};
    use super::super::finding_series::Series;
    use super::*;
    use crate::api::Finding;

    fn scrape(role: Role, findings: &[Finding]) -> String {
        let (state, _) = FakeServer::default().replica(&[]);
        state.set_role(role);
        let verdict = Verdict {
            uid: None,
            status: Default::default(),
            stale: false,
            series: Series::of(&findings.iter().cloned().map(Arc::new).collect::<Vec<_>>(), Default::default(), None)
                .into(),
        };
        state.verdicts.send_replace([("cluster".to_owned(), Arc::new(verdict))].into());
        let live = Live::start(state.client.clone(), crate::model::Catalog::built_in(), None);
        text(&state, &registry(&state, &live)).collect()
    }

    #[tokio::test]
    async fn a_name_stays_inside_its_label() {
        let mut odd = finding(1, 0);
        odd.culprit.name = "a\"} 1\nup{x=\"\\".into();
        let text = scrape(Role::Unelected, &[odd]);
        assert!(text.contains(r#"culprit_name="a\"} 1\nup{x=\"\\"} 1"#), "{text}");
    }

    #[tokio::test]
    async fn a_finding_has_the_series_that_were_released_and_each_metric_one_header() {
        let with_runbook = |number| Finding { runbook: Some("https://example.com/a".into()), ..finding(number, 0) };
        let text = scrape(Role::Unelected, &(0..120).map(with_runbook).collect::<Vec<_>>());
        let common = r#"diagnosis="cluster",id="f-000000000064""#;
        let kind = r#"rule="mount-failed",severity="warning",confidence="likely",culprit_kind="Deployment""#;
        for line in [
            format!(r#"kube_diagnose_finding{{{common},{kind},culprit_namespace="shop",culprit_name="web-100"}} 1"#),
            format!(r#"kube_diagnose_finding_affected{{{common},affected_namespace="shop"}} 1"#),
            format!(r#"kube_diagnose_finding_runbook{{{common},runbook="https://example.com/a"}} 1"#),
            "# HELP kube_diagnose_finding 1 for each open, unsilenced finding.".into(),
            "# TYPE kube_diagnose_finding gauge".into(),
            "# TYPE kube_diagnose_finding_etcd gauge".into(),
        ] {
            assert_eq!(text.lines().filter(|written| *written == line).count(), 1, "{line} in {text}");
        }
    }

    #[tokio::test]
    async fn findings_past_the_bound_are_counted() {
        let text = scrape(Role::Unelected, &(0..5003).map(|number| finding(number, 0)).collect::<Vec<_>>());
        assert_eq!(text.matches("\nkube_diagnose_finding{").count(), 5000);
        assert!(text.contains("\nkube_diagnose_findings_unexported{diagnosis=\"cluster\"} 3\n"));
    }

    #[tokio::test]
    async fn a_standby_says_nothing_of_any_diagnosis() {
        let text = scrape(Role::Standby, &[finding(1, 0)]);
        assert!(text.contains("\nkube_diagnose_leader 0\n") && !text.contains("diagnosis="), "{text}");
    }
}
