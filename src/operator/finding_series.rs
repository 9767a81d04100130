//! The metrics that have a series for each finding. There can be a million, so their text is made as it is sent.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, prometheus_text};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

use crate::api::Finding;
use crate::text::Name;

/// Every metric's name starts with this.
pub(super) const PREFIX: &str = "kube_diagnose";
/// The most findings of one diagnosis that are exported as metrics.
const MOST_FINDINGS: usize = 5000;
/// The most series in one metric of one diagnosis.
const MOST_SERIES: usize = 4 * MOST_FINDINGS;
/// A connection holds the text of this many series at a time.
const SERIES_AT_ONCE: usize = 50;

/// The findings of a diagnosis that are exported as metrics, and how many more there are.
#[derive(Default)]
pub(super) struct Series {
    findings: Vec<Arc<Finding>>,
    pub unexported: usize,
    /// By ID, for each finding of one cause across many workloads, the namespaces of those.
    groups: BTreeMap<String, Arc<Vec<Name>>>,
    /// The ID of the finding that blames etcd.
    etcd: Option<String>,
}

impl Series {
    /// Takes the findings worst first.
    pub fn of(findings: &[Arc<Finding>], groups: BTreeMap<String, Arc<Vec<Name>>>, etcd: Option<String>) -> Self {
        Self {
            findings: findings.iter().take(MOST_FINDINGS).cloned().collect(),
            unexported: findings.len().saturating_sub(MOST_FINDINGS),
            groups,
            etcd,
        }
    }
}

/// The labels of one series.
type Labels = Vec<(&'static str, String)>;

/// A gauge whose every series has the value 1.
#[derive(Clone, Copy, Debug)]
struct Metric {
    name: &'static str,
    help: &'static str,
    /// For each series of a finding, the labels besides `diagnosis` and `id`.
    labels: fn(&Finding, &Series) -> Vec<Labels>,
}

const METRICS: [Metric; 5] = [
    Metric {
        name: "finding",
        help: "1 for each open, unsilenced finding.",
        labels: |Finding { rule, severity, confidence, culprit, .. }, _| {
            vec![vec![
                ("rule", rule.clone()),
                ("severity", severity.as_str().into()),
                ("confidence", confidence.as_str().into()),
                ("culprit_kind", culprit.kind.clone()),
                ("culprit_namespace", culprit.namespace.clone().unwrap_or_default()),
                ("culprit_name", culprit.name.clone()),
            ]]
        },
    },
    Metric {
        name: "finding_affected",
        help: "1 for each namespace that a finding affects.",
        labels: |finding, _| one_for_each("affected_namespace", &finding.affected.namespaces),
    },
    Metric {
        name: "finding_member",
        help: "1 for each namespace with a workload that shares the finding's cause.",
        labels: |finding, series| match series.groups.get(&finding.id) {
            Some(namespaces) => one_for_each("member_namespace", namespaces),
            None => Vec::new(),
        },
    },
    // etcd is no object, so it cannot be a culprit, and while it is at fault no summary can be stored.
    Metric {
        name: "finding_etcd",
        help: "1 for a finding that blames etcd for being full or down.",
        labels: |finding, series| {
            if series.etcd.as_ref() == Some(&finding.id) { vec![Labels::new()] } else { Vec::new() }
        },
    },
    Metric {
        name: "finding_runbook",
        help: "1 for each finding whose rule has a runbook.",
        labels: |finding, _| one_for_each("runbook", finding.runbook.as_slice()),
    },
];

fn one_for_each(label: &'static str, values: &[impl ToString]) -> Vec<Labels> {
    values.iter().map(|value| vec![(label, value.to_string())]).collect()
}

/// A diagnosis, by name.
type Diagnosis = (String, Arc<Series>);

/// These metrics in Prometheus' text format, a piece at a time.
pub(super) fn text(diagnoses: Vec<Diagnosis>) -> impl Iterator<Item = String> {
    METRICS.into_iter().flat_map(move |metric| text_of(metric, diagnoses.clone()))
}

fn text_of(metric: Metric, diagnoses: Vec<Diagnosis>) -> impl Iterator<Item = String> {
    // The library starts each batch with the lines `# HELP` and `# TYPE`, which a metric may have only once.
    let header = Batch { metric, series: Vec::new() }.into_text();
    let header_length = header.len();
    let mut all = diagnoses.into_iter().flat_map(move |diagnosis| series_of(metric, diagnosis));
    let batches = std::iter::from_fn(move || {
        let series: Vec<Labels> = all.by_ref().take(SERIES_AT_ONCE).collect();
        if series.is_empty() {
            return None;
        }
        Some(Batch { metric, series }.into_text().split_off(header_length))
    });
    std::iter::once(header).chain(batches)
}

fn series_of(metric: Metric, (diagnosis, series): Diagnosis) -> impl Iterator<Item = Labels> {
    let of_each_finding = (0..series.findings.len()).flat_map(move |place| {
        let finding = &series.findings[place];
        let common = [("diagnosis", diagnosis.clone()), ("id", finding.id.clone())];
        (metric.labels)(finding, &series).into_iter().map(move |own| common.iter().cloned().chain(own).collect())
    });
    of_each_finding.take(MOST_SERIES)
}

/// Some of the series of one metric.
#[derive(Debug)]
struct Batch {
    metric: Metric,
    series: Vec<Labels>,
}

impl Batch {
    fn into_text(self) -> String {
        let (mut registry, mut text) = (Registry::with_prefix(PREFIX), String::new());
        registry.register_collector(Box::new(self));
        // Writing to a String does not fail.
        prometheus_text::encode(&mut text, &registry).ok();
        text
    }
}

impl Collector for Batch {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let mut gauge = encoder.encode_descriptor(self.metric.name, self.metric.help, None, MetricType::Gauge)?;
        for labels in &self.series {
            gauge.encode_family(labels)?.encode_gauge(&1_i64)?;
        }
        Ok(())
    }
}
