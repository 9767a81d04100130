//! The chain from one object to its root causes.

use std::sync::Arc;

use super::finding::Length;
use super::fold::Tree;
use super::prose::{printable, prose};
use super::{Fold, Ledger, Policy, finding};
use crate::api::{Finding, Spec};
use crate::model::Ref;
use crate::rules::{Fault, Faults, Symptom, View};

/// One way in which an object suffers.
pub struct Chain {
    /// From the object itself towards the cause, which is the finding's culprit.
    pub steps: Vec<Step>,
    pub finding: Finding,
}

pub struct Step {
    /// Such as `Pod shop/web-0`.
    pub object: String,
    /// Such as `cannot mount volume data`, or a rule's summary.
    pub symptom: String,
}

/// Every root cause that the object suffers from or is the culprit of, worst first; none where it is fine.
/// Grace periods, scope and silences do not apply.
pub fn why(view: &View, faults: &Faults, spec: &Spec, object: &Ref) -> Vec<Chain> {
    let spec = Spec { rules: spec.rules.clone(), evidence: spec.evidence.clone(), ..Spec::default() }.with_grace(0);
    let policy = Policy::new(&spec);
    let fold = Fold::new(view, faults, &policy, &mut Ledger::default());
    let chain = |tree: Tree| {
        Some(Chain {
            steps: steps(view, &tree, &policy, object)?,
            finding: Arc::unwrap_or_clone(finding::tell(view, &tree, &policy, Length::Whole)?.finding),
        })
    };
    let mut chains: Vec<Chain> = fold.trees().filter_map(chain).collect();
    chains.sort_by(|a, b| (b.finding.severity, &a.finding.id).cmp(&(a.finding.severity, &b.finding.id)));
    chains
}

fn steps(view: &View, tree: &Tree, policy: &Policy, object: &Ref) -> Option<Vec<Step>> {
    let faults: Vec<&Fault> = tree.faults().collect();
    let own_symptom =
        |fault: &Fault| view.consequences(fault.symptoms()).into_iter().find(|symptom| symptom.object == *object);
    let mut place = faults.iter().position(|fault| fault.culprit == *object || own_symptom(fault).is_some())?;
    let step = |symptom: &Symptom| Step {
        object: printable(&symptom.object.to_string()),
        symptom: printable(&view.words_for(symptom)),
    };
    let first = faults.get(place)?;
    let mut steps: Vec<Step> = own_symptom(first).iter().map(step).collect();
    let indirect = first.symptoms().all(|symptom| symptom.object != *object);
    steps.extend(first.symptoms().next().filter(|direct| indirect && direct.object != first.culprit).iter().map(step));
    while let Some((fault, above)) = place.checked_sub(tree.own.len()).and_then(|under| tree.under.get(under)) {
        steps.push(Step {
            object: printable(&fault.culprit.to_string()),
            symptom: prose(&(fault.tell)().summary, policy.allows_free_text()),
        });
        place = *above;
    }
    Some(steps)
}
