//! What a ClusterDiagnosis covers and how strict it is.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kube::{CustomResource, KubeSchema};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Severity, Status, schema};

const DURATION: &str = r"^([0-9]{1,6}(s|m|h|d)){1,4}$";
const URL: &str = r"^https?://[^\s]{1,1000}$";
pub const MOST_CHECKS: usize = 100;
const LABEL_KEY: &str = r"^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$";

/// What the diagnosis covers and how strict it is. Every field is optional.
#[derive(CustomResource, KubeSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[kube(
    group = "kube-diagnose.dev",
    version = "v1alpha1",
    kind = "ClusterDiagnosis",
    plural = "clusterdiagnoses",
    shortname = "cdiag",
    status = "Status",
    derive = "PartialEq",
    doc = "The root causes of what is wrong in the cluster, each with the object to fix, the evidence and the \
           commands.",
    printcolumn = r#"{"name":"Healthy","type":"string",
        "jsonPath":".status.conditions[?(@.type==\"Healthy\")].status"}"#,
    printcolumn = r#"{"name":"Critical","type":"integer","jsonPath":".status.counts.critical"}"#,
    printcolumn = r#"{"name":"Warning","type":"integer","jsonPath":".status.counts.warning"}"#,
    printcolumn = r#"{"name":"Top Cause","type":"string","jsonPath":".status.topCause"}"#,
    printcolumn = r#"{"name":"Summary","type":"string","priority":1,"jsonPath":".status.topSummary"}"#,
    printcolumn = r#"{"name":"Checked","type":"date","jsonPath":".status.lastCheckedTime"}"#,
    printcolumn = r#"{"name":"Age","type":"date","jsonPath":".metadata.creationTimestamp"}"#,
    printcolumn = r#"{"name":"Spec Problem","type":"string",
        "jsonPath":".status.conditions[?(@.reason==\"InvalidSpec\")].message"}"#
)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// Limits the diagnosis to the namespaces with these labels. Empty means the whole cluster.
    /// A cause outside them that affects them is shown by its culprit's name alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace_selector: Option<Selector>,
    /// How long a fault must last before it is a finding, such as 90s, 5m or 1h30m.
    /// Replaces every rule's default: 2m, 10m for deletions, and 15m around a node that is joining or leaving.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = DURATION))]
    pub grace_period: Option<String>,
    /// The lowest severity that makes the Healthy condition False. The default is warning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unhealthy_at: Option<Severity>,
    /// Settings for single rules, by rule ID. They win over the settings above. `kube-diagnose explain` lists the IDs.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, RuleSettings>,
    /// Your own checks of custom resources. The rule ID of a check's findings is check-NAME.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_CHECKS))]
    #[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"]))]
    pub checks: Vec<Check>,
    /// Findings to leave out. They are counted in status.counts.silenced.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 500), extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["name"]))]
    pub silences: Vec<Silence>,
    /// How much of the cluster's own text the findings may quote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<EvidenceSettings>,
}

impl Check {
    /// The ID of its rule, as findings, silences and `rules` name it.
    pub fn rule_id(&self) -> String {
        format!("check-{}", self.name)
    }
}

impl Operator {
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::In => "In",
            Self::NotIn => "NotIn",
            Self::Exists => "Exists",
            Self::DoesNotExist => "DoesNotExist",
        }
    }
}

impl Spec {
    /// Whether findings may quote what programs and the cluster say.
    pub fn allows_free_text(&self) -> bool {
        self.evidence.as_ref().and_then(|evidence| evidence.free_text) != Some(false)
    }

    /// This spec with one grace period for every rule.
    pub fn with_grace(&self, seconds: u32) -> Self {
        let rules = self.rules.iter().map(|(id, own)| (id.clone(), RuleSettings { grace_period: None, ..own.clone() }));
        let checks = self.checks.iter().map(|check| Check { grace_period: None, ..check.clone() }).collect();
        Self { grace_period: Some(format!("{seconds}s")), rules: rules.collect(), checks, ..self.clone() }
    }
}

/// A label selector. All of its parts must match.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Selector {
    /// Labels that must have exactly these values.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(schema_with = "match_labels_schema")]
    pub match_labels: BTreeMap<String, String>,
    /// Further requirements on the labels.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 64), extend("x-kubernetes-list-type" = "atomic"))]
    pub match_expressions: Vec<Requirement>,
}

fn match_labels_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({
        "type": "object",
        "maxProperties": 64,
        "additionalProperties": {"type": "string", "pattern": "^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$"},
        "x-kubernetes-validations": [{
            "rule": "self.all(key, key.matches('^([a-z0-9.-]+/)?[A-Za-z0-9_.-]+$'))",
            "message": "a key is not a valid label name",
        }],
    })
}

/// One requirement on one label.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[schemars(extend("x-kubernetes-validations" = [{
    "rule": "(self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)",
    "message": "In and NotIn need values; Exists and DoesNotExist take none",
}]))]
pub struct Requirement {
    /// The label's name.
    #[schemars(regex(pattern = LABEL_KEY))]
    pub key: String,
    /// In, NotIn, Exists or DoesNotExist.
    pub operator: Operator,
    /// The values for In and NotIn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<String>,
}

#[derive(JsonSchema, Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

/// Settings for one rule.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct RuleSettings {
    /// False turns the rule off. Its symptoms may then show under a less specific rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enabled: Option<bool>,
    /// The severity of the rule's findings, whatever they affect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub severity: Option<Severity>,
    /// How long the rule's faults must last, such as 90s or 1h.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = DURATION))]
    pub grace_period: Option<String>,
    /// Your own page on this rule. It is in each finding, and in the alert as runbook_url.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = URL))]
    pub runbook: Option<String>,
}

/// Finds the objects of one custom kind for which an expression is true.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    /// A name for this check, unique in the list.
    #[schemars(regex(pattern = r"^[a-z0-9]([-a-z0-9]{0,55}[a-z0-9])?$"))]
    pub name: String,
    /// The custom kind that it reads.
    pub resource: CheckedKind,
    /// A CEL expression over metadata, spec, status and now, which is true of a broken object.
    /// A missing field makes it false.
    #[schemars(length(min = 1, max = 2048))]
    pub failed: String,
    /// A CEL expression that gives a string for the finding's summary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 2048))]
    pub message: Option<String>,
    /// The severity of its findings. By default it is warning, or follows what they affect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub severity: Option<Severity>,
    /// How long the expression must be true, such as 90s or 1h.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = DURATION))]
    pub grace_period: Option<String>,
    /// What to do, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 1000))]
    pub remediation: Option<String>,
    /// Your own page on this check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = URL))]
    pub runbook: Option<String>,
}

#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Hash)]
pub struct CheckedKind {
    /// The API group, such as example.com.
    pub group: String,
    /// The kind, such as Backup.
    pub kind: String,
}

/// Hides the findings that match all of its matchers: id, rule, namespace, kind and objectName. One is required.
#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
#[schemars(extend("x-kubernetes-validations" = [{
    "rule": "has(self.id) || has(self.rule) || has(self.__namespace__) || has(self.kind) || has(self.objectName)",
    "message": "a silence needs at least one of id, rule, namespace, kind and objectName",
}]))]
pub struct Silence {
    /// A name for this silence, unique in the list.
    #[schemars(length(min = 1, max = 63))]
    pub name: String,
    /// The finding's ID.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(regex(pattern = r"^f-[0-9a-f]{12}$"))]
    pub id: Option<String>,
    /// The finding's rule ID.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The culprit's namespace, or the culprit itself where it is a Namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The culprit's kind, such as Deployment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The culprit's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub object_name: Option<String>,
    /// When the silence ends. Without it, it lasts until it is removed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<schema::Time>")]
    pub until: Option<Time>,
    /// Findings above this severity are shown despite the silence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_severity: Option<Severity>,
    /// Why the silence exists, for the next person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

#[derive(JsonSchema, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct EvidenceSettings {
    /// False leaves out hook commands, program output and Kubernetes' messages wholly.
    /// By default they are quoted, with credentials redacted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub free_text: Option<bool>,
}

/// The seconds in a duration as the spec writes it, such as `1h30m`.
pub fn parse_duration(text: &str) -> Option<u32> {
    let mut parts = text.split_inclusive(|c: char| !c.is_ascii_digit()).peekable();
    parts.peek()?;
    parts.try_fold(0u32, |total, part| {
        let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];
        let (digits, unit) = units.iter().find_map(|(name, unit)| Some((part.strip_suffix(*name)?, *unit)))?;
        Some(total.saturating_add(digits.parse::<u32>().ok()?.saturating_mul(unit)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parser_reads_what_the_schema_admits() {
        let schema = regex_lite::Regex::new(DURATION).unwrap();
        for (text, seconds) in [("0s", 0), ("90s", 90), ("1h30m", 5400), ("2d", 172_800), ("999999d", u32::MAX)] {
            assert!(schema.is_match(text));
            assert_eq!(parse_duration(text), Some(seconds));
        }
        for text in ["", "5", "m", "-5m", "5 m", "1.5h", "5ms", "5é"] {
            assert!(!schema.is_match(text));
            assert_eq!(parse_duration(text), None, "{text}");
        }
    }
}
