//! What a finding stands on and what it breaks, for the passes that no longer find it.

use serde::{Deserialize, Serialize};

use super::affected::AffectedObjects;
use super::graph::Tree;
use super::packed::digest;
use crate::analysis::View;
use crate::cause::{Aspect, EvidenceSource, Explanation, Fault, Symptom};
use crate::model::Shared;
use crate::text::{Kind, Ref};

/// The faults of one cause are on very few kinds, and a sample of this size shows them.
const FAULTS_SAMPLED: usize = 20;

/// Stands for a workload, a node or another object that suffers from a cause.
pub type Victim = u32;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Footing {
    /// The finding cannot end while one of these kinds is unknown.
    pub kinds: Shared<Vec<Kind>>,
    /// They are sorted, and the culprit is not among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub victims: Vec<Victim>,
    /// The object whose Event it quotes. The API server forgets an Event after an hour, and a restart then loses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub witness: Option<Box<Ref>>,
}

impl Footing {
    pub fn new(view: &View, tree: &Tree, affected: &AffectedObjects, explanation: &Explanation) -> Self {
        let mut kinds: Vec<Kind> = Vec::new();
        for fault in tree.own.iter().take(FAULTS_SAMPLED) {
            for object in fault.symptoms().map(|symptom| symptom.object).chain([fault.culprit().clone()]) {
                if view.model.uid_of(&object).is_some() || view.model.is_complete(&object.kind, &object.namespace) {
                    kinds.push(object.kind);
                }
            }
        }
        kinds.sort();
        kinds.dedup();

        let mut victims: Vec<Victim> = affected.keys().map(|object| victim_of(view, object)).collect();
        victims.sort_unstable();
        victims.dedup();
        let culprit = tree.own.first().map(|head| victim(head.culprit()));
        victims.retain(|other| Some(*other) != culprit);
        victims.shrink_to_fit();

        let witness = explanation.evidence.iter().find_map(|evidence| match &evidence.source {
            EvidenceSource::Event(object, _) | EvidenceSource::Captured(object) => Some(object.clone().into()),
            _ => None,
        });
        Self { kinds: kinds.into(), victims, witness }
    }
}

pub fn victim(object: &Ref) -> Victim {
    digest(object) as Victim
}

/// Pods and ReplicaSets come and go, so their workloads stand for them.
pub fn victim_of(view: &View, object: &Ref) -> Victim {
    match view.model.pod(object) {
        Some(pod) => victim(&view.workload_of(pod)),
        None if object.kind == Kind::REPLICA_SET => victim(&view.top_of(object)),
        None => victim(object),
    }
}

/// Where the fault shows most directly.
pub fn subject(fault: &Fault) -> Symptom {
    fault.symptoms().next().unwrap_or_else(|| Symptom::new(fault.culprit(), Aspect::Serve))
}

/// The victims that the object counts as: itself, its controllers, and a pod's node.
pub fn counts_as(view: &View, object: &Ref) -> impl Iterator<Item = Victim> + use<> {
    let node = view.model.pod(object).map(|pod| Ref::global(Kind::NODE, &pod.node));
    let controllers: Vec<Ref> = view.with_controllers(object).collect();
    // The pods of a deleted Deployment or CronJob outlive their owners by a moment, and only a name still tells whose
    // they were.
    let deleted = controllers.last().filter(|top| view.lacks(top)).and_then(|top| {
        let kind = if top.kind == Kind::JOB { Kind::CRON_JOB } else { Kind::DEPLOYMENT };
        Some(top.beside(kind, top.name.rsplit_once('-')?.0))
    });
    controllers.into_iter().chain(deleted).chain(node).map(|object| victim(&object))
}
