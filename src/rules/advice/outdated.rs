//! The words for a fault that only pods of an earlier revision show.

use crate::analysis::View;
use crate::cause::Explanation;
use crate::model::Pod;
use crate::plan::{Edit, Fix, describe};
use crate::text::Kind;

impl Explanation {
    /// Says that the workload has been changed, and drops the fixes that this change may have made already.
    pub fn with_change_under_way(mut self, view: &View, pod: &Pod) -> Self {
        let workload = view.workload_of(pod);
        let deletion = Edit::Delete(pod.key());
        let is_outdated = |edit: &Edit| edit.changed_spec() == Some(&workload) || *edit == deletion;
        for plan in std::iter::once(&mut self.plan).chain(&mut self.further_plans) {
            plan.fixes.retain(|fix| !fix.edits.iter().any(is_outdated));
        }
        self.summary =
            format!("The old pods of {} {} wait to be replaced. {}", workload.kind, workload.name, self.summary);
        let explanation = self.note(&workload, "It has been changed, and only pods of an earlier revision show this.");
        if workload.kind == Kind::DEPLOYMENT {
            let title = "See how far the new pods are: the Deployment replaces the old ones once those are ready.";
            return explanation.check(title, describe(&workload));
        }
        explanation.fix(Fix::exact("Delete the old pod, so that it is replaced at once.", deletion))
    }
}
