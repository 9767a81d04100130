//! The way from a finding's culprit to the worst that it breaks.

use super::affected::AffectedObjects;
use super::graph::Tree;
use super::policy::Policy;
use super::prose::printable;
use crate::analysis::View;
use crate::analysis::consequences::{consequences, symptom_in_words};
use crate::api::{ChainLink, Severity};
use crate::cause::{Aspect, Fault, Symptom};
use crate::text::{Kind, Ref};

const MOST_LINKS: usize = 8;

pub fn chain(view: &View, tree: &Tree, policy: &Policy, affected: &AffectedObjects) -> Vec<ChainLink> {
    let path = longest_path(tree);
    let mut links: Vec<(Ref, String)> = Vec::new();
    for fault in &path {
        links.push((fault.culprit().clone(), state_of_culprit(view, fault, affected)));
    }
    if let Some(last) = path.last() {
        links.extend(
            widest_effects(view, last).iter().map(|effect| (effect.object.clone(), symptom_in_words(view, effect))),
        );
    }

    let mut seen = Vec::new();
    links.retain(|(object, _)| {
        let is_shown = (seen.is_empty() || policy.covers(view, object)) && !seen.contains(object);
        seen.push(object.clone());
        is_shown
    });
    links.iter().take(MOST_LINKS).map(|(object, state)| link(view, object, state)).collect()
}

/// The culprit's own symptom or, where it has none, what it does to others.
fn state_of_culprit(view: &View, fault: &Fault, affected: &AffectedObjects) -> String {
    let culprit = fault.culprit();
    let own_aspect = fault.symptoms().find(|symptom| symptom.object == *culprit).map(|symptom| symptom.aspect);
    if let Some(aspect) = own_aspect.or(affected.get(culprit).cloned()) {
        return symptom_in_words(view, &Symptom::new(culprit, aspect));
    }
    let state = match fault.symptoms().next().map(|symptom| symptom.aspect) {
        Some(Aspect::Mount(_)) if [Kind::CLAIM, Kind::VOLUME].contains(&culprit.kind) => "cannot be mounted",
        Some(Aspect::Mount(_)) => "keeps a volume from being mounted",
        Some(Aspect::Create) => "keeps pods from being created",
        Some(Aspect::Schedule) => "keeps pods from being scheduled",
        Some(Aspect::Sandbox | Aspect::Run(_)) => "keeps pods from running",
        Some(Aspect::Drain) => "blocks a drain",
        Some(Aspect::Delete) => "blocks a deletion",
        _ => "causes what follows",
    };
    state.into()
}

/// What the fault breaks in turn: its workload, the Service in front of that, and the namespace that it holds.
fn widest_effects(view: &View, fault: &Fault) -> Vec<Symptom> {
    let effects = consequences(view, fault.symptoms());
    let is_on_workload = |Symptom { object, aspect }: &&Symptom| {
        object.kind != Kind::POD && *aspect == Aspect::Ready && view.top_of(object) == *object
    };
    let workload = effects.iter().find(is_on_workload).or(effects.iter().find(|effect| effect.is_shown()));
    let first_of = |kind: Kind| effects.iter().find(|effect| effect.object.kind == kind);
    [workload, first_of(Kind::SERVICE), first_of(Kind::NAMESPACE)].into_iter().flatten().cloned().collect()
}

fn link(view: &View, object: &Ref, state: &str) -> ChainLink {
    ChainLink {
        api_version: printable(&view.api_version(object)),
        kind: printable(object.kind.name()),
        namespace: object.namespace.nonempty().map(|namespace| printable(namespace)),
        name: printable(&object.name),
        symptom: printable(state),
    }
}

/// The faults from the head down to the one that is furthest from it. The most severe path wins.
fn longest_path<'f, 'v>(tree: &Tree<'f, 'v>) -> Vec<&'f Fault<'v>> {
    let faults: Vec<&Fault> = tree.faults().collect();
    let mut depths = vec![0; tree.own.len()];
    for (fault, above) in &tree.under {
        let is_another_object = faults.get(*above).is_some_and(|above| above.culprit() != fault.culprit());
        depths.push(depths.get(*above).copied().unwrap_or_default() + usize::from(is_another_object));
    }
    let weight = |place: &usize| {
        let is_critical_effect = depths[*place] > 0 && faults[*place].pattern.severity > Severity::Warning;
        (is_critical_effect, depths[*place])
    };
    let furthest = (0..faults.len()).rev().max_by_key(weight).unwrap_or_default();
    let mut path = tree.way_up_from(furthest);
    path.extend(tree.own.first());
    path.reverse();
    path
}
