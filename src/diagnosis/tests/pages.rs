//! Checks docs/rules, which `make generate` writes from the rules' own pages.

use std::collections::BTreeSet;

use crate::generated::{check, in_repository};
use crate::rules::ALL;

#[test]
fn generated_pages_follow_the_rules() {
    let mut index = String::from(
        "# Rules\n\nA rule names a cause, and its culprit is the object to change or repair. \"The workload\" is the pod's top\n\
         controller, or the pod itself where it has none. A fallback reports a symptom whose cause no other rule found.\n\
         `kubectl diagnose explain RULE` prints the same pages, and `make generate` writes them.\n\n| Rule | Finds |\n|---|---|\n",
    );
    let mut rules: Vec<_> = ALL.iter().collect();
    rules.sort_by_key(|rule| rule.id);
    for rule in rules {
        assert!(
            rule.meaning().ends_with('.') && rule.page().contains("\n## Fix\n"),
            "the page of {} is not whole",
            rule.id
        );
        check(&format!("docs/rules/{}.md", rule.id), &rule.page());
        index += &format!(
            "| [`{0}`]({0}.md) | {1}{2} |\n",
            rule.id,
            if rule.fallback { "Fallback. " } else { "" },
            rule.meaning()
        );
    }
    check("docs/rules/README.md", &index);
    let ids: BTreeSet<_> = ALL.iter().map(|rule| rule.id).collect();
    assert_eq!(
        (ids.len(), std::fs::read_dir(in_repository("docs/rules")).unwrap().count()),
        (ALL.len(), ALL.len() + 1)
    );
}
