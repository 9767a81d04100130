//! `check`: one diagnosis of a cluster or a dump.

use super::answer::{Answer, Note};
use super::engine::{self, Diagnosis};
use super::error::Error;
use super::loaded::Loaded;
use crate::api::{Selector, Spec};
use crate::model::{Kind, Model, Origin, Ref};

/// `grace`, in seconds, replaces every rule's grace period.
pub fn check(loaded: &Loaded, grace: Option<u32>) -> Result<Answer, Error> {
    let mut spec = loaded.spec.clone().unwrap_or_default();
    if let Some(seconds) = grace {
        spec = spec.with_grace(seconds);
    }
    if let Some(namespace) = &loaded.namespace {
        require_namespace(loaded, namespace)?;
        let match_labels = [("kubernetes.io/metadata.name".into(), namespace.clone())].into();
        spec.namespace_selector = Some(Selector { match_labels, ..Selector::default() });
    }

    let Diagnosis { status, conclusive } = engine::check(loaded, &spec);
    let mut answer = Answer { conclusive, ..loaded.answer(spec, status) };
    if let Some(namespace) = &loaded.namespace {
        answer.place = format!("namespace {namespace} of {}", answer.place);
    }
    if loaded.spec.as_ref().is_some_and(|spec| *spec != Spec::default()) {
        answer.notes.push(Note::SpecApplies);
    }
    if answer.status.findings.is_empty() && loaded.model.origin() == Origin::Dump {
        answer.notes.extend(kinds_not_in(&loaded.model));
    }
    Ok(answer)
}

/// Without this, a mistyped namespace would have no findings and look healthy.
fn require_namespace(Loaded { model, place, .. }: &Loaded, namespace: &str) -> Result<(), Error> {
    let object = Ref::global(Kind::NAMESPACE, namespace);
    let known = model.uid_of(&object).is_some() || model.population().any(|(name, _)| *name == object.name);
    if known || (model.origin() != Origin::Dump && !model.is_complete(&Kind::NAMESPACE, "")) {
        return Ok(());
    }
    Err(Error::NoSuchObject { object: object.to_string(), place: place.clone() })
}

/// A clean result says nothing about the kinds that a dump left out. Core kinds are already listed as blind spots.
fn kinds_not_in(model: &Model) -> Option<Note> {
    let lacking =
        model.catalog().watched().filter(|it| !it.kind.is_core() && !it.is_optional() && !model.has_seen(&it.kind));
    let plurals: Vec<String> = lacking.map(|resource| resource.plural.to_string()).collect();
    (!plurals.is_empty()).then_some(Note::NotInDump(plurals))
}
