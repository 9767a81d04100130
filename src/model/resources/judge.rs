//! Reduces one custom resource to its verdict and its references.

use serde_json::Value;

use super::add_on::AddOnKind;
use super::checks::Checks;
use super::path::{first_text, first_time, is_set, select, text};
use super::test::Test;
use super::{convention, references};
use crate::model::{Custom, Details, Health, Statement, Time};
use crate::text::{Kind, Name, Text};

pub fn judge(kind: &Kind, object: &Value, checks: &Checks) -> Custom {
    let (known, unknown) = (AddOnKind::of(kind), AddOnKind::default());
    let row = known.unwrap_or(&unknown);
    let (health, mut statement) = health(row, object);
    statement.is_final |= row.one_run;
    let expires = row.expires.as_ref().and_then(|path| first_time(object, &[path]));
    let (checks, timed) = checks.run(kind, object);
    let makes = || references::distinct(row.makes.iter().flat_map(|field| field.read(object)));

    let is_troubled = matches!(health, Health::Failing | Health::Behind | Health::Working) || !checks.is_empty();
    // Countless kinds never get a status. Only a row, or a sibling with one, can tell that this one should.
    let is_awaited = health == Health::Untouched && row.gets_status;
    let details = if is_troubled || is_awaited {
        let named =
            row.needs.iter().flat_map(|field| field.read(object)).chain(references::in_spec(object, kind.name()));
        let needs = references::distinct(named.chain(references::in_message(object, &statement.message)));
        Some(Details { statement, needs, makes: makes(), expires, node_labels: node_labels(row, object), checks })
    } else {
        expires.filter(|_| health == Health::Well).map(|_| Details { expires, makes: makes(), ..Details::default() })
    };
    let api_version = Name::new(object["apiVersion"].as_str().unwrap_or_default());
    Custom { api_version, health, details: details.map(Box::new), timed }
}

fn health(row: &AddOnKind, object: &Value) -> (Health, Statement) {
    let places = row.conditions.iter().map(String::as_str).chain(["status.conditions[]"]);
    let mut conditions: Vec<&Value> = places.flat_map(|path| select(object, path)).collect();
    // A controller that no longer looks after it leaves its last conditions behind.
    let is_current = |it: &&Value| it["observedGeneration"] == object["metadata"]["generation"];
    if conditions.iter().any(|it| it["observedGeneration"].is_number() && is_current(it)) && !row.conditions.is_empty()
    {
        conditions.retain(|it| it["observedGeneration"].is_null() || is_current(it));
    }
    let first = |tests: &[Test]| tests.iter().find_map(|test| test.run(object, &conditions));
    if convention::is_suspended(object) || first(&row.resting).is_some() {
        return (Health::Resting, Statement::default());
    }
    // An object with no spec either is only metadata, as in a snapshot.
    let is_bare = !is_set(&object["status"]) && object.get("spec").is_some();
    if let Some(statement) = first(&row.untouched).or(is_bare.then(Statement::default)) {
        let named = row.controller_field.as_ref().and_then(|path| first_text(object, &[path]));
        let message = named.map_or(statement.message.clone(), |name| Text::new(&format!("its controller is {name}")));
        return (Health::Untouched, Statement { message, ..statement });
    }
    let broken = row.broken.iter().find_map(|broken| {
        let found = broken.when.run(object, &conditions)?;
        let message = first_text(object, &broken.message).map_or(found.message.clone(), |message| Text::new(&message));
        let since = first_time(object, &broken.since).or(found.since);
        Some((Health::Failing, Statement { message, since, follows: broken.follows, is_aside: broken.aside, ..found }))
    });
    let known = broken
        .or_else(|| Some((Health::Working, first(&row.working)?)))
        .or_else(|| first(&row.well).map(|_| (Health::Well, Statement::default())));
    let by_convention = || if row.unconventional { Default::default() } else { convention::judge(object, &conditions) };
    match known.unwrap_or_else(by_convention) {
        (Health::Well | Health::Working | Health::Unjudged, _) if let Some(lag) = lag(object, &conditions) => {
            (Health::Behind, lag)
        }
        judged => judged,
    }
}

/// Where the status says that it is of an earlier generation.
fn lag(object: &Value, conditions: &[&Value]) -> Option<Statement> {
    let number = |value: &Value| text(value)?.parse::<i64>().ok();
    let of_conditions = conditions.iter().filter_map(|condition| number(&condition["observedGeneration"]));
    let observed = number(&object["status"]["observedGeneration"]).into_iter().chain(of_conditions).max()?;
    let generation =
        number(&object["metadata"]["generation"]).filter(|generation| *generation > observed && observed != 0)?;
    let writes =
        select(object, "metadata.managedFields[]").into_iter().filter(|it| it["fieldsV1"].get("f:spec").is_some());
    let changed: Option<Time> = writes.filter_map(|write| first_time(write, &["time"])).max();
    let since = changed.or(first_time(object, &["metadata.creationTimestamp"]).filter(|_| generation == 1));
    let state = format!("observedGeneration {observed} of {generation}");
    Some(Statement { state: Name::new(&state), since, ..Statement::default() })
}

fn node_labels(row: &AddOnKind, object: &Value) -> Box<[(Name, Name)]> {
    let maps = row.node_labels.iter().flat_map(|path| select(object, path)).filter_map(Value::as_object);
    let labels = maps.flatten().filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)));
    let own = row.node_name_label.as_deref().zip(object["metadata"]["name"].as_str());
    labels.chain(own).map(|(key, value)| (key.into(), value.into())).collect()
}
