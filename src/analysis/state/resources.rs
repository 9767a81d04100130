//! How a custom resource stands, by what its controller has written.

use super::verdict::{Gap, State};
use crate::analysis::View;
use crate::analysis::resources::custom::is_superseded;
use crate::model::{AddOnKind, Custom, Health, Item};
use crate::text::Kind;

pub(super) fn of_resource(view: &View, resource: Item<Custom>) -> State {
    let details = resource.facts.details();
    let with_status = |state: &str| match details.statement.state.nonempty() {
        Some(_) => format!("{state}, with {}", details.statement.title()),
        None => state.into(),
    };
    match resource.facts.health {
        Health::Well if details.expires.is_some_and(|expiry| view.reached(expiry)) => State::unfinished("has expired"),
        Health::Well if details.checks.iter().any(|result| result.is_error) => State::Well(vec![Gap::OwnCheck]),
        Health::Well => State::WELL,
        Health::Resting => State::Unjudged("is suspended or idle".into()),
        Health::Working => State::Unfinished(with_status("is still being reconciled")),
        Health::Behind => State::unfinished("has a change that its controller has not taken up yet"),
        Health::Failing if is_superseded(view, resource) => {
            State::Failed("is a failed run that a later one has replaced".into())
        }
        Health::Failing => State::Unfinished(with_status("is failing")),
        Health::Untouched if gets_status(view, &resource.key.kind) => State::unfinished("has no status yet"),
        Health::Untouched => State::Untouched("has no status".into()),
        Health::Unjudged => State::Untouched("has a status that says nothing that is understood".into()),
    }
}

/// Countless kinds never get a status. A well-known one does, and so does one of which another object has a verdict.
fn gets_status(view: &View, kind: &Kind) -> bool {
    let has_verdict =
        |other: Item<Custom>| matches!(other.facts.health, Health::Well | Health::Working | Health::Failing);
    AddOnKind::of(kind).is_some_and(|known| known.gets_status) || view.model.all::<Custom>(kind).any(has_verdict)
}
