//! Judges any custom resource by the words that most controllers use in their conditions and phases.

use serde::Deserialize;
use serde_json::Value;

use super::path::{first_text, first_time, select, text};
use super::test::{of_condition, of_field};
use crate::knowledge::matcher::{Names, table};
use crate::model::{Health, Statement};
use crate::text::Text;

pub(super) static CONDITIONS: Names<ConditionRow> = table!("conventions/conditions.yaml");
pub(super) static STATES: Names<StateRow> = table!("conventions/states.yaml");

/// Where a status keeps one word for the whole object.
const PHASES: &[&str] =
    &["phase", "state", "status", "health", "health.status", "health.state", "status.phase", "result"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionRow {
    meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Meaning {
    /// It sums up the object, and False is bad.
    Ready,
    /// False is bad, even while the object is ready.
    Synced,
    /// False is bad where no condition sums up the object.
    Step,
    /// True is bad.
    Fault,
    Paused,
    Progress,
    Nothing,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StateRow {
    state: State,
}

/// Where a phrase has words of several, the later wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Well,
    Working,
    Resting,
    Failing,
}

/// `not-ready` for `NotReady`, `NOT_READY` and `not ready`.
fn kebab(name: &str) -> String {
    let mut words = String::new();
    for (at, letter) in name.char_indices() {
        let is_lower_at = |at: usize| name.as_bytes().get(at).is_some_and(u8::is_ascii_lowercase);
        if letter.is_ascii_uppercase()
            && at > 0
            && (is_lower_at(at - 1) || is_lower_at(at + 1))
            && !words.ends_with('-')
        {
            words.push('-');
        }
        words.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '-' });
    }
    words
}

fn state_of(phrase: &str) -> Option<State> {
    STATES.all(&kebab(phrase)).map(|row| row.state).max()
}

/// What a condition that reads as bad really says, by its reason.
fn health_of(condition: &Value) -> Health {
    let is_mild = first_text(condition, &["severity"]).is_some_and(|severity| severity == "Info");
    match first_text(condition, &["reason"]).as_deref().and_then(state_of) {
        Some(State::Resting) => Health::Resting,
        Some(State::Working) => Health::Working,
        _ if is_mild => Health::Working,
        _ => Health::Failing,
    }
}

pub(super) fn is_suspended(object: &Value) -> bool {
    let switches = ["suspend", "suspended", "paused", "pause", "hibernate", "hibernated", "stopped", "disabled"];
    switches.iter().any(|switch| object["spec"][switch] == true) || object["spec"]["replicas"] == 0
}

pub(super) fn judge(object: &Value, conditions: &[&Value]) -> (Health, Statement) {
    let type_of = |condition: &Value| first_text(condition, &["type"]).unwrap_or_default();
    // Some controllers append to their conditions, so the last of each type counts.
    let is_last =
        |(at, condition): &(usize, &&Value)| conditions.iter().skip(at + 1).all(|it| type_of(it) != type_of(condition));
    let known = conditions.iter().enumerate().filter(is_last).filter_map(|(_, condition)| {
        let status = first_text(condition, &["status"])?.to_lowercase();
        let known = CONDITIONS.get(&kebab(&type_of(condition))).map(|row| row.meaning);
        // A type that is not known is a step that has failed, where its reason says so.
        let meaning = known.or((status == "false" && says_failure(condition)).then_some(Meaning::Step))?;
        Some((meaning, status, *condition))
    });
    let known: Vec<(Meaning, String, &Value)> = known.collect();
    let all = |meaning: Meaning, status: &'static str| {
        known.iter().filter(move |it| it.0 == meaning && it.1 == status).map(|(.., condition)| *condition)
    };
    if all(Meaning::Paused, "true").next().is_some() {
        return (Health::Resting, Statement::default());
    }

    let changed = |condition: &Value| first_time(condition, &["lastTransitionTime"]);
    let ready = all(Meaning::Ready, "true").next();
    let faults = all(Meaning::Fault, "true").filter(|fault| ready.is_none_or(|ready| changed(fault) >= changed(ready)));
    let has_summary = known.iter().any(|(meaning, ..)| *meaning == Meaning::Ready);
    let steps = all(Meaning::Step, "false").filter(|step| !has_summary || ready.is_none() && says_failure(step));
    let in_progress = all(Meaning::Progress, "true").next().is_some();
    let unready = all(Meaning::Ready, "false").map(|condition| match health_of(condition) {
        Health::Failing if in_progress && !says_failure(condition) && !has_message(condition) => {
            (Health::Working, condition)
        }
        health => (health, condition),
    });
    let others = all(Meaning::Synced, "false").chain(steps).map(|condition| (health_of(condition), condition));
    let bad: Vec<(Health, &Value)> =
        faults.map(|fault| (Health::Failing, fault)).chain(unready).chain(others).collect();

    let mut phases = PHASES.iter().filter_map(|field| {
        let path = format!("status.{field}");
        let value = select(object, &path).into_iter().find_map(text).filter(|value| value.len() <= 100)?;
        Some((state_of(&value)?, path, value))
    });
    let phase =
        phases.next().map(|first| phases.fold(first, |worst, next| if next.0 > worst.0 { next } else { worst }));
    let state = phase.as_ref().map(|(state, ..)| *state);
    let is_resting = state == Some(State::Resting) || bad.iter().any(|(health, _)| *health == Health::Resting);
    let is_excused =
        |condition: &Value| state == Some(State::Working) && !says_failure(condition) && type_of(condition) == "Ready";
    let mut failing =
        bad.iter().filter(|(health, it)| *health == Health::Failing && !is_excused(it)).map(|(_, it)| *it);

    if is_resting {
        (Health::Resting, Statement::default())
    } else if let Some(condition) = failing.clone().find(|it| has_message(it)).or(failing.next()) {
        let is_final = ["Succeeded", "Failed", "Complete"].contains(&type_of(condition).as_str());
        (Health::Failing, Statement { is_final, ..of_condition(condition) })
    } else if let Some((State::Failing, path, value)) = phase.as_ref().filter(|_| ready.is_none()) {
        (
            Health::Failing,
            Statement { is_final: kebab(value).contains("fail") || value == "Error", ..of_field(object, path, value) },
        )
    } else if let Some(statement) = bare_error(object).filter(|_| ready.is_none() && state.is_none()) {
        (Health::Failing, statement)
    } else if let Some((_, condition)) = bad.first() {
        (Health::Working, of_condition(condition))
    } else if let Some(condition) =
        all(Meaning::Ready, "unknown").chain(all(Meaning::Progress, "true").filter(|it| !says_done(it))).next()
    {
        (Health::Working, of_condition(condition))
    } else if let Some((State::Working, path, value)) = &phase {
        (Health::Working, of_field(object, path, value))
    } else if ready.is_some()
        || state == Some(State::Well)
        || all(Meaning::Synced, "true").chain(all(Meaning::Step, "true")).next().is_some()
    {
        (Health::Well, Statement::default())
    } else if in_progress || has_summary {
        (Health::Working, Statement::default())
    } else {
        (Health::Unjudged, Statement::default())
    }
}

/// For a status with neither conditions nor a phase, but a field that holds an error.
fn bare_error(object: &Value) -> Option<Statement> {
    let message =
        first_text(object, &["status.error", "status.errorMessage", "status.error.message", "status.errors[]"]);
    let state =
        if object["status"]["healthy"] == false { "healthy false" } else { message.as_ref().map(|_| "an error")? };
    Some(Statement { state: state.into(), message: Text::new(&message.unwrap_or_default()), ..Statement::default() })
}

fn has_message(condition: &Value) -> bool {
    first_text(condition, &["message"]).is_some()
}

/// Like a Deployment, some resources stay `Progressing` for good, with a reason that says that they have arrived.
fn says_done(condition: &Value) -> bool {
    first_text(condition, &["reason"]).as_deref().and_then(state_of) == Some(State::Well)
}

fn says_failure(condition: &Value) -> bool {
    first_text(condition, &["reason"]).as_deref().and_then(state_of) == Some(State::Failing)
}
