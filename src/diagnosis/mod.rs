//! From faults to findings: folds symptoms under causes, then applies grace, scope, silences, rank and bounds.

mod blind_spots;
mod finding;
mod fold;
mod ledger;
mod links;
mod policy;
mod prose;
mod report;
#[cfg(test)]
mod tests;
mod why;

use std::sync::Arc;

pub use ledger::{LONGEST_LAG, Ledger};
pub use report::Report;
pub use why::{Chain, why};

use crate::api::{Finding, Spec};
use crate::model::Coverage;
use crate::rules::{Faults, View};
use fold::Fold;
use policy::Policy;

/// A finding before silences are applied.
struct Entry {
    finding: Arc<Finding>,
    /// A silence annotation covers it.
    annotated: bool,
    /// Its account lacks something that shows only for moments.
    lacks_capture: bool,
}

/// One diagnosis of what the rules found. The ledger carries what must outlast a pass.
pub fn diagnose(view: &View, faults: &Faults, spec: &Spec, ledger: &mut Ledger) -> Report {
    let policy = Policy::new(spec);
    let stale = view
        .catalog()
        .watched()
        .any(|resource| resource.kind.is_core() && view.coverage(&resource.kind) == Some(&Coverage::Stale));
    if !stale {
        let fold = Fold::new(view, faults, &policy, ledger);
        ledger.track(view, &fold, &policy);
    }
    Report::new(view, &policy, ledger.entries(), stale)
}
