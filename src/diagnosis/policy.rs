//! A diagnosis's spec, ready to apply.

use super::entry::Entry;
use crate::analysis::View;
use crate::api::{self, Finding, RuleSettings, Severity, Silence, Spec, parse_duration};
use crate::cause::Fault;
use crate::model::{Facts, Kind, Name, Namespace, Ref, Requirement, Selector, Time};
use crate::rules::Registry;

pub struct Policy<'s> {
    pub spec: &'s Spec,
    scope: Option<Selector>,
    registry: &'s Registry,
    /// In the registry's order.
    settings: Vec<Option<&'s RuleSettings>>,
    grace: Vec<Option<u32>>,
}

impl<'s> Policy<'s> {
    pub fn new(registry: &'s Registry, spec: &'s Spec) -> Self {
        let settings: Vec<_> = registry.rules().iter().map(|rule| spec.rules.get(&rule.id)).collect();
        let seconds = |period: &Option<String>| period.as_deref().and_then(parse_duration);
        let grace =
            settings.iter().map(|own| own.and_then(|own| seconds(&own.grace_period)).or(seconds(&spec.grace_period)));
        Self { spec, scope: spec.namespace_selector.as_ref().map(selector), registry, grace: grace.collect(), settings }
    }

    fn settings(&self, rule: usize) -> Option<&'s RuleSettings> {
        *self.settings.get(rule)?
    }

    pub fn is_enabled(&self, rule: usize) -> bool {
        self.settings(rule).and_then(|settings| settings.enabled) != Some(false)
    }

    pub fn severity(&self, rule: usize) -> Option<Severity> {
        self.settings(rule)?.severity
    }

    pub fn grace(&self, fault: &Fault) -> u32 {
        self.grace.get(fault.rule).copied().flatten().unwrap_or(fault.pattern.grace.seconds())
    }

    pub fn allows_free_text(&self) -> bool {
        self.spec.evidence.as_ref().and_then(|evidence| evidence.free_text) != Some(false)
    }

    pub fn is_scoped(&self) -> bool {
        self.spec.namespace_selector.as_ref().is_some_and(|selector| *selector != Default::default())
    }

    /// A scoped diagnosis covers only what is in, or is, a selected namespace.
    pub fn covers(&self, view: &View, object: &Ref) -> bool {
        let Some(selector) = self.scope.as_ref().filter(|_| self.is_scoped()) else { return true };
        let Some(name) = object.home() else { return false };
        let namespace = view.model.get::<Namespace>(&Ref::global(Kind::NAMESPACE, name));
        let label = |key: &str| match key {
            "kubernetes.io/metadata.name" => Some(name),
            _ => namespace.and_then(|namespace| namespace.facts.labels.get(key)),
        };
        selector.matches(label)
    }

    /// What is wrong with the spec. The rest of it still applies.
    pub fn problems(&self) -> Vec<String> {
        let named = self.spec.rules.keys().chain(self.spec.silences.iter().filter_map(|silence| silence.rule.as_ref()));
        let mut problems: Vec<String> = named
            .filter(|id| self.registry.by_id(id).is_none())
            .map(|id| format!("no rule has the ID {id:?}"))
            .collect();
        let periods =
            self.spec.rules.values().map(|settings| &settings.grace_period).chain([&self.spec.grace_period]).flatten();
        problems.extend(
            periods
                .filter(|period| parse_duration(period).is_none())
                .map(|period| format!("{period:?} is not a duration")),
        );
        let empty =
            self.spec.silences.iter().filter(|silence| matchers(silence).iter().all(|matcher| matcher.is_none()));
        problems.extend(empty.map(|silence| format!("the silence {:?} has no matcher", silence.name)));
        problems
    }
}

fn selector(written: &api::Selector) -> Selector {
    let requirement = |written: &api::Requirement| Requirement {
        key: Name::new(&written.key),
        // The variants are spelt as Kubernetes spells its operators.
        operator: Name::new(&format!("{:?}", written.operator)),
        values: written.values.iter().map(|value| Name::new(value)).collect(),
    };
    Selector {
        match_labels: written.match_labels.iter().map(|(key, value)| (Name::new(key), Name::new(value))).collect(),
        match_expressions: written.match_expressions.iter().map(requirement).collect(),
    }
}

fn matchers(silence: &Silence) -> [&Option<String>; 5] {
    [&silence.id, &silence.rule, &silence.namespace, &silence.kind, &silence.object_name]
}

pub fn has_expired(silence: &Silence, now: Time) -> bool {
    silence.until.as_ref().is_some_and(|until| Time::from(until) <= now)
}

pub(super) fn is_silenced(spec: &Spec, entry: &Entry, now: Time) -> bool {
    entry.annotated
        || spec.silences.iter().any(|silence| silences(silence, &entry.finding) && !has_expired(silence, now))
}

pub fn silences(silence: &Silence, finding: &Finding) -> bool {
    let culprit = &finding.culprit;
    let namespace = if culprit.kind == "Namespace" { Some(&culprit.name) } else { culprit.namespace.as_ref() };
    let values = [Some(&finding.id), Some(&finding.rule), namespace, Some(&culprit.kind), Some(&culprit.name)];
    let mut given = matchers(silence)
        .into_iter()
        .zip(values)
        .filter_map(|(wanted, value)| Some((wanted.as_ref()?, value)))
        .peekable();
    given.peek().is_some()
        && given.all(|(wanted, value)| value.is_some_and(|value| value.eq_ignore_ascii_case(wanted)))
        && silence.max_severity.is_none_or(|most| finding.severity <= most)
}

/// Whether the object, its workload or its namespace has the silence annotation for the rule.
pub fn is_annotated(view: &View, object: &Ref, rule: &str) -> bool {
    let namespace = object.home().map(|namespace| Ref::global(Kind::NAMESPACE, namespace));
    [object.clone(), view.top_of(object)].into_iter().chain(namespace).any(|key| {
        let value = view
            .model
            .pod(&key)
            .map_or_else(|| view.model.get::<Facts>(&key)?.meta.silence.as_ref(), |pod| pod.template.silence.as_ref());
        value.is_some_and(|rules| rules.split(',').any(|listed| listed.trim() == rule))
    })
}
