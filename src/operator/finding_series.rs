//! The metrics that have a series for each finding. There can be a million, so their text is made as it is sent.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::api::Finding;
use crate::text::Name;

/// The most findings of one diagnosis that are exported as metrics.
const MOST_FINDINGS: usize = 5000;
/// For each metric of each diagnosis.
const MOST_SERIES: usize = 4 * MOST_FINDINGS;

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

#[derive(Clone, Copy)]
struct Metric {
    name: &'static str,
    help: &'static str,
    /// For each series of a finding, the labels besides `diagnosis` and `id`.
    labels: fn(&Finding, &Series) -> Vec<String>,
}

const METRICS: [Metric; 5] = [
    Metric {
        name: "kube_diagnose_finding",
        help: "1 for each open, unsilenced finding.",
        labels: |Finding { rule, severity, confidence, culprit, .. }, _| {
            let labels = [
                label("rule", rule),
                label("severity", severity.as_str()),
                label("confidence", confidence.as_str()),
                label("culprit_kind", &culprit.kind),
                label("culprit_namespace", culprit.namespace.as_deref().unwrap_or_default()),
                label("culprit_name", &culprit.name),
            ];
            vec![labels.concat()]
        },
    },
    Metric {
        name: "kube_diagnose_finding_affected",
        help: "1 for each namespace that a finding affects.",
        labels: |finding, _| finding.affected.namespaces.iter().map(|it| label("affected_namespace", it)).collect(),
    },
    Metric {
        name: "kube_diagnose_finding_member",
        help: "1 for each namespace with a workload that shares the finding's cause.",
        labels: |finding, series| {
            let namespaces = series.groups.get(&finding.id).into_iter().flat_map(|namespaces| namespaces.iter());
            namespaces.map(|namespace| label("member_namespace", namespace)).collect()
        },
    },
    // etcd is no object, so it cannot be a culprit, and while it is at fault no summary can be stored.
    Metric {
        name: "kube_diagnose_finding_etcd",
        help: "1 for a finding that blames etcd for being full or down.",
        labels: |finding, series| Vec::from_iter((series.etcd.as_ref() == Some(&finding.id)).then(String::new)),
    },
    Metric {
        name: "kube_diagnose_finding_runbook",
        help: "1 for each finding whose rule has a runbook.",
        labels: |finding, _| finding.runbook.iter().map(|url| label("runbook", url)).collect(),
    },
];

/// The lines of Prometheus' text format, for these diagnoses by name.
pub(super) fn lines(diagnoses: Vec<(String, Arc<Series>)>) -> impl Iterator<Item = String> {
    let diagnoses: Arc<[_]> = diagnoses.into();
    METRICS.into_iter().flat_map(move |metric @ Metric { name, help, .. }| {
        let diagnoses = diagnoses.clone();
        let samples = (0..diagnoses.len()).flat_map(move |place| samples(metric, diagnoses[place].clone()));
        std::iter::once(format!("# HELP {name} {help}\n# TYPE {name} gauge\n")).chain(samples)
    })
}

fn samples(metric: Metric, (diagnosis, series): (String, Arc<Series>)) -> impl Iterator<Item = String> {
    let of_each = (0..series.findings.len()).flat_map(move |place| {
        let finding = &series.findings[place];
        let start = format!("{}{{diagnosis=\"{}\"{}", metric.name, escaped(&diagnosis), label("id", &finding.id));
        (metric.labels)(finding, &series).into_iter().map(move |labels| format!("{start}{labels}}} 1\n"))
    });
    of_each.take(MOST_SERIES)
}

fn label(name: &str, value: &str) -> String {
    format!(",{name}=\"{}\"", escaped(value))
}

fn escaped(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n")
}
