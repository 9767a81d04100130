//! The dumps in tests/cases, each judged by the comment lines at its top.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use serde_json::Value;

use crate::api::{Confidence, Finding, Risk, Severity, Spec};
use crate::diagnosis::{Ledger, diagnose};
use crate::model::Time;
use crate::rules::{self, ALL, Account, View};
use crate::sources::dump::read_bytes;

pub struct Case {
    pub name: String,
    text: String,
    pub objects: Vec<Value>,
    findings: Vec<Finding>,
}

/// When every case is read.
pub fn noon() -> Time {
    "2026-06-01T12:00:00Z".parse().unwrap()
}

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let files: BTreeSet<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let cases = files.iter().filter(|file| file.extension().is_some_and(|end| end == "yaml")).map(|file| {
        let (name, text) =
            (file.file_stem().unwrap().to_string_lossy().into_owned(), std::fs::read_to_string(file).unwrap());
        let mut model = read_bytes(&name, text.as_bytes()).unwrap().model;
        model.tidy(noon());
        let view = View::new(&model, noon());
        let findings =
            diagnose(&view, &rules::run(&view), &Spec::default(), &mut Ledger::default()).full_status().findings;
        let list: Value = serde_saphyr::from_str(&text).unwrap();
        Case { objects: list["items"].as_array().unwrap().clone(), name, text, findings }
    });
    cases.collect()
});

impl Case {
    fn header(&self, key: &str) -> Vec<&str> {
        self.text.lines().filter_map(|line| line.strip_prefix(&format!("# {key}:"))).map(str::trim).collect()
    }

    fn quiet(&self) -> impl Iterator<Item = &str> {
        self.header("quiet").into_iter().flat_map(|line| line.split(',')).map(str::trim)
    }

    fn miss(&self) -> Option<String> {
        let verdicts = |info: bool| {
            self.findings
                .iter()
                .filter(|finding| (finding.severity == Severity::Info) == info)
                .map(verdict)
                .collect::<BTreeSet<_>>()
        };
        let stated = |key| {
            self.header(key).into_iter().filter(|line| *line != "healthy").map(String::from).collect::<BTreeSet<_>>()
        };
        let (found, expected) = ((verdicts(false), verdicts(true)), (stated("expect"), stated("info")));
        if found != expected {
            return Some(format!("expected {expected:?}, found {found:?}"));
        }
        let said = |finding: &Finding| {
            let steps =
                finding.remediations.iter().flat_map(|step| [Some(&step.description), step.command.as_ref()]).flatten();
            steps.chain([&finding.summary]).map(|text| text.to_lowercase()).collect::<Vec<_>>()
        };
        let advice = self.findings.iter().flat_map(said).collect::<Vec<_>>().join("\n");
        let unsaid = self
            .header("mention")
            .into_iter()
            .find(|line| !line.split('|').any(|word| advice.contains(&word.trim().to_lowercase())));
        unsaid.map(|line| format!("never mentions {line}"))
    }
}

/// `RULE KIND[/NAMESPACE]/NAME`.
pub fn verdict(Finding { rule, culprit, .. }: &Finding) -> String {
    let namespace = culprit.namespace.as_ref().map_or(String::new(), |namespace| format!("{namespace}/"));
    format!("{rule} {}/{namespace}{}", culprit.kind, culprit.name)
}

#[test]
fn every_case_gets_its_verdict() {
    let misses: Vec<String> =
        CASES.iter().filter_map(|case| Some(format!("{}: {}", case.name, case.miss()?))).collect();
    assert!(misses.is_empty(), "{} of {} cases miss:\n{}", misses.len(), CASES.len(), misses.join("\n"));
}

#[test]
fn every_rule_has_a_case_where_it_fires_and_one_where_it_stays_quiet() {
    let fires = |case: &Case, id: &str| case.findings.iter().any(|finding| finding.rule == id);
    let never_fires: Vec<_> =
        ALL.iter().map(|rule| rule.id).filter(|id| !CASES.iter().any(|case| fires(case, id))).collect();
    let tempted = |id: &&str| CASES.iter().any(|case| case.quiet().any(|named| named == *id) && !fires(case, id));
    let never_tempted: Vec<_> = ALL.iter().map(|rule| rule.id).filter(|id| !tempted(id)).collect();
    assert_eq!((never_fires, never_tempted), (vec![], vec![]));
}

#[test]
fn every_finding_keeps_the_contract() {
    for (case, finding) in CASES.iter().flat_map(|case| case.findings.iter().map(move |finding| (&case.name, finding)))
    {
        let steps = &finding.remediations;
        assert!(finding.summary.chars().count() <= 200, "{case}: the summary is too long");
        assert!(!finding.evidence.is_empty() && !steps.is_empty(), "{case}: it lacks evidence or a remediation");
        assert!(steps.is_sorted_by_key(|step| step.risk), "{case}: a riskier step comes first");
        let confirmable = steps.iter().any(|step| step.risk == Risk::Safe && step.command.is_some());
        assert!(finding.confidence != Confidence::Likely || confirmable, "{case}: nothing would confirm it");
        let ruled_out = finding.evidence.iter().any(|evidence| evidence.source == Account::RULED_OUT);
        assert!(
            finding.confidence != Confidence::Unexplained || ruled_out,
            "{case}: it does not say what is ruled out"
        );
        for (step, command) in steps.iter().filter_map(|step| Some((step, step.command.as_ref()?))) {
            let words = shlex::split(command).unwrap();
            assert!(["kubectl", "ssh"].contains(&words[0].as_str()), "{case}: {command}");
            let reads = ["get", "describe", "logs", "debug", "top", "api-resources", "port-forward", "--"]
                .contains(&words[1].as_str());
            assert!(
                step.risk != Risk::Safe || reads && !command.contains("systemctl"),
                "{case}: {command} is called safe"
            );
            let harmful =
                ["delete customresourcedefinition", "/finalize ", "mkfs", "\"finalizers\":", "delete volumeattachment"];
            assert!(!harmful.iter().any(|words| command.contains(words)), "{case}: {command}");
        }
    }
}

#[test]
fn the_incidents_read_as_they_should() {
    for case in CASES.iter().filter(|case| case.name.starts_with("incident-")) {
        insta::assert_snapshot!(case.name.as_str(), serde_saphyr::to_string(&case.findings).unwrap());
    }
}
