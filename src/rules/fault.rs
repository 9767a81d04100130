//! What a rule reports: one sighting of a cause, with what it explains and what it may itself be a symptom of.

use super::{ALL, Account, Rule, View};
use crate::api::{Confidence, Severity};
use crate::model::{Kind, MINUTE, Name, Pod, Ref, Time};

/// Something that an object fails to do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symptom {
    pub object: Ref,
    pub aspect: Aspect,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Aspect {
    /// A pod cannot mount this volume.
    Mount(Name),
    /// A pod cannot start this container, or keep it running.
    Run(Name),
    /// A container's preStop hook does not do its work.
    Stop(Name),
    Sandbox,
    Schedule,
    Resize,
    /// A controller cannot create its pods.
    Create,
    /// A node cannot look after its pods.
    Host,
    /// A node takes no new pods.
    Admit,
    /// A node cannot be emptied.
    Drain,
    /// An object does not do its own job: a Service, an API, a claim, an autoscaler, a controller.
    Serve,
    /// The garbage collector does not collect.
    Collect,
    /// An object has outlived its owner.
    Orphaned,
    Delete,
    /// A pod or a workload is not ready.
    Ready,
    /// An object cannot be changed, so no finalizer can be taken off it.
    Update,
}

impl Symptom {
    pub fn new(object: &Ref, aspect: Aspect) -> Self {
        Self { object: object.clone(), aspect }
    }

    /// Some symptoms only link causes, and would be noise among what a finding affects.
    pub fn is_shown(&self) -> bool {
        self.aspect != Aspect::Update && (self.object.kind != Kind::REPLICA_SET || self.aspect != Aspect::Ready)
    }

    /// The Lease of a control-plane component stands for the component.
    pub fn of_component(name: &str, aspect: Aspect) -> Self {
        Self { object: Ref::new(Kind::LEASE, "kube-system", name), aspect }
    }

    pub fn controller_manager_down() -> Self {
        Self::of_component("kube-controller-manager", Aspect::Serve)
    }

    pub fn collector_stalled() -> Self {
        Self::of_component("kube-controller-manager", Aspect::Collect)
    }

    /// A resource, spelt `plural.group`, stands under the name that its CRD would have.
    pub fn unlistable(resource: &str) -> Self {
        Self { object: Ref::global(Kind::CRD, resource), aspect: Aspect::Serve }
    }
}

/// Which default grace period applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grace {
    /// For what one look at a cluster cannot date at all.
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
pub struct Fault<'v> {
    /// Its place in the registry.
    pub rule: usize,
    pub culprit: Ref,
    pub group: Option<Name>,
    /// Tells apart the faults of one cause that each deserve words of their own.
    pub variant: Name,
    /// The fault with the lowest rank gives a cause its culprit and its words; among equals, the first culprit by name.
    pub rank: u32,
    /// The earliest evidence of this episode.
    pub since: Time,
    /// `since` is by the API server's clock or ours, not a node's, and may lie in the future.
    pub exactly_dated: bool,
    /// Where the fault comes and goes and is absent just now: when it last showed.
    pub until: Option<Time>,
    pub grace: Grace,
    pub confidence: Confidence,
    /// The least that its finding has; what it affects may raise that.
    pub severity: Severity,
    pub explains: Vec<Symptom>,
    /// It goes under any other cause that explains one of these.
    pub rests_on: Vec<Symptom>,
    /// Text is made last, and only for the few faults that a finding tells of.
    pub tell: Box<dyn Fn() -> Account + 'v>,
}

impl<'v> Fault<'v> {
    pub(super) fn new(culprit: Ref, since: Time, tell: impl Fn() -> Account + 'v) -> Self {
        Self {
            rule: 0,
            culprit,
            group: None,
            variant: Name::EMPTY,
            rank: 0,
            since,
            exactly_dated: false,
            until: None,
            grace: Grace::Ordinary,
            confidence: Confidence::Confirmed,
            severity: Severity::Warning,
            explains: Vec::new(),
            rests_on: Vec::new(),
            tell: Box::new(tell),
        }
    }

    pub fn rule(&self) -> &'static Rule {
        &ALL[self.rule]
    }

    pub(super) fn explains(self, object: &Ref, aspect: Aspect) -> Self {
        self.explains_all([Symptom::new(object, aspect)])
    }

    pub(super) fn explains_all(mut self, symptoms: impl IntoIterator<Item = Symptom>) -> Self {
        self.explains.extend(symptoms);
        self.explains.shrink_to_fit();
        self
    }

    pub(super) fn rests_on(self, object: &Ref, aspect: Aspect) -> Self {
        self.rests_on_any([Symptom::new(object, aspect)])
    }

    pub(super) fn rests_on_any(mut self, symptoms: impl IntoIterator<Item = Symptom>) -> Self {
        self.rests_on.extend(symptoms);
        self.rests_on.shrink_to_fit();
        self
    }

    /// For a fallback: any other explanation of its first symptom is a better one.
    pub(super) fn unless_explained(self) -> Self {
        let own = self.explains.first().cloned();
        self.rests_on_any(own)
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
        Self { exactly_dated: true, ..self }
    }

    /// For a deletion that does not finish, dated by its `deletionTimestamp`.
    pub(super) fn of_deletion(self) -> Self {
        self.exactly_dated().grace(Grace::Deletion)
    }

    pub(super) fn group(self, key: &str) -> Self {
        Self { group: Some(key.into()), ..self }
    }

    pub(super) fn variant(self, variant: &str) -> Self {
        Self { variant: variant.into(), ..self }
    }

    pub(super) fn rank(self, rank: u32) -> Self {
        Self { rank, ..self }
    }

    pub(super) fn until(self, until: Option<Time>) -> Self {
        Self { until, ..self }
    }

    pub(super) fn grace(self, grace: Grace) -> Self {
        Self { grace: grace.max(self.grace), ..self }
    }

    pub(super) fn severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub(super) fn critical_if(self, critical: bool) -> Self {
        if critical { self.severity(Severity::Critical) } else { self }
    }

    /// The account must then say what would confirm it.
    pub(super) fn likely_if(self, likely: bool) -> Self {
        if likely { Self { confidence: Confidence::Likely, ..self } } else { self }
    }
}
