//! Checks the tables of custom resources, and users' checks.

use serde_json::{Value, json};

use super::add_on::ADD_ONS;
use super::convention::{CONDITIONS, STATES};
use super::*;
use crate::api::{Check, CheckedKind};
use crate::model::{Health, Kind};

/// An example is `HEALTH: OBJECT`, of the row's first kind unless it names one.
#[test]
fn knowledge_judges_each_sample_of_a_resource_as_it_says() {
    let mut problems = Vec::new();
    for entry in ADD_ONS.well_formed() {
        for example in &entry.examples {
            let (health, object) = example.split_once(": ").unwrap();
            let object: Value = serde_saphyr::from_str(object).unwrap_or_else(|it| panic!("{}: {it}", entry.place));
            let name = object["kind"].as_str().unwrap_or(&entry.row.kinds[0]).replace('*', "Any");
            let kind = Kind::in_group(&entry.row.groups[0].replace('*', "any"), &name);
            problems.extend(ADD_ONS.misdirected(kind.as_str(), &entry, AddOnKind::of(&kind)));
            let judged = judge(&kind, &object, &Checks::default()).health;
            if format!("{judged:?}") != health {
                problems.push(format!("{}: `{example}` is {judged:?}", entry.place));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/knowledge/resources")).unwrap();
    assert_eq!(files.count(), ADD_ONS.paths().len(), "a file of knowledge/resources is missing from ADD_ONS");
    CONDITIONS.check();
    STATES.check();
}

#[test]
fn an_external_secret_makes_its_secret_only_where_it_may_create_it_and_a_store_needs_its_login() {
    let details = |kind: &str, spec: Value| {
        let object = json!({"spec": spec, "status": {"conditions": [{"type": "Ready", "status": "False"}]}});
        judge(&Kind::in_group("external-secrets.io", kind), &object, &Checks::default()).details().clone()
    };
    for (policy, made) in [("Owner", 1), ("Merge", 0), ("None", 0)] {
        let spec = json!({"target": {"name": "db", "creationPolicy": policy}});
        assert_eq!(details("ExternalSecret", spec).makes.len(), made, "{policy}");
    }
    let login = json!({"auth": {"secretRef": {"accessKeyIDSecretRef": {"name": "aws-login", "key": "id"}}}});
    let needs = details("SecretStore", json!({"provider": {"aws": login}})).needs;
    assert_eq!(needs.iter().map(|it| (&*it.kind, &*it.name)).collect::<Vec<_>>(), [("Secret", "aws-login")]);
}

fn widget() -> Kind {
    Kind::in_group("example.com", "Widget")
}

#[test]
fn any_kind_is_judged_by_convention() {
    for (health, object) in [
        (Health::Failing, "status: {conditions: [{type: Ready, status: 'False', reason: AuthFailed}]}"),
        (Health::Failing, "status: {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False'}]}"),
        (Health::Failing, "status: {conditions: [{type: Degraded, status: 'True'}]}"),
        (Health::Failing, "status: {phase: CreateFailed}"),
        (Health::Failing, "status: {state: ERROR}"),
        (Health::Working, "status: {conditions: [{type: Ready, status: 'False', reason: Provisioning}]}"),
        (Health::Working, "status: {conditions: [{type: Ready, status: Unknown}]}"),
        (Health::Resting, "{spec: {suspend: true}, status: {phase: Failed}}"),
        (Health::Resting, "status: {conditions: [{type: Ready, status: 'False', reason: ScaledToZero}]}"),
        (Health::Well, "status: {conditions: [{type: Ready, status: 'True'}, {type: Degraded, status: 'False'}]}"),
        (Health::Well, "status: {conditions: [{type: Ready, status: 'False'}, {type: Ready, status: 'True'}]}"),
        (Health::Unjudged, "status: {conditions: [{type: Active, status: 'False'}], phase: FailoverMode}"),
        (Health::Behind, "{metadata: {generation: 3}, status: {observedGeneration: '2', phase: Running}}"),
        (Health::Untouched, "spec: {size: 1}"),
        (Health::Unjudged, "status: {conditions: 7, phase: [a]}"),
    ] {
        let judged = judge(&widget(), &serde_saphyr::from_str(object).unwrap(), &Checks::default());
        assert_eq!(judged.health, health, "{object}");
    }
}

fn check(failed: &str) -> Check {
    let resource = CheckedKind { group: "example.com".into(), kind: "Widget".into() };
    Check { name: "it".into(), resource, failed: failed.into(), ..Check::default() }
}

#[test]
fn a_check_that_cannot_run_says_where() {
    for (failed, problem) in [
        ("status.phase == ", "failed: line 1, column"),
        ("stat.phase == 'Late'", "failed: `stat` is not defined"),
        (&["spec.a.all(x, x)"; 5].join(" && "), "failed: it has more than 4 loops"),
        (&"(".repeat(1000), "failed: line "),
        (&format!("1{}", "+1".repeat(1000)), "failed: "),
    ] {
        let found = problem_with(&check(failed)).unwrap_or_default();
        assert!(found.starts_with(problem), "{failed}: {found}");
    }
    let resource = CheckedKind { group: String::new(), kind: "Secret".into() };
    assert_eq!(
        problem_with(&Check { resource, ..check("true") }).unwrap(),
        "resource: Secret is not a custom resource"
    );
}

#[test]
fn a_costly_check_is_stopped_and_harms_no_other() {
    let costly = check("spec.all.exists(a, spec.all.exists(b, spec.all.exists(c, a + b + c < 0)))");
    let cheap = Check { message: Some("'url ' + spec.url".into()), ..check("spec.all[1] + 1 == 2") };
    let checks = Checks::default().replaced_by([&costly, &cheap, &check("status.phase == 'Late'")]);
    let object = json!({"spec": {"all": Vec::from_iter(0..1000), "url": "https://me:hunter2@example.com"}});
    let results = checks.run(&widget(), &object);
    let result = |check| results.iter().find(|it| it.check == digest_of(check)).map(|it| (&*it.message, it.is_error));
    assert_eq!(result(&costly), Some(("it takes too many steps, and was stopped", true)));
    assert_eq!(result(&cheap), Some(("url https://me:REDACTED@example.com", false)));
    assert_eq!(results.len(), 2, "a missing field is no failure");
}
