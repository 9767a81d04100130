//! Checks the table in docs/testing.md that gives each rule's strongest proof, which `make generate` writes.

use std::path::Path;

use super::cases::every_finding;
use super::recordings::RECORDINGS;
use crate::generated::{check, in_repository};
use crate::rules::Registry;

const HEADER: &str = "| Rule | Strongest proof | Where |\n|---|---|---|\n";

/// A scenario with one of these tells the simulated node what to say.
const SIMULATES: [&str; 5] = ["Fault::", "Program::", "Image::", "Mount::", "NodeConfig"];

/// Each function of the suites in CI, with its name.
fn scenarios(folder: &Path, all: &mut Vec<(String, String)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("real_nodes") {
            scenarios(&path, all);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(path).unwrap();
            let functions = text.split("async fn ").skip(1).filter_map(|function| function.split_once('('));
            all.extend(functions.map(|(name, body)| (name.to_owned(), body.to_owned())));
        }
    }
}

#[test]
fn generated_table_of_proofs_follows_the_tests() {
    let mut functions = Vec::new();
    scenarios(&in_repository("tests/cluster/scenarios"), &mut functions);
    functions.sort();
    let mut rules: Vec<String> = Registry::built_in().rules().iter().map(|rule| rule.id.to_string()).collect();
    rules.sort();
    let row = |rule: &String| {
        let start = format!("{rule} ");
        let recorded =
            RECORDINGS.iter().find(|recording| recording.expected().keys().any(|verdict| verdict.starts_with(&start)));
        let staged = |simulated: bool| {
            let mut expecting = functions.iter().filter(|(_, body)| body.contains(&format!("\"{start}")));
            expecting.find(|(_, body)| SIMULATES.iter().any(|word| body.contains(word)) == simulated)
        };
        let (proof, place) = (recorded.map(|recording| ("Real node", &recording.name)))
            .or(staged(false).map(|(name, _)| ("Real control plane", name)))
            .or(staged(true).map(|(name, _)| ("Simulation", name)))
            .or(every_finding().find(|(_, finding)| finding.rule == *rule).map(|(case, _)| ("Dump", case)))
            .unwrap();
        format!("| `{rule}` | {proof} | `{place}` |\n")
    };
    let page = std::fs::read_to_string(in_repository("docs/testing.md")).unwrap();
    let (before, _table) = page.split_once(HEADER).unwrap();
    check("docs/testing.md", &format!("{before}{HEADER}{}", rules.iter().map(row).collect::<String>()));
}
