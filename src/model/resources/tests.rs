//! Checks the tables of custom resources, and users' checks.

use serde_json::{Value, json};

use super::add_on::ADD_ONS;
use super::convention::{CONDITIONS, STATES};
use super::*;
use crate::api::{Check, CheckedKind};
use crate::model::{Catalog, Custom, Health, Model, Origin};
use crate::sources::decode::decode;
use crate::text::{Kind, Ref};

/// An example is `HEALTH: OBJECT`, of the row's first kind unless it names one.
#[test]
fn knowledge_judges_each_sample_of_a_resource_as_it_says() {
    let mut problems = Vec::new();
    for entry in ADD_ONS.well_formed() {
        for example in &entry.examples {
            let (health, object) = example.split_once(": ").unwrap();
            let object: Value =
                serde_saphyr::from_str(object).unwrap_or_else(|error| panic!("{}: {error}", entry.place));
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
    assert_eq!(needs.iter().map(|need| (&*need.kind, &*need.name)).collect::<Vec<_>>(), [("Secret", "aws-login")]);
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
    let problem = |check: Check| problem_with(&check).unwrap().to_string();
    assert!(problem(check("status.phase == ")).starts_with("failed: line 1, column"));
    let message = Some("status.phase.lower()".into());
    assert_eq!(problem(Check { message, ..check("true") }), "message: there is no function `lower`");
    let resource = CheckedKind { group: String::new(), kind: "Secret".into() };
    assert_eq!(problem(Check { resource, ..check("true") }), "resource: Secret is not a custom resource");
}

#[test]
fn a_costly_check_is_stopped_and_harms_no_other_check_or_object() {
    let costly = check("spec.all.exists(a, spec.all.exists(b, spec.all.exists(c, a + b + c < 0)))");
    let cheap = Check { message: Some("'url ' + spec.url".into()), ..check("spec.all[1] + 1 == 2") };
    let checks = Checks::default().replaced_by([&costly, &cheap, &check("status.phase == 'Late'")]);
    let object = json!({"spec": {"all": Vec::from_iter(0..1000), "url": "https://me:hunter2@example.com"}});
    let verdict = judge(&widget(), &object, &checks);
    let result = |check| verdict.result_of(digest_of(check)).map(|result| (&*result.message, result.is_error));
    assert_eq!(result(&costly), Some(("it takes more than 100000 steps", true)));
    assert_eq!(result(&cheap), Some(("url https://me:REDACTED@example.com", false)));
    assert_eq!(verdict.details().checks.len(), 2, "a missing field is no failure");
    let small = judge(&widget(), &json!({"spec": {"all": [-1]}}), &checks);
    assert_eq!(small.result_of(digest_of(&costly)).map(|result| result.is_error), Some(false));
}

/// A watched model at noon, with one check.
fn watched(check: &Check) -> Model {
    let mut model = Model::new(Origin::Watch, Catalog::default());
    model.set_checks(Checks::default().replaced_by([check]));
    model.tidy("2026-06-01T12:00:00Z".parse().unwrap());
    model
}

fn put(model: &mut Model, name: &str, status: Value) -> Ref {
    let object = json!({"metadata": {"name": name}, "status": status}).to_string();
    let decoded = decode(&widget(), object.as_bytes(), model.checks()).unwrap();
    let key = decoded.key.clone();
    model.apply(decoded);
    key
}

/// The objects that rules see to have a result of the check, each with whether that is an error.
fn results(model: &Model, check: &Check) -> Vec<(String, bool)> {
    let results = model.suspects::<Custom>().map(|item| (item.key, item.facts.result_of(digest_of(check)).unwrap()));
    results.map(|(key, result)| (key.name.to_string(), result.is_error)).collect()
}

#[test]
fn a_check_that_uses_now_fails_and_passes_by_time_alone() {
    let check = check("now > timestamp(status.from) && now < timestamp(status.from) + duration('10m')");
    let (mut model, at) = (watched(&check), |time: &str| format!("2026-06-01T{time}:00Z"));
    put(&mut model, "early", json!({"from": at("11:58")}));
    put(&mut model, "late", json!({"from": at("12:09")}));
    assert_eq!(results(&model, &check), [("early".into(), false)]);
    assert!(!model.tidy(at("12:05").parse().unwrap()));
    assert!(model.tidy(at("12:10").parse().unwrap()));
    assert_eq!(results(&model, &check), [("late".into(), false)]);
}

#[test]
fn a_check_that_uses_now_and_runs_out_of_steps_waits_for_the_object_to_change() {
    let check = check("now.getMinutes() == 0 && status.all.exists(a, -1 in status.all)");
    let mut model = watched(&check);
    put(&mut model, "large", json!({"all": Vec::from_iter(0..1000)}));
    assert!(!model.tidy("2026-06-01T12:05:00Z".parse().unwrap()));
    assert_eq!(results(&model, &check), [("large".into(), true)]);
    put(&mut model, "large", json!({"all": Vec::from_iter(0..1001)}));
    assert_eq!(results(&model, &check), []);
}

#[test]
fn what_is_kept_for_now_is_bounded_for_each_object_and_in_all() {
    let check = check("now.getFullYear() == size(status.read)");
    let mut model = watched(&check);
    put(&mut model, "unread", json!({"read": "", "unread": "x".repeat(70_000)}));
    let large = put(&mut model, "large", json!({"read": "x".repeat(70_000)}));
    assert_eq!(results(&model, &check), [("large".into(), true)]);
    model.remove(&large);

    let status = json!({"read": "x".repeat(65_000)});
    let all: Vec<Ref> = (0..516).map(|number| put(&mut model, &format!("w{number}"), status.clone())).collect();
    assert_eq!(results(&model, &check), [("w515".into(), true)]);
    model.remove(&all[0]);
    put(&mut model, "w515", status.clone());
    put(&mut model, "w1", status);
    assert_eq!(results(&model, &check), []);
}
