//! The tests with which a row of `knowledge/resources` describes a state, such as `Ready=False:Expired`.

use serde::Deserialize;
use serde_json::Value;

use super::path::{first_text, first_time, is_set, select, text};
use crate::knowledge::matcher::glob;
use crate::model::Statement;
use crate::text::{Name, Text};

/// All of its parts must hold.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Test(Vec<Part>);

struct Part {
    negated: bool,
    /// A path, or a condition's type where it begins with a capital or a `*`.
    subject: String,
    /// None asks only that it be there.
    values: Option<String>,
    reasons: Option<String>,
}

impl TryFrom<String> for Test {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let part = |written: &str| {
            let rest = written.trim_start_matches('!');
            let (subject, values) =
                rest.split_once('=').map_or((rest, None), |(subject, values)| (subject, Some(values)));
            let with_reasons = values.and_then(|values| values.split_once(':')).filter(|_| is_condition(subject));
            Part {
                negated: written.starts_with('!'),
                subject: subject.into(),
                values: with_reasons.map(|(values, _)| values).or(values).map(String::from),
                reasons: with_reasons.map(|(_, reasons)| reasons.into()),
            }
        };
        let parts: Vec<Part> = written.split(" && ").map(part).collect();
        let is_known = |it: &Part| {
            is_condition(&it.subject) || ["metadata.", "spec", "status"].iter().any(|top| it.subject.starts_with(top))
        };
        if parts.iter().all(is_known) {
            Ok(Self(parts))
        } else {
            Err(format!("`{written}` names neither a condition nor a field"))
        }
    }
}

fn is_condition(subject: &str) -> bool {
    subject.starts_with(|first: char| first.is_uppercase() || first == '*')
}

fn is_one_of(alternatives: &Option<String>, found: &str) -> bool {
    let found = found.to_lowercase();
    alternatives.as_ref().is_none_or(|all| all.to_lowercase().split('|').any(|pattern| glob::matches(pattern, &found)))
}

impl Test {
    /// Where it holds: what its first part found.
    pub fn run(&self, object: &Value, conditions: &[&Value]) -> Option<Statement> {
        let mut found = self.0.iter().map(|part| match part.find(object, conditions) {
            found if part.negated => found.is_none().then(Statement::default),
            found => found,
        });
        let first = found.next()??;
        found.all(|it| it.is_some()).then_some(first)
    }
}

impl Part {
    fn find(&self, object: &Value, conditions: &[&Value]) -> Option<Statement> {
        if is_condition(&self.subject) {
            let field = |condition: &Value, name: &str| first_text(condition, &[name]).unwrap_or_default();
            let matches = |it: &&&Value| {
                glob::matches(&self.subject, &field(it, "type"))
                    && is_one_of(&self.values, &field(it, "status"))
                    && is_one_of(&self.reasons, &field(it, "reason"))
            };
            return conditions.iter().find(matches).map(|condition| of_condition(condition));
        }
        let mut values = select(object, &self.subject).into_iter();
        let Some(_) = &self.values else {
            let word = values
                .find(|value| is_set(value))?
                .as_str()
                .filter(|it| it.bytes().all(|byte| byte.is_ascii_alphabetic()));
            let state = format!("{} {}", self.subject.trim_start_matches("status."), word.unwrap_or_default());
            return Some(Statement { state: state.trim_end().into(), ..Statement::default() });
        };
        let value = values.find_map(|value| text(value).filter(|text| is_one_of(&self.values, text)))?;
        Some(of_field(object, &self.subject, &value))
    }
}

/// A reason is one word. Some controllers put a sentence there, which is then free text like any message.
fn reason_and_message(reason: Option<String>, message: Option<String>) -> (Name, Text) {
    let is_word = |reason: &String| reason.len() <= 60 && reason.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let word = reason.clone().filter(is_word).unwrap_or_default();
    (Name::new(&word), Text::new(&message.or(reason.filter(|it| !is_word(it))).unwrap_or_default()))
}

pub(super) fn of_condition(condition: &Value) -> Statement {
    let field = |name: &str| first_text(condition, &[name]);
    let (reason, message) = reason_and_message(field("reason"), field("message"));
    let status = field("status").map(|status| format!("={status}")).unwrap_or_default();
    Statement {
        state: Name::new(&(field("type").unwrap_or_default() + &status)),
        since: first_time(condition, &["lastTransitionTime"]),
        reason,
        message,
        ..Statement::default()
    }
}

/// For a phase or the like, with the message and the time that lie beside it.
pub(super) fn of_field(object: &Value, path: &str, value: &str) -> Statement {
    let beside = |names: &[&str]| -> Vec<String> {
        let parent = path.rsplit_once('.').map_or("status", |(parent, _)| parent);
        names.iter().map(|name| format!("{parent}.{name}")).collect()
    };
    let messages = beside(&[
        "failureMessage",
        "errorMessage",
        "error",
        "error.message",
        "message",
        "lastError",
        "validationErrors[]",
        "description",
    ]);
    let reason = first_text(object, &beside(&["failureReason", "phaseReason", "reason"]));
    let (reason, message) = reason_and_message(reason, first_text(object, &messages));
    let times = beside(&["lastTransitionTime", "completionTimestamp", "completionTime", "finishedAt", "failureTime"]);
    let state = format!("{} {}", path.trim_start_matches("status."), crate::text::clip(&Text::new(value), 80));
    Statement { state: Name::new(&state), reason, message, since: first_time(object, &times), ..Statement::default() }
}
