//! The objects that a root cause affects, and the sample of them that a finding lists.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::Tree;
use super::prose::printable;
use crate::analysis::View;
use crate::analysis::consequences::{consequences, symptom_in_words};
use crate::api::{Affected, AffectedObject, MOST_NAMESPACES};
use crate::cause::{Aspect, Fault, Symptom};
use crate::text::{Kind, Ref};

/// Each object, with its most specific symptom.
pub type AffectedObjects = BTreeMap<Ref, Aspect>;

pub fn affected_by(view: &View, tree: &Tree) -> AffectedObjects {
    let mut symptoms = tree.faults().flat_map(Fault::symptoms).peekable();
    let mut affected = AffectedObjects::new();
    // They are taken in batches, since one cause may explain every pod of the cluster.
    while symptoms.peek().is_some() {
        let batch = consequences(view, symptoms.by_ref().take(1000));
        for Symptom { object, aspect } in batch.into_iter().filter(Symptom::is_shown) {
            let known = affected.entry(object).or_insert_with(|| aspect.clone());
            if aspect < *known {
                *known = aspect;
            }
        }
    }
    affected
}

pub fn summarise(view: &View, affected: &AffectedObjects, samples: usize) -> Affected {
    let namespaces: BTreeSet<_> = affected.keys().filter_map(Ref::home).collect();
    // The sample shows the widest things first, and some of every kind before more of any.
    let mut taken: BTreeMap<&Kind, usize> = BTreeMap::new();
    let mut ranked = Vec::new();
    for (object, aspect) in affected {
        let of_its_kind = taken.entry(&object.kind).or_default();
        if *of_its_kind < samples {
            ranked.push((*of_its_kind, object, aspect));
            *of_its_kind += 1;
        }
    }
    let breadth = |object: &Ref| (object.kind == Kind::POD, !object.namespace.is_empty());
    ranked.sort_by_key(|(place, object, _)| (*place, breadth(object)));
    ranked.truncate(samples);
    ranked.sort_by_key(|(_, object, _)| (breadth(object), *object));
    let sample = ranked.into_iter().map(|(_, object, aspect)| AffectedObject {
        kind: printable(object.kind.name()),
        namespace: object.namespace.nonempty().map(|namespace| printable(namespace)),
        name: printable(&object.name),
        symptom: printable(&symptom_in_words(view, &Symptom::new(object, aspect.clone()))),
    });
    Affected {
        count: i32::try_from(affected.len()).unwrap_or(i32::MAX),
        namespaces: namespaces.into_iter().take(MOST_NAMESPACES).map(|namespace| printable(namespace)).collect(),
        sample: sample.collect(),
    }
}
