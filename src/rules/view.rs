//! The model at one moment, as rules see it: what is missing is either absent or unknown, and never just missing.

use std::any::{Any, TypeId};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ops::Deref;
use std::rc::Rc;

use super::failing_containers::Failing;
use super::stuck_mounts::StuckMount;
use super::stuck_sandboxes::StuckSandbox;
use super::{Fault, Grace};
use crate::model::*;

pub enum Lookup<T> {
    Found(T),
    Absent,
    /// It neither opens nor closes a finding.
    Unknown,
}

/// Why a rule's silence may not mean that its fault has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// It waits for a probe's first answer.
    Unanswered,
    /// It asked about a kind whose watch is not current.
    Stale,
}

/// Taints by which autoscalers, clouds and termination handlers announce that a node is going.
const LEAVING: &[&str] = &[
    "ToBeDeletedByClusterAutoscaler",
    "karpenter.sh/disrupt",
    "node.cloudprovider.kubernetes.io/shutdown",
    "node.kubernetes.io/out-of-service",
    "cloud.google.com/impending-node-termination",
    "aws-node-termination-handler/",
    "node.cluster.x-k8s.io/outdated-revision",
    "kubernetes.azure.com/scheduledevent",
    "node.kubernetes.io/shutdown",
];

pub fn announces_leaving(taint: &Taint) -> bool {
    LEAVING.iter().any(|key| taint.key.starts_with(key))
}

/// The objects that a pod has to do with, which are the same for its replicas.
pub(super) struct Kin {
    /// Upwards.
    pub controllers: Vec<Ref>,
    /// The Services with no ready endpoints that select it, once they have been asked for.
    pub starved: OnceCell<Vec<Ref>>,
}

pub struct View<'m> {
    pub(super) model: &'m Model,
    pub now: Time,
    wishes: RefCell<BTreeMap<Probe, Urgency>>,
    /// No log is asked for meanwhile.
    briefly: Cell<bool>,
    wake_at: Cell<Time>,
    doubt: Cell<Option<Doubt>>,
    doubts: RefCell<BTreeMap<usize, Doubt>>,
    by_node: OnceCell<HashMap<&'m str, Vec<&'m Pod>>>,
    pub(super) mounts: OnceCell<Vec<StuckMount<'m>>>,
    pub(super) sandboxes: OnceCell<Vec<StuckSandbox<'m>>>,
    pub(super) containers: OnceCell<Vec<Failing<'m>>>,
    kin: RefCell<hashbrown::HashMap<*const Shape, Rc<Kin>>>,
    shared: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
}

impl Deref for View<'_> {
    type Target = Model;
    fn deref(&self) -> &Model {
        self.model
    }
}

impl<'m> View<'m> {
    pub fn new(model: &'m Model, now: Time) -> Self {
        Self {
            model,
            now,
            wishes: RefCell::default(),
            briefly: Cell::default(),
            wake_at: Cell::new(Time::NEVER),
            doubt: Cell::default(),
            doubts: RefCell::default(),
            by_node: OnceCell::new(),
            mounts: OnceCell::new(),
            sandboxes: OnceCell::new(),
            containers: OnceCell::new(),
            kin: RefCell::default(),
            shared: RefCell::default(),
        }
    }

    /// Every probe that was wanted so far, answered or not, the most urgent first. Telling a finding may add some.
    pub fn wishes(&self) -> Vec<Wish> {
        let wishes = self.wishes.borrow();
        let mut wishes: Vec<Wish> =
            wishes.iter().map(|(probe, urgency)| Wish { urgency: *urgency, probe: probe.clone() }).collect();
        wishes.sort_by_key(|wish| wish.urgency);
        wishes
    }

    /// The next moment at which time alone changes what a rule finds.
    pub fn wake_at(&self) -> Option<Time> {
        Some(self.wake_at.get()).filter(|time| *time < Time::NEVER)
    }

    pub fn doubt_of(&self, rule: usize) -> Option<Doubt> {
        self.doubts.borrow().get(&rule).copied()
    }

    pub(super) fn on_behalf_of<T>(&self, rule: usize, find: impl FnOnce() -> T) -> T {
        self.doubt.set(None);
        let found = find();
        self.doubts.borrow_mut().extend(self.doubt.take().map(|doubt| (rule, doubt)));
        found
    }

    /// A fault's summary, with no wish for the logs that only its evidence would quote.
    pub fn summary_of(&self, fault: &Fault) -> String {
        self.briefly.set(true);
        let summary = (fault.tell)().summary;
        self.briefly.set(false);
        summary
    }

    /// Whether the moment has come. If not, a pass is due when it does.
    pub fn reached(&self, moment: Time) -> bool {
        if moment > self.now {
            self.wake_at.set(self.wake_at.get().min(moment));
        }
        moment <= self.now
    }

    /// The start of a fault that carries no time. A watch times it itself; one look can say only how early it may be.
    pub(super) fn undated(&self, earliest: Time) -> Time {
        if self.origin() == Origin::Watch { self.now } else { earliest }
    }

    /// The probe's answer, where there is one. The wish for it is noted either way.
    pub(super) fn probe(&self, probe: Probe, urgency: Urgency) -> Option<&'m Answer> {
        let answer = self.model.answers().get(&probe);
        if self.origin() != Origin::Dump {
            if answer.is_none() && urgency == Urgency::Suspect {
                self.doubt.set(self.doubt.get().max(Some(Doubt::Unanswered)));
            }
            self.wishes.borrow_mut().entry(probe).and_modify(|known| *known = urgency.min(*known)).or_insert(urgency);
        }
        answer
    }

    /// The last lines of a container's log, where they may be read.
    pub(super) fn log(&self, pod: &Ref, container: &Name, previous: bool, lines: u32) -> Option<&'m Text> {
        if self.briefly.get() {
            return None;
        }
        // One refusal stands for all, so that a denied permission costs one request and not one per pod.
        let first = Probe::Log { pod: Ref::default(), container: Name::EMPTY, previous: false, lines: 0 };
        let mut logs = self.model.answers().range(first..);
        let refused = logs.find(|(probe, answer)| matches!((probe, answer), (Probe::Log { .. }, Answer::Forbidden)));
        let own = || Probe::Log { pod: pod.clone(), container: container.clone(), previous, lines };
        match self.probe(refused.map_or_else(own, |(probe, _)| probe.clone()), Urgency::Detail) {
            Some(Answer::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// Whether what the model has of the kind is current.
    pub(super) fn is_current(&self, kind: &Kind) -> bool {
        let stale = matches!(self.coverage(kind), Some(Coverage::Stale | Coverage::Pending));
        if stale {
            self.doubt.set(Some(Doubt::Stale));
        }
        !stale
    }

    pub(super) fn lookup<T: Fact>(&self, key: &Ref) -> Lookup<Item<'m, T>> {
        match self.model.get(key) {
            Some(item) => Lookup::Found(item),
            None if self.lacks(key) => Lookup::Absent,
            None => Lookup::Unknown,
        }
    }

    /// Whether the object is known not to exist.
    pub(super) fn lacks(&self, key: &Ref) -> bool {
        self.uid_of(key).is_none() && self.is_current(&key.kind) && self.is_complete(&key.kind, &key.namespace)
    }

    /// Every cluster has kube-system, so a dump without it holds only some namespaces.
    pub(super) fn lacks_namespace(&self, name: &str) -> bool {
        let namespace = |name| Ref::global(Kind::NAMESPACE, name);
        self.lacks(&namespace(name)) && self.uid_of(&namespace("kube-system")).is_some()
    }

    /// A result that several rules need, made once per pass. It must not depend on a suspect's probe.
    pub(super) fn shared<T: 'static>(&self, make: impl FnOnce() -> T) -> Rc<T> {
        let known = self.shared.borrow().get(&TypeId::of::<T>()).cloned();
        known.and_then(|known| known.downcast().ok()).unwrap_or_else(|| {
            let made = Rc::new(make());
            self.shared.borrow_mut().insert(TypeId::of::<T>(), made.clone());
            made
        })
    }

    pub(super) fn kin_of(&self, pod: &Pod) -> Rc<Kin> {
        let shape = std::ptr::from_ref::<Shape>(pod);
        let known = self.kin.borrow().get(&shape).cloned();
        known.unwrap_or_else(|| {
            let before = self.doubt.take();
            let controllers = self.controllers_of(&pod.key(), pod.label("pod-template-hash"));
            let kin = Rc::new(Kin { controllers, starved: OnceCell::new() });
            // What rests on a stale watch is worked out anew, so that each rule that asks is in doubt.
            if self.doubt.replace(before.max(self.doubt.get())).is_none() {
                self.kin.borrow_mut().insert(shape, kin.clone());
            }
            kin
        })
    }

    pub(super) fn node(&self, name: &Name) -> Option<Item<'m, Node>> {
        self.model.get(&Ref { kind: Kind::NODE, namespace: Name::EMPTY, name: name.clone() })
    }

    pub(super) fn troubled_pods_on(&self, node: &str) -> impl Iterator<Item = &'m Pod> + use<'_, 'm> {
        let by_node = self.by_node.get_or_init(|| {
            let mut by_node: HashMap<&str, Vec<&Pod>> = HashMap::new();
            self.model.troubled_pods().for_each(|pod| by_node.entry(&pod.node).or_default().push(pod));
            by_node
        });
        by_node.get(node).into_iter().flatten().copied()
    }

    /// Whether the node is joining, or has been told to go.
    pub(super) fn is_in_transition(&self, node: &Ref) -> bool {
        let Some(node) = self.get::<Node>(node) else { return self.lacks(node) };
        let announced = node.taints.iter().any(announces_leaving);
        let leaving =
            node.cordoned || announced || node.meta.deletion.is_some() || node.error == Some(NodeError::ShuttingDown);
        leaving || !self.reached(node.meta.created.plus(Grace::Disruption.seconds()))
    }

    /// When the object was due to go, if it has been deleted.
    pub fn deletion_of(&self, key: &Ref) -> Option<&'m Deletion> {
        self.model.pod(key).map_or_else(|| self.model.get::<Facts>(key)?.meta.deletion.as_deref(), Pod::deletion)
    }

    pub fn owners_of(&self, key: &Ref) -> &'m [Owner] {
        let model = self.model;
        model
            .pod(key)
            .map_or_else(|| model.get::<Facts>(key).map_or(&[][..], |item| &item.meta.owners), |pod| &pod.owners)
    }

    pub(super) fn crd_of(&self, kind: &Kind) -> Option<Item<'m, Crd>> {
        struct Definitions(HashMap<Kind, Ref>);
        let index =
            || Definitions(self.all::<Crd>(&Kind::CRD).map(|crd| (crd.kind.clone(), crd.key.clone())).collect());
        kind.resource().is_none().then(|| self.model.get(self.shared(index).0.get(kind)?))?
    }

    pub(super) fn is_namespaced(&self, kind: &Kind) -> Option<bool> {
        kind.resource().map(|resource| resource.namespaced).or_else(|| Some(self.crd_of(kind)?.namespaced))
    }

    /// The pod of a control-plane component, where it runs as one; the leader's, where a Lease tells.
    pub(super) fn pod_of_component(&self, name: &str) -> Option<&'m Pod> {
        let lease = self.get::<Lease>(&Ref::new(Kind::LEASE, "kube-system", name));
        let leads = |pod: &Pod| lease.is_some_and(|lease| lease.holder_identity.split('_').next() == Some(&pod.node));
        let families =
            self.model.families_in(&"kube-system".into()).filter(|family| family.shape.container(name).is_some());
        families.flat_map(Family::pods).min_by_key(|pod| (!leads(pod), &pod.name))
    }

    /// Where the API serves a kind, as far as the built-in table and the CRDs tell.
    pub(super) fn served(&self, kind: &Kind) -> Option<Served> {
        let (version, plural) = match kind.resource() {
            Some(resource) => (resource.versions.first()?.clone(), resource.plural.clone()),
            None => self.crd_of(kind).and_then(|crd| Some((crd.preferred.clone()?, crd.plural.clone())))?,
        };
        Some(Served { kind: kind.clone(), version, plural })
    }

    /// The `apiVersion` for an object's kind, which for a custom owner only its dependents may know.
    pub fn api_version(&self, key: &Ref) -> String {
        let group = key.kind.group();
        let of_dependents = || {
            let objects = self.owned_objects(key).map(|(item, _)| &item.meta.owners);
            let mut owners = objects.chain(self.owned_families(key).map(|(family, _)| &family.shape.owners)).flatten();
            owners.find(|owner| owner.object == *key).map(|owner| owner.api_version.to_string())
        };
        let qualified = |version: &str| if group.is_empty() { version.into() } else { format!("{group}/{version}") };
        let served = self.served(&key.kind).map(|served| qualified(&served.version));
        served.or_else(of_dependents).unwrap_or_else(|| qualified("v1"))
    }

    /// The API server's version: as it gave it, or else as the images of its pods have it.
    pub(super) fn api_server_version(&self) -> Option<Version> {
        self.server_version().or_else(|| {
            let containers = self.families_in(&"kube-system".into()).flat_map(|family| &family.shape.containers);
            let servers = containers.filter(|container| container.name == "kube-apiserver");
            servers.filter_map(|container| Version::parse(container.image.split('@').next()?.rsplit(':').next()?)).max()
        })
    }

    /// The control plane's version for a choice of words: no kubelet may be newer, so the newest is a fair guess.
    pub(super) fn cluster_version(&self) -> Option<Version> {
        self.api_server_version().or_else(|| self.nodes_between(Version::FIRST..Version::LAST).next_back()?.kubelet())
    }
}
