//! Checks docs/rules, which `make generate` writes from the rules' own pages.

use super::cases::{CASES, every_finding};
use crate::api::Confidence;
use crate::generated::{check, in_repository};
use crate::rules::Registry;

#[test]
fn generated_pages_follow_the_rules() {
    let mut index = String::from(
        "# Rules\n\nA rule names a cause, and its culprit is the object to change or repair. \
         \"The workload\" is the pod's top\n\
         controller, or the pod itself where it has none. \
         A fallback reports a symptom whose cause no other rule found.\n\
         `kubectl diagnose explain RULE` prints the same pages, and `make generate` writes them.\n\n\
         | Rule | Finds |\n|---|---|\n",
    );
    let registry = Registry::built_in();
    let mut rules: Vec<_> = registry.rules().iter().collect();
    rules.sort_by_key(|rule| &rule.id);
    for rule in &rules {
        assert!(
            rule.meaning().ends_with('.') && rule.page().contains("\n## Fix\n"),
            "the page of {} is not whole",
            rule.id
        );
        check(&format!("docs/rules/{}.md", rule.id), &(rule.page() + &example(&rule.id)));
        index += &format!(
            "| [`{0}`]({0}.md) | {1}{2} |\n",
            rule.id,
            if rule.fallback { "Fallback. " } else { "" },
            rule.meaning()
        );
    }
    check("docs/rules/README.md", &index);
    let pages = std::fs::read_dir(in_repository("docs/rules")).unwrap().count() - 1;
    assert_eq!(pages, rules.len(), "docs/rules has a page of no rule, or two rules share an ID");
}

#[test]
fn a_page_calls_its_rule_a_fallback_only_where_its_findings_are_unexplained() {
    let registry = Registry::built_in();
    for (case, finding) in every_finding() {
        let fallback = registry.by_id(&finding.rule).unwrap().fallback;
        // A crash whose log is understood is no fallback, though its rule may be one.
        let is_of_container = |source: &str| source.contains(", container ") || source.contains(", init container ");
        let is_understood = finding.evidence.iter().any(|evidence| is_of_container(&evidence.source));
        let is_unexplained = finding.confidence == Confidence::Unexplained;
        assert!(is_unexplained == fallback || fallback && is_understood, "{case}: {}", finding.rule);
    }
}

/// The rule's first finding among the cases, as Markdown.
fn example(rule: &str) -> String {
    let (case, finding) = every_finding().find(|(_, finding)| finding.rule == rule).unwrap();
    let area = &CASES.iter().find(|each| each.name == *case).unwrap().area;
    let steps = finding.remediations.iter().map(|step| {
        let command = step.command.as_ref().map(|command| format!("    {command}\n")).unwrap_or_default();
        format!("  [{}] {}\n{command}", step.risk.as_str(), step.description)
    });
    let (culprit, steps) = (&finding.culprit, steps.collect::<String>());
    let path = culprit.namespace.iter().chain([&culprit.name]).cloned().collect::<Vec<_>>().join("/");
    format!(
        "\n## Example\n\nFrom [`{case}`](../../tests/cases/{area}/{case}.yaml):\n\n\
         ```text\n{}[{rule}]: {}\n  --> {} {path}\n{steps}```\n",
        finding.severity.as_str(),
        finding.summary,
        culprit.kind
    )
}
