//! The way from a finding's culprit to the worst that it breaks.

use super::affected::AffectedObjects;
use super::graph::Tree;
use super::policy::Policy;
use super::prose::printable;
use crate::analysis::View;
use crate::api::{ChainLink, Severity};
use crate::cause::{Aspect, Fault, Symptom};
use crate::text::{Kind, Ref};

const LONGEST: usize = 8;

pub fn chain(view: &View, tree: &Tree, policy: &Policy, affected: &AffectedObjects) -> Vec<ChainLink> {
    let path = longest_path(tree);
    let own = |fault: &&Fault| {
        let symptom = fault.symptoms().find(|symptom| symptom.object == *fault.culprit());
        (fault.culprit().clone(), symptom.map(|it| it.aspect).or(affected.get(fault.culprit()).cloned()))
    };
    let mut steps: Vec<(Ref, Option<Aspect>)> = path.iter().map(own).collect();
    // What the last fault breaks in turn: its workload, and then the Service in front of that.
    let effects = view.consequences(path.last().into_iter().flat_map(|fault| fault.symptoms()));
    let workload = effects
        .iter()
        .find(|it| it.object.kind != Kind::POD && it.aspect == Aspect::Ready && view.top_of(&it.object) == it.object);
    let workload = workload.or(effects.iter().find(|it| it.is_shown()));
    let service = effects.iter().find(|it| it.object.kind == Kind::SERVICE);
    let namespace = effects.iter().find(|it| it.object.kind == Kind::NAMESPACE);
    steps.extend(
        [workload, service, namespace].into_iter().flatten().map(|it| (it.object.clone(), Some(it.aspect.clone()))),
    );

    let mut seen = Vec::new();
    steps.retain(|(object, _)| {
        let is_shown = (seen.is_empty() || policy.covers(view, object)) && !seen.contains(object);
        seen.push(object.clone());
        is_shown
    });
    let link = |(object, aspect): (Ref, Option<Aspect>)| ChainLink {
        api_version: printable(&view.api_version(&object)),
        kind: printable(object.kind.name()),
        namespace: object.namespace.nonempty().map(|namespace| printable(namespace)),
        name: printable(&object.name),
        symptom: aspect
            .map_or("has the fault".into(), |aspect| printable(&view.words_for(&Symptom::new(&object, aspect)))),
    };
    steps.into_iter().take(LONGEST).map(link).collect()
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
