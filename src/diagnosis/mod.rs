//! From faults to findings: folds symptoms under causes, then applies grace, scope, silences, rank and bounds.

mod affected;
mod blind_spots;
mod edges;
mod entry;
mod finding;
mod fold;
mod graph;
mod ledger;
mod logs;
mod outcome;
mod policy;
mod prose;
mod report;
#[cfg(test)]
mod tests;
mod why;

pub use graph::Graph;
pub use ledger::{LONGEST_LAG, Ledger};
pub use outcome::Outcome;
pub use report::Report;
pub use why::{Chain, chains};

use crate::api::Spec;
use crate::model::Coverage;
use policy::Policy;

/// One diagnosis of what the rules found. The ledger carries what must outlast a pass.
pub fn diagnose(outcome: &Outcome, spec: &Spec, ledger: &mut Ledger) -> Report {
    let (model, policy) = (outcome.view.model, Policy::new(outcome.registry, spec));
    let stale = model
        .catalog()
        .watched()
        .any(|resource| resource.kind.is_core() && model.coverage(&resource.kind) == Some(&Coverage::Stale));
    let (mut graph, mut timer) = (Graph::default(), outcome.timer);
    if !stale {
        graph = fold::fold(outcome, &policy, ledger, &mut timer);
        ledger.track(outcome, &graph, &policy, &mut timer);
    }
    Report::new(outcome, &policy, ledger.entries().collect(), graph, timer, stale)
}
