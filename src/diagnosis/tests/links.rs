//! The two types of link, shown with a rule that is added at run time.

use serde_json::json;

use super::cases::noon;
use super::watched::*;
use crate::analysis::{Analysis, PodFailures, View};
use crate::api::Spec;
use crate::cause::{Aspect, Explanation, Fault, Faults, Link};
use crate::diagnosis::{Ledger, Outcome, diagnose, root_causes};
use crate::model::HOUR;
use crate::rules::{MayPass, Rule};
use crate::text::{Kind, Ref};

fn set(name: &str) -> Ref {
    Ref::new(Kind::STATEFUL_SET, "shop", name)
}

/// Finds that the probe of `web` fails, and links that to `db` not being ready.
fn needs_database(link: Link) -> Rule {
    fn find<F: for<'v> Fn(&'v View, &'v PodFailures) -> Faults<'v>>(find: F) -> F {
        find
    }
    let find = find(move |_, _| {
        let fault = Fault::new(set("web"), noon(), || Explanation::new("The probe of web cannot reach db"));
        let fault = fault.explains(&set("web"), Aspect::Ready);
        Faults::from_iter([match link {
            Link::CausedBy => fault.caused_by(&set("db"), Aspect::Ready),
            Link::EvidenceFor => fault.supported_by(&set("db"), Aspect::Ready),
        }])
    });
    Rule {
        id: "needs-db".into(),
        culprit: String::new(),
        docs: String::new(),
        fallback: false,
        may_pass: MayPass::Always,
        check: None,
        find: Box::new(find),
    }
}

fn cluster(link: Link, database: serde_json::Value) -> Cluster {
    let mut cluster = Cluster::new();
    cluster.registry.add(needs_database(link));
    cluster.put([stateful_set("web"), stateful_set("db"), pod("db-0", database)]);
    cluster
}

#[test]
fn a_fault_goes_under_the_unexplained_crash_that_causes_it() {
    let mut cluster = cluster(Link::CausedBy, crashed(noon(), 9, None));
    assert_eq!(cluster.verdicts_after(HOUR), ["container-crashing StatefulSet/shop/db"]);
    let evidence = cluster.findings().remove(0).evidence;
    assert!(evidence.iter().any(|evidence| evidence.message == "The probe of web cannot reach db"), "{evidence:?}");
}

#[test]
fn a_fault_stays_on_top_of_the_unexplained_crash_that_is_its_evidence() {
    let mut cluster = cluster(Link::EvidenceFor, crashed(noon(), 9, None));
    assert_eq!(cluster.verdicts_after(HOUR), ["needs-db StatefulSet/shop/web"]);
}

#[test]
fn either_link_puts_a_fault_under_a_specific_cause() {
    for link in [Link::CausedBy, Link::EvidenceFor] {
        assert_eq!(cluster(link, unpullable()).verdicts_after(HOUR), ["image-pull-failed StatefulSet/shop/db"]);
    }
}

#[test]
fn a_spec_can_name_a_rule_that_was_added_at_run_time() {
    let mut cluster = cluster(Link::CausedBy, json!({"state": {"running": {}}}));
    cluster.spec = serde_json::from_value(json!({"rules": {"needs-db": {"severity": "critical"}}})).unwrap();
    cluster.after(HOUR);
    let status = cluster.report().full_status();
    assert_eq!((status.counts.critical, status.conditions[1].reason.as_str()), (1, "Watching"));
}

#[test]
fn the_report_keeps_the_way_from_an_effect_to_its_cause() {
    let cluster = cluster(Link::CausedBy, crashed(noon(), 9, None));
    let analysis = Analysis::new(&cluster.model, noon().plus(HOUR));
    let outcome = Outcome::new(&cluster.registry, &analysis);
    let report = diagnose(&outcome, &Spec::default(), &mut Ledger::default());
    let causes = root_causes(&outcome, &report, &set("web"));
    let states: Vec<&str> = causes.iter().flat_map(|cause| &cause.path).map(|hop| hop.state.as_str()).collect();
    assert_eq!(states, ["is not ready", "The probe of web cannot reach db"]);
    assert_eq!(causes[0].finding.culprit.name, "db");
}
