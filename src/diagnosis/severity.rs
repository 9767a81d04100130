//! How bad a finding is, by its faults and by what they affect.

use std::collections::BTreeSet;

use super::affected::AffectedObjects;
use super::graph::Tree;
use super::policy::Policy;
use crate::analysis::View;
use crate::api::Severity;
use crate::cause::{Aspect, Basis};
use crate::model::Workload;
use crate::text::Ref;

pub fn severity(view: &View, tree: &Tree, policy: &Policy, affected: &AffectedObjects) -> Severity {
    if tree.own.iter().all(|fault| fault.pattern.debris) && harms_nothing(tree, affected) {
        return Severity::Info;
    }
    let of_faults = tree.faults().map(|fault| policy.severity(fault.rule()).unwrap_or(fault.pattern.severity));
    let worst = of_faults.max().unwrap_or(Severity::Warning);
    if tree.own.iter().all(|fault| fault.pattern.unseen.is_some() || fault.pattern.basis == Basis::NotInDump) {
        return worst.min(Severity::Warning);
    }
    let namespaces: BTreeSet<_> = affected.keys().filter_map(Ref::home).collect();
    let stops_a_critical_part = || affected.iter().any(|(object, aspect)| is_critical_and_down(view, object, aspect));
    if worst > Severity::Info && (namespaces.len() > 1 || stops_a_critical_part()) {
        return Severity::Critical;
    }
    worst
}

/// Whether only the culprits themselves are affected.
fn harms_nothing(tree: &Tree, affected: &AffectedObjects) -> bool {
    tree.under.is_empty() && affected.keys().all(|object| tree.own.iter().any(|fault| fault.culprit() == object))
}

/// Whether the object is a system-critical workload, or such a pod that has no controller, and is wholly down.
fn is_critical_and_down(view: &View, object: &Ref, aspect: &Aspect) -> bool {
    if let Some(pod) = view.model.pod(object) {
        return pod.template.system_critical
            && view.top_of(object) == *object
            && !matches!(aspect, Aspect::Resize | Aspect::Stop(_) | Aspect::Delete);
    }
    let Some(workload) = view.model.get::<Workload>(object) else { return false };
    let is_critical = workload.facts.template.as_ref().is_some_and(|template| template.system_critical);
    is_critical && workload.facts.batch.is_none() && *aspect != Aspect::Delete && workload.facts.ready == 0
}
