//! What a rule reports: one sighting of a cause, with what it explains and what it may itself be a symptom of.

use std::ops::Deref;
use std::rc::Rc;

use super::{ALL, Account, Aspect, Rule, Symptom, View};
use crate::api::{Confidence, Severity};
use crate::model::{Kind, MINUTE, Name, Pod, Ref, Time};

/// Which default grace period applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grace {
    Instant,
    Ordinary,
    Deletion,
    /// Around a node that is joining, draining or being reclaimed.
    Disruption,
}

impl Grace {
    pub fn seconds(self) -> u32 {
        match self {
            Self::Instant => 0,
            Self::Ordinary => 2 * MINUTE,
            Self::Deletion => 10 * MINUTE,
            Self::Disruption => 15 * MINUTE,
        }
    }
}

/// Faults with one rule and one key are one cause. The key is the group where there is one, else the culprit.
///
/// Every pod of a cluster may have one, so it holds only what is its own, and shares its [`Pattern`] with its like.
pub struct Fault<'v> {
    /// Its place in the registry.
    pub rule: usize,
    pub(super) pattern: Rc<Pattern>,
    /// The first pod and the first node that its symptoms name.
    pod: Option<Name>,
    node: Option<Name>,
    /// The earliest evidence of this episode.
    pub since: Time,
    /// Where the fault comes and goes and is absent just now: when it last showed.
    pub until: Option<Time>,
    /// Text is made last, and only for the few faults that a finding tells of.
    pub tell: Box<dyn Fn() -> Account + 'v>,
}

/// What is the same in the faults of replicas that fail alike.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub culprit: Ref,
    pub group: Option<Name>,
    /// Tells apart the faults of one cause that each deserve words of their own.
    pub variant: Name,
    /// The fault with the lowest rank gives a cause its culprit and its words; among equals, the first culprit by name.
    pub rank: u32,
    /// `since` is by the API server's clock or ours, not a node's, and may lie in the future.
    pub exactly_dated: bool,
    pub grace: Grace,
    likely: bool,
    /// The least that its finding has; what it affects may raise that.
    pub severity: Severity,
    explains: Vec<(Subject, Aspect)>,
    rests_on: Vec<(Subject, Aspect)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Subject {
    /// A pod in this namespace, under the name that the fault holds.
    NamedPod(Name),
    NamedNode,
    Other(Ref),
}

impl Deref for Fault<'_> {
    type Target = Pattern;
    fn deref(&self) -> &Pattern {
        &self.pattern
    }
}

impl<'v> Fault<'v> {
    pub(super) fn new(culprit: Ref, since: Time, tell: impl Fn() -> Account + 'v) -> Self {
        let pattern = Pattern {
            culprit,
            group: None,
            variant: Name::EMPTY,
            rank: 0,
            exactly_dated: false,
            grace: Grace::Ordinary,
            likely: false,
            severity: Severity::Warning,
            explains: Vec::new(),
            rests_on: Vec::new(),
        };
        Self { rule: 0, pattern: pattern.into(), pod: None, node: None, since, until: None, tell: Box::new(tell) }
    }

    pub fn rule(&self) -> &'static Rule {
        &ALL[self.rule]
    }

    pub fn confidence(&self) -> Confidence {
        match (self.rule().fallback, self.likely) {
            (true, _) => Confidence::Unexplained,
            (false, true) => Confidence::Likely,
            (false, false) => Confidence::Confirmed,
        }
    }

    /// What it explains, the most direct first.
    pub fn symptoms(&self) -> impl Iterator<Item = Symptom> {
        self.explains.iter().map(|stated| self.restore(stated))
    }

    /// It goes under any other cause that explains one of these.
    pub fn grounds(&self) -> impl ExactSizeIterator<Item = Symptom> {
        self.rests_on.iter().map(|stated| self.restore(stated))
    }

    fn state(&mut self, Symptom { object, aspect }: Symptom) -> (Subject, Aspect) {
        let Ref { kind, namespace, name } = &object;
        if *kind == Kind::POD && self.pod.get_or_insert_with(|| name.clone()) == name {
            (Subject::NamedPod(namespace.clone()), aspect)
        } else if *kind == Kind::NODE && self.node.get_or_insert_with(|| name.clone()) == name {
            (Subject::NamedNode, aspect)
        } else {
            (Subject::Other(object), aspect)
        }
    }

    fn restore(&self, (subject, aspect): &(Subject, Aspect)) -> Symptom {
        let object = match subject {
            Subject::NamedPod(namespace) => {
                Ref { kind: Kind::POD, namespace: namespace.clone(), name: self.pod.clone().unwrap_or_default() }
            }
            Subject::NamedNode => {
                Ref { kind: Kind::NODE, namespace: Name::EMPTY, name: self.node.clone().unwrap_or_default() }
            }
            Subject::Other(object) => object.clone(),
        };
        Symptom { object, aspect: aspect.clone() }
    }

    fn with(mut self, change: impl FnOnce(&mut Pattern)) -> Self {
        change(Rc::make_mut(&mut self.pattern));
        self
    }

    pub(super) fn explains(mut self, object: &Ref, aspect: Aspect) -> Self {
        let stated = self.state(Symptom::new(object, aspect));
        self.with(|pattern| pattern.explains.push(stated))
    }

    pub(super) fn explains_all(self, symptoms: impl IntoIterator<Item = Symptom>) -> Self {
        symptoms.into_iter().fold(self, |fault, symptom| fault.explains(&symptom.object, symptom.aspect))
    }

    pub(super) fn rests_on(mut self, object: &Ref, aspect: Aspect) -> Self {
        let stated = self.state(Symptom::new(object, aspect));
        self.with(|pattern| pattern.rests_on.push(stated))
    }

    pub(super) fn rests_on_any(self, symptoms: impl IntoIterator<Item = Symptom>) -> Self {
        symptoms.into_iter().fold(self, |fault, symptom| fault.rests_on(&symptom.object, symptom.aspect))
    }

    /// For a fallback: any other explanation of its first symptom is a better one.
    pub(super) fn unless_explained(self) -> Self {
        self.with(|pattern| pattern.rests_on.extend(pattern.explains.first().cloned()))
    }

    /// For a pod's fault that its node could be behind, by being broken or by coming or going.
    pub(super) fn unless_its_node(self, view: &View, pod: &Pod) -> Self {
        if pod.node.is_empty() {
            return self;
        }
        let node = Ref { kind: Kind::NODE, namespace: Name::EMPTY, name: pod.node.clone() };
        self.around(view, &node).rests_on(&node, Aspect::Host)
    }

    /// Waits longer where the node is joining or leaving.
    pub(super) fn around(self, view: &View, node: &Ref) -> Self {
        if view.is_in_transition(node) { self.grace(Grace::Disruption) } else { self }
    }

    pub(super) fn exactly_dated(self) -> Self {
        self.with(|pattern| pattern.exactly_dated = true)
    }

    /// For a deletion that does not finish, dated by its `deletionTimestamp`.
    pub(super) fn of_deletion(self) -> Self {
        self.exactly_dated().grace(Grace::Deletion)
    }

    pub(super) fn group(self, key: &str) -> Self {
        self.with(|pattern| pattern.group = Some(key.into()))
    }

    pub(super) fn variant(self, variant: &str) -> Self {
        self.with(|pattern| pattern.variant = variant.into())
    }

    pub(super) fn rank(self, rank: u32) -> Self {
        self.with(|pattern| pattern.rank = rank)
    }

    pub(super) fn until(self, until: Option<Time>) -> Self {
        Self { until, ..self }
    }

    /// Lengthens its grace period, and never shortens it.
    pub(super) fn grace(self, grace: Grace) -> Self {
        self.with(|pattern| pattern.grace = grace.max(pattern.grace))
    }

    /// For what one look at a cluster cannot date at all.
    pub(super) fn instant_if(self, instant: bool) -> Self {
        if instant { self.with(|pattern| pattern.grace = Grace::Instant) } else { self }
    }

    pub(super) fn severity(self, severity: Severity) -> Self {
        self.with(|pattern| pattern.severity = severity)
    }

    pub(super) fn critical_if(self, critical: bool) -> Self {
        if critical { self.severity(Severity::Critical) } else { self }
    }

    /// The account must then say what would confirm it.
    pub(super) fn likely_if(self, likely: bool) -> Self {
        self.with(|pattern| pattern.likely |= likely)
    }
}
